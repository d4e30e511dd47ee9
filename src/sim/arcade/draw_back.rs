//! Gaps that snap shut.

use bevy_ecs::prelude::*;

use super::{
    Arena, Bursts, Powers,
    lane::{Lane, Lanes},
};
use crate::{
    formats::orders::Steps,
    rules::Cell,
    sim::{Cause, Happening, journal::Journal},
    track::Place,
};

const ACCELERATION: Place = Place(52);
const TOP_SPEED: Place = Place::CELL.percent(40);
/// The backward speed that one link gives the rolling group: about two thirds of a cell in all.
const KNOCK: Place = Place::CELL.percent(9);

/// Why and how fast a group is drawing back.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Pull {
    /// The link that a clear at the meeting would be.
    link: u32,
    /// After a chain reaction, or in reverse, the colours need not match.
    is_forced: bool,
    speed: Place,
}

impl Pull {
    pub fn new(link: u32, is_forced: bool) -> Self {
        Self { link, is_forced, speed: Place::ZERO }
    }
}

pub(super) fn draw_back(
    mut lanes: Lanes,
    arena: Res<Arena>,
    powers: Res<Powers>,
    mut bursts: ResMut<Bursts>,
    mut journal: ResMut<Journal>,
) {
    lanes.for_each(|mut lane| {
        if let Some(first) = lane.chain.beads.first_mut() {
            first.pull = None;
        }
        let mut index = 1;
        while index < lane.chain.beads.len() && lane.chain.hold == Steps::ZERO {
            if lane.chain.has_gap_behind(index) {
                lane.draw(index, powers.reverse > Steps::ZERO);
            }
            if let Some(pull) = lane.chain.beads[index].pull
                && !lane.chain.has_gap_behind(index)
            {
                let bead = &mut lane.chain.beads[index];
                let cell = bead.cell;
                bead.pull = None;
                journal.note(Happening::Met(bead.point));
                let rows = lane.apply(None, |board, mut report| board.meet(cell, &mut report));
                if pull.link > 0 && (pull.is_forced || !rows.is_empty()) {
                    lane.knock(cell, pull.link.min(4));
                }
                lane.burst(rows, Cause::Meeting, pull.link, &arena.tuning, &mut bursts.0);
                // The indices have changed; the other gaps wait for the next step.
                break;
            }
            index += 1;
        }
    });
}

impl Lane<'_> {
    /// Moves the group at `index` back if it has a reason to. The board follows cell by cell.
    fn draw(&mut self, index: usize, is_reversing: bool) {
        let (behind, first) = (self.chain.beads[index - 1], self.chain.beads[index]);
        let attracts = is_reversing || behind.colour == first.colour;
        let pull = first.pull.filter(|pull| attracts || pull.is_forced);
        let pull = pull
            .or(attracts.then(|| Pull::new(0, false)))
            .map(|pull| Pull { speed: (pull.speed + ACCELERATION).min(TOP_SPEED), ..pull });
        self.chain.beads[index].pull = pull;
        let Some(Pull { speed, .. }) = pull else { return };

        let room = (first.place - behind.place - Place::CELL).max(Place::ZERO);
        let group = self.chain.group_from(index);
        self.chain.beads[group].iter_mut().for_each(|bead| bead.place -= speed.min(room));
        while self.chain.has_gap_behind(index)
            && (room <= speed
                || self.chain.beads[index].place <= Place::of(self.chain.beads[index].cell.left()))
        {
            self.roll_back(index);
        }
    }

    /// Knocks back the group that is nearest behind `cell`.
    fn knock(&mut self, cell: Cell, strength: u32) {
        let behind = self.chain.beads.partition_point(|bead| bead.cell < cell);
        if behind <= self.chain.rolling() {
            self.chain.speed = self.chain.speed.min(Place(-KNOCK.0 * strength as i32));
            return;
        }
        let first = (0..behind).rfind(|&index| self.chain.has_gap_behind(index)).unwrap_or(0);
        let limit = first.checked_sub(1).map_or(Cell(1), |index| self.chain.beads[index].cell);
        // One cell of the gap stays, so that a knock never makes a meeting of its own.
        let room = self.chain.beads[first].cell.0.saturating_sub(limit.0 + 2);
        for _ in 0..strength.div_ceil(2).min(room) {
            self.roll_back(first);
        }
    }
}
