//! The stages at which cards lie on the table: the draft after a win, the shop and the shrine.

use bevy::{input_focus::AutoFocus, prelude::*};
use zuma_core::expedition::{Choice, Goods, IllegalMove, Move, Offer, Run, Stage};

use super::{
    card::{self, CARD_SIZE, CardBody, CardFace, below_card, spawn_card, spawn_goods_picture},
    map,
    pictures::GEM,
    shown_run::{Choose, ShownRun, ask_to_give_up},
    totems::TotemProgress,
    words,
};
use crate::{
    app::canvas::SCREEN_CENTRE,
    audio::{RunSound, SoundEffect},
    locale::{Phrase, phrase},
    ui::widgets::{
        Activate, NodeAnimation, PrefetchPictures, banner, box_at, button, carving_within,
        centred_at, heading, picture_button,
    },
    view::{
        art::outline_style::OutlineStyle,
        ui_style::{self, column, label, pill, rounded_panel, row},
    },
};

const CARDS_MIDDLE: f32 = 460.0;
/// A shrine's trades stand this far apart in all, on either side of its idol.
const SHRINE_WIDTH: f32 = 1000.0;
const ADVICE_PLACE: Vec2 = vec2(SCREEN_CENTRE.x, 724.0);
const LEAVE_PLACE: Vec2 = vec2(SCREEN_CENTRE.x, 826.0);

