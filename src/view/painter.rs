//! Immediate-mode drawing: each frame the view lists a game's sprites anew in its [`Painter`].
//!
//! No sprite outlives its frame, so a seek, an undo or a resize leaves nothing to clean up.
//! Positions and sizes are in field units, with `y` pointing down, and a position is a sprite's centre.
//! Other files add methods for whole figures, such as `ball`, `scarab` and `pit`.
//!
//! Field units are the level's own coordinates. The ground and the [`Atlas`] are baked: rendered in
//! advance on the CPU, at the size that they are shown.

use bevy::{platform::collections::HashMap, prelude::*};
use zuma_core::game::Quality;

use super::art::{
    atlas::{AtlasPiece, AtlasSpec},
    props::Prop,
};
use crate::app::render::{BallPaint, SoftShape};

/// A sprite with less opacity than this would not change an 8-bit pixel, and is left out.
const MIN_VISIBLE_ALPHA: f32 = 0.004;

/// The drawing order, from the back to the front. Within a layer, later sprites are in front.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Layer {
    /// The baked picture of the whole field.
    Ground,
    /// What lies on the ground: pits, pools, tiles, animals.
    GroundObjects,
    /// Shadows and light that fall on the ground.
    Shadows,
    /// A boss's legs, wings and arms, which must not hide a ball.
    Limbs,
    /// Balls on the ground, which the covers can hide.
    Balls,
    /// Tunnel roofs and bridge decks.
    Covers,
    /// Light that falls on a bridge's deck.
    BridgeShadows,
    BridgeBalls,
    /// The aim guide, and other things above the chains: markers, mirrors, a boss's body.
    Markers,
    Shooter,
    /// Balls in flight.
    Shots,
    /// Bursts, sparks, smoke and lightning.
    Effects,
    /// Floating text, and whatever else nothing may hide.
    Text,
}

/// One sprite of this frame. The methods adjust it after it has been listed.
pub(crate) struct SpriteDraw {
    layer: Layer,
    min_quality: Quality,
    /// Set if the atlas lacks the image that was asked for.
    is_hidden: bool,
    pub(super) image: Handle<Image>,
    pub(super) rect: Option<Rect>,
    pub(super) position: Vec2,
    pub(super) size: Vec2,
    pub(super) angle: f32,
    pub(super) colour: Color,
    /// Set for a ball, which a shader draws in place of an image.
    pub(super) ball: Option<BallPaint>,
    /// Set if a shader can draw the same as the image.
    pub(super) soft_shape: Option<SoftShape>,
}

impl SpriteDraw {
    pub fn with_size(&mut self, size: Vec2) -> &mut Self {
        self.size = size;
        self
    }

    /// Scales the sprite to a width, keeping its proportions.
    pub fn with_width(&mut self, width: f32) -> &mut Self {
        self.scaled(width / self.size.x)
    }

    pub fn scaled(&mut self, factor: f32) -> &mut Self {
        self.with_size(self.size * factor)
    }

    /// Sets the rotation, in radians, clockwise on screen.
    pub fn rotated(&mut self, angle: f32) -> &mut Self {
        self.angle = angle;
        self
    }

    /// Sets the colour that the image is multiplied by, opacity included.
    pub fn tinted(&mut self, colour: Color) -> &mut Self {
        self.colour = colour;
        self
    }

    /// Multiplies the opacity by `alpha`, clamped to 0..=1. Call it after `tinted`.
    pub fn faded(&mut self, alpha: f32) -> &mut Self {
        self.tinted(self.colour.with_alpha(self.colour.alpha() * alpha.clamp(0.0, 1.0)))
    }

    /// Marks the sprite as decoration, which is left out below this quality setting.
    pub fn min_quality(&mut self, quality: Quality) -> &mut Self {
        self.min_quality = quality;
        self
    }

    /// Shows only a part of the image, given in texels.
    pub fn cropped(&mut self, rect: Rect) -> &mut Self {
        self.rect = Some(rect);
        self
    }

    fn is_visible_at(&self, quality: Quality) -> bool {
        !self.is_hidden && self.colour.alpha() > MIN_VISIBLE_ALPHA && self.min_quality <= quality
    }
}

/// The texture that holds a game's small images, and where each lies in it.
#[derive(Clone)]
pub(crate) struct Atlas {
    pub style: AtlasSpec,
    pub image: Handle<Image>,
    pub rects: HashMap<AtlasPiece, Rect>,
}

