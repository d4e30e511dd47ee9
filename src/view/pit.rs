//! The pit, as both games show it: a creature of its world, whose jaws open as the chain nears.

use bevy::{math::Affine2, prelude::*};

use super::{
    art::{picture::smooth, rig::Rig},
    painter::{Layer, Painter},
};

/// The pit at one moment.
pub(crate) struct Pit {
    pub at: Vec2,
    /// Which way the balls roll into it.
    pub heading: f32,
    /// From 0, shut, to 1, wide open.
    pub gape: f32,
    /// From -1 to 1: its breath, or its panting.
    pub pulse: f32,
    pub size: f32,
}

impl Pit {
    /// It leans its chin towards the track, but stays upright enough to be known for a face.
    pub fn turn(heading: f32) -> f32 {
        0.6 * heading.cos()
    }
}

impl Painter {
    pub fn pit(&mut self, Pit { at, heading, gape, pulse, size }: Pit) {
        let size = size * self.zoom();
        self.glow(
            Layer::GroundObjects,
            at,
            size * (250.0 + 24.0 * pulse),
            Color::srgb(1.0, 0.2, 0.05),
        )
        .faded(smooth(0.4, 1.0, gape) * (0.75 + 0.2 * pulse));
        let swell = Vec2::splat(size * (1.0 + 0.1 * gape + 0.012 * pulse));
        let body = Affine2::from_scale_angle_translation(swell, Pit::turn(heading), at);
        let open = gape * (0.93 + 0.07 * pulse);
        // A jaw that tips back looks shorter from above.
        let tipped = |by: f32| {
            Affine2::from_scale_angle_translation(vec2(1.0, 1.0 - 0.2 * open), 0.0, vec2(0.0, by))
        };
        let face = tipped(-29.0 * open - 0.8 * pulse);
        self.creature(Layer::GroundObjects, Rig::Pit(self.theme()), body, |part| {
            match part.name.as_str() {
                "jaw" => (tipped(19.0 * open), 1.0),
                "face" => (face, 1.0),
                "glare" => (face, smooth(0.5, 0.9, gape)),
                _ => (Affine2::IDENTITY, 1.0),
            }
        });
    }
}
