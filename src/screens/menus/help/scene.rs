//! The picture beside a lesson of How to play, composed from the game's own art.

use bevy::prelude::*;
use zuma_core::{
    level::{BossKind, Power},
    rules::Colour,
};

use crate::{
    locale::Phrase,
    screens::menus::{common::scarab, worlds::spawn_boss},
    ui::widgets::{centred_at, drawing, heading, icon, ui_picture},
    view::art::{balls, gem, icons::Icon, outline_style::OutlineStyle, props::Prop},
};

const SIZE: Vec2 = vec2(256.0, 138.0);
const BALL_WIDTH: f32 = 36.0;
/// The zoom at which art that is drawn for a ball of the game fits a ball of a lesson.
pub(super) const BALL_ZOOM: f32 = BALL_WIDTH / 52.0;
const DOT_SPACING: f32 = 11.0;

pub(super) enum SceneItem {
    /// A stretch of track with balls by their letters. A dot is an empty cell.
    Lane(&'static str),
    Ball(Colour),
    /// The asset path of a drawing, and its zoom.
    Art(&'static str, f32),
    PowerBall(Power),
    Boss(BossKind),
    Scarab,
    Gem,
    /// A dotted line from the item's position to this point, for the path of a shot.
    Dots(Vec2),
    Words(Phrase),
    Lock,
}

/// Items from back to front, each with its x and y offset from the picture's centre.
pub(super) type LessonScene = Vec<(SceneItem, i16, i16)>;

pub(super) fn locked() -> LessonScene {
    vec![(SceneItem::Lock, 0, 0)]
}

pub(super) fn spawn_scene(parent: &mut ChildSpawnerCommands, scene: LessonScene) {
    let frame = Node {
        width: px(SIZE.x),
        height: px(SIZE.y),
        flex_shrink: 0.0,
        overflow: Overflow::clip(),
        border_radius: BorderRadius::all(px(10)),
        ..default()
    };
    let background = BackgroundColor(Color::srgb(0.11, 0.24, 0.24));
    parent
        .spawn((frame, background, Outline::new(px(2), px(0), Color::srgb(0.4, 0.32, 0.16))))
        .with_children(|frame| {
            for (item, x, y) in scene {
                spawn_item(frame, item, vec2(x.into(), y.into()));
            }
        });
}

fn spawn_at(frame: &mut ChildSpawnerCommands, at: Vec2, picture: impl Bundle) {
    frame.spawn((centred_at(SIZE / 2.0 + at), children![picture]));
}

fn spawn_item(frame: &mut ChildSpawnerCommands, item: SceneItem, at: Vec2) {
    match item {
        SceneItem::Lane(letters) => {
            spawn_at(frame, at, drawing("art/help/lane.svg", 1.0));
            for (cell, letter) in letters.chars().enumerate() {
                let along = BALL_WIDTH * (cell as f32 - (letters.len() - 1) as f32 / 2.0);
                if let Some(colour) = Colour::from_letter(letter) {
                    spawn_item(frame, SceneItem::Ball(colour), at + Vec2::X * along);
                }
            }
        }
        SceneItem::Ball(colour) => spawn_at(
            frame,
            at,
            ui_picture(move |scale| balls::ball(colour, BALL_WIDTH * scale, false)),
        ),
        SceneItem::Art(path, zoom) => spawn_at(frame, at, drawing(path, zoom)),
        SceneItem::PowerBall(power) => {
            const ZOOM: f32 = 0.8;
            let width = BALL_WIDTH / BALL_ZOOM * ZOOM;
            spawn_at(frame, at, drawing(Prop::collar_of(power).path(), ZOOM));
            spawn_at(
                frame,
                at,
                ui_picture(move |scale| balls::power_ball(power, Colour::B, width * scale)),
            );
        }
        SceneItem::Boss(kind) => {
            frame
                .spawn(centred_at(SIZE / 2.0 + at))
                .with_children(|parent| spawn_boss(parent, kind, 0.42, Color::WHITE));
        }
        SceneItem::Scarab => spawn_at(frame, at, scarab(0.5)),
        SceneItem::Gem => spawn_at(frame, at, ui_picture(|scale| gem::picture(BALL_ZOOM * scale))),
        SceneItem::Dots(to) => {
            let dots = (at.distance(to) / DOT_SPACING).ceil();
            let dot =
                Node { width: px(5), height: px(5), border_radius: BorderRadius::MAX, ..default() };
            for index in 0..=dots as u32 {
                spawn_at(
                    frame,
                    at.lerp(to, index as f32 / dots),
                    (dot.clone(), BackgroundColor(Color::WHITE)),
                );
            }
        }
        SceneItem::Words(words) => spawn_at(frame, at, heading(words, OutlineStyle::GOLD, 34.0)),
        SceneItem::Lock => {
            spawn_at(frame, at, icon(Icon::Lock, OutlineStyle::plain(0x3E5E60), 44.0))
        }
    }
}
