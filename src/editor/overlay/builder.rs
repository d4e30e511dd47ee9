//! Builds an [`Overlay`] from lines and points in field units.
//!
//! Every shape becomes a sprite and every label a UI node, so the builder limits how many lines
//! and labels a huge or faulty level can give, and leaves out those that an earlier one hides.
//!
//! Field units are the level's own coordinates. Screen units are those of the 1600 by 900 screen
//! that the interface is laid out on.

use bevy::{math::DVec2, platform::collections::HashSet, prelude::*};
use zuma_core::{formats::level::LevelData, track::TrackPath};
use zuma_tools::editing::{EditObjects, FieldObject};

use super::shapes::{Overlay, OverlayLabel, OverlayShape, PinIcon};
use crate::{app::FieldView, locale::Phrase, view::ui_style};

/// No more lines are added to an overlay that has this many shapes.
const MAX_SHAPES_FOR_LINES: usize = 20_000;
/// Enough to number every point of the longest track. More could not be read.
const MAX_POINT_LABELS: usize = 520;
/// Segments are drawn as one for as long as they turn by less than this, in radians.
const STRAIGHT_ANGLE: f32 = 0.05;
/// Shapes of one look whose points share squares of this side, in screen units, are drawn once.
const DUPLICATE_GRID: f32 = 2.0;
/// A point's number is left out if it would lie this near an earlier label, in screen units.
const MIN_LABEL_DISTANCE: f32 = 14.0;

const LINE_WIDTH: f32 = 2.2;
const OUTLINE_WIDTH: f32 = 4.5;
const OUTLINE_ALPHA: f32 = 0.75;
/// The line width that looks as wide as a track, in half widths of a track. A line's soft edges
/// reach beyond its width.
const BAND_WIDTH_IN_HALF_TRACKS: f32 = 1.3;
const GROOVE_ALPHA: f32 = 0.7;
const KERB_WIDTH: f32 = 3.0;
/// How far inside a track's edge its placeholder's kerb lies, in field units.
const KERB_INSET: f32 = 5.0;
/// From a point to the centre of its label, in screen units.
const LABEL_OFFSET: Vec2 = vec2(0.0, -27.0);

pub(crate) struct OverlayBuilder {
    pub(super) overlay: Overlay,
    pub(super) view: FieldView,
    /// The part of the screen that labels keep to.
    pub(super) label_area: Rect,
    added_shapes: HashSet<ShapeKey>,
}

/// Equal for two lines, or two pins, that look the same on screen.
#[derive(PartialEq, Eq, Hash)]
struct ShapeKey {
    /// `None` for a line.
    icon: Option<PinIcon>,
    grid_squares: [IVec2; 2],
    size_bits: u32,
    colour: [u8; 4],
}

impl OverlayBuilder {
    /// `view` is the one that the field will be shown with.
    pub fn new(view: FieldView, label_area: Rect) -> Self {
        Self { overlay: Overlay::default(), view, label_area, added_shapes: HashSet::new() }
    }

    pub fn build(self) -> Overlay {
        self.overlay
    }

    /// A line through `points`, with nearly straight runs merged into one shape. `width` is in
    /// screen units.
    pub fn line(&mut self, points: &[DVec2], width: f32, colour: Color) {
        let mut start = 0;
        for end in 1..points.len() {
            if self.overlay.shapes.len() >= MAX_SHAPES_FOR_LINES {
                return;
            }
            let first_direction = (points[start + 1] - points[start]).as_vec2();
            let continues_straight = points.get(end + 1).is_some_and(|&next| {
                (next - points[end]).as_vec2().angle_to(first_direction).abs() < STRAIGHT_ANGLE
            });
            if !continues_straight {
                let ends = [points[start].as_vec2(), points[end].as_vec2()];
                if self.is_new_shape(None, ends, width, colour) {
                    self.overlay.shapes.push(OverlayShape::Line { ends, width, colour });
                }
                start = end;
            }
        }
    }

