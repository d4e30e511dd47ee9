//! The pause menu of a run's game, which says what each charm and burden in play does.

use bevy::prelude::*;

use super::leaving::{return_to_run, skip_puzzle};
use crate::{
    app::{Active, ShownGame},
    locale::phrase,
    screens::{
        expedition::charm_widgets::{TILE_SIZE, tile_content},
        menus::button_column,
    },
    ui::{
        navigation::{Menu, Navigator},
        widgets::{Activate, BackButton, PrimaryButton, button, open_menu, spawn_panel},
    },
    view::ui_style::row,
};

/// More charms than this stand in two columns.
const MOST_IN_ONE_COLUMN: usize = 4;

pub(super) fn spawn_pause_menu(mut commands: Commands, active: Active<&ShownGame>) {
    let quit = |_: On<Activate>, mut navigator: Navigator| navigator.quit();
    let charms = active.header.setup.charms();
    let grid = Node {
        display: Display::Grid,
        grid_template_columns: RepeatedGridTrack::auto(
            1 + u16::from(charms.len() > MOST_IN_ONE_COLUMN),
        ),
        column_gap: px(8),
        row_gap: px(8),
        ..default()
    };
    let tile = Node {
        width: px(TILE_SIZE.x),
        height: px(TILE_SIZE.y),
        border_radius: BorderRadius::all(px(14)),
        ..row(0.0)
    };
    spawn_panel(&mut commands, Menu::Pause, phrase!("paused"), |panel| {
        panel.spawn(row(28.0)).with_children(|halves| {
            halves.spawn(button_column()).with_children(|buttons| {
                let resume = button(phrase!("resume"), open_menu(Menu::None));
                buttons.spawn((resume, PrimaryButton, BackButton));
                if !active.is_arcade() {
                    buttons.spawn(button(phrase!("puzzle-skip"), skip_puzzle));
                }
                buttons.spawn(button(phrase!("settings"), open_menu(Menu::Settings)));
                buttons.spawn(button(phrase!("help"), open_menu(Menu::Help)));
                buttons.spawn(button(phrase!("run-map"), return_to_run));
                buttons.spawn(button(phrase!("quit"), quit));
            });
            if !charms.is_empty() {
                halves.spawn(grid).with_children(|grid| {
                    for charm in charms {
                        let shade = BackgroundColor(Color::BLACK.with_alpha(0.5));
                        grid.spawn((tile.clone(), shade, children![tile_content(charm)]));
                    }
                });
            }
        });
    });
}
