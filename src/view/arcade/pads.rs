//! Pads: the ones to hop to, and the hop.

use std::f32::consts::{FRAC_PI_2, PI};

use bevy::prelude::*;
use zuma_core::{
    game::Steps,
    sim::{
        SimEvent,
        arcade::{Arcade, Pads},
    },
};

use super::chains::pulse;
use crate::{
    app::{Active, ShownGame, ViewOptions, canvas::field},
    audio::Effect,
    view::{
        art::atlas::Piece,
        effects::{EffectSpawner, Shape},
        painter::{Layer, Painter},
        theme,
    },
};

/// How high the shooter is in a hop, from 0 to 1.
pub(super) fn height(active: &ShownGame) -> f32 {
    let hop = active.simulation().resource::<Pads>().and_then(|pads| pads.hop);
    hop.map_or(0.0, |hop| {
        let flown = active.seconds_since(hop.began) / (hop.lands - hop.began).as_seconds();
        (flown.clamp(0.0, 1.0) * PI).sin().max(0.0)
    })
}

/// An empty pad beckons.
pub(super) fn draw(
    active: Active<&ShownGame>,
    options: Res<ViewOptions>,
    mut painter: Active<&mut Painter>,
) {
    let simulation = active.simulation();
    let Some((game, pads)) = simulation.arcade().zip(simulation.resource::<Pads>()) else { return };
    let pulse = pulse(&active, &options);
    for (_, &pad) in (0..).zip(game.config.level.mount.pads()).filter(|(it, _)| *it != pads.current)
    {
        let at = field(pad);
        painter
            .piece(Layer::GroundObjects, Piece::Glow, at)
            .with_width(170.0)
            .tinted(theme::MINT)
            .faded(0.4 + 0.08 * pulse);
        painter
            .piece(Layer::GroundObjects, Piece::Wave, at)
            .with_width(112.0 + 5.0 * pulse)
            .tinted(theme::MINT);
        painter
            .piece(Layer::GroundObjects, Piece::Arrow, at + vec2(0.0, 3.0 * pulse))
            .scaled(2.0)
            .rotated(FRAC_PI_2);
    }
}

pub(super) fn react(effects: &mut EffectSpawner, _: &Arcade, now: Steps, event: &SimEvent) {
    match *event {
        SimEvent::Hopped(from) => effects.sound(now, Effect::Hop, field(from)),
        SimEvent::Landed(at) => {
            let at = field(at);
            effects.sound(now, Effect::Meet, at);
            effects.add(now, Shape::Wave { at, width: 260.0, colour: theme::CREAM });
        }
        _ => {}
    }
}
