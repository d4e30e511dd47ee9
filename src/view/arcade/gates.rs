//! The effects that announce the closing of the gates, once the level's quota is met.
//!
//! A gate is where the balls enter a track. The quota is the score at which no more balls come.

use zuma_core::{
    game::Steps,
    sim::{SimEvent, arcade::ArcadeState},
    track::TrackPath,
};

use crate::{
    app::canvas::{field_size, to_vec2},
    audio::SoundEffect,
    locale::phrase,
    view::{
        art::outline_style::OutlineStyle,
        effects::{EffectSpawner, TextStyle, Visual},
        ui_style,
    },
};

const BANNER: TextStyle = TextStyle { ink: OutlineStyle::GOLD, em: 72.0 };
/// Each gate sends out a ring after each of these delays.
const RING_DELAYS: [Steps; 3] = [Steps(0), Steps(10), Steps(20)];

pub(super) fn react(effects: &mut EffectSpawner, game: &ArcadeState, now: Steps, event: &SimEvent) {
    if *event != SimEvent::GatesClosed {
        return;
    }
    let level = &game.config.level;
    let centre = field_size(level.field) / 2.0;
    effects.sound(now, SoundEffect::GatesClose, centre);
    effects.banner(now, &phrase!("float-gates-closed"), BANNER, centre);
    for path in level.paths() {
        let position = to_vec2(path.point(TrackPath::GATE.1));
        for delay in RING_DELAYS {
            effects
                .add(now + delay, Visual::Ring { position, width: 520.0, colour: ui_style::GOLD });
        }
        effects.add(now, Visual::Sparks { position, radius: 180.0 });
    }
}
