//! Plans how a video's camera pans when the frame cannot show the whole game: a square or upright
//! frame, or a long turn-based board.
//!
//! The path is planned over the whole replay, so the camera sets out before the action does, and a
//! moment looks the same in every clip that holds it.
//!
//! In an arcade game, events become weighted points of interest, and [`cheapest_path`] trades
//! keeping them in the frame against panning. On a turn-based board, [`follow_shots`] goes from
//! shot to shot. Screen units are those of the game's layout, which is 1600 by 900.

use std::f32::consts::PI;

use zuma_core::{
    game::Steps,
    sim::{BossEvent, SimEvent, Simulation, arcade::BossBody, replay::Playback},
    track::Point,
};

use crate::app::{
    BoardLayout, ShownGame, Viewport,
    canvas::{Canvas, SCREEN_CENTRE, to_vec2},
};

/// The path has one position for each tick of this many simulation steps.
const STEPS_PER_TICK: u32 = 12;
/// The planner chooses among a row of camera positions, its columns, about this many screen units
/// apart.
const COLUMN_WIDTH: f32 = 20.0;
/// The camera's top speed.
const MAX_COLUMNS_PER_TICK: usize = 5;
/// Something nearer than this to the frame's side, in screen units, counts as partly out of it.
const EDGE_MARGIN: f32 = 170.0;
/// The cost of panning one unit, where an ordinary hit one unit outside the frame costs 1.
const MOVEMENT_COST: f32 = 0.7;

/// Where the camera looks during a whole replay.
pub(super) struct CameraPath {
    /// One for each tick: screen units right of the middle, or the cell of a turn-based board.
    positions: Vec<f32>,
    /// The path is smoothed over this many ticks before and after each moment.
    smoothing_ticks: f32,
}

/// Something to keep in the frame.
#[derive(Clone, Copy)]
struct PointOfInterest {
    /// Screen units right of the middle.
    x: f32,
    weight: f32,
}

impl CameraPath {
    /// Returns `None` for an arcade game that the canvas shows whole. Planning plays the replay
    /// through, so the caller must seek afterwards.
    pub fn plan(
        game: &mut ShownGame,
        viewport: &Viewport,
        playback: &Playback,
        canvas: Canvas,
    ) -> Option<Self> {
        if let Some((_, board)) = game.simulation().turns_and_board() {
            let half_width = canvas.size_in_units().x
                / 2.0
                / BoardLayout::cell_width_for(board.length(), canvas);
            let positions = game.jump(|simulation| follow_shots(simulation, playback, half_width));
            return Some(Self { positions, smoothing_ticks: 1.5 });
        }
        if !canvas.is_cropped() {
            return None;
        }
        let view = viewport.field_view(game);
        let mut interests = vec![Vec::new(); (playback.end().0 / STEPS_PER_TICK + 1) as usize];
        let collect_interests = |simulation: &Simulation| {
            let tick = (simulation.now().0 / STEPS_PER_TICK) as usize;
            for (point, weight) in points_of_interest(simulation) {
                let x = view.to_screen(to_vec2(point)).x - SCREEN_CENTRE.x;
                interests[tick].push(PointOfInterest { x, weight });
            }
        };
        game.jump(|simulation| for_each_step(simulation, playback, collect_interests));
        let positions = cheapest_path(&interests, canvas.visible_screen().width() / 2.0);
        Some(Self { positions, smoothing_ticks: 5.0 })
    }

    /// A path that stays at one position.
    pub fn fixed_at(position: f32) -> Self {
        Self { positions: vec![position], smoothing_ticks: 1.0 }
    }

    /// The smoothed position at `moment`, which is a step number with a fraction. It is the
    /// average of the nearby ticks' positions, weighted by a raised cosine.
    pub fn at(&self, moment: f64) -> f32 {
        let tick = (moment / f64::from(STEPS_PER_TICK)) as f32;
        let (mut sum, mut weights) = (0.0, 0.0);
        for near in
            (tick - self.smoothing_ticks).ceil() as i32..=(tick + self.smoothing_ticks) as i32
        {
            let weight = 1.0 + ((near as f32 - tick) / self.smoothing_ticks * PI).cos();
            sum += weight * self.positions[(near.max(0) as usize).min(self.positions.len() - 1)];
            weights += weight;
        }
        sum / weights
    }
}

