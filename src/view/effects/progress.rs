//! What an effect needs in order to draw one frame: how far it has come, and its random numbers.

use std::{f32::consts::TAU, ops::Range};

use bevy::prelude::*;
use zuma_core::rng::Rng;

use crate::view::animation::ease_out;

pub(crate) struct EffectProgress {
    /// From 0 at the effect's start to 1 at its end.
    pub age: f32,
    /// Seeded alike in every frame, so that each particle keeps its direction and size.
    pub rng: Rng,
    pub reduced_motion: bool,
}

impl EffectProgress {
    pub fn is_running(&self) -> bool {
        (0.0..1.0).contains(&self.age)
    }

    /// The age as a motion that starts fast and comes to rest, from 0 to 1.
    pub(super) fn eased(&self) -> f32 {
        ease_out(self.age)
    }

    pub(super) fn random(&mut self, range: Range<f32>) -> f32 {
        self.rng.between(range.start, range.end)
    }

    /// A vector in a random direction, with a random length in the range.
    pub(super) fn random_vector(&mut self, length: Range<f32>) -> Vec2 {
        Vec2::from_angle(self.random(0.0..TAU)) * self.random(length)
    }

    /// The progress of a part of this effect that starts with it, and ends at the age `end`.
    pub(super) fn part_until(&mut self, end: f32) -> Self {
        Self {
            age: (self.age / end).min(1.0),
            rng: Rng::new(self.rng.below(u32::MAX).into(), 0),
            reduced_motion: self.reduced_motion,
        }
    }
}
