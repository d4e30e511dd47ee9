//! Pictures in the interface, drawn one texel to a pixel, and drawn again when the window's size changes.

use bevy::prelude::*;

use crate::{
    app::{AppSystems, canvas::Canvas},
    locale::{Locale, Phrase},
    view::{
        art::{icons::Icon, ink::Ink, picture::Picture},
        theme::row,
    },
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, paint.in_set(AppSystems::Finish));
}

/// Draws at a scale of so many pixels to the unit.
#[derive(Component)]
#[require(ImageNode)]
struct Artwork(Box<dyn Fn(f32, &Locale) -> Picture + Send + Sync>);

pub(crate) fn artwork(draw: impl Fn(f32) -> Picture + Send + Sync + 'static) -> impl Bundle {
    Artwork(Box::new(move |scale, _| draw(scale)))
}

pub(crate) fn heading(words: Phrase, ink: Ink, em: f32) -> impl Bundle {
    Artwork(Box::new(move |scale, locale| ink.letter(&locale.text(&words), em * scale)))
}

pub(crate) fn icon(icon: Icon, ink: Ink, size: f32) -> impl Bundle {
    artwork(move |scale| icon.draw(ink, size * scale))
}

/// Three stars, of which `earned` shine.
pub(crate) fn stars(earned: u8, size: f32) -> impl Bundle {
    let star = |index| {
        let (side, ink) = (px(size * 1.22), if index < earned { Ink::GOLD } else { Ink::DULL });
        (Node { width: side, height: side, ..row(0.0) }, children![icon(Icon::Star, ink, size)])
    };
    (row(0.0), children![star(0), star(1), star(2)])
}

fn paint(
    (canvas, locale): (Res<Canvas>, Res<Locale>),
    mut pictures: Query<(Ref<Artwork>, &mut ImageNode, &mut Node)>,
    mut images: ResMut<Assets<Image>>,
) {
    for (artwork, mut image, mut node) in &mut pictures {
        if artwork.is_changed() || canvas.is_changed() || locale.is_changed() {
            let picture = artwork.0(canvas.scale(), &locale);
            let size = picture.size.as_vec2() / canvas.scale();
            (node.width, node.height, node.flex_shrink) = (px(size.x), px(size.y), 0.0);
            image.image = images.add(picture.into_image());
        }
    }
}
