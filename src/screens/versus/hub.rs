//! Versus's first menu: a card for each way to get a match, over the rules of attacks in brief.

use bevy::{input_focus::AutoFocus, prelude::*};
use zuma_core::{charm::Rarity, game::AttackKind, level::BossKind, rules::Colour, versus::Side};
use zuma_tools::{storage::user::Profile, versus};

use super::{ladder, lobby::ARENA_SCENE};
use crate::{
    app::canvas::SCREEN_CENTRE,
    locale::{Phrase, phrase},
    screens::{
        expedition::card::{self, CARD_SIZE, CardFace, spawn_card},
        menus::{menu_header, spawn_boss},
    },
    ui::{
        navigation::Menu,
        player_name::player_name_field,
        widgets::{
            PrefetchPictures, banner, box_at, carving, centred_at, drawing, fill_parent, heading,
            open_menu, picture_button, spawn_framed_box, spawn_scene_screen, ui_picture,
        },
    },
    view::{
        AsyncPicture,
        art::{balls, outline_style::OutlineStyle, props::Prop},
        side_colour,
        ui_style::{self, column, label, paragraph, row},
    },
};

const CARDS_MIDDLE: f32 = 378.0;
const HOST_COLOUR: Color = Color::srgb(1.0, 0.7, 0.25);
const JOIN_COLOUR: Color = Color::srgb(0.45, 0.62, 1.0);

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Menu::Versus), spawn_hub);
}

