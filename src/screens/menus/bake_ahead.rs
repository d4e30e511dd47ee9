//! Has the scenery of the game that the focused button starts baked while the player is still
//! choosing, so that the game opens at once.
//!
//! The scenery is a game's ground and sprite atlas, and to bake it is to render it on the CPU.

use std::time::Duration;

use bevy::{input_focus::InputFocus, prelude::*};
use zuma_core::game::{GameHeader, GameMode};

use crate::{
    app::{Active, AppSystems, Audience, ScreenLoading, ShownGame, UpcomingGame, Viewport},
    campaign,
    ui::navigation::Menu,
};

/// How long the focus must rest on a button. A bake cannot be stopped, so one for a button that the
/// pointer only crosses would delay the right one.
const REST_TIME: Duration = Duration::from_millis(150);

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, announce_focused_game.in_set(AppSystems::Measure));
}

/// The game that a button starts, or leads to.
#[derive(Component, Clone)]
pub(crate) enum BakeAhead {
    BuiltIn(GameMode),
    Other(GameHeader),
}

#[derive(Default)]
struct FocusWatch {
    /// The focused control, and the real time at which it got the focus.
    focus: Option<(Entity, Duration)>,
    /// The button whose game is the [`UpcomingGame`].
    announced: Option<Entity>,
}

/// Makes the focused button's game the [`UpcomingGame`], until the menu is left. This runs before
/// the editor's systems, which must not find a menu's game there.
fn announce_focused_game(
    (focus, buttons): (Res<InputFocus>, Query<&BakeAhead>),
    (menu, loading, time): (Res<State<Menu>>, Res<ScreenLoading>, Res<Time<Real>>),
    mut upcoming: Active<&mut UpcomingGame>,
    mut watch: Local<FocusWatch>,
) {
    if menu.is_changed() {
        if watch.announced.take().is_some() {
            upcoming.0 = None;
        }
        // A new menu's first focus is the likeliest choice, and need not rest.
        watch.focus = None;
        return;
    }
    let Some(button) = focus.get().filter(|_| !loading.is_incomplete) else { return };
    let since = match watch.focus {
        None => Duration::ZERO,
        Some((earlier, since)) if earlier == button => since,
        Some(_) => time.elapsed(),
    };
    watch.focus = Some((button, since));
    if watch.announced == Some(button) || time.elapsed() < since + REST_TIME {
        return;
    }
    let header = match buttons.get(button) {
        Ok(BakeAhead::BuiltIn(mode)) => campaign::header(*mode),
        Ok(BakeAhead::Other(header)) => Some(header.clone()),
        Err(_) => None,
    };
    if let Some(header) = header {
        upcoming.0 = Some((ShownGame::new(header, Audience::Player), Viewport::default()));
        watch.announced = Some(button);
    }
}
