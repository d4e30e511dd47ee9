//! The camp's row of cards, one for each scarab. The Adventure's stars unlock them.

use bevy::prelude::*;
use zuma_core::{
    charm::{Charm, Rarity},
    expedition::Rulebook,
};

use super::choices::{CampChoices, ShownIfChosen};
use crate::{
    audio::{RunSound, SoundEffect},
    locale::{charm_name, phrase},
    screens::expedition::{
        card::{self, CARD_SIZE, CardFace, below_card, spawn_card},
        charm_widgets::tooltip,
        pictures::{SHADED, tinted},
        words,
    },
    ui::widgets::{
        Activate, box_at, centred_at, charm_picture, creature, fill_parent, icon, picture_button,
    },
    view::{
        SoundQueue,
        art::{icons::Icon, outline_style::OutlineStyle, rig::Rig},
        ui_style::{self, label, pill, rounded_panel},
    },
};

const CARDS_MIDDLE: f32 = 372.0;
/// The light behind the jade, the amber, the lapis and the ruby scarab.
const LIGHTS: [Color; 4] = [
    Color::srgb(0.3, 0.9, 0.7),
    Color::srgb(1.0, 0.7, 0.25),
    Color::srgb(0.45, 0.62, 1.0),
    Color::srgb(1.0, 0.4, 0.4),
];

/// `stars` is how many the player has earned in the Adventure.
pub(super) fn spawn_scarab_cards(
    screen: &mut ChildSpawnerCommands,
    rulebook: &Rulebook,
    stars: u32,
) {
    let scarabs = &rulebook.rules.scarabs;
    for (index, scarab) in scarabs.iter().enumerate() {
        let (needed, charm) = (u32::from(scarab.stars), rulebook.charm(&scarab.charm));
        let is_open = stars >= needed;
        let face = CardFace {
            rarity: if is_open { Rarity::Rare } else { Rarity::Common },
            colour: if is_open { LIGHTS[index % LIGHTS.len()] } else { SHADED },
            kind: default(),
            name: words::scarab_name(index),
            sentence: match is_open {
                true => words::describe_modifiers(&scarab.with, rulebook),
                false => phrase!("scarab-locked", stars = needed),
            },
        };
        let choose = move |press: On<Activate>,
                           mut commands: Commands,
                           children: Query<&Children>,
                           (mut choices, mut sounds): (ResMut<CampChoices>, ResMut<SoundQueue>)| {
            if is_open {
                choices.scarab = index;
                sounds.play(SoundEffect::Run(RunSound::Take));
            } else if let Ok(children) = children.get(press.entity) {
                card::refuse(&mut commands, children[0]);
            }
        };
        let centre = card::place_in_row(index, scarabs.len(), CARDS_MIDDLE);
        let button = picture_button(face.name.name(), box_at(centre, CARD_SIZE), choose);
        screen.spawn(button).with_children(|place| {
            spawn_card(
                place,
                face,
                Some(card::deal(index, centre)),
                |picture| spawn_portrait(picture, index, is_open),
                |card| match charm.filter(|_| is_open) {
                    Some(charm) => spawn_marks(card, index, charm),
                    None => _ = card.spawn(star_plate(stars, needed)),
                },
            );
        });
    }
}

fn spawn_portrait(picture: &mut ChildSpawnerCommands, index: usize, is_open: bool) {
    picture.spawn((
        tinted(if is_open { Color::WHITE } else { SHADED }),
        creature(Rig::scarab(index), 1.04),
        UiTransform { translation: Val2::px(0, -14), rotation: Rot2::degrees(-90.0), ..default() },
    ));
    if !is_open {
        picture.spawn((fill_parent(), children![icon(Icon::Lock, OutlineStyle::CREAM, 56.0)]));
    }
}

/// Spawns the plate with the charm that the scarab starts with, and the mark of the chosen scarab.
fn spawn_marks(card: &mut ChildSpawnerCommands, index: usize, charm: &Charm) {
    let plate =
        Node { padding: UiRect::right(px(20)), column_gap: px(6), flex_shrink: 0.0, ..pill() };
    let plate = (
        rounded_panel(plate),
        children![charm_picture(charm, 64.0), label(charm_name(charm), 22.0, ui_style::CREAM)],
    );
    card.spawn((below_card(-8.0), children![plate]));
    card.spawn(tooltip(charm, CARD_SIZE.y + 54.0));
    let ribbon = (
        rounded_panel(Node { height: px(40), ..pill() }),
        children![label(phrase!("scarab-chosen"), 22.0, ui_style::MINT)],
    );
    let top = centred_at(vec2(CARD_SIZE.x / 2.0, -4.0));
    card.spawn((top, ShownIfChosen::Scarab(index), children![ribbon]));
}

fn star_plate(earned: u32, needed: u32) -> impl Bundle {
    let count =
        label(phrase!("stars-earned", earned = earned, all = needed), 24.0, ui_style::CREAM);
    let plate =
        (rounded_panel(pill()), children![icon(Icon::Star, OutlineStyle::GOLD, 26.0), count]);
    (below_card(-8.0), children![plate])
}
