//! Finds the calmest way for a camera to keep what matters in its frame.
//!
//! The camera is on a grid of positions, its columns, and of frame widths. Dynamic programming over
//! the ticks finds the path with the least cost for moving, for a wide frame, and for each
//! [`Interest`] that is out of view. Lengths are screen units.

use std::ops::RangeInclusive;

const COLUMN_WIDTH: f32 = 20.0;
/// The frame's width changes by a column on each side.
const WIDTH_STEP: f32 = 2.0 * COLUMN_WIDTH;
/// The camera's top speed. It zooms by at most one step in a tick.
const MAX_COLUMNS_PER_TICK: usize = 5;
/// The cost of panning one unit, where an interest of weight 1 that is one unit outside costs 1.
const PAN_COST: f32 = 0.7;
/// Each column of speed makes a unit of panning this much dearer.
const SPEED_COST: f32 = 0.2;
const ZOOM_STEP_COST: f32 = 22.0;

/// Something to keep in the frame during one tick.
#[derive(Clone, Copy)]
pub(super) struct Interest {
    pub x: f32,
    /// A point counts as outside when it is nearer than this to the frame's side.
    pub margin: f32,
    /// The cost of each unit by which it is outside.
    pub weight: f32,
    /// A point costs no more once it is this far outside, where it is lost anyway.
    pub reach: f32,
}

/// Where the camera may go, and how much it minds moving and zooming out.
pub(super) struct CameraRules {
    /// The frame's sides stay within this range, which is at least as long as the widest frame.
    pub sides: RangeInclusive<f32>,
    pub widths: RangeInclusive<f32>,
    /// The cost in each tick of each unit of width.
    pub width_cost: f32,
    /// Multiplies the costs of panning and zooming.
    pub inertia: f32,
}

/// A frame's horizontal extent.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Span {
    pub centre: f32,
    pub width: f32,
}

/// The states of the camera: a row of columns for each width.
struct Grid {
    columns: usize,
    spans: Vec<Span>,
}

impl Grid {
    fn new(rules: &CameraRules) -> Self {
        let ((left, right), (narrowest, widest)) =
            (rules.sides.clone().into_inner(), rules.widths.clone().into_inner());
        let columns = ((right - left - narrowest) / COLUMN_WIDTH).ceil() as usize + 1;
        let rows = ((widest - narrowest) / WIDTH_STEP) as usize + 1;
        let span = |state: usize| {
            let width = narrowest + WIDTH_STEP * (state / columns) as f32;
            let centre = left + narrowest / 2.0 + COLUMN_WIDTH * (state % columns) as f32;
            // A wide frame at the side is pushed inwards, so it zooms about its outer edge.
            Span { centre: centre.min(right - width / 2.0).max(left + width / 2.0), width }
        };
        Self { columns, spans: (0..rows * columns).map(span).collect() }
    }

    /// For each state, the cheapest state to have come from, and the cost of arriving.
    fn arrivals(&self, costs: &[f32], inertia: f32) -> Vec<(usize, f32)> {
        let cheaper = |a: (usize, f32), b: (usize, f32)| if b.1 < a.1 { b } else { a };
        let zoomed = Vec::from_iter((0..costs.len()).map(|state| {
            let neighbours = [state.checked_sub(self.columns), Some(state + self.columns)];
            let zoom_from = |from: usize| Some((from, costs.get(from)? + inertia * ZOOM_STEP_COST));
            let zooms = neighbours.into_iter().flatten().filter_map(zoom_from);
            zooms.fold((state, costs[state]), cheaper)
        }));
        let arrival = |state: usize| {
            let (row_start, column) = (state - state % self.columns, state % self.columns);
            let near = column.saturating_sub(MAX_COLUMNS_PER_TICK)
                ..(column + MAX_COLUMNS_PER_TICK + 1).min(self.columns);
            let pan_from = |from_column: usize| {
                let (from, cost) = zoomed[row_start + from_column];
                let speed = from_column.abs_diff(column) as f32;
                (
                    from,
                    cost + inertia * PAN_COST * COLUMN_WIDTH * speed * (1.0 + SPEED_COST * speed),
                )
            };
            near.map(pan_from).fold(zoomed[state], cheaper)
        };
        (0..costs.len()).map(arrival).collect()
    }
}

