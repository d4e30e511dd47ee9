//! The kinds of visual effect, how long each lasts, and which are left out with reduced motion.

use bevy::prelude::*;

use super::{
    charms, light, lightning,
    particles::{self, Debris, SmokeCloud},
    progress::EffectProgress,
};
use crate::view::{animation::tremble, art::props::Prop, ball::BallSprite, painter::Painter};

/// A visual effect. Positions and lengths are in field units.
#[derive(Clone, Copy)]
pub(crate) enum Visual {
    /// A cleared ball breaks into shards. Until the effect starts, the ball is drawn whole.
    Burst(BallSprite),
    /// A ring that grows to `width`, and fades.
    Ring {
        position: Vec2,
        width: f32,
        colour: Color,
    },
    Flash {
        position: Vec2,
        width: f32,
        colour: Color,
    },
    Sparks {
        position: Vec2,
        radius: f32,
    },
    /// `count` copies of a drawing fly apart, and fall.
    Debris {
        prop: Prop,
        position: Vec2,
        radius: f32,
        count: u8,
        colour: Color,
    },
    Smoke {
        position: Vec2,
        radius: f32,
        colour: Color,
    },
    /// Fire, smoke, and a scorch mark on the ground.
    Explosion {
        position: Vec2,
        radius: f32,
    },
    /// An arch of lightning across the gap between the two rows that a chain reaction clears.
    ChainArc {
        from: Vec2,
        to: Vec2,
    },
    /// Forked lightning.
    Bolt {
        from: Vec2,
        to: Vec2,
        colour: Color,
    },
    /// A straight ray of light.
    Ray {
        from: Vec2,
        to: Vec2,
        colour: Color,
    },
    /// The picture of the game's charm with this index, in a glow.
    CharmBadge {
        charm: usize,
        from: Vec2,
        to: Vec2,
        colour: Color,
    },
    GemShower {
        position: Vec2,
        count: u8,
    },
    /// The whole field shakes, at first by `strength` screen units.
    Shake {
        strength: f32,
    },
}

impl Visual {
    /// How long the effect lasts. None may outlast the pre-roll that a video runs before its first
    /// frame, or a clip would begin without an effect that the whole video has.
    pub fn seconds(&self) -> f32 {
        match self {
            Self::Flash { .. } => 0.22,
            Self::ChainArc { .. } | Self::Shake { .. } => 0.3,
            Self::Ring { .. } | Self::Ray { .. } => 0.42,
            Self::Sparks { .. } | Self::Bolt { .. } => 0.55,
            Self::Burst(_) | Self::Debris { .. } | Self::Smoke { .. } => 0.75,
            Self::CharmBadge { .. } | Self::GemShower { .. } => 1.1,
            Self::Explosion { .. } => 1.8,
        }
    }

    /// Draws one frame of the effect, or nothing if `progress` is outside its life.
    pub fn draw(self, painter: &mut Painter, progress: EffectProgress) {
        if !progress.is_running() || (progress.reduced_motion && self.is_decoration()) {
            return;
        }
        match self {
            Self::Burst(ball) => particles::burst(painter, ball, progress),
            Self::Ring { position, width, colour } => {
                light::ring(painter, position, width, colour, progress);
            }
            Self::Flash { position, width, colour } => {
                light::flash(painter, position, width, colour, progress);
            }
            Self::Sparks { position, radius } => light::sparks(painter, position, radius, progress),
            Self::Debris { prop, position, radius, count, colour } => {
                Debris { prop, position, radius, count, colour }.draw(painter, progress);
            }
            Self::Smoke { position, radius, colour } => {
                SmokeCloud { position, radius, puffs: 7, colour }.draw(painter, progress);
            }
            Self::Explosion { position, radius } => {
                particles::explosion(painter, position, radius, progress);
            }
            Self::ChainArc { from, to } => lightning::arc(painter, from, to, progress),
            Self::Bolt { from, to, colour } => lightning::bolt(painter, from, to, colour, progress),
            Self::Ray { from, to, colour } => painter.ray(from, to, colour, 1.0 - progress.age),
            Self::CharmBadge { charm, from, to, colour } => {
                charms::badge(painter, charm, [from, to], colour, progress);
            }
            Self::GemShower { position, count } => {
                charms::gem_shower(painter, position, count, progress);
            }
            Self::Shake { strength } => shake(painter, strength, progress.age),
        }
    }

    /// Decoration is left out with reduced motion. The other effects tell the player something.
    fn is_decoration(&self) -> bool {
        matches!(
            self,
            Self::Ring { .. }
                | Self::Flash { .. }
                | Self::Sparks { .. }
                | Self::Debris { .. }
                | Self::Smoke { .. }
                | Self::GemShower { .. }
                | Self::Shake { .. }
        )
    }
}

fn shake(painter: &mut Painter, strength: f32, age: f32) {
    /// Radians on each axis over the effect's life.
    const RATES: Vec2 = vec2(23.0, 17.0);
    /// Screen units that all shakes together may move the field.
    const MAX_OFFSET: f32 = 14.0;
    let offset = tremble(age, RATES) * strength * (1.0 - age).powi(2);
    painter.shake = (painter.shake + offset).clamp_length_max(MAX_OFFSET);
}
