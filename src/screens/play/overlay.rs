//! The buttons over a running game, and the pause menu.

use bevy::prelude::*;

use super::{Session, hint, restart, sealed};
use crate::{
    campaign::Entry,
    formats::orders::{Order, Steps},
    screens::{
        Screen,
        input::{Input, Intent},
        leave_to, open, quit,
        ui::{Interacting, Ui},
    },
    view::{
        Frame, Stage,
        art::{icons::Icon, ink::Ink},
        theme::row,
    },
};

/// A level that was saved in an editor shows its opening before it pauses again.
const SHOW_RELOAD: Steps = Steps::seconds(4);

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Screen::Playing), buttons)
        .add_systems(OnEnter(Screen::Paused), menu)
        .add_systems(
            Update,
            unpause.in_set(Frame::Act).after(Interacting).run_if(in_state(Screen::Paused)),
        );
}

fn buttons(world: &mut World) {
    let is_arcade = world.resource::<Stage>().is_arcade();
    let mut ui = Ui::screen(world, 0.0);
    let corner = |top: f32| Node {
        position_type: PositionType::Absolute,
        top: px(top),
        right: px(20),
        ..row(12.0)
    };
    ui.add(corner(14.0)).round_button(|world| open(world, Screen::Paused)).icon(
        Icon::Pause,
        Ink::GLYPH,
        20.0,
    );
    if !is_arcade {
        let mut tools = ui.add(corner(820.0));
        tools.small_button("Undo", undo);
        tools.small_button("Restart", restart);
        tools.small_button("Hint", hint::ask);
    }
}

pub(super) fn undo(world: &mut World) {
    world.resource_mut::<Session>().order(Order::Undo);
    open(world, Screen::Playing);
}

/// A turn-based game waits anyway, and its player may well be reading another window.
pub(super) fn pause(
    input: Res<Input>,
    stage: Res<Stage>,
    window: Single<&Window>,
    mut session: ResMut<Session>,
    mut next: ResMut<NextState<Screen>>,
) {
    let simulation = stage.simulation();
    let is_shown_enough = session.was_reloaded && !window.focused && simulation.now() > SHOW_RELOAD;
    let can_be_lost = stage.is_arcade() && session.bot.is_none() && simulation.ending().is_none();
    if input.has(Intent::Pause) || (can_be_lost && (input.has_lost_focus || is_shown_enough)) {
        session.was_reloaded = false;
        next.set(Screen::Paused);
    }
}

fn unpause(input: Res<Input>, mut next: ResMut<NextState<Screen>>) {
    if input.has(Intent::Pause) {
        next.set(Screen::Playing);
    }
}

/// Where leaving the game leads, and what to call that.
pub(super) fn way_out(world: &World) -> (&'static str, Screen) {
    match Entry::of(&world.resource::<Stage>().header) {
        Some(Entry::Level(_)) => ("Level map", Screen::Map),
        Some(Entry::Puzzle(_)) => ("All puzzles", Screen::Puzzles),
        _ => ("Main menu", Screen::Title),
    }
}

fn menu(world: &mut World) {
    sealed(world);
    let (resume, (out, screen)) =
        (|world: &mut World| open(world, Screen::Playing), way_out(world));
    let is_edited = world.resource::<Session>().watch.is_some();
    let mut ui = Ui::screen(world, 0.6).on_back(resume);
    // Whoever is in an editor wants to see the level, not this.
    ui.outer().shown_while(move |world| !is_edited || world.resource::<Input>().is_at_window);
    let mut panel = ui.panel("Paused");
    panel.button("Resume", resume).prominent();
    panel.button("Restart", restart);
    panel.button("Settings", |world| open(world, Screen::Settings));
    panel.button("How to play", |world| open(world, Screen::Help));
    panel.button(out, move |world| leave_to(world, screen));
    panel.button("Quit", quit);
}
