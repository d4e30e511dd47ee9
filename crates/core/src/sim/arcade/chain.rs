//! Where each ball of a board is between its cells.
//!
//! A ball rests at its cell, plus the roll's phase if its group is rolling. Any other change of
//! the board leaves the balls where they were, and the difference, the slack, then decays.

use std::{ops::Range, sync::Arc};

use bevy_ecs::prelude::*;

use super::{
    ArcadeConfig, Coat,
    draw_back::Pull,
    queue::Queue,
    roll::{Drag, Surge},
};
use crate::{
    game::Steps,
    rng::Rng,
    rules::{Cell, Colour},
    sim::physics::{Slack, Wedge},
    track::{BALL, Length, Path, Point, Stretch, TrackPos},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct BallId(pub u32);

/// A ball of an arcade board.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct ChainBall {
    pub id: BallId,
    /// A stone keeps the one that it had.
    pub colour: Colour,
    pub coat: Option<Coat>,
    /// It came from the shooter, not through the gate.
    pub(super) is_fired: bool,
    pub cell: Cell,
    pub pos: TrackPos,
    pub point: Point,
    /// Position and point one step ago, which give its speed.
    pub before: (TrackPos, Point),

    /// How much of a cell a new ball has yet to open for itself.
    pub(super) squeeze: TrackPos,
    /// From its seam to where a new ball made contact: along the track, and to its side.
    pub(super) lean: TrackPos,
    pub(super) aside: Length,
    /// Set on the first ball of a group that is drawing back.
    pub(super) pull: Option<Pull>,
}

impl ChainBall {
    /// The colour that it matches, unless it is a stone.
    pub fn live_colour(&self) -> Option<Colour> {
        (self.coat != Some(Coat::Stone)).then_some(self.colour)
    }

    /// What it is to the rules.
    pub fn on_board(&self) -> Colour {
        self.live_colour().unwrap_or(Colour::STONE)
    }

    fn point_on(&self, path: &Path) -> Point {
        if self.squeeze == TrackPos::ZERO {
            return path.point(self.pos);
        }
        let pos = self.pos + TrackPos(self.lean.0 * self.squeeze.0 / TrackPos::CELL.0);
        // By the square root, a new ball slides round its neighbours, not through them.
        let aside = self.aside.0 * (self.squeeze.0 * TrackPos::CELL.0).isqrt() / TrackPos::CELL.0;
        path.point(pos) + path.heading(pos).perp().scaled(aside, BALL.0)
    }

    /// Keeps a new ball out of neighbours that have yet to give way, on the side that it came from.
    fn skirt(&mut self, neighbours: impl Iterator<Item = Point>, path: &Path, wedge: &Wedge) {
        // From just under a hit's reach to just under the spacing on the tightest bend.
        let [first, last] = wedge.touching_percent;
        let touching = BALL.percent(last - (last - first) * self.squeeze.0 / TrackPos::CELL.0);
        let side = if self.aside.0 < 0 { -1 } else { 1 };
        let outward = path.heading(self.pos).perp().scaled(side, 1);
        let lifts =
            neighbours.filter(|&other| self.point.is_within(touching, other)).map(|other| {
                let offset = self.point - other;
                let [along, out] = [offset.cross(outward), offset.dot(outward)]
                    .map(|part| part / i64::from(BALL.0));

                if out < -i64::from(wedge.inside.0) {
                    return 0;
                }
                ((touching.squared() - along * along).max(0).isqrt() - out) as i32
            });

        let lift = lifts.max().unwrap_or(0).min(wedge.most_lift.0);
        self.point = self.point + outward.scaled(lift, BALL.0);
    }

    /// Two new balls in one seam may each wait for the other to give way. Then the later one does.
    fn make_room(&mut self, other: &Self, room: Length) {
        let apart = self.point.distance(other.point);
        let is_later = (TrackPos(1)..=self.squeeze).contains(&other.squeeze);
        if is_later && (Length(1)..room).contains(&apart) {
            self.point = other.point + (self.point - other.point).scaled(room.0, apart.0);
        }
    }
}

