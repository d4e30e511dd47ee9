//! An act's map: its stops on the world's landscape, the trails of stepping stones between them, and
//! the scarab.

mod layout;
mod stop_card;

use bevy::{input_focus::AutoFocus, prelude::*};
use zuma_core::{
    charm::Rarity,
    expedition::{Choice, Place, Run, Stage, StopKind},
    game::GameHeader,
};
use zuma_tools::{expedition::game_header, storage::user::Profile};

use self::{
    layout::{ActView, Reach, position},
    stop_card::StopButton,
};
use super::{
    card,
    pictures::{self, HALO, HALO_SIDE, SHADED, stop_emblem, tinted},
    shown_run::{Choose, PARTING_SECONDS, ShownRun, play_current_game},
    words,
};
use crate::{
    app::AppSystems,
    audio::{RunSound, SoundEffect},
    campaign,
    locale::phrase,
    screens::menus::{BakeAhead, spawn_boss},
    ui::{
        navigation::Navigator,
        widgets::{
            Activate, FocusLift, IdleAnimation, NodeAnimation, PrefetchPictures, ShownWithFocus,
            box_at, carving, centred_at, charm_picture, creature, drawing, fill_parent, heading,
            picture_button,
        },
    },
    view::{
        AsyncPicture, SoundQueue,
        art::{outline_style::OutlineStyle, rig::Rig},
    },
};

const STOP_SIDE: f32 = 118.0;
const LAIR_SIDE: f32 = 250.0;
/// Tints a stop that the player has been to.
const VISITED: Color = Color::srgb(0.42, 0.7, 0.6);
/// From the scarab's centre to the tips of its horns.
const SCARAB_REACH: f32 = 60.0;
const STONE_SPACING: f32 = 25.0;
/// The stones of an open trail appear one after another, this many seconds apart.
const SECONDS_PER_STONE: f32 = 0.05;

pub(super) fn plugin(app: &mut App) {
    let update_card = stop_card::update_stop_card.run_if(resource_exists::<ShownRun>);
    app.add_systems(Update, update_card.in_set(AppSystems::Layout));
}

/// The scarab, which marks the player's place.
#[derive(Component)]
struct MapScarab;

/// The pictures that a run's map needs in order to open.
pub(super) fn pictures(run: &Run) -> Vec<AsyncPicture> {
    let games = open_games(&ActView::of(run));
    let thumbnails = games.iter().filter_map(|(_, header)| stop_card::thumbnail(header));
    [pictures::backdrop_of(run)].into_iter().chain(thumbnails).collect()
}

/// The levels and the fights that the player can go to now. A puzzle is left out, because it may
/// take a while to make.
fn open_games(view: &ActView) -> Vec<(Place, GameHeader)> {
    let places = view.open.iter().filter(|&&place| view.run.stop(place).kind != StopKind::Puzzle);
    places.filter_map(|&place| Some((place, game_header(&view.run.game_plan_at(place)?)))).collect()
}

pub(super) fn spawn(stage: &mut ChildSpawnerCommands, run: &Run) {
    let view = ActView::of(run);
    let games = open_games(&view);
    for from in [None].into_iter().chain(view.places().into_iter().map(Some)) {
        view.places_after(from).into_iter().for_each(|to| spawn_trail(stage, &view, from, to));
    }
    for place in view.places() {
        let game = games.iter().find(|(open, _)| *open == place).map(|(_, header)| header);
        spawn_stop(stage, &view, place, game);
    }
    let shade = (tinted(Color::BLACK.with_alpha(0.9)), drawing(HALO, 1.0));
    let scarab = children![
        (fill_parent(), children![shade]),
        creature(Rig::scarab(run.scarab_index()), 0.86)
    ];
    stage.spawn((MapScarab, centred_at(scarab_position(&view, view.here)), scarab));
    if run.path().is_empty() {
        let prompt = heading(phrase!("run-first-stop"), OutlineStyle::CREAM, 30.0);
        stage.spawn((centred_at(vec2(800.0, 146.0)), NodeAnimation::pop_in(), children![prompt]));
    }
    stop_card::spawn_stop_card(stage, &games);
    stage.spawn((Node::default(), likely_pictures(&view)));
}

/// The cards' frames, and the scenes of the shops and the shrines that are open.
fn likely_pictures(view: &ActView) -> PrefetchPictures {
    let scenes = view.open.iter().filter_map(|&place| match view.run.stop(place).kind {
        StopKind::Shop => Some(pictures::SHOP_SCENE),
        StopKind::Shrine => Some(pictures::SHRINE_SCENE),
        _ => None,
    });
    let scenes = scenes.map(|scene| AsyncPicture::Backdrop { scene: scene.to_owned() });
    PrefetchPictures::new(Rarity::ALL.map(card::frame_picture).into_iter().chain(scenes))
}

fn side_of(view: &ActView, place: Option<Place>) -> f32 {
    let is_lair = place.is_some_and(|place| view.run.stop(place).kind == StopKind::Boss);
    if is_lair { LAIR_SIDE } else { STOP_SIDE }
}

/// The scarab stands on a stop that it has finished with, and in front of a boss or an unfinished
/// game.
fn scarab_position(view: &ActView, place: Option<Place>) -> Vec2 {
    let is_waiting = place.is_some_and(|place| {
        view.run.stage() == Stage::Game || view.run.stop(place).kind == StopKind::Boss
    });
    let standoff = if is_waiting { side_of(view, place) / 2.0 + SCARAB_REACH } else { 0.0 };
    position(view.act, place) - Vec2::X * standoff
}

