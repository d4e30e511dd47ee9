//! The colours, labels, layouts and panels that the HUD and the menus share. Lengths are in screen
//! units, of which the screen has 1600 by 900.

use bevy::{prelude::*, text::LineHeight};

use crate::{app::canvas::SCREEN_SIZE, locale::Phrase};

/// Headings, scores and whatever has the focus.
pub(crate) const GOLD: Color = Color::srgb(1.0, 0.8, 0.3);
/// Ordinary text.
pub(crate) const CREAM: Color = Color::srgb(1.0, 0.97, 0.88);
/// Secondary text.
pub(crate) const MUTED: Color = Color::srgb(0.62, 0.73, 0.72);
/// Hints and good news.
pub(crate) const MINT: Color = Color::srgb(0.3, 0.86, 0.68);
/// Warnings and errors.
pub(crate) const WARNING: Color = Color::srgb(1.0, 0.42, 0.3);
pub(crate) const PANEL_FILL: Color = Color::srgb(0.035, 0.085, 0.1);
pub(crate) const PANEL_BORDER: Color = Color::srgb(0.72, 0.55, 0.24);

/// The width of the top left corner that a hint or a toast takes during a game.
pub(crate) const NOTICE_WIDTH: f32 = 590.0;

const FULL_WIDTH_ROW_GAP: f32 = 12.0;
const PANEL_BORDER_WIDTH: f32 = 2.6;
const PILL_HEIGHT: f32 = 52.0;
const PILL_PADDING: f32 = 24.0;
const PILL_GAP: f32 = 14.0;

/// Text that never wraps.
pub(crate) fn label(text: Phrase, font_size: f32, colour: Color) -> impl Bundle {
    (
        text,
        Text::default(),
        TextFont::from_font_size(font_size),
        TextColor(colour),
        TextLayout::no_wrap(),
    )
}

/// Text that wraps at its parent's width, in close lines.
pub(crate) fn paragraph(
    text: Phrase,
    font_size: f32,
    colour: Color,
    justify: Justify,
) -> impl Bundle {
    (
        text,
        Text::default(),
        TextFont::from_font_size(font_size),
        TextColor(colour),
        TextLayout::justify(justify),
        LineHeight::RelativeToFont(1.12),
    )
}

/// A centred column that covers exactly the 16:9 screen in a window of any shape, so that its
/// children can be positioned in screen units.
pub(crate) fn screen_node() -> Node {
    Node {
        position_type: PositionType::Absolute,
        left: percent(50),
        top: percent(50),
        width: px(SCREEN_SIZE.x),
        height: px(SCREEN_SIZE.y),
        margin: UiRect {
            left: px(-SCREEN_SIZE.x / 2.0),
            top: px(-SCREEN_SIZE.y / 2.0),
            ..default()
        },
        flex_direction: FlexDirection::Column,
        align_items: AlignItems::Center,
        justify_content: JustifyContent::Center,
        ..default()
    }
}

/// A row of this `size`, whose `centre` is given from its parent's top left corner.
pub(crate) fn box_at(centre: Vec2, size: Vec2) -> Node {
    let corner = centre - size / 2.0;
    Node {
        position_type: PositionType::Absolute,
        left: px(corner.x),
        top: px(corner.y),
        width: px(size.x),
        height: px(size.y),
        ..row(0.0)
    }
}

/// A row with its children centred.
pub(crate) fn row(gap: f32) -> Node {
    Node {
        align_items: AlignItems::Center,
        justify_content: JustifyContent::Center,
        column_gap: px(gap),
        ..default()
    }
}

/// A column with its children centred.
pub(crate) fn column(gap: f32) -> Node {
    Node { flex_direction: FlexDirection::Column, row_gap: px(gap), ..row(0.0) }
}

/// A row across its whole parent, `top` units from the parent's top.
pub(crate) fn full_width_row(top: f32) -> Node {
    Node {
        position_type: PositionType::Absolute,
        top: px(top),
        width: percent(100),
        ..row(FULL_WIDTH_ROW_GAP)
    }
}

/// Gives a node a dark fill, round corners and a gold border.
pub(crate) fn rounded_panel(node: Node) -> impl Bundle {
    let node = Node {
        border: UiRect::all(px(PANEL_BORDER_WIDTH)),
        border_radius: BorderRadius::all(px(PILL_HEIGHT / 2.0)),
        ..node
    };
    (node, BackgroundColor(PANEL_FILL), BorderColor::all(PANEL_BORDER))
}

/// The layout of a [`rounded_panel`] for one line of text, whose ends are then half circles.
pub(crate) fn pill() -> Node {
    Node { height: px(PILL_HEIGHT), padding: UiRect::horizontal(px(PILL_PADDING)), ..row(PILL_GAP) }
}

/// Shows or hides a node. It marks the node as changed, which costs a new layout, only if it is.
pub(crate) fn set_shown(node: &mut Mut<Node>, is_shown: bool) {
    let display = if is_shown { Display::Flex } else { Display::None };
    node.reborrow().map_unchanged(|node| &mut node.display).set_if_neq(display);
}

/// Sets the length that `field` selects. It marks the node as changed only if it is.
pub(crate) fn set_length(node: &mut Mut<Node>, field: fn(&mut Node) -> &mut Val, length: Val) {
    node.reborrow().map_unchanged(field).set_if_neq(length);
}
