//! Draws a boss's body with what belongs to it: the spider's thread, and the mound of the
//! burrowing scorpion.

use bevy::prelude::*;
use zuma_core::{level::BossKind, sim::arcade::BossBody};

use super::{entrance, fight_frame::FightFrame, parts, pose::BossPose};
use crate::{
    app::canvas::to_vec2,
    view::{
        animation::{GOLDEN_ANGLE, Oscillation, Ramp, Tween},
        arcade::colours::DUST,
        art::{atlas::AtlasPiece, props::Prop, rig::Rig},
        painter::{Layer, Painter},
        ui_style,
    },
};

/// `ground` is where the simulation has the body. Its pose may be elsewhere, as at its entrance.
pub(super) fn draw(
    frame: &FightFrame,
    body: &BossBody,
    ground: Vec2,
    pose: &BossPose,
    painter: &mut Painter,
) {
    let kind = frame.fight.boss.kind;
    match kind {
        BossKind::Spider => draw_thread(frame, pose.position, painter),
        BossKind::Scorpion if frame.is_running() => draw_burrowing(frame, body, ground, painter),
        _ => {}
    }
    parts::draw(Rig::of_boss(kind)[body.index], pose, painter);
}

/// The thread on which the spider lets herself down at her entrance.
fn draw_thread(frame: &FightFrame, spider: Vec2, painter: &mut Painter) {
    /// How far the thread's two ends are above the spider's centre.
    const HEIGHTS_OF_ENDS: [f32; 2] = [1400.0, 80.0];
    const WIDTH: f32 = 7.0;
    /// The thread's opacity, by the entrance's progress.
    const FADE_OUT: Ramp = Ramp::down(0.9, 1.0);
    let ends = HEIGHTS_OF_ENDS.map(|height| spider - Vec2::Y * height);
    let alpha = FADE_OUT.at(entrance::progress(frame));
    painter.line(Layer::Markers, AtlasPiece::SoftLine, ends, WIDTH).faded(alpha);
}

/// The mound that the scorpion ploughs up, the dust behind it, and a reticle where he will come up.
fn draw_burrowing(frame: &FightFrame, body: &BossBody, position: Vec2, painter: &mut Painter) {
    const MOUND_SCALE_BY_DEPTH: Ramp = Ramp::up(0.0, 0.4);
    const MOUND_SHAKE: Oscillation = Oscillation { amplitude: 0.07, rate: 17.0 };
    const RETICLE_SCALE: f32 = 1.1;
    const PUFFS: u8 = 5;
    /// These two go from the first puff to the end of the trail.
    const PUFF_DISTANCE: Tween = Tween { from: 50.0, to: 220.0 };
    const PUFF_SCALE: Tween = Tween { from: 0.6, to: 1.1 };
    const PUFF_BOB: Oscillation = Oscillation { amplitude: 14.0, rate: 6.0 };

    let (depth, seconds) = (1.0 - entrance::above_ground(frame, body), frame.animation_seconds());
    painter
        .prop(Layer::Limbs, Prop::Mound, position)
        .scaled(MOUND_SCALE_BY_DEPTH.at(depth))
        .rotated(MOUND_SHAKE.at(seconds));
    if !body.is_travelling(frame.simulation().now()) {
        return;
    }
    painter
        .prop(Layer::Markers, Prop::Reticle, to_vec2(body.trip.to))
        .scaled(RETICLE_SCALE)
        .rotated(seconds)
        .tinted(ui_style::GOLD)
        .faded(depth);
    for puff in (0..PUFFS).map(f32::from) {
        let along_trail = puff / f32::from(PUFFS);
        let behind = position.move_towards(to_vec2(body.trip.from), PUFF_DISTANCE.at(along_trail));
        let bob = Vec2::Y * PUFF_BOB.shifted(seconds, puff * GOLDEN_ANGLE);
        painter
            .prop(Layer::Limbs, Prop::Smoke, behind + bob)
            .scaled(PUFF_SCALE.at(along_trail))
            .tinted(DUST)
            .faded(depth * (1.0 - along_trail));
    }
}
