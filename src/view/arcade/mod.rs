//! The real-time game on screen.

mod ambience;
mod animals;
mod boss;
mod chains;
mod coats;
mod danger;
mod finish;
mod gates;
mod gems;
mod guide;
mod mirrors;
mod mood;
mod opening;
mod pads;
mod powers;
mod reactions;
mod shooting;
mod tide;
mod weapons;

use bevy::prelude::*;
use zuma_core::{
    game::Steps,
    sim::{SimEvent, arcade::Arcade},
};

pub(super) use self::finish::uncounted;
pub(crate) use self::powers::power_name;
use super::effects::{Drawing, EffectSpawner};
use crate::app::{Active, AppSystems, ShownGame};

/// Each turns the events that it knows into effects and sounds.
const REACTIONS: &[fn(&mut EffectSpawner, &Arcade, Steps, &SimEvent)] = &[
    reactions::react,
    powers::react,
    pads::react,
    gems::react,
    gates::react,
    weapons::react,
    finish::react,
    coats::react,
    tide::react,
    mirrors::react,
    boss::react,
];

pub(super) fn plugin(app: &mut App) {
    let draw = (
        animals::draw,
        danger::draw,
        chains::draw,
        tide::draw,
        mirrors::draw,
        coats::draw,
        powers::draw,
        pads::draw,
        gems::draw,
        boss::draw,
        guide::draw,
        shooting::draw,
        ambience::draw_motes,
        opening::draw,
        finish::draw,
    );
    let systems = (
        (react, mood::remember, danger::beat, coats::tick, boss::land)
            .chain()
            .in_set(AppSystems::React),
        draw.chain().in_set(AppSystems::Draw).before(Drawing),
    );
    app.init_resource::<mood::Memory>();
    app.add_systems(Update, systems.run_if(|active: Active<&ShownGame>| active.is_arcade()));
}

/// Event by event, so that the effects do not hang on how many steps a frame took.
fn react(active: Active<&ShownGame>, mut effects: EffectSpawner) {
    let Some(game) = active.simulation().arcade() else { return };
    for (now, event) in active.new_events() {
        REACTIONS.iter().for_each(|react| react(&mut effects, &game, *now, event));
    }
}
