//! The screen after the campaign's last boss: the last gate opens, and the sun rises from the sea
//! behind it. Then the bosses appear one by one, and the credits follow.

use bevy::prelude::*;
use zuma_core::game::{GameMode, LevelId};
use zuma_tools::storage::user::Profile;

use super::{
    common::{scarab, star_counter},
    credits::spawn_credits,
    doors::{self, spawn_doors},
    worlds::spawn_boss,
};
use crate::{
    app::{
        Active, AppSystems, ShownGame,
        canvas::{Canvas, SCREEN_CENTRE, SCREEN_SIZE},
    },
    audio::{Cue, SoundEffect, Tune},
    campaign,
    locale::phrase,
    ui::{
        navigation::{Menu, Navigator},
        widgets::{
            Activate, BackButton, IdleAnimation, NodeAnimation, PrimaryButton, button, centred_at,
            drawing, fill_parent, heading, spawn_framed_box, spawn_scene_screen,
        },
    },
    view::{
        SoundQueue,
        art::outline_style::OutlineStyle,
        ui_style::{self, column, label, row},
    },
};

pub(super) const SCENE: &str = "finale";
/// The height on the screen of the scene's horizon, and the place where the sun comes to rest.
const HORIZON: f32 = 340.0;
const SUN_CENTRE: Vec2 = vec2(SCREEN_CENTRE.x, 232.0);
/// How far the sun rises, which takes it from wholly below the horizon.
const SUNRISE_HEIGHT: f32 = 300.0;
const SUNRISE_SECONDS: f32 = 4.0;
const SUN_IS_UP_AFTER_SECONDS: f32 = doors::AJAR_AFTER_SECONDS + SUNRISE_SECONDS;
/// What lies over the scene before the sun rises.
const NIGHT: Color = Color::srgba(0.02, 0.03, 0.14, 0.93);
const SECONDS_PER_BOSS: f32 = 0.3;
const CAST_CENTRE: Vec2 = vec2(SCREEN_CENTRE.x, 478.0);

pub(super) fn plugin(app: &mut App) {
    let play_finale_music =
        |mut cues: ResMut<SoundQueue>| cues.due.push((None, Cue::Music(Some(Tune::Finale))));
    app.add_systems(OnEnter(Menu::Finale), (spawn_finale, play_finale_music))
        .add_systems(Update, lift_night.in_set(AppSystems::Present));
}

/// The node that darkens the scene, with the seconds for which the screen has been shown.
#[derive(Component)]
struct Night(f32);

fn lift_night(mut night: Single<(&mut Night, &mut BackgroundColor)>, time: Res<Time>) {
    night.0.0 += time.delta_secs();
    let dawn = (night.0.0 - doors::AJAR_AFTER_SECONDS) / SUNRISE_SECONDS;
    let darkness = 1.0 - EaseFunction::QuadraticIn.sample_clamped(dawn);
    night.1.set_if_neq(BackgroundColor(NIGHT.with_alpha(NIGHT.alpha() * darkness)));
}

fn spawn_finale(
    mut commands: Commands,
    active: Active<&ShownGame>,
    (profile, canvas): (Res<Profile>, Res<Canvas>),
) {
    let (mode_of_level, title, unlocked_note): (fn(LevelId) -> GameMode, _, _) =
        match active.header.mode() {
            Some(GameMode::Hard(_)) => {
                (GameMode::Hard, phrase!("finale-hard"), phrase!("finale-hard-news"))
            }
            _ => (GameMode::Level, phrase!("finale"), phrase!("finale-news")),
        };
    let stars = star_counter(
        &Vec::from_iter(campaign::level_ids().map(mode_of_level)),
        &profile.progress(),
    );
    let open_map = |_: On<Activate>, mut navigator: Navigator| navigator.leave_to(Menu::Map);
    let credits_box = Node {
        position_type: PositionType::Absolute,
        bottom: px(24),
        padding: UiRect::axes(px(60), px(24)),
        ..row(70.0)
    };
    spawn_scene_screen(&mut commands, Menu::Finale, SCENE, |screen| {
        screen.spawn(rising_sun());
        spawn_cast(screen);
        screen.spawn((
            centred_at(vec2(SCREEN_CENTRE.x, 64.0)),
            NodeAnimation::drop_in().after(SUN_IS_UP_AFTER_SECONDS).with_sound(SoundEffect::Won),
            children![heading(title, OutlineStyle::GOLD, 76.0)],
        ));
        let cast_seconds =
            SUN_IS_UP_AFTER_SECONDS + SECONDS_PER_BOSS * (campaign::worlds().len() + 2) as f32;
        spawn_framed_box(screen, credits_box)
            .insert(NodeAnimation::slide_from(0.0, 380.0).after(cast_seconds))
            .with_children(|credits_box| {
                credits_box.spawn(column(10.0)).with_children(spawn_credits);
                credits_box.spawn((
                    column(14.0),
                    children![
                        heading(phrase!("finale-thanks"), OutlineStyle::GOLD, 38.0),
                        stars,
                        label(unlocked_note, 22.0, ui_style::CREAM),
                        (button(phrase!("level-map"), open_map), PrimaryButton, BackButton),
                    ],
                ));
            });
    })
    .with_children(|root| {
        root.spawn((Night(0.0), fill_parent(), BackgroundColor(NIGHT), ZIndex(-1)));
        spawn_doors(root, *canvas);
    });
}

/// The sun with its rays, in a node that cuts off what is below the horizon.
fn rising_sun() -> impl Bundle {
    let above_horizon = Node {
        position_type: PositionType::Absolute,
        top: px(HORIZON - SCREEN_SIZE.y),
        width: px(SCREEN_SIZE.x),
        height: px(SCREEN_SIZE.y),
        overflow: Overflow::clip_y(),
        ..default()
    };
    let place = centred_at(SUN_CENTRE + vec2(0.0, SCREEN_SIZE.y - HORIZON));
    let rising = NodeAnimation::slide_from(0.0, SUNRISE_HEIGHT).slowed_to(SUNRISE_SECONDS);
    let sun = drawing("art/story/sun.svg", 1.0);
    (above_horizon, children![(place, rising.after(doors::AJAR_AFTER_SECONDS), children![sun])])
}

/// Spawns the bosses in a curved row, and last of all the scarab (the player's shooter) in their
/// middle.
fn spawn_cast(screen: &mut ChildSpawnerCommands) {
    let entrance = |index: usize| {
        NodeAnimation::pop_in()
            .after(SUN_IS_UP_AFTER_SECONDS + SECONDS_PER_BOSS * (index + 1) as f32)
    };
    let bosses = Vec::from_iter(campaign::worlds().iter().filter_map(|world| world.boss()));
    for (index, &boss) in bosses.iter().enumerate() {
        // Places are counted from the middle, where place 0 is left free for the scarab.
        let from_middle = index as f32 - (bosses.len() / 2) as f32;
        let place = if from_middle < 0.0 { from_middle } else { from_middle + 1.0 };
        let at = CAST_CENTRE + vec2(205.0 * place, 3.0 * place * place);
        let chime = SoundEffect::Clear { rise: index as u8 };
        screen.spawn((centred_at(at), entrance(index).with_sound(chime))).with_children(|spot| {
            spot.spawn((row(0.0), IdleAnimation::Bob { phase: place }))
                .with_children(|parent| spawn_boss(parent, boss, 0.5, Color::WHITE));
        });
    }
    screen.spawn((
        centred_at(CAST_CENTRE),
        entrance(campaign::worlds().len()).with_sound(SoundEffect::Gem),
        children![scarab(1.2)],
    ));
}
