//! Draws a level's layout as a PNG to paint a background on.
//!
//! A background covers exactly the field, the level's playing area. So does the template, at a whole
//! number of pixels to a field unit, and so it lines up when it is imported back.

use std::path::{Path, PathBuf};

use bevy::prelude::*;
use image::{ExtendedColorType, ImageEncoder, codecs::png::PngEncoder};
use tiny_skia::{FillRule, LineCap, LineJoin, Paint, PathBuilder, Pixmap, Stroke};
use zuma_core::{
    level::Level,
    track::{BALL_DIAMETER, Point, TrackPath, TrackPos, TrackRange},
};
use zuma_tools::{
    media::MAX_PICTURE_SIDE,
    storage::{FileError, FileOperation, user::unused_path, write},
};

use crate::app::canvas::{field_size, to_vec2};

const MAX_SIDE: f32 = MAX_PICTURE_SIDE as f32;
/// Pixels to a field unit, unless that is too many. It is enough for a 4K screen.
const SCALE: f32 = 2.0;

const GROUND: [u8; 3] = [236, 232, 222];
const INK: [u8; 3] = [52, 58, 66];
const TRACK: [u8; 3] = [198, 200, 204];
const TUNNEL: [u8; 3] = [120, 160, 220];
const BRIDGE: [u8; 3] = [232, 192, 104];
const WATER: [u8; 3] = [190, 222, 238];
const SHOOTER: [u8; 3] = [140, 206, 170];
const TARGET: [u8; 3] = [226, 140, 150];

/// Sizes are in field units.
const OUTLINE_WIDTH: f32 = 2.0;
const PIT_RADIUS: f32 = 70.0;
const SHOOTER_RADIUS: f32 = 62.0;
const BOSS_RADIUS: f32 = 60.0;
const GEM_RADIUS: f32 = 22.0;
const BAR_WIDTH: f32 = 14.0;
const ARROW_LENGTH: f32 = 12.0;
const CELLS_PER_ARROW: usize = 3;

/// Saves the template of `level` as a new file in `folder`, and returns its path.
pub(super) fn export_template(level: &Level, folder: &Path) -> Result<PathBuf, FileError> {
    let path = unused_path(folder, &format!("{} template", level.name), "png");
    let (pixmap, mut png) = (draw_template(level), Vec::new());
    PngEncoder::new(&mut png)
        .write_image(pixmap.data(), pixmap.width(), pixmap.height(), ExtendedColorType::Rgba8)
        .map_err(|error| {
            FileError::io(&path, FileOperation::Write, &std::io::Error::other(error))
        })?;
    write::with_folder(&path, &png)?;
    Ok(path)
}

fn draw_template(level: &Level) -> Pixmap {
    let mut page = TemplatePage::new(field_size(level.field));
    for pool in level.tide.iter().flat_map(|tide| &tide.pools) {
        page.disc(pool.centre, pool.radius.as_units(), WATER);
    }
    for path in level.paths() {
        page.track(path, TrackRange(TrackPos::ZERO, path.end()), TRACK);
    }
    for path in level.paths() {
        path.tunnels.iter().for_each(|&tunnel| page.track(path, tunnel, TUNNEL));
    }
    for path in level.paths() {
        path.bridges.iter().for_each(|&bridge| page.track(path, bridge, BRIDGE));
        page.disc(path.point(path.end()), PIT_RADIUS, TRACK);
        page.disc(path.point(path.end()), BALL_DIAMETER.as_units() / 2.0, INK);
    }
    match level.mount.rail() {
        Some(rail) => page.band(&rail.points, BAR_WIDTH, SHOOTER),
        None => level.mount.points().iter().for_each(|&at| page.disc(at, SHOOTER_RADIUS, SHOOTER)),
    }
    level.mirrors.iter().for_each(|mirror| page.band(&mirror.ends, BAR_WIDTH, WATER));
    for route in level.boss.iter().flat_map(|boss| &boss.routes) {
        page.band(route, BAR_WIDTH, TARGET);
        route.iter().for_each(|&stop| page.disc(stop, BOSS_RADIUS, TARGET));
    }
    level.gems.iter().for_each(|&gem| page.disc(gem, GEM_RADIUS, TARGET));
    page.pixmap
}

/// An opaque picture of the field, which is drawn on in field units.
struct TemplatePage {
    pixmap: Pixmap,
    to_pixels: tiny_skia::Transform,
}

