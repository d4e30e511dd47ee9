//! [`FloatGrid`] holds one number for each pixel of a picture: a mask, a distance or a height. It
//! can also hold a vector for each, such as the colour of a light.

use std::f32::consts::FRAC_1_SQRT_2;

use bevy::{math::VectorSpace, prelude::*};
use rayon::prelude::*;
use tiny_skia::Pixmap;

/// A pixel of a mask with at least this coverage counts as inside the shape.
const INSIDE_COVERAGE: f32 = 0.98;

#[derive(Clone)]
pub(super) struct FloatGrid<T = f32> {
    width: usize,
    /// Row by row.
    values: Vec<T>,
}

impl<T: VectorSpace<Scalar = f32> + Send + Sync> FloatGrid<T> {
    pub fn new(width: u32, values: impl Iterator<Item = T>) -> Self {
        Self { width: width as usize, values: values.collect() }
    }

    /// Computes the rows on all cores.
    pub fn from_fn(size: UVec2, value_at: impl Fn(IVec2) -> T + Sync) -> Self {
        let width = size.x as usize;
        let mut values = vec![T::ZERO; width * size.y as usize];
        values.par_chunks_mut(width).enumerate().for_each(|(y, row)| {
            for (x, value) in (0..).zip(row) {
                *value = value_at(ivec2(x, y as i32));
            }
        });
        Self { width, values }
    }

    fn height(&self) -> usize {
        self.values.len() / self.width
    }

    pub fn size(&self) -> UVec2 {
        uvec2(self.width as u32, self.height() as u32)
    }

    /// The value at a pixel, or 0 outside the grid.
    #[inline]
    pub fn get(&self, pixel: IVec2) -> T {
        match (usize::try_from(pixel.x), usize::try_from(pixel.y)) {
            (Ok(x), Ok(y)) if x < self.width => {
                self.values.get(y * self.width + x).copied().unwrap_or(T::ZERO)
            }
            _ => T::ZERO,
        }
    }

    /// Changes each value, given its pixel.
    pub fn update(&mut self, change: impl Fn(IVec2, T) -> T + Sync) {
        self.values.par_chunks_mut(self.width).enumerate().for_each(|(y, row)| {
            for (x, value) in (0..).zip(row) {
                *value = change(ivec2(x, y as i32), *value);
            }
        });
    }

    /// Interpolates between the four values around `position`, which must lie inside the grid and
    /// before its last row and column.
    #[inline]
    pub fn interpolate(&self, position: Vec2) -> T {
        let pixel = position.as_ivec2();
        let (share, index) =
            (position - pixel.as_vec2(), pixel.y as usize * self.width + pixel.x as usize);
        let row = |index: usize| self.values[index].lerp(self.values[index + 1], share.x);
        row(index).lerp(row(index + self.width), share.y)
    }

    /// Two passes of a box blur, which together spread each value `radius` pixels each way. The
    /// values at the edges count as going on beyond them.
    pub fn blurred(&self, radius: f32) -> Self {
        let box_radius = ((radius / 2.0).round() as usize).max(1);
        let box_blur = |grid: &Self| grid.blur_rows(box_radius).blur_columns(box_radius);
        box_blur(&box_blur(self))
    }

    fn blur_rows(&self, radius: usize) -> Self {
        let (last, weight) = (self.width - 1, 1.0 / (2 * radius + 1) as f32);
        let mut values = Vec::with_capacity(self.values.len());
        for row in self.values.chunks(self.width) {
            let mut sum =
                (0..radius).fold(row[0] * (radius + 1) as f32, |sum, x| sum + row[x.min(last)]);
            values.extend((0..self.width).map(|x| {
                sum = sum + (row[(x + radius).min(last)] - row[x.saturating_sub(radius + 1)]);
                sum * weight
            }));
        }
        Self { width: self.width, values }
    }

    /// Keeps a running sum for every column at once, so that memory is read in order.
    fn blur_columns(&self, radius: usize) -> Self {
        let (last, weight) = (self.height() - 1, 1.0 / (2 * radius + 1) as f32);
        let row = |y: usize| &self.values[y.min(last) * self.width..][..self.width];
        let mut sums = Vec::from_iter(row(0).iter().map(|&value| value * (radius + 1) as f32));
        for y in 0..radius {
            sums.iter_mut().zip(row(y)).for_each(|(sum, &value)| *sum = *sum + value);
        }
        let mut values = Vec::with_capacity(self.values.len());
        for y in 0..=last {
            let changes = row(y + radius).iter().zip(row(y.saturating_sub(radius + 1)));
            values.extend(sums.iter_mut().zip(changes).map(|(sum, (&entering, &leaving))| {
                *sum = *sum + (entering - leaving);
                *sum * weight
            }));
        }
        Self { width: self.width, values }
    }
}

