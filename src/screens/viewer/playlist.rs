//! Shows the games of a stored Expedition run one after another, each with the choices that led to
//! it, or the rounds of a Versus match.
//!
//! Going to the end of a game that is at its end opens the next one, and going to the start of one
//! that has just started opens the one before.

use bevy::prelude::*;
use zuma_core::game::Steps;

use super::{bar, handle_viewer_input, state::Viewer};
use crate::{
    app::{Active, AppSystems, ShownGame},
    locale::{phrase, run_end_caption, run_game_caption},
    ui::{
        input::{Action, Actions},
        launch::{NextReplay, Playlist, PlaylistContent},
        navigation::{Activity, Menu, Navigator},
        toasts::Toasts,
        widgets::{Activate, icon_button, spawn_screen},
    },
    view::{
        art::icons::Icon,
        ui_style::{self, label, rounded_panel, row},
    },
};

/// A game counts as just started for this long.
const JUST_STARTED: Steps = Steps::seconds(2);

pub(super) fn plugin(app: &mut App) {
    let is_watching = || in_state(Activity::Watch).and_then(resource_exists::<Playlist>);
    let turn = turn_to_other_game
        .in_set(AppSystems::Act)
        .before(handle_viewer_input)
        .run_if(in_state(Menu::None));
    app.add_systems(OnEnter(Menu::None), spawn_game_switcher.run_if(is_watching()))
        .add_systems(OnExit(Activity::Watch), |mut commands: Commands| {
            commands.remove_resource::<Playlist>();
        })
        .add_systems(Update, turn.run_if(is_watching()));
}

/// Says how a run came to the game that is starting.
pub(super) fn announce(playlist: &Playlist, toasts: &mut Toasts) {
    let PlaylistContent::Run { games, .. } = &playlist.content else { return };
    toasts.clear();
    let mut lines = run_game_caption(&games[playlist.index]).into_iter();
    let first = lines.next().unwrap_or_default();
    toasts.add(
        lines.fold(first, |above, line| phrase!("run-caption-lines", above = above, line = line)),
    );
}

fn spawn_game_switcher(mut commands: Commands, playlist: Res<Playlist>) {
    let node = Node {
        position_type: PositionType::Absolute,
        bottom: px(bar::HEIGHT + 6.0),
        left: px(18),
        padding: UiRect::all(px(4)),
        ..row(12.0)
    };
    let turn = |change: isize| {
        move |_: On<Activate>,
              playlist: Res<Playlist>,
              viewer: Res<Viewer>,
              mut navigator: Navigator| {
            open_game(&playlist, change, &viewer, &mut navigator);
        }
    };
    let (number, count) = (playlist.index + 1, playlist.content.game_count());
    let place = match playlist.content {
        PlaylistContent::Run { .. } => phrase!("run-game-of", game = number, games = count),
        PlaylistContent::Match(_) => phrase!("versus-round-of", round = number, rounds = count),
    };
    spawn_screen(&mut commands, Menu::None, 0.0, |screen| {
        screen.spawn((
            rounded_panel(node),
            children![
                icon_button("game-back", Icon::PreviousShot, turn(-1)),
                label(place, 20.0, ui_style::CREAM),
                icon_button("game-on", Icon::NextShot, turn(1)),
            ],
        ));
    });
}

/// Opens the next game when one has played to its end, and follows the keys for a game's ends.
fn turn_to_other_game(
    (playlist, viewer, actions): (Res<Playlist>, Res<Viewer>, Res<Actions>),
    active: Active<&ShownGame>,
    mut navigator: Navigator,
    mut toasts: ResMut<Toasts>,
    mut was_playing: Local<bool>,
) {
    let now = active.simulation().now();
    let is_at_end = now == viewer.playback.end();
    let has_played_out =
        std::mem::replace(&mut *was_playing, !viewer.is_paused) && viewer.is_paused;
    if is_at_end && (has_played_out || actions.pressed.contains(&Action::SeekEnd(1))) {
        if let PlaylistContent::Run { games, ending } = &playlist.content
            && playlist.index + 1 == games.len()
        {
            run_end_caption(ending).into_iter().for_each(|line| toasts.add(line));
        }
        open_game(&playlist, 1, &viewer, &mut navigator);
    } else if now < JUST_STARTED && actions.pressed.contains(&Action::SeekEnd(-1)) {
        open_game(&playlist, -1, &viewer, &mut navigator);
    }
}

/// Opens the game that is `change` places from the present one, if there is one, at the same speed.
fn open_game(playlist: &Playlist, change: isize, viewer: &Viewer, navigator: &mut Navigator) {
    if let Some(index) =
        playlist.index.checked_add_signed(change).filter(|&it| it < playlist.content.game_count())
    {
        let playlist =
            Playlist { index, speed_exponent: viewer.speed_exponent, ..playlist.clone() };
        navigator.load(move || NextReplay::of_playlist(playlist).map(Into::into));
    }
}
