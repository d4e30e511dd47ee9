//! The animation of a beaten boss: it swells and shudders under small explosions, and then bursts.
//!
//! All of it follows from the time since the last hit, so a seek into the animation shows it too.

use bevy::prelude::*;
use zuma_core::{game::Steps, rng::Rng};

use super::{boss_colours::body_colour, fight_frame::FightFrame, pose::BossPose};
use crate::view::{
    animation::{GOLDEN_ANGLE, Oscillation, Ramp, Tween, brightness, tremble},
    art::props::Prop,
    effects::{EffectProgress, Visual},
    painter::{Layer, Painter},
    ui_style,
};

/// The time from the last hit to the final burst.
pub(super) const BURST_DELAY: Steps = Steps(96);
/// The times from the last hit to the small explosions. They flash less than three times a second,
/// which is the limit for people who are sensitive to flashing.
pub(super) const EXPLOSION_DELAYS: [Steps; 4] = [Steps(0), Steps(22), Steps(44), Steps(66)];

/// Changes the pose of a beaten boss, and leaves that of any other as it is.
pub(super) fn pose(frame: &FightFrame, pose: BossPose) -> BossPose {
    /// The share of the body's size that is left, by the seconds since the burst.
    const VANISH: Ramp = Ramp::down(0.0, 0.08);
    /// The rest grow with the strain, which rises from 0 at the last hit to 1 at the burst.
    const SCALE: Tween = Tween { from: 1.0, to: 1.3 };
    const SHUDDER_DISTANCE: f32 = 7.0;
    const SHUDDER_RATES: Vec2 = vec2(47.0, 39.0);
    const ROCKING: Oscillation = Oscillation { amplitude: 0.2, rate: 13.0 };
    const BRIGHTNESS: Tween = Tween { from: 1.0, to: 6.0 };
    /// A high power keeps the glare for the last moment.
    const BRIGHTNESS_EXPONENT: i32 = 6;
    const FLAILING_SPEEDUP: f32 = 2.0;

    let Some(seconds) = frame.seconds_since_defeat() else { return pose };
    let bursts_at = BURST_DELAY.as_seconds();
    let strain =
        if frame.options.reduced_motion { 0.0 } else { Ramp::up(0.0, bursts_at).at(seconds) };
    BossPose {
        position: pose.position + tremble(seconds, SHUDDER_RATES) * SHUDDER_DISTANCE * strain,
        scale: Vec2::splat(SCALE.at(strain) * VANISH.at(seconds - bursts_at)),
        angle: pose.angle + strain * ROCKING.at(seconds),
        tint: brightness(BRIGHTNESS.at(strain.powi(BRIGHTNESS_EXPONENT))),
        seconds: pose.seconds * FLAILING_SPEEDUP,
        effort: 1.0,
        rage: 0.0,
        pain: 1.0,
        ..pose
    }
}

/// A visual at its time in the animation.
struct TimedVisual {
    visual: Visual,
    /// The time from the last hit to the visual's start.
    delay: Steps,
    /// How long the visual lasts.
    seconds: f32,
    seed: u64,
}

impl TimedVisual {
    fn draw(self, frame: &FightFrame, since_defeat: f32, painter: &mut Painter) {
        let progress = EffectProgress {
            age: (since_defeat - self.delay.as_seconds()) / self.seconds,
            rng: Rng::new(self.seed, 0),
            reduced_motion: frame.options.reduced_motion,
        };
        self.visual.draw(painter, progress);
    }
}

/// Draws the light and the explosions around a beaten boss's body, and nothing for any other.
pub(super) fn draw(frame: &FightFrame, position: Vec2, painter: &mut Painter) {
    const EXPLOSION_DISTANCE: f32 = 66.0;

    let Some(since_defeat) = frame.seconds_since_defeat() else { return };
    draw_rays(frame, position, since_defeat, painter);
    for (index, delay) in (0..).zip(EXPLOSION_DELAYS) {
        let offset = Vec2::from_angle(index as f32 * GOLDEN_ANGLE) * EXPLOSION_DISTANCE;
        let visual = Visual::Explosion { position: position + offset, radius: 48.0 };
        TimedVisual { visual, delay, seconds: 1.5, seed: index }.draw(frame, since_defeat, painter);
    }

    let explosion = Visual::Explosion { position, radius: 170.0 };
    let colour = body_colour(frame.fight.boss.kind);
    let shards = Visual::Debris { prop: Prop::Shard, position, radius: 420.0, count: 44, colour };
    let ring = Visual::Ring { position, width: 800.0, colour: ui_style::GOLD };
    let shake = Visual::Shake { strength: 14.0 };
    for part in [
        TimedVisual { visual: explosion, delay: BURST_DELAY, seconds: 1.8, seed: 7 },
        TimedVisual { visual: shards, delay: BURST_DELAY, seconds: 1.0, seed: 8 },
        TimedVisual { visual: ring, delay: BURST_DELAY, seconds: 0.625, seed: 0 },
        TimedVisual { visual: shake, delay: BURST_DELAY, seconds: 0.5, seed: 0 },
    ] {
        part.draw(frame, since_defeat, painter);
    }
}

/// Golden rays that turn behind the body. They grow until it bursts, and then shrink away.
fn draw_rays(frame: &FightFrame, position: Vec2, since_defeat: f32, painter: &mut Painter) {
    /// The rays' scale, by the seconds since the last hit, and since the burst.
    const GROW: Ramp = Ramp::up(0.0, 1.2);
    const SHRINK: Ramp = Ramp::down(0.0, 0.7);
    const WIDTH: f32 = 620.0;
    const ALPHA: f32 = 0.8;
    /// Radians a second.
    const SPIN: f32 = 0.8;
    let scale = GROW.at(since_defeat) * SHRINK.at(since_defeat - BURST_DELAY.as_seconds());
    painter
        .prop(Layer::Shadows, Prop::Flash, position)
        .with_width(WIDTH * scale)
        .rotated(frame.animation_seconds() * SPIN)
        .tinted(ui_style::GOLD)
        .faded(ALPHA);
}
