//! Pauses and resumes a game: by the pause key, and when the window loses the focus.

use bevy::prelude::*;
use zuma_tools::storage::user::Profile;

use super::{PlaySystems, Session};
use crate::{
    app::{Active, ShownGame},
    ui::{
        input::{Action, WindowFocus, on_action},
        navigation::{Menu, Navigator},
    },
};

pub(super) fn plugin(app: &mut App) {
    let toggle_pause = toggle_pause.in_set(PlaySystems::Act).run_if(on_action(Action::TogglePause));
    app.add_systems(Update, (toggle_pause, pause_if_interrupted.in_set(PlaySystems::Control)))
        .add_systems(OnEnter(Menu::Pause), save_on_pause);
}

fn toggle_pause(menu: Res<State<Menu>>, mut navigator: Navigator) {
    match menu.get() {
        Menu::None => navigator.open(Menu::Pause),
        Menu::Pause => navigator.open(Menu::None),
        _ => {}
    }
}

/// Whether the game needs pausing while the player is away. A turn-based game waits anyway, and its
/// player may want to see it while reading another window.
pub(super) fn can_be_lost_by_waiting(active: &ShownGame, session: &Session) -> bool {
    active.is_arcade() && session.bot.is_none() && active.simulation().ending().is_none()
}

fn pause_if_interrupted(
    (focus, active, session): (Res<WindowFocus>, Active<&ShownGame>, Res<Session>),
    mut navigator: Navigator,
) {
    if focus.was_interrupted() && can_be_lost_by_waiting(&active, &session) {
        navigator.open(Menu::Pause);
    }
}

/// Saves the replay so far, so that the game can be continued if the player does not come back.
fn save_on_pause(mut session: ResMut<Session>, active: Active<&ShownGame>, profile: Res<Profile>) {
    session.seal(active.simulation(), &profile);
}
