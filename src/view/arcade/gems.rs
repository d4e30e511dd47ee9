//! The gem, with the time that it has left.

use bevy::prelude::*;
use zuma_core::{
    game::Steps,
    sim::{
        Bonus, SimEvent,
        arcade::{Arcade, Gem},
    },
};

use super::chains::pulse;
use crate::{
    app::{Active, ShownGame, ViewOptions, canvas::field},
    audio::Effect,
    view::{
        art::{atlas::Piece, picture::smooth},
        effects::{EffectSpawner, Shape},
        painter::{Layer, Painter},
    },
};

const PINK: Color = Color::srgb(1.0, 0.62, 0.86);

pub(super) fn draw(
    active: Active<&ShownGame>,
    options: Res<ViewOptions>,
    mut painter: Active<&mut Painter>,
) {
    let simulation = active.simulation();
    let since_end = simulation.ending().map_or(0.0, |ending| active.seconds_since(ending.at));
    for (_, gem) in simulation.all::<Gem>() {
        let (at, age) = (field(gem.point), active.seconds_since(gem.appeared));
        let lasts = (gem.fades_at - gem.appeared).as_seconds();
        let size =
            smooth(0.0, 0.25, age) * smooth(lasts, lasts - 0.3, age) * smooth(0.3, 0.0, since_end);
        let pulse = pulse(&active, &options);
        painter
            .piece(Layer::GroundObjects, Piece::Glow, at)
            .with_width(size * (170.0 + 12.0 * pulse))
            .tinted(PINK)
            .faded(0.75);
        painter.piece(Layer::Guide, Piece::Gem, at).scaled(size);
        painter.piece(Layer::Guide, Piece::Sparkle, at - 11.0).scaled(size * (0.6 + 0.2 * pulse));
        painter.countdown(at, 40.0 * size, 1.0 - age / lasts, Color::WHITE.with_alpha(size));
    }
}

pub(super) fn react(effects: &mut EffectSpawner, _: &Arcade, now: Steps, event: &SimEvent) {
    let (at, sound, width) = match *event {
        SimEvent::GemAppeared(at) => (field(at), Effect::GemAppears, 200.0),
        SimEvent::Bonus { kind: Bonus::Gem, at, .. } => (field(at), Effect::Gem, 380.0),
        _ => return,
    };
    effects.sound(now, sound, at);
    effects.add(now, Shape::Wave { at, width, colour: PINK });
    effects.add(now, Shape::Sparks { at, reach: width / 2.5 });
}
