//! How to play.

use bevy::prelude::*;

use crate::{
    formats::level::Power,
    rules::Colour,
    screens::{go_back, ui::Ui},
    view::{
        art::balls,
        theme::{self, column, row},
    },
};

/// A row of balls, where a dot is a gap, and what it shows.
const LESSONS: [(&str, &str); 4] = [
    (
        "BAAAD",
        "Make three of a colour in a row to clear them.\nClear the chain before it reaches the pit.",
    ),
    (
        "CC.CB",
        "If the colours match across the gap, a chain\nreaction follows. Each link scores more.",
    ),
    ("D...D", "A gap with one colour at both ends snaps shut.\nShoot through a gap for a bonus."),
    (
        "ABBC.",
        "In puzzles the balls roll one cell with each\nshot. The preview shows what will happen.",
    ),
];
const POWERS: [(Power, &str); 4] = [
    (Power::Bomb, "Bomb"),
    (Power::Slow, "Slow"),
    (Power::Reverse, "Reverse"),
    (Power::Wipe, "Colour wipe"),
];
/// Each table's first row is its heading.
const CONTROLS: [&[[&str; 4]]; 3] = [
    &[
        ["ARCADE", "MOUSE", "KEYS", "GAMEPAD"],
        ["Aim", "move", "Left, Right", "stick"],
        ["Fire", "click", "Up, Enter", "A"],
        ["Swap", "right-click", "Space, Shift", "B, X"],
    ],
    &[
        ["PUZZLES", "", "", ""],
        ["Fire", "click", "Space, Enter", "A"],
        ["Undo", "button", "U", "B"],
        ["Hint", "button", "H", "Y"],
        ["Scroll", "wheel", "Page Up, Down", "bumpers"],
    ],
    &[["BOTH", "", "", ""], ["Pause", "top right", "Esc, P", "Start"], ["Picture", "", "F12", ""]],
];

pub(super) fn build(world: &mut World) {
    let mut ui = Ui::screen(world, 0.6).on_back(go_back);
    let mut panel = ui.panel("How to play");
    let mut halves = panel.add(Node { align_items: AlignItems::Start, ..row(56.0) });
    let mut rules = halves.add(Node { align_items: AlignItems::Start, ..column(22.0) });
    for (balls, words) in LESSONS {
        let mut lesson = rules.add(row(22.0));
        let mut chain = lesson.add(row(0.0));
        for letter in balls.chars() {
            let mut cell = chain.add(Node { width: px(42), height: px(42), ..row(0.0) });
            Colour::from_letter(letter)
                .map(|colour| cell.picture(|scale| balls::body(colour, 41.0 * scale, false)));
        }
        lesson.label(words, 22.0, theme::CREAM);
    }
    rules.label("Clear a marked ball to set its power off:", 22.0, theme::MUTED);
    let mut powers = rules.add(row(10.0));
    for (power, name) in POWERS {
        powers.picture(|scale| balls::badge(power, 44.0 * scale));
        powers.label(name, 22.0, theme::CREAM).styled(|node| node.margin = UiRect::right(px(18)));
    }

    let mut table = halves.add(column(5.0));
    for (index, cells) in CONTROLS.iter().flat_map(|rows| rows.iter().enumerate()) {
        let margin = UiRect::top(px(if index == 0 { 8 } else { 0 }));
        let mut line = table.add(Node { margin, ..row(0.0) });
        for (words, width) in cells.iter().zip([100.0, 130.0, 180.0, 100.0]) {
            let (size, colour) = if index == 0 {
                (17.0, theme::GOLD)
            } else {
                (22.0, if *words == cells[0] { theme::CREAM } else { theme::MUTED })
            };
            line.label(*words, size, colour).wide(width);
        }
    }
    panel
        .label("On a trackpad, click the scarab to swap.", 20.0, theme::MUTED)
        .styled(|node| node.margin = UiRect::top(px(10)));
    panel.button("Back", go_back).prominent();
}
