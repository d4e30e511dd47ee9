//! The screen after the campaign's last boss: the bosses appear one by one, and the credits follow.

use bevy::prelude::*;
use zuma_core::game::{GameMode, LevelId};
use zuma_tools::storage::user::Profile;

use super::{
    common::{scarab, star_counter},
    credits::spawn_credits,
    worlds::{landscape, landscape_node, spawn_boss},
};
use crate::{
    app::{Active, ShownGame, canvas::SCREEN_CENTRE},
    audio::{Cue, SoundEffect, Tune},
    campaign,
    locale::phrase,
    ui::{
        navigation::{Menu, Navigator},
        widgets::{
            Activate, BackButton, IdleAnimation, NodeAnimation, PrimaryButton, button, centred_at,
            drawing, heading, spawn_framed_box, spawn_screen,
        },
    },
    view::{
        SoundQueue,
        art::outline_style::OutlineStyle,
        ui_style::{self, column, label, row},
    },
};

const SECONDS_PER_BOSS: f32 = 0.4;
const CAST_CENTRE: Vec2 = vec2(SCREEN_CENTRE.x, 350.0);

pub(super) fn plugin(app: &mut App) {
    let play_finale_music =
        |mut cues: ResMut<SoundQueue>| cues.due.push((None, Cue::Music(Some(Tune::Finale))));
    app.add_systems(OnEnter(Menu::Finale), (spawn_finale, play_finale_music));
}

fn spawn_finale(mut commands: Commands, active: Active<&ShownGame>, profile: Res<Profile>) {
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
    spawn_screen(&mut commands, Menu::Finale, 1.0, |screen| {
        screen.spawn(landscape(campaign::worlds().len() - 1));
        screen.spawn((landscape_node(), BackgroundColor(Color::BLACK.with_alpha(0.7))));
        spawn_cast(screen);
        screen.spawn((
            centred_at(vec2(SCREEN_CENTRE.x, 90.0)),
            NodeAnimation::drop_in(),
            children![heading(title, OutlineStyle::GOLD, 92.0)],
        ));
        let cast_seconds = SECONDS_PER_BOSS * (campaign::worlds().len() + 2) as f32;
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
    });
}

/// Spawns the bosses in a curved row, and last of all the scarab (the player's shooter) in their
/// middle.
fn spawn_cast(screen: &mut ChildSpawnerCommands) {
    let entrance =
        |index: usize| NodeAnimation::pop_in().after(SECONDS_PER_BOSS * (index + 1) as f32);
    let rays = (drawing("art/menus/rays.svg", 1.5), IdleAnimation::Spin);
    screen.spawn((centred_at(CAST_CENTRE), entrance(campaign::worlds().len()), children![rays]));
    let bosses = Vec::from_iter(campaign::worlds().iter().filter_map(|world| world.boss()));
    for (index, &boss) in bosses.iter().enumerate() {
        // Places are counted from the middle, where place 0 is left free for the scarab.
        let from_middle = index as f32 - (bosses.len() / 2) as f32;
        let place = if from_middle < 0.0 { from_middle } else { from_middle + 1.0 };
        let at = CAST_CENTRE + vec2(225.0 * place, 9.0 * place * place);
        let chime = SoundEffect::Clear { rise: index as u8 };
        screen.spawn((centred_at(at), entrance(index).with_sound(chime))).with_children(|spot| {
            spot.spawn((row(0.0), IdleAnimation::Bob { phase: place }))
                .with_children(|parent| spawn_boss(parent, boss, 0.6, Color::WHITE));
        });
    }
    screen.spawn((
        centred_at(CAST_CENTRE),
        entrance(campaign::worlds().len()).with_sound(SoundEffect::Gem),
        children![scarab(1.5)],
    ));
}
