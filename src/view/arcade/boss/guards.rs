//! Draws the guards that circle a boss, as its young: small copies of its own drawing.

use bevy::prelude::*;
use zuma_core::sim::arcade::BossGuard;

use super::{
    body_animation::ROAR_DELAY,
    boss_colours::SHIELD,
    entrance,
    fight_frame::{FightFrame, position_in_frame, with_targets},
    markers::draw_backing,
    parts,
    pose::BossPose,
};
use crate::view::{
    animation::{Ramp, ease_out},
    art::rig::Rig,
    painter::Painter,
};

/// A guard's size, as a share of the boss's.
const SCALE: f32 = 0.3;
const BACKING_WIDTH: f32 = 92.0;
/// A guard moves its limbs this many times as fast as the boss.
const ANIMATION_SPEED: f32 = 1.6;
const HEIGHT: f32 = 4.0;
/// The guards run off in this many seconds after the boss's defeat.
const LEAVING: Ramp = Ramp::down(0.0, 0.4);

pub(super) fn draw(frame: &FightFrame, painter: &mut Painter) {
    let Some(&(body, centre)) = frame.bodies.first() else { return };
    let rig = Rig::of_boss(frame.fight.boss.kind)[body.index];
    let presence = entrance::above_ground(frame, body)
        * frame.seconds_since_defeat().map_or(1.0, |seconds| LEAVING.at(seconds));
    let mut guards = with_targets::<BossGuard>(frame.game);
    guards.sort_by_key(|(guard, _)| guard.index);
    for (guard, target) in guards {
        // A new guard comes out from under the boss while that recovers from its hit.
        let emerging = Ramp::up(0.0, ROAR_DELAY.as_seconds());
        let emerged = ease_out(emerging.at(frame.seconds_since(guard.appeared_at)));
        let offset = position_in_frame(frame, guard.previous_point, target.point) - centre;
        let (position, size) = (centre + offset * emerged, emerged * presence);
        let pose = BossPose {
            position,
            scale: Vec2::splat(SCALE * size),
            // A drawing's head points along +y, so this faces it along its clockwise way.
            angle: offset.to_angle(),
            height: HEIGHT,
            tint: Color::WHITE,
            seconds: ANIMATION_SPEED * frame.animation_seconds() + f32::from(guard.index),
            gaze: Vec2::Y,
            effort: f32::from(frame.is_running()),
            rage: 0.0,
            pain: 0.0,
        };
        draw_backing(position, BACKING_WIDTH * size, SHIELD, painter);
        parts::draw(rig, &pose, painter);
    }
}
