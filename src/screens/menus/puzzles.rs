//! The puzzle campaign's grid.

use bevy::prelude::*;
use zuma_tools::storage::user::Profile;

use super::parts::{board_preview, masthead, star_count, starts};
use crate::{
    campaign::{self, Entry, PUZZLES},
    locale::{Phrase, phrase},
    ui::{
        navigation::Menu,
        widgets::{self, Motion, Prominent, banner, icon, spawn_hall, tile},
    },
    view::{
        art::{icons::Icon, ink::Ink},
        theme::{self, column, label, row},
    },
};

const COLUMNS: u16 = 10;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Menu::Puzzles), spawn);
}

fn spawn(mut commands: Commands, profile: Res<Profile>) {
    let progress = profile.progress();
    let puzzles: Vec<_> =
        (0..PUZZLES).map(|index| Entry::Puzzle(index).standing(&progress)).collect();
    let next = puzzles.iter().position(|&stars| stars == Some(0)).unwrap_or(0);
    let grid = Node {
        display: Display::Grid,
        grid_template_columns: RepeatedGridTrack::auto(COLUMNS),
        column_gap: px(12),
        row_gap: px(14),
        ..default()
    };
    let all = Vec::from_iter((0..PUZZLES).map(Entry::Puzzle));
    spawn_hall(&mut commands, Menu::Puzzles, |screen| {
        screen.spawn(column(14.0)).with_children(|page| {
            page.spawn(masthead(
                banner(phrase!("puzzles"), Ink::GOLD, 54.0),
                star_count(&all, &progress),
            ));
            page.spawn(label(phrase!("puzzles-aim"), 23.0, theme::MUTED));
            page.spawn((grid, Motion::slide_from(0.0, 36.0))).with_children(|grid| {
                for (index, stars) in puzzles.into_iter().enumerate() {
                    match stars {
                        Some(stars) => grid.spawn(open(index, stars)),
                        None => grid.spawn(locked(index)),
                    }
                    .insert_if(Prominent, || index == next);
                }
            });
        });
    });
}

fn frame() -> Node {
    Node {
        width: px(137),
        height: px(150),
        border_radius: BorderRadius::all(px(18)),
        ..column(2.0)
    }
}

fn balls(index: usize) -> impl Bundle {
    board_preview(campaign::puzzle(index).contest.clone(), 17.0, vec2(120.0, 52.0))
}

fn open(index: usize, stars: u8) -> impl Bundle {
    let entry = Entry::Puzzle(index);
    let figures = children![
        label(Phrase::verbatim(entry.number()), 34.0, theme::CREAM),
        label(phrase!("puzzle-par", par = campaign::puzzle(index).par), 18.0, theme::GOLD),
    ];
    (
        tile(Name::new(entry.key()), frame(), starts(entry)),
        children![(row(10.0), figures), balls(index), widgets::stars(stars, 25.0)],
    )
}

fn locked(index: usize) -> impl Bundle {
    let number = Phrase::verbatim(Entry::Puzzle(index).number());
    (
        frame(),
        BackgroundColor(Color::BLACK.with_alpha(0.5)),
        children![
            label(number, 34.0, theme::MUTED.with_alpha(0.45)),
            (balls(index), ImageNode::default().with_color(Color::srgb(0.42, 0.46, 0.48))),
            icon(Icon::Lock, Ink::plain(0x52696D), 24.0),
        ],
    )
}
