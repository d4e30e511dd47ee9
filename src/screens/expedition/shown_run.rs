//! [`ShownRun`], the run that [`Menu::Run`](crate::ui::navigation::Menu::Run) shows, and [`Choose`],
//! by which its buttons change it.
//!
//! A choice is saved and shown in the status bar at once. The stage below the bar, such as the map
//! or the shop, is respawned only when its cards or its scarab have finished moving.

use bevy::prelude::*;
use zuma_core::expedition::{Choice, Run, Stage};
use zuma_tools::storage::user::Profile;

use crate::{
    app::ViewOptions,
    ui::{input::InputDelay, launch::NextGame, navigation::Navigator},
};

/// How long a stage stays on screen after a choice that moves something in it.
pub(super) const PARTING_SECONDS: f32 = 0.6;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<StageRespawn>().add_observer(make_choice);
}

/// Any change to this resource respawns the status bar.
#[derive(Resource)]
pub(super) struct ShownRun {
    pub run: Run,
    /// The run before the last choice, from which the screen animates.
    pub before: Option<Run>,
    /// The place on screen from which whatever that choice gained flies to the status bar.
    pub gain_origin: Vec2,
    /// The offer for which the player is choosing a charm to give up.
    pub giving_up_for: Option<usize>,
}

impl ShownRun {
    pub fn new(run: Run) -> Self {
        Self { run, before: None, gain_origin: Vec2::ZERO, giving_up_for: None }
    }
}

/// The seconds until the stage is respawned, if that is due.
#[derive(Resource, Default)]
pub(super) struct StageRespawn(pub Option<f32>);

/// Trigger this event to make a choice in the player's run.
#[derive(Event)]
pub(super) struct Choose {
    pub choice: Choice,
    /// Where on screen the thing that is chosen stands.
    pub at: Vec2,
}

fn make_choice(
    choose: On<Choose>,
    (profile, options): (Res<Profile>, Res<ViewOptions>),
    (mut shown, mut respawn): (ResMut<ShownRun>, ResMut<StageRespawn>),
    mut input_delay: ResMut<InputDelay>,
) {
    if respawn.0.is_some() {
        return;
    }
    let runs = profile.expeditions();
    // A choice is refused if another copy of the game has played on. Its run is shown then.
    let Some(run) = runs.choose(choose.choice).ok().or_else(|| runs.run()) else { return };
    let is_plain_exit = choose.choice == Choice::Leave && shown.run.stage() != Stage::Draft;
    let seconds = if options.reduced_motion || is_plain_exit { 0.0 } else { PARTING_SECONDS };
    let before = Some(std::mem::replace(&mut shown.run, run));
    (shown.before, shown.gain_origin, shown.giving_up_for) = (before, choose.at, None);
    (respawn.0, input_delay.seconds_left) = (Some(seconds), seconds);
}

/// Begins or stops asking which charm to give up for an offer.
pub(super) fn ask_to_give_up(commands: &mut Commands, offer: Option<usize>) {
    commands.queue(move |world: &mut World| {
        if let Some(mut shown) = world.get_resource_mut::<ShownRun>() {
            (shown.before, shown.giving_up_for) = (Some(shown.run.clone()), offer);
        }
        world.insert_resource(StageRespawn(Some(0.0)));
    });
}

/// Starts the game that the run is waiting for, or goes on with it.
pub(super) fn play_current_game(profile: &Profile, navigator: &mut Navigator) {
    let profile = profile.clone();
    navigator.load(move || NextGame::of_expedition(&profile).map(Into::into));
}
