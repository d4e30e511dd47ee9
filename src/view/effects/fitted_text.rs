//! Keeps floating text whole in a square or upright video, which shows only a part of the field.
//! Lengths are in field units.

use bevy::prelude::*;

use crate::{app::GameFrame, view::animation::Ramp};

const MARGIN: f32 = 14.0;
/// Text about something out of view fades, by how far outside the frame it would be.
const BY_DISTANCE_OUTSIDE: Ramp = Ramp::down(70.0, 190.0);
const BY_ROOM_BESIDE: Ramp = Ramp::up(0.0, MARGIN);

/// Where and how to draw a text so that the frame does not cut it.
#[derive(Debug, PartialEq)]
pub(crate) struct FittedText {
    pub position: Vec2,
    /// Below 1 for text that is wider than the frame.
    pub scale: f32,
    pub alpha: f32,
}

impl FittedText {
    /// Fits text of `size` that is centred on `position`.
    pub fn new(frame: &GameFrame, position: Vec2, size: Vec2) -> Self {
        let unchanged = Self { position, scale: 1.0, alpha: 1.0 };
        frame.text_area().map_or(unchanged, |area| Self::within(area, position, size))
    }

    /// Fits text that belongs beside something, and so cannot slide along with the frame's side. It
    /// fades before that side would cut it.
    pub fn beside(frame: &GameFrame, position: Vec2, size: Vec2) -> Self {
        let Some(area) = frame.text_area() else {
            return Self { position, scale: 1.0, alpha: 1.0 };
        };
        let room = (area.width() - size.x) / 2.0 - (position.x - area.center().x).abs();
        let position = position.with_y(Self::within(area, position, size).position.y);
        Self { position, scale: 1.0, alpha: BY_ROOM_BESIDE.at(room) }
    }

    fn within(area: Rect, position: Vec2, size: Vec2) -> Self {
        let inside = |area: Rect| position.min(area.max).max(area.min);
        let room = area.inflate(-MARGIN).size();
        let scale = (room / size).min_element().min(1.0);
        Self {
            position: inside(Rect::from_center_size(area.center(), (room - size * scale).abs())),
            scale,
            alpha: BY_DISTANCE_OUTSIDE.at(position.distance(inside(area))),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const AREA: Rect = Rect { min: vec2(400.0, 0.0), max: vec2(900.0, 900.0) };

    #[test]
    fn text_of_any_width_and_place_ends_up_inside_the_frame() {
        for width in [40.0, 480.0, 1200.0] {
            for x in (0..16).map(|column| 100.0 * column as f32) {
                let size = vec2(width, 60.0);
                let fit = FittedText::within(AREA, vec2(x, 5.0), size);
                let drawn = Rect::from_center_size(fit.position, size * fit.scale);
                assert_eq!(drawn.union(AREA), AREA, "{width} wide at {x}");
            }
        }
    }

    #[test]
    fn text_well_inside_is_left_alone_and_text_far_outside_is_hidden() {
        let fit = |x| FittedText::within(AREA, vec2(x, 300.0), vec2(100.0, 40.0));
        assert_eq!(fit(600.0), FittedText { position: vec2(600.0, 300.0), scale: 1.0, alpha: 1.0 });
        assert_eq!((fit(920.0).alpha, fit(1400.0).alpha), (1.0, 0.0));
    }
}
