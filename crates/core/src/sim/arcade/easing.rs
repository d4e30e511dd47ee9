//! Moves the balls of a chain smoothly to where the board says that they are.
//!
//! A ball's resting position is its cell, plus the roll's progress if it is in the rolling group.
//! When the rules move a ball to another cell, it stays where it was seen, and then eases to its
//! new resting position. A fired ball wedges in: it slides from where it hit into the room that its
//! neighbours open for it.
//!
//! The *board* is the rules' row of cells, each one ball long. The *rolling group* is the hindmost
//! row of touching balls, and `roll_progress` is how far it is towards its next cells. A `pos` is a
//! distance along the track, and a `point` is a place on the field.

use smallvec::SmallVec;

use super::{BallId, Chain, ChainBall, chain::TrackShape};
use crate::{
    game::Steps,
    sim::physics::{EasingParams, Physics, WedgeParams},
    track::{BALL_DIAMETER, Length, Point, TrackPath, TrackPos},
};

impl Chain {
    /// Eases every ball by one step, keeps the balls from overlapping, and updates their points.
    pub(super) fn ease_balls(&mut self, physics: &Physics) {
        let rolling_count = self.rolling_count();
        let mut easing = ChainEasing {
            physics,
            behind: BallBehind::NONE,
            opening_left: physics.wedge.max_opening,
            is_any_wedging: false,
        };
        let mut first = 0;
        while first < self.balls.len() {
            let group = self.group_from(first);
            first = group.end;
            let (balls, is_rolling) = (&mut self.balls[group], first == rolling_count);
            let progress = if is_rolling { self.roll_progress } else { TrackPos::ZERO };
            let motion = GroupMotion {
                first_resting_pos: TrackPos::from_cell(balls[0].cell) + progress,
                // During a pause, falling back would run into burst balls that are still shown.
                eases_back: is_rolling || self.pause == Steps::ZERO,
                // A group that draws back is meant to be behind its cells.
                eases_forward: balls[0].draw_back.is_none(),
                is_rolling,
            };
            easing.ease_group(balls, motion, &self.shape);
        }
        if easing.is_any_wedging {
            self.separate_wedging_balls(&physics.wedge, None);
        }
    }

    /// Moves the points of wedging balls out of their neighbours. `newcomer` is a shot that has
    /// entered the chain just now, and so has moved as far as a shot does.
    pub(super) fn separate_wedging_balls(
        &mut self,
        params: &WedgeParams,
        newcomer: Option<BallId>,
    ) {
        let mut wedging: SmallVec<[_; 4]> =
            (0..self.balls.len()).filter(|&index| self.balls[index].is_wedging()).collect();
        // The ball that is furthest in goes first, so that later ones avoid its final point.
        wedging.sort_by_key(|&index| self.balls[index].wedge_remaining);
        for index in wedging {
            let neighbours =
                [index.wrapping_sub(1), index + 1].map(|other| self.balls.get(other).copied());
            let ball = &mut self.balls[index];
            let points = neighbours.iter().flatten().map(|neighbour| neighbour.point);
            push_out_sideways(ball, points, &self.shape.path, params);
            for neighbour in neighbours.iter().flatten() {
                give_way(ball, neighbour, params.min_spacing);
            }
            if newcomer != Some(ball.id) {
                limit_move(ball, &neighbours, params);
            }
        }
    }
}

/// How the balls of one group move in this step.
#[derive(Clone, Copy)]
struct GroupMotion {
    /// The resting position of the hindmost ball. The others' follow a cell apart.
    first_resting_pos: TrackPos,
    eases_back: bool,
    eases_forward: bool,
    is_rolling: bool,
}

/// What passes from one group to the next while a chain is eased, from the gate to the pit.
struct ChainEasing<'a> {
    physics: &'a Physics,
    behind: BallBehind,
    /// How much room the wedging balls may still open in this step.
    opening_left: TrackPos,
    is_any_wedging: bool,
}

