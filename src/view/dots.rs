//! Draws markers that are made of dots: the line of an aim guide, and the ring of a countdown.

use std::f32::consts::{FRAC_PI_2, TAU};

use bevy::prelude::*;

use super::{
    animation::Ramp,
    art::atlas::AtlasPiece,
    painter::{Layer, Painter},
};

// A dot's width includes its black outline, which keeps it visible on any ground.
const RING_DOT_WIDTH: f32 = 14.0;
const RING_DOTS_PER_UNIT_OF_RADIUS: f32 = 0.4;
const MIN_RING_DOTS: f32 = 12.0;
const MAX_RING_DOTS: f32 = 36.0;

const LINE_DOT_WIDTH: f32 = 22.0;
const LINE_DOT_SPACING: f32 = 27.0;
/// How many dots pass a point of a line in a second.
const LINE_DOTS_PER_SECOND: f32 = 2.0;
/// A dot's opacity, by its distance from an end of the line.
const LINE_END_FADE: Ramp = Ramp::up(0.0, LINE_DOT_SPACING);
/// A line fades with distance, and would vanish at this length.
const LINE_FADE_LENGTH: f32 = 3600.0;

impl Painter {
    /// Draws a ring of dots, which go out one by one as `share_left` falls from 1 to 0.
    pub fn countdown_ring(&mut self, centre: Vec2, radius: f32, share_left: f32, colour: Color) {
        let count =
            (radius * RING_DOTS_PER_UNIT_OF_RADIUS).clamp(MIN_RING_DOTS, MAX_RING_DOTS).round();
        let lit = share_left * count;
        for dot in (0..count as u8).map(f32::from).take_while(|&dot| dot < lit) {
            // The ring starts at the top, and runs clockwise.
            let position = centre + Vec2::from_angle(dot / count * TAU - FRAC_PI_2) * radius;
            self.outlined_dot(position, RING_DOT_WIDTH, colour, lit - dot);
        }
    }

    /// Draws a line of dots, which flow from `from` towards `to` as `seconds` pass.
    pub fn dotted_line(&mut self, from: Vec2, to: Vec2, colour: Color, seconds: f32) {
        let (direction, length) = (to - from).normalize_and_length();
        let phase = (seconds * LINE_DOTS_PER_SECOND).fract();
        let distances = (0..).map(|dot| (dot as f32 + phase) * LINE_DOT_SPACING);
        for distance in distances.take_while(|&distance| distance < length) {
            let fade_at_ends = LINE_END_FADE.at(distance) * LINE_END_FADE.at(length - distance);
            let alpha = fade_at_ends * (1.0 - distance / LINE_FADE_LENGTH);
            self.outlined_dot(from + direction * distance, LINE_DOT_WIDTH, colour, alpha);
        }
    }

    fn outlined_dot(&mut self, position: Vec2, width: f32, colour: Color, alpha: f32) {
        self.piece(Layer::Markers, AtlasPiece::OutlinedDot, position)
            .with_width(width)
            .tinted(colour)
            .faded(alpha);
    }
}
