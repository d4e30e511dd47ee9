//! The ways to show a charm other than on a card: as a picture, a tile and a tooltip.

use bevy::prelude::*;
use zuma_core::charm::{Charm, CharmFamily};

use crate::{
    locale::{charm_family_name, charm_name, charm_sentence},
    ui::widgets::{ShownWithFocus, charm_picture},
    view::{
        art::charms::family_tint,
        ui_style::{self, column, label, paragraph, rounded_panel, row},
    },
};

pub(super) const TILE_SIZE: Vec2 = vec2(520.0, 124.0);
const TOOLTIP_WIDTH: f32 = 420.0;

/// A family's colour, light enough for text.
pub(super) fn family_colour(family: CharmFamily) -> Color {
    family_tint(family).mix(&Color::WHITE, 0.2)
}

/// A charm's name, family and sentence.
fn description(charm: &Charm, width: f32) -> impl Bundle + use<> {
    let title = children![
        label(charm_name(charm), 26.0, ui_style::GOLD),
        label(charm_family_name(charm.family), 19.0, family_colour(charm.family)),
    ];
    (
        Node { width: px(width), align_items: AlignItems::Stretch, ..column(0.0) },
        children![
            (Node { justify_content: JustifyContent::SpaceBetween, ..row(8.0) }, title),
            paragraph(charm_sentence(charm), 21.0, ui_style::CREAM, Justify::Left),
        ],
    )
}

/// A charm's picture beside its description, to fill a node of [`TILE_SIZE`].
pub(super) fn tile_content(charm: &Charm) -> impl Bundle + use<> {
    const PICTURE_SIDE: f32 = 96.0;
    const MARGINS: f32 = 44.0;
    let words = description(charm, TILE_SIZE.x - PICTURE_SIDE - MARGINS);
    (row(12.0), children![charm_picture(charm, PICTURE_SIDE), words])
}

/// A charm's description, centred `top` units below its parent's top. It shows while a control
/// around it has the focus.
pub(super) fn tooltip(charm: &Charm, top: f32) -> impl Bundle + use<> {
    let place = Node {
        position_type: PositionType::Absolute,
        top: px(top),
        width: percent(100),
        ..row(0.0)
    };
    let panel = Node { padding: UiRect::axes(px(24), px(14)), flex_shrink: 0.0, ..default() };
    let panel = (rounded_panel(panel), children![description(charm, TOOLTIP_WIDTH)]);
    (place, ShownWithFocus, children![panel])
}
