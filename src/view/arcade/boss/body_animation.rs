//! Works out the pose of a boss's body from the fight: how it travels, rears up and flinches.
//!
//! A trip is a body's move from one place to the next, and the phases are the stages of the fight.
//! The input of a [`Ramp`] or an [`Envelope`] here is in seconds, unless a comment says otherwise.

use bevy::prelude::*;
use zuma_core::{
    game::Steps,
    level::{BossKind, BossMovement},
    rules::Outcome,
    sim::arcade::BossBody,
};

use super::{defeat, entrance, fight_frame::FightFrame, pose::BossPose};
use crate::{
    app::canvas::{field_size, to_vec2},
    view::{
        animation::{Envelope, Oscillation, Pulsing, Ramp},
        arcade::game_time::{seconds_since_event, seconds_since_outcome},
    },
};

/// The time from the hit that begins a new phase to the boss's roar, once it has stopped flinching.
pub(super) const ROAR_DELAY: Steps = Steps(42);

/// Combines a body's movement, entrance, rage, reaction to a hit and defeat into one pose.
/// `position` is where the simulation has the body in this frame.
pub(super) fn pose(frame: &FightFrame, body: &BossBody, position: Vec2) -> BossPose {
    /// The share by which the animation speeds up in each later phase of the fight.
    const SPEEDUP_PER_PHASE: f32 = 0.15;
    /// Keeps the two dragons from moving in step.
    const SECONDS_BETWEEN_BODIES: f32 = 1.3;
    /// A boss that drops in starts this far above the field's top edge.
    const DROP_START: f32 = 420.0;
    const ENTRANCE_HEIGHT: f32 = 160.0;
    /// What is higher is nearer to the eye, and looks larger by this share for each unit.
    const GROWTH_PER_HEIGHT: f32 = 0.002;
    const GROWTH_IN_RAGE: f32 = 0.1;
    /// After a hit, the body is squashed by this share and tilted by these radians, to and fro.
    const WOBBLE_SQUASH: f32 = 0.1;
    const WOBBLE_TILT: f32 = 0.12;

    let speed = 1.0 + SPEEDUP_PER_PHASE * frame.fight.phase() as f32;
    let seconds = frame.animation_seconds() * speed + SECONDS_BETWEEN_BODIES * body.index as f32;
    let movement = BodyMovement::new(frame, body, seconds);
    let (hit, rage) = (HitReaction::new(frame, body), rage(frame, body));
    let drop = entrance::drop_remaining(frame) * (position.y + DROP_START);
    let squash = Vec2::ONE + vec2(WOBBLE_SQUASH, -WOBBLE_SQUASH) * hit.wobble;
    let height = movement.height + ENTRANCE_HEIGHT * entrance::drop_remaining(frame);
    let growth = 1.0 + GROWTH_IN_RAGE * rage + GROWTH_PER_HEIGHT * height;
    let shooter = frame.shooter_position();
    let angle = facing(frame, position, shooter) + movement.lean + WOBBLE_TILT * hit.wobble;
    let pose = BossPose {
        position: position - Vec2::Y * drop,
        scale: squash * growth * entrance::above_ground(frame, body),
        angle,
        height,
        tint: tint(frame.fight.phase(), hit.flash),
        seconds,
        gaze: Vec2::from_angle(-angle).rotate(shooter - position).normalize_or_zero(),
        effort: movement.effort,
        rage: rage * (1.0 - hit.pain),
        pain: hit.pain,
    };
    defeat::pose(frame, pose)
}

/// The rotation that turns a body's head towards the shooter. It goes only a part of the way from
/// the field's middle, so that the boss does not swing with every move of the shooter.
fn facing(frame: &FightFrame, position: Vec2, shooter: Vec2) -> f32 {
    const SHARE_TOWARDS_SHOOTER: f32 = 0.4;
    let middle = field_size(frame.game.config.level.field) / 2.0;
    let target = middle.lerp(shooter, SHARE_TOWARDS_SHOOTER);
    Vec2::Y.angle_to((target - position).normalize_or(Vec2::Y))
}

/// What walking, digging, flying or floating does to a body.
struct BodyMovement {
    /// How hard its limbs work, from 0 to 1.
    effort: f32,
    /// Field units above the ground.
    height: f32,
    /// Radians, towards where it is going.
    lean: f32,
}

impl BodyMovement {
    /// How far a body is under way, by the time since its trip began and until it ends.
    const SETTING_OFF: Ramp = Ramp::up(0.0, 0.3);
    const ARRIVING: Ramp = Ramp::up(-0.1, 0.3);
    const FLITTING_LEAN: f32 = 0.3;
    const LEAN: f32 = 0.07;
    const FLIGHT_HEIGHT: f32 = 34.0;
    /// How hard the owl flaps, by the share of its entrance's drop that remains.
    const OWL_ENTRANCE_EFFORT: Ramp = Ramp::up(0.0, 0.1);
    const OCTOPUS_EFFORT: f32 = 0.4;
    const OCTOPUS_BOB: Oscillation = Oscillation { amplitude: 4.0, rate: 1.8 };
    /// A hovering body bobs with its wing beats, this many radians behind them.
    const HOVER_BOB: Oscillation = Oscillation { amplitude: 4.0, rate: BossPose::WING_BEAT_RATE };
    const HOVER_LAG: f32 = 1.0;

