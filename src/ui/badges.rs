//! The badge and the words of an achievement, and the toast that announces it.

use bevy::{prelude::*, text::LineHeight};
use zuma_core::awards::Achievement;

use super::widgets::{NodeAnimation, async_image, carving};
use crate::{
    locale::Phrase,
    view::{
        AsyncPicture,
        ui_style::{self, column, label, rounded_panel, row},
    },
};

/// The side of a badge's page.
const PAGE_SIDE: f32 = 120.0;

pub(crate) fn name(achievement: &Achievement) -> Phrase {
    Phrase::of_keyword("achievement", &achievement.id)
}

/// The sentence that says what the achievement asks for.
pub(crate) fn how_to_earn(achievement: &Achievement) -> Phrase {
    Phrase::of_keyword("how-to-earn", &achievement.id)
}

/// The achievement's carved badge, `side` units wide.
pub(crate) fn badge(achievement: &Achievement, side: f32) -> impl Bundle + use<> {
    carving(drawing_path(achievement), side / PAGE_SIDE)
}

/// Like [`badge`], for a page with too many of them to carve in one frame.
pub(crate) fn async_badge(achievement: &Achievement, side: f32) -> impl Bundle + use<> {
    let picture = AsyncPicture::Carving { path: drawing_path(achievement), zoom: side / PAGE_SIDE };
    (
        Node { width: px(side), height: px(side), flex_shrink: 0.0, ..default() },
        async_image(picture),
    )
}

fn drawing_path(achievement: &Achievement) -> String {
    format!("art/badges/{}.svg", achievement.id)
}

/// As high as any other toast, and so within the strip at the top that every level leaves free.
/// `zoom` is the HUD's.
pub(super) fn toast(achievement: &Achievement, zoom: f32) -> impl Bundle + use<> {
    let plate = Node { height: px(52.0 * zoom), padding: UiRect::right(px(24)), ..row(4.0) };
    let line = |text, font_size: f32, colour| {
        (label(text, font_size * zoom, colour), LineHeight::RelativeToFont(1.05))
    };
    let picture = Node { margin: UiRect::left(px(-10)), ..default() };
    (
        name(achievement).name(),
        rounded_panel(plate),
        NodeAnimation::slide_from(0.0, -70.0),
        children![
            (picture, badge(achievement, 66.0 * zoom)),
            (
                Node { align_items: AlignItems::Start, ..column(0.0) },
                children![
                    line(name(achievement), 21.0, ui_style::GOLD),
                    line(how_to_earn(achievement), 17.0, ui_style::CREAM),
                ]
            ),
        ],
    )
}
