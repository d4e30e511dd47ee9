//! The end of the campaign: the bosses take a bow, and the credits follow.

use bevy::prelude::*;
use zuma_core::game::Mode;
use zuma_tools::storage::user::Profile;

use super::{
    credits::spawn_credits,
    parts::{scarab, star_count},
    worlds::{landscape, spawn_boss, vista, world},
};
use crate::{
    app::{ActiveGame, canvas::MIDDLE},
    audio::{Cue, Effect, Tune},
    campaign::{Entry, LEVELS, WORLDS},
    locale::phrase,
    ui::{
        navigation::{Menu, Navigator},
        widgets::{
            Activate, BackButton, IdleAnimation, Motion, Prominent, button, drawing, heading, pin,
            spawn_screen, spawn_slab,
        },
    },
    view::{
        Cues,
        art::{ink::Ink, svg::svg},
        theme::{self, column, label, row},
    },
};

const SECONDS_PER_BOW: f32 = 0.4;
const STAGE: Vec2 = vec2(MIDDLE.x, 350.0);

pub(super) fn plugin(app: &mut App) {
    let play = |mut cues: ResMut<Cues>| cues.due.push((None, Cue::Music(Some(Tune::Finale))));
    app.add_systems(OnEnter(Menu::Finale), (spawn, play));
}

fn spawn(mut commands: Commands, active: Res<ActiveGame>, profile: Res<Profile>) {
    let (entry, title, news): (fn(usize) -> Entry, _, _) = match active.header.mode() {
        Mode::Hard => (Entry::Hard, phrase!("finale-hard"), phrase!("finale-hard-news")),
        _ => (Entry::Level, phrase!("finale"), phrase!("finale-news")),
    };
    let stars = star_count(&Vec::from_iter((0..LEVELS).map(entry)), &profile.progress());
    let onward = |_: On<Activate>, mut navigator: Navigator| navigator.leave_to(Menu::Map);
    let slab = Node {
        position_type: PositionType::Absolute,
        bottom: px(24),
        padding: UiRect::axes(px(60), px(24)),
        ..row(70.0)
    };
    spawn_screen(&mut commands, Menu::Finale, 1.0, |screen| {
        screen.spawn(landscape(WORLDS.len() - 1));
        screen.spawn((vista(), BackgroundColor(Color::BLACK.with_alpha(0.7))));
        spawn_cast(screen);
        screen.spawn((
            pin(vec2(MIDDLE.x, 90.0)),
            Motion::land(),
            children![heading(title, Ink::GOLD, 92.0)],
        ));
        let bows = SECONDS_PER_BOW * (WORLDS.len() + 2) as f32;
        spawn_slab(screen, slab).insert(Motion::slide_from(0.0, 380.0).after(bows)).with_children(
            |slab| {
                slab.spawn(column(10.0)).with_children(spawn_credits);
                slab.spawn((
                    column(14.0),
                    children![
                        heading(phrase!("finale-thanks"), Ink::GOLD, 38.0),
                        stars,
                        label(news, 22.0, theme::CREAM),
                        (button(phrase!("level-map"), onward), Prominent, BackButton),
                    ],
                ));
            },
        );
    });
}

/// The bosses on both sides of the scarab, who comes last.
fn spawn_cast(screen: &mut ChildSpawnerCommands) {
    let turn = |index: usize| Motion::pop().after(SECONDS_PER_BOW * (index + 1) as f32);
    let rays = (drawing(svg!("menus/rays"), 1.5), IdleAnimation::Spin);
    screen.spawn((pin(STAGE), turn(WORLDS.len()), children![rays]));
    for (index, place) in [-3.0, -2.0, -1.0, 1.0, 2.0, 3.0_f32].into_iter().enumerate() {
        let at = STAGE + vec2(225.0 * place, 9.0 * place * place);
        let chime = Effect::Clear { rise: index as u8 };
        screen.spawn((pin(at), turn(index).with_sound(chime))).with_children(|spot| {
            spot.spawn((row(0.0), IdleAnimation::Bob { phase: place }))
                .with_children(|it| spawn_boss(it, world(index).boss, 0.6, Color::WHITE));
        });
    }
    screen.spawn((pin(STAGE), turn(WORLDS.len()).with_sound(Effect::Gem), children![scarab(1.5)]));
}
