//! How to play.

use bevy::prelude::*;

use super::parts::{go_back, stack};
use crate::{
    game::Power,
    locale::{Locale, Phrase, phrase},
    rules::Colour,
    screens::{
        navigation::Menu,
        widgets::{BackButton, Prominent, artwork, button, spawn_panel},
    },
    view::{
        art::balls,
        power_name,
        theme::{self, column, label, row},
    },
};

const COLUMNS: u16 = 4;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Menu::Help), spawn);
}

fn spawn(mut commands: Commands, locale: Res<Locale>) {
    let table = Node {
        display: Display::Grid,
        grid_template_columns: RepeatedGridTrack::auto(COLUMNS),
        column_gap: px(26),
        row_gap: px(5),
        ..default()
    };
    spawn_panel(&mut commands, Menu::Help, phrase!("help"), |panel| {
        let halves =
            Node { align_items: AlignItems::Start, margin: UiRect::bottom(px(10)), ..row(56.0) };
        panel.spawn(halves).with_children(|halves| {
            halves
                .spawn(Node { align_items: AlignItems::Start, ..column(22.0) })
                .with_children(spawn_rules);
            halves.spawn(table).with_children(|table| spawn_controls(table, &locale));
        });
        panel.spawn(label(phrase!("help-trackpad"), 20.0, theme::MUTED));
        panel
            .spawn((stack(), children![(button(phrase!("back"), go_back), Prominent, BackButton)]));
    });
}

fn spawn_rules(rules: &mut ChildSpawnerCommands) {
    // A row of balls, where a dot is a gap, and what it shows.
    for (letters, words) in [
        ("BAAAD", phrase!("help-match")),
        ("CC.CB", phrase!("help-chain")),
        ("D...D", phrase!("help-gap")),
        ("ABBC.", phrase!("help-puzzles")),
    ] {
        rules.spawn(row(22.0)).with_children(|lesson| {
            lesson.spawn(row(0.0)).with_children(|chain| {
                for colour in letters.chars().map(Colour::from_letter) {
                    let mut cell = chain.spawn(Node { width: px(42), height: px(42), ..row(0.0) });
                    if let Some(colour) = colour {
                        cell.with_child(artwork(move |scale| {
                            balls::body(colour, 41.0 * scale, false)
                        }));
                    }
                }
            });
            lesson.spawn(label(words, 22.0, theme::CREAM));
        });
    }
    rules.spawn(label(phrase!("help-powers"), 22.0, theme::MUTED));
    rules.spawn(row(28.0)).with_children(|powers| {
        for power in Power::ALL.into_iter().filter(|power| power.weapon().is_none()) {
            let badge = artwork(move |scale| balls::badge(power, 44.0 * scale));
            powers
                .spawn((row(10.0), children![badge, label(power_name(power), 22.0, theme::CREAM)]));
        }
    });
}

fn spawn_controls(table: &mut ChildSpawnerCommands, locale: &Locale) {
    // Each section's first row is its heading.
    let sections = [
        vec![
            phrase!("controls-arcade"),
            phrase!("controls-aim"),
            phrase!("controls-fire"),
            phrase!("controls-swap"),
            phrase!("controls-hop"),
            phrase!("controls-turn"),
        ],
        vec![
            phrase!("controls-puzzles"),
            phrase!("controls-choose"),
            phrase!("controls-shoot"),
            phrase!("controls-undo"),
            phrase!("controls-hint"),
            phrase!("controls-scroll"),
        ],
        vec![phrase!("controls-both"), phrase!("controls-pause"), phrase!("controls-picture")],
    ];
    for (line, words) in sections.iter().flat_map(|rows| rows.iter().enumerate()) {
        let words = locale.text(words);
        let cells = words.split('|').map(str::trim).chain(std::iter::repeat(""));
        for (place, cell) in (0..COLUMNS).zip(cells) {
            let (size, colour, above) = match (line, place) {
                (0, _) => (17.0, theme::GOLD, 8),
                (_, 0) => (22.0, theme::CREAM, 0),
                _ => (22.0, theme::MUTED, 0),
            };
            let node = Node { margin: UiRect::top(px(above)), ..default() };
            table.spawn((node, label(Phrase::verbatim(cell), size, colour)));
        }
    }
}
