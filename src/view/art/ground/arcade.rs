//! The two pictures of an arcade level: the ground under the balls, and the covers over them.
//!
//! The ground is the still background. The covers are what balls roll under: tunnel roofs, bridge
//! decks, and the gate, a roof over a track's start that hides new balls. At a track's other end is
//! the pit, which swallows them.

use bevy::prelude::*;
use zuma_core::{
    level::{Landmark, Level},
    track::{TrackPath, TrackPos, TrackRange},
};

use super::{
    animal_areas::{AnimalArea, animal_areas},
    bake_area::BakeArea,
    free_space::FreeSpace,
    height_map::HeightMap,
    layers::GroundLayers,
    placed_drawing::PlacedDrawing,
    track::Structures,
    track_index::Stretch,
};
use crate::{
    app::canvas::{field_size, to_vec2},
    view::art::{
        art_assets::ArtAssets, landmark_path, level_art, math::cells_between, picture::Picture,
        pit_layout::level_pits,
    },
};

/// How far the track on the ground reaches under each end of a bridge, in percent of a cell.
const BRIDGE_OVERLAP_PERCENT: i32 = 40;

pub(crate) struct ArcadePictures {
    pub ground: Picture,
    /// On a transparent background, and as large as `ground`.
    pub covers: Picture,
    pub animal_areas: Vec<AnimalArea>,
}

/// A level in its scene, or with its own pictures.
pub(crate) fn arcade_ground(art: &ArtAssets, level: &Level, area: BakeArea) -> ArcadePictures {
    let mut pictures = match level_art::background(level, area.rect(), area.scale) {
        Some(background) => on_background(art, level, area, background),
        None => render(art, level, area, true),
    };
    if let Some(foreground) = level_art::foreground(level, area.rect(), area.scale) {
        pictures.covers = pictures.covers.with_overlay(&foreground);
    }
    pictures
}

fn on_background(
    art: &ArtAssets,
    level: &Level,
    area: BakeArea,
    ground: Picture,
) -> ArcadePictures {
    if level_art::replaces_covers(level) {
        let covers = Picture::transparent(ground.size);
        return ArcadePictures { ground, covers, animal_areas: Vec::new() };
    }
    let track = arcade_track(art, level, area);
    let ground = if level.look.draws_track { ground.with_overlay(&track.ground) } else { ground };
    ArcadePictures { ground, ..track }
}

/// Only what is built for a level, with its shadows, on a transparent background.
pub(super) fn arcade_track(art: &ArtAssets, level: &Level, area: BakeArea) -> ArcadePictures {
    render(art, level, area, false)
}

fn render(art: &ArtAssets, level: &Level, area: BakeArea, has_scenery: bool) -> ArcadePictures {
    let (choice, free_space) = (art.choose_scene(level), FreeSpace::of_level(level));
    let field = Rect::from_corners(Vec2::ZERO, field_size(level.field));
    let place = |landmark: &Landmark| {
        let (size, degrees) =
            (f32::from(landmark.size_percent) / 100.0, f32::from(landmark.rotation_degrees));
        let drawing = art.drawing(&landmark_path(landmark.kind));
        PlacedDrawing::new(drawing, to_vec2(landmark.position), size, degrees.to_radians())
    };
    let layers = GroundLayers {
        art,
        scene: choice.name,
        area,
        field,
        has_subject: choice.has_subject && has_scenery,
        landmarks: choice.landmarks.iter().map(place).collect(),
        course: level.paths().map(Stretch::whole).collect(),
        structures: structures(level, area),
        clearance: &|point| free_space.clearance(point),
        has_scenery,
    };
    let (ground, map) = layers.render();
    let has_animals = has_scenery && !art.scene(choice.name).no_animals;
    let animal_areas = if has_animals { animal_areas(&free_space, field) } else { Vec::new() };
    ArcadePictures { covers: covers(&ground, &map), ground, animal_areas }
}

fn structures(level: &Level, area: BakeArea) -> Structures {
    let index = |ranges_of: &dyn Fn(&TrackPath) -> Vec<TrackRange>| {
        let stretches =
            |path| ranges_of(path).into_iter().map(move |range| Stretch::of(path, range));
        Structures::index(level.paths().flat_map(stretches), area)
    };
    Structures {
        tracks: index(&ranges_between_bridges),
        bridges: index(&|path| TrackRange::merged(&path.bridges)),
        // No shot reaches a ball that is off the field, so there the track has a roof too.
        tunnels: index(&|path| {
            TrackRange::merged(&[path.tunnels.clone(), path.ranges_off_field(level.field)].concat())
        }),
        gates: index(&|_| vec![TrackPath::GATE]),
        rail: Structures::index(level.mount.rail().map(Stretch::whole), area),
        platforms: level.mount.pads().iter().copied().map(to_vec2).collect(),
        pits: level_pits(level).iter().map(|pit| pit.centre).collect(),
    }
}

/// The parts of a track that lie on the ground, each reaching a little under its bridges.
fn ranges_between_bridges(path: &TrackPath) -> Vec<TrackRange> {
    let overlap = TrackPos::CELL.percent(BRIDGE_OVERLAP_PERCENT);
    let (mut ranges, mut start) = (Vec::new(), TrackPos::ZERO);
    for TrackRange(bridge_start, bridge_end) in TrackRange::merged(&path.bridges) {
        ranges.push(TrackRange(start, (bridge_start + overlap).min(path.end())));
        start = start.max(bridge_end - overlap);
    }
    ranges.push(TrackRange(start, path.end()));
    ranges
}

/// Cuts the roofs and bridges out of the lit ground, and adds the shade that they put balls in.
fn covers(ground: &Picture, map: &HeightMap) -> Picture {
    let cut_out = |(pixel, &[red, green, blue, _]): (IVec2, &[u8; 4])| {
        let point = map.get(pixel);
        let alpha = (point.roof + point.roof_shadow).min(1.0);
        let share = point.roof / alpha.max(f32::EPSILON);
        let [red, green, blue] =
            [red, green, blue].map(|channel| (f32::from(channel) * share) as u8);
        [red, green, blue, (alpha * 255.0 + 0.5) as u8]
    };
    let pixels =
        cells_between(IVec2::ZERO, map.size - 1).zip(&ground.pixels).map(cut_out).collect();
    Picture { size: ground.size, pixels }
}
