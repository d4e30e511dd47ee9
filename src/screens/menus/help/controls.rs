//! The Controls page of How to play: a table of what the mouse, the keys and the gamepad do.

use bevy::prelude::*;

use crate::{
    locale::{Locale, Phrase, phrase},
    view::ui_style::{self, label, row},
};

const COLUMNS: u16 = 4;

pub(super) fn spawn_controls(page: &mut ChildSpawnerCommands, locale: &Locale) {
    let table = Node {
        display: Display::Grid,
        grid_template_columns: RepeatedGridTrack::auto(COLUMNS),
        ..default()
    };
    page.spawn(table).with_children(|table| spawn_rows(table, locale));
    page.spawn(label(phrase!("help-trackpad"), 20.0, ui_style::MUTED));
}

fn spawn_rows(table: &mut ChildSpawnerCommands, locale: &Locale) {
    // Each message is a row, with `|` between its cells. A section's first row is its heading.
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
    for (row_index, words) in sections.iter().flat_map(|rows| rows.iter().enumerate()) {
        let words = locale.text(words);
        let cells = words.split('|').map(str::trim).chain(std::iter::repeat(""));
        for (column, cell) in (0..COLUMNS).zip(cells) {
            let mut cell_node = table.spawn(Node {
                height: px(if row_index == 0 { 34 } else { 31 }),
                padding: UiRect::new(px(14), px(70), px(if row_index == 0 { 8 } else { 0 }), px(0)),
                justify_content: JustifyContent::Start,
                ..row(6.0)
            });
            cell_node
                .insert_if(BackgroundColor(Color::BLACK.with_alpha(0.4)), || row_index % 2 == 1);
            let words = Phrase::verbatim(cell);
            match (row_index, column) {
                (0, _) => cell_node.with_child(label(words, 17.0, ui_style::GOLD)),
                (_, 0) => cell_node.with_child(label(words, 22.0, ui_style::CREAM)),
                (_, 1) => cell_node.with_child(label(words, 21.0, ui_style::MUTED)),
                _ => cell_node.with_children(|keys| {
                    cell.split_terminator(", ").for_each(|key| _ = keys.spawn(key_cap(key)));
                }),
            };
        }
    }
}

fn key_cap(name: &str) -> impl Bundle + use<> {
    let cap = Node {
        min_width: px(30),
        height: px(27),
        padding: UiRect::horizontal(px(8)),
        border: UiRect::bottom(px(3)),
        border_radius: BorderRadius::all(px(6)),
        ..row(0.0)
    };
    (
        (
            cap,
            BackgroundColor(ui_style::CREAM.darker(0.15)),
            BorderColor::all(ui_style::PANEL_BORDER),
        ),
        children![label(Phrase::verbatim(name), 17.0, ui_style::PANEL_FILL)],
    )
}
