//! Finds where tracks cross, and puts a bridge over each crossing that the level file left bare.
//!
//! A crossing has two *passes*, one for each part of track that goes through it. One of them gets
//! the bridge. The *kerbs* are a track's two edges, its *gate* is the start where balls enter, and
//! its *baked* points are the evenly spaced samples of its path, four to a ball-sized *cell*.

use super::{Length, TrackPath, TrackPos, TrackRange, track_spot::TrackSpot};

/// Where two parts of track cross, they have baked points that are nearer than this.
const CROSSING_DISTANCE: Length = Length::units(11);
/// A bridge reaches this far past the kerbs of the track below it.
const RAMP_LENGTH: TrackPos = TrackPos::CELL;
/// How much of the lower track a bridge must clear, on each side of the crossing.
const UNDERPASS_LENGTH: TrackPos = TrackPos::cells(6);
/// More than fit on any field. Further crossings get no bridge, so the layout check refuses them.
const MAX_CROSSINGS: usize = 500;

/// The earlier pass, and then the later one.
type Crossing = [CrossingPass; 2];

/// One part of track on its way through a crossing.
#[derive(Clone, Copy)]
struct CrossingPass {
    /// Where it meets the other pass.
    spot: TrackSpot,
    /// The part of its track that is within the kerbs of the other pass.
    range: TrackRange,
}

/// Names one pass in a list of crossings.
#[derive(Clone, Copy)]
struct PassId {
    crossing: usize,
    /// 0 for the earlier pass, and 1 for the later.
    side: usize,
}

impl PassId {
    /// The other pass of the same crossing.
    fn opposite(self) -> Self {
        Self { side: 1 - self.side, ..self }
    }
}

/// Adds a bridge at each crossing that has none. The later pass goes on top, unless its gate, a
/// tunnel or a crossing nearby keeps it down.
pub(crate) fn add_bridges_at_crossings(paths: &mut [&mut TrackPath]) {
    let bridges = missing_bridges(&paths.iter().map(|path| &**path).collect::<Vec<_>>());
    for (path, bridges) in paths.iter_mut().zip(bridges) {
        path.bridges.extend(TrackRange::merged(&bridges));
    }
}

/// For each path, the bridges that it needs and does not have.
fn missing_bridges(paths: &[&TrackPath]) -> Vec<Vec<TrackRange>> {
    let crossings = find_crossings(paths);
    let mut bridges = vec![Vec::new(); paths.len()];
    for (crossing, upper_side) in crossings.iter().zip(choose_upper_sides(paths, &crossings)) {
        let upper = crossing[upper_side];
        let has_bridge = crossing.iter().any(|pass| pass.is_on_bridge(paths));
        if !has_bridge && !upper.is_covered(paths) {
            let (TrackRange(from, to), track) = (upper.bridge(), upper.spot.track);
            bridges[track].push(TrackRange(from.max(TrackPos::ZERO), to.min(paths[track].end())));
        }
    }
    bridges
}

/// Walks along every track, and starts a crossing wherever it comes near an earlier part of track
/// that it is not already crossing.
fn find_crossings(paths: &[&TrackPath]) -> Vec<Crossing> {
    let mut crossings: Vec<Crossing> = Vec::new();
    for (track, path) in paths.iter().enumerate() {
        for (pos, point) in path.samples() {
            let later = TrackSpot { track, pos };
            // The passes that `later` is already known to cross.
            let mut crossed: Vec<CrossingPass> = (crossings.iter())
                .filter(|[_, later_pass]| later_pass.contains(later))
                .map(|&[earlier_pass, _]| earlier_pass)
                .collect();
            let so_far = TrackSpot::FIRST..=later;
            for (earlier, _) in later.neighbours_in(so_far, paths, point, CROSSING_DISTANCE) {
                if crossed.iter().any(|pass| pass.contains(earlier)) {
                    continue;
                }
                let earlier_pass = CrossingPass::new(paths, earlier, later);
                crossed.push(earlier_pass);
                crossings.push([earlier_pass, CrossingPass::new(paths, later, earlier)]);
                if crossings.len() == MAX_CROSSINGS {
                    return crossings;
                }
            }
        }
    }
    crossings
}

