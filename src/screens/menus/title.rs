//! The title screen.

use bevy::prelude::*;

use crate::{
    campaign::Entry,
    formats::text::{shortened, thousands},
    rules::Colour,
    screens::{Screen, open, play, profile::Profile, quit, ui::Ui},
    view::{
        art::{balls, ink::Ink},
        theme::{self, column, plate, row},
    },
};

pub(super) fn build(world: &mut World) {
    let profile = world.resource::<Profile>();
    let unfinished =
        play::unfinished(profile).map(|(replay, _)| shortened(&replay.header.title, 28));
    let best = profile.progress.endless.first().copied();

    let mut ui = Ui::screen(world, 0.0);
    let place = Node {
        position_type: PositionType::Absolute,
        left: px(60),
        padding: UiRect::new(px(44), px(44), px(14), px(36)),
        ..column(12.0)
    };
    let mut panel = ui.add(plate(place));
    panel.heading("ZUMA", Ink { outline_width: 6.0, ..Ink::GOLD }, 132.0);
    let mut beads =
        panel.add(Node { margin: UiRect::new(px(0), px(0), px(-18), px(14)), ..row(0.0) });
    for colour in Colour::ALL {
        beads.picture(|scale| balls::body(colour, 46.0 * scale, false));
    }

    if let Some(title) = &unfinished {
        panel.button("Continue", play::resume).prominent().styled(two_lines).label(
            title,
            17.0,
            theme::CREAM.with_alpha(0.8),
        );
    }
    let adventure = panel.button("Play", |world| open(world, Screen::Map));
    if unfinished.is_none() {
        adventure.prominent();
    }
    panel.button("Puzzles", |world| open(world, Screen::Puzzles));
    let endless = panel.button("Endless", |world| play::start(world, Entry::Endless));
    if let Some(best) = best {
        endless.styled(two_lines).label(format!("best {}", thousands(best)), 17.0, theme::GOLD);
    }
    panel.button("Replays", |world| open(world, Screen::Replays));
    panel.button("How to play", |world| open(world, Screen::Help));
    let mut last = panel.add(row(12.0));
    last.button("Settings", |world| open(world, Screen::Settings)).wide(188.0);
    last.button("Quit", quit).wide(140.0);
}

fn two_lines(node: &mut Node) {
    (node.flex_direction, node.height, node.border_radius) =
        (FlexDirection::Column, px(74), BorderRadius::all(px(37)));
}
