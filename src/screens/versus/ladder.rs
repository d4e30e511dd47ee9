//! The ladder: the six bosses on a rising row of platforms. Beating one opens the next.

use bevy::{
    input_focus::{AutoFocus, InputFocus},
    prelude::*,
};
use zuma_core::{level::BossKind, versus::Side};
use zuma_tools::{storage::user::Profile, versus};

use super::next_match::NextMatch;
use crate::{
    app::{AppSystems, canvas::SCREEN_CENTRE},
    audio::{RunSound, SoundEffect},
    locale::{Phrase, boss_name, phrase},
    screens::menus::{menu_header, preview, spawn_boss},
    ui::{
        navigation::{Menu, Navigator},
        widgets::{
            Activate, FocusLift, IdleAnimation, NodeAnimation, ShownWithFocus, banner, box_at,
            carving, centred_at, contestant_portrait, drawing, fill_parent, heading, icon,
            picture_button, spawn_framed_box, spawn_scene_screen,
        },
    },
    view::{
        SoundQueue,
        art::{icons::Icon, outline_style::OutlineStyle},
        ui_style::{self, column, label, paragraph, pill, rounded_panel, row},
    },
};

pub(super) const SCENE: &str = "versus-ladder";
/// The scene's lowest platform, and the way from each to the next.
const FIRST_PLATFORM: Vec2 = vec2(190.0, 530.0);
const PLATFORM_STRIDE: Vec2 = vec2(244.0, -52.0);
const PLATFORM_SIZE: Vec2 = vec2(224.0, 224.0);
/// How far the plate reaches below its platform. A click on it counts too.
const PLATE_OVERHANG: f32 = 28.0;
const LOCKED_TINT: Color = Color::srgb(0.42, 0.43, 0.54);

pub(super) fn plugin(app: &mut App) {
    let show = show_focused_opponent.in_set(AppSystems::Present).run_if(in_state(Menu::Ladder));
    app.add_systems(OnEnter(Menu::Ladder), spawn_ladder).add_systems(Update, show);
}

/// The button of the opponent with this index.
#[derive(Component)]
struct Rung(usize);

/// The part of the panel that describes the opponent with this index.
#[derive(Component)]
struct OpponentNotes(usize);

pub(super) fn bosses_beaten(profile: &Profile) -> usize {
    usize::from(profile.progress().versus_bosses_beaten).min(versus::built_in().ladder.len())
}

fn spawn_ladder(mut commands: Commands, profile: Res<Profile>) {
    let (count, beaten) = (versus::built_in().ladder.len(), bosses_beaten(&profile));
    let next = beaten.min(count - 1);
    let middle = |y: f32| centred_at(vec2(SCREEN_CENTRE.x, y));
    spawn_scene_screen(&mut commands, Menu::Ladder, SCENE, |screen| {
        let tally = phrase!("stars-earned", earned = beaten, all = count);
        let tally = (
            rounded_panel(pill()),
            children![carving("art/versus/crown.svg", 0.38), label(tally, 26.0, ui_style::CREAM)],
        );
        let title = banner(phrase!("versus-ladder"), OutlineStyle::GOLD, 58.0);
        screen.spawn((middle(52.0), children![menu_header(title, tally)]));
        let advice = match beaten == count {
            true => phrase!("versus-ladder-done"),
            false => phrase!("versus-ladder-advice"),
        };
        screen.spawn((middle(116.0), children![heading(advice, OutlineStyle::CREAM, 25.0)]));
        for rung in 0..count {
            spawn_rung(screen, rung, beaten).insert_if(AutoFocus, || rung == next);
        }
        let frame = box_at(vec2(SCREEN_CENTRE.x, 786.0), vec2(1300.0, 184.0));
        spawn_framed_box(screen, frame).with_children(|panel| {
            for rung in 0..count {
                let display = if rung == next { Display::Flex } else { Display::None };
                panel
                    .spawn((OpponentNotes(rung), Node { display, ..row(26.0) }))
                    .with_children(|notes| spawn_notes(notes, rung, beaten));
            }
        });
    });
}