/// For each crossing, the side of the pass that goes on top. A track cannot change its height
/// between two crossings that are close together, so each choice also settles the crossings nearby.
fn choose_upper_sides(paths: &[&TrackPath], crossings: &[Crossing]) -> Vec<usize> {
    let all_ids =
        || (0..crossings.len()).flat_map(|crossing| [0, 1].map(|side| PassId { crossing, side }));
    let pass = |id: PassId| crossings[id.crossing][id.side];
    // The passes that should go on top, with the strongest claims first.
    let on_bridge = all_ids().filter(|&id| pass(id).is_on_bridge(paths));
    let above_covered = all_ids().filter(|&id| pass(id).is_covered(paths)).map(PassId::opposite);
    let later = all_ids().filter(|id| id.side == 1);

    let mut upper_sides = vec![None; crossings.len()];
    for claim in on_bridge.chain(above_covered).chain(later) {
        // A flood fill: passes close to a raised one go up too, and those close to the pass below
        // it stay down. A crossing that is already decided keeps its choice.
        let mut to_raise = vec![claim];
        while let Some(upper) = to_raise.pop() {
            if upper_sides[upper.crossing].is_some() {
                continue;
            }
            upper_sides[upper.crossing] = Some(upper.side);
            for other in all_ids() {
                if pass(other).is_close_to(pass(upper)) {
                    to_raise.push(other);
                } else if pass(other).is_close_to(pass(upper.opposite())) {
                    to_raise.push(other.opposite());
                }
            }
        }
    }
    upper_sides.into_iter().flatten().collect()
}

impl CrossingPass {
    /// The pass through `spot`, which crosses the track at `other`.
    fn new(paths: &[&TrackPath], spot: TrackSpot, other: TrackSpot) -> Self {
        let path = paths[spot.track];
        let underpass_start = TrackSpot { pos: other.pos - UNDERPASS_LENGTH, ..other };
        let underpass_end = TrackSpot { pos: other.pos + UNDERPASS_LENGTH, ..other };
        let is_within_kerbs = |pos: TrackPos| {
            let (here, reach) = (TrackSpot { pos, ..spot }, Length(2 * TrackPath::HALF_WIDTH.0));
            let underpass = underpass_start..=underpass_end;
            here.neighbours_in(underpass, paths, path.point(pos), reach).next().is_some()
        };
        // Walks along the track in steps of a quarter cell, backwards and then forwards.
        let [from, to] = [-25, 25].map(|step_percent| {
            (0..)
                .map(|steps| spot.pos + TrackPos::CELL.percent(step_percent * steps))
                .take_while(|&pos| {
                    TrackPos::ZERO <= pos && pos <= path.end() && is_within_kerbs(pos)
                })
                .last()
                .unwrap_or(spot.pos)
        });
        Self { spot, range: TrackRange(from, to) }
    }

    /// The bridge that this pass needs if it goes on top.
    fn bridge(self) -> TrackRange {
        TrackRange(self.range.0 - RAMP_LENGTH, self.range.1 + RAMP_LENGTH)
    }

    fn contains(self, spot: TrackSpot) -> bool {
        self.spot.track == spot.track && self.range.contains(spot.pos)
    }

    /// Whether this pass's bridge would reach the other pass, so that both must be at one height.
    fn is_close_to(self, other: Self) -> bool {
        self.spot.track == other.spot.track && self.bridge().overlaps(other.range)
    }

    fn is_on_bridge(self, paths: &[&TrackPath]) -> bool {
        paths[self.spot.track].is_bridge(self.spot.pos)
    }

    /// Whether a tunnel or the gate is in the way of this pass's bridge.
    fn is_covered(self, paths: &[&TrackPath]) -> bool {
        let mut covers = paths[self.spot.track].tunnels.iter().chain([&TrackPath::GATE]);
        covers.any(|cover| cover.overlaps(self.bridge()))
    }
}
