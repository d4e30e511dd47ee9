//! The panel under the field: what the bots make of the level, or its flaws.

use std::sync::Arc;

use bevy::prelude::*;
use zuma_core::{bot::Skill, formats::level::Flaw, sim::Simulation};
use zuma_tools::difficulty::{Difficulty, PlaytestRunner, SEEDS, SKILLS, Verdict};

use super::{
    Editor, EditorSystems,
    chrome::{FOOT_HEIGHT, panel},
    controls::{Panel, Shows, TEXT, chip, chip_node, chips, does, glyph, refill, words},
};
use crate::{
    app::canvas::field,
    editor::overlay::plain_cause,
    locale::{Phrase, phrase},
    ui::{
        launch::NextReplay,
        navigation::Navigator,
        widgets::{Activate, blank_button, hotspot},
    },
    view::{
        art::svg::svg,
        theme::{self, column, label, row},
    },
};

const FLAWS_LISTED: usize = 3;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, (fill_figures, fill_tuning).in_set(EditorSystems::Show));
}

/// The revision, and how many games have been played.
#[derive(PartialEq)]
struct Figures(u64, usize);

/// Whether there is a level to tune, and the tempo that is being tried while it is.
#[derive(PartialEq)]
struct Tuning(bool, Option<Option<u16>>);

pub(super) fn foot() -> impl Bundle {
    let stack = |node| Node {
        align_items: AlignItems::Stretch,
        flex_direction: FlexDirection::Column,
        row_gap: px(3),
        justify_content: JustifyContent::Center,
        ..node
    };
    let node = Node {
        height: px(FOOT_HEIGHT),
        padding: UiRect::axes(px(14), px(2)),
        column_gap: px(14),
        ..default()
    };
    (
        panel(node),
        children![
            (
                stack(Node {
                    flex_grow: 1.0,
                    flex_basis: px(0),
                    min_width: px(0),
                    overflow: Overflow::clip(),
                    ..default()
                }),
                Shows::<Figures>::default()
            ),
            (stack(Node { width: px(330), ..default() }), Shows::<Tuning>::default()),
        ],
    )
}

fn name_of(difficulty: Difficulty) -> Phrase {
    match difficulty {
        Difficulty::Gentle => phrase!("difficulty-gentle"),
        Difficulty::Fair => phrase!("difficulty-fair"),
        Difficulty::Hard => phrase!("difficulty-hard"),
        Difficulty::Fierce => phrase!("difficulty-fierce"),
    }
}

fn fill_figures(mut commands: Commands, panel: Panel<Figures>, editor: Res<Editor>) {
    let (Some(design), verdict) = (editor.design(), editor.judge.verdict.as_ref()) else { return };
    let key = Figures(editor.project.revision(), verdict.map_or(usize::MAX, Verdict::played));
    refill(&mut commands, panel, key, |panel| match verdict {
        _ if design.keys.tracks.is_empty() => {
            panel.spawn(label(phrase!("verdict-no-track"), 26.0, theme::GOLD));
            panel.spawn(label(phrase!("verdict-no-track-why"), TEXT, theme::MUTED));
        }
        Some(verdict) => {
            spawn_headline(panel, verdict);
            SKILLS.into_iter().for_each(|skill| spawn_bot(panel, verdict, skill));
        }
        None => spawn_flaws(panel, &design.flaws),
    });
}

fn spawn_flaws(panel: &mut ChildSpawnerCommands, flaws: &[Flaw]) {
    panel.spawn((
        Name::new("verdict-flaws"),
        label(phrase!("verdict-flaws", count = flaws.len()), 24.0, theme::ALARM),
    ));
    for (index, flaw) in flaws.iter().take(FLAWS_LISTED).enumerate() {
        let near = flaw.near;
        let show = does(move |editor| {
            near.into_iter().for_each(|near| editor.camera.look_at(field(near)))
        });
        let node = Node { height: px(40), justify_content: JustifyContent::Start, ..chip_node() };
        let cause = label(Phrase::title(&plain_cause(flaw), 74), 18.0, theme::CREAM);
        panel.spawn((
            blank_button(Name::new(format!("flaw-{index}")), node, show),
            children![cause],
        ));
    }
}

fn spawn_headline(panel: &mut ChildSpawnerCommands, verdict: &Verdict) {
    let has_figures = verdict.has_figures();
    let (headline, colour) = match verdict.difficulty() {
        Some(difficulty) if has_figures => (name_of(difficulty), theme::GOLD),
        None if verdict.is_complete() => (phrase!("verdict-hopeless"), theme::ALARM),
        _ => (phrase!("verdict-waiting"), theme::MUTED),
    };
    let (remark, remark_colour) = match (verdict.is_complete(), verdict.losses().next()) {
        (false, _) => (
            phrase!("verdict-playing", played = verdict.played(), all = SKILLS.len() * SEEDS),
            theme::MUTED,
        ),
        _ if verdict.fails_check() && verdict.difficulty().is_some() => {
            (phrase!("verdict-fails-check"), theme::ALARM)
        }
        (true, Some(_)) => (phrase!("verdict-losses"), theme::MUTED),
        (true, None) => (phrase!("verdict-no-losses"), theme::MUTED),
    };
    let stage = match (has_figures, verdict.is_complete()) {
        (_, true) => "verdict-complete",
        (true, _) => "verdict-begun",
        _ => "verdict-waiting",
    };
    panel.spawn((
        (
            Name::new(stage),
            Node { height: px(34), justify_content: JustifyContent::Start, ..row(14.0) },
        ),
        children![label(headline, 27.0, colour), label(remark, 19.0, remark_colour)],
    ));
}

