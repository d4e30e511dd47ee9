//! [`Runner`]: plays the shots of a contest file with no window, for its answer or for a trace.
//!
//! A contest file describes a turn-based game: balls on a row of cells, and a list of shots. In
//! each turn the balls roll forward, and then the shot (the "missile") lands. The answer is how the
//! game ends. The contest's problem statement has ambiguous phrases, and a reading is the meaning
//! chosen for one: [`Readings`] chooses for three of them, and [`Ruleset`] for all five.
//!
//! `Runner` is public in the `zuma` library. What is `#[doc(hidden)]` serves the game's own crates
//! only.

use std::{
    cell::RefCell,
    io::{self, Write},
};

use crate::{
    game::{Answer, Contest, Order},
    rules::{Outcome, Readings, Ruleset},
    sim::{SimEvent, Simulation, turns::TurnPace},
};

/// The shots are played in batches of this many, whose target cells are prefetched together.
const PREFETCH_SHOTS: usize = 32;

/// Runs contest files on the game's own ECS schedule. One runner can be reused for many files.
#[derive(Default)]
pub struct Runner {
    #[doc(hidden)]
    pub simulation: Simulation,
}

impl Runner {
    /// Plays the shots until the game or the file ends.
    pub fn run(&mut self, contest: &Contest, readings: Readings) -> Answer {
        self.run_with_ruleset(contest, readings.into())
    }

    /// Like [`Self::run`], but with a reading for all five ambiguous phrases.
    #[doc(hidden)]
    pub fn run_with_ruleset(&mut self, contest: &Contest, ruleset: Ruleset) -> Answer {
        self.simulation.load_turns(contest, ruleset, TurnPace::Instant);
        for shots in contest.shots().chunks(PREFETCH_SHOTS) {
            // For speed, the ending is checked once a batch. A finished game ignores further shots.
            if self.simulation.ending().is_some() {
                break;
            }
            self.simulation.boards().for_each(|board| board.prefetch(shots));
            for shot in shots {
                self.simulation.step(&[Order::SelectCell(shot.cell), Order::Fire]);
            }
        }
        self.simulation.take_answer().expect("a turn-based game is loaded")
    }

    /// Calls `job` with this thread's runner. `job` must not wait for rayon: the thread could
    /// meanwhile take another job that calls this, and the second borrow would panic.
    #[doc(hidden)]
    pub fn with_thread_local<T>(job: impl FnOnce(&mut Self) -> T) -> T {
        thread_local!(static RUNNER: RefCell<Runner> = RefCell::default());
        RUNNER.with_borrow_mut(job)
    }

    /// Writes the board after each roll and each impact, with the rules that applied.
    #[doc(hidden)]
    pub fn trace(
        &mut self,
        contest: &Contest,
        ruleset: Ruleset,
        out: &mut impl Write,
    ) -> io::Result<()> {
        self.simulation.load_turns(contest, ruleset, TurnPace::Traced);
        writeln!(out, "readings: {ruleset}")?;
        self.write_board("start", out)?;
        let mut played = 0;
        for shot in contest.shots() {
            if self.simulation.ending().is_some() {
                break;
            }
            played += 1;
            writeln!(out, "t={played}: shot {} {}", shot.colour, shot.cell)?;
            self.simulation.step(&[Order::SelectCell(shot.cell), Order::Fire]);
            self.write_board("roll", out)?;
            if self.simulation.ending().is_some() {
                writeln!(out, "  the roll was fatal, so the missile does not land")?;
                break;
            }
            self.simulation.step(&[]);
            self.write_board("impact", out)?;
        }
        match self.simulation.ending().map(|ending| ending.outcome) {
            Some(Outcome::Won) => writeln!(out, "won at t={played}: no ball is left"),
            Some(Outcome::Lost) => writeln!(out, "lost at t={played}: a ball has reached the edge"),
            None => writeln!(out, "unfinished at t={played}: no shot is left"),
        }
    }

    /// Writes one line of a trace: the label, the board, and the rules that the last step applied.
    fn write_board(&self, label: &str, out: &mut impl Write) -> io::Result<()> {
        let board = self.simulation.boards().next().map(ToString::to_string).unwrap_or_default();
        write!(out, "  {label:<7}{board}")?;
        let mut separator = "  ";
        for event in self.simulation.events() {
            if let SimEvent::Rule(event) = event {
                write!(out, "{separator}{event}")?;
                separator = "; ";
            }
        }
        writeln!(out)
    }
}

#[cfg(test)]
mod tests {
    use std::sync::Arc;

    use super::*;
    use crate::{game::Setup, level::Level};

    #[test]
    fn one_runner_serves_contests_before_and_after_an_arcade_game() {
        let contest = Contest::parse(b"12 5 2\nABBAC\nB 3\nD 12").unwrap();
        let level = "version = 1\nname = 'Line'\nshooter = [800, 600]\n\
                     [[track]]\npoints = [[100, 200], [1500, 200]]";
        let level = Arc::new(Level::parse(level.as_bytes()).unwrap());
        let setup = Setup::arcade(level);
        let play = |simulation: &mut Simulation| {
            (0..300).for_each(|_| simulation.step(&[Order::Fire]));
            assert!(simulation.boards().all(|board| board.ball_count() > 0));
            simulation.checksum()
        };

        let mut runner = Runner::default();
        let answer = runner.run(&contest, Readings::default());
        runner.simulation.load(&setup);
        assert_eq!(play(&mut runner.simulation), play(&mut Simulation::new(&setup)));
        assert_eq!(runner.run(&contest, Readings::default()), answer);
    }
}
