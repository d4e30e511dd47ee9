//! [`Chain`]: the balls of one track, with their smooth positions.
//!
//! The track's `Board` decides which cell each ball is on. The chain mirrors the board, and adds
//! where between the cells each ball is at the moment. The *rolling group* is the hindmost group of
//! touching balls, the only one that moves forward by itself.
//!
//! Balls enter at the *gate*, before cell 1, and lose the game at the *pit*, the last cell. A
//! *cell* is one ball's length of track. The board *rolls* when it moves the rolling group on by a
//! cell.

use std::{ops::Range, sync::Arc};

use bevy_ecs::prelude::*;

use super::{ArcadeConfig, BallId, ChainBall, ball_queue::BallQueue};
use crate::{
    game::Steps,
    rng::Rng,
    rules::{Cell, Colour},
    track::{Length, PathSegments, TrackPath, TrackPos, TrackRange},
};

/// The balls of a track entity, and their motion.
#[derive(Component, Clone)]
pub struct Chain {
    /// The index of the track in its level.
    pub track: usize,
    pub(super) shape: Arc<TrackShape>,
    /// The stretches that the tide covers now.
    pub(super) flooded: Vec<TrackRange>,
    /// Set while a ball of the rolling group is under water.
    pub tide_drag: Option<TideDrag>,
    pub surge: Option<Surge>,
    /// How far a charm has yet to push the rolling group back.
    pub push_left: TrackPos,
    /// Whether a ball came through the gate in this step.
    pub(super) has_new_ball: bool,
    /// Whether a shot could hit any ball at the latest [`Self::update_exposure`].
    pub(super) has_exposed_ball: bool,
    /// The board's balls, sorted from the gate to the pit.
    pub balls: Vec<ChainBall>,
    /// The index of each ball that has a gap behind it, or that was still drawing back when a shot or
    /// the roll closed its gap. [`Self::find_groups`] keeps it.
    group_starts: Vec<usize>,
    /// The number of balls before the first gap.
    hindmost_count: usize,
    pub queue: BallQueue,
    /// How far the rolling group has moved past its cells. At a whole cell, the board rolls.
    pub(super) roll_progress: TrackPos,
    /// How far the rolling group moves in a step. Negative when it rolls backward.
    pub speed: TrackPos,
    /// How many cells are left of the rush with which the chain enters at the start.
    pub rush_cells_left: u32,
    /// The chain stands still for this long, while a chain reaction or a blast is shown.
    pub(super) pause: Steps,
    /// How long the roll into the pit has been held back for a shot in the air.
    pub(super) fatal_roll_delay: Steps,
    last_ball_id: u32,
}

/// The parts of a track that never change in a game, worked out once when it is loaded.
pub(super) struct TrackShape {
    pub path: TrackPath,
    pub segments: PathSegments,
    /// Where shots pass over the balls: in tunnels, under bridges, at the gate and off the field.
    covered: Vec<TrackRange>,
    /// The length of the danger zone, which ends at the pit.
    pub danger_zone: TrackPos,
    /// The rolling group hurries while its front is before this.
    pub catch_up_end: TrackPos,
}

/// What the tide does to a rolling group that is under water.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TideDrag {
    /// The group rolls faster.
    Flood,
    /// The group rolls backward.
    Ebb,
}

/// A short run at high speed. It ends after `cells_left` cells, or when the front of the rolling
/// group reaches `limit`.
#[derive(Clone, Copy)]
pub struct Surge {
    pub(super) cells_left: u32,
    pub(super) limit: TrackPos,
}

impl Chain {
    pub(super) fn new(config: &ArcadeConfig, track: usize, rng: Rng) -> Self {
        let ArcadeConfig { level, tuning, physics, .. } = config;
        let path = &level.tracks[track].path;
        let shape = TrackShape {
            path: path.clone(),
            segments: PathSegments::new(path),
            covered: path.covered_ranges(level.paths(), level.field),
            danger_zone: TrackPos::cells(tuning.danger_cells.into())
                .min(path.end().percent(physics.roll.max_danger_percent))
                .max(TrackPos::CELL),
            catch_up_end: physics.roll.catch_up_end(path),
        };
        Self {
            track,
            shape: Arc::new(shape),
            flooded: Vec::new(),
            tide_drag: None,
            surge: None,
            push_left: TrackPos::ZERO,
            has_new_ball: false,
            has_exposed_ball: false,
            balls: Vec::new(),
            group_starts: Vec::new(),
            hindmost_count: 0,
            queue: BallQueue::new(config, track, rng),
            roll_progress: TrackPos::ZERO,
            speed: TrackPos::ZERO,
            rush_cells_left: level.tracks[track].rush_cells,
            pause: Steps::ZERO,
            fatal_roll_delay: Steps::ZERO,
            last_ball_id: 0,
        }
    }

    pub fn path(&self) -> &TrackPath {
        &self.shape.path
    }

    /// Whether a shot can hit a ball at this position.
    #[inline]
    pub fn is_exposed(&self, pos: TrackPos) -> bool {
        let is_in = |stretches: &[TrackRange]| stretches.iter().any(|it| it.contains(pos));
        !is_in(&self.shape.covered) && !is_in(&self.flooded)
    }

