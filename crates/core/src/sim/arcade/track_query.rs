//! [`TrackQuery`] gives systems each track's board and chain together, as a [`TrackMut`].
//!
//! The two must always hold the same balls. So every change is made by a rule on the board, and the
//! chain's balls follow the events that the rule reports.
//!
//! The *board* is the rules' row of cells, and the *chain* has the same balls with smooth
//! positions. They enter at the *gate*, and lose the game at the *pit*. The *rolling group* is the
//! hindmost row of touching balls. A *burst* is a set of balls that vanish together, and a *link*
//! is each further burst of a chain reaction.

use bevy_ecs::{prelude::*, system::SystemParam};

use super::{ArcadeConfig, BallModifier, Chain, ChainBall};
use crate::{
    game::Steps,
    rules::{Board, Cell, Colour, Event, Outcome, Ruleset, Span},
    sim::{Burst, BurstCause, ball::DrawBack, events::EventLog, state::TrackBoard},
    track::TrackPos,
};

/// All tracks, in the level's order.
#[derive(SystemParam)]
pub(super) struct TrackQuery<'w, 's> {
    query: Query<'w, 's, (&'static mut TrackBoard, &'static mut Chain)>,
}

pub(super) struct TrackMut<'a> {
    /// Before it rolls the board, the roll looks for a change to it, and wakes the systems that wait
    /// for changed balls.
    pub board: Mut<'a, Board>,
    pub chain: &'a mut Chain,
}

impl TrackQuery<'_, '_> {
    pub fn get_mut(&mut self, track: usize) -> Option<TrackMut<'_>> {
        self.iter_mut().nth(track)
    }

    #[inline]
    fn iter_mut(&mut self) -> impl Iterator<Item = TrackMut<'_>> {
        self.query.iter_mut().map(|(board, chain)| TrackMut {
            board: board.map_unchanged(|board| &mut board.0),
            chain: chain.into_inner(),
        })
    }

    #[inline]
    pub fn for_each(&mut self, visit: impl FnMut(TrackMut<'_>)) {
        self.iter_mut().for_each(visit);
    }

    /// Whether a ball of any track has reached the pit.
    pub fn is_any_lost(&self) -> bool {
        self.query.iter().any(|(board, _)| has_ball_in_pit(&board.0))
    }

    #[inline]
    pub fn chains(&self) -> impl Iterator<Item = &Chain> {
        self.query.iter().map(|(_, chain)| chain)
    }
}

