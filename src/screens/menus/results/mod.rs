//! The results screen of a finished game, with the buttons that lead on from it.
//!
//! Below them are tools for the game's replay: watch it, keep it for good, export its best shot, or
//! race it.

mod race;
mod report;
mod score_table;

use bevy::prelude::*;
use zuma_core::game::{GameMode, Progress};
use zuma_tools::storage::user::Profile;

use self::report::ResultsReport;
use super::{
    bake_ahead::BakeAhead,
    common::{leave_button, undoes_shots},
    doors, finale,
    my_levels::{LevelBrowser, starts_item},
    new_game::starts_game,
    worlds::map_scene,
};
use crate::{
    app::{Active, AppSystems, ShownGame},
    campaign,
    locale::phrase,
    screens::{
        exports::{ExportClip, ExportSettings},
        play::{Session, SessionResult},
    },
    ui::{
        input::Action,
        launch::NextGame,
        navigation::{Menu, Navigator},
        toasts::Toasts,
        widgets::{
            Activate, BackButton, ButtonLabels, NodeAnimation, PrefetchPictures, PrimaryButton,
            banner, button, emit_action, open_menu, small_button, spawn_framed_box, spawn_screen,
        },
    },
    view::{
        AsyncPicture,
        ui_style::{self, column, label, row},
    },
};

pub(super) fn plugin(app: &mut App) {
    // A marathon and an Expedition have results screens of their own.
    let is_single_game =
        |session: Res<Session>| session.marathon().is_none() && !session.is_expedition();
    app.add_systems(OnEnter(Menu::Results), spawn_results_screen.run_if(is_single_game))
        .add_systems(Update, score_table::update_count_ups.in_set(AppSystems::Act));
}

fn spawn_results_screen(
    mut commands: Commands,
    active: Active<&ShownGame>,
    session: Res<Session>,
    (profile, my_levels): (Res<Profile>, Res<LevelBrowser>),
    navigator: Navigator,
) {
    let (result, progress) = (session.result.unwrap_or_default(), profile.progress());
    let Some(report) = ResultsReport::of(&active, &session, &progress) else { return };
    let (mut panel_node, mut dim) =
        (Node { padding: UiRect::axes(px(56), px(24)), ..column(12.0) }, 0.55);
    if !active.is_arcade() {
        // The panel goes below a turn-based board, because the board is part of the answer.
        panel_node = Node {
            position_type: PositionType::Absolute,
            bottom: px(18),
            row_gap: px(8),
            ..panel_node
        };
        dim = 0.0;
    }
    spawn_screen(&mut commands, Menu::Results, dim, |screen| {
        spawn_framed_box(screen, panel_node)
            .insert(NodeAnimation::slide_from(0.0, 60.0))
            .with_children(|panel| {
                panel.spawn(banner(report.heading.0.clone(), report.heading.1, 60.0));
                race::spawn_race_result(panel, &session);
                score_table::spawn_score_table(panel, &report, result);
                for note in &report.notes {
                    panel.spawn(label(note.clone(), 21.0, ui_style::MUTED));
                }
                let buttons = Node { margin: UiRect::top(px(8)), ..row(12.0) };
                let (next_item, has_editor) =
                    (my_levels.item_after(&active.header), navigator.has_editor());
                panel.spawn(buttons).with_children(|buttons| {
                    spawn_next_buttons(buttons, &active, &session, &progress, next_item, has_editor)
                });
                spawn_replay_tools(panel, &session, report.has_cleared).with_children(|tools| {
                    race::spawn_race_tools(tools, &session, report.medals.is_some());
                });
            });
    });
}

/// The screen that follows a win over a boss: the finale after the last boss, and else, if this was
/// the first win, the gate that opens on the next world.
fn boss_ceremony(won: GameMode, result: SessionResult) -> Option<Menu> {
    won.level_id().filter(|&id| campaign::is_boss_level(id))?;
    match campaign::next(won) {
        None => Some(Menu::Finale),
        Some(_) => (result.stars_before == 0).then_some(Menu::Gate),
    }
}

