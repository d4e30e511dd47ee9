//! The HUD's building blocks, at its zoom: plates, labels, rows and columns.

use bevy::{prelude::*, text::LineHeight};
use zuma_core::level::Theme;

use super::{
    labels::HudLabel,
    layout::{HudLayout, PLATE_HEIGHT},
    strip::Strip,
};
use crate::view::{art::hud_pictures::plate_path, ui_style};

/// Tighter than the font's own, so that two lines fit on a plate.
pub(super) const LINE_HEIGHT: LineHeight = LineHeight::RelativeToFont(1.04);
/// Clears the carved ends of a plate.
pub(super) const PLATE_SIDE_PADDING: f32 = 38.0;
const PLATE_RIM: f32 = 7.0;
const PLATE_GAP: f32 = 14.0;
/// A plate's drawing has this margin on every side, for its ornaments and its shadow.
const PLATE_OVERHANG: f32 = 8.0;

/// A plate of a world's material with `content` in its middle, for what stands beside a game's HUD.
pub(crate) fn carved_plate(theme: Theme, size: Vec2, content: impl Bundle) -> impl Bundle {
    let picture = (Strip::new(plate_path(theme)), overhanging(PLATE_OVERHANG));
    let node = Node { width: px(size.x), height: px(size.y), ..ui_style::row(0.0) };
    (node, children![picture, content])
}

fn overhanging(overhang: f32) -> Node {
    let inset = px(-overhang);
    Node {
        position_type: PositionType::Absolute,
        left: inset,
        right: inset,
        top: inset,
        bottom: inset,
        ..default()
    }
}

impl HudLayout {
    pub fn text(self, content: HudLabel, font_size: f32, colour: Color) -> impl Bundle {
        (content, ui_style::label(default(), font_size * self.zoom(), colour), LINE_HEIGHT)
    }

    pub fn row(self, gap: f32) -> Node {
        ui_style::row(gap * self.zoom())
    }

    pub fn column(self, gap: f32) -> Node {
        ui_style::column(gap * self.zoom())
    }

    /// The layout of a plate, whose first child must be [`plate_picture`](Self::plate_picture).
    pub fn plate_node(self) -> Node {
        Node {
            min_height: self.px(PLATE_HEIGHT),
            padding: UiRect::axes(self.px(PLATE_SIDE_PADDING), self.px(PLATE_RIM)),
            flex_shrink: 0.0,
            ..self.row(PLATE_GAP)
        }
    }

    /// The plate of the game's world, behind its siblings.
    pub fn plate_picture(self) -> impl Bundle {
        (Strip::new(plate_path(self.theme)), self.overhanging(PLATE_OVERHANG))
    }

    /// A node that covers its parent, and reaches past it on every side.
    pub fn overhanging(self, overhang: f32) -> Node {
        overhanging(overhang * self.zoom())
    }
}
