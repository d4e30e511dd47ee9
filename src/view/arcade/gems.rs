//! Draws a bonus gem with the time that it has left, and the effects as it appears and is hit.

use bevy::prelude::*;
use zuma_core::{
    game::Steps,
    sim::{
        Bonus, SimEvent,
        arcade::{ArcadeState, Gem},
    },
};

use super::{colours::GEM, game_time::seconds_since_end};
use crate::{
    app::{GameFrame, canvas::to_vec2},
    audio::SoundEffect,
    view::{
        animation::{Pulsing, Ramp},
        art::atlas::AtlasPiece,
        effects::{EffectSpawner, Visual},
        painter::{Layer, Painter},
    },
};

/// The gem's scale, by seconds since it appeared, seconds until it expires, and seconds since the
/// game ended.
const GROW: Ramp = Ramp::up(0.0, 0.25);
const SHRINK_BEFORE_EXPIRY: Ramp = Ramp::up(0.0, 0.3);
const SHRINK_AFTER_END: Ramp = Ramp::down(0.0, 0.3);
const GLOW_WIDTH: Pulsing = Pulsing { middle: 170.0, amplitude: 12.0 };
const GLOW_ALPHA: f32 = 0.75;
const SPARKLE_OFFSET: Vec2 = vec2(-11.0, -11.0);
const SPARKLE_SCALE: Pulsing = Pulsing { middle: 0.6, amplitude: 0.2 };
const COUNTDOWN_RADIUS: f32 = 40.0;

pub(super) fn draw(frame: &GameFrame, game: &ArcadeState, painter: &mut Painter) {
    for (_, gem) in game.simulation.entities_with::<Gem>() {
        let (position, pulse) = (to_vec2(gem.point), frame.pulse());
        let age = frame.seconds_since(gem.appeared_at);
        let lifetime = (gem.fades_at - gem.appeared_at).as_seconds();
        let scale = GROW.at(age)
            * SHRINK_BEFORE_EXPIRY.at(lifetime - age)
            * SHRINK_AFTER_END.at(seconds_since_end(frame));
        painter
            .glow(Layer::GroundObjects, position, scale * GLOW_WIDTH.at(pulse), GEM)
            .faded(GLOW_ALPHA);
        painter.piece(Layer::Markers, AtlasPiece::Gem, position).scaled(scale);
        painter
            .piece(Layer::Markers, AtlasPiece::Sparkle, position + SPARKLE_OFFSET)
            .scaled(scale * SPARKLE_SCALE.at(pulse));
        let (share_left, colour) = (1.0 - age / lifetime, Color::WHITE.with_alpha(scale));
        painter.countdown_ring(position, COUNTDOWN_RADIUS * scale, share_left, colour);
    }
}

pub(super) fn react(effects: &mut EffectSpawner, _: &ArcadeState, now: Steps, event: &SimEvent) {
    match *event {
        SimEvent::GemAppeared(point) => {
            let position = to_vec2(point);
            effects.sound(now, SoundEffect::GemAppears, position);
            effects.add(now, Visual::Ring { position, width: 200.0, colour: GEM });
            effects.add(now, Visual::Sparks { position, radius: 80.0 });
        }
        SimEvent::Bonus { kind: Bonus::Gem, at, .. } => {
            let position = to_vec2(at);
            effects.sound(now, SoundEffect::Gem, position);
            effects.add(now, Visual::Ring { position, width: 380.0, colour: GEM });
            effects.add(now, Visual::Sparks { position, radius: 152.0 });
        }
        _ => {}
    }
}
