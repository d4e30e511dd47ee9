//! The replay viewer (`Activity::Watch`): plays a replay, with a control bar for seeking, marking a
//! clip and taking over.
//!
//! To take over is to play on from the step that is shown.

mod bar;
mod clip;
mod export_preview;
mod playlist;
mod second_field;
mod state;
mod timeline;

use bevy::prelude::*;
use zuma_core::game::GameMode;

use self::{second_field::SecondPlayback, state::Viewer};
use crate::{
    app::{Active, AppSystems, ShownGame, Viewport, set_active_game, set_second_game},
    campaign::DailyEdition,
    locale::phrase,
    platform::window::IdleTimer,
    ui::{
        input::{Action, Actions, PointerState},
        launch::NextReplay,
        navigation::{Activity, Menu, PendingLaunch},
        toasts::Toasts,
    },
    view::Scenery,
};

pub(super) fn plugin(app: &mut App) {
    let systems = (
        handle_viewer_input.in_set(AppSystems::Act).run_if(in_state(Menu::None)),
        (advance_replay, second_field::follow_active_game).chain().in_set(AppSystems::Step),
    );
    app.add_plugins((
        bar::plugin,
        clip::plugin,
        export_preview::plugin,
        playlist::plugin,
        timeline::plugin,
    ))
    .add_systems(OnEnter(Activity::Watch), start_viewer)
    .add_systems(OnExit(Activity::Watch), |mut commands: Commands| {
        commands.remove_resource::<Viewer>();
    })
    .add_systems(Update, systems.run_if(in_state(Activity::Watch)));
}

/// Makes the launched replay the active game, at its first step, with room for the control bar.
fn start_viewer(
    mut commands: Commands,
    mut pending: ResMut<PendingLaunch>,
    mut toasts: ResMut<Toasts>,
) {
    let Some(NextReplay { mut game, playback, second_field, playlist }) = pending.replay.take()
    else {
        return;
    };
    // The replay's orders have already been verified, so a Daily is genuine if its level and seed
    // are those of its date.
    if let Some(GameMode::Daily(day)) = game.header.mode() {
        let date = day.to_string();
        let edition = DailyEdition::of(day, &game.header.setup);
        toasts.add(match edition {
            Some(DailyEdition::NEWEST) => phrase!("daily-genuine", date = date),
            Some(_) => phrase!("daily-genuine-earlier", date = date),
            None => phrase!("daily-not-genuine", date = date),
        });
    }
    game.jump(|simulation| playback.seek(simulation, playback.start()));
    let viewport = viewport_of(&game);
    commands.queue(set_active_game(game, viewport));
    if let Some((game, playback)) = second_field {
        let components =
            (viewport_of(&game), SecondPlayback(playback), DespawnOnExit(Activity::Watch));
        commands.queue(set_second_game(game, components));
    }
    let mut viewer = Viewer::new(playback);
    if let Some(playlist) = playlist {
        viewer.speed_exponent = playlist.speed_exponent;
        playlist::announce(&playlist, &mut toasts);
        commands.insert_resource(playlist);
    }
    commands.insert_resource(viewer);
}

/// The window, or a Versus field's half of it, above the control bar.
fn viewport_of(game: &ShownGame) -> Viewport {
    let side = game.standing.as_ref().map(|standing| standing.side);
    Viewport { footer: bar::HEIGHT, ..side.map_or_else(default, Viewport::of_side) }
}

fn handle_viewer_input(
    mut viewer: ResMut<Viewer>,
    mut active: Active<&mut ShownGame>,
    (actions, pointer): (Res<Actions>, Res<PointerState>),
) {
    let clicks = pointer.clicks.iter().filter(|click| click.button == PointerButton::Primary);
    for action in clicks.map(|_| Action::TogglePause).chain(actions.pressed.iter().copied()) {
        if let Some(to) = viewer.apply_action(action, active.simulation().now()) {
            viewer.seek(&mut active, to);
        }
    }
}

/// Plays the steps that are due at the chosen speed, and pauses at the replay's end.
fn advance_replay(
    mut viewer: ResMut<Viewer>,
    mut active: Active<&mut ShownGame>,
    (scenery, time): (Active<&Scenery>, Res<Time>),
    mut idle_timer: ResMut<IdleTimer>,
) {
    if viewer.is_paused || active.has_jumped || !scenery.is_ready() {
        return;
    }
    idle_timer.reset();
    let Viewer { playback, step_clock, speed_exponent, is_paused, .. } = &mut *viewer;
    for _ in 0..step_clock.steps_due(time.delta_secs() * 2_f32.powi(*speed_exponent), false) {
        active.advance(|simulation| playback.advance(simulation));
    }
    *is_paused = active.simulation().now() == playback.end();
    active.step_fraction = if *is_paused { 1.0 } else { step_clock.between() };
}
