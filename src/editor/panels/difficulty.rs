//! The panel under the editor's field: how the bots do on the level, or else the level's flaws.
//!
//! In a playtest, a bot of each skill plays the level on `SEEDS` random seeds in the background. A
//! flaw is a limit or a rule that the level breaks, and a level with one cannot be played.

use std::sync::Arc;

use bevy::prelude::*;
use zuma_core::{
    bot::Skill,
    level::{Flaw, Level},
    sim::Simulation,
};
use zuma_tools::difficulty::{Difficulty, PlaytestResults, PlaytestRunner, SEEDS};

use crate::{
    app::canvas::to_vec2,
    editor::{
        camera::EditorCamera,
        controls::{FONT_SIZE, PanelRebuilder, button_node, icon, run_action, text},
        playtest::LevelPlaytest,
        schedule::EditorSystems,
        state::{Editor, SettingsPage},
        status::bot_name,
    },
    locale::{Locale, Phrase, phrase},
    ui::{
        launch::NextReplay,
        navigation::Navigator,
        widgets::{Activate, flat_button, hotspot},
    },
    view::ui_style::{self, column, label, row},
};

const MAX_LISTED_FLAWS: usize = 3;
/// How many characters of a flaw fit on its button.
const FLAW_CHARACTERS: usize = 74;
const ROW_BUTTON_HEIGHT: f32 = 40.0;
const BOT_NAME_WIDTH: f32 = 88.0;
const BOT_SUMMARY_WIDTH: f32 = 166.0;
/// Each game is shown as a bar. A loss has a lower one, so that colour is not the only difference.
const BAR_HEIGHT: f32 = 24.0;
const LOSS_BAR_HEIGHT: f32 = 12.0;
const UNPLAYED_BAR_ALPHA: f32 = 0.12;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, rebuild_difficulty_panel.in_set(EditorSystems::Display));
}

#[derive(PartialEq)]
pub(super) struct DifficultyKey {
    revision: u64,
    games_played: Option<usize>,
    /// The listed flaws in the player's language. They are translated here, to be shortened.
    flaw_texts: Vec<String>,
}

pub(super) fn difficulty_name(difficulty: Difficulty) -> Phrase {
    match difficulty {
        Difficulty::Gentle => phrase!("difficulty-gentle"),
        Difficulty::Fair => phrase!("difficulty-fair"),
        Difficulty::Hard => phrase!("difficulty-hard"),
        Difficulty::Fierce => phrase!("difficulty-fierce"),
    }
}

fn rebuild_difficulty_panel(
    mut panel: PanelRebuilder<DifficultyKey>,
    editor: Res<Editor>,
    playtest: Res<LevelPlaytest>,
    locale: Res<Locale>,
) {
    let Some(level) = editor.level() else { return };
    let listed_flaws = level.flaws.iter().take(MAX_LISTED_FLAWS);
    let flaw_texts = Vec::from_iter(listed_flaws.map(|flaw| locale.text(&Phrase::from(flaw))));
    let key = DifficultyKey {
        revision: editor.project.revision(),
        games_played: playtest.report.as_ref().map(PlaytestResults::game_count),
        flaw_texts: flaw_texts.clone(),
    };
    panel.rebuild_if_changed(key, |panel| {
        if level.data.tracks.is_empty() {
            panel.spawn(label(phrase!("difficulty-no-track"), 26.0, ui_style::GOLD));
            panel.spawn(label(phrase!("difficulty-no-track-why"), FONT_SIZE, ui_style::MUTED));
        } else if let Some(report) = &playtest.report {
            let mut headline = panel.spawn(headline(report));
            if report.is_complete() && report.losses().next().is_some() {
                headline.with_child(advice_button());
            }
            for skill in Skill::ALL {
                spawn_bot_row(panel, report, skill);
            }
        } else {
            spawn_flaw_list(panel, &level.flaws, &flaw_texts);
        }
    });
}

/// The number of flaws, and for each of `texts` a button that brings its flaw into view.
fn spawn_flaw_list(panel: &mut ChildSpawnerCommands, flaws: &[Flaw], texts: &[String]) {
    let heading = phrase!("difficulty-flaws", count = flaws.len());
    panel.spawn((heading.name(), label(heading, 24.0, ui_style::WARNING)));
    for (index, (flaw, text)) in flaws.iter().zip(texts).enumerate() {
        let position = flaw.near.map(to_vec2);
        let show_flaw = move |_: On<Activate>, mut camera: ResMut<EditorCamera>| {
            if let Some(position) = position {
                camera.centre_on(position);
            }
        };
        let node = Node {
            height: px(ROW_BUTTON_HEIGHT),
            justify_content: JustifyContent::Start,
            ..button_node()
        };
        panel.spawn((
            flat_button(Name::new(format!("flaw-{index}")), node, show_flaw),
            children![label(Phrase::user_name(text, FLAW_CHARACTERS), 18.0, ui_style::CREAM)],
        ));
    }
}