impl TemplatePage {
    fn new(field: Vec2) -> Self {
        let scale = if SCALE * field.max_element() <= MAX_SIDE { SCALE } else { 1.0 };
        let size = (field * scale).clamp(Vec2::ONE, Vec2::splat(MAX_SIDE)).as_uvec2();
        let mut pixmap = Pixmap::new(size.x, size.y).expect("the size is clamped");
        let [red, green, blue] = GROUND;
        pixmap.fill(tiny_skia::Color::from_rgba8(red, green, blue, u8::MAX));
        Self { pixmap, to_pixels: tiny_skia::Transform::from_scale(scale, scale) }
    }

    /// A stretch of track at its true width, with arrows towards its pit.
    fn track(&mut self, path: &TrackPath, range: TrackRange, colour: [u8; 3]) {
        let samples = Vec::from_iter(path.samples().filter(|&(pos, _)| range.contains(pos)));
        let points = Vec::from_iter(samples.iter().map(|&(_, point)| point));
        self.band(&points, 2.0 * TrackPath::HALF_WIDTH.as_units(), colour);
        let step = CELLS_PER_ARROW * TrackPath::POINTS_PER_CELL;
        for &(pos, point) in samples.iter().skip(step / 2).step_by(step) {
            let ahead = to_vec2(path.heading(pos)).normalize_or_zero() * ARROW_LENGTH;
            let tip = to_vec2(point);
            self.line(
                [tip - ahead + ahead.perp(), tip, tip - ahead - ahead.perp()],
                OUTLINE_WIDTH,
                INK,
            );
        }
    }

    /// A wide line with an outline.
    fn band(&mut self, points: &[Point], width: f32, colour: [u8; 3]) {
        let points = || points.iter().copied().map(to_vec2);
        self.line(points(), width, INK);
        self.line(points(), width - 2.0 * OUTLINE_WIDTH, colour);
    }

    fn line(&mut self, points: impl IntoIterator<Item = Vec2>, width: f32, colour: [u8; 3]) {
        let mut builder = PathBuilder::new();
        for Vec2 { x, y } in points {
            if builder.is_empty() { builder.move_to(x, y) } else { builder.line_to(x, y) }
        }
        let stroke =
            Stroke { width, line_cap: LineCap::Butt, line_join: LineJoin::Round, ..default() };
        if let Some(path) = builder.finish() {
            self.pixmap.stroke_path(&path, &paint(colour), &stroke, self.to_pixels, None);
        }
    }

    /// A filled circle with an outline.
    fn disc(&mut self, centre: Point, radius: f32, colour: [u8; 3]) {
        let Vec2 { x, y } = to_vec2(centre);
        for (radius, colour) in [(radius, INK), (radius - OUTLINE_WIDTH, colour)] {
            if let Some(circle) = PathBuilder::from_circle(x, y, radius) {
                self.pixmap.fill_path(
                    &circle,
                    &paint(colour),
                    FillRule::Winding,
                    self.to_pixels,
                    None,
                );
            }
        }
    }
}

fn paint([red, green, blue]: [u8; 3]) -> Paint<'static> {
    let mut paint = Paint::default();
    paint.set_color_rgba8(red, green, blue, u8::MAX);
    paint
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_template_covers_exactly_the_field_with_the_track_at_its_true_place_and_width() {
        for ([width, height], scale) in [([1600, 900], 2), ([2400, 1400], 1), ([901, 777], 2)] {
            let text = format!(
                "version = 2\nname = 'A'\nfield = [{width}, {height}]\nshooter = [400, 600]\n\
                 [[track]]\npoints = [[50, 200], [850, 200]]"
            );
            let folder = tempfile::tempdir().unwrap();
            let path = export_template(&Level::parse(text.as_bytes()).unwrap(), folder.path());
            let picture = image::open(path.unwrap()).unwrap().into_rgb8();
            assert_eq!(picture.dimensions(), (width * scale, height * scale));

            let colour_at = |x: u32, y: u32| picture.get_pixel(x * scale, y * scale).0;
            let across_track = [162, 163, 180, 236, 237].map(|y| colour_at(300, y));
            assert_eq!(across_track, [GROUND, INK, TRACK, INK, GROUND]);
            assert_eq!([colour_at(400, 600), colour_at(850, 200)], [SHOOTER, INK]);
        }
    }
}
