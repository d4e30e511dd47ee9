//! Making an overlay from a level's keys.

use bevy::{math::DVec2, prelude::*};
use zuma_core::{formats::level::LevelData, track::Path};

use crate::{
    app::FieldView,
    editor::{
        model::{EditParts, Outline, Part},
        overlay::{Caption, Mark, Overlay, PinShape},
    },
    locale::Phrase,
    view::theme,
};

/// A line is drawn straight for as long as it turns by less than this, in radians.
const STRAIGHT: f32 = 0.05;

pub(crate) struct Marker {
    pub overlay: Overlay,
    pub view: FieldView,
    /// The part of the screen that captions keep to.
    pub room: Rect,
}

impl Marker {
    pub fn new(view: FieldView, room: Rect) -> Self {
        Self { overlay: Overlay::default(), view, room }
    }

    pub fn line(&mut self, points: &[DVec2], width: f32, colour: Color) {
        let points = Vec::from_iter(points.iter().map(|point| point.as_vec2()));
        let mut start = 0;
        for end in 1..points.len() {
            let first = points[start + 1] - points[start];
            let goes_on = |next: &Vec2| (*next - points[end]).angle_to(first).abs() < STRAIGHT;
            if !points.get(end + 1).is_some_and(goes_on) {
                self.overlay.marks.push(Mark::Line {
                    ends: [points[start], points[end]],
                    width,
                    colour,
                });
                start = end;
            }
        }
    }

    /// A line that shows on any ground.
    pub fn edged_line(&mut self, points: &[DVec2], colour: Color) {
        self.line(points, 4.5, theme::NIGHT.with_alpha(0.75));
        self.line(points, 2.2, colour);
    }

    /// As wide as a track.
    pub fn band(&mut self, points: &[DVec2], colour: Color) {
        self.line(points, 1.3 * Path::HALF_WIDTH.as_units() * self.view.zoom, colour);
    }

    pub fn pin(&mut self, shape: PinShape, at: DVec2, size: f32, colour: Color) {
        self.overlay.marks.push(Mark::Pin { shape, at: at.as_vec2(), size, colour });
    }

    pub fn gems(&mut self, keys: &LevelData) {
        self.overlay
            .marks
            .extend(keys.handles_of(Part::Gems).map(|(_, at)| Mark::Gem(at.as_vec2())));
    }

    /// Beside a point of the field.
    pub fn caption(&mut self, at: DVec2, words: Phrase) {
        let at = self.view.to_screen(at.as_vec2()) + vec2(0.0, -27.0);
        if self.room.contains(at) {
            self.overlay.captions.push(Caption { at, words, is_flaw: false });
        }
    }

    /// A track that has no picture yet: its groove and its two kerbs.
    pub fn ghost(&mut self, outline: &Outline) {
        let points = outline.points();
        self.band(&points, theme::NIGHT.with_alpha(0.7));
        for side in [-1.0, 1.0] {
            let beside = |index: usize| {
                let way =
                    points[(index + 1).min(points.len() - 1)] - points[index.saturating_sub(1)];
                points[index]
                    + way.normalize_or_zero().perp()
                        * side
                        * f64::from(Path::HALF_WIDTH.as_units() - 5.0)
            };
            self.line(&Vec::from_iter((0..points.len()).map(beside)), 3.0, theme::CREAM);
        }
    }

    /// As the file counts them, from 1.
    pub fn numbers(&mut self, keys: &LevelData, part: Part) {
        keys.handles_of(part)
            .for_each(|(handle, at)| self.caption(at, Phrase::verbatim(handle.index + 1)));
    }

    /// Every line and point, each with its number.
    pub fn skeleton(&mut self, keys: &LevelData) {
        self.gems(keys);
        keys.parts().for_each(|part| self.edged_line(&keys.outline(part).points(), theme::CREAM));
        keys.handles().for_each(|(_, at)| self.pin(PinShape::Point, at, 18.0, theme::GOLD));
        keys.parts()
            .filter(|&part| keys.points(part).len() > 1)
            .for_each(|part| self.numbers(keys, part));
    }
}
