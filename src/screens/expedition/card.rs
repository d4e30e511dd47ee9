//! A card, which shows a charm, a ware or a scarab. It is dealt onto the screen, and lifts while it
//! has the focus.

use bevy::prelude::*;
use zuma_core::{
    charm::Rarity,
    expedition::{Goods, Run},
};

use super::{
    charm_widgets::family_colour,
    pictures::{GEM, LIFE, tinted},
    words,
};
use crate::{
    app::canvas::SCREEN_SIZE,
    audio::{RunSound, SoundEffect},
    locale::{Phrase, charm_family_name, phrase},
    ui::widgets::{
        FocusLift, IdleAnimation, NodeAnimation, ShownWithFocus, async_image, box_at,
        carving_within, centred_at, charm_picture, drawing, fill_parent,
    },
    view::{
        AsyncPicture,
        ui_style::{self, label, paragraph, row},
    },
};

pub(in crate::screens) const CARD_SIZE: Vec2 = vec2(280.0, 400.0);
/// From the centre of one card in a row to the next, if there is room.
const SPACING: f32 = 336.0;
const WIDEST_ROW: f32 = 1216.0;
/// The page of a card's drawing, which has room for its ribbon and its shadow.
const PAGE_SIZE: Vec2 = vec2(312.0, 432.0);
pub(super) const PICTURE_SIDE: f32 = 150.0;
/// From a card's centre to its picture's.
pub(super) const PICTURE_OFFSET: Vec2 = vec2(0.0, -80.0);
const SECONDS_BETWEEN_CARDS: f32 = 0.11;

/// All of a card but its picture.
pub(in crate::screens) struct CardFace {
    /// Decides the metal of its frame.
    pub rarity: Rarity,
    /// The colour of the light behind the picture, and of the `kind`.
    pub colour: Color,
    /// A small line above the picture.
    pub kind: Phrase,
    pub name: Phrase,
    pub sentence: Phrase,
}

/// The node that holds all that is seen of a card. Its parent, which stays in its place, is the
/// button.
#[derive(Component)]
pub(super) struct CardBody;

impl CardFace {
    pub fn of_goods(goods: &Goods, run: &Run) -> Self {
        let (name, sentence) = (words::goods_name(goods), words::goods_sentence(goods));
        let Goods::Charm(charm) = goods else {
            let (rarity, colour) = (Rarity::Common, ui_style::GOLD);
            return Self { rarity, colour, kind: default(), name, sentence };
        };
        let rarity = run.rulebook().catalogue.get(&charm.id).map_or(Rarity::Common, |it| it.rarity);
        let family = charm_family_name(charm.family);
        let kind = match run.charms().iter().filter(|held| held.family == charm.family).count() {
            0 => family,
            held => phrase!("card-family-held", family = family, held = held),
        };
        Self { rarity, colour: family_colour(charm.family), kind, name, sentence }
    }
}

pub(super) fn frame_picture(rarity: Rarity) -> AsyncPicture {
    let path = match rarity {
        Rarity::Common => "art/expedition/card.svg",
        Rarity::Uncommon => "art/expedition/card-uncommon.svg",
        Rarity::Rare => "art/expedition/card-rare.svg",
    };
    AsyncPicture::Carving { path: path.to_owned(), zoom: 1.0 }
}

pub(super) fn spawn_goods_picture<'a>(
    parent: &'a mut ChildSpawnerCommands,
    goods: &Goods,
    side: f32,
) -> EntityCommands<'a> {
    /// The other pictures have no frame, and would look larger than a charm's.
    const UNFRAMED_SHARE: f32 = 0.86;
    let path = match goods {
        Goods::Charm(charm) => return parent.spawn(charm_picture(charm, side)),
        Goods::Gems(_) => GEM,
        Goods::Life => LIFE,
        Goods::Slot => "art/expedition/slot.svg",
        Goods::Tempo(1..) => "art/expedition/faster.svg",
        Goods::Tempo(_) => "art/expedition/slower.svg",
        Goods::Restock => "art/expedition/restock.svg",
    };
    parent.spawn(carving_within(path, UNFRAMED_SHARE * side))
}

