//! The effects that announce the closing of the gates, once the level's quota is met.

use zuma_core::{
    game::Steps,
    sim::{SimEvent, arcade::Arcade},
    track::Path,
};

use crate::{
    app::canvas::{field_size, to_vec2},
    audio::Effect,
    locale::phrase,
    view::{
        art::ink::Ink,
        effects::{EffectSpawner, TextStyle, Visual},
        theme,
    },
};

const BANNER: TextStyle = TextStyle { ink: Ink::GOLD, em: 72.0 };
/// Each gate sends out a ring after each of these delays.
const RING_DELAYS: [Steps; 3] = [Steps(0), Steps(10), Steps(20)];

pub(super) fn react(effects: &mut EffectSpawner, game: &Arcade, now: Steps, event: &SimEvent) {
    if *event != SimEvent::GatesClosed {
        return;
    }
    let level = &game.config.level;
    let centre = field_size(level.field) / 2.0;
    effects.sound(now, Effect::GatesClose, centre);
    effects.text(now, &phrase!("float-gates-closed"), BANNER, centre);
    for path in level.paths() {
        let position = to_vec2(path.point(Path::GATE.1));
        for delay in RING_DELAYS {
            effects.add(now + delay, Visual::Ring { position, width: 520.0, colour: theme::GOLD });
        }
        effects.add(now, Visual::Sparks { position, radius: 180.0 });
    }
}
