//! The effects of a match that cracks the ice around a frozen ball.

use bevy::prelude::*;
use zuma_core::{
    game::Steps,
    sim::{SimEvent, arcade::ArcadeState},
};

use super::colours::ICE;
use crate::{
    app::canvas::to_vec2,
    audio::{HazardSound, SoundEffect},
    view::{
        art::props::Prop,
        effects::{EffectSpawner, Visual},
    },
};

pub(super) fn react(effects: &mut EffectSpawner, _: &ArcadeState, now: Steps, event: &SimEvent) {
    let SimEvent::IceCracked(point) = *event else { return };
    let (position, prop) = (to_vec2(point), Prop::Shard);
    effects.sound(now, SoundEffect::Hazard(HazardSound::IceCrack), position);
    effects.add(now, Visual::Flash { position, width: 130.0, colour: Color::WHITE });
    effects.add(now, Visual::Debris { prop, position, radius: 90.0, count: 9, colour: ICE });
}
