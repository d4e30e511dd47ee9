//! [`Puzzle`], a contest file that is played for stars.
//!
//! A contest file holds a row of balls and the shots to fire at it, turn by turn.

use std::sync::Arc;

use zuma_core::{
    game::{Answer, Contest},
    rules::Readings,
    sim::Runner,
};

const STARS_AT_PAR: u32 = 3;

#[derive(Clone)]
pub(crate) struct Puzzle {
    pub(super) name: String,
    /// A sentence about the rule that the puzzle teaches.
    pub lesson: Option<String>,
    /// The fewest shots that win.
    pub par: u32,
    pub contest: Arc<Contest>,
}

impl Puzzle {
    pub(super) fn new(contest: Arc<Contest>, par: u32) -> Self {
        let (name, lesson) = contest.name_and_lesson();
        let (name, lesson) = (name.unwrap_or_default().to_owned(), lesson.map(str::to_owned));
        Self { name, lesson, par, contest }
    }

    /// Takes the file's own shots as a shortest solution. `None` if they do not win.
    pub(super) fn with_own_solution(contest: Arc<Contest>) -> Option<Self> {
        match Runner::default().run(&contest, Readings::default()) {
            Answer::Won(par) => Some(Self::new(contest, par)),
            _ => None,
        }
    }

    /// The stars for a win. Each shot over par costs one, but a win always earns one.
    pub fn stars_for(&self, shots: u32) -> u8 {
        STARS_AT_PAR.saturating_sub(shots.saturating_sub(self.par)).max(1) as u8
    }
}