    /// Notes a shape, and returns whether no earlier one looks the same. A track that is coiled on
    /// itself would otherwise stack thousands of sprites in one place.
    fn is_new_shape(
        &mut self,
        icon: Option<PinIcon>,
        ends: [Vec2; 2],
        size: f32,
        colour: Color,
    ) -> bool {
        let grid_square = |end| (self.view.to_screen(end) / DUPLICATE_GRID).floor().as_ivec2();
        let key = ShapeKey {
            icon,
            grid_squares: ends.map(grid_square),
            size_bits: size.to_bits(),
            colour: colour.to_srgba().to_u8_array(),
        };
        self.added_shapes.insert(key)
    }

    /// A thin line with a dark outline, which shows on any ground.
    pub fn outlined_line(&mut self, points: &[DVec2], colour: Color) {
        self.line(points, OUTLINE_WIDTH, ui_style::PANEL_FILL.with_alpha(OUTLINE_ALPHA));
        self.line(points, LINE_WIDTH, colour);
    }

    /// A line as wide as a track.
    pub fn track_band(&mut self, points: &[DVec2], colour: Color) {
        let width = BAND_WIDTH_IN_HALF_TRACKS * TrackPath::HALF_WIDTH.as_units() * self.view.zoom;
        self.line(points, width, colour);
    }

    /// A dark groove between two kerbs, for a track that the level's picture does not show yet.
    pub fn track_placeholder(&mut self, points: &[DVec2]) {
        self.track_band(points, ui_style::PANEL_FILL.with_alpha(GROOVE_ALPHA));
        let kerb_distance = f64::from(TrackPath::HALF_WIDTH.as_units() - KERB_INSET);
        for offset in [-kerb_distance, kerb_distance] {
            let kerb = points.iter().enumerate().map(|(index, &point)| {
                let previous = points[index.saturating_sub(1)];
                let next = *points.get(index + 1).unwrap_or(&point);
                point + (next - previous).normalize_or_zero().perp() * offset
            });
            self.line(&Vec::from_iter(kerb), KERB_WIDTH, ui_style::CREAM);
        }
    }

    /// A small icon that marks `position`. `size` is in screen units.
    pub fn pin(&mut self, icon: PinIcon, position: DVec2, size: f32, colour: Color) {
        let position = position.as_vec2();
        if self.is_new_shape(Some(icon), [position; 2], size, colour) {
            self.overlay.shapes.push(OverlayShape::Pin { icon, position, size, colour });
        }
    }

    /// A gem at every spot where the level may show one.
    pub fn gems(&mut self, data: &LevelData) {
        for (_, position) in data.points_of(FieldObject::Gems) {
            self.overlay.shapes.push(OverlayShape::Gem { position: position.as_vec2() });
        }
    }

    /// Labels a point of the field, unless the label would lie outside the label area.
    pub fn label_above(&mut self, position: DVec2, text: Phrase) {
        let centre = self.label_centre(position);
        if self.label_area.contains(centre) && self.overlay.labels.len() < MAX_POINT_LABELS {
            self.overlay.labels.push(OverlayLabel { centre, text, is_flaw: false });
        }
    }

    /// Labels an object's points with their numbers, which the file counts from 1.
    pub fn point_numbers(&mut self, data: &LevelData, object: FieldObject) {
        for (point, position) in data.points_of(object) {
            let centre = self.label_centre(position);
            let is_near = |label: &OverlayLabel| label.centre.distance(centre) < MIN_LABEL_DISTANCE;
            if !self.overlay.labels.iter().any(is_near) {
                self.label_above(position, Phrase::verbatim(point.index + 1));
            }
        }
    }

    fn label_centre(&self, position: DVec2) -> Vec2 {
        self.view.to_screen(position.as_vec2()) + LABEL_OFFSET
    }
}