/// Plays the replay from its start, and calls `visit` after every step.
fn for_each_step(
    simulation: &mut Simulation,
    playback: &Playback,
    mut visit: impl FnMut(&Simulation),
) {
    playback.seek(simulation, Steps::ZERO);
    while simulation.now() < playback.end() {
        playback.advance(simulation);
        visit(simulation);
    }
}

/// The path along a turn-based board, in cells. The camera moves to each shot once the one before
/// has settled, unless the shot is already well inside the frame. `half_width` is half the frame's
/// width in cells.
fn follow_shots(simulation: &mut Simulation, playback: &Playback, half_width: f32) -> Vec<f32> {
    let mut positions: Vec<f32> = Vec::new();
    for_each_step(simulation, playback, |simulation| {
        let turn = simulation.turns().and_then(|turns| turns.history.last());
        if let Some(turn) = turn.filter(|turn| turn.settled_at() == simulation.now()) {
            let cell = turn.shot.cell.0 as f32;
            let position =
                positions.last().copied().filter(|last| (last - cell).abs() < half_width / 2.0);
            // Fills the ticks since the previous turn settled, so the camera is there for the shot.
            positions.resize(
                (simulation.now().0 / STEPS_PER_TICK + 2) as usize,
                position.unwrap_or(cell),
            );
        }
    });
    if positions.is_empty() {
        positions.push(simulation.turns().map_or(1.0, |turns| turns.selected_cell.0 as f32));
    }
    positions
}

/// Where something worth seeing happened in an arcade game's last step, each with its weight.
fn points_of_interest(simulation: &Simulation) -> Vec<(Point, f32)> {
    let event = |event: &SimEvent| match *event {
        SimEvent::Wedged(at) | SimEvent::Bounced(at) | SimEvent::Bonus { at, .. } => {
            Some((at, 1.0))
        }
        SimEvent::Burst(ref burst) => Some((burst.middle(), 3.0 + 2.0 * burst.link as f32)),
        SimEvent::PowerUsed { at, .. } | SimEvent::WeaponStruck { at, .. } => Some((at, 4.0)),
        SimEvent::Boss(BossEvent::Hurt(at)) => Some((at, 20.0)),
        SimEvent::Boss(BossEvent::Wounded(at) | BossEvent::ArmHit(at)) => Some((at, 6.0)),
        _ => None,
    };
    let mut interests: Vec<_> = simulation.events().iter().filter_map(event).collect();
    // Once a tick, add what is always worth seeing: the shooter, bosses, and pits with balls near.
    if let Some(game) = simulation.arcade().filter(|_| simulation.now().0 % STEPS_PER_TICK == 1) {
        let is_over = simulation.ending().is_some();
        interests.push((game.shooter.point, if is_over { 0.2 } else { 0.8 }));
        interests.extend(
            simulation.entities_with::<BossBody>().map(|(_, body)| (body.previous_point, 0.7)),
        );
        for chain in &game.chains {
            let pit = chain.path().point(chain.path().end());
            let danger = if is_over { 1.0 } else { chain.danger() as f32 / 100.0 };
            interests.extend((danger > 0.0).then_some((pit, danger)));
        }
    }
    interests
}

