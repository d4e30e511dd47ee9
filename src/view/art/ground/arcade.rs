//! The two pictures of an arcade level: the ground under the balls, and the covers over them.
//!
//! The ground is the still background. The covers are what balls roll under: tunnel roofs, bridge
//! decks, and the gate, a roof over a track's start that hides new balls. At a track's other end is
//! the pit, which swallows them.

use bevy::prelude::*;
use zuma_core::{
    level::Level,
    track::{TrackPath, TrackPos, TrackRange},
};

use super::{
    bake_area::BakeArea,
    layers::{GroundLayers, noise_seed},
    layout::SceneryLayout,
    light::half_light_at,
    track_index::TrackSegmentIndex,
    track_painter::TrackPainter,
};
use crate::{
    app::{
        FieldView,
        canvas::{field_size, to_vec2},
    },
    view::art::{art_assets::ArtAssets, picture::Picture, surface::Surface},
};

/// How far the track on the ground reaches under each end of a bridge, in percent of a cell.
const BRIDGE_OVERLAP_PERCENT: i32 = 40;

/// The floor, the scenery, the tracks, and the platforms or the rail of the shooter.
pub(in crate::view::art) fn arcade_ground(
    art: &ArtAssets,
    level: &Level,
    layout: &SceneryLayout,
    area: BakeArea,
) -> Picture {
    let track = index_stretches(level, stretches_between_bridges);
    let whole = |rail| (rail, TrackRange(TrackPos::ZERO, TrackPath::end(rail)));
    let rail = TrackSegmentIndex::new(level.mount.rail().map(whole));
    let pits = Vec::from_iter(level.paths().map(|path| to_vec2(path.point(path.end()))));
    // In version 1 of the simulation the field fills the screen and has no wall. A larger window
    // shows more of its floor.
    let has_wall = area.view != FieldView::WHOLE;
    let layers = GroundLayers {
        art,
        style: art.theme(level.theme),
        area,
        noise_seed: noise_seed(level.seed),
        wall: has_wall.then(|| Rect::from_corners(Vec2::ZERO, field_size(level.field))),
        landmarks: &layout.landmarks,
        track: Some(&track),
    };
    layers.render(
        |point| layout.free_space.clearance(point),
        |painter, surface, point| {
            for &pit in &pits {
                painter.pit_hollow(surface, point - pit);
            }
            for &pad in level.mount.pads() {
                painter.platform(surface, point, point - to_vec2(pad));
            }
            if let Some(near) = rail.nearest(point) {
                painter.rail(surface, point, near.along, near.distance.copysign(near.offset.y));
            }
        },
    )
}

/// The gates, tunnel roofs and bridge decks, on a transparent background.
pub(in crate::view::art) fn arcade_covers(
    art: &ArtAssets,
    level: &Level,
    area: BakeArea,
) -> Picture {
    let gates = index_stretches(level, |_| vec![TrackPath::GATE]);
    // No shot reaches a ball that is off the field, so there the track has a roof too.
    let tunnels = index_stretches(level, |path| {
        TrackRange::merged(&[path.tunnels.clone(), path.ranges_off_field(level.field)].concat())
    });
    let bridges = index_stretches(level, |path| TrackRange::merged(&path.bridges));
    let (style, seed) = (art.theme(level.theme), noise_seed(level.seed));
    let painter = TrackPainter { style: &style.track, scale: area.scale };
    area.render(|point| {
        let mut surface = Surface::default();
        if let Some(near) = tunnels.nearest(point) {
            painter.tunnel(&mut surface, point, near);
        }
        if let Some(near) = gates.nearest(point) {
            painter.gate(&mut surface, point, near);
        }
        if let Some(near) = bridges.nearest(point) {
            painter.bridge(&mut surface, point, near);
        }
        if surface.alpha > 0.0 {
            surface.colour *= half_light_at(&style.light, point, seed);
        }
        surface
    })
}

fn index_stretches(
    level: &Level,
    stretches_of: impl Fn(&TrackPath) -> Vec<TrackRange>,
) -> TrackSegmentIndex {
    let stretches = |path| stretches_of(path).into_iter().map(move |stretch| (path, stretch));
    TrackSegmentIndex::new(level.paths().flat_map(stretches))
}

/// The parts of a track that lie on the ground, each reaching a little under its bridges.
fn stretches_between_bridges(path: &TrackPath) -> Vec<TrackRange> {
    let overlap = TrackPos::CELL.percent(BRIDGE_OVERLAP_PERCENT);
    let (mut stretches, mut start) = (Vec::new(), TrackPos::ZERO);
    for TrackRange(bridge_start, bridge_end) in TrackRange::merged(&path.bridges) {
        stretches.push(TrackRange(start, (bridge_start + overlap).min(path.end())));
        start = start.max(bridge_end - overlap);
    }
    stretches.push(TrackRange(start, path.end()));
    stretches
}