/// How the balls of one game show their colours' symbols.
#[derive(Clone, Copy, Default)]
pub(crate) struct BallStyle {
    pub is_lettered: bool,
    pub is_upright: bool,
}

/// One game's sprites for this frame. Each drawing method adds a sprite and returns it to be adjusted:
/// `painter.piece(Layer::Effects, AtlasPiece::Ring, position).with_width(40.0).faded(0.5)`.
#[derive(Component, Default)]
pub(crate) struct Painter {
    /// `None` until the game's first scenery is baked.
    pub atlas: Option<Atlas>,
    /// How far screen shake moves the whole field in this frame, in screen units.
    pub shake: Vec2,
    pub ball_style: BallStyle,
    draws: Vec<SpriteDraw>,
}

impl Painter {
    /// Draws a whole image, centred on `position`.
    pub fn image(
        &mut self,
        layer: Layer,
        image: Handle<Image>,
        position: Vec2,
        size: Vec2,
    ) -> &mut SpriteDraw {
        self.draws.push_mut(SpriteDraw {
            layer,
            min_quality: Quality::Low,
            is_hidden: false,
            image,
            rect: None,
            position,
            size,
            angle: 0.0,
            colour: Color::WHITE,
            ball: None,
            soft_shape: None,
        })
    }

    /// Draws an image from the atlas, at the size that it was baked for.
    ///
    /// Draws nothing if the atlas lacks the image, as it may while a new one is baking.
    pub fn piece(&mut self, layer: Layer, piece: AtlasPiece, position: Vec2) -> &mut SpriteDraw {
        let found = self.atlas.as_ref().and_then(|atlas| Some((atlas, *atlas.rects.get(&piece)?)));
        let Some((atlas, rect)) = found else {
            let placeholder = self.image(layer, default(), position, Vec2::ONE);
            placeholder.is_hidden = true;
            return placeholder;
        };
        let (image, size) = (atlas.image.clone(), rect.size() / atlas.style.scale);
        let draw = self.image(layer, image, position, size).cropped(rect);
        draw.soft_shape = match piece {
            AtlasPiece::Glow => Some(SoftShape::Glow),
            AtlasPiece::SoftLine => Some(SoftShape::Line),
            _ => None,
        };
        draw
    }

    /// Draws a ball's lit sphere, without any coat.
    pub(super) fn sphere(
        &mut self,
        layer: Layer,
        paint: BallPaint,
        position: Vec2,
        width: f32,
    ) -> &mut SpriteDraw {
        let draw = self.image(layer, default(), position, Vec2::splat(width));
        draw.ball = Some(paint);
        draw
    }

    /// Draws one of the atlas's SVG drawings.
    pub fn prop(&mut self, layer: Layer, prop: Prop, position: Vec2) -> &mut SpriteDraw {
        self.piece(layer, AtlasPiece::Prop(prop), position)
    }

    /// Draws a soft disc of a colour. A black one serves as a shadow.
    pub fn glow(
        &mut self,
        layer: Layer,
        position: Vec2,
        width: f32,
        colour: Color,
    ) -> &mut SpriteDraw {
        self.piece(layer, AtlasPiece::Glow, position).with_width(width).tinted(colour)
    }

    /// Draws an image from the atlas, stretched from one point to another.
    pub fn line(
        &mut self,
        layer: Layer,
        piece: AtlasPiece,
        [from, to]: [Vec2; 2],
        width: f32,
    ) -> &mut SpriteDraw {
        self.piece(layer, piece, from.midpoint(to))
            .with_size(vec2(from.distance(to), width))
            .rotated((to - from).to_angle())
    }

    /// Fills a rectangle.
    pub fn rect(&mut self, layer: Layer, rect: Rect, colour: Color) {
        self.piece(layer, AtlasPiece::Solid, rect.center()).with_size(rect.size()).tinted(colour);
    }

    /// The length of a cell, which is also a ball's diameter.
    pub fn cell_size(&self) -> f32 {
        self.atlas.as_ref().map_or(1.0, |atlas| atlas.style.cell_size)
    }

    /// Drops all that was drawn in this frame.
    pub(super) fn clear(&mut self) {
        self.draws.clear();
        self.shake = Vec2::ZERO;
    }

    /// Empties the list, and yields the sprites that are visible at `quality`.
    pub(super) fn drain_back_to_front(
        &mut self,
        quality: Quality,
    ) -> impl Iterator<Item = SpriteDraw> {
        self.draws.retain(|draw| draw.is_visible_at(quality));
        self.draws.sort_by_key(|draw| draw.layer);
        self.draws.drain(..)
    }
}
