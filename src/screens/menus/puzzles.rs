//! The Puzzles menu: a grid with a tile for each built-in puzzle.

use bevy::prelude::*;
use zuma_core::game::GameMode;
use zuma_tools::storage::user::Profile;

use super::{
    bake_ahead::BakeAhead,
    common::{board_preview, menu_header, star_counter},
    new_game::starts_game,
};
use crate::{
    campaign,
    locale::{Phrase, phrase},
    ui::{
        navigation::Menu,
        widgets::{
            self, NodeAnimation, PrimaryButton, banner, blank_button, icon, spawn_wall_screen,
        },
    },
    view::{
        art::{icons::Icon, outline_style::OutlineStyle},
        ui_style::{self, column, label, row},
    },
};

const COLUMNS: u16 = 10;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Menu::Puzzles), spawn_puzzles_menu);
}

fn spawn_puzzles_menu(mut commands: Commands, profile: Res<Profile>) {
    let progress = profile.progress();
    let puzzles = Vec::from_iter((0..campaign::puzzle_count()).map(GameMode::Puzzle));
    let next = puzzles
        .iter()
        .position(|&mode| campaign::is_unlocked_without_stars(mode, &progress))
        .unwrap_or(0);
    let grid = Node {
        display: Display::Grid,
        grid_template_columns: RepeatedGridTrack::auto(COLUMNS),
        column_gap: px(12),
        row_gap: px(14),
        ..default()
    };

    spawn_wall_screen(&mut commands, Menu::Puzzles, |screen| {
        screen.spawn(column(14.0)).with_children(|page| {
            page.spawn(menu_header(
                banner(phrase!("puzzles"), OutlineStyle::GOLD, 54.0),
                star_counter(&puzzles, &progress),
            ));
            page.spawn(label(phrase!("puzzles-aim"), 23.0, ui_style::MUTED));
            page.spawn((grid, NodeAnimation::slide_from(0.0, 36.0))).with_children(|grid| {
                for (index, &mode) in puzzles.iter().enumerate() {
                    match campaign::is_unlocked(mode, &progress) {
                        true => grid.spawn(unlocked_tile(index, progress.stars(mode))),
                        false => grid.spawn(locked_tile(index)),
                    }
                    .insert_if(PrimaryButton, || index == next);
                }
            });
        });
    });
}

fn tile_node() -> Node {
    Node {
        width: px(137),
        height: px(150),
        border_radius: BorderRadius::all(px(18)),
        ..column(2.0)
    }
}

fn puzzle_preview(index: usize) -> impl Bundle {
    board_preview(campaign::puzzle(index).contest.clone(), 17.0, vec2(120.0, 52.0))
}

/// The button of a puzzle: its number, its par (the fewest shots that win), its board and its
/// stars.
fn unlocked_tile(index: usize, stars: u8) -> impl Bundle {
    let mode = GameMode::Puzzle(index);
    let figures = children![
        label(Phrase::verbatim(mode.number()), 34.0, ui_style::CREAM),
        label(phrase!("puzzle-par", par = campaign::puzzle(index).par), 18.0, ui_style::GOLD),
    ];
    (
        blank_button(Name::new(mode.key()), tile_node(), starts_game(mode)),
        BakeAhead::BuiltIn(mode),
        children![(row(10.0), figures), puzzle_preview(index), widgets::stars(stars, 25.0)],
    )
}

fn locked_tile(index: usize) -> impl Bundle {
    let number = Phrase::verbatim(GameMode::Puzzle(index).number());
    (
        tile_node(),
        BackgroundColor(Color::BLACK.with_alpha(0.5)),
        children![
            label(number, 34.0, ui_style::MUTED.with_alpha(0.45)),
            (puzzle_preview(index), ImageNode::default().with_color(Color::srgb(0.42, 0.46, 0.48))),
            icon(Icon::Lock, OutlineStyle::plain(0x52696D), 24.0),
        ],
    )
}
