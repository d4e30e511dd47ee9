//! Where each ball of a board is between its cells.
//!
//! A ball rests at its cell, plus the roll's phase if its group is rolling. Any other change of
//! the board leaves the balls where they were, and the difference, the slack, then decays.

use std::{ops::Range, sync::Arc};

use bevy_ecs::prelude::*;

use super::{draw_back::Pull, queue::Queue};
use crate::{
    chance::Chance,
    formats::{
        level::{Level, Power},
        orders::Steps,
        tuning::Tuning,
    },
    rules::{Cell, Colour},
    track::{BALL, Length, Path, Place, Point, Stretch},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct BeadId(pub u32);

/// A ball of an arcade board.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Bead {
    pub id: BeadId,
    pub colour: Colour,
    pub cell: Cell,
    pub place: Place,
    pub point: Point,
    /// Place and point one step ago, for drawing between steps.
    pub before: (Place, Point),
    /// A power-up mark and when it fades. Matching never sees it.
    pub mark: Option<(Power, Steps)>,
    /// How much of a cell a new ball has yet to open for itself.
    pub(super) squeeze: Place,
    /// From its seam to where a new ball made contact: along the track, and to its side.
    pub(super) lean: Place,
    pub(super) aside: Length,
    /// Set on the first ball of a group that is drawing back.
    pub(super) pull: Option<Pull>,
}

impl Bead {
    fn point_on(&self, path: &Path) -> Point {
        if self.squeeze == Place::ZERO {
            return path.point(self.place);
        }
        let place = self.place + Place(self.lean.0 * self.squeeze.0 / Place::CELL.0);
        // By the square root, a new ball slides round its neighbours, not through them.
        let aside = self.aside.0 * (self.squeeze.0 * Place::CELL.0).isqrt() / Place::CELL.0;
        path.point(place) + path.heading(place).perp().scaled(aside, BALL.0)
    }

    /// Keeps a new ball out of neighbours that have yet to give way, on the side that it came from.
    fn skirt(&mut self, neighbours: impl Iterator<Item = Point>, path: &Path) {
        // From just under a hit's reach to just under the spacing on the tightest bend.
        let touching = BALL.percent(96 - 8 * self.squeeze.0 / Place::CELL.0);
        let side = if self.aside.0 < 0 { -1 } else { 1 };
        let outward = path.heading(self.place).perp().scaled(side, 1);
        let lifts =
            neighbours.filter(|&other| self.point.is_within(touching, other)).map(|other| {
                let offset = self.point - other;
                let [along, out] = [offset.cross(outward), offset.dot(outward)]
                    .map(|part| part / i64::from(BALL.0));
                // Of two new balls, the outer one gives way.
                if out < -i64::from(BALL.percent(10).0) {
                    return 0;
                }
                ((touching.squared() - along * along).max(0).isqrt() - out) as i32
            });
        // More would be a jump.
        let lift = lifts.max().unwrap_or(0).min(BALL.percent(40).0);
        self.point = self.point + outward.scaled(lift, BALL.0);
    }
}

/// The moving part of a track entity.
#[derive(Component, Clone)]
pub(crate) struct Chain {
    level: Arc<Level>,
    pub track: usize,
    shelters: Arc<[Stretch]>,
    /// The board's balls, from the gate.
    pub beads: Vec<Bead>,
    pub queue: Queue,
    /// How far the rolling group is towards its next roll tick.
    pub(super) phase: Place,
    pub speed: Place,
    /// The roll ticks that are left of the opening rush.
    pub rush: u32,
    /// While a chain reaction is shown, nothing rolls.
    pub(super) hold: Steps,
    /// How long a fatal roll has waited.
    pub(super) reprieve: Steps,
    next_id: u32,
}

impl Chain {
    pub(super) fn new(level: &Arc<Level>, track: usize, seed: u64) -> Self {
        let paths = level.tracks.iter().map(|track| &track.path);
        Self {
            level: level.clone(),
            track,
            shelters: level.tracks[track].path.shelters(paths).into(),
            beads: Vec::new(),
            queue: Queue::new(level, track, Chance::new(seed, 10 + track as u64)),
            phase: Place::ZERO,
            speed: Place::ZERO,
            rush: level.tracks[track].rush,
            hold: Steps::ZERO,
            reprieve: Steps::ZERO,
            next_id: 0,
        }
    }

    pub fn path(&self) -> &Path {
        &self.level.tracks[self.track].path
    }