    fn new(frame: &FightFrame, body: &BossBody, seconds: f32) -> Self {
        let (kind, trip) = (frame.fight.boss.kind, body.trip);
        let under_way = Self::SETTING_OFF.at(frame.seconds_since(trip.began_at))
            * Self::ARRIVING.at(frame.seconds_until(trip.ends_at))
            * f32::from(frame.is_running());
        let (effort, height) = match kind {
            BossKind::Spider => {
                (f32::from(frame.is_running() && trip.ends_at > trip.began_at), 0.0)
            }
            BossKind::Scorpion => (1.0 - entrance::above_ground(frame, body), 0.0),
            BossKind::Owl => {
                let entering = Self::OWL_ENTRANCE_EFFORT.at(entrance::drop_remaining(frame));
                (under_way.max(entering), Self::FLIGHT_HEIGHT * under_way)
            }
            BossKind::Octopus => (Self::OCTOPUS_EFFORT, Self::OCTOPUS_BOB.at(seconds)),
            BossKind::Dragons | BossKind::Moth => {
                (1.0, Self::FLIGHT_HEIGHT + Self::HOVER_BOB.shifted(seconds, -Self::HOVER_LAG))
            }
        };
        let direction = (to_vec2(trip.to) - to_vec2(trip.from)).normalize_or_zero();
        let full_lean =
            if kind.movement() == BossMovement::Fly { Self::FLITTING_LEAN } else { Self::LEAN };
        Self { effort, height, lean: -direction.x * under_way * full_lean }
    }
}

/// What the latest hit does to a body. With reduced motion it neither wobbles nor flashes.
struct HitReaction {
    /// From 0 to 1.
    pain: f32,
    /// From -1 to 1.
    wobble: f32,
    /// From 0 to 1.
    flash: f32,
}

impl HitReaction {
    const PAIN: Envelope = Envelope::gesture(0.75);
    /// A wounded dragon's pain stays at least this high until the wound heals.
    const WOUNDED_PAIN: f32 = 0.55;
    const WOBBLE_SECONDS: f32 = 0.6;
    const WOBBLE: Oscillation = Oscillation { amplitude: 1.0, rate: 26.0 };
    const FLASH: Ramp = Ramp::down(0.05, 0.25);

    fn new(frame: &FightFrame, body: &BossBody) -> Self {
        let wounded_at = body.wounded_until.map(|until| until - frame.wound_duration());
        let seconds = seconds_since_event(frame, wounded_at.max(frame.fight.hurt_at));
        let least_pain = if wounded_at.is_some() { Self::WOUNDED_PAIN } else { 0.0 };
        let pain = Self::PAIN.at(seconds).max(least_pain);
        if frame.options.reduced_motion || seconds > Self::WOBBLE_SECONDS {
            return Self { pain, wobble: 0.0, flash: 0.0 };
        }
        let wobble = Envelope::gesture(Self::WOBBLE_SECONDS).at(seconds) * Self::WOBBLE.at(seconds);
        Self { pain, wobble, flash: Self::FLASH.at(seconds) }
    }
}

/// How far a body has reared up, from 0 to 1: before an attack, to roar, or to gloat over a win.
fn rage(frame: &FightFrame, body: &BossBody) -> f32 {
    const REARING: Ramp = Ramp::up(0.0, 0.3);
    const ENTRANCE_ROAR: Envelope = Envelope::gesture(1.2);
    const NEW_PHASE_ROAR: Envelope = Envelope::gesture(1.4);
    const GLOATING: Pulsing = Pulsing { middle: 0.75, amplitude: 0.25 };

    let fight = frame.fight;
    let attack =
        fight.pending_attack.as_ref().filter(|it| it.body == body.index && frame.is_running());
    let attacking = attack.map_or(0.0, |attack| {
        REARING.at(frame.seconds_since(attack.announced_at))
            * REARING.at(frame.seconds_until(attack.lands_at))
    });
    // A hit that begins a new phase is told from the others by its longer shield.
    let usual_shield = frame.game.config.physics.bosses.shield_duration;
    let roaring = match fight.hurt_at {
        None => ENTRANCE_ROAR.at(frame.seconds_since(entrance::arrival_step(frame))),
        Some(hit) if fight.shielded_until > hit + usual_shield => {
            NEW_PHASE_ROAR.at(frame.seconds_since(hit) - ROAR_DELAY.as_seconds())
        }
        Some(_) => 0.0,
    };
    let gloating = seconds_since_outcome(frame, Outcome::Lost)
        .map_or(0.0, |seconds| REARING.at(seconds) * GLOATING.at(frame.pulse()));
    attacking.max(roaring).max(gloating)
}

/// A boss grows redder with each phase of the fight, and flashes when it is hit.
fn tint(phase: usize, flash: f32) -> Color {
    /// Both are added to the linear red, green and blue of white.
    const PER_PHASE: Vec3 = vec3(0.0, -0.09, -0.09);
    const FULL_FLASH: Vec3 = vec3(6.0, 3.0, 3.0);
    LinearRgba::from_vec3(Vec3::ONE + PER_PHASE * phase as f32 + FULL_FLASH * flash).into()
}