/// The camera's position in each tick, on the path with the least total cost for panning and for
/// points of interest outside the frame. It is found by dynamic programming over ticks and columns.
///
/// `interests` has one list for each tick. `half_width` is half the frame's width in screen units.
fn cheapest_path(interests: &[Vec<PointOfInterest>], half_width: f32) -> Vec<f32> {
    let max_pan = SCREEN_CENTRE.x - half_width;
    let last_column = ((2.0 * max_pan / COLUMN_WIDTH) as usize).max(1);
    let x = |column: usize| max_pan * (2.0 * column as f32 / last_column as f32 - 1.0);
    // `costs[column]` is the cost of the best path so far that ends in that column.
    // `origins[tick][column]` is the column that such a path was in one tick earlier.
    let (mut costs, mut origins) = (vec![0.0_f32; last_column + 1], Vec::new());
    for tick in 0..interests.len() {
        // An event counts for a few ticks before and after it, so that it is seen coming and going.
        let near =
            interests[tick.saturating_sub(3)..interests.len().min(tick + 3)].iter().flatten();
        let best_path_to = |column: usize| {
            // The cost of arriving from the column `from`. Fast pans cost more for each unit.
            let arrival_from = |from: usize| {
                let columns = from.abs_diff(column) as f32;
                (
                    from as u8,
                    costs[from] + MOVEMENT_COST * COLUMN_WIDTH * columns * (1.0 + 0.2 * columns),
                )
            };
            let froms = column.saturating_sub(MAX_COLUMNS_PER_TICK)
                ..=(column + MAX_COLUMNS_PER_TICK).min(last_column);
            let (from, cost) =
                froms.map(arrival_from).min_by(|a, b| a.1.total_cmp(&b.1)).unwrap_or_default();
            // A point's weight is spread over the 6 ticks in which it counts. Its cost rises across
            // the frame's edge up to a cap, and a small term pulls the camera's middle towards it.
            let miss_costs = near.clone().map(|interest| {
                let distance = (interest.x - x(column)).abs();
                interest.weight / 6.0
                    * ((distance - half_width + EDGE_MARGIN).clamp(0.0, 2.0 * EDGE_MARGIN)
                        + 0.05 * distance)
            });
            (from, cost + miss_costs.sum::<f32>())
        };
        let (froms, next): (Vec<u8>, Vec<f32>) = (0..=last_column).map(best_path_to).unzip();
        // Costs are kept relative to the cheapest path's, which is therefore exactly 0.
        let least = next.iter().copied().fold(f32::MAX, f32::min);
        costs = next.iter().map(|cost| cost - least).collect();
        origins.push(froms);
    }
    // Walk back through `origins` from the end of the cheapest path.
    let end = costs.iter().position(|&cost| cost == 0.0).unwrap_or_default();
    let columns_backwards = origins
        .iter()
        .rev()
        .scan(end, |column, froms| Some(std::mem::replace(column, froms[*column].into())));
    let mut positions: Vec<_> = columns_backwards.map(x).collect();
    positions.reverse();
    positions
}

#[cfg(test)]
mod tests {
    use super::*;

    fn path(bursts: impl Fn(usize) -> Option<f32>) -> CameraPath {
        let interests: Vec<Vec<_>> = (0..100)
            .map(|tick| {
                bursts(tick).map(|x| PointOfInterest { x, weight: 3.0 }).into_iter().collect()
            })
            .collect();
        CameraPath { positions: cheapest_path(&interests, 350.0), smoothing_ticks: 5.0 }
    }

    #[test]
    fn the_camera_arrives_before_the_action_and_never_jerks() {
        let path = path(|tick| (tick % 10 == 5).then_some(if tick < 50 { -600.0 } else { 600.0 }));
        for (tick, x) in [(45, -600.0), (55, 600.0)] {
            assert!((path.at(f64::from(tick * STEPS_PER_TICK)) - x).abs() < 350.0);
        }
        let positions: Vec<_> =
            (0..100 * STEPS_PER_TICK).map(|step| path.at(step.into())).collect();
        assert!(positions.iter().all(|position| position.abs() <= 450.01));
        assert!(positions.array_windows().all(|[a, b, c]| (a - 2.0 * b + c).abs() < 0.3));
    }

    #[test]
    fn the_camera_stands_still_while_the_action_fits_the_frame() {
        let path =
            path(|tick| (tick % 4 == 0).then_some(if tick % 8 == 0 { 100.0 } else { 400.0 }));
        assert!(path.positions.iter().all(|&position| position == path.positions[0]));
    }
}
