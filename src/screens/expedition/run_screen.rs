//! The screen of a run between its games: the status bar, and below it the stage, which is the map,
//! a draft, a shop or a shrine.

use bevy::prelude::*;
use zuma_core::expedition::Stage;
use zuma_tools::storage::user::Profile;

use super::{
    give_up, map, offers,
    pictures::{self, scene_of, tint_backdrop},
    run_end,
    shown_run::{ShownRun, StageRespawn, play_current_game},
    status_bar,
};
use crate::{
    app::AppSystems,
    platform::window::IdleTimer,
    ui::{
        navigation::{Menu, Navigator},
        widgets::{backdrop, fill_parent, spawn_scene_screen},
    },
};

pub(super) fn plugin(app: &mut App) {
    let systems =
        (respawn_status_bar.run_if(resource_exists_and_changed::<ShownRun>), respawn_stage)
            .run_if(resource_exists::<ShownRun>);
    app.add_systems(OnEnter(Menu::Run), spawn_run_screen)
        .add_systems(OnExit(Menu::Run), |mut commands: Commands| {
            commands.remove_resource::<ShownRun>();
        })
        .add_systems(Update, systems.in_set(AppSystems::Act));
}

/// The menu's root, which shows the stage's scene.
#[derive(Component)]
struct RunBackdrop;

#[derive(Component)]
struct StageLayer;

#[derive(Component)]
struct StatusBarLayer;

fn spawn_run_screen(mut commands: Commands, profile: Res<Profile>, mut navigator: Navigator) {
    // Another copy of the game may have ended the run since the button that leads here was spawned.
    let Some(run) = profile.expeditions().run().filter(|run| run.outcome().is_none()) else {
        return navigator.open(run_end::menu_of_latest_run(&mut commands, &profile));
    };
    spawn_scene_screen(&mut commands, Menu::Run, scene_of(&run), |screen| {
        screen.spawn((StageLayer, fill_parent()));
        screen.spawn((StatusBarLayer, fill_parent()));
    })
    .insert(RunBackdrop);
    commands.insert_resource(ShownRun::new(run));
    commands.insert_resource(StageRespawn(Some(0.0)));
}

fn respawn_status_bar(
    mut commands: Commands,
    shown: Res<ShownRun>,
    layer: Single<Entity, With<StatusBarLayer>>,
) {
    commands.entity(*layer).despawn_children().with_children(|bar| status_bar::spawn(bar, &shown));
}

/// When it is due, spawns the stage that the run is at, or starts the game that a choice led to.
fn respawn_stage(
    mut commands: Commands,
    (shown, profile, time): (Res<ShownRun>, Res<Profile>, Res<Time<Real>>),
    (mut respawn, mut idle_timer): (ResMut<StageRespawn>, ResMut<IdleTimer>),
    root: Single<Entity, With<RunBackdrop>>,
    layer: Single<Entity, With<StageLayer>>,
    mut navigator: Navigator,
) {
    let Some(seconds) = &mut respawn.0 else { return };
    idle_timer.reset();
    *seconds -= time.delta_secs();
    if *seconds > 0.0 {
        return;
    }
    respawn.0 = None;
    let stage = shown.run.stage();
    match stage {
        Stage::Over(_) => {
            return navigator.open(run_end::menu_of_latest_run(&mut commands, &profile));
        }
        Stage::Game if shown.before.is_some() => {
            return play_current_game(&profile, &mut navigator);
        }
        _ => {}
    }
    let is_dimmed = stage == Stage::Draft || shown.giving_up_for.is_some();
    tint_backdrop(
        commands.entity(*root).insert(backdrop(scene_of(&shown.run))),
        if is_dimmed { pictures::SHADED } else { Color::WHITE },
    );
    commands.entity(*layer).despawn_children().with_children(|layer| {
        match (stage, shown.giving_up_for) {
            (Stage::Map | Stage::Game, _) => map::spawn(layer, &shown.run),
            (_, Some(offer)) => give_up::spawn(layer, &shown.run, offer),
            (_, None) => offers::spawn(layer, &shown),
        }
    });
}