type CardBodies<'w, 's> = Query<'w, 's, (Entity, &'static ChildOf), With<CardBody>>;

pub(super) fn spawn(stage: &mut ChildSpawnerCommands, shown: &ShownRun) {
    let run = &shown.run;
    let is_arrival = shown.before.as_ref().is_none_or(|before| before.stage() != run.stage());
    let goods = |run: &Run| Vec::from_iter(run.offers().iter().map(|offer| offer.goods.clone()));
    let is_dealt = is_arrival || shown.before.as_ref().map(goods) != Some(goods(run));
    spawn_title(stage, run.stage(), is_arrival);
    if run.stage() == Stage::Draft && run.act() == 0 {
        let advice = heading(phrase!("draft-advice"), OutlineStyle::CREAM, 26.0);
        stage.spawn((centred_at(ADVICE_PLACE), children![advice]));
    }

    // After a purchase the focus goes to Leave, so that pressing Enter twice buys nothing more.
    let has_bought = run.stage() == Stage::Shop && !is_dealt;
    let focused = run.offers().iter().position(|it| !has_bought && run.can_take(it).is_ok());
    stage.spawn((centred_at(LEAVE_PLACE), pictures_after(run))).with_children(|place| {
        let words = match run.stage() {
            Stage::Draft => phrase!("draft-skip", gems = u32::from(run.rules().skip_gems)),
            _ => phrase!("run-leave"),
        };
        place.spawn(button(words, leave)).insert_if(AutoFocus, || focused.is_none());
    });
    for (index, offer) in run.offers().iter().enumerate() {
        let centre = card_place(run, index);
        if offer.is_sold {
            let sold = heading(phrase!("shop-sold"), OutlineStyle::CREAM, 36.0);
            stage.spawn((centred_at(centre), children![sold]));
            continue;
        }
        let name = Name::new(format!("offer-{}", index + 1));
        let totem = TotemProgress::of(offer, run);
        stage
            .spawn(picture_button(name, box_at(centre, CARD_SIZE), takes_offer(index)))
            .insert_if(AutoFocus, || focused == Some(index))
            .with_children(|place| {
                spawn_card(
                    place,
                    CardFace::of_goods(&offer.goods, run),
                    is_dealt.then(|| card::deal(index, centre)),
                    |picture| _ = spawn_goods_picture(picture, &offer.goods, card::PICTURE_SIDE),
                    |card| {
                        spawn_cost(card, run, offer);
                        totem.iter().for_each(|totem| totem.spawn_badge(card));
                    },
                );
                totem.iter().for_each(|totem| totem.spawn_hint(place, centre));
            });
    }
}

fn card_place(run: &Run, index: usize) -> Vec2 {
    match (run.stage(), run.offers().len()) {
        (Stage::Shrine, count @ 2..) => {
            let share = index as f32 / (count - 1) as f32 - 0.5;
            vec2(SCREEN_CENTRE.x + SHRINE_WIDTH * share, CARDS_MIDDLE)
        }
        (_, count) => card::place_in_row(index, count, CARDS_MIDDLE),
    }
}

fn spawn_title(layer: &mut ChildSpawnerCommands, stage: Stage, is_arrival: bool) {
    let (title, sound) = match stage {
        Stage::Shop => (phrase!("shop-title"), SoundEffect::Run(RunSound::ShopBell)),
        Stage::Shrine => (phrase!("shrine-title"), SoundEffect::Run(RunSound::Gong)),
        _ => (phrase!("draft-title"), SoundEffect::PowerAppears),
    };
    let title = children![banner(title, OutlineStyle::GOLD, 52.0)];
    layer
        .spawn((centred_at(vec2(SCREEN_CENTRE.x, 180.0)), title))
        .insert_if(NodeAnimation::pop_in().with_sound(sound), || is_arrival);
}

/// The pictures of the map that follows, whatever is chosen here.
fn pictures_after(run: &Run) -> PrefetchPictures {
    let mut after = run.clone();
    let has_left = after.apply(Move::Choice(Choice::Leave)).is_ok();
    PrefetchPictures::new(if has_left { map::pictures(&after) } else { Vec::new() })
}

/// Spawns a price tag, or what a trade asks for, and the reason if the offer cannot be taken.
fn spawn_cost(card: &mut ChildSpawnerCommands, run: &Run, offer: &Offer) {
    let Some(cost) = &offer.cost else { return };
    let refusal = run.can_take(offer).err();
    let ink = if refusal.is_some() { ui_style::WARNING } else { ui_style::CREAM };
    card.spawn(Node { flex_direction: FlexDirection::Column, ..below_card(8.0) }).with_children(
        |foot| {
            if let (Stage::Shop, &Goods::Gems(price)) = (run.stage(), cost) {
                let tag =
                    children![carving_within(GEM, 42.0), label(Phrase::number(price), 32.0, ink)];
                foot.spawn((rounded_panel(Node { column_gap: px(6), ..pill() }), tag));
            } else {
                let plate = Node { padding: UiRect::axes(px(22), px(8)), ..row(12.0) };
                let words = children![
                    label(phrase!("shrine-give"), 19.0, ui_style::MUTED),
                    label(words::goods_name(cost), 25.0, ink),
                ];
                foot.spawn(rounded_panel(plate)).with_children(|plate| {
                    spawn_goods_picture(plate, cost, 72.0);
                    plate.spawn((Node { align_items: AlignItems::Start, ..column(0.0) }, words));
                });
            }
            let reason = match refusal {
                Some(IllegalMove::TooFewGems) => phrase!("offer-too-few-gems"),
                Some(IllegalMove::LastLife) => phrase!("offer-last-life"),
                Some(_) => phrase!("offer-no-room"),
                None => return,
            };
            let plate = Node { height: px(36), margin: UiRect::top(px(4)), ..pill() };
            foot.spawn((rounded_panel(plate), children![label(reason, 20.0, ui_style::WARNING)]));
        },
    );
}

/// An observer for the card of the offer at `index`.
fn takes_offer(index: usize) -> impl Fn(On<Activate>, Commands, Res<ShownRun>, CardBodies) {
    move |press, mut commands, shown, bodies| {
        let run = &shown.run;
        let own_body = bodies.iter().find(|(_, button)| button.parent() == press.entity);
        let (Some(offer), Some((own_body, _))) = (run.offers().get(index), own_body) else {
            return;
        };
        if run.can_take(offer).is_err() {
            return card::refuse(&mut commands, own_body);
        }
        if run.needs_slot(offer) {
            return ask_to_give_up(&mut commands, Some(index));
        }
        if run.stage() != Stage::Shop || offer.goods == Goods::Restock {
            clear_table(&mut commands, &bodies);
        }
        commands.entity(own_body).insert(NodeAnimation::shrink_away());
        let at = card_place(run, index) + card::PICTURE_OFFSET;
        commands.trigger(Choose { choice: Choice::Take { offer: index, give_up: None }, at });
    }
}

fn leave(_: On<Activate>, mut commands: Commands, bodies: CardBodies) {
    clear_table(&mut commands, &bodies);
    commands.trigger(Choose { choice: Choice::Leave, at: LEAVE_PLACE });
}

fn clear_table(commands: &mut Commands, bodies: &CardBodies) {
    for (body, _) in bodies {
        commands.entity(body).insert(NodeAnimation::drop_away());
    }
}
