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
    common::{medal_counter, menu_header, star_counter},
    worlds::{map_scene, world_name},
};
use crate::{
    app::AppSystems,
    campaign,
    locale::phrase,
    ui::{
        input::{Action, Actions},
        navigation::Menu,
        widgets::{
            Activate, PrefetchPictures, SelectedOption, backdrop, fill_parent, heading, open_menu,
            page_button, small_button, spawn_scene_screen,
        },
    },
    view::{
        AsyncPicture,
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

/// The game whose button has the focus when the map opens.
pub(super) fn first_game(progress: &Progress) -> GameMode {
    MapPage::initial(progress).game()
}

/// The pictures that the map needs in order to open.
pub(super) fn first_pictures(progress: &Progress) -> Vec<AsyncPicture> {
    let page = MapPage::initial(progress);
    [backdrop_of(page.world())].into_iter().chain(card::thumbnail(page.game())).collect()
}

fn backdrop_of(world: usize) -> AsyncPicture {
    AsyncPicture::Backdrop { scene: map_scene(world) }
}

/// The menu's root, which shows the world's scene.
#[derive(Component)]
struct MapBackdrop;

/// The node that holds everything in front of the scene.
#[derive(Component)]
struct MapForeground;

fn spawn_map(mut commands: Commands, profile: Res<Profile>, mut page: ResMut<MapPage>) {
    *page = MapPage::initial(&profile.progress());
    spawn_scene_screen(&mut commands, Menu::Map, map_scene(page.world()), |screen| {
        screen.spawn((MapForeground, fill_parent()));
    })
    .insert(MapBackdrop);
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
    root: Single<Entity, With<MapBackdrop>>,
    foreground: Single<Entity, With<MapForeground>>,
) {
    let (page, progress) = (*page, profile.progress());
    // A new image is blank at first, so the old page stays until the new one is whole.
    commands
        .entity(*root)
        .insert((backdrop(map_scene(page.world())), likely_pictures(page, &progress)));
    commands.entity(*foreground).despawn_children().with_children(|screen| {
        let road = Road::of_world(&art, page.world());
        level_buttons::spawn_level_buttons(screen, page, &road, &progress);
        scarab::spawn_scarab(screen, page, road);
        card::spawn_level_card(screen, page.game());
        let top = Node { position_type: PositionType::Absolute, top: px(14), ..column(4.0) };
        screen.spawn(top).with_children(|top| {
            spawn_heading(top, page, &progress);
            top.spawn(row(8.0)).with_children(|tabs| spawn_tabs(tabs, page, &progress));
        });
    });
}

/// The thumbnails of the page's unlocked levels, from the focus outwards, and the neighbouring maps.
fn likely_pictures(page: MapPage, progress: &Progress) -> PrefetchPictures {
    let mut games = page.games();
    games.retain(|&game| campaign::is_unlocked(game, progress));
    games.sort_by_key(|game| game.level_id().map(|id| id.index.abs_diff(page.level.index)));
    let worlds = [1, -1].into_iter().filter_map(|way| page.neighbouring_world(way, progress));
    PrefetchPictures::new(
        games.into_iter().filter_map(card::thumbnail).chain(worlds.map(backdrop_of)),
    )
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
    let story = small_button(phrase!("story"), open_menu(Menu::Story));
    let (middle, games) = ((row(0.0), middle), page.games());
    if page.mode == MapMode::Challenge {
        let right = children![story, medal_counter(&games, progress)];
        top.spawn(menu_header(middle, (row(12.0), right)));
    } else {
        let right = children![story, star_counter(&games, progress)];
        top.spawn(menu_header(middle, (row(12.0), right)));
    }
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