    /// Notes whether a shot can hit any of the balls, and returns whether that has changed.
    pub(super) fn update_exposure(&mut self) -> bool {
        // From the front, because the gate always covers the hindmost.
        let has_exposed_ball = self.balls.iter().rev().any(|ball| self.is_exposed(ball.pos));
        std::mem::replace(&mut self.has_exposed_ball, has_exposed_ball) != has_exposed_ball
    }

    /// A plain ball with a new id. The caller inserts it into `balls`.
    pub(super) fn new_ball(&mut self, colour: Colour, cell: Cell, pos: TrackPos) -> ChainBall {
        self.last_ball_id += 1;
        let point = self.path().point(pos);
        ChainBall {
            id: BallId(self.last_ball_id),
            colour,
            modifier: None,
            was_fired: false,
            cell,
            pos,
            point,
            previous: (pos, point),
            wedge_remaining: TrackPos::ZERO,
            entry_along: TrackPos::ZERO,
            entry_aside: Length(0),
            draw_back: None,
        }
    }

    /// A ball's index in `balls`, or `None` if the ball has gone.
    pub fn index_of(&self, id: BallId) -> Option<usize> {
        self.balls.iter().position(|ball| ball.id == id)
    }

    /// Whether there are empty cells between the ball at `index` and the ball behind it.
    pub(super) fn has_gap_behind(&self, index: usize) -> bool {
        index > 0 && self.balls[index - 1].cell.right() != self.balls[index].cell
    }

    /// The cell that a shot must be fired at to end up just ahead of the ball at `index`, or just
    /// behind it.
    pub(crate) fn cell_beside(&self, index: usize, is_ahead: bool) -> Cell {
        let cell = self.balls[index].cell;
        let has_room_behind = if index == 0 { cell > Cell(1) } else { self.has_gap_behind(index) };
        match (is_ahead, has_room_behind) {
            (true, _) => cell.right(),
            (false, true) => cell.left(),
            // The shot takes the ball's own cell, and pushes the ball forward.
            (false, false) => cell,
        }
    }

    /// Notes where the groups begin. Call this after a change to the balls' cells.
    pub(super) fn find_groups(&mut self) {
        self.group_starts.clear();
        for (index, [behind, ball]) in (1..).zip(self.balls.array_windows()) {
            if behind.cell.right() != ball.cell || ball.draw_back.is_some() {
                self.group_starts.push(index);
            }
        }
        self.hindmost_count = self.group_from(0).end;
    }

    /// The index of the first ball after `index` that has a gap behind it, or had one until now.
    pub(super) fn next_group_start(&self, index: usize) -> Option<usize> {
        self.group_starts.iter().copied().find(|&start| start > index)
    }

    /// The index of each ball that has a gap behind it.
    #[inline]
    fn balls_after_gaps(&self) -> impl Iterator<Item = usize> {
        self.group_starts.iter().copied().filter(|&start| self.has_gap_behind(start))
    }

    /// The indices from `first` to the front of that ball's group.
    #[inline]
    pub(super) fn group_from(&self, first: usize) -> Range<usize> {
        first..self.balls_after_gaps().find(|&start| start > first).unwrap_or(self.balls.len())
    }

    /// The gaps between groups, from the back: the ball behind each, and its width in cells.
    pub(super) fn gaps(&self) -> impl Iterator<Item = (&ChainBall, u32)> {
        self.balls_after_gaps().map(|start| {
            let (behind, ahead) = (&self.balls[start - 1], &self.balls[start]);
            (behind, ahead.cell.0 - behind.cell.0 - 1)
        })
    }

    /// Whether there is a gap anywhere behind the ball at `index`.
    pub(crate) fn is_cut_off(&self, index: usize) -> bool {
        index >= self.hindmost_count
    }

    /// The number of balls in the rolling group. While balls wait behind the gate, they do the
    /// pushing, so a group that does not reach back to cell 1 stands still.
    #[inline]
    pub fn rolling_count(&self) -> usize {
        match self.balls.first() {
            Some(first) if first.cell == Cell(1) || self.queue.is_empty() => self.hindmost_count,
            _ => 0,
        }
    }

    /// The cell of the rolling group's foremost ball, or cell 0 if no ball is rolling.
    #[inline]
    pub(super) fn rolling_front(&self) -> Cell {
        self.balls[..self.rolling_count()].last().map_or(Cell(0), |ball| ball.cell)
    }

    /// How near the foremost ball is to the pit: 0 outside the danger zone, and 100 at the pit.
    pub fn danger(&self) -> i32 {
        self.balls.last().map_or(0, |front| self.danger_at(front.pos))
    }

    pub(super) fn danger_at(&self, pos: TrackPos) -> i32 {
        let zone = self.shape.danger_zone;
        match (pos + zone - self.path().end()).0 {
            ..=0 => 0,
            inside => (inside * 100 / zone.0).min(100),
        }
    }

    /// Stores each ball's position as its previous one, and moves the rolling group by `distance`.
    /// Call this before anything else moves the balls in a step.
    pub(super) fn begin_moving(&mut self, distance: TrackPos) {
        let rolling_count = self.rolling_count();
        let (rolling, ahead) = self.balls.split_at_mut(rolling_count);
        for ball in rolling {
            ball.previous = (ball.pos, ball.point);
            ball.pos += distance;
        }
        ahead.iter_mut().for_each(|ball| ball.previous = (ball.pos, ball.point));
    }
}
