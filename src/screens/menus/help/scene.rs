//! A lesson's picture, put together from the game's own art.

use bevy::prelude::*;
use zuma_core::{
    level::{BossKind, Power},
    rules::Colour,
};

use crate::{
    locale::Phrase,
    screens::menus::{parts::scarab, worlds::spawn_boss},
    ui::widgets::{artwork, drawing, heading, icon, pin},
    view::art::{
        balls, gem,
        icons::Icon,
        ink::Ink,
        svg::{Svg, svg},
    },
};

const SIZE: Vec2 = vec2(256.0, 138.0);
/// A ball's width, and the zoom of whatever is drawn to fit one.
const BALL: f32 = 36.0;
pub(super) const BALL_ZOOM: f32 = BALL / 52.0;
const BETWEEN_DOTS: f32 = 11.0;

pub(super) enum Thing {
    /// A stretch of track with balls by their letters. A dot is an empty cell.
    Lane(&'static str),
    Ball(Colour),
    /// At a zoom.
    Art(Svg, f32),
    Badge(Power),
    Boss(BossKind),
    Scarab,
    Gem,
    /// A shot's way to another point.
    Dots(Vec2),
    Words(Phrase),
    Lock,
}

/// Things from the back to the front, each at its point from the picture's middle.
pub(super) type Scene = Vec<(Thing, i16, i16)>;

pub(super) fn locked() -> Scene {
    vec![(Thing::Lock, 0, 0)]
}

pub(super) fn spawn(parent: &mut ChildSpawnerCommands, scene: Scene) {
    let frame = Node {
        width: px(SIZE.x),
        height: px(SIZE.y),
        flex_shrink: 0.0,
        overflow: Overflow::clip(),
        border_radius: BorderRadius::all(px(10)),
        ..default()
    };
    let ground = BackgroundColor(Color::srgb(0.11, 0.24, 0.24));
    parent
        .spawn((frame, ground, Outline::new(px(2), px(0), Color::srgb(0.4, 0.32, 0.16))))
        .with_children(|frame| {
            for (thing, x, y) in scene {
                spawn_thing(frame, thing, vec2(x.into(), y.into()));
            }
        });
}

fn place(frame: &mut ChildSpawnerCommands, at: Vec2, picture: impl Bundle) {
    frame.spawn((pin(SIZE / 2.0 + at), children![picture]));
}

fn spawn_thing(frame: &mut ChildSpawnerCommands, thing: Thing, at: Vec2) {
    match thing {
        Thing::Lane(letters) => {
            place(frame, at, drawing(svg!("help/lane"), 1.0));
            for (cell, letter) in letters.chars().enumerate() {
                let along = BALL * (cell as f32 - (letters.len() - 1) as f32 / 2.0);
                if let Some(colour) = Colour::from_letter(letter) {
                    spawn_thing(frame, Thing::Ball(colour), at + Vec2::X * along);
                }
            }
        }
        Thing::Ball(colour) => {
            place(frame, at, artwork(move |scale| balls::body(colour, BALL * scale, false)))
        }
        Thing::Art(svg, zoom) => place(frame, at, drawing(svg, zoom)),
        Thing::Badge(power) => {
            place(frame, at, artwork(move |scale| balls::badge(power, 56.0 * scale)))
        }
        Thing::Boss(kind) => {
            frame
                .spawn(pin(SIZE / 2.0 + at))
                .with_children(|it| spawn_boss(it, kind, 0.42, Color::WHITE));
        }
        Thing::Scarab => place(frame, at, scarab(0.5)),
        Thing::Gem => place(frame, at, artwork(|scale| gem::picture(BALL_ZOOM * scale))),
        Thing::Dots(to) => {
            let dots = (at.distance(to) / BETWEEN_DOTS).ceil();
            let dot =
                Node { width: px(5), height: px(5), border_radius: BorderRadius::MAX, ..default() };
            for index in 0..=dots as u32 {
                place(
                    frame,
                    at.lerp(to, index as f32 / dots),
                    (dot.clone(), BackgroundColor(Color::WHITE)),
                );
            }
        }
        Thing::Words(words) => place(frame, at, heading(words, Ink::GOLD, 34.0)),
        Thing::Lock => place(frame, at, icon(Icon::Lock, Ink::plain(0x3E5E60), 44.0)),
    }
}