/// The level's difficulty, with a remark beside it.
fn headline(report: &PlaytestResults) -> impl Bundle {
    let (title, title_colour) = match report.difficulty() {
        Some(difficulty) if report.has_every_bot_played() => {
            (difficulty_name(difficulty), ui_style::GOLD)
        }
        None if report.is_complete() => (phrase!("difficulty-no-wins"), ui_style::WARNING),
        _ => (phrase!("difficulty-waiting"), ui_style::MUTED),
    };
    let (remark, remark_colour) = if !report.is_complete() {
        let all = Skill::ALL.len() * SEEDS;
        (phrase!("difficulty-progress", played = report.game_count(), all = all), ui_style::MUTED)
    } else if report.fails_check() && report.difficulty().is_some() {
        (phrase!("difficulty-fails-check"), ui_style::WARNING)
    } else if report.losses().next().is_some() {
        (phrase!("difficulty-losses"), ui_style::MUTED)
    } else {
        (phrase!("difficulty-no-losses"), ui_style::MUTED)
    };
    // The window tests and the benchmark wait for these names.
    let name = match (report.is_complete(), report.has_every_bot_played()) {
        (true, _) => "difficulty-complete",
        (false, true) => "difficulty-first-results",
        (false, false) => "difficulty-waiting",
    };
    (
        Name::new(name),
        Node { height: px(34), justify_content: JustifyContent::Start, ..row(14.0) },
        children![
            label(title, 27.0, title_colour),
            (
                Node {
                    flex_grow: 1.0,
                    flex_basis: px(0),
                    min_width: px(0),
                    overflow: Overflow::clip(),
                    ..default()
                },
                children![label(remark, 19.0, remark_colour)],
            )
        ],
    )
}

fn advice_button() -> impl Bundle {
    let words = phrase!("advice-open");
    let open = run_action(|editor| editor.settings_page = SettingsPage::Advice);
    (
        flat_button(words.name(), Node { height: px(34), ..button_node() }, open),
        children![text(words)],
    )
}

/// A bot's name, a bar for each of its games, its share of wins, and a button to watch it.
fn spawn_bot_row(panel: &mut ChildSpawnerCommands, report: &PlaytestResults, skill: Skill) {
    let summary = report.median_length(skill).map(|median_time| {
        let percent = 100 * report.wins(skill) / report.games(skill).count();
        phrase!("difficulty-wins", percent = percent, time = median_time.format_clock())
    });
    let fixed_width = |width: f32| Node { width: px(width), flex_shrink: 0.0, ..default() };
    let node = Node { justify_content: JustifyContent::Start, ..row(0.0) };
    panel.spawn(node).with_children(|row| {
        row.spawn((fixed_width(BOT_NAME_WIDTH), text(bot_name(skill))));
        for seed_offset in 0..SEEDS {
            row.spawn(game_bar(report, skill, seed_offset));
        }
        row.spawn((
            Node { margin: UiRect::left(px(12)), ..fixed_width(BOT_SUMMARY_WIDTH) },
            text(summary.unwrap_or_default()),
        ));
        row.spawn((
            flat_button(
                Name::new(format!("watch-{skill}")),
                Node { height: px(ROW_BUTTON_HEIGHT), ..button_node() },
                watch_game(report.level.clone(), skill, 0),
            ),
            children![icon("art/editor/play.svg"), text(phrase!("watch"))],
        ));
    });
}

/// Shows the result of the game on the level's seed plus `seed_offset`. A click watches that game.
fn game_bar(report: &PlaytestResults, skill: Skill, seed_offset: usize) -> impl Bundle {
    let (colour, height) = match report.game(skill, seed_offset) {
        Some(game) if report.is_win(game) => (ui_style::MINT, BAR_HEIGHT),
        Some(game) if game.outcome.is_some() => (ui_style::WARNING, LOSS_BAR_HEIGHT),
        Some(_unfinished) => (ui_style::MUTED, BAR_HEIGHT),
        None => (ui_style::MUTED.with_alpha(UNPLAYED_BAR_ALPHA), BAR_HEIGHT),
    };
    let bar = Node {
        flex_shrink: 0.0,
        width: px(16),
        height: px(height),
        border_radius: BorderRadius::all(px(6)),
        ..default()
    };
    let click_area = Node {
        width: px(22),
        height: px(36),
        border_radius: BorderRadius::all(px(9)),
        ..column(0.0)
    };
    let watch = watch_game(report.level.clone(), skill, seed_offset);
    (
        hotspot(Name::new(format!("{skill}-{seed_offset}")), click_area, watch),
        children![(bar, BackgroundColor(colour))],
    )
}

/// An observer that opens one of a bot's games in the viewer. A playtest keeps no replays, so the
/// bot plays that game again in the background.
fn watch_game(
    level: Arc<Level>,
    skill: Skill,
    seed_offset: usize,
) -> impl Fn(On<Activate>, Navigator) {
    move |_, mut navigator| {
        let level = level.clone();
        navigator.load(move || {
            let (_, replay) = PlaytestRunner::default()
                .play(&mut Simulation::default(), &level, (skill, seed_offset))
                .expect("nothing else holds this runner, so nothing cancels it");
            NextReplay::verified(Arc::new(replay)).map(Into::into).map_err(Phrase::from)
        });
    }
}
