//! The gates' closing.

use bevy::prelude::*;
use zuma_core::{
    game::Steps,
    sim::{SimEvent, arcade::Arcade},
    track::Path,
};

use crate::{
    app::canvas::{field, size_of_field},
    audio::Effect,
    locale::phrase,
    view::{
        art::ink::Ink,
        effects::{EffectSpawner, Shape},
        theme,
    },
};

pub(super) fn react(effects: &mut EffectSpawner, game: &Arcade, now: Steps, event: &SimEvent) {
    if *event != SimEvent::GatesClosed {
        return;
    }
    let level = &game.config.level;
    let middle = size_of_field(level.field) / 2.0;
    effects.sound(now, Effect::GatesClose, middle);
    effects.words(now, &phrase!("float-gates-closed"), Ink::GOLD, 72.0, middle);
    for at in level.paths().map(|path| field(path.point(Path::GATE.1))) {
        for ring in 0..3 {
            effects
                .add(now + Steps(10 * ring), Shape::Wave { at, width: 520.0, colour: theme::GOLD });
        }
        effects.add(now, Shape::Sparks { at, reach: 180.0 });
    }
}
