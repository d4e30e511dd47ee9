//! The results screen.

mod figures;
mod report;

use bevy::prelude::*;
use zuma_core::game::Progress;
use zuma_tools::storage::user::Profile;

use self::report::Report;
use super::{
    my_levels::{MyLevels, starts_own},
    parts::{starts, undoes, way_out},
};
use crate::{
    app::{ActiveGame, AppSystems},
    campaign::{self, Entry},
    locale::{Phrase, phrase},
    screens::{
        exports::{ExportClip, ExportSettings},
        play::{Session, Tally},
    },
    ui::{
        input::Action,
        navigation::{Menu, Navigator},
        toasts::Toasts,
        widgets::{
            Activate, BackButton, ButtonWords, Motion, Prominent, banner, button, emits, opens,
            small_button, spawn_screen, spawn_slab,
        },
    },
    view::theme::{self, column, label, row},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Menu::Results), spawn)
        .add_systems(Update, figures::count_up.in_set(AppSystems::Act));
}

fn spawn(
    mut commands: Commands,
    active: Res<ActiveGame>,
    session: Res<Session>,
    (profile, my_levels): (Res<Profile>, Res<MyLevels>),
    navigator: Navigator,
) {
    let (tally, progress) = (session.tally.unwrap_or_default(), profile.progress());
    let Some(report) = Report::of(&active, &session, &progress) else { return };
    let (mut place, mut dim) =
        (Node { padding: UiRect::axes(px(56), px(24)), ..column(12.0) }, 0.55);
    if !active.is_arcade() {
        // Below the board, which is part of the answer.
        place =
            Node { position_type: PositionType::Absolute, bottom: px(18), row_gap: px(8), ..place };
        dim = 0.0;
    }
    spawn_screen(&mut commands, Menu::Results, dim, |screen| {
        spawn_slab(screen, place).insert(Motion::slide_from(0.0, 60.0)).with_children(|panel| {
            panel.spawn(banner(report.heading.0.clone(), report.heading.1, 60.0));
            figures::spawn(panel, &report, tally);
            for note in &report.notes {
                panel.spawn(label(note.clone(), 21.0, theme::MUTED));
            }
            let buttons = Node { margin: UiRect::top(px(8)), ..row(12.0) };
            let own = (my_levels.after(&active.header), navigator.has_editor());
            panel
                .spawn(buttons)
                .with_children(|it| spawn_ways_on(it, &active, tally, &progress, own));
            panel.spawn(row(12.0)).with_children(|tools| {
                tools.spawn(small_button(phrase!("watch"), watch));
                tools.spawn(small_button(
                    if session.is_kept() { phrase!("kept") } else { phrase!("keep") },
                    keep,
                ));
                if report.has_cleared {
                    tools.spawn(small_button(phrase!("save-best-shot"), save_best_shot));
                }
            });
        });
    });
}

/// What a win over a world's boss leads to: the first time a gate, and after the last the finale.
fn ceremony(won: Entry, tally: Tally) -> Option<Menu> {
    won.stop().filter(|&level| campaign::ends_world(level))?;
    match won.next() {
        None => Some(Menu::Finale),
        Some(_) => (tally.stars_before == 0).then_some(Menu::Gate),
    }
}

fn spawn_ways_on(
    buttons: &mut ChildSpawnerCommands,
    active: &ActiveGame,
    tally: Tally,
    progress: &Progress,
    (next_own, has_editor): (Option<usize>, bool),
) {
    let next_own = tally.stars.and(next_own).filter(|_| !has_editor);
    let won = tally.stars.and(Entry::of(&active.header));
    let ceremony = won.and_then(|won| ceremony(won, tally));
    let next = won.and_then(Entry::next).filter(|next| next.is_open(progress));
    if let Some(menu) = ceremony {
        // It ends on the map, so it is the way out too.
        buttons.spawn((button(phrase!("onward"), opens(menu)), Prominent, BackButton));
    } else if let Some(next) = next {
        buttons.spawn((button(phrase!("next"), starts(next)), Prominent));
    } else if let Some(next) = next_own {
        buttons.spawn((button(phrase!("next"), starts_own(next)), Prominent));
    }
    let again = if tally.stars.is_some() { phrase!("play-again") } else { phrase!("retry") };
    buttons
        .spawn(button(again, emits(Action::Restart)))
        .insert_if(Prominent, || ceremony.is_none() && next.is_none() && next_own.is_none());
    if active.simulation().turns().is_some_and(|turns| turns.fired > 0) {
        buttons.spawn(button(phrase!("undo"), undoes(1)));
    }
    if ceremony.is_none() {
        buttons.spawn((way_out(&active.header, has_editor), BackButton));
    }
}

fn watch(
    _: On<Activate>,
    mut session: ResMut<Session>,
    (active, profile): (Res<ActiveGame>, Res<Profile>),
    mut navigator: Navigator,
) {
    navigator.watch(session.seal(active.simulation(), &profile));
}

fn keep(
    press: On<Activate>,
    mut session: ResMut<Session>,
    (active, profile): (Res<ActiveGame>, Res<Profile>),
    mut words: ButtonWords,
    mut toasts: ResMut<Toasts>,
) {
    if session.is_kept() {
        return;
    }
    match session.keep(active.simulation(), &profile) {
        Ok(()) => {
            words.set(press.entity, phrase!("kept"));
            toasts.add(phrase!("replay-kept"));
        }
        Err(error) => toasts.add(Phrase::verbatim(error)),
    }
}

fn save_best_shot(
    _: On<Activate>,
    mut commands: Commands,
    mut session: ResMut<Session>,
    (active, profile): (Res<ActiveGame>, Res<Profile>),
) {
    let replay = session.seal(active.simulation(), &profile);
    commands.trigger(ExportClip { replay, marks: None, wish: ExportSettings::BEST_SHOT });
}
