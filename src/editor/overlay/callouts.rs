//! Each flaw as a ring at its place, with its words nearby and clear of the others'.

use bevy::prelude::*;
use zuma_core::formats::level::Flaw;

use super::{CAPTION_SIZE, Marker};
use crate::{
    app::canvas::field,
    editor::overlay::{Caption, PinShape},
    locale::{Locale, Phrase},
    view::theme,
};

const LINE: usize = 30;
const RING: f32 = 58.0;
/// The words of more would fill the field. The others keep their rings.
const MOST_CALLOUTS: usize = 30;

/// Without the place and the advice that only a terminal needs.
pub(crate) fn plain_cause(flaw: &Flaw) -> String {
    let placeless = flaw.cause.strip_prefix("near [").and_then(|rest| rest.split_once("] "));
    let cause = placeless.map_or(flaw.cause.as_str(), |(_, rest)| rest);
    let mut cause = cause.split(", or put one").next().unwrap_or_default().replace('`', "");
    cause.get_mut(..1).into_iter().for_each(str::make_ascii_uppercase);
    cause
}

fn wrapped(text: &str) -> Vec<String> {
    let mut lines: Vec<String> = Vec::new();
    for word in text.split(' ') {
        match lines.last_mut().filter(|line| line.len() + word.len() < LINE) {
            Some(line) => *line += &format!(" {word}"),
            None => lines.push(word.to_owned()),
        }
    }
    lines
}

impl Marker {
    pub fn flaws(&mut self, flaws: &[Flaw], locale: &Locale) {
        let spots = Vec::from_iter(
            flaws.iter().map(|flaw| flaw.near.map(|near| self.view.to_screen(field(near)))),
        );
        let mut taken = Vec::from_iter(
            spots.iter().flatten().map(|&at| Rect::from_center_size(at, Vec2::splat(RING))),
        );
        for (index, (flaw, spot)) in flaws.iter().zip(spots).enumerate() {
            flaw.near.inspect(|&near| {
                self.pin(PinShape::Ring, field(near).as_dvec2(), RING, theme::ALARM)
            });
            if index >= MOST_CALLOUTS {
                continue;
            }
            let lines = wrapped(&locale.text(&Phrase::authored(&plain_cause(flaw))));
            let longest = lines.iter().map(|line| line.chars().count()).max().unwrap_or_default();
            let size = vec2(0.52 * longest as f32, 1.2 * lines.len() as f32) * CAPTION_SIZE
                + vec2(24.0, 14.0);
            let place = self.free_place(spot.unwrap_or(self.room.min), size, &taken);
            if let Some(spot) = spot {
                let ends = [spot.move_towards(place.center(), RING / 2.0 - 4.0), place.center()];
                self.edged_line(&ends.map(|end| self.view.to_field(end).as_dvec2()), theme::ALARM);
            }
            let words = Phrase::Verbatim(lines.join("\n"));
            self.overlay.captions.push(Caption { at: place.center(), words, is_flaw: true });
            taken.push(place);
        }
    }

    /// The nearest in the room that covers nothing that is taken, or else the least of it.
    fn free_place(&self, near: Vec2, size: Vec2, taken: &[Rect]) -> Rect {
        let rings = (0..8).flat_map(|ring| (0..12).map(move |step| (ring as f32, step as f32)));
        let places = rings.map(|(ring, step)| {
            let way = Vec2::from_angle(step * std::f32::consts::TAU / 12.0).rotate(Vec2::NEG_Y);
            let middle = near + way * (size / 2.0 + RING * (0.8 + ring));
            Rect::from_center_size(
                middle.min(self.room.max - size / 2.0).max(self.room.min + size / 2.0),
                size,
            )
        });
        let covered = |place: &Rect| {
            taken.iter().map(|it| it.intersect(*place).size().element_product() as u32).sum::<u32>()
        };
        places.min_by_key(covered).unwrap_or_default()
    }
}