impl ChainEasing<'_> {
    fn ease_group(&mut self, balls: &mut [ChainBall], motion: GroupMotion, shape: &TrackShape) {
        let Physics { easing, wedge, .. } = self.physics;
        let is_pushed = self.behind.overlaps(&balls[0]);
        let settled_count = if is_pushed { 0 } else { place_settled_balls(balls, motion, shape) };
        let (settled, others) = balls.split_at_mut(settled_count);
        let mut behind = settled.last().map_or(self.behind, BallBehind::of);
        let mut resting_pos = motion.first_resting_pos + TrackPos::cells(settled_count as i32);
        for ball in others {
            let offset = ball.pos - resting_pos;
            let should_ease =
                if offset > TrackPos::ZERO { motion.eases_back } else { motion.eases_forward };
            if should_ease {
                ball.pos = resting_pos + eased(offset, easing);
            }
            let was_wedging = ball.is_wedging();
            if was_wedging {
                self.open_room_for(ball);
            }
            if behind.overlaps(ball) {
                behind.push(ball, wedge);
            }
            if ball.is_wedging() {
                ball.point = wedging_point(ball, &shape.path);
            } else if was_wedging || ball.pos != ball.previous.0 {
                ball.point = shape.segments.point(ball.pos);
            }
            behind = BallBehind::of(ball);
            resting_pos += TrackPos::CELL;
        }
        self.behind = behind;
    }

    fn open_room_for(&mut self, ball: &mut ChainBall) {
        let wanted = ball.wedge_remaining - eased(ball.wedge_remaining, &self.physics.easing);
        let opened = wanted.min(self.opening_left);
        ball.wedge_remaining -= opened;
        self.opening_left -= opened;
        self.is_any_wedging = true;
    }
}

/// What a ball needs to know of the one behind it, which has been eased already.
#[derive(Clone, Copy)]
struct BallBehind {
    pos: TrackPos,
    wedge_remaining: TrackPos,
}

impl BallBehind {
    /// Stands in for the ball behind the hindmost, and is too far back to touch anything.
    const NONE: Self = Self { pos: TrackPos(i32::MIN), wedge_remaining: TrackPos::ZERO };

    fn of(&ChainBall { pos, wedge_remaining, .. }: &ChainBall) -> Self {
        Self { pos, wedge_remaining }
    }

    fn overlaps(self, ball: &ChainBall) -> bool {
        ball.pos < self.pos + TrackPos::CELL
    }

    /// Pushes the ball ahead out of this one.
    fn push(self, ball: &mut ChainBall, params: &WedgeParams) {
        // A wedging ball is narrower by what it has yet to open, half on each side.
        let narrower = TrackPos((self.wedge_remaining + ball.wedge_remaining).0 / 2);
        let push = self.pos + TrackPos::CELL - narrower - ball.previous.0;
        ball.pos = ball.pos.max(ball.previous.0 + push.min(params.max_push));
    }
}

/// Updates the points of a group's balls, from the back, for as long as they are at their resting
/// positions, and returns how many are. That is most balls in most steps, and the loop is
/// shorter where it has the registers to itself.
#[inline(never)]
fn place_settled_balls(balls: &mut [ChainBall], motion: GroupMotion, shape: &TrackShape) -> usize {
    let mut next_resting_pos = motion.first_resting_pos;
    let mut is_settled = |ball: &ChainBall| {
        let resting_pos = next_resting_pos;
        next_resting_pos += TrackPos::CELL;
        ball.pos == resting_pos && !ball.is_wedging()
    };
    if !motion.is_rolling {
        let mut is_still = |ball: &ChainBall| is_settled(ball) && ball.pos == ball.previous.0;
        return balls.iter().position(|ball| !is_still(ball)).unwrap_or(balls.len());
    }
    let points = shape.segments.points_a_cell_apart(motion.first_resting_pos);
    let mut count = 0;
    for (ball, point) in balls.iter_mut().zip(points) {
        if !is_settled(ball) {
            break;
        }
        ball.point = point;
        count += 1;
    }
    count
}

