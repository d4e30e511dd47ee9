//! Asks which charm to give up, when the player takes one while every slot is full.

use bevy::{input_focus::AutoFocus, prelude::*};
use zuma_core::expedition::{Choice, Offer, Run};

use super::{
    card::{self, CARD_SIZE, CardBody, CardFace, spawn_card, spawn_goods_picture},
    charm_widgets::{TILE_SIZE, tile_content},
    shown_run::{Choose, ask_to_give_up},
    totems,
};
use crate::{
    app::canvas::SCREEN_CENTRE,
    locale::phrase,
    ui::widgets::{
        Activate, BackButton, NodeAnimation, banner, blank_button, box_at, button, centred_at,
        heading,
    },
    view::art::outline_style::OutlineStyle,
};

const NEW_CARD: Vec2 = vec2(250.0, 500.0);
const TILES_CENTRE: Vec2 = vec2(1000.0, 500.0);
const TILE_GAP: f32 = 12.0;
const COLUMNS: usize = 2;

pub(super) fn spawn(stage: &mut ChildSpawnerCommands, run: &Run, offer: usize) {
    let title = banner(phrase!("give-up-title"), OutlineStyle::GOLD, 46.0);
    stage.spawn((centred_at(vec2(SCREEN_CENTRE.x, 176.0)), children![title]));
    if let Some(goods) = run.offers().get(offer).map(|offer| &offer.goods) {
        let caption = heading(phrase!("give-up-new"), OutlineStyle::MINT, 28.0);
        stage.spawn((centred_at(NEW_CARD - Vec2::Y * 236.0), children![caption]));
        stage.spawn(box_at(NEW_CARD, CARD_SIZE)).with_children(|place| {
            spawn_card(
                place,
                CardFace::of_goods(goods, run),
                Some(card::deal(0, NEW_CARD)),
                |picture| _ = spawn_goods_picture(picture, goods, card::PICTURE_SIDE),
                |_| {},
            );
        });
    }

    let last_cell = vec2(COLUMNS as f32, run.charms().len().div_ceil(COLUMNS) as f32) - 1.0;
    for (slot, charm) in run.charms().iter().enumerate() {
        let cell = vec2((slot % COLUMNS) as f32, (slot / COLUMNS) as f32);
        let centre = TILES_CENTRE + (cell - last_cell / 2.0) * (TILE_SIZE + TILE_GAP);
        let node = Node { border_radius: BorderRadius::all(px(18)), ..box_at(centre, TILE_SIZE) };
        let give_up = move |press: On<Activate>,
                            mut commands: Commands,
                            new_card: Single<Entity, With<CardBody>>| {
            commands.entity(press.entity).insert(NodeAnimation::drop_away());
            commands.entity(*new_card).insert(NodeAnimation::shrink_away());
            let choice = Choice::Take { offer, give_up: Some(slot) };
            commands.trigger(Choose { choice, at: NEW_CARD + card::PICTURE_OFFSET });
        };
        let name = Name::new(format!("give-up-{}", slot + 1));
        stage.spawn(blank_button(name, node, give_up)).with_children(|tile| {
            tile.spawn(tile_content(charm));
            if let Some(new) = run.offers().get(offer).and_then(Offer::charm) {
                totems::spawn_warning(tile, run, slot, new);
            }
        });
    }

    // Cancel has the focus, so that pressing Enter twice loses nothing.
    let cancel = |_: On<Activate>, mut commands: Commands| ask_to_give_up(&mut commands, None);
    let cancel = (button(phrase!("give-up-cancel"), cancel), BackButton, AutoFocus);
    stage.spawn((centred_at(vec2(TILES_CENTRE.x, 826.0)), children![cancel]));
}
