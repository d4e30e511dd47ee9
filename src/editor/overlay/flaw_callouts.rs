//! Shows each of a level's flaws as a ring at its place, with a line to a label that explains it.
//!
//! Labels are placed so that they cover as little of the rings and of each other as they can.
//! Positions and sizes are in screen units.

use std::f32::consts::TAU;

use bevy::prelude::*;
use zuma_core::level::Flaw;

use super::{
    builder::OverlayBuilder,
    shapes::{LABEL_FONT_SIZE, OverlayLabel, OverlayShape, PinIcon},
};
use crate::{
    app::canvas::to_vec2,
    locale::{Locale, Phrase},
    view::ui_style,
};

/// More labels would fill the field, so further flaws get only a ring.
const MAX_LABELS: usize = 30;
const MAX_RINGS: usize = 200;
const RING_SIZE: f32 = 58.0;
/// The line to a label starts this far from the ring's centre, on its visible edge.
const RING_EDGE_RADIUS: f32 = 25.0;

const MAX_LINE_CHARACTERS: usize = 30;
/// A character's average width and a line's height, in font sizes. Labels are placed before Bevy
/// has laid their text out, so their size is estimated from this.
const CHARACTER_SIZE_EMS: Vec2 = vec2(0.52, 1.2);
/// The padding of a label, with a small gap to the next.
const LABEL_MARGINS: Vec2 = vec2(24.0, 14.0);

/// A label is tried in this many directions from its ring, at each of this many distances.
const SEARCH_DIRECTIONS: u8 = 12;
const SEARCH_DISTANCES: u8 = 8;
/// The smallest gap from a ring's centre to its label. Each further try is a ring's size farther.
const MIN_LABEL_GAP: f32 = 0.8 * RING_SIZE;

impl OverlayBuilder {
    /// Adds the rings and the labels for `flaws`, the limits and rules that the level breaks. Each
    /// label avoids all the rings, the crossings' switches, and the labels before it.
    pub fn flaws(&mut self, flaws: &[Flaw], locale: &Locale) {
        let (flaws, view) = (&flaws[..flaws.len().min(MAX_RINGS)], self.view);
        let ring_centre = |flaw: &Flaw| flaw.near.map(|near| view.to_screen(to_vec2(near)));
        let ring_box = |centre| Rect::from_center_size(centre, Vec2::splat(RING_SIZE));
        let mut occupied = Vec::from_iter(flaws.iter().filter_map(ring_centre).map(ring_box));
        occupied.extend(self.overlay.shapes.iter().filter_map(|shape| match *shape {
            OverlayShape::Pin { icon: PinIcon::Swap, position, size, .. } => {
                Some(Rect::from_center_size(view.to_screen(position), Vec2::splat(size)))
            }
            _ => None,
        }));

        for (index, flaw) in flaws.iter().enumerate() {
            if let Some(near) = flaw.near {
                self.pin(PinIcon::Ring, to_vec2(near).as_dvec2(), RING_SIZE, ui_style::WARNING);
            }
            if index < MAX_LABELS {
                let text = locale.text(&Phrase::from(flaw));
                let label_box = self.flaw_label(&text, ring_centre(flaw), &occupied);
                occupied.push(label_box);
            }
        }
    }

    /// Adds a label near `ring`, or without one in the top left corner. Returns the label's box.
    fn flaw_label(&mut self, text: &str, ring: Option<Vec2>, occupied: &[Rect]) -> Rect {
        let lines = wrap(text);
        let columns = lines.iter().map(|line| line.chars().count()).max().unwrap_or_default();
        let characters = vec2(columns as f32, lines.len() as f32);
        let size = characters * CHARACTER_SIZE_EMS * LABEL_FONT_SIZE + LABEL_MARGINS;
        let label_box =
            self.least_covering_box(ring.unwrap_or(self.label_area.min), size, occupied);
        let centre = label_box.center();
        if let Some(ring) = ring {
            let ends = [ring.move_towards(centre, RING_EDGE_RADIUS), centre];
            self.outlined_line(
                &ends.map(|end| self.view.to_field(end).as_dvec2()),
                ui_style::WARNING,
            );
        }
        let text = Phrase::Verbatim(lines.join("\n"));
        self.overlay.labels.push(OverlayLabel { centre, text, is_flaw: true });
        label_box
    }

    /// The box of `size` in the label area that covers the least of `occupied`. Of equally good
    /// ones, it is the nearest to `anchor`.
    fn least_covering_box(&self, anchor: Vec2, size: Vec2, occupied: &[Rect]) -> Rect {
        let candidate = |distance: u8, direction: u8| {
            let angle = TAU * f32::from(direction) / f32::from(SEARCH_DIRECTIONS);
            let gap = MIN_LABEL_GAP + RING_SIZE * f32::from(distance);
            let centre = anchor + Vec2::from_angle(angle).rotate(Vec2::NEG_Y) * (size / 2.0 + gap);
            // `clamp` would panic for a label that is larger than the area.
            let Rect { min, max } = self.label_area;
            Rect::from_center_size(centre.min(max - size / 2.0).max(min + size / 2.0), size)
        };
        let covered_area = |candidate: &Rect| {
            let overlaps = occupied.iter().map(|other| other.intersect(*candidate).size());
            overlaps.map(|overlap| overlap.element_product() as u64).sum::<u64>()
        };
        (0..SEARCH_DISTANCES)
            .flat_map(|distance| (0..SEARCH_DIRECTIONS).map(move |it| candidate(distance, it)))
            .min_by_key(covered_area)
            .unwrap_or_default()
    }
}

/// Breaks text into lines at its spaces.
fn wrap(text: &str) -> Vec<String> {
    let mut lines: Vec<String> = Vec::new();
    for word in text.split(' ') {
        match lines.last_mut() {
            Some(line) if line.chars().count() + word.chars().count() < MAX_LINE_CHARACTERS => {
                line.extend([" ", word]);
            }
            _ => lines.push(word.to_owned()),
        }
    }
    lines
}
