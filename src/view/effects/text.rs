//! Draws floating text, and the popup with the points that a burst or a chain reaction has earned.
//!
//! Lengths are in field units, and ramps take the effect's age, from 0 to 1.
//!
//! A burst is a row of balls being cleared. In a chain reaction one burst leads to the next, and
//! each of those is a link. Field units are the level's own coordinates.

use bevy::prelude::*;
use zuma_core::game::Steps;

use super::{fitted_text::FittedText, progress::EffectProgress};
use crate::{
    app::GameFrame,
    view::{
        animation::{Ramp, Tween},
        art::atlas::{AtlasPiece, SCORE_DIGIT_EM},
        painter::{Layer, Painter},
    },
};

/// How long floating text and points popups last.
pub(super) const TEXT_SECONDS: f32 = 1.15;
/// How far they rise in that time.
pub(super) const TEXT_RISE: f32 = 20.0;

/// Text that has been rendered to an image.
pub(super) struct TextImage {
    pub image: Handle<Image>,
    pub size: Vec2,
}

pub(super) struct FloatingText {
    pub text: TextImage,
    pub position: Vec2,
    /// A banner is about the whole game, so it stays in the middle of a frame that moves.
    pub is_banner: bool,
}

impl FloatingText {
    /// The area that other text should keep out of.
    pub fn area(&self) -> Rect {
        /// The image has empty space above and below its letters, and none at the sides.
        const SCALE: Vec2 = vec2(1.05, 0.85);
        area_while_rising(self.position, self.text.size * SCALE)
    }

    pub fn draw(&self, frame: &GameFrame, painter: &mut Painter, progress: &EffectProgress) {
        const FADE_OUT: Ramp = Ramp::down(0.75, 1.0);
        let mut position = self.position + rise(progress);
        if let Some(area) = frame.text_area().filter(|_| self.is_banner) {
            position.x = area.center().x;
        }
        let size = self.text.size * pop_in_scale(progress);
        let fit = FittedText::new(frame, position, size);
        painter
            .image(Layer::Text, self.text.image.clone(), fit.position, size * fit.scale)
            .faded(FADE_OUT.at(progress.age) * fit.alpha);
    }
}

/// Shows the points of one burst, added to those of the bursts just before it.
pub(super) struct PointsPopup {
    pub position: Vec2,
    pub earlier_points: u32,
    pub points: u32,
    /// How many links of a chain reaction came before. The number grows with it.
    pub link: u32,
    /// Names the link, above the number.
    pub caption: Option<TextImage>,
    /// The step at which the popup of the next burst takes this one's place.
    pub replaced_at: Option<Steps>,
}

impl PointsPopup {
    /// The size of a popup's number once it has grown.
    pub const SIZE: Vec2 = vec2(160.0, 66.0);

    pub fn total(&self) -> u32 {
        self.earlier_points.saturating_add(self.points)
    }

    /// The area that other text should keep out of.
    pub fn area(&self) -> Rect {
        const CAPTION_HEIGHT: f32 = 20.0;
        area_while_rising(self.position, Self::SIZE + Vec2::Y * CAPTION_HEIGHT)
    }

    /// The font size of the number, in screen units.
    fn em(&self) -> f32 {
        const FIRST_EM: f32 = 34.0;
        const EM_PER_LINK: f32 = 7.0;
        const LAST_GROWING_LINK: u32 = 4;
        FIRST_EM + EM_PER_LINK * self.link.min(LAST_GROWING_LINK) as f32
    }

    pub fn draw(&self, frame: &GameFrame, painter: &mut Painter, progress: &EffectProgress) {
        /// The popup stands still while more points may be added, and only then floats off.
        const LEAVING: Ramp = Ramp::up(0.72, 1.0);
        /// The number moves down by this share of the caption's height, to keep the pair centred.
        const NUMBER_DROP: f32 = 0.4;
        /// The distance between the two centres, as a share of the sum of the two heights.
        const LINE_SPACING: f32 = 0.46;

        if self.replaced_at.is_some_and(|step| frame.seconds_since(step) >= 0.0) {
            return;
        }
        let leaving = LEAVING.at(progress.age);
        let em = self.em() / frame.field_view.zoom;
        let number = points_size(self.total(), em * pop_in_scale(progress));
        let caption = self.caption.as_ref().map_or(Vec2::ZERO, |caption| caption.size);
        let size = vec2(number.x.max(caption.x), number.y + caption.y);
        let fit = FittedText::new(frame, self.position + rise(progress) * leaving, size);
        let alpha = (1.0 - leaving) * fit.alpha;
        let position = fit.position + Vec2::Y * (caption.y * NUMBER_DROP);
        painter.points(self.total(), position, em * pop_in_scale(progress), alpha);
        if let Some(TextImage { image, size }) = &self.caption {
            let position = position - Vec2::Y * (em + size.y) * LINE_SPACING;
            painter.image(Layer::Text, image.clone(), position, *size).faded(alpha);
        }
    }
}

fn area_while_rising(position: Vec2, size: Vec2) -> Rect {
    Rect::from_corners(position - size / 2.0 - Vec2::Y * TEXT_RISE, position + size / 2.0)
}

/// Text grows quickly past its size as it appears, and then settles.
fn pop_in_scale(progress: &EffectProgress) -> f32 {
    const GROWING: Ramp = Ramp::up(0.0, 0.05);
    const GROWTH: Tween = Tween { from: 0.75, to: 1.0 };
    const SETTLING: Ramp = Ramp::up(0.05, 0.18);
    const OVERSHOOT: Tween = Tween { from: 1.2, to: 1.0 };
    if progress.reduced_motion {
        return 1.0;
    }
    GROWTH.at(GROWING.at(progress.age)) * OVERSHOOT.at(SETTLING.at(progress.age))
}

fn rise(progress: &EffectProgress) -> Vec2 {
    if progress.reduced_motion { Vec2::ZERO } else { Vec2::NEG_Y * TEXT_RISE * progress.eased() }
}

/// How far one glyph of a number of points advances, in ems.
fn advance_in_ems(glyph: char) -> f32 {
    const NARROW: f32 = 0.5;
    const WIDE: f32 = 0.62;
    if matches!(glyph, '1' | '+') { NARROW } else { WIDE }
}

/// The size of what [`Painter::points`] draws, without its shadow.
pub(crate) fn points_size(points: u32, em: f32) -> Vec2 {
    vec2(format!("+{points}").chars().map(advance_in_ems).sum(), 1.0) * em
}

impl Painter {
    /// Draws "+" and a number in the font size `em`, on a shadow that keeps them legible on any
    /// ground.
    pub fn points(&mut self, points: u32, centre: Vec2, em: f32, alpha: f32) {
        /// The shadow's size, as a multiple of the text's.
        const SHADOW_SCALE: Vec2 = vec2(2.2, 2.8);
        const SHADOW_ALPHA: f32 = 0.85;

        let size = points_size(points, em);
        let advance = |glyph| em * advance_in_ems(glyph);
        self.piece(Layer::Text, AtlasPiece::Glow, centre)
            .with_size(size * SHADOW_SCALE)
            .tinted(Color::BLACK)
            .faded(alpha * SHADOW_ALPHA);
        let mut left = centre.x - size.x / 2.0;
        for glyph in format!("+{points}").chars() {
            let position = vec2(left + advance(glyph) / 2.0, centre.y);
            self.piece(Layer::Text, AtlasPiece::ScoreDigit(glyph), position)
                .scaled(em / SCORE_DIGIT_EM)
                .faded(alpha);
            left += advance(glyph);
        }
    }
}
