//! The bar at the top of a run's screen: the act, the slots with their charms, the totems, the lives
//! and the gems. What the last choice gained flies into it.

use bevy::prelude::*;
use zuma_core::expedition::Run;

use super::{
    card,
    charm_widgets::tooltip,
    gem_counter::gem_counter,
    pictures::{GEM, LIFE},
    shown_run::ShownRun,
    totems, words,
};
use crate::{
    app::canvas::SCREEN_CENTRE,
    audio::{RunSound, SoundEffect},
    locale::{Phrase, phrase},
    ui::{
        navigation::Menu,
        widgets::{
            Activate, BackButton, FocusLift, NodeAnimation, box_at, carving_within, centred_at,
            charm_picture, fill_parent, open_menu, picture_button, small_button, spawn_framed_box,
        },
    },
    view::ui_style::{self, column, label},
};

const MIDDLE: f32 = 64.0;
const SIZE: Vec2 = vec2(1560.0, 104.0);
const SLOT_SIDE: f32 = 88.0;
const SLOTS_CENTRE: f32 = 840.0;
const LIFE_SIDE: f32 = 54.0;
/// The centre of the first life, which stands next to the gems. Further ones stand to its left.
const FIRST_LIFE: Vec2 = vec2(1376.0, MIDDLE);
const LIFE_SPACING: f32 = 46.0;

pub(super) fn spawn(bar: &mut ChildSpawnerCommands, shown: &ShownRun) {
    let (run, before) = (&shown.run, shown.before.as_ref().unwrap_or(&shown.run));
    spawn_framed_box(bar, box_at(vec2(SCREEN_CENTRE.x, MIDDLE), SIZE));
    bar.spawn(centred_at(vec2(112.0, MIDDLE))).with_children(|place| {
        // While a charm is being given up, Escape cancels that instead.
        place
            .spawn(small_button(phrase!("run-menu"), open_menu(Menu::Expedition)))
            .insert_if(BackButton, || shown.giving_up_for.is_none());
    });
    bar.spawn(act_title(run));
    spawn_lives(bar, run.lives(), before.lives(), shown.gain_origin);
    bar.spawn((centred_at(vec2(1448.0, MIDDLE)), children![carving_within(GEM, 54.0)]));
    let gems = gem_counter(before.gems(), run.gems(), 0.1, 36.0);
    bar.spawn((centred_at(vec2(1510.0, MIDDLE)), children![(Name::new("gems"), gems)]));
    spawn_slots(bar, run, before, shown.gain_origin);
    totems::spawn_awake(bar, run, before);
}

fn act_title(run: &Run) -> impl Bundle + use<> {
    let act = phrase!("run-act", act = run.act() + 1, acts = run.acts().len());
    let tempo = Some(run.tempo_percent()).filter(|&percent| percent != 0);
    let tempo_display = if tempo.is_some() { Display::Flex } else { Display::None };
    let tempo: Phrase = tempo.map(words::tempo_change).unwrap_or_default();
    (
        Node {
            position_type: PositionType::Absolute,
            left: px(200),
            top: px(MIDDLE - SIZE.y / 2.0),
            height: px(SIZE.y),
            align_items: AlignItems::Start,
            ..column(0.0)
        },
        children![
            label(act, 19.0, ui_style::MUTED),
            label(words::world_name(run, run.act()), 30.0, ui_style::GOLD),
            (Node { display: tempo_display, ..default() }, label(tempo, 19.0, ui_style::CREAM)),
        ],
    )
}

/// Carries a gain from the picture of its card, at `origin`, to its `place`, where it is `side` wide.
fn fly_in(origin: Vec2, place: Vec2, side: f32) -> NodeAnimation {
    NodeAnimation::fly_from(origin - place, card::PICTURE_SIDE / side)
        .turning(-20.0)
        .with_sound(SoundEffect::Run(RunSound::Take))
}

fn spawn_lives(bar: &mut ChildSpawnerCommands, lives: u8, lives_before: u8, origin: Vec2) {
    for index in 0..lives.max(lives_before) {
        let place = FIRST_LIFE - Vec2::X * LIFE_SPACING * f32::from(index);
        let mut life = bar.spawn((centred_at(place), children![carving_within(LIFE, LIFE_SIDE)]));
        if index >= lives {
            life.insert(
                NodeAnimation::drop_away().with_sound(SoundEffect::Run(RunSound::LifeLost)),
            );
        } else if index >= lives_before {
            life.insert(fly_in(origin, place, LIFE_SIDE));
        }
    }
}

/// Each charm is a control that does nothing, so that keys and pads can reach its tooltip.
fn spawn_slots(bar: &mut ChildSpawnerCommands, run: &Run, before: &Run, origin: Vec2) {
    let place_of = |slot: usize| {
        vec2(SLOTS_CENTRE + SLOT_SIDE * (slot as f32 - (run.slots() - 1) as f32 / 2.0), MIDDLE)
    };
    for slot in 0..run.slots() {
        let socket = children![carving_within("art/expedition/socket.svg", SLOT_SIDE)];
        bar.spawn((centred_at(place_of(slot)), socket))
            .insert_if(fly_in(origin, place_of(slot), SLOT_SIDE), || slot >= before.slots());
    }
    for (slot, charm) in before.charms().iter().enumerate() {
        if !run.charms().contains(charm) {
            let fall = NodeAnimation::drop_away().with_sound(SoundEffect::Run(RunSound::GiveUp));
            bar.spawn((
                centred_at(place_of(slot)),
                fall,
                children![charm_picture(charm, SLOT_SIDE)],
            ));
        }
    }
    for (slot, charm) in run.charms().iter().enumerate() {
        let (name, place) = (Name::new(format!("slot-{}", slot + 1)), place_of(slot));
        let picture = (charm_picture(charm, SLOT_SIDE), FocusLift::new(0.0, 1.18));
        let button =
            picture_button(name, box_at(place, Vec2::splat(SLOT_SIDE)), |_: On<Activate>| {});
        bar.spawn(button).with_children(|button| {
            button
                .spawn((fill_parent(), children![picture]))
                .insert_if(fly_in(origin, place, SLOT_SIDE), || !before.charms().contains(charm));
            button.spawn(tooltip(charm, SLOT_SIDE + 20.0));
        });
    }
}
