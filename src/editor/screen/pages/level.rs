//! The settings of the whole level: its words and looks, its chain, and its goal.

use bevy::prelude::*;
use zuma_core::{
    formats::level::{NumberKey, word},
    level::{Power, Theme},
};

use super::boss;
use crate::{
    editor::{
        model::{Design, EditGoal, GoalKind},
        screen::{
            Editor,
            controls::{chip, chips, field, labelled, note, number, section},
        },
    },
    locale::{Phrase, phrase},
    view::power_name,
};

const NAME: (f32, usize) = (262.0, 28);
const HINT: (f32, usize) = (352.0, 90);
/// More do not fit on the page, and stay as they are.
const MOST_HINTS: usize = 5;

pub(super) fn themes() -> [(Theme, Phrase); 6] {
    [
        (Theme::Jungle, phrase!("theme-jungle")),
        (Theme::Desert, phrase!("theme-desert")),
        (Theme::Frost, phrase!("theme-frost")),
        (Theme::Ember, phrase!("theme-ember")),
        (Theme::Reef, phrase!("theme-reef")),
        (Theme::Temple, phrase!("theme-temple")),
    ]
}

/// `None` for nothing but spaces.
pub(super) fn unless_blank(text: &str) -> Option<String> {
    Some(text.trim().to_owned()).filter(|text| !text.is_empty())
}

pub(super) fn spawn_level(page: &mut ChildSpawnerCommands, editor: &Editor, design: &Design) {
    let keys = &design.keys;
    labelled(page, phrase!("key-name"), |row| {
        row.spawn(field(Name::new("key-name"), &keys.name, NAME, |editor, text| {
            editor.change(Some("name"), |_, keys, _| keys.name = text.trim().to_owned());
        }));
    });
    labelled(page, phrase!("key-author"), |row| {
        row.spawn(field(
            Name::new("key-author"),
            keys.author.as_deref().unwrap_or_default(),
            NAME,
            |editor, text| {
                editor.change(Some("author"), |_, keys, _| keys.author = unless_blank(text));
            },
        ));
    });
    section(page, phrase!("key-theme"));
    for three in themes().chunks(3) {
        chips(page, |row| {
            for (theme, name) in three.iter().cloned() {
                chip(row, name, theme == design.level.theme, move |editor| {
                    editor.change(None, |_, keys, _| keys.theme = Some(word(theme)));
                });
            }
        });
    }
    section(page, phrase!("key-field"));
    number(page, editor, phrase!("key-width"), NumberKey::Field(0), 100.0);
    number(page, editor, phrase!("key-height"), NumberKey::Field(1), 50.0);
    section(page, phrase!("key-hints"));
    // Every line stays in its own field while one of them is emptied.
    let lines = std::sync::Arc::new(std::sync::Mutex::new(
        [keys.hints.clone(), vec![String::new()]].concat(),
    ));
    for (index, hint) in
        keys.hints.iter().map(String::as_str).chain([""]).enumerate().take(MOST_HINTS)
    {
        let lines = lines.clone();
        page.spawn(field(
            Name::new(format!("key-hint-{index}")),
            hint,
            HINT,
            move |editor, text| {
                let Ok(mut lines) = lines.lock() else { return };
                lines[index] = text.to_owned();
                editor.change(Some("hints"), |_, keys, _| {
                    keys.hints = lines.iter().filter_map(|it| unless_blank(it)).collect()
                });
            },
        ));
    }
}

pub(super) fn spawn_chain(page: &mut ChildSpawnerCommands, editor: &Editor, design: &Design) {
    number(page, editor, phrase!("key-tempo"), NumberKey::Tempo, 0.1);
    number(page, editor, phrase!("key-colours"), NumberKey::Colours, 1.0);
    number(page, editor, phrase!("key-repeat"), NumberKey::Repeat, 5.0);
    number(page, editor, phrase!("key-seed"), NumberKey::Seed, 1.0);
    section(page, phrase!("key-coats"));
    number(page, editor, phrase!("key-stone"), NumberKey::Stone, 2.0);
    number(page, editor, phrase!("key-frost"), NumberKey::Frost, 2.0);
    number(page, editor, phrase!("key-fuse"), NumberKey::Fuse, 2.0);
    section(page, phrase!("key-powers"));
    chips(page, |row| {
        for power in Power::ALL {
            chip(row, power_name(power), design.level.powers.contains(&power), move |editor| {
                editor.change(None, |_, keys, level| {
                    let is_on = |it: &Power| level.powers.contains(it) != (*it == power);
                    keys.powers = Some(Power::ALL.into_iter().filter(is_on).map(word).collect());
                });
            });
        }
    });
}

pub(super) fn spawn_goal(page: &mut ChildSpawnerCommands, editor: &Editor, design: &Design) {
    let goal = design.keys.goal();
    let goals = [
        (GoalKind::Clear, phrase!("aim-clear"), phrase!("aim-clear-means")),
        (GoalKind::Quota, phrase!("aim-quota"), phrase!("aim-quota-means")),
        (GoalKind::Timed, phrase!("aim-timed"), phrase!("aim-timed-means")),
        (GoalKind::Endless, phrase!("aim-endless"), phrase!("aim-endless-means")),
        (GoalKind::Boss, phrase!("aim-boss"), phrase!("aim-boss-means")),
    ];
    chips(page, |row| {
        for (kind, name, _) in goals.clone() {
            chip(row, name, kind == goal, move |editor| {
                editor.change(None, |_, keys, _| keys.set_goal(kind))
            });
        }
    });
    goals.into_iter().filter(|row| row.0 == goal).for_each(|(.., meaning)| note(page, meaning));
    match goal {
        GoalKind::Clear => {
            for track in 0..design.keys.tracks.len() {
                let name = Phrase::verbatim(track + 1);
                let name = if track == 0 {
                    phrase!("key-balls")
                } else {
                    phrase!("key-balls-of", track = name)
                };
                number(page, editor, name, NumberKey::Balls(track), 5.0);
            }
        }
        GoalKind::Quota => number(page, editor, phrase!("key-quota"), NumberKey::Quota, 500.0),
        GoalKind::Timed => number(page, editor, phrase!("key-seconds"), NumberKey::Seconds, 10.0),
        GoalKind::Endless => return,
        GoalKind::Boss => boss::spawn_kinds(page, design),
    }
    section(page, phrase!("key-rewards"));
    number(page, editor, phrase!("key-par"), NumberKey::Par, 5.0);
    number(page, editor, phrase!("key-two-stars"), NumberKey::Stars(0), 500.0);
    number(page, editor, phrase!("key-three-stars"), NumberKey::Stars(1), 500.0);
    note(page, phrase!("key-rewards-note"));
}
