//! A boss's end: it shudders under a run of blasts, and bursts.

use bevy::prelude::*;
use zuma_core::game::Steps;

use super::{Scene, puppet::Pose, reactions::paint};
use crate::view::{
    art::{picture::smooth, props::Prop},
    painter::{Layer, Painter},
    theme,
};

/// From the last hit.
pub(super) const BURSTS_AFTER: Steps = Steps(96);
/// No more than three flashes a second.
pub(super) const BLAST_EVERY: Steps = Steps(22);
pub(super) const BLASTS: u32 = 4;

/// `lively` is 0 if motion is reduced, and otherwise 1.
pub(super) fn pose(pose: Pose, seconds: f32, lively: f32) -> Pose {
    let end = BURSTS_AFTER.as_seconds();
    let (strain, left) = (smooth(0.0, end, seconds) * lively, smooth(end + 0.08, end, seconds));
    let bright = 1.0 + 5.0 * strain.powi(6);
    Pose {
        at: pose.at + vec2((seconds * 47.0).sin(), (seconds * 39.0).cos()) * 7.0 * strain,
        size: Vec2::splat((1.0 + 0.3 * strain) * left),
        tilt: 0.2 * strain * (seconds * 13.0).sin(),
        tint: Color::linear_rgb(bright, bright, bright),
        seconds: pose.seconds * 2.0,
        effort: 1.0,
        rage: 0.0,
        pain: 1.0,
        ..pose
    }
}

pub(super) fn draw(scene: &Scene, at: Vec2, painter: &mut Painter) {
    let Some(seconds) = scene.since_defeat() else { return };
    let after = seconds - BURSTS_AFTER.as_seconds();
    let light = smooth(0.0, 1.2, seconds) * smooth(0.7, 0.0, after);
    painter
        .prop(Layer::Shadows, Prop::Flash, at)
        .with_width(620.0 * light)
        .rotated(scene.seconds * 0.8)
        .tinted(theme::GOLD)
        .faded(0.8);
    for blast in 0..BLASTS {
        let age = (seconds - Steps(BLAST_EVERY.0 * blast).as_seconds()) / 1.5;
        if let Some(moment) = scene.moment(age, blast.into()) {
            painter.blast(at + Vec2::from_angle(blast as f32 * 2.4) * 66.0, 48.0, moment);
        }
    }
    if let Some(moment) = scene.moment(after / 1.8, 7) {
        painter.blast(at, 170.0, moment);
    }
    let Some(moment) = scene.moment(after, 8).filter(|_| !scene.is_calm) else { return };
    painter.scatter(Prop::Shard, at, (420.0, 44), paint(scene.fight.boss.kind), moment);
    painter.wave(at, 800.0, theme::GOLD, (after * 1.6).min(1.0));
    painter.jolt(14.0, (after * 2.0).min(1.0));
}
