//! Draws the markers that tell whether to shoot at a boss: a shield while it cannot be hurt, and a
//! golden reticle and a countdown while it must be hit soon.

use std::f32::consts::{FRAC_PI_4, TAU};

use bevy::prelude::*;
use zuma_core::{
    game::Steps,
    level::BossKind,
    sim::arcade::{ArcadeState, BossBody, BossFight},
};

use super::{boss_colours::SHIELD, entrance, fight_frame::FightFrame};
use crate::view::{
    animation::{Pulsing, Ramp},
    art::{atlas::AtlasPiece, props::Prop},
    painter::{Layer, Painter},
    ui_style,
};

/// Whether a shot at a target would do any good. One at an arm or a cloud of ink always does.
/// `is_banked` says that the shot comes off a mirror.
pub(in crate::view::arcade) fn is_worth_hitting(
    game: &ArcadeState,
    target: Entity,
    is_banked: bool,
) -> bool {
    let simulation = game.simulation;
    let body = simulation.entities_with::<BossBody>().find(|(entity, _)| *entity == target);
    match (simulation.resource::<BossFight>(), body) {
        (Some(fight), Some((_, body))) => fight.can_hurt(body, is_banked, simulation.now()),
        _ => true,
    }
}

/// Draws one body's markers, while the game runs and the body is fully on the field. A wounded
/// dragon heals unless the other is hit in time, so the other gets the reticle.
pub(super) fn draw(frame: &FightFrame, body: &BossBody, position: Vec2, painter: &mut Painter) {
    /// The shield's opacity, by the seconds for which the shield after a hit still lasts.
    const SHIELD_STRENGTH: Ramp = Ramp::up(0.0, 0.3);
    const OCTOPUS_COUNTDOWN_RADIUS: f32 = 122.0;
    const RETICLE_WIDTH: f32 = 230.0;

    let is_in_place =
        entrance::progress(frame) == 1.0 && entrance::above_ground(frame, body) == 1.0;
    if !frame.is_running() || !is_in_place {
        return;
    }
    let shield_strength = SHIELD_STRENGTH.at(frame.seconds_until(frame.fight.shielded_until));
    draw_shield(frame, position, shield_strength, painter);
    if let Some(heals_at) = body.wounded_until {
        return draw_wound(frame, position, heals_at, painter);
    }
    // The octopus's head can be hit for a while once all of its arms are down.
    let exposed_until = frame.fight.arms_rise_at.filter(|_| shield_strength == 0.0);
    if let Some(until) = exposed_until {
        let duration = frame.game.config.physics.bosses.arms.down_duration;
        let share_left = frame.seconds_until(until) / duration.as_seconds();
        painter.countdown_ring(position, OCTOPUS_COUNTDOWN_RADIUS, share_left, ui_style::GOLD);
    }
    let is_other_dragon_wounded = frame.bodies.iter().any(|(body, _)| body.wounded_until.is_some());
    if exposed_until.is_some() || is_other_dragon_wounded {
        draw_reticle(frame, position, RETICLE_WIDTH, painter);
    }
}

/// Every boss has a shield for a while after a hit, of which `strength` is left. The octopus also
/// has one while an arm is up, and the moth always has one that stops all direct shots.
fn draw_shield(frame: &FightFrame, position: Vec2, strength: f32, painter: &mut Painter) {
    const MOTH_SHIELD: Color = Color::srgb(0.85, 0.4, 1.0);
    const SCALE: Pulsing = Pulsing { middle: 1.06, amplitude: 0.015 };
    let colour = match frame.fight.boss.kind {
        BossKind::Octopus if frame.fight.arms_rise_at.is_none() => SHIELD,
        BossKind::Moth => MOTH_SHIELD.mix(&SHIELD, strength),
        _ => SHIELD.with_alpha(strength),
    };
    painter
        .prop(Layer::Shots, Prop::Shield, position)
        .scaled(SCALE.at(frame.pulse()))
        .tinted(colour);
}

/// Stars circle a wounded dragon's head, and a countdown shows when it will heal.
fn draw_wound(frame: &FightFrame, position: Vec2, heals_at: Steps, painter: &mut Painter) {
    const COUNTDOWN_RADIUS: f32 = 96.0;
    const STARS: u8 = 4;
    const STAR_SCALE: f32 = 0.8;
    const ORBIT_RADIUS: f32 = 58.0;
    /// Radians a second.
    const ORBIT_RATE: f32 = 4.0;

    let share_left = frame.seconds_until(heals_at) / frame.wound_duration().as_seconds();
    painter.countdown_ring(position, COUNTDOWN_RADIUS, share_left, ui_style::MINT);
    for star in (0..STARS).map(f32::from) {
        let angle = frame.animation_seconds() * ORBIT_RATE + star * TAU / f32::from(STARS);
        let offset = Vec2::from_angle(angle) * ORBIT_RADIUS;
        painter
            .piece(Layer::Effects, AtlasPiece::Sparkle, position + offset)
            .scaled(STAR_SCALE)
            .tinted(ui_style::GOLD);
    }
}

/// A dark disc with a bright rim, which sets a small target off from whatever is behind it.
pub(super) fn draw_backing(position: Vec2, width: f32, rim: Color, painter: &mut Painter) {
    const DISC: Color = Color::srgba(0.04, 0.02, 0.08, 0.85);
    painter.piece(Layer::Limbs, AtlasPiece::Dot, position).with_width(width).tinted(DISC);
    painter.piece(Layer::Markers, AtlasPiece::Ring, position).with_width(width).tinted(rim);
}

/// Marks something to shoot at. It is gold and smooth, whereas an attack's mark is red and toothed.
pub(super) fn draw_reticle(frame: &FightFrame, position: Vec2, width: f32, painter: &mut Painter) {
    const SCALE: Pulsing = Pulsing { middle: 1.0, amplitude: 0.04 };
    painter
        .prop(Layer::Shots, Prop::Reticle, position)
        .with_width(width * SCALE.at(frame.pulse()))
        .rotated(FRAC_PI_4)
        .tinted(ui_style::GOLD);
}