/// The moving part of a track entity.
#[derive(Component, Clone)]
pub struct Chain {
    pub(super) config: ArcadeConfig,
    pub track: usize,
    shelters: Arc<[Stretch]>,
    /// What the tide covers now.
    pub(super) flooded: Vec<Stretch>,
    pub drag: Option<Drag>,
    pub surge: Option<Surge>,
    /// A ball came through the gate in this step.
    pub(super) was_fed: bool,
    /// The board's balls, from the gate.
    pub balls: Vec<ChainBall>,
    pub queue: Queue,
    /// How far the rolling group is towards its next roll tick.
    pub(super) phase: TrackPos,
    pub speed: TrackPos,
    /// The roll ticks that are left of the opening rush.
    pub rush: u32,
    /// While a chain reaction is shown, nothing rolls.
    pub(super) hold: Steps,
    /// How long a fatal roll has waited.
    pub(super) reprieve: Steps,
    next_id: u32,
}

impl Chain {
    pub(super) fn new(config: &ArcadeConfig, track: usize, rng: Rng) -> Self {
        let level = &config.level;
        Self {
            config: config.clone(),
            track,
            shelters: level.tracks[track].path.shelters(level.paths(), level.field).into(),
            flooded: Vec::new(),
            drag: None,
            surge: None,
            was_fed: false,
            balls: Vec::new(),
            queue: Queue::new(config, track, rng),
            phase: TrackPos::ZERO,
            speed: TrackPos::ZERO,
            rush: level.tracks[track].rush,
            hold: Steps::ZERO,
            reprieve: Steps::ZERO,
            next_id: 0,
        }
    }

    pub fn path(&self) -> &Path {
        &self.config.level.tracks[self.track].path
    }

    /// Whether a shot can hit a ball at this position.
    pub fn is_exposed(&self, pos: TrackPos) -> bool {
        !self.shelters.iter().chain(&self.flooded).any(|shelter| shelter.contains(pos))
    }

    pub(super) fn new_ball(&mut self, colour: Colour, cell: Cell, pos: TrackPos) -> ChainBall {
        self.next_id += 1;
        let point = self.path().point(pos);
        ChainBall {
            id: BallId(self.next_id),
            colour,
            coat: None,
            is_fired: false,
            cell,
            pos,
            point,
            before: (pos, point),

            squeeze: TrackPos::ZERO,
            lean: TrackPos::ZERO,
            aside: Length(0),
            pull: None,
        }
    }

    /// `None` if the ball has gone.
    pub fn index_of(&self, id: BallId) -> Option<usize> {
        self.balls.iter().position(|ball| ball.id == id)
    }

    /// Whether the ball at `index` has an empty cell and then another ball behind it.
    pub fn has_gap_behind(&self, index: usize) -> bool {
        index > 0 && self.balls[index - 1].cell.right() != self.balls[index].cell
    }

    /// The indices from `first` to the front of its group.
    pub fn group_from(&self, first: usize) -> Range<usize> {
        // Up to the first gap a ball is as many cells ahead as it is places, and from there on more.
        let balls = &self.balls[first..];
        let is_joined = |place: usize| balls[place].cell.0 - balls[0].cell.0 == place as u32;
        let (mut joined, mut apart) = (0, balls.len());
        if is_joined(apart - 1) {
            joined = apart - 1;
        }
        while joined + 1 < apart {
            let middle = joined.midpoint(apart);
            *(if is_joined(middle) { &mut joined } else { &mut apart }) = middle;
        }
        first..first + apart
    }

    /// How many balls, from the gate, the roll moves. While the queue lasts it pushes from cell 1.
    pub fn rolling(&self) -> usize {
        match self.balls.first() {
            Some(first) if first.cell == Cell(1) || self.queue.is_empty() => self.group_from(0).end,
            _ => 0,
        }
    }

    /// The cell of the rolling group's front, or 0.
    pub(super) fn rolling_front(&self) -> Cell {
        self.balls[..self.rolling()].last().map_or(Cell(0), |ball| ball.cell)
    }

