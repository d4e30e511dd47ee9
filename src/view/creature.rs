//! Drawing the scarab, a pit or an animal part by part.

use bevy::math::Affine2;
use zuma_core::{level::Theme, track::BALL};

use super::{
    art::{
        atlas::Piece,
        rig::{Part, Rig},
    },
    painter::{Layer, Painter, SpriteDraw},
};

impl Painter {
    /// How large figures are, against the arcade's.
    pub fn zoom(&self) -> f32 {
        self.cell_size() / BALL.as_units()
    }

    /// The world whose creatures are in the atlas.
    pub fn theme(&self) -> Theme {
        self.atlas.as_ref().map_or(Theme::Jungle, |atlas| atlas.style.theme)
    }

    /// `body` leads from the drawing to the field. `gesture` gives each part's move about its
    /// joint, and how much of the part shows.
    pub fn creature(
        &mut self,
        layer: Layer,
        rig: Rig,
        body: Affine2,
        gesture: impl Fn(&Part) -> (Affine2, f32),
    ) {
        for (index, part) in rig.parts().iter().enumerate() {
            let (moved, alpha) = gesture(part);
            self.part(layer, rig, index, body, moved).faded(alpha);
        }
    }

    /// One of a rig's parts, `moved` about its joint.
    pub fn part(
        &mut self,
        layer: Layer,
        rig: Rig,
        index: usize,
        body: Affine2,
        moved: Affine2,
    ) -> &mut SpriteDraw {
        let part = &rig.parts()[index];
        let pose = body * Affine2::from_translation(part.joint) * moved;
        let (scale, turn, _) = pose.to_scale_angle_translation();
        self.piece(layer, Piece::Part(rig, index), pose.transform_point2(part.bounds.center()))
            .with_size(part.bounds.size() * scale)
            .rotated(turn)
    }
}
