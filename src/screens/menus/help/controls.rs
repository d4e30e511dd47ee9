//! The table of controls.

use bevy::prelude::*;

use crate::{
    locale::{Locale, Phrase, phrase},
    view::theme::{self, label},
};

const COLUMNS: u16 = 4;

pub(super) fn spawn(page: &mut ChildSpawnerCommands, locale: &Locale) {
    let table = Node {
        display: Display::Grid,
        grid_template_columns: RepeatedGridTrack::auto(COLUMNS),
        column_gap: px(90),
        row_gap: px(3),
        ..default()
    };
    page.spawn(table).with_children(|table| spawn_rows(table, locale));
    page.spawn(label(phrase!("help-trackpad"), 20.0, theme::MUTED));
}

fn spawn_rows(table: &mut ChildSpawnerCommands, locale: &Locale) {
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
        vec![
            phrase!("controls-both"),
            phrase!("controls-pause"),
            phrase!("controls-page"),
            phrase!("controls-picture"),
        ],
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
