//! Draws the octopus's arms. A raised arm curls out to its tip, which is a target. One that has
//! been hit hangs short and dark.

use std::ops::Range;

use bevy::prelude::*;
use zuma_core::{game::Steps, sim::arcade::OctopusArm};

use super::{
    fight_frame::{FightFrame, position_in_frame, with_targets},
    markers,
    parts::{SHADOW_ALPHA, shadow_offset},
    pose::BossPose,
};
use crate::view::{
    animation::{Oscillation, Ramp, Tween, brightness},
    art::{atlas::AtlasPiece, rig::Rig},
    painter::{Layer, Painter},
};

/// An arm is an arc, whose joints are numbered from 0 at the head's centre to this at the tip.
const TIP_JOINT: u8 = 22;
/// The joints at which a segment starts. The head and the tip cover the others.
const SEGMENT_JOINTS: Range<u8> = 3..20;
/// Every other one of these joints has a sucker.
const SUCKER_JOINTS: Range<u8> = 6..19;
/// The tip points away from this joint.
const WRIST_JOINT: u8 = 19;

/// How far an arm has risen or dropped, by the seconds since it was raised or hit.
const CHANGE: Ramp = Ramp::up(0.0, 0.35);
/// These three go from a limp arm to a raised one.
const REACH: Tween = Tween { from: 0.78, to: 1.0 };
const BRIGHTNESS: Tween = Tween { from: 0.3, to: 1.0 };
const TIP_SCALE: Tween = Tween { from: 0.6, to: 0.96 };

/// Half of the arc's angle, in radians. With about a half circle, much of it shows beside the head.
const CURL: f32 = 1.75;
const CURL_SWAY: Oscillation = Oscillation { amplitude: 0.18, rate: 2.0 };
const SWAY_PHASE_PER_ARM: f32 = 2.0;

/// An arm's width, from the head to the tip.
const WIDTH: Tween = Tween { from: 50.0, to: 28.0 };
/// Segments are longer than the distance between their joints, so that no gap opens in a bend.
const SEGMENT_STRETCH: f32 = 2.0;
const SUCKER_SCALE: f32 = 0.85;
const RETICLE_WIDTH: f32 = 104.0;

/// The arc of one arm.
struct ArmCurve {
    head: Vec2,
    /// From the head to the tip.
    reach: Vec2,
    /// Half of the arc's angle. Its sign says to which side the arm bends.
    curl: f32,
}

impl ArmCurve {
    /// The position of a joint. The joints are evenly spaced on a circular arc from head to tip.
    fn joint(&self, joint: u8) -> Vec2 {
        let along = f32::from(joint) / f32::from(TIP_JOINT);
        // The chord from the head to this joint, as a turned and shortened copy of the whole chord.
        let chord = Vec2::from_angle(self.curl * (1.0 - along)).rotate(self.reach);
        self.head + chord * (self.curl * along).sin() / self.curl.sin()
    }
}

/// The parts of the arm's drawing.
struct ArmPieces {
    segment: AtlasPiece,
    sucker: AtlasPiece,
    tip: AtlasPiece,
}

impl ArmPieces {
    /// `None` if the drawing lacks one, as it may while it is being edited.
    fn find(painter: &Painter) -> Option<Self> {
        let named = |name| painter.part_named(Rig::OctopusArm, name);
        Some(Self { segment: named("length")?, sucker: named("sucker")?, tip: named("tip")? })
    }
}

/// Draws each arm, with a reticle on a tip that can be hit. Draws nothing for a boss without arms.
pub(super) fn draw(frame: &FightFrame, head: &BossPose, painter: &mut Painter) {
    let Some(pieces) = ArmPieces::find(painter) else { return };
    let mut arms = with_targets::<OctopusArm>(frame.game);
    // The arms of the fight's later phases are not drawn until they first rise.
    arms.retain(|(arm, target)| !target.is_hidden || arm.changed_at > Steps::ZERO);
    arms.sort_by_key(|(arm, _)| arm.index);
    let scale = head.scale.x.min(1.0);
    let can_be_hit = frame.is_running() && frame.seconds_until(frame.fight.shielded_until) <= 0.0;
    for (arm, target) in arms {
        let is_raised = !target.is_hidden;
        let change = CHANGE.at(frame.seconds_since(arm.changed_at));
        let raised = if is_raised { change } else { 1.0 - change };
        let to_target = position_in_frame(frame, arm.previous_point, target.point) - head.position;
        let phase = f32::from(arm.index) * SWAY_PHASE_PER_ARM;
        let curl = CURL + CURL_SWAY.shifted(frame.animation_seconds(), phase);
        let curve = ArmCurve {
            head: head.position,
            reach: to_target * REACH.at(raised) * scale,
            curl: if arm.index % 2 == 0 { -curl } else { curl },
        };
        let tint = brightness(BRIGHTNESS.at(raised));
        draw_shadow(&curve, scale, painter);
        draw_segments(&curve, &pieces, scale, tint, painter);

        let tip = curve.joint(TIP_JOINT);
        painter
            .piece(if is_raised { Layer::Markers } else { Layer::Limbs }, pieces.tip, tip)
            .scaled(scale * TIP_SCALE.at(raised))
            .rotated((tip - curve.joint(WRIST_JOINT)).to_angle())
            .tinted(tint);
        if is_raised && can_be_hit {
            markers::draw_reticle(frame, tip, RETICLE_WIDTH, painter);
        }
    }
}

fn draw_shadow(curve: &ArmCurve, scale: f32, painter: &mut Painter) {
    const JOINTS_PER_LINE: u8 = 3;
    const WIDTH: f32 = 64.0;
    for joint in SEGMENT_JOINTS.step_by(JOINTS_PER_LINE.into()) {
        let ends = [joint, joint + JOINTS_PER_LINE].map(|it| curve.joint(it) + shadow_offset(0.0));
        painter
            .line(Layer::Shadows, AtlasPiece::SoftLine, ends, WIDTH * scale)
            .tinted(Color::BLACK)
            .faded(SHADOW_ALPHA);
    }
}

fn draw_segments(
    curve: &ArmCurve,
    pieces: &ArmPieces,
    scale: f32,
    tint: Color,
    painter: &mut Painter,
) {
    for joint in SEGMENT_JOINTS {
        let (from, to) = (curve.joint(joint), curve.joint(joint + 1));
        let width = WIDTH.at(f32::from(joint) / f32::from(TIP_JOINT)) * scale;
        painter
            .piece(Layer::Limbs, pieces.segment, from.midpoint(to))
            .with_size(vec2(from.distance(to) * SEGMENT_STRETCH, width))
            .rotated((to - from).to_angle())
            .tinted(tint);
    }
    for joint in SUCKER_JOINTS.step_by(2) {
        painter
            .piece(Layer::Limbs, pieces.sucker, curve.joint(joint))
            .scaled(scale * SUCKER_SCALE)
            .tinted(tint);
    }
}
