//! Draws the real-time game, and turns its events into effects and sounds.
//!
//! Each mechanic has a file with a `draw` function, a `react` function, or both, and this file
//! lists them in order. Lengths are in field units, the level's own coordinates, unless a comment
//! says otherwise. A step is one fixed tick of the simulation.

mod aim_guide;
mod ambience;
mod animals;
mod attacks;
mod ball_sprites;
mod basic_effects;
mod boss;
mod burst_effects;
mod chains;
mod charm_aura;
mod charm_effects;
mod charms;
mod colours;
mod danger;
mod flooding;
mod fuses;
mod game_time;
mod gates;
mod gems;
mod heartbeat;
mod ice;
mod mirrors;
mod multiplier;
mod opening;
mod pads;
mod pits;
mod power_balls;
mod power_effects;
mod powers;
mod shooter;
mod shooter_mood;
mod shots;
mod tide;
mod track_arrows;
mod track_spark;
mod weapon_effects;
mod weapons;
mod win;

use bevy::prelude::*;
use zuma_core::{
    game::Steps,
    sim::{SimEvent, arcade::ArcadeState},
};

pub(crate) use self::power_effects::power_name;
pub(super) use self::win::pending_win_points;
use super::{
    effects::{DrawEffects, EffectAssets, EffectSpawner, Effects},
    painter::Painter,
};
use crate::app::{AppSystems, GameFrame, Games, ShownGame};

/// Each function turns the events of its mechanic into effects and sounds, and ignores the rest.
const REACTIONS: &[fn(&mut EffectSpawner, &ArcadeState, Steps, &SimEvent)] = &[
    basic_effects::react,
    multiplier::react,
    burst_effects::react,
    power_effects::react,
    pads::react,
    gems::react,
    gates::react,
    weapon_effects::react,
    win::react,
    ice::react,
    fuses::react,
    tide::react,
    mirrors::react,
    charm_effects::react,
    boss::react,
    attacks::react,
];

pub(super) fn plugin(app: &mut App) {
    app.register_required_components::<ShownGame, PreviousFrameStep>()
        .register_required_components::<ShownGame, shooter_mood::MoodEvents>()
        .register_required_components::<ShownGame, boss::AnnouncedAttack>();
    let react = (
        react_to_events,
        shooter_mood::record_events,
        play_timed_sounds,
        boss::spawn_attack_impacts,
    );
    // Within one layer, what is drawn later lies on top.
    let draw = (
        animals::draw,
        for_each_game(danger::draw),
        for_each_game(pits::draw),
        for_each_game(multiplier::draw),
        for_each_game(chains::draw),
        for_each_game(tide::draw),
        for_each_game(mirrors::draw),
        for_each_game(fuses::draw),
        for_each_game(powers::draw),
        (for_each_game(charms::draw), for_each_game(charm_aura::draw)).chain(),
        for_each_game(pads::draw),
        for_each_game(gems::draw),
        for_each_game(boss::draw),
        for_each_game(aim_guide::draw),
        shooter::draw,
        for_each_game(shots::draw),
        ambience::draw_particles,
        for_each_game(opening::draw),
        for_each_game(win::draw),
        (
            for_each_game(attacks::draw_target_ball),
            for_each_game(attacks::draw_waiting),
            attacks::draw_flights,
        )
            .chain(),
    );
    let systems = (
        react.chain().in_set(AppSystems::React),
        draw.chain().in_set(AppSystems::Draw).before(DrawEffects),
    );
    app.add_systems(Update, systems.run_if(any_game_is_arcade));
}

fn any_game_is_arcade(games: Query<&ShownGame>) -> bool {
    games.iter().any(ShownGame::is_arcade)
}

/// Makes a system that calls `draw` for each real-time game on screen.
fn for_each_game(
    draw: fn(&GameFrame, &ArcadeState, &mut Painter),
) -> impl Fn(Games<&'static mut Painter>) {
    move |mut games| {
        for (frame, mut painter) in games.iter_mut() {
            if let Some(game) = frame.simulation().arcade() {
                draw(&frame, &game, &mut painter);
            }
        }
    }
}

/// Passes each of the frame's events to all [`REACTIONS`]. It goes event by event, so that the
/// effects do not depend on how many steps a frame covers.
fn react_to_events(mut games: Games<&mut Effects>, mut assets: EffectAssets) {
    for (frame, mut effects) in games.iter_mut() {
        let Some(game) = frame.simulation().arcade() else { continue };
        let mut effects = effects.spawner(&frame, &mut assets);
        for (step, event) in frame.new_events() {
            for react in REACTIONS {
                react(&mut effects, &game, *step, event);
            }
        }
    }
}

/// The step that a game had reached in the previous frame.
#[derive(Component, Default)]
struct PreviousFrameStep(Steps);

/// Plays the sounds that follow the game's clock, and that no event announces.
fn play_timed_sounds(
    mut games: Games<(&mut Effects, &mut PreviousFrameStep)>,
    mut assets: EffectAssets,
) {
    for (frame, (mut effects, mut previous)) in games.iter_mut() {
        let previous = std::mem::replace(&mut previous.0, frame.simulation().now());
        if game_time::is_running(&frame)
            && !frame.has_jumped
            && let Some(game) = frame.simulation().arcade()
        {
            let mut effects = effects.spawner(&frame, &mut assets);
            heartbeat::play(&mut effects, &game, previous);
            fuses::play_ticks(&mut effects, &game, previous);
        }
    }
}
