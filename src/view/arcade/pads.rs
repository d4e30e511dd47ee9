//! The pads that the shooter hops between: the markers on the empty ones, and the hop's effects.
//!
//! A pad is one of the fixed places at which a level lets the shooter stand.

use std::f32::consts::{FRAC_PI_2, PI};

use bevy::prelude::*;
use zuma_core::{
    game::Steps,
    sim::{
        SimEvent,
        arcade::{ArcadeState, Pads},
    },
};

use crate::{
    app::{GameFrame, ShownGame, canvas::to_vec2},
    audio::SoundEffect,
    view::{
        animation::Pulsing,
        art::atlas::AtlasPiece,
        effects::{EffectSpawner, Visual},
        painter::{Layer, Painter},
        ui_style,
    },
};

const GLOW_WIDTH: f32 = 170.0;
const GLOW_ALPHA: Pulsing = Pulsing { middle: 0.4, amplitude: 0.08 };
const RING_WIDTH: Pulsing = Pulsing { middle: 112.0, amplitude: 5.0 };
/// How far the arrow bobs up and down.
const ARROW_BOB: f32 = 3.0;
const ARROW_SCALE: f32 = 2.0;

/// How high the shooter is, from 0 on a pad to 1 at the top of a hop.
pub(super) fn hop_height(game: &ShownGame) -> f32 {
    let Some(hop) = game.simulation().resource::<Pads>().and_then(|pads| pads.last_hop) else {
        return 0.0;
    };
    let progress = game.seconds_since(hop.began_at) / (hop.lands_at - hop.began_at).as_seconds();
    (progress.clamp(0.0, 1.0) * PI).sin().max(0.0)
}

pub(super) fn is_in_the_air(game: &ShownGame) -> bool {
    const MIN_HEIGHT: f32 = 0.01;
    hop_height(game) >= MIN_HEIGHT
}

/// Marks each empty pad with a glow, a ring and an arrow that points down at it.
pub(super) fn draw(frame: &GameFrame, game: &ArcadeState, painter: &mut Painter) {
    let Some(pads) = game.simulation.resource::<Pads>() else { return };
    let pulse = frame.pulse();
    for (index, &pad) in (0..).zip(game.config.level.mount.pads()) {
        if pads.current == index {
            continue;
        }
        let position = to_vec2(pad);
        painter
            .glow(Layer::GroundObjects, position, GLOW_WIDTH, ui_style::MINT)
            .faded(GLOW_ALPHA.at(pulse));
        painter
            .piece(Layer::GroundObjects, AtlasPiece::Shockwave, position)
            .with_width(RING_WIDTH.at(pulse))
            .tinted(ui_style::MINT);
        painter
            .piece(Layer::GroundObjects, AtlasPiece::Arrow, position + Vec2::Y * ARROW_BOB * pulse)
            .scaled(ARROW_SCALE)
            .rotated(FRAC_PI_2);
    }
}

pub(super) fn react(effects: &mut EffectSpawner, _: &ArcadeState, now: Steps, event: &SimEvent) {
    match *event {
        SimEvent::HopBegan(pad) => effects.sound(now, SoundEffect::Hop, to_vec2(pad)),
        SimEvent::HopEnded(pad) => {
            let position = to_vec2(pad);
            // The knock of two groups of balls serves for the landing too.
            effects.sound(now, SoundEffect::GapClosed, position);
            effects.add(now, Visual::Ring { position, width: 260.0, colour: ui_style::CREAM });
        }
        _ => {}
    }
}
