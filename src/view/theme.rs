//! The palette, the labels and the plates that the HUD and the menus are made of.

use bevy::prelude::*;

use crate::{app::canvas::SIZE, locale::Phrase};

pub(crate) const GOLD: Color = Color::srgb(1.0, 0.8, 0.3);
pub(crate) const CREAM: Color = Color::srgb(1.0, 0.97, 0.88);
pub(crate) const MUTED: Color = Color::srgb(0.62, 0.73, 0.72);
pub(crate) const MINT: Color = Color::srgb(0.3, 0.86, 0.68);
pub(crate) const ALARM: Color = Color::srgb(1.0, 0.42, 0.3);
pub(crate) const NIGHT: Color = Color::srgb(0.035, 0.085, 0.1);
pub(crate) const TRIM: Color = Color::srgb(0.72, 0.55, 0.24);

/// The place in the top left corner that a hint or a notice takes during a game.
pub(crate) const NOTICE_WIDTH: f32 = 590.0;

/// Text that never wraps.
pub(crate) fn label(words: Phrase, size: f32, colour: Color) -> impl Bundle {
    (
        words,
        Text::default(),
        TextFont::from_font_size(size),
        TextColor(colour),
        TextLayout::no_wrap(),
    )
}

/// A node that lies exactly on the screen, so that its children can be placed in its units.
pub(crate) fn on_screen() -> Node {
    Node {
        position_type: PositionType::Absolute,
        left: percent(50),
        top: percent(50),
        width: px(SIZE.x),
        height: px(SIZE.y),
        margin: UiRect { left: px(-SIZE.x / 2.0), top: px(-SIZE.y / 2.0), ..default() },
        flex_direction: FlexDirection::Column,
        align_items: AlignItems::Center,
        justify_content: JustifyContent::Center,
        ..default()
    }
}

/// A centred row.
pub(crate) fn row(gap: f32) -> Node {
    Node {
        align_items: AlignItems::Center,
        justify_content: JustifyContent::Center,
        column_gap: px(gap),
        ..default()
    }
}

/// A centred column.
pub(crate) fn column(gap: f32) -> Node {
    Node { flex_direction: FlexDirection::Column, row_gap: px(gap), ..row(0.0) }
}

/// A row across the screen, with its top at `top`.
pub(crate) fn band(top: f32) -> Node {
    Node { position_type: PositionType::Absolute, top: px(top), width: percent(100), ..row(12.0) }
}

/// A dark rounded plate with a gold rim.
pub(crate) fn plate(node: Node) -> impl Bundle {
    let node =
        Node { border: UiRect::all(px(2.6)), border_radius: BorderRadius::all(px(26)), ..node };
    (node, BackgroundColor(NIGHT), BorderColor::all(TRIM))
}

/// A plate for one line.
pub(crate) fn pill() -> Node {
    Node { height: px(52), padding: UiRect::horizontal(px(24)), ..row(14.0) }
}

/// Shows or hides a node, and touches it only if that is a change.
pub(crate) fn reveal(node: &mut Mut<Node>, is_shown: bool) {
    node.reborrow().map_unchanged(|node| &mut node.display).set_if_neq(if is_shown {
        Display::Flex
    } else {
        Display::None
    });
}

/// Sets one of a node's lengths in the same way.
pub(crate) fn resize(node: &mut Mut<Node>, length: fn(&mut Node) -> &mut Val, to: Val) {
    node.reborrow().map_unchanged(length).set_if_neq(to);
}
