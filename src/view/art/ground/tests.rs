//! Tests that every scene leaves the game's pieces visible, and that any area can be baked.

use bevy::prelude::*;
use zuma_core::{
    level::{Landmark, Level},
    track::{TrackPath, TrackPos, TrackRange},
};

use super::{
    arcade::{ArcadePictures, arcade_track},
    *,
};
use crate::{
    app::{
        FieldView,
        canvas::{Canvas, to_vec2},
    },
    campaign,
    view::art::{ArtAssets, TextureLimit, picture::Picture},
};

fn area(level: &Level, pixels: UVec2) -> BakeArea {
    area_in_view(FieldView::of(level), pixels)
}

fn area_in_view(view: FieldView, pixels: UVec2) -> BakeArea {
    let canvas = Canvas::whole(pixels, 1.0);
    BakeArea::new(canvas.size_in_units(), canvas.scale(), view, TextureLimit(2048))
}

fn alpha_at(picture: &Picture, area: BakeArea, point: Vec2) -> u8 {
    picture.pixel(((point - area.origin()) * area.scale).as_uvec2())[3]
}

/// Whether a position is within two cells of a range.
fn is_near(position: TrackPos, ranges: &[TrackRange]) -> bool {
    let margin = 2 * TrackPos::CELL.0;
    ranges.iter().any(|range| (range.0.0 - margin..range.1.0 + margin).contains(&position.0))
}

#[test]
fn every_level_is_opaque_to_its_edges_and_only_roofs_and_bridges_cover_its_balls() {
    let art = ArtAssets::for_tests();
    for level in campaign::level_ids().map(campaign::level_at) {
        let area = area(level, uvec2(200, 150));
        let ArcadePictures { ground, covers, .. } = arcade_ground(&art, level, area);
        assert!(ground.pixels.iter().all(|pixel| pixel[3] == u8::MAX), "{}", level.name);
        if level.paths().any(|path| !path.bridges.is_empty()) {
            continue;
        }
        for path in level.paths() {
            let roofs =
                [vec![TrackPath::GATE], path.tunnels.clone(), path.ranges_off_field(level.field)]
                    .concat();
            let positions = (0..path.end().0).step_by(TrackPos::CELL.0 as usize).map(TrackPos);
            for position in positions.filter(|&position| !is_near(position, &roofs)) {
                let alpha = alpha_at(&covers, area, to_vec2(path.point(position)));
                assert_eq!(alpha, 0, "{} at {position:?}", level.name);
            }
            for TrackRange(start, end) in &path.tunnels {
                let middle = to_vec2(path.point(TrackPos(start.0.midpoint(end.0))));
                assert_eq!(alpha_at(&covers, area, middle), u8::MAX, "{}", level.name);
            }
        }
    }
}

#[test]
fn a_track_alone_is_transparent_away_from_the_track() {
    let (art, level) =
        (ArtAssets::for_tests(), campaign::level_at(campaign::level_ids().next().unwrap()));
    let area = area(level, uvec2(320, 180));
    let track = arcade_track(&art, level, area).ground;
    let path = level.paths().next().unwrap();
    assert_eq!(alpha_at(&track, area, to_vec2(path.point(TrackPos(path.end().0 / 2)))), u8::MAX);
    assert_eq!(track.pixel(UVec2::ZERO)[3], 0);
}

#[test]
fn a_crowded_level_fills_a_window_of_any_shape_at_any_zoom() {
    let art = ArtAssets::for_tests();
    let mut levels = campaign::level_ids().map(campaign::level_at);
    let level = levels.find(|level| !level.landmarks.is_empty()).unwrap();
    let largest = || Landmark { size_percent: 250, ..level.landmarks[0] };
    let level = Level {
        landmarks: std::iter::repeat_with(largest).take(12).collect(),
        ..Level::clone(level)
    };
    for pixels in [uvec2(1, 1), uvec2(300, 1), uvec2(1, 300), uvec2(64, 36)] {
        for zoom in [0.0005, 1.0, 4.0] {
            let view = FieldView { zoom, ..FieldView::of(&level) };
            let area = area_in_view(view, pixels);
            let ArcadePictures { ground, covers, .. } = arcade_ground(&art, &level, area);
            assert_eq!([ground.size, covers.size], [area.pixels(); 2]);
            assert!(ground.pixels.iter().all(|pixel| pixel[3] == u8::MAX), "{pixels} at {zoom}");
        }
    }
}