/// The centre of the card at `index` in a row of `count`, whose centres are at the height `y`.
pub(in crate::screens) fn place_in_row(index: usize, count: usize, y: f32) -> Vec2 {
    let gaps = count.saturating_sub(1) as f32;
    let spacing = SPACING.min(WIDEST_ROW / gaps.max(1.0));
    vec2(SCREEN_SIZE.x / 2.0 + spacing * (index as f32 - gaps / 2.0), y)
}

/// Deals the card at `index` of its row, from below the screen's middle to its place, `centre`.
pub(in crate::screens) fn deal(index: usize, centre: Vec2) -> NodeAnimation {
    const DEGREES_PER_UNIT: f32 = 0.06;
    let offset = vec2(SCREEN_SIZE.x / 2.0, SCREEN_SIZE.y + CARD_SIZE.y / 2.0) - centre;
    NodeAnimation::fly_from(offset, 0.7)
        .turning(DEGREES_PER_UNIT * offset.x - 12.0)
        .after(SECONDS_BETWEEN_CARDS * index as f32)
        .with_sound(SoundEffect::Run(RunSound::Deal))
}

/// Fills a node of [`CARD_SIZE`] with a card. `picture` spawns what it shows, and `extras` whatever
/// else moves with it, such as a price.
pub(in crate::screens) fn spawn_card(
    place: &mut ChildSpawnerCommands,
    face: CardFace,
    entrance: Option<NodeAnimation>,
    picture: impl FnOnce(&mut ChildSpawnerCommands),
    extras: impl FnOnce(&mut ChildSpawnerCommands),
) {
    let (centre, middle) = (CARD_SIZE / 2.0, |y| centred_at(vec2(CARD_SIZE.x / 2.0, y)));
    let halo = children![drawing("art/expedition/card-halo.svg", 1.0)];
    let light =
        (tinted(face.colour.with_alpha(0.5)), drawing("art/expedition/card-light.svg", 1.0));
    let sentence = paragraph(face.sentence, 21.0, ui_style::CREAM, Justify::Center);
    let mut body = place.spawn((CardBody, fill_parent()));
    if let Some(entrance) = entrance {
        body.insert(entrance);
    }
    body.with_children(|body| {
        body.spawn((fill_parent(), FocusLift::new(16.0, 1.05))).with_children(|card| {
            card.spawn((fill_parent(), ShownWithFocus, halo));
            card.spawn((box_at(centre, PAGE_SIZE), async_image(frame_picture(face.rarity))));
            card.spawn((middle(108.0), children![light]));
            card.spawn((middle(32.0), children![label(face.kind, 21.0, face.colour)]));
            card.spawn((centred_at(centre + PICTURE_OFFSET), IdleAnimation::Bob { phase: 0.0 }))
                .with_children(picture);
            card.spawn((middle(227.0), children![label(face.name, 26.0, ui_style::GOLD)]));
            card.spawn((box_at(vec2(centre.x, 318.0), vec2(248.0, 130.0)), children![sentence]));
            extras(card);
        });
    });
}

/// A node across a card's foot, for a plate that hangs `drop` units below its lower edge.
pub(super) fn below_card(drop: f32) -> Node {
    Node {
        position_type: PositionType::Absolute,
        top: px(CARD_SIZE.y + drop),
        width: percent(100),
        ..row(0.0)
    }
}

/// Answers a press on a card that cannot be taken: it shakes, with a dull knock.
pub(super) fn refuse(commands: &mut Commands, body: Entity) {
    commands
        .entity(body)
        .insert(NodeAnimation::shake().with_sound(SoundEffect::Run(RunSound::Refuse)));
}
