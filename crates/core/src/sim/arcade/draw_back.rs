//! Gaps that snap shut.

use bevy_ecs::prelude::*;

use super::{
    Bursts, Chain, ChainBall,
    lane::{Lane, Lanes},
    roll::Drive,
};
use crate::{
    game::Steps,
    rules::{Board, Cell},
    sim::{Cause, SimEvent, events::EventLog, physics::DrawBack},
    track::TrackPos,
};

/// Why and how fast a group is drawing back.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Pull {
    /// The link that a clear at the meeting would be.
    link: u32,
    /// After a chain reaction, or in reverse, the colours need not match.
    is_forced: bool,
    speed: TrackPos,
}

impl Pull {
    pub fn new(link: u32, is_forced: bool) -> Self {
        Self { link, is_forced, speed: TrackPos::ZERO }
    }
}

pub(super) fn draw_back(
    mut lanes: Lanes,

    drive: Res<Drive>,
    mut bursts: ResMut<Bursts>,
    mut log: ResMut<EventLog>,
) {
    lanes.for_each(|mut lane| {
        if let Some(first) = lane.chain.balls.first_mut() {
            first.pull = None;
        }
        let mut index = 0;
        while lane.chain.hold == Steps::ZERO
            && let Some(next) = lane.chain.next_loose(index)
        {
            index = next;
            if lane.chain.has_gap_behind(index) {
                lane.draw(index, drive.is_reversing);
            }
            if let Some(pull) = lane.chain.balls[index].pull
                && !lane.chain.has_gap_behind(index)
            {
                let ball = &mut lane.chain.balls[index];
                let cell = ball.cell;
                ball.pull = None;
                log.push(SimEvent::Met(ball.point));
                let rows = lane.apply(None, |board, mut report| board.meet(cell, &mut report));
                if pull.link > 0 && (pull.is_forced || !rows.is_empty()) {
                    lane.knock(cell, pull.link);
                }
                lane.burst(rows, Cause::Meeting, pull.link, &mut bursts.0);
                // The indices have changed; the other gaps wait for the next step.
                break;
            }
        }
    });
}

impl Chain {
    /// The first ball ahead of `index` that has a gap behind it, or has just closed one.
    fn next_loose(&self, index: usize) -> Option<usize> {
        let is_loose = |[behind, ball]: &[ChainBall; 2]| {
            behind.cell.right() != ball.cell || ball.pull.is_some()
        };
        Some(index + 1 + self.balls.get(index..)?.array_windows().position(is_loose)?)
    }
}

impl Lane<'_> {
    /// Moves the group at `index` back if it has a reason to. The board follows cell by cell.
    fn draw(&mut self, index: usize, is_reversing: bool) {
        let (behind, first) = (self.chain.balls[index - 1], self.chain.balls[index]);
        let attracts = is_reversing || Board::attract(behind.on_board(), first.on_board());
        let DrawBack { acceleration, top_speed, .. } = self.chain.config.physics.draw_back;
        let pull = first.pull.filter(|pull| attracts || pull.is_forced);
        let pull = pull
            .or(attracts.then(|| Pull::new(0, false)))
            .map(|pull| Pull { speed: (pull.speed + acceleration).min(top_speed), ..pull });
        self.chain.balls[index].pull = pull;
        let Some(Pull { speed, .. }) = pull else { return };

        let room = (first.pos - behind.pos - TrackPos::CELL).max(TrackPos::ZERO);
        let group = self.chain.group_from(index);
        self.chain.balls[group].iter_mut().for_each(|ball| ball.pos -= speed.min(room));
        while self.chain.has_gap_behind(index)
            && (room <= speed
                || self.chain.balls[index].pos <= TrackPos::of(self.chain.balls[index].cell.left()))
        {
            self.roll_back(index);
        }
    }

    /// Knocks back the group that is nearest behind `cell`.
    fn knock(&mut self, cell: Cell, links: u32) {
        let physics = &self.chain.config.physics.draw_back;
        let strength = links.min(physics.strongest_knock);
        let behind = self.chain.balls.partition_point(|ball| ball.cell < cell);
        if behind <= self.chain.rolling() {
            self.chain.speed = self.chain.speed.min(TrackPos(-physics.knock.0 * strength as i32));
            return;
        }
        let first = (0..behind).rfind(|&index| self.chain.has_gap_behind(index)).unwrap_or(0);
        let limit = first.checked_sub(1).map_or(Cell(1), |index| self.chain.balls[index].cell);
        // One cell of the gap stays, so that a knock never makes a meeting of its own.
        let room = self.chain.balls[first].cell.0.saturating_sub(limit.0 + 2);
        for _ in 0..strength.div_ceil(physics.links_per_cell).min(room) {
            self.roll_back(first);
        }
    }
}
