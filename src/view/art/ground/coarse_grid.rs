//! [`CoarseGrid`] holds a smooth quantity over a ground picture, such as a distance or a light, at
//! far fewer points than the picture has pixels.

use bevy::{math::VectorSpace, prelude::*};

use super::bake_area::BakeArea;
use crate::view::art::float_grid::FloatGrid;

/// Points closer than this many pixels would add nothing to a small picture.
const MIN_STEP_PIXELS: f32 = 2.0;

pub(super) struct CoarseGrid<T = f32> {
    pub values: FloatGrid<T>,
    /// The point of the field that the first value belongs to.
    pub origin: Vec2,
    /// The distance between two values, in field units.
    pub step: f32,
    /// The greatest position in `values` that can be interpolated.
    last: Vec2,
}

impl<T: VectorSpace<Scalar = f32> + Send + Sync> CoarseGrid<T> {
    /// Samples `value_at` all over `area`, about `step` field units apart.
    pub fn new(area: BakeArea, step: f32, value_at: impl Fn(Vec2) -> T + Sync) -> Self {
        let step = step.max(MIN_STEP_PIXELS / area.scale);
        // On whole steps, so that every shape of window samples the same points.
        let origin = (area.origin() / step).floor() * step;
        let size = (area.size / step).as_uvec2() + 4;
        let values = FloatGrid::from_fn(size, |cell| value_at(origin + cell.as_vec2() * step));
        Self { values, origin, step, last: size.as_vec2() - 1.01 }
    }

    /// `radius` is in field units.
    pub fn blurred(self, radius: f32) -> Self {
        Self { values: self.values.blurred(radius / self.step), ..self }
    }

    /// Outside the picture, this is the value at its nearest edge.
    #[inline]
    pub fn at(&self, point: Vec2) -> T {
        self.values.interpolate(((point - self.origin) / self.step).max(Vec2::ZERO).min(self.last))
    }
}
