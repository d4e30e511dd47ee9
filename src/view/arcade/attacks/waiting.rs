//! Draws the attacks that wait above a field, each in a dish with its strength and a countdown.
//! The one that lands first is nearest to the player's portrait.

use bevy::prelude::*;
use zuma_core::{
    sim::arcade::{ArcadeState, Attacks, WaitingAttack},
    versus::Side,
};

use super::token;
use crate::{
    app::{GameFrame, canvas::SCREEN_CENTRE},
    view::{
        animation::{Pulsing, Ramp, Tween},
        arcade::game_time::is_running,
        art::{
            atlas::{AtlasPiece, SCORE_DIGIT_EM},
            props::Prop,
        },
        painter::{Layer, Painter},
        ui_style,
    },
};

// The row of dishes, in screen units. Its start is measured outwards from the middle of the half.
const ROW_Y: f32 = 118.0;
const ROW_START: f32 = 216.0;
const ROW_LENGTH: f32 = 470.0;
const SPACING: f32 = 94.0;
/// Screen units to a unit of the dish's drawing.
const DISH_SCALE: f32 = 0.92;

/// A dish is large as its attack arrives, and settles within this many seconds.
const ARRIVAL: Ramp = Ramp::up(0.0, 0.22);
const ARRIVAL_SCALE: Tween = Tween { from: 1.5, to: 1.0 };
/// How urgent a dish looks, by the seconds that are left.
const URGENCY: Ramp = Ramp::down(0.9, 1.2);

/// Where the dish at `index` of a row of `count` is, in the field's units.
pub(super) fn dish_position(frame: &GameFrame, index: usize, count: usize) -> Vec2 {
    let is_left = frame.standing.as_ref().is_none_or(|standing| standing.side == Side::Left);
    let spacing = SPACING.min(ROW_LENGTH / count.saturating_sub(1).max(1) as f32);
    let inwards = spacing * index as f32 - ROW_START;
    let x = SCREEN_CENTRE.x + if is_left { inwards } else { -inwards };
    frame.field_view.to_field(vec2(x, ROW_Y))
}

pub(in crate::view::arcade) fn draw_waiting(
    frame: &GameFrame,
    game: &ArcadeState,
    painter: &mut Painter,
) {
    let attacks = game.simulation.resource::<Attacks>().filter(|_| is_running(frame));
    let waiting = attacks.map_or(&[][..], |attacks| &attacks.waiting);
    // Where dishes overlap, the first to land is on top.
    for (index, attack) in waiting.iter().enumerate().rev() {
        draw_dish(frame, attack, dish_position(frame, index, waiting.len()), painter);
    }
}

fn draw_dish(frame: &GameFrame, waiting: &WaitingAttack, centre: Vec2, painter: &mut Painter) {
    const GLOW_COLOUR: Color = Color::srgb(1.0, 0.16, 0.06);
    const GLOW_WIDTH: Pulsing = Pulsing { middle: 230.0, amplitude: 24.0 };
    const SHADOW_WIDTH: f32 = 190.0;
    const COUNTDOWN_RADIUS: f32 = 39.0;
    const TOKEN_SCALE: f32 = 0.9;
    const STRENGTH_OFFSET: Vec2 = vec2(30.0, 29.0);

    let (waited, left) =
        (frame.seconds_since(waiting.arrived_at), -frame.seconds_since(waiting.lands_at));
    let arrival = if frame.options.reduced_motion { 1.0 } else { ARRIVAL.at(waited) };
    let scale = DISH_SCALE / frame.field_view.zoom * ARRIVAL_SCALE.at(arrival);
    let urgency = URGENCY.at(left);

    painter.glow(Layer::Markers, centre, SHADOW_WIDTH * scale, Color::BLACK);
    painter
        .glow(Layer::Markers, centre, GLOW_WIDTH.at(frame.pulse()) * scale, GLOW_COLOUR)
        .faded(urgency);
    painter.prop(Layer::Markers, Prop::AttackDish, centre).scaled(scale);
    let colour = ui_style::CREAM.mix(&ui_style::WARNING, urgency);
    painter.countdown_ring(centre, COUNTDOWN_RADIUS * scale, left / (waited + left), colour);
    token::draw(painter, waiting.attack.kind, centre, TOKEN_SCALE * scale);
    draw_strength(painter, waiting.attack.strength, centre + STRENGTH_OFFSET * scale, scale);
}

fn draw_strength(painter: &mut Painter, strength: u8, centre: Vec2, scale: f32) {
    const EM: f32 = 44.0;
    /// The width of a digit, in ems.
    const ADVANCE: f32 = 0.56;
    let (digits, em) = (strength.to_string(), EM * scale);
    for (place, digit) in digits.chars().enumerate() {
        let offset = (place as f32 - (digits.len() - 1) as f32 / 2.0) * ADVANCE * em;
        painter
            .piece(Layer::Text, AtlasPiece::ScoreDigit(digit), centre + Vec2::X * offset)
            .scaled(em / SCORE_DIGIT_EM);
    }
}