/// A pip for each game, which a click watches.
fn spawn_bot(panel: &mut ChildSpawnerCommands, verdict: &Verdict, skill: Skill) {
    let name = match skill {
        Skill::Novice => phrase!("bot-novice"),
        Skill::Average => phrase!("bot-average"),
        Skill::Expert => phrase!("bot-expert"),
    };
    let cell = |width: f32| Node { width: px(width), flex_shrink: 0.0, ..default() };
    let watches = |run: usize| {
        let level = verdict.level.clone();
        move |_: On<Activate>, mut navigator: Navigator| {
            let level = level.clone();
            navigator.load(move || {
                let played = PlaytestRunner::default().play(
                    &mut Simulation::default(),
                    &level,
                    (skill, run),
                );
                let (_, replay) = played.ok_or_else(Phrase::default)?;
                NextReplay::verified(Arc::new(replay)).map(Into::into).map_err(Phrase::verbatim)
            });
        }
    };
    let played = verdict.games(skill).count();
    panel.spawn(Node { justify_content: JustifyContent::Start, ..row(0.0) }).with_children(
        |line| {
            line.spawn((cell(88.0), words(name)));
            for run in 0..SEEDS {
                let colour = match verdict.game(skill, run) {
                    Some(game) if verdict.is_win(game) => theme::MINT,
                    Some(game) if game.outcome.is_some() => theme::ALARM,
                    Some(_) => theme::MUTED,
                    None => theme::MUTED.with_alpha(0.12),
                };
                // A loss is lower than a win, for those who cannot tell their colours apart.
                let height = if colour == theme::ALARM { 12 } else { 24 };
                let pip = Node {
                    flex_shrink: 0.0,
                    width: px(16),
                    height: px(height),
                    border_radius: BorderRadius::all(px(6)),
                    ..default()
                };
                let spot = Node {
                    width: px(22),
                    height: px(36),
                    border_radius: BorderRadius::all(px(9)),
                    ..column(0.0)
                };
                line.spawn((
                    hotspot(Name::new(format!("{skill}-{run}")), spot, watches(run)),
                    children![(pip, BackgroundColor(colour))],
                ));
            }
            let figures = verdict.time(skill).map(|time| {
                phrase!(
                    "verdict-wins",
                    percent = 100 * verdict.wins(skill) / played,
                    time = time.clock()
                )
            });
            line.spawn((
                Node { margin: UiRect::left(px(12)), ..cell(166.0) },
                words(figures.unwrap_or_default()),
            ));
            let watch = blank_button(
                Name::new(format!("watch-{skill}")),
                Node { height: px(40), ..chip_node() },
                watches(0),
            );
            line.spawn((watch, children![glyph(svg!("editor/play")), words(phrase!("watch"))]));
        },
    );
}

fn fill_tuning(mut commands: Commands, panel: Panel<Tuning>, editor: Res<Editor>) {
    let key = Tuning(
        editor.playable().is_some(),
        editor.judge.is_tuning().then_some(editor.judge.trying),
    );
    let tunes = |difficulty| {
        move |editor: &mut Editor| {
            editor
                .playable()
                .cloned()
                .into_iter()
                .for_each(|level| editor.judge.tune(level, difficulty))
        }
    };
    let Tuning(is_playable, trying) = key;
    refill(&mut commands, panel, key, |panel| match trying {
        _ if !is_playable => {}
        Some(tempo) => {
            let tempo = tempo.map(|tempo| {
                phrase!("tune-trying", tempo = (f64::from(tempo) / 100.0).to_string())
            });
            panel.spawn(label(phrase!("tune-busy"), 24.0, theme::GOLD));
            panel.spawn(label(tempo.unwrap_or_default(), TEXT, theme::MUTED));
            chips(panel, |row| {
                chip(row, phrase!("editor-cancel"), false, |editor| editor.judge.stop_tuning())
            });
        }
        None => {
            panel.spawn(label(phrase!("tune"), 24.0, theme::GOLD));
            panel.spawn(label(phrase!("tune-how"), 18.0, theme::MUTED));
            chips(panel, |row| {
                Difficulty::ALL
                    .into_iter()
                    .for_each(|it| chip(row, name_of(it), false, tunes(Some(it))));
                chip(row, phrase!("tune-stars"), false, tunes(None));
            });
        }
    });
}