impl Interest {
    fn cost(&self, span: Span) -> f32 {
        let outside =
            (self.x - span.centre).abs() + self.margin.min(span.width / 2.0) - span.width / 2.0;
        self.weight * outside.clamp(0.0, self.reach)
    }
}

/// The frame in each tick, on the cheapest path. `interests` has one list for each tick.
pub(super) fn cheapest_path(interests: &[Vec<Interest>], rules: &CameraRules) -> Vec<Span> {
    let grid = Grid::new(rules);
    // `costs[state]` is the cost of the best path so far that ends in that state.
    // `origins[tick][state]` is the state that such a path was in one tick earlier.
    let (mut costs, mut origins) = (vec![0.0_f32; grid.spans.len()], Vec::new());
    for interests in interests {
        let arrivals = grid.arrivals(&costs, rules.inertia);
        origins.push(Vec::from_iter(arrivals.iter().map(|&(from, _)| from as u16)));
        let stay = |(&(_, arrival), &span): (&(usize, f32), &Span)| {
            let misses: f32 = interests.iter().map(|interest| interest.cost(span)).sum();
            arrival + misses + rules.width_cost * span.width
        };
        costs = arrivals.iter().zip(&grid.spans).map(stay).collect();
        // Costs are kept relative to the cheapest path's, which is therefore exactly 0.
        let least = costs.iter().copied().fold(f32::MAX, f32::min);
        costs.iter_mut().for_each(|cost| *cost -= least);
    }
    let end = costs.iter().position(|&cost| cost == 0.0).unwrap_or_default();
    let states_backwards = origins
        .iter()
        .rev()
        .scan(end, |state, froms| Some(std::mem::replace(state, froms[*state].into())));
    let mut path = Vec::from_iter(states_backwards.map(|state| grid.spans[state]));
    path.reverse();
    path
}

#[cfg(test)]
mod tests {
    use super::*;

    fn path(places: impl Fn(usize) -> Vec<f32>) -> Vec<Span> {
        let interest = |x| Interest { x, margin: 50.0, weight: 3.0, reach: f32::MAX };
        let interests = (0..60).map(|tick| places(tick).into_iter().map(interest).collect());
        let rules = CameraRules {
            sides: 0.0..=1600.0,
            widths: 520.0..=1000.0,
            width_cost: 0.2,
            inertia: 1.0,
        };
        cheapest_path(&Vec::from_iter(interests), &rules)
    }

    fn shows(span: Span, x: f32) -> bool {
        (x - span.centre).abs() < span.width / 2.0
    }

    #[test]
    fn the_camera_stands_still_and_close_while_the_action_fits_the_frame() {
        let path = path(|tick| vec![if tick % 2 == 0 { 900.0 } else { 1250.0 }]);
        assert!(path.iter().all(|&span| span == path[0] && span.width == 520.0));
    }

    #[test]
    fn the_camera_sets_out_before_the_action_moves() {
        let path = path(|tick| match tick {
            ..20 => vec![200.0],
            32.. => vec![1400.0],
            _ => Vec::new(),
        });
        assert!(shows(path[19], 200.0) && shows(path[32], 1400.0));
    }

    #[test]
    fn the_camera_zooms_out_for_two_things_far_apart_and_then_in_again() {
        let path =
            path(|tick| if (20..24).contains(&tick) { vec![800.0, 1500.0] } else { vec![800.0] });
        assert!(shows(path[21], 800.0) && shows(path[21], 1500.0));
        assert_eq!([path[0].width, path[59].width], [520.0; 2]);
    }
}
