//! The title screen's menu.

use bevy::prelude::*;

use super::parts::{stack, starts};
use crate::{
    campaign::Entry,
    game::Mode,
    locale::phrase,
    rules::Colour,
    screens::{
        NextGame,
        navigation::{Menu, Navigator},
        widgets::{Activate, Prominent, artwork, button, heading, opens, spawn_screen},
    },
    storage::user::{Profile, Unfinished},
    text::shortened,
    view::{
        art::{balls, ink::Ink},
        theme::{self, column, label, plate, row},
    },
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Menu::Main), spawn);
}

fn spawn(mut commands: Commands, profile: Res<Profile>) {
    let mut unfinished = profile.unfinished().into_iter();
    let place = Node {
        position_type: PositionType::Absolute,
        left: px(60),
        align_items: AlignItems::Start,
        ..row(16.0)
    };
    let panel = Node { padding: UiRect::new(px(44), px(44), px(14), px(36)), ..column(12.0) };
    spawn_screen(&mut commands, Menu::Main, 0.0, |screen| {
        screen.spawn(place).with_children(|plates| {
            plates.spawn(plate(panel)).with_children(|panel| {
                spawn_logo(panel);
                let best = profile.progress().endless.first().copied();
                panel.spawn(stack()).with_children(|it| spawn_buttons(it, unfinished.next(), best));
            });
            if unfinished.len() > 0 {
                let panel =
                    Node { padding: UiRect::new(px(24), px(24), px(18), px(24)), ..stack() };
                plates.spawn(plate(panel)).with_children(|panel| {
                    panel.spawn((
                        row(0.0),
                        children![label(phrase!("continue-also"), 17.0, theme::GOLD)],
                    ));
                    unfinished.for_each(|game| _ = spawn_continue(panel, game));
                });
            }
        });
    });
}

fn spawn_logo(panel: &mut ChildSpawnerCommands) {
    panel.spawn(heading(phrase!("game-name"), Ink { outline_width: 6.0, ..Ink::GOLD }, 132.0));
    let margin = UiRect::new(px(0), px(0), px(-18), px(14));
    panel.spawn(Node { margin, ..row(0.0) }).with_children(|chain| {
        for colour in Colour::ALL {
            chain.spawn(artwork(move |scale| balls::body(colour, 46.0 * scale, false)));
        }
    });
}

fn spawn_buttons(
    buttons: &mut ChildSpawnerCommands,
    newest: Option<Unfinished>,
    best: Option<u32>,
) {
    let is_fresh = newest.is_none();
    if let Some(game) = newest {
        spawn_continue(buttons, game).insert(Prominent);
    }
    buttons.spawn(button(phrase!("play"), opens(Menu::Map))).insert_if(Prominent, || is_fresh);
    buttons.spawn(button(phrase!("puzzles"), opens(Menu::Puzzles)));
    let mut endless = buttons.spawn(button(phrase!("endless"), starts(Entry::Endless)));
    if let Some(best) = best {
        endless.with_child(label(phrase!("endless-best", score = best), 17.0, theme::GOLD));
    }
    buttons.spawn(button(phrase!("replays"), opens(Menu::Replays)));
    buttons.spawn(button(phrase!("help"), opens(Menu::Help)));
    let quit = |_: On<Activate>, mut navigator: Navigator| navigator.quit();
    buttons.spawn((
        Node {
            display: Display::Grid,
            grid_auto_flow: GridAutoFlow::Column,
            column_gap: px(12),
            ..default()
        },
        children![
            button(phrase!("settings"), opens(Menu::Settings)),
            button(phrase!("quit"), quit)
        ],
    ));
}

fn spawn_continue<'a>(
    parent: &'a mut ChildSpawnerCommands,
    game: Unfinished,
) -> EntityCommands<'a> {
    let header = &game.replay.header;
    let number = Entry::of(header).map(Entry::number).unwrap_or_default();
    let title = shortened(&header.title, 28);
    let what = match header.mode() {
        Mode::Levels | Mode::Hard | Mode::Challenge | Mode::Daily => {
            phrase!("continue-levels", number = number, title = title)
        }
        Mode::Puzzles => phrase!("continue-puzzles", number = number, title = title),
        Mode::Endless => phrase!("continue-endless", score = game.replay.score()),
        Mode::Other => phrase!("continue-other", title = title),
    };
    let resume = move |_: On<Activate>, mut navigator: Navigator| {
        let path = game.path.clone();
        navigator.load(move || match NextGame::continued(path) {
            Ok(next) => Ok(next.into()),
            Err(cause) => Err(phrase!("continue-failed", cause = cause)),
        });
    };
    let mut button = parent.spawn(button(phrase!("continue"), resume));
    button.insert(what.name()).with_child(label(what, 17.0, theme::CREAM.with_alpha(0.8)));
    button
}
