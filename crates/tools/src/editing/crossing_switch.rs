//! Places the switch of each crossing, which a click uses to put the other strand on top.
//!
//! A switch lies on its crossing unless something else that can be grabbed is there. It then moves
//! to the nearest free place, so that neither hides the other. Distances are in grab radii, which
//! follow the zoom.

use std::f64::consts::TAU;

use bevy_math::{DVec2, dvec2};
use zuma_core::formats::level::LevelData;

use super::{EditObjects, PointerPress, Toolbox, TrackCrossing, find_crossings};

/// A switch is larger than a point, so it is grabbed from farther away.
const REACH: f64 = 1.3;
/// With this much room, the pointer is never in reach of both a switch and a point.
const CLEARANCE: f64 = REACH + 1.0;
/// From a point to the label with its number.
const LABEL_OFFSET: DVec2 = dvec2(0.0, -1.8);
/// A switch that must move is tried at these distances from its crossing, in this many directions.
const DISTANCES: [f64; 3] = [2.6, 3.8, 5.0];
const DIRECTIONS: u8 = 12;

#[derive(Clone, Copy, Debug)]
pub struct CrossingSwitch {
    pub position: DVec2,
    pub crossing: TrackCrossing,
}

impl Toolbox {
    /// The switch of every crossing, if the tool flips crossings.
    pub fn crossing_switches(&self, data: &LevelData, grab_radius: f64) -> Vec<CrossingSwitch> {
        let crossings = if self.tool.flips_crossings() { find_crossings(data) } else { Vec::new() };
        if crossings.is_empty() {
            return Vec::new();
        }
        let mut occupied = self.occupied_positions(data, grab_radius);
        let place = |crossing: TrackCrossing| {
            let position = free_position(crossing.position, &occupied, grab_radius);
            occupied.push(position);
            CrossingSwitch { position, crossing }
        };
        crossings.into_iter().map(place).collect()
    }

    /// The crossing whose switch the press is on.
    pub(super) fn switched_crossing(
        &self,
        data: &LevelData,
        press: PointerPress,
    ) -> Option<TrackCrossing> {
        let gap = |switch: &CrossingSwitch| switch.position.distance(press.position);
        let switches = self.crossing_switches(data, press.grab_radius).into_iter();
        let in_reach = switches.filter(|switch| gap(switch) <= REACH * press.grab_radius);
        in_reach.min_by(|a, b| gap(a).total_cmp(&gap(b))).map(|switch| switch.crossing)
    }

    /// The tool's points with their labels, its midpoints, and the handles of the selection's frame.
    fn occupied_positions(&self, data: &LevelData, grab_radius: f64) -> Vec<DVec2> {
        let points = data.all_points().filter(|(point, _)| self.tool.edits(point.object));
        let midpoints = self.midpoints(data, grab_radius).into_iter().map(|(_, it)| it.position);
        let frame = self.selection_frame(data, grab_radius).into_iter();
        points
            .flat_map(|(_, at)| [at, at + LABEL_OFFSET * grab_radius])
            .chain(midpoints)
            .chain(frame.flat_map(|frame| frame.corners.into_iter().chain([frame.rotation_knob])))
            .collect()
    }
}

/// The position nearest to `crossing` that is clear of `occupied`, or else the least crowded one.
fn free_position(crossing: DVec2, occupied: &[DVec2], grab_radius: f64) -> DVec2 {
    let [.., farthest] = DISTANCES;
    let is_near = |at: &&DVec2| at.distance(crossing) < (farthest + CLEARANCE) * grab_radius;
    let nearby = Vec::from_iter(occupied.iter().filter(is_near));
    let room = |candidate: &DVec2| {
        nearby.iter().map(|at| at.distance(*candidate) / grab_radius).fold(CLEARANCE, f64::min)
    };
    let ring = |distance: f64| {
        (0..DIRECTIONS).map(move |step| {
            let angle = TAU * f64::from(step) / f64::from(DIRECTIONS);
            crossing
                + DVec2::from_angle(angle).rotate(DVec2::ONE.normalize()) * distance * grab_radius
        })
    };
    // Of equally good candidates, `min_by` takes the first.
    let candidates = [crossing].into_iter().chain(DISTANCES.into_iter().flat_map(ring));
    candidates.min_by(|a, b| room(b).total_cmp(&room(a))).unwrap_or(crossing)
}