fn spawn_trail(stage: &mut ChildSpawnerCommands, view: &ActView, from: Option<Place>, to: Place) {
    /// The share of a stop's side, from its centre, that has no stones.
    const CLEAR_SHARE: f32 = 0.44;
    /// How far the stones lie to the left and the right of the line by turns.
    const WOBBLE: f32 = 2.5;
    let reach = view.trail_reach(from, to);
    let (tint, zoom) = match reach {
        Reach::Open => (Color::srgb(1.0, 0.86, 0.3), 0.95),
        Reach::Visited => (Color::srgb(0.4, 0.95, 0.75), 0.8),
        Reach::Ahead => (Color::WHITE, 0.72),
        Reach::Missed => (SHADED.with_alpha(0.7), 0.6),
    };
    let (start, end) = (position(view.act, from), position(view.act, Some(to)));
    let direction = (end - start).normalize_or_zero();
    let start = start + direction * CLEAR_SHARE * side_of(view, from);
    let end = end - direction * CLEAR_SHARE * side_of(view, Some(to));
    let count = (start.distance(end) / STONE_SPACING).round() as u8;
    for index in 0..count {
        let along = (f32::from(index) + 0.5) / f32::from(count);
        let aside = direction.perp() * if index.is_multiple_of(2) { WOBBLE } else { -WOBBLE };
        let stone = (tinted(tint), carving("art/expedition/stepping-stone.svg", zoom));
        let entrance = NodeAnimation::pop_in().after(SECONDS_PER_STONE * f32::from(index));
        stage
            .spawn((box_at(start.lerp(end, along) + aside, Vec2::ZERO), children![stone]))
            .insert_if(entrance, || reach == Reach::Open);
    }
}

/// Any stop can take the focus, so that the card says what waits there.
fn spawn_stop(
    stage: &mut ChildSpawnerCommands,
    view: &ActView,
    place: Place,
    game: Option<&GameHeader>,
) {
    let (kind, reach, side) =
        (view.run.stop(place).kind, view.reach(place), side_of(view, Some(place)));
    let is_shaded = matches!(reach, Reach::Visited | Reach::Missed);
    let tint = match reach {
        Reach::Open | Reach::Ahead => Color::WHITE,
        Reach::Visited => VISITED,
        Reach::Missed => SHADED,
    };
    let name = Name::new(format!("stop-{}-{}", place.row + 1, place.lane + 1));
    let node = box_at(position(view.act, Some(place)), Vec2::splat(side));
    let title = game.map(|header| header.title.clone());
    let mut button = stage
        .spawn((picture_button(name, node, goes_to(place)), StopButton { place, reach, title }));
    button.insert_if(AutoFocus, || view.open.first() == Some(&place));
    if let Some(header) = game {
        button.insert(BakeAhead::Other(header.clone()));
    }
    button.with_children(|button| {
        let halo = |share: f32| children![drawing(HALO, share * side / HALO_SIDE)];
        button.spawn((fill_parent(), ShownWithFocus, halo(1.55)));
        let mut lifted = button.spawn((fill_parent(), FocusLift::new(0.0, 1.12)));
        lifted.with_children(|lifted| {
            let mut emblem = lifted.spawn(fill_parent());
            if reach == Reach::Open {
                emblem.insert(IdleAnimation::Bob { phase: place.lane as f32 });
                emblem.with_child((fill_parent(), halo(1.34)));
            }
            emblem.with_child((tinted(tint), stop_emblem(kind, side)));
            emblem.with_children(|emblem| spawn_stop_details(emblem, view, place, tint));
        });
        if !is_shaded && kind != StopKind::Boss {
            let ink = if reach == Reach::Open { OutlineStyle::GOLD } else { OutlineStyle::CREAM };
            let name = children![heading(words::stop_name(kind), ink, 21.0)];
            button.spawn((centred_at(vec2(side / 2.0, side + 2.0)), name));
        }
    });
}

/// Spawns the boss on its dais, or the picture of a level's twist.
fn spawn_stop_details(
    emblem: &mut ChildSpawnerCommands,
    view: &ActView,
    place: Place,
    tint: Color,
) {
    if let Some(twist) = view.run.twist(place) {
        let badge = children![(tinted(tint), charm_picture(twist, 50.0))];
        emblem.spawn((centred_at(vec2(STOP_SIDE - 10.0, 16.0)), badge));
    }
    if view.run.stop(place).kind == StopKind::Boss
        && let Some(boss) = campaign::boss_of(view.act.world)
    {
        emblem.spawn(fill_parent()).with_children(|dais| spawn_boss(dais, boss, 0.74, tint));
    }
}

type MapScarabEntity<'w, 's> = Single<'w, 's, Entity, With<MapScarab>>;

/// An observer for a stop's button, which walks the scarab there if the stop is open.
fn goes_to(
    place: Place,
) -> impl Fn(
    On<Activate>,
    Commands,
    (Res<ShownRun>, Res<Profile>, ResMut<SoundQueue>),
    MapScarabEntity,
    Navigator,
) {
    move |_, mut commands, (shown, profile, mut sounds), scarab, mut navigator| {
        let view = ActView::of(&shown.run);
        if view.reach(place) != Reach::Open {
            return sounds.play(SoundEffect::Run(RunSound::Refuse));
        }
        if shown.run.stage() == Stage::Game {
            return play_current_game(&profile, &mut navigator);
        }
        let (from, to) = (scarab_position(&view, view.here), scarab_position(&view, Some(place)));
        let walk = NodeAnimation::slide_from(from.x - to.x, from.y - to.y)
            .slowed_to(PARTING_SECONDS)
            .with_sound(SoundEffect::Run(RunSound::Footsteps));
        let facing = UiTransform::from_rotation(Rot2::radians((to - from).to_angle()));
        commands.entity(*scarab).insert((centred_at(to), facing, walk));
        commands.trigger(Choose { choice: Choice::Go { lane: place.lane }, at: to });
    }
}