impl FloatGrid {
    /// The mask of a rendered shape, from 0 to 1.
    pub fn from_alpha(shape: &Pixmap) -> Self {
        Self::new(
            shape.width(),
            shape.pixels().iter().map(|pixel| f32::from(pixel.alpha()) / 255.0),
        )
    }

    /// The rise per pixel, to the right and downwards.
    pub fn slope(&self, pixel: IVec2) -> Vec2 {
        let rise = |step: IVec2| (self.get(pixel + step) - self.get(pixel - step)) / 2.0;
        vec2(rise(IVec2::X), rise(IVec2::Y))
    }

    /// The greatest value, or 0 if all are negative.
    pub fn max(&self) -> f32 {
        self.values.iter().copied().fold(0.0, f32::max)
    }

    pub fn map(mut self, change: impl Fn(f32) -> f32) -> Self {
        self.values.iter_mut().for_each(|value| *value = change(*value));
        self
    }

    /// For a mask with an empty border, how many pixels each point lies inside the shape, up to
    /// `limit`. Points that lie further in cost next to nothing.
    ///
    /// This is the fast sweeping method. It keeps a circle round, where counting steps from the
    /// edge would give it corners.
    pub fn distances_inside(&self, limit: f32) -> Self {
        let start = |coverage| if coverage < INSIDE_COVERAGE { coverage } else { limit.max(1.0) };
        let mut distances = self.clone().map(start);
        let (width, height) = (self.width, self.height());
        let inner = |length: usize, is_reversed: bool| {
            (1..length - 1).map(move |index| if is_reversed { length - 1 - index } else { index })
        };
        for (is_upward, is_leftward) in [(false, false), (true, true), (false, true), (true, false)]
        {
            for y in inner(height, is_upward) {
                for x in inner(width, is_leftward) {
                    distances.relax_distance(y * width + x);
                }
            }
        }
        distances
    }

    /// Lowers an inner pixel's distance to what its four neighbours' distances allow.
    #[inline]
    fn relax_distance(&mut self, index: usize) {
        let Self { width, values } = self;
        let beside = values[index - 1].min(values[index + 1]);
        let above_or_below = values[index - *width].min(values[index + *width]);
        // A distance exceeds its nearest neighbour's by at least this, as it does on a diagonal.
        let least = beside.min(above_or_below) + FRAC_1_SQRT_2;
        if values[index] >= least.max(1.0) {
            // Solves (d - beside)² + (d - above_or_below)² = 1 for d, so that the distance rises by
            // 1 per pixel. If the two differ by 1 or more, only the nearer one counts.
            let distance = match (beside - above_or_below).abs() {
                1.0.. => beside.min(above_or_below) + 1.0,
                gap => (beside + above_or_below + (2.0 - gap * gap).sqrt()) / 2.0,
            };
            values[index] = values[index].min(distance);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const CENTRE: IVec2 = IVec2::splat(30);

    /// The mask of a disc with a radius of 20.
    fn disc() -> FloatGrid {
        let radius = |index: i32| (ivec2(index % 61, index / 61) - CENTRE).as_vec2().length();
        FloatGrid::new(61, (0..61 * 61).map(|index| (20.5 - radius(index)).clamp(0.0, 1.0)))
    }

    #[test]
    fn distances_inside_a_disc_are_the_same_in_every_direction() {
        let distances = disc().distances_inside(12.0);
        assert_eq!(distances.get(CENTRE), 12.0);
        for offset in [ivec2(10, 0), ivec2(6, 8), ivec2(-8, 6), ivec2(0, -10)] {
            assert!((distances.get(CENTRE + offset) - 10.4).abs() < 0.5, "{offset}");
        }
    }

    #[test]
    fn a_blur_spreads_a_shape_and_loses_none_of_it() {
        let (sharp, blurred) = (disc(), disc().blurred(6.0));
        let total = |grid: &FloatGrid| grid.values.iter().sum::<f32>();
        assert!((total(&sharp) - total(&blurred)).abs() < 0.1);
        let outside = CENTRE + ivec2(23, 0);
        assert!(sharp.get(outside) == 0.0 && blurred.get(outside) > 0.05);
    }
}