fn spawn_rung<'a>(
    screen: &'a mut ChildSpawnerCommands,
    rung: usize,
    beaten: usize,
) -> EntityCommands<'a> {
    let (boss, is_open) = (versus::built_in().ladder[rung].boss, rung <= beaten);
    let challenge = move |_: On<Activate>,
                          mut commands: Commands,
                          (profile, mut sounds): (Res<Profile>, ResMut<SoundQueue>),
                          mut navigator: Navigator| {
        match is_open {
            true => NextMatch::on_ladder(rung, &profile).start(&mut commands, &mut navigator),
            false => sounds.play(SoundEffect::Run(RunSound::Refuse)),
        }
    };
    let centre = FIRST_PLATFORM + PLATFORM_STRIDE * rung as f32;
    let place = box_at(centre, PLATFORM_SIZE + Vec2::Y * 2.0 * PLATE_OVERHANG);
    let name = Name::new(format!("rung-{}", rung + 1));
    let mut button = screen.spawn((Rung(rung), picture_button(name, place, challenge)));
    button.with_children(|platform| {
        let halo = children![drawing("art/versus/ring-of-light.svg", 1.0)];
        platform.spawn((fill_parent(), ShownWithFocus, halo));
        let entrance = NodeAnimation::pop_in().after(0.07 * rung as f32);
        platform.spawn((fill_parent(), entrance)).with_children(|entering| {
            entering.spawn((fill_parent(), FocusLift::new(10.0, 1.12))).with_children(|lifted| {
                let tint = if is_open { Color::WHITE } else { LOCKED_TINT };
                lifted
                    .spawn(fill_parent())
                    .insert_if(IdleAnimation::Bob { phase: 0.0 }, || rung == beaten)
                    .with_children(|figure| spawn_boss(figure, boss, 0.56, tint));
            });
        });
        let foot = centred_at(vec2(PLATFORM_SIZE.x / 2.0, PLATFORM_SIZE.y + PLATE_OVERHANG + 6.0));
        let plate = rounded_panel(Node { height: px(44), column_gap: px(8), ..pill() });
        platform.spawn(foot).with_children(|foot| {
            let mut plate = foot.spawn(plate);
            if rung < beaten {
                plate.with_child(carving("art/versus/crown.svg", 0.3));
                plate.with_child(label(phrase!("versus-beaten"), 22.0, ui_style::GOLD));
            } else if is_open {
                plate.with_child(label(phrase!("versus-challenge"), 22.0, ui_style::MINT));
            } else {
                plate.with_child(icon(Icon::Lock, OutlineStyle::CREAM, 22.0));
            }
        });
    });
    button
}

fn spawn_notes(notes: &mut ChildSpawnerCommands, rung: usize, beaten: usize) {
    let data = versus::built_in();
    let (opponent, track) = (&data.ladder[rung], &data.tracks[data.ladder[rung].track]);
    notes.spawn(contestant_portrait(Some(opponent.boss), Side::Right, 156.0));
    let text = Node { width: px(760), align_items: AlignItems::Start, ..column(4.0) };
    notes.spawn(text).with_children(|lines| {
        lines.spawn(label(boss_name(opponent.boss), 36.0, ui_style::GOLD));
        lines.spawn(paragraph(way_of_playing(opponent.boss), 24.0, ui_style::CREAM, Justify::Left));
        if rung > beaten {
            let first = phrase!("versus-locked", name = boss_name(data.ladder[rung - 1].boss));
            lines.spawn(label(first, 22.0, ui_style::MUTED));
        }
    });
    let name = label(Phrase::level_text(&track.name), 20.0, ui_style::MUTED);
    notes.spawn((column(2.0), children![preview(track.clone(), 224.0), name]));
}

fn way_of_playing(boss: BossKind) -> Phrase {
    match boss {
        BossKind::Spider => phrase!("versus-spider"),
        BossKind::Scorpion => phrase!("versus-scorpion"),
        BossKind::Owl => phrase!("versus-owl"),
        BossKind::Dragons => phrase!("versus-dragons"),
        BossKind::Octopus => phrase!("versus-octopus"),
        BossKind::Moth => phrase!("versus-moth"),
    }
}

fn show_focused_opponent(
    (focus, rungs): (Res<InputFocus>, Query<&Rung>),
    mut notes: Query<(&OpponentNotes, &mut Node)>,
) {
    let Some(&Rung(focused)) = focus.get().and_then(|it| rungs.get(it).ok()) else { return };
    for (&OpponentNotes(rung), mut node) in &mut notes {
        ui_style::set_shown(&mut node, rung == focused);
    }
}
