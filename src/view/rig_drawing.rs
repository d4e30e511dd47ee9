//! [`Painter`] methods that draw a rig part by part: the scarab, a pit, an animal or a boss.
//!
//! A rig is a creature's drawing, split into parts that turn about their joints. The scarab is the
//! shooter, and a pit is the creature at a track's end. Each part is a piece of the atlas, the
//! sprite texture that is baked (rendered in advance) for the game.

use std::sync::Arc;

use bevy::math::Affine2;
use zuma_core::{level::Theme, track::BALL_DIAMETER};

use super::{
    art::{
        atlas::AtlasPiece,
        rig::{Rig, RigPart},
        theme_style::ThemeStyle,
    },
    painter::{Layer, Painter, SpriteDraw},
};

impl Painter {
    /// The size of this game's creatures, relative to those of the arcade.
    pub fn creature_scale(&self) -> f32 {
        self.cell_size() / BALL_DIAMETER.as_units()
    }

    /// The scarab that is in the atlas.
    pub fn shooter(&self) -> Rig {
        self.atlas.as_ref().map_or(Rig::Scarab, |atlas| atlas.style.shooter)
    }

    /// The theme whose pit and animal are in the atlas.
    pub fn theme(&self) -> Theme {
        self.atlas.as_ref().map_or(Theme::ALL[0], |atlas| atlas.style.theme)
    }

    /// That theme's style, as it was when the atlas was baked. `None` before the first bake.
    pub fn theme_style(&self) -> Option<Arc<ThemeStyle>> {
        self.atlas.as_ref().map(|atlas| atlas.style.art.theme(atlas.style.theme).clone())
    }

    /// A rig's parts from the back to the front, as they were when the atlas was baked.
    pub fn rig_parts(&self, rig: Rig) -> Arc<[RigPart]> {
        self.atlas.as_ref().map(|atlas| atlas.style.art.rig_parts(rig).clone()).unwrap_or_default()
    }

    /// The atlas piece of a rig's first part with this name. `None` if its drawing has no such part.
    pub fn part_named(&self, rig: Rig, name: &str) -> Option<AtlasPiece> {
        let index = self.rig_parts(rig).iter().position(|part| part.name == name)?;
        Some(AtlasPiece::RigPart(rig, index))
    }

    /// Draws all parts of a rig. `body` maps the rig's drawing to the field. `animate` gives each
    /// part's transform about its joint, and its opacity.
    pub fn creature(
        &mut self,
        layer: Layer,
        rig: Rig,
        body: Affine2,
        animate: impl Fn(&RigPart) -> (Affine2, f32),
    ) {
        for (index, part) in self.rig_parts(rig).iter().enumerate() {
            let (about_joint, alpha) = animate(part);
            self.rig_part(layer, rig, index, body, about_joint).faded(alpha);
        }
    }

    /// Draws the part at `index` of [`rig_parts`](Self::rig_parts). `body` maps the rig's drawing to
    /// the field.
    pub fn rig_part(
        &mut self,
        layer: Layer,
        rig: Rig,
        index: usize,
        body: Affine2,
        about_joint: Affine2,
    ) -> &mut SpriteDraw {
        let RigPart { joint, bounds, .. } = self.rig_parts(rig)[index];
        let to_field = body * Affine2::from_translation(joint) * about_joint;
        let (scale, angle, _) = to_field.to_scale_angle_translation();
        self.piece(
            layer,
            AtlasPiece::RigPart(rig, index),
            to_field.transform_point2(bounds.center()),
        )
        .with_size(bounds.size() * scale)
        .rotated(angle)
    }
}
