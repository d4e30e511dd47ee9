//! Draws the weapons that power-ups load: a glowing orb in the shooter or in flight, and its trail.
//!
//! The cannon fires a fan of three shots, and the wild ball is the rainbow-coloured one. Lengths
//! are in field units, the level's own coordinates.

use std::f32::consts::FRAC_PI_2;

use bevy::prelude::*;
use zuma_core::{
    level::Weapon,
    sim::arcade::{ArcadeState, LoadedWeapon},
    track::Angle,
};

use crate::{
    app::GameFrame,
    view::{
        art::{atlas::AtlasPiece, balls::weapon_tint, props::Prop},
        painter::{Layer, Painter},
    },
};

/// The wild ball's colours, from red at 0 to magenta at 1.
pub(super) fn rainbow(share: f32) -> Color {
    const MAGENTA_HUE: f32 = 300.0;
    const LIGHTNESS: f32 = 0.6;
    Color::hsl(MAGENTA_HUE * share, 1.0, LIGHTNESS)
}

/// Draws a weapon's orb in its glow. `heading` is the direction of fire, in radians.
pub(super) fn draw_orb(
    weapon: Weapon,
    position: Vec2,
    heading: f32,
    alpha: f32,
    painter: &mut Painter,
) {
    const GLOW_WIDTH: f32 = 140.0;
    painter.glow(Layer::Shots, position, GLOW_WIDTH, weapon_tint(weapon)).faded(alpha);
    // Only the cannon's symbol has a direction, and it is drawn pointing up.
    let angle = if weapon == Weapon::Cannon { heading + FRAC_PI_2 } else { 0.0 };
    painter
        .piece(Layer::Shots, AtlasPiece::WeaponOrb(weapon), position)
        .rotated(angle)
        .faded(alpha);
}

/// Draws the weapon that the shooter holds, if any. The beam shows how many shots it has left,
/// and the cannon shows where the two outer shots of its fan will fly.
pub(super) fn draw_loaded(
    frame: &GameFrame,
    game: &ArcadeState,
    muzzle: Vec2,
    aim: Angle,
    painter: &mut Painter,
) {
    const COUNTER_OFFSET: Vec2 = vec2(32.0, -26.0);
    const COUNTER_SCALE: f32 = 1.3;
    /// The distances from the muzzle at which a line of the fan starts and ends.
    const FAN_LINE: [f32; 2] = [40.0, 340.0];

    let Some(LoadedWeapon { weapon, shots }) = game.shooter.loaded_weapon else { return };
    draw_orb(weapon, muzzle, aim.radians(), 1.0, painter);
    match weapon {
        Weapon::Beam => {
            painter
                .piece(Layer::Effects, AtlasPiece::SmallNumber(shots), muzzle + COUNTER_OFFSET)
                .scaled(COUNTER_SCALE);
        }
        Weapon::Cannon => {
            let fan = game.config.physics.weapons.cannon_spread;
            for turn in [-fan, fan] {
                let direction = Vec2::from_angle(aim.turned(turn).radians());
                let [from, to] = FAN_LINE.map(|distance| muzzle + direction * distance);
                painter.dotted_line(from, to, weapon_tint(weapon), frame.animation_seconds());
            }
        }
        Weapon::Wild | Weapon::Lightning => {}
    }
}

pub(super) fn max_trail_length(weapon: Weapon) -> f32 {
    const MAX_LENGTH: f32 = 300.0;
    // The beam reaches all the way back to the shooter.
    if weapon == Weapon::Beam { f32::INFINITY } else { MAX_LENGTH }
}

/// Draws what a weapon leaves in the air, from its orb at `head` back towards `tail`.
pub(super) fn draw_trail(
    weapon: Weapon,
    head: Vec2,
    tail: Vec2,
    alpha: f32,
    painter: &mut Painter,
) {
    match weapon {
        Weapon::Beam => painter.ray(tail, head, weapon_tint(weapon), alpha),
        Weapon::Cannon => draw_fire_trail(head, tail, alpha, painter),
        Weapon::Wild => draw_rainbow_trail(head, tail, alpha, painter),
        Weapon::Lightning => draw_lightning_trail(head, tail, alpha, painter),
    }
}

/// One number for each part of a trail, falling evenly from just under 1 to 0.
fn trail_parts() -> impl Iterator<Item = f32> {
    const PARTS: u8 = 8;
    (0..PARTS).rev().map(|part| f32::from(part) / f32::from(PARTS))
}

fn draw_fire_trail(head: Vec2, tail: Vec2, alpha: f32, painter: &mut Painter) {
    const SHARE_OF_LENGTH: f32 = 0.6;
    const HEAD_WIDTH: f32 = 84.0;
    for behind in trail_parts() {
        let position = head.lerp(tail, behind * SHARE_OF_LENGTH);
        // An angle that follows the position makes the flames flicker as they move.
        painter
            .prop(Layer::Markers, Prop::Fire, position)
            .with_width(HEAD_WIDTH * (1.0 - behind))
            .rotated(position.x)
            .faded(alpha);
    }
}

/// Stripes of the rainbow's colours, side by side.
fn draw_rainbow_trail(head: Vec2, tail: Vec2, alpha: f32, painter: &mut Painter) {
    const RAINBOW_WIDTH: f32 = 44.0;
    /// The place across the rainbow, from 0 to 1, that lies right behind the orb.
    const MIDDLE_STRIPE: f32 = 0.44;
    const STRIPE_WIDTH: f32 = 17.0;
    /// A stripe's length, and its centre's distance behind the orb, as shares of the trail.
    const STRIPE_LENGTH: f32 = 1.3;
    const STRIPE_OFFSET: f32 = 0.3;
    let sideways = (head - tail).perp().normalize_or_zero();
    for across in trail_parts() {
        let offset = sideways * (across - MIDDLE_STRIPE) * RAINBOW_WIDTH;
        painter
            .piece(Layer::Markers, AtlasPiece::Glow, head.lerp(tail, STRIPE_OFFSET) + offset)
            .with_size(vec2(head.distance(tail) * STRIPE_LENGTH, STRIPE_WIDTH))
            .rotated((head - tail).to_angle())
            .tinted(rainbow(across))
            .faded(alpha);
    }
}

fn draw_lightning_trail(head: Vec2, tail: Vec2, alpha: f32, painter: &mut Painter) {
    const SHARE_OF_LENGTH: f32 = 0.7;
    /// The corners lie this far to the side, by turns.
    const ZIGZAG: [f32; 2] = [14.0, -10.0];
    const WIDTH: f32 = 4.0;
    let sideways = (head - tail).perp().normalize_or_zero();
    let corners: Vec<Vec2> = trail_parts()
        .zip(ZIGZAG.into_iter().cycle())
        .map(|(behind, offset)| head.lerp(tail, behind * SHARE_OF_LENGTH) + sideways * offset)
        .collect();
    painter.lightning(&corners, WIDTH, weapon_tint(Weapon::Lightning), alpha);
}
