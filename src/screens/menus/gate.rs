//! The screen after the first win over a world's boss: a gate opens on the next world.

use bevy::prelude::*;
use zuma_core::game::GameMode;

use super::worlds::{landscape, landscape_node, world_motto, world_name};
use crate::{
    app::{
        Active, ShownGame,
        canvas::{SCREEN_CENTRE, SCREEN_SIZE},
    },
    audio::SoundEffect,
    campaign,
    locale::phrase,
    ui::{
        navigation::{Menu, Navigator},
        widgets::{
            Activate, BackButton, NodeAnimation, PrimaryButton, button, centred_at, drawing,
            heading, spawn_framed_box, spawn_screen,
        },
    },
    view::{
        art::outline_style::OutlineStyle,
        ui_style::{self, column, label},
    },
};

/// How long the gate stays shut before it opens.
const SHUT_SECONDS: f32 = 0.7;
const OPENING_SECONDS: f32 = 1.9;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Menu::Gate), spawn_gate);
}

fn spawn_gate(mut commands: Commands, active: Active<&ShownGame>) {
    let next_level = active.header.mode().and_then(campaign::next).and_then(GameMode::level_id);
    let world_index = next_level.unwrap_or_default().world;
    let open_map = |_: On<Activate>, mut navigator: Navigator| navigator.leave_to(Menu::Map);
    let motto_box = Node {
        position_type: PositionType::Absolute,
        bottom: px(50),
        padding: UiRect::axes(px(64), px(24)),
        ..column(16.0)
    };
    spawn_screen(&mut commands, Menu::Gate, 1.0, |screen| {
        screen.spawn(landscape(world_index));
        screen.spawn((
            centred_at(vec2(SCREEN_CENTRE.x, 170.0)),
            NodeAnimation::drop_in()
                .after(SHUT_SECONDS + 0.7 * OPENING_SECONDS)
                .with_sound(SoundEffect::Won),
            children![
                heading(phrase!("world", number = world_index + 1), OutlineStyle::CREAM, 40.0),
                heading(world_name(world_index), OutlineStyle::GOLD, 120.0),
            ],
        ));
        spawn_framed_box(screen, motto_box)
            .insert(
                NodeAnimation::slide_from(0.0, 240.0).after(SHUT_SECONDS + 0.7 * OPENING_SECONDS),
            )
            .with_child(label(world_motto(world_index), 28.0, ui_style::CREAM))
            .with_child((button(phrase!("onward"), open_map), PrimaryButton, BackButton));
        screen.spawn((
            Node { overflow: Overflow::clip(), ..landscape_node() },
            children![sliding_door(false), sliding_door(true)],
        ));
    });
}

fn sliding_door(is_right: bool) -> impl Bundle {
    let distance = if is_right { SCREEN_SIZE.x / 2.0 } else { -SCREEN_SIZE.x / 2.0 };
    let opening = NodeAnimation::slide_away(distance, OPENING_SECONDS).after(SHUT_SECONDS);
    (
        ImageNode { flip_x: is_right, ..default() },
        drawing("art/map/door.svg", 1.0),
        if is_right { opening.with_sound(SoundEffect::Rush) } else { opening },
    )
}
