//! UI nodes that show a picture at one texel per pixel: drawings, headings, icons, stars and
//! medals.
//!
//! Each node takes its picture's size. The picture is rendered again whenever the window's size, the
//! language or the art changes.

use std::borrow::Cow;

use bevy::prelude::*;
use zuma_core::{
    charm::Charm,
    level::{BossKind, Medal},
    versus::Side,
};

use super::{
    art::{
        ArtAssets, TextureLimit, charms::charm_drawing_path, hud_pictures, icons::Icon,
        outline_style::OutlineStyle, picture::Picture, rig::Rig,
    },
    ui_style::row,
};
use crate::{
    app::{AppSystems, canvas::Canvas},
    locale::{Locale, Phrase},
};

/// The width of the space that a star takes in a row of stars, relative to its size.
const STAR_SPACING: f32 = 1.22;
/// The side of the page of a medal's drawing.
const MEDAL_PAGE: f32 = 120.0;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, render_pictures.in_set(AppSystems::Finish));
}

/// Renders a node's picture at a scale of so many pixels per screen unit.
#[derive(Component)]
#[require(ImageNode)]
struct UiPicture(Box<dyn Fn(f32, &ArtAssets, &Locale) -> Picture + Send + Sync>);

/// A picture that code renders, given the pixels per screen unit.
pub(crate) fn ui_picture(render: impl Fn(f32) -> Picture + Send + Sync + 'static) -> impl Bundle {
    UiPicture(Box::new(move |scale, _, _| render(scale)))
}

/// The SVG drawing with an asset path, at `zoom` times its own size.
pub(crate) fn drawing(path: impl Into<Cow<'static, str>>, zoom: f32) -> impl Bundle {
    let path = path.into();
    UiPicture(Box::new(move |scale, art, _| art.drawing(&path).render(zoom * scale)))
}

/// The SVG drawing with an asset path, with its longer side `side` screen units long.
pub(crate) fn drawing_within(path: impl Into<Cow<'static, str>>, side: f32) -> impl Bundle {
    let path = path.into();
    UiPicture(Box::new(move |scale, art, _| art.drawing(&path).render_within(side * scale)))
}

/// The SVG drawing with an asset path, raised into lit solids, at `zoom` times its own size.
pub(crate) fn carving(path: impl Into<Cow<'static, str>>, zoom: f32) -> impl Bundle {
    let path = path.into();
    UiPicture(Box::new(move |scale, art, _| art.carved_picture(&path, zoom * scale)))
}

/// A charm's picture, `side` screen units wide.
pub(crate) fn charm_picture(charm: &Charm, side: f32) -> impl Bundle + use<> {
    let charm = charm.clone();
    UiPicture(Box::new(move |scale, art, _| {
        art.carved_picture_within(&charm_drawing_path(&charm, art), side * scale)
    }))
}

/// The SVG drawing with an asset path, raised into lit solids, with its longer side `side` screen
/// units long.
pub(crate) fn carving_within(path: &'static str, side: f32) -> impl Bundle {
    UiPicture(Box::new(move |scale, art, _| art.carved_picture_within(path, side * scale)))
}

/// A creature at rest, at `zoom` times its size in a game.
pub(crate) fn creature(rig: Rig, zoom: f32) -> impl Bundle {
    UiPicture(Box::new(move |scale, art, _| art.rig_picture(rig, zoom * scale)))
}

/// A boss's face in a round frame, `size` screen units wide.
pub(super) fn boss_portrait(rig: Rig, size: f32) -> impl Bundle {
    UiPicture(Box::new(move |scale, art, _| hud_pictures::boss_portrait(art, rig, size * scale)))
}

/// The portrait of a side of a Versus match: its boss, or else its scarab.
pub(crate) fn contestant_portrait(boss: Option<BossKind>, side: Side, size: f32) -> impl Bundle {
    UiPicture(Box::new(move |scale, art, _| match boss {
        Some(boss) => hud_pictures::boss_portrait(art, Rig::of_boss(boss)[0], size * scale),
        None => hud_pictures::scarab_portrait(art, side, size * scale),
    }))
}

/// One line of outlined text.
pub(crate) fn heading(text: Phrase, style: OutlineStyle, font_size: f32) -> impl Bundle {
    UiPicture(Box::new(move |scale, _, locale| {
        style.render_text(&locale.text(&text), font_size * scale)
    }))
}

pub(crate) fn icon(icon: Icon, style: OutlineStyle, size: f32) -> impl Bundle {
    ui_picture(move |scale| icon.render(style, size * scale))
}

/// A row of three stars, of which the first `earned` are gold.
pub(crate) fn stars(earned: u8, size: f32) -> impl Bundle {
    let star = |index| {
        let style = if index < earned { OutlineStyle::GOLD } else { OutlineStyle::DIMMED };
        let side = px(size * STAR_SPACING);
        (Node { width: side, height: side, ..row(0.0) }, children![icon(Icon::Star, style, size)])
    };
    (row(0.0), children![star(0), star(1), star(2)])
}

/// A medal on a square page, `size` screen units wide.
pub(crate) fn medal(medal: Medal, size: f32) -> impl Bundle {
    let path = match medal {
        Medal::Bronze => "art/medals/bronze.svg",
        Medal::Silver => "art/medals/silver.svg",
        Medal::Gold => "art/medals/gold.svg",
    };
    carving(path, size / MEDAL_PAGE)
}

/// A medal that is in shade unless it has been earned.
pub(crate) fn medal_or_shade(which: Medal, is_earned: bool, size: f32) -> impl Bundle {
    let color = if is_earned { Color::WHITE } else { Color::srgb(0.3, 0.35, 0.38) };
    (ImageNode { color, ..default() }, medal(which, size))
}

/// Renders each picture that is new or stale, and sizes its node to match.
fn render_pictures(
    (canvas, locale): (Res<Canvas>, Res<Locale>),
    (art, limit): (Res<ArtAssets>, Res<TextureLimit>),
    mut nodes: Query<(Ref<UiPicture>, &mut ImageNode, &mut Node)>,
    mut images: ResMut<Assets<Image>>,
) {
    let are_all_stale = canvas.is_changed() || locale.is_changed() || art.is_changed();
    for (source, mut image_node, mut node) in &mut nodes {
        if are_all_stale || source.is_changed() {
            let mut size = Vec2::ZERO;
            let picture = limit.render_to_fit(canvas.scale(), |scale| {
                let picture = source.0(scale, &art, &locale);
                size = picture.size.as_vec2() / scale;
                picture
            });
            (node.width, node.height, node.flex_shrink) = (px(size.x), px(size.y), 0.0);
            image_node.image = images.add(picture.into_image());
        }
    }
}
