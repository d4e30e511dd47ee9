//! What a shot is worth: the rules play it on a copy, and the bot weighs what it can foresee.

use super::stance::Stance;
use crate::{
    level::Weapon,
    rules::{Board, Cell, Colour, Event, Shot},
    sim::arcade::{Arcade, Chain, ChainBall, Coat, Fight, Powers, Threat},
};

pub(super) const CLEAR: i32 = 100;
const BALL: i32 = 10;
const LINK: i32 = 70;
const POWER: i32 = 60;
/// Less than a clear, but the next shot there is one.
const CRACK: i32 = 75;
const FUSE: i32 = 80;
/// A ball that a boss is about to change.
const THREATENED: i32 = 25;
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
    threat: Option<&'a Threat>,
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
    let spot = Spot {
        index: chain.index_of(seam.ball)?,
        is_ahead: seam.is_ahead,
        ..Spot::first(game, chain, board)
    };
    Some(spot.worth(colour, links))
}

impl<'a> Spot<'a> {
    fn first(game: &Arcade<'a>, chain: &'a Chain, board: &'a Board) -> Self {
        let (powers, weapon) = (game.simulation.resource(), game.shooter.weapon());
        let threat = game.simulation.resource::<Fight>().and_then(|fight| fight.threat.as_ref());
        Self { chain, board, powers, threat, weapon, index: 0, is_ahead: false }
    }

    pub fn all(game: &Arcade<'a>) -> impl Iterator<Item = Self> {
        game.lanes().flat_map(move |(chain, board)| {
            let first = Self::first(game, chain, board);
            let sides =
                move |index| [false, true].map(|is_ahead| Self { index, is_ahead, ..first });
            (0..chain.balls.len()).flat_map(sides)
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
            Some(Weapon::Wild) => self.worth_of_ball(hit.live_colour().unwrap_or(colour), links),
            Some(Weapon::Lightning) => {
                BALL * self
                    .chain
                    .balls
                    .iter()
                    .filter(|ball| ball.on_board() == hit.on_board())
                    .count() as i32
            }
            Some(Weapon::Cannon | Weapon::Beam) => {
                let [behind, ahead] =
                    [hit.cell.left(), hit.cell.right()].map(|cell| self.board.get(cell));
                let parts_a_row = links > 0
                    && behind.is_some()
                    && behind == ahead
                    && behind != Some(hit.on_board());
                BALL + self.urgency()
                    + self.prizes_between(hit.cell, hit.cell)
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
            let has_cracked = board.frozen_count() < self.board.frozen_count();
            return if has_cracked { CRACK + self.urgency() } else { self.worth_of_wedging(shot) };
        }
        let prizes = self.prizes_between(foreseen.first, foreseen.last);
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

        foreseen.worth + BALL * foreseen.balls as i32 + prizes + self.urgency()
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

    /// What the balls on these cells are worth beyond being balls.
    fn prizes_between(&self, first: Cell, last: Cell) -> i32 {
        let track = self.chain.track;
        let prize = |ball: &ChainBall| {
            let is_marked = self.powers.is_some_and(|it| it.mark_on(track, ball).is_some());
            let is_threatened = self.threat.is_some_and(|it| it.balls.contains(&(track, ball.id)));
            POWER * i32::from(is_marked)
                + FUSE * i32::from(matches!(ball.coat, Some(Coat::Fuse(_))))
                + THREATENED * i32::from(is_threatened)
        };
        let from = self.chain.balls.partition_point(|ball| ball.cell < first);
        self.chain.balls[from..].iter().take_while(|ball| ball.cell <= last).map(prize).sum()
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
        if let Event::Cleared { colour: Colour::STONE, .. } = event {
            self.add_balls(event);
        } else if let Some(left) = self.links_left.checked_sub(1) {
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
