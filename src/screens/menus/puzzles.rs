//! The puzzle campaign's grid.

use bevy::prelude::*;

use crate::{
    campaign::{self, Entry, PUZZLES},
    screens::{go_back, play, profile::Profile, ui::Ui},
    view::{
        art::{icons::Icon, ink::Ink},
        theme::{self, column, row},
    },
};

const COLUMNS: usize = 10;

pub(super) fn build(world: &mut World) {
    let profile = world.resource::<Profile>();
    let states: Vec<_> = (0..PUZZLES)
        .map(Entry::Puzzle)
        .map(|puzzle| profile.is_open(puzzle).then(|| profile.stars(puzzle)))
        .collect();
    let next = states.iter().position(|&stars| stars == Some(0)).unwrap_or(0);

    let mut ui = Ui::screen(world, 0.97).on_back(go_back);
    let mut page = ui.add(column(14.0));
    super::masthead(
        &mut page,
        "Puzzles",
        states.iter().flatten().map(|&stars| usize::from(stars)).sum(),
        PUZZLES,
    );
    page.label("One roll, one shot. Clear the board in par for three stars.", 23.0, theme::MUTED);
    for (line, states) in states.chunks(COLUMNS).enumerate() {
        let mut tiles = page.add(row(12.0));
        for (index, &stars) in (line * COLUMNS..).zip(states) {
            let entry = Entry::Puzzle(index);
            let frame = Node {
                width: px(137),
                height: px(150),
                border_radius: BorderRadius::all(px(18)),
                ..column(4.0)
            };
            let Some(stars) = stars else {
                let mut tile = tiles.add((frame, BackgroundColor(theme::NIGHT)));
                tile.label(entry.number(), 40.0, theme::MUTED.with_alpha(0.35));
                tile.icon(Icon::Lock, Ink::plain(0x3E5458), 28.0);
                continue;
            };
            let mut tile = tiles.tile(frame, move |world| play::start(world, entry));
            tile.label(entry.number(), 46.0, theme::CREAM);
            tile.label(format!("par {}", campaign::puzzle(index).par), 19.0, theme::GOLD);
            tile.stars(stars, 25.0);
            if index == next {
                tile.prominent();
            }
        }
    }
}
