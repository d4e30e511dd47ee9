//! The band that introduces the contestants of a Versus match in a square video. The two fields side by
//! side need only the upper part of such a frame.

use bevy::prelude::*;
use zuma_core::versus::{MatchReplay, Side};

use super::spec::VideoSpec;
use crate::{
    locale::phrase,
    view::{
        art::outline_style::OutlineStyle,
        contestant_name, side_colour,
        ui_pictures::{contestant_portrait, heading},
        ui_style::{self, column, label, row},
    },
};

/// The share of the frame's height that is left to the fields.
const FIELDS_SHARE: f32 = 0.62;
/// In a wider frame the fields need that height themselves.
const MAX_ASPECT: f32 = 1.1;
// As shares of the band's height above the caption.
const PORTRAIT_SIDE: f32 = 0.64;
const VERSUS_FONT_SIZE: f32 = 0.36;
// As shares of the frame's width.
const NAME_FONT_SIZE: f32 = 0.04;
const RIM: f32 = 0.005;

#[derive(Clone, Copy)]
pub(crate) struct MatchBand {
    /// The frame's size and the caption's height, in the UI's units.
    frame: Vec2,
    caption_height: f32,
}

impl MatchBand {
    /// `None` if the frame has another shape, or no HUD.
    pub fn of(spec: &VideoSpec, caption_height: f32) -> Option<Self> {
        let is_square = (1.0..=MAX_ASPECT).contains(&(spec.size.x as f32 / spec.size.y as f32));
        let frame = spec.canvas().size_in_units();
        (is_square && !spec.style.hides_hud).then_some(Self { frame, caption_height })
    }

    /// The part of `area`, in shares of the frame, that is above the band.
    pub fn above(self, area: Rect) -> Rect {
        Rect { max: area.max.with_y(FIELDS_SHARE), ..area }
    }

    pub fn bundle(self, replay: &MatchReplay) -> impl Bundle + use<> {
        let height = (1.0 - FIELDS_SHARE) * self.frame.y - self.caption_height;
        let [left, right] = Side::BOTH.map(|side| {
            let contestant = &replay.setup.contestants[side.index()];
            let name = contestant_name(contestant, side);
            (
                Node { flex_basis: px(0), flex_grow: 1.0, min_width: px(0), ..column(0.0) },
                children![
                    contestant_portrait(contestant.boss, side, PORTRAIT_SIDE * height),
                    label(name, NAME_FONT_SIZE * self.frame.x, side_colour(side)),
                ],
            )
        });
        let versus = heading(phrase!("card-versus"), OutlineStyle::GOLD, VERSUS_FONT_SIZE * height);
        let band = Node {
            position_type: PositionType::Absolute,
            top: percent(100.0 * FIELDS_SHARE),
            bottom: px(0),
            width: percent(100),
            padding: UiRect::bottom(px(self.caption_height)),
            border: UiRect::top(px(RIM * self.frame.x)),
            ..row(0.0)
        };
        (
            (band, BackgroundColor(ui_style::PANEL_FILL), BorderColor::all(ui_style::PANEL_BORDER)),
            children![left, versus, right],
        )
    }
}