/// What is left of an offset after one step of easing. An offset of one cell is nearly gone in
/// 0.2 s.
fn eased(offset: TrackPos, params: &EasingParams) -> TrackPos {
    let step = (offset.0.abs() / params.divisor + params.min_step.0).min(params.max_step.0);
    TrackPos(offset.0 - offset.0.clamp(-step, step))
}

/// A wedging ball's centre, on its way to the path from where it hit.
fn wedging_point(ball: &ChainBall, path: &TrackPath) -> Point {
    let (remaining, cell) = (ball.wedge_remaining.0, TrackPos::CELL.0);
    let pos = ball.pos + TrackPos(ball.entry_along.0 * remaining / cell);
    // The square root keeps the ball out for longer, so that it slides round its neighbours.
    let aside = ball.entry_aside.0 * (remaining * cell).isqrt() / cell;
    path.point(pos) + path.heading(pos).perp().scaled(aside, BALL_DIAMETER.0)
}

/// Pushes a wedging ball away from the track, on the side that it came from, until it is clear of
/// its neighbours.
fn push_out_sideways(
    ball: &mut ChainBall,
    neighbours: impl Iterator<Item = Point>,
    path: &TrackPath,
    params: &WedgeParams,
) {
    // The distance to keep goes linearly from its value at the first touch to that when fully in.
    let [at_first, at_last] = params.clearance_percent;
    let clearance = BALL_DIAMETER
        .percent(at_last - (at_last - at_first) * ball.wedge_remaining.0 / TrackPos::CELL.0);
    let side = if ball.entry_aside.0 < 0 { -1 } else { 1 };
    // A heading is one diameter long, and so is this.
    let outward = path.heading(ball.pos).perp().scaled(side, 1);
    // The offset from a neighbour has a part `along` the track and a part `out` from it. Pythagoras
    // gives the `out` at which the ball is `clearance` away, and the push is what is missing.
    let push_needed = |neighbour: Point| {
        let offset = ball.point - neighbour;
        let along = offset.cross(outward) / i64::from(BALL_DIAMETER.0);
        let out = offset.dot(outward) / i64::from(BALL_DIAMETER.0);
        if out < -i64::from(params.max_overlap.0) {
            return 0;
        }
        Length::from_squared((clearance.squared() - along * along).max(0)).0 - out as i32
    };
    let too_near = neighbours.filter(|&neighbour| ball.point.is_within(clearance, neighbour));
    let push = too_near.map(push_needed).max().unwrap_or(0).min(params.max_push_out.0);
    ball.point = ball.point + outward.scaled(push, BALL_DIAMETER.0);
}

/// Two balls that wedge in at one place can overlap each other. The later one then moves away.
fn give_way(ball: &mut ChainBall, other: &ChainBall, min_spacing: Length) {
    if other.is_wedging() && other.wedge_remaining <= ball.wedge_remaining {
        move_away(ball, other.point, min_spacing);
    }
}

/// Moves a ball straight away from `other`, if it is nearer than `spacing`.
fn move_away(ball: &mut ChainBall, other: Point, spacing: Length) {
    let distance = ball.point.distance(other);
    if (Length(1)..spacing).contains(&distance) {
        ball.point = other + (ball.point - other).scaled(spacing.0, distance.0);
    }
}

/// Brings a ball back within [`WedgeParams::max_move`] of its previous point. That may put it inside
/// a neighbour, so it is moved out and brought back a few times, which slides it round the neighbour.
fn limit_move(ball: &mut ChainBall, neighbours: &[Option<ChainBall>], params: &WedgeParams) {
    const ROUNDS: usize = 6;
    let Some(max_move) = params.max_move else { return };
    let (from, clearance) = (ball.previous.1, BALL_DIAMETER.percent(params.clearance_percent[0]));
    for round in 1..=ROUNDS {
        let distance = from.distance(ball.point);
        if distance <= max_move {
            return;
        }
        ball.point = from + (ball.point - from).scaled(max_move.0, distance.0);
        for other in neighbours.iter().flatten().filter(|_| round < ROUNDS) {
            let spacing = if other.is_wedging() { params.min_spacing } else { clearance };
            move_away(ball, other.point, spacing);
        }
    }
}
