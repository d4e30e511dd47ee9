//! The window: input, menus, and the three things that can drive the stage.

mod backdrop;
mod exports;
mod frame_log;
mod input;
mod menus;
mod play;
mod profile;
mod speakers;
mod ui;
mod viewer;
mod window;

use std::sync::Arc;

use bevy::prelude::*;

pub(crate) use self::play::{Extras, RecordTo};
use self::{backdrop::Backdrop, play::Session, viewer::Viewer};
use crate::{
    formats::replay::{Header, Replay},
    view::{self, Stage},
};

/// What the window shows first.
pub(crate) enum Opening {
    Title,
    Play(Header, Extras),
    /// A replay that is known to verify.
    Watch(Arc<Replay>),
}

/// The interface that is up. Each has its entities for as long as it lasts.
#[derive(States, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
enum Screen {
    /// For the one frame before the opening is acted on.
    #[default]
    Starting,
    Title,
    Map,
    Puzzles,
    Replays,
    Settings,
    Help,
    Playing,
    Paused,
    /// A hint's offer to undo.
    Offer,
    Results,
    Watching,
}

/// Opens the window and returns when it is closed.
///
/// # Errors
/// What is missing on this machine, and what to do about it.
pub(crate) fn run(opening: Opening) -> Result<(), String> {
    let profile = profile::Profile::open();
    let mut app = window::app(&profile.settings)?;
    app.insert_resource(profile).init_state::<Screen>().add_plugins((
        view::plugin,
        window::plugin,
        input::plugin,
        ui::plugin,
        profile::plugin,
        speakers::plugin,
        exports::plugin,
        frame_log::plugin,
        backdrop::plugin,
        menus::plugin,
        play::plugin,
        viewer::plugin,
    ));
    let world = app.world_mut();
    match opening {
        Opening::Title => leave_to(world, Screen::Title),
        Opening::Play(header, extras) => play::begin(world, header, extras),
        Opening::Watch(replay) => viewer::begin(world, replay, viewer::Exit::Quit),
    }
    match app.run() {
        AppExit::Success => Ok(()),
        AppExit::Error(_) => {
            Err("the graphics adapter failed; run again with RUST_LOG=warn to see why".to_owned())
        }
    }
}

/// Shows a screen, or builds the current one again.
fn open(world: &mut World, screen: Screen) {
    world.resource_mut::<NextState<Screen>>().set(screen);
}

/// Ends whatever drives the stage, and puts a new game on it.
fn restage(world: &mut World, stage: Stage) {
    play::end(world);
    world.remove_resource::<Viewer>();
    world.remove_resource::<Backdrop>();
    world.insert_resource(stage);
}

/// Goes to a menu that has a game playing behind it.
fn leave_to(world: &mut World, screen: Screen) {
    if !world.contains_resource::<Backdrop>() {
        backdrop::begin(world, 0);
    }
    open(world, screen);
}

/// Where Settings and How to play lead back to.
fn go_back(world: &mut World) {
    open(world, if world.contains_resource::<Session>() { Screen::Paused } else { Screen::Title });
}

fn quit(world: &mut World) {
    world.write_message(AppExit::Success);
}

/// For what the player may want to read again, or copy a path from.
fn tell_terminal(message: &str) {
    use std::io::Write;
    // A game that was started without a terminal has nowhere to say it.
    _ = writeln!(std::io::stderr(), "{message}");
}

/// Real time, counted out in whole steps.
#[derive(Default)]
struct Metronome {
    /// Steps that are owed, or that were taken early if it is negative.
    owed: f32,
}

impl Metronome {
    /// How many steps this frame takes. An urgent order gets one even if none is quite due.
    fn beat(&mut self, seconds: f32, is_urgent: bool) -> u32 {
        self.owed += seconds * crate::formats::orders::Steps::PER_SECOND as f32;
        let steps = (self.owed as u32).max(u32::from(is_urgent && self.owed >= 0.0));
        self.owed -= steps as f32;
        steps
    }

    fn between(&self) -> f32 {
        self.owed.clamp(0.0, 1.0)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_minute_is_the_same_steps_at_any_frame_rate_however_often_a_shot_is_urgent() {
        for fps in [7, 30, 60, 144, 500] {
            let mut metronome = Metronome::default();
            let steps: u32 =
                (0..60 * fps).map(|frame| metronome.beat(1.0 / fps as f32, frame % 3 == 0)).sum();
            assert!(steps.abs_diff(3600) <= 1, "{steps} steps at {fps} fps");
        }
    }
}