    /// Whether a shot can hit a ball at this place.
    pub fn is_exposed(&self, place: Place) -> bool {
        !self.shelters.iter().any(|shelter| shelter.contains(place))
    }

    pub(super) fn new_bead(&mut self, colour: Colour, cell: Cell, place: Place) -> Bead {
        self.next_id += 1;
        let point = self.path().point(place);
        Bead {
            id: BeadId(self.next_id),
            colour,
            cell,
            place,
            point,
            before: (place, point),
            mark: None,
            squeeze: Place::ZERO,
            lean: Place::ZERO,
            aside: Length(0),
            pull: None,
        }
    }

    /// Whether the ball at `index` has an empty cell and then another ball behind it.
    pub fn has_gap_behind(&self, index: usize) -> bool {
        index > 0 && self.beads[index - 1].cell.right() != self.beads[index].cell
    }

    /// The indices from `first` to the front of its group.
    pub fn group_from(&self, first: usize) -> Range<usize> {
        let count = self.beads.len();
        first..(first + 1..count).find(|&index| self.has_gap_behind(index)).unwrap_or(count)
    }

    /// How many balls, from the gate, the roll moves. While the queue lasts it pushes from cell 1.
    pub fn rolling(&self) -> usize {
        match self.beads.first() {
            Some(first) if first.cell == Cell(1) || self.queue.is_empty() => self.group_from(0).end,
            _ => 0,
        }
    }

    /// The cell of the rolling group's front, or 0.
    pub(super) fn rolling_front(&self) -> Cell {
        self.beads[..self.rolling()].last().map_or(Cell(0), |bead| bead.cell)
    }

    /// From 0, outside the danger zone, to 100 at the pit, by the foremost ball.
    pub fn danger(&self, tuning: &Tuning) -> i32 {
        self.beads.last().map_or(0, |front| self.danger_at(front.place, tuning))
    }

    pub(super) fn danger_at(&self, place: Place, tuning: &Tuning) -> i32 {
        let end = self.path().end();
        let zone = Place::cells(tuning.danger_cells.into()).clamp(Place::CELL, end.percent(30));
        ((place + zone - end).0 * 100 / zone.0).clamp(0, 100)
    }

    /// Begins a step.
    pub(super) fn remember_places(&mut self) {
        self.beads.iter_mut().for_each(|bead| bead.before = (bead.place, bead.point));
    }

    /// Lets slack decay, keeps the balls apart, and puts them on the field.
    pub(super) fn settle(&mut self) {
        let (rolling, path) = (self.rolling(), &self.level.tracks[self.track].path);
        let mut behind: Option<(Cell, Place, Place)> = None;
        let mut is_pulled = false;
        for (index, bead) in self.beads.iter_mut().enumerate() {
            if behind.is_none_or(|(cell, ..)| cell.right() != bead.cell) {
                is_pulled = bead.pull.is_some();
            }
            let rest =
                Place::of(bead.cell) + if index < rolling { self.phase } else { Place::ZERO };
            let slack = bead.place - rest;
            // Falling back would run into the balls of the links that are still shown.
            let waits = self.hold > Steps::ZERO && slack > Place::ZERO && index >= rolling;
            if !waits && (!is_pulled || slack > Place::ZERO) {
                bead.place = rest + decayed(slack);
            }
            bead.squeeze = decayed(bead.squeeze);
            if let Some((_, place, squeeze)) = behind {
                bead.place =
                    bead.place.max(place + Place::CELL - (squeeze + bead.squeeze).percent(50));
            }
            bead.point = bead.point_on(path);
            behind = Some((bead.cell, bead.place, bead.squeeze));
        }
        self.skirt_neighbours();
    }

    pub(super) fn skirt_neighbours(&mut self) {
        let path = &self.level.tracks[self.track].path;
        let mut wedging: Vec<_> = (0..self.beads.len())
            .filter(|&index| self.beads[index].squeeze > Place::ZERO)
            .collect();
        // The earliest first, so that a later ball goes round it where it ends up.
        wedging.sort_by_key(|&index| self.beads[index].squeeze);
        for index in wedging {
            let neighbours =
                [index.wrapping_sub(1), index + 1].map(|other| Some(self.beads.get(other)?.point));
            self.beads[index].skirt(neighbours.into_iter().flatten(), path);
        }
    }
}

/// One step of easing: a cell's worth is nearly gone in 0.2 s, and all gone soon after.
fn decayed(slack: Place) -> Place {
    let step = (slack.0.abs() / 6 + 24).min(Place::CELL.percent(25).0);
    Place(slack.0.signum() * (slack.0.abs() - step).max(0))
}
