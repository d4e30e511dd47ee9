//! A world's gate opens, after its boss has first been beaten.

use bevy::prelude::*;

use super::worlds::{landscape, vista, world};
use crate::{
    app::{
        ActiveGame,
        canvas::{MIDDLE, SIZE},
    },
    audio::Effect,
    campaign::{Entry, LEVELS_PER_WORLD},
    locale::phrase,
    ui::{
        navigation::{Menu, Navigator},
        widgets::{
            Activate, BackButton, Motion, Prominent, button, drawing, heading, pin, spawn_screen,
            spawn_slab,
        },
    },
    view::{
        art::{ink::Ink, svg::svg},
        theme::{self, column, label},
    },
};

const SHUT_SECONDS: f32 = 0.7;
const OPENING_SECONDS: f32 = 1.9;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Menu::Gate), spawn);
}

fn spawn(mut commands: Commands, active: Res<ActiveGame>) {
    let next = Entry::of(&active.header).and_then(Entry::next).and_then(Entry::stop);
    let index = next.unwrap_or_default() / LEVELS_PER_WORLD;
    let onward = |_: On<Activate>, mut navigator: Navigator| navigator.leave_to(Menu::Map);
    let slab = Node {
        position_type: PositionType::Absolute,
        bottom: px(50),
        padding: UiRect::axes(px(64), px(24)),
        ..column(16.0)
    };
    spawn_screen(&mut commands, Menu::Gate, 1.0, |screen| {
        screen.spawn(landscape(index));
        screen.spawn((
            pin(vec2(MIDDLE.x, 170.0)),
            Motion::land().after(SHUT_SECONDS + 0.7 * OPENING_SECONDS).with_sound(Effect::Won),
            children![
                heading(phrase!("world", number = index + 1), Ink::CREAM, 40.0),
                heading(world(index).name, Ink::GOLD, 120.0),
            ],
        ));
        spawn_slab(screen, slab)
            .insert(Motion::slide_from(0.0, 240.0).after(SHUT_SECONDS + 0.7 * OPENING_SECONDS))
            .with_child(label(world(index).motto, 28.0, theme::CREAM))
            .with_child((button(phrase!("onward"), onward), Prominent, BackButton));
        screen.spawn((
            Node { overflow: Overflow::clip(), ..vista() },
            children![leaf(false), leaf(true)],
        ));
    });
}

fn leaf(is_right: bool) -> impl Bundle {
    let way = if is_right { SIZE.x / 2.0 } else { -SIZE.x / 2.0 };
    let opening = Motion::slide_away(way, OPENING_SECONDS).after(SHUT_SECONDS);
    (
        ImageNode { flip_x: is_right, ..default() },
        drawing(svg!("map/door"), 1.0),
        if is_right { opening.with_sound(Effect::Rush) } else { opening },
    )
}