    /// From 0, outside the danger zone, to 100 at the pit, by the foremost ball.
    pub fn danger(&self) -> i32 {
        self.balls.last().map_or(0, |front| self.danger_at(front.pos))
    }

    pub(super) fn danger_at(&self, pos: TrackPos) -> i32 {
        let zone = self.danger_zone();
        ((pos + zone - self.path().end()).0 * 100 / zone.0).clamp(0, 100)
    }

    /// Its length, up to the pit.
    pub(super) fn danger_zone(&self) -> TrackPos {
        let ArcadeConfig { tuning, physics, .. } = &self.config;
        TrackPos::cells(tuning.danger_cells.into())
            .clamp(TrackPos::CELL, self.path().end().percent(physics.roll.danger_percent))
    }

    /// Begins a step.
    pub(super) fn remember_positions(&mut self) {
        self.balls.iter_mut().for_each(|ball| ball.before = (ball.pos, ball.point));
    }

    /// Lets slack decay, keeps the balls apart, and puts them on the field.
    pub(super) fn settle(&mut self) {
        let (rolling, path) = (self.rolling(), &self.config.level.tracks[self.track].path);
        let mut behind: Option<(Cell, TrackPos, TrackPos)> = None;
        let (mut is_pulled, easing) = (false, &self.config.physics.slack);
        let (mut to_open, mut is_wedging) = (self.config.physics.wedge.most_opening, false);
        for (index, ball) in self.balls.iter_mut().enumerate() {
            if behind.is_none_or(|(cell, ..)| cell.right() != ball.cell) {
                is_pulled = ball.pull.is_some();
            }
            let rest =
                TrackPos::of(ball.cell) + if index < rolling { self.phase } else { TrackPos::ZERO };
            let slack = ball.pos - rest;
            // Falling back would run into the balls of the links that are still shown.
            let waits = self.hold > Steps::ZERO && slack > TrackPos::ZERO && index >= rolling;
            if slack != TrackPos::ZERO && !waits && (!is_pulled || slack > TrackPos::ZERO) {
                ball.pos = rest + decayed(slack, easing);
            }
            if ball.squeeze > TrackPos::ZERO {
                let opened = (ball.squeeze - decayed(ball.squeeze, easing)).min(to_open);
                (ball.squeeze, to_open) = (ball.squeeze - opened, to_open - opened);
                is_wedging = true;
            }
            if let Some((_, pos, squeeze)) = behind {
                ball.pos =
                    ball.pos.max(pos + TrackPos::CELL - (squeeze + ball.squeeze).percent(50));
            }
            ball.point = ball.point_on(path);
            behind = Some((ball.cell, ball.pos, ball.squeeze));
        }
        if is_wedging {
            self.skirt_neighbours();
        }
    }

    pub(super) fn skirt_neighbours(&mut self) {
        let path = &self.config.level.tracks[self.track].path;
        let mut wedging: Vec<_> = (0..self.balls.len())
            .filter(|&index| self.balls[index].squeeze > TrackPos::ZERO)
            .collect();
        // The earliest first, so that a later ball goes round it where it ends up.
        wedging.sort_by_key(|&index| self.balls[index].squeeze);
        for index in wedging {
            let neighbours =
                [index.wrapping_sub(1), index + 1].map(|other| Some(self.balls.get(other)?.point));
            self.balls[index].skirt(
                neighbours.into_iter().flatten(),
                path,
                &self.config.physics.wedge,
            );
            for other in [index.wrapping_sub(1), index + 1] {
                if let Some(&other) = self.balls.get(other) {
                    self.balls[index].make_room(&other, self.config.physics.wedge.room);
                }
            }
        }
    }
}

/// One step of easing: a cell's worth is nearly gone in 0.2 s, and all gone soon after.
fn decayed(slack: TrackPos, easing: &Slack) -> TrackPos {
    let step = (slack.0.abs() / easing.divisor + easing.least.0).min(easing.most.0);
    TrackPos(slack.0.signum() * (slack.0.abs() - step).max(0))
}