enum CardPicture {
    Boss(BossKind),
    Carving(&'static str),
}

fn spawn_hub(mut commands: Commands, profile: Res<Profile>) {
    let (opponents, beaten) = (&versus::built_in().ladder, ladder::bosses_beaten(&profile));
    let next_boss = opponents[beaten.min(opponents.len() - 1)].boss;
    let face = |colour, kind, name, sentence| CardFace {
        rarity: Rarity::Rare,
        colour,
        kind,
        name,
        sentence,
    };
    let cards = [
        (
            Menu::Ladder,
            CardPicture::Boss(next_boss),
            face(
                side_colour(Side::Right),
                phrase!("versus-one-player"),
                phrase!("versus-ladder"),
                phrase!("versus-ladder-pitch", beaten = beaten, all = opponents.len()),
            ),
        ),
        (
            Menu::Sofa,
            CardPicture::Carving("art/versus/together.svg"),
            face(
                side_colour(Side::Left),
                phrase!("versus-one-computer"),
                phrase!("versus-sofa"),
                phrase!("versus-sofa-pitch"),
            ),
        ),
        (
            Menu::Host,
            CardPicture::Carving("art/versus/host.svg"),
            face(
                HOST_COLOUR,
                phrase!("versus-two-computers"),
                phrase!("versus-host"),
                phrase!("versus-host-pitch"),
            ),
        ),
        (
            Menu::Join,
            CardPicture::Carving("art/versus/join.svg"),
            face(
                JOIN_COLOUR,
                phrase!("versus-two-computers"),
                phrase!("versus-join"),
                phrase!("versus-join-pitch"),
            ),
        ),
    ];
    let middle = |y: f32| centred_at(vec2(SCREEN_CENTRE.x, y));
    let prefetch = PrefetchPictures::new([AsyncPicture::Backdrop { scene: ladder::SCENE.into() }]);
    spawn_scene_screen(&mut commands, Menu::Versus, ARENA_SCENE, |screen| {
        let name = (
            row(10.0),
            children![
                heading(phrase!("versus-your-name"), OutlineStyle::CREAM, 22.0),
                player_name_field(&profile),
            ],
        );
        let title = banner(phrase!("versus"), OutlineStyle::GOLD, 58.0);
        screen.spawn((middle(52.0), prefetch, children![menu_header(title, name)]));
        let pitch = heading(phrase!("versus-pitch"), OutlineStyle::CREAM, 25.0);
        screen.spawn((middle(116.0), children![pitch]));
        spawn_attack_rules(screen);
        let count = cards.len();
        for (index, (menu, picture, face)) in cards.into_iter().enumerate() {
            let centre = card::place_in_row(index, count, CARDS_MIDDLE);
            let button =
                picture_button(face.name.name(), box_at(centre, CARD_SIZE), open_menu(menu));
            screen.spawn(button).insert_if(AutoFocus, || index == 0).with_children(|place| {
                let spawn_picture = |parent: &mut ChildSpawnerCommands| match picture {
                    CardPicture::Boss(boss) => spawn_boss(parent, boss, 0.5, Color::WHITE),
                    CardPicture::Carving(path) => _ = parent.spawn(carving(path, 0.98)),
                };
                spawn_card(place, face, Some(card::deal(index, centre)), spawn_picture, |_| {});
            });
        }
    });
}

fn spawn_attack_rules(screen: &mut ChildSpawnerCommands) {
    let frame = Node {
        flex_direction: FlexDirection::Column,
        row_gap: px(4),
        ..box_at(vec2(SCREEN_CENTRE.x, 752.0), vec2(1480.0, 240.0))
    };
    spawn_framed_box(screen, frame).with_children(|panel| {
        panel.spawn(row(24.0)).with_children(|rules| {
            for kind in AttackKind::ALL {
                let (feat, effect) = attack_rule(kind);
                let text = Node { width: px(330), align_items: AlignItems::Start, ..column(2.0) };
                let lines = children![
                    label(feat, 26.0, ui_style::GOLD),
                    paragraph(effect, 22.0, ui_style::CREAM, Justify::Left),
                ];
                rules.spawn(row(16.0)).with_children(|rule| {
                    rule.spawn(drawing(Prop::AttackDish.path(), 1.0)).with_children(|dish| {
                        dish.spawn(fill_parent()).with_children(|it| spawn_token(it, kind));
                    });
                    rule.spawn((text, lines));
                });
            }
        });
        let target = children![
            drawing(Prop::TargetSight.path(), 0.36),
            label(phrase!("versus-rule-target"), 24.0, ui_style::GOLD),
        ];
        let block = label(phrase!("versus-rule-block"), 24.0, ui_style::MINT);
        panel.spawn((column(0.0), children![(row(10.0), target), block]));
    });
}

/// What earns an attack, and what it does.
fn attack_rule(kind: AttackKind) -> (Phrase, Phrase) {
    match kind {
        AttackKind::Balls => (phrase!("versus-feat-balls"), phrase!("versus-rule-balls")),
        AttackKind::Stones => (phrase!("versus-feat-stones"), phrase!("versus-rule-stones")),
        AttackKind::Surge => (phrase!("versus-feat-surge"), phrase!("versus-rule-surge")),
    }
}

/// The picture by which a match shows an attack.
fn spawn_token(dish: &mut ChildSpawnerCommands, kind: AttackKind) {
    const BALL_WIDTH: f32 = 29.0;
    const SURGE_COLOUR: Color = Color::srgb(1.0, 0.55, 0.15);
    let ball = |colour| ui_picture(move |scale| balls::ball(colour, BALL_WIDTH * scale, false));
    match kind {
        AttackKind::Balls => {
            let pair = Node { margin: UiRect::vertical(px(-6)).with_bottom(px(4)), ..row(0.0) };
            let pair = (pair, children![ball(Colour::B), ball(Colour::C)]);
            dish.spawn((column(0.0), children![ball(Colour::A), pair]));
        }
        AttackKind::Stones => _ = dish.spawn(drawing(Prop::Stone.path(), 0.95)),
        AttackKind::Surge => {
            let arrow = || {
                (
                    Node { margin: UiRect::horizontal(px(-8)), ..default() },
                    ImageNode::default().with_color(SURGE_COLOUR),
                    drawing(Prop::Chevron.path(), 1.0),
                )
            };
            dish.spawn((row(0.0), children![arrow(), arrow()]));
        }
    }
}
