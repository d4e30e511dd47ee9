//! The screen after the first win over a world's boss: a gate opens on the next world.

use bevy::prelude::*;
use zuma_core::game::GameMode;

use super::{
    doors::{self, spawn_doors},
    worlds::{map_scene, world_motto, world_name},
};
use crate::{
    app::{
        Active, ShownGame,
        canvas::{Canvas, SCREEN_CENTRE},
    },
    audio::SoundEffect,
    campaign,
    locale::phrase,
    ui::{
        navigation::{Menu, Navigator},
        widgets::{
            Activate, BackButton, NodeAnimation, PrimaryButton, button, centred_at, heading,
            spawn_framed_box, spawn_scene_screen,
        },
    },
    view::{
        art::outline_style::OutlineStyle,
        ui_style::{self, column, label},
    },
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Menu::Gate), spawn_gate);
}

fn spawn_gate(mut commands: Commands, active: Active<&ShownGame>, canvas: Res<Canvas>) {
    let next_level = active.header.mode().and_then(campaign::next).and_then(GameMode::level_id);
    let world_index = next_level.unwrap_or_default().world;
    let open_map = |_: On<Activate>, mut navigator: Navigator| navigator.leave_to(Menu::Map);
    let motto_box = Node {
        position_type: PositionType::Absolute,
        bottom: px(50),
        padding: UiRect::axes(px(64), px(24)),
        ..column(16.0)
    };
    spawn_scene_screen(&mut commands, Menu::Gate, map_scene(world_index), |screen| {
        screen.spawn((
            centred_at(vec2(SCREEN_CENTRE.x, 170.0)),
            NodeAnimation::drop_in().after(doors::AJAR_AFTER_SECONDS).with_sound(SoundEffect::Won),
            children![
                heading(phrase!("world", number = world_index + 1), OutlineStyle::CREAM, 40.0),
                heading(world_name(world_index), OutlineStyle::GOLD, 120.0),
            ],
        ));
        spawn_framed_box(screen, motto_box)
            .insert(NodeAnimation::slide_from(0.0, 240.0).after(doors::AJAR_AFTER_SECONDS))
            .with_child(label(world_motto(world_index), 28.0, ui_style::CREAM))
            .with_child((button(phrase!("onward"), open_map), PrimaryButton, BackButton));
    })
    .with_children(|root| spawn_doors(root, *canvas));
}