impl TrackMut<'_> {
    /// Applies a rule to the board, and makes the same changes to the chain. `fired_ball` joins the
    /// chain if the rule lets a shot stay.
    ///
    /// Returns the balls that vanished: one list for each clear and each link, in order.
    pub fn apply_rule(
        &mut self,
        fired_ball: Option<ChainBall>,
        rule: impl FnOnce(&mut Board, &mut dyn FnMut(Event)),
    ) -> Vec<Vec<ChainBall>> {
        let (chain, mut vanished) = (&mut *self.chain, Vec::new());
        let (was_rolling, old_front) = (chain.rolling_count() > 0, chain.rolling_front());
        rule(&mut self.board, &mut |event| {
            let balls = &mut chain.balls;
            match event {
                Event::Rolled { group } => move_cells(balls, group, Cell::right),
                Event::Wedged { pushed, .. } => {
                    move_cells(balls, pushed, Cell::right);
                    insert_by_cell(balls, fired_ball);
                }
                Event::Landed { .. } => insert_by_cell(balls, fired_ball),
                Event::Cleared { .. } | Event::Chained { .. } | Event::ChainedAlone { .. } => {
                    let has_vanished = |ball: &mut ChainBall| {
                        event.vanished_rows().any(|row| row.contains(ball.cell))
                    };
                    vanished.push(balls.extract_if(.., has_vanished).collect());
                }
                Event::Missed { .. } => {}
            }
        });
        chain.find_groups();
        // If the whole rolling group has vanished, the next group starts from where it stands.
        if was_rolling && chain.balls.first().is_none_or(|first| first.cell > old_front.right()) {
            chain.roll_progress = TrackPos::ZERO;
        }
        vanished
    }

    /// Whether a ball of this track has reached the pit.
    pub fn is_lost(&self) -> bool {
        has_ball_in_pit(&self.board)
    }

    /// Gives the ball at `index` a modifier, on the board too.
    pub fn set_modifier(&mut self, index: usize, modifier: BallModifier) {
        let ball = &mut self.chain.balls[index];
        ball.modifier = Some(modifier);
        match modifier {
            BallModifier::Stone => self.board.turn_to_stone(ball.cell),
            BallModifier::Ice => self.board.freeze(ball.cell),
            BallModifier::Cracked | BallModifier::Fuse(_) => {}
        }
    }

    /// Gives the ball at `index`, which is no stone, another colour, on the board too.
    pub fn repaint(&mut self, index: usize, colour: Colour) {
        let ball = &mut self.chain.balls[index];
        ball.colour = colour;
        self.board.repaint(ball.cell, colour);
    }

    /// Applies a rule that removes balls with no chain reaction, and adds one burst for them all.
    /// The burst is shown after `delay`, and the chain stands still until then.
    pub fn blast(
        &mut self,
        cause: BurstCause,
        delay: Steps,
        log: &mut EventLog,
        rule: impl FnOnce(&mut Board, &mut dyn FnMut(Event)),
    ) {
        let balls = self.apply_rule(None, rule).concat();
        if !balls.is_empty() {
            self.chain.pause = self.chain.pause.max(delay);
            log.push_burst(Burst {
                track: self.chain.track,
                balls,
                cause,
                link: 0,
                delay,
                points: 0,
            });
        }
    }

    /// Moves the group that begins at `index` one cell back on the board. The balls keep their
    /// positions, and ease back later. A ball that leaves through the gate returns to the queue.
    pub fn roll_back(&mut self, index: usize) {
        // A group that moves up to another need wake no system, and does so in many steps.
        let board =
            if index == 0 { &mut *self.board } else { self.board.bypass_change_detection() };
        let Some(group) = board.roll_back(self.chain.balls[index].cell) else { return };
        move_cells(&mut self.chain.balls, group, Cell::left);
        if self.chain.balls[0].cell == Cell(0) {
            let ball = self.chain.balls.remove(0);
            self.chain.queue.give_back(ball.colour);
        }
        self.chain.find_groups();
    }

    /// Follows up a match. `vanished` is what [`Self::apply_rule`] returned for it, and
    /// `first_link` is the match's own place in its chain reaction.
    ///
    /// Adds a burst for the match, for each link, and for the stones that crumbled. Pauses the
    /// chain while they are shown, and lets the group ahead of the new gap draw back.
    pub fn burst_match(
        &mut self,
        mut vanished: Vec<Vec<ChainBall>>,
        cause: BurstCause,
        first_link: u32,
        config: &ArcadeConfig,
        log: &mut EventLog,
    ) {
        let is_stone =
            |row: &mut Vec<ChainBall>| row.iter().all(|ball| ball.matching_colour().is_none());
        let stones = Vec::from_iter(vanished.extract_if(.., is_stone).flatten());
        let Some(gap_end) = vanished.last().and_then(|row| row.last()).map(|ball| ball.cell) else {
            return;
        };
        let (chain, links) = (&mut *self.chain, vanished.len() as u32 - 1);
        let delay_of = |link: u32| Steps(link * u32::from(config.tuning.link_pause_steps));
        if links > 0 {
            chain.pause = chain.pause.max(delay_of(links + 1));
        }
        let ahead = chain.balls.partition_point(|ball| ball.cell < gap_end);
        if let Some(ball) = chain.balls.get_mut(ahead) {
            ball.draw_back = Some(DrawBack::new(first_link + links + 1, links > 0));
            chain.find_groups();
        }
        let track = chain.track;
        for (link, balls) in (0..).zip(vanished) {
            let cause = if link == 0 { cause } else { BurstCause::Link };
            let (link, delay) = (first_link + link, delay_of(link));
            log.push_burst(Burst { track, balls, cause, link, delay, points: 0 });
        }
        if !stones.is_empty() {
            let (cause, delay) = (BurstCause::Crumble, delay_of(links));
            log.push_burst(Burst { track, balls: stones, cause, link: 0, delay, points: 0 });
        }
    }
}

fn has_ball_in_pit(board: &Board) -> bool {
    board.outcome(Ruleset::ARCADE.edge) == Some(Outcome::Lost)
}

/// Gives each ball in `row` the cell that `moved` returns for it.
fn move_cells(balls: &mut [ChainBall], row: Span, moved: fn(Cell) -> Cell) {
    let first = balls.partition_point(|ball| ball.cell < row.first);
    for ball in &mut balls[first..first + row.count() as usize] {
        ball.cell = moved(ball.cell);
    }
}

fn insert_by_cell(balls: &mut Vec<ChainBall>, new_ball: Option<ChainBall>) {
    if let Some(ball) = new_ball {
        balls.insert(balls.partition_point(|other| other.cell < ball.cell), ball);
    }
}
