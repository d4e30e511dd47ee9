//! The map menu: one world at a time, with a button for each level along a road, and tabs for the
//! Adventure, Challenge and Hard modes.
//!
//! The Adventure is the campaign's levels in order. A Challenge is three minutes on a level's
//! track, played for score, and Hard is a faster version of a level.

mod card;
mod level_buttons;
mod page;
mod road;
mod scarab;

use bevy::prelude::*;
use zuma_core::game::{GameMode, LevelId, Progress};
use zuma_tools::storage::user::Profile;

use self::{
    page::{MapMode, MapPage},
    road::Road,
};
use super::{
    common::{menu_header, star_counter},
    worlds::{landscape, world_name},
};
use crate::{
    app::AppSystems,
    campaign,
    locale::phrase,
    ui::{
        input::{Action, Actions},
        navigation::Menu,
        widgets::{
            Activate, SelectedOption, fill_parent, heading, page_button, small_button, spawn_screen,
        },
    },
    view::{
        art::{ArtAssets, outline_style::OutlineStyle},
        ui_style::{column, row},
    },
};

pub(super) fn plugin(app: &mut App) {
    let rebuild_map =
        rebuild_map.run_if(resource_changed::<MapPage>.or_else(resource_changed::<ArtAssets>));
    let systems =
        (handle_page_turns, rebuild_map, card::update_level_card, scarab::move_scarab).chain();
    app.init_resource::<MapPage>()
        .add_systems(OnEnter(Menu::Map), spawn_map)
        .add_systems(Update, systems.in_set(AppSystems::Act).run_if(in_state(Menu::Map)));
}

/// The node that holds the landscape, with the world that it shows. A landscape is slow to draw, so
/// it is only replaced when the world changes.
#[derive(Component)]
struct MapBackdrop(Option<usize>);

/// The node that holds everything in front of the landscape.
#[derive(Component)]
struct MapForeground;

fn spawn_map(mut commands: Commands, profile: Res<Profile>, mut page: ResMut<MapPage>) {
    *page = MapPage::initial(&profile.progress());
    spawn_screen(&mut commands, Menu::Map, 1.0, |screen| {
        screen.spawn((MapBackdrop(None), fill_parent()));
        screen.spawn((MapForeground, fill_parent()));
    });
}

fn handle_page_turns(actions: Res<Actions>, profile: Res<Profile>, mut page: ResMut<MapPage>) {
    for action in &actions.pressed {
        if let Action::TurnPage(direction) = *action
            && let Some(world) = page.neighbouring_world(direction, &profile.progress())
        {
            *page = MapPage::of_world(world, page.mode, &profile.progress());
        }
    }
}

/// Respawns all that depends on the [`MapPage`]: the level buttons, the scarab that walks between
/// them, the card about the focused level, the heading and the tabs.
fn rebuild_map(
    mut commands: Commands,
    (page, profile, art): (Res<MapPage>, Res<Profile>, Res<ArtAssets>),
    mut backdrop: Single<(Entity, &mut MapBackdrop)>,
    foreground: Single<Entity, With<MapForeground>>,
) {
    let (page, progress) = (*page, profile.progress());
    if backdrop.1.0.replace(page.world()) != Some(page.world()) {
        commands.entity(backdrop.0).despawn_children().with_child(landscape(page.world()));
    }
    commands.entity(*foreground).despawn_children().with_children(|screen| {
        let road = Road::of_world(&art, page.world());
        level_buttons::spawn_level_buttons(screen, page, &road, &progress);
        scarab::spawn_scarab(screen, page, road);
        card::spawn_level_card(screen);
        let top = Node { position_type: PositionType::Absolute, top: px(14), ..column(4.0) };
        screen.spawn(top).with_children(|top| {
            spawn_heading(top, page, &progress);
            top.spawn(row(8.0)).with_children(|tabs| spawn_tabs(tabs, page, &progress));
        });
    });
}

fn spawn_heading(top: &mut ChildSpawnerCommands, page: MapPage, progress: &Progress) {
    let arrow = |name, direction| {
        let is_unlocked = page.neighbouring_world(direction, progress).is_some();
        let visibility = if is_unlocked { Visibility::Inherited } else { Visibility::Hidden };
        (page_button(name, direction), visibility)
    };
    let name = children![
        heading(phrase!("world", number = page.world() + 1), OutlineStyle::CREAM, 22.0),
        heading(world_name(page.world()), OutlineStyle::GOLD, 58.0),
    ];
    let middle = children![
        arrow("world-back", -1),
        (Node { width: px(460), height: px(100), ..column(0.0) }, name),
        arrow("world-on", 1),
    ];
    // Challenges give no stars, so their tab counts the Adventure's stars, which unlock them.
    let mode = if page.mode == MapMode::Challenge { MapMode::Adventure } else { page.mode };
    top.spawn(menu_header(
        (row(0.0), middle),
        star_counter(&MapPage { mode, ..page }.games(), progress),
    ));
}

fn spawn_tabs(tabs: &mut ChildSpawnerCommands, page: MapPage, progress: &Progress) {
    let hard = campaign::is_unlocked(GameMode::Hard(LevelId::FIRST), progress)
        .then(|| (MapMode::Hard, phrase!("hard")));
    let modes =
        [(MapMode::Adventure, phrase!("adventure")), (MapMode::Challenge, phrase!("challenge"))];
    for (mode, words) in modes.into_iter().chain(hard) {
        let choose = move |_: On<Activate>, mut page: ResMut<MapPage>, profile: Res<Profile>| {
            let progress = profile.progress();
            // Hard is unlocked in the last world but begins in the first, so go back to a world
            // that has it.
            let is_unlocked = |&world: &usize| {
                campaign::is_unlocked(GameMode::Hard(LevelId { world, index: 0 }), &progress)
            };
            let world =
                (0..=page.world()).rev().find(|world| mode != MapMode::Hard || is_unlocked(world));
            *page = MapPage::of_world(world.unwrap_or_default(), mode, &progress);
        };
        tabs.spawn(small_button(words, choose)).insert_if(SelectedOption, || mode == page.mode);
    }
}