/// Spawns Next, Retry, Undo and the button that leaves, as far as they apply. `next_item` is the
/// following item of My levels.
fn spawn_next_buttons(
    buttons: &mut ChildSpawnerCommands,
    active: &ShownGame,
    session: &Session,
    progress: &Progress,
    next_item: Option<usize>,
    has_editor: bool,
) {
    let result = session.result.unwrap_or_default();
    let next_item = result.stars.and(next_item).filter(|_| !has_editor);
    let won = result.stars.and(active.header.mode());
    let ceremony = won.and_then(|won| boss_ceremony(won, result));
    let next = won.and_then(campaign::next).filter(|&next| campaign::is_unlocked(next, progress));
    // A ceremony's pictures are rendered while the player reads the results.
    if let Some(level) = ceremony.and(next.or(won)).and_then(GameMode::level_id) {
        let behind_doors = match ceremony {
            Some(Menu::Finale) => finale::SCENE.to_owned(),
            _ => map_scene(level.world),
        };
        let backdrops =
            [doors::SCENE.to_owned(), behind_doors].map(|scene| AsyncPicture::Backdrop { scene });
        let row = buttons.target_entity();
        buttons.commands().entity(row).insert(PrefetchPictures::new(backdrops));
    }
    if let Some(menu) = ceremony {
        // A ceremony ends on the map, so its button also serves to leave.
        buttons.spawn((button(phrase!("onward"), open_menu(menu)), PrimaryButton, BackButton));
    } else if let Some(next) = next {
        buttons.spawn((
            button(phrase!("next"), starts_game(next)),
            BakeAhead::BuiltIn(next),
            PrimaryButton,
        ));
    } else if let Some(next) = next_item {
        buttons.spawn((button(phrase!("next"), starts_item(next)), PrimaryButton));
    }
    let again = match result.stars {
        _ if session.options.rival.is_some() => phrase!("race-again"),
        Some(_) => phrase!("play-again"),
        None => phrase!("retry"),
    };
    buttons
        .spawn(button(again, emit_action(Action::Restart)))
        .insert_if(PrimaryButton, || ceremony.is_none() && next.is_none() && next_item.is_none());
    if let Some(level) = result.easier_try {
        let start = move |_: On<Activate>, mut navigator: Navigator| {
            navigator.launch(NextGame::with_new_seed(campaign::easier_try(level)));
        };
        buttons.spawn(button(phrase!("easier-try"), start));
    }
    if active.simulation().turns().is_some_and(|turns| turns.fired > 0) {
        buttons.spawn(button(phrase!("undo"), undoes_shots(1)));
    }
    if ceremony.is_none() {
        buttons.spawn((leave_button(&active.header, has_editor), BackButton));
    }
}

/// Spawns Watch, Keep and, if a shot `has_cleared` balls, the button that exports the best one.
/// Returns their row.
pub(super) fn spawn_replay_tools<'a>(
    panel: &'a mut ChildSpawnerCommands,
    session: &Session,
    has_cleared: bool,
) -> EntityCommands<'a> {
    let mut tool_row = panel.spawn(row(12.0));
    tool_row.with_children(|tools| {
        tools.spawn(small_button(phrase!("watch"), watch_replay));
        tools.spawn(small_button(
            if session.is_kept() { phrase!("kept") } else { phrase!("keep") },
            keep_replay,
        ));
        if has_cleared {
            tools.spawn(small_button(phrase!("save-best-shot"), save_best_shot));
        }
    });
    tool_row
}

fn watch_replay(
    _: On<Activate>,
    mut session: ResMut<Session>,
    (active, profile): (Active<&ShownGame>, Res<Profile>),
    mut navigator: Navigator,
) {
    navigator.watch(session.seal(active.simulation(), &profile));
}

fn keep_replay(
    press: On<Activate>,
    mut session: ResMut<Session>,
    (active, profile): (Active<&ShownGame>, Res<Profile>),
    mut words: ButtonLabels,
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
        Err(error) => toasts.add(error.into()),
    }
}

fn save_best_shot(
    _: On<Activate>,
    mut commands: Commands,
    mut session: ResMut<Session>,
    (active, profile): (Active<&ShownGame>, Res<Profile>),
) {
    let replay = session.seal(active.simulation(), &profile);
    commands.trigger(ExportClip {
        replay,
        round: None,
        marks: None,
        settings: ExportSettings::BEST_SHOT,
    });
}
