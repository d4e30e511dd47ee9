//! The Advice page of the editor's settings: where a bot loses the level, and the changes besides
//! the tempo with which it has done better. A click makes such a change.

use bevy::prelude::*;
use zuma_tools::{
    difficulty::{PlaytestResults, SEEDS},
    editing::{Advice, BotRecord, Remedy},
};

use crate::{
    editor::{
        controls::{button_node, run_action, spawn_heading, spawn_note, text},
        playtest::LevelPlaytest,
        state::Editor,
        status::bot_name,
    },
    locale::{Phrase, phrase},
    ui::widgets::flat_button,
    view::ui_style::{self, column, label},
};

/// Further remedies do not fit on the page.
const MAX_LISTED_REMEDIES: usize = 6;
const BUTTON_HEIGHT: f32 = 60.0;

pub(super) fn spawn_page(page: &mut ChildSpawnerCommands, playtest: &LevelPlaytest) {
    match (&playtest.report, &playtest.advice) {
        (None, _) => spawn_note(page, phrase!("advice-unplayable")),
        (Some(report), Some(advice)) => spawn_advice(page, report, advice),
        (Some(report), None) if report.is_complete() => {
            spawn_note(page, phrase!("advice-no-losses"))
        }
        (Some(_), None) => spawn_note(page, phrase!("difficulty-waiting")),
    }
}

fn spawn_advice(page: &mut ChildSpawnerCommands, report: &PlaytestResults, advice: &Advice) {
    let (bot, wins) = (bot_name(advice.skill), advice.record.wins);
    spawn_heading(page, phrase!("advice-bot", bot = bot, wins = wins, games = SEEDS));
    let cells = report.level.tracks[advice.losing_track].path.cells();
    spawn_note(page, phrase!("advice-track", track = advice.losing_track + 1, cells = cells));

    spawn_heading(page, phrase!("advice-remedies"));
    for (index, &(remedy, record)) in advice.remedies.iter().enumerate().take(MAX_LISTED_REMEDIES) {
        let apply = run_action(move |editor: &mut Editor| {
            if let Some(baked) = editor.level().map(|level| level.baked.clone()) {
                editor.edit_level(None, |_, data| remedy.apply_to(data, &baked));
            }
        });
        let node = Node {
            height: px(BUTTON_HEIGHT),
            border_radius: button_node().border_radius,
            flex_shrink: 0.0,
            ..column(0.0)
        };
        page.spawn((
            flat_button(Name::new(format!("remedy-{index}")), node, apply),
            children![text(remedy_name(remedy)), label(effect(record), 18.0, ui_style::MINT)],
        ));
    }
    spawn_note(
        page,
        match (advice.is_complete, advice.remedies.is_empty()) {
            (false, _) => phrase!("advice-trying"),
            (true, true) => phrase!("advice-nothing"),
            (true, false) => phrase!("advice-click"),
        },
    );
}

fn effect(record: BotRecord) -> Phrase {
    match record.wins {
        0 => phrase!("advice-lasts", time = record.length.format_clock()),
        wins => phrase!("advice-wins", wins = wins, games = SEEDS),
    }
}

fn remedy_name(remedy: Remedy) -> Phrase {
    match remedy {
        Remedy::Colours(count) => phrase!("remedy-colours", count = count),
        Remedy::Repeat(percent) => phrase!("remedy-repeat", percent = percent),
        Remedy::FewerBalls => phrase!("remedy-balls"),
        Remedy::Quota(points) => phrase!("remedy-quota", points = points),
        Remedy::Seconds(seconds) => phrase!("remedy-seconds", seconds = seconds),
        Remedy::Hearts(hearts) => phrase!("remedy-hearts", hearts = hearts),
        Remedy::Rest(seconds) => phrase!("remedy-rest", seconds = seconds),
        Remedy::ShorterRush => phrase!("remedy-rush"),
        Remedy::NoSpecialBalls => phrase!("remedy-special-balls"),
        Remedy::NoTunnels => phrase!("remedy-tunnels"),
        Remedy::NoTide => phrase!("remedy-tide"),
        Remedy::AllPowers => phrase!("remedy-powers"),
        Remedy::WithoutTrack(index) => phrase!("remedy-track", track = index + 1),
    }
}
