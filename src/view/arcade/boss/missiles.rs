//! Draws the missiles of a boss's attack, which the player can shoot down. Each flies from the boss
//! to its spot, and hangs there inside a golden reticle and a red countdown.

use std::f32::consts::PI;

use bevy::prelude::*;
use zuma_core::{
    level::Attack,
    sim::arcade::{ArcadeState, Missile},
};

use super::{
    boss_colours::THREAT,
    fight_frame::{FightFrame, with_targets},
    markers::{draw_backing, draw_reticle},
};
use crate::{
    app::canvas::to_vec2,
    view::{
        animation::{Oscillation, Ramp, Tween},
        art::props::Prop,
        painter::{Layer, Painter},
        ui_style,
    },
};

const ARC_HEIGHT: f32 = 90.0;
/// These two go over a missile's flight. The spin is in radians.
const WIDTH: Tween = Tween { from: 30.0, to: 76.0 };
const SPIN: Tween = Tween { from: -5.0, to: 0.0 };
const ROCKING: Oscillation = Oscillation { amplitude: 0.18, rate: 5.0 };
/// The glow grows as the attack comes nearer.
const GLOW_WIDTH: Tween = Tween { from: 170.0, to: 280.0 };
const RETICLE_WIDTH: f32 = 150.0;
const COUNTDOWN_RADIUS: f32 = 50.0;

/// The drawing that stands for an attack, on its sign and as its missile.
pub(super) fn icon(attack: Attack) -> Prop {
    match attack {
        Attack::Web => Prop::Web,
        Attack::Stone => Prop::Stone,
        Attack::Frost => Prop::Snowflake,
        Attack::Fuse => Prop::Fire,
        Attack::Ink => Prop::Ink,
    }
}

/// Each missile with its spot, from left to right. The order of entities may change with a seek.
pub(super) fn in_order<'a>(game: &ArcadeState<'a>) -> Vec<(&'a Missile, Vec2)> {
    let mut missiles = with_targets::<Missile>(game);
    missiles.sort_by_key(|(_, target)| <[i32; 2]>::from(target.point));
    missiles.into_iter().map(|(missile, target)| (missile, to_vec2(target.point))).collect()
}

pub(super) fn draw(frame: &FightFrame, painter: &mut Painter) {
    let Some(threat) = frame.fight.pending_attack.as_ref().filter(|_| frame.is_running()) else {
        return;
    };
    for (missile, spot) in in_order(frame.game) {
        let flight = Ramp::up(0.0, (missile.arrives_at - missile.thrown_at).as_seconds());
        let flown = flight.at(frame.seconds_since(missile.thrown_at));
        let position =
            to_vec2(missile.from).lerp(spot, flown) - Vec2::Y * ARC_HEIGHT * (flown * PI).sin();
        let wait = (threat.lands_at - missile.arrives_at).as_seconds();
        let waited = (frame.seconds_since(missile.arrives_at) / wait).clamp(0.0, 1.0);
        painter.glow(Layer::Shadows, spot, GLOW_WIDTH.at(waited), THREAT).faded(flown);
        painter
            .prop(Layer::Shots, icon(threat.attack), position)
            .with_width(WIDTH.at(flown))
            .rotated(SPIN.at(flown) + ROCKING.shifted(frame.animation_seconds(), spot.x));
        if flown == 1.0 {
            draw_backing(spot, 2.0 * COUNTDOWN_RADIUS, ui_style::GOLD, painter);
            draw_reticle(frame, spot, RETICLE_WIDTH, painter);
            painter.countdown_ring(spot, COUNTDOWN_RADIUS, 1.0 - waited, THREAT);
        }
    }
}
