//! What a shot is worth: the rules play it on a copy, and the bot weighs what it can foresee.

use super::stance::Stance;
use crate::{
    game::Weapon,
    rules::{Board, Cell, Colour, Event, Shot},
    sim::arcade::{Arcade, Chain, ChainBall, Powers},
};

pub(super) const CLEAR: i32 = 100;
const BALL: i32 = 10;
const LINK: i32 = 70;
const POWER: i32 = 60;
const PAIR: i32 = 40;
const SPLIT_PAIR: i32 = -30;
/// The most that a clear gains by being near the pit.
const URGENCY: i32 = 50;

/// One side of a ball.
#[derive(Clone, Copy)]
pub(super) struct Spot<'a> {
    pub chain: &'a Chain,
    board: &'a Board,
    powers: Option<&'a Powers>,
    weapon: Option<Weapon>,
    index: usize,
    pub is_ahead: bool,
}

/// The worth of firing from a stance if the balls stood still, or `None` if that hits no ball.
pub(super) fn of_shot(
    game: &Arcade<'_>,
    stance: Stance,
    colour: Colour,
    links: u32,
) -> Option<i32> {
    let seam = stance.sight(game)?.seam()?;
    let (chain, board) = game.lanes().nth(seam.track)?;
    let (index, powers) = (chain.index_of(seam.ball)?, game.simulation.resource());
    let weapon = game.shooter.weapon();
    Some(Spot { chain, board, powers, weapon, index, is_ahead: seam.is_ahead }.worth(colour, links))
}

impl<'a> Spot<'a> {
    pub fn all(game: &Arcade<'a>) -> impl Iterator<Item = Self> {
        let (powers, weapon) = (game.simulation.resource(), game.shooter.weapon());
        game.lanes().flat_map(move |(chain, board)| {
            let spot =
                move |index, is_ahead| Self { chain, board, powers, weapon, index, is_ahead };
            (0..chain.balls.len()).flat_map(move |index| [spot(index, false), spot(index, true)])
        })
    }

    pub fn ball(&self) -> &ChainBall {
        &self.chain.balls[self.index]
    }

    /// The worth of putting `colour` here, foreseeing at most `links` links.
    pub fn worth(&self, colour: Colour, links: u32) -> i32 {
        let hit = self.ball();
        match self.weapon {
            None => self.worth_of_ball(colour, links),
            Some(Weapon::Wild) => self.worth_of_ball(hit.colour, links),
            Some(Weapon::Lightning) => {
                BALL * self.chain.balls.iter().filter(|ball| ball.colour == hit.colour).count()
                    as i32
            }
            Some(Weapon::Cannon | Weapon::Beam) => {
                let [behind, ahead] =
                    [hit.cell.left(), hit.cell.right()].map(|cell| self.board.get(cell));
                let parts_a_row =
                    links > 0 && behind.is_some() && behind == ahead && behind != Some(hit.colour);
                BALL + self.urgency()
                    + POWER * self.marks_between(hit.cell, hit.cell)
                    + if parts_a_row { PAIR } else { 0 }
            }
        }
    }

    fn urgency(&self) -> i32 {
        URGENCY * self.ball().pos.0 / self.chain.path().end().0
    }

    fn worth_of_ball(&self, colour: Colour, links: u32) -> i32 {
        let shot = Shot { colour, cell: self.chain.cell_beside(self.index, self.is_ahead) };
        let Some(mut board) = self.board.may_clear(shot).then(|| self.board.clone()) else {
            return self.worth_of_wedging(shot);
        };
        let mut foreseen = Foreseen::new(shot.cell, links);
        board.strike(shot, &mut |event| foreseen.add(event));
        if foreseen.balls == 0 {
            return self.worth_of_wedging(shot);
        }
        let marks = self.marks_between(foreseen.first, foreseen.last);
        let mut gap = shot.cell;
        while foreseen.links_left > 0 {
            let balls = foreseen.balls;
            let Some(met) = board.snap_shut(gap, &mut |event| foreseen.add_link(event)) else {
                break;
            };
            if foreseen.balls == balls {
                // Two that meet are at least a new pair.
                foreseen.worth += PAIR / 2;
                break;
            }
            gap = met;
        }

        foreseen.worth + BALL * foreseen.balls as i32 + POWER * marks + self.urgency()
    }

    /// A shot that clears nothing makes a pair, parts one, or does neither.
    fn worth_of_wedging(&self, shot: Shot) -> i32 {
        let (behind, here) = (self.board.get(shot.cell.left()), self.board.get(shot.cell));
        let ahead = here.or_else(|| self.board.get(shot.cell.right()));
        match [behind, ahead].contains(&Some(shot.colour)) {
            true => PAIR,
            false if here.is_some() && behind == here => SPLIT_PAIR,
            false => 0,
        }
    }

    fn marks_between(&self, first: Cell, last: Cell) -> i32 {
        let Some(powers) = self.powers.filter(|powers| !powers.marks.is_empty()) else { return 0 };
        let gone = self.chain.balls.iter().filter(|ball| (first..=last).contains(&ball.cell));
        gone.filter_map(|ball| powers.mark_on(self.chain.track, ball)).count() as i32
    }
}

/// The clears that the bot foresees, added up from the rules' events.
struct Foreseen {
    worth: i32,
    balls: u32,
    first: Cell,
    last: Cell,
    links_left: u32,
}

impl Foreseen {
    fn new(cell: Cell, links: u32) -> Self {
        Self { worth: CLEAR, balls: 0, first: cell, last: cell, links_left: links }
    }

    fn add(&mut self, event: Event) {
        match event {
            Event::Chained { .. } => self.add_link(event),
            _ => self.add_balls(event),
        }
    }

    fn add_link(&mut self, event: Event) {
        if let Some(left) = self.links_left.checked_sub(1) {
            (self.links_left, self.worth) = (left, self.worth + LINK);
            self.add_balls(event);
        }
    }

    fn add_balls(&mut self, event: Event) {
        for row in event.vanished() {
            self.balls += row.count();
            (self.first, self.last) = (self.first.min(row.first), self.last.max(row.last));
        }
    }
}
