//! [`FloatGrid`] holds one number for each pixel of a picture: a mask, a distance or a height.

use bevy::prelude::*;

/// A pixel of a mask with at least this coverage counts as inside the shape.
const INSIDE_COVERAGE: f32 = 0.98;
/// Stands for a distance that has not been found yet.
const UNKNOWN_DISTANCE: f32 = 1e6;

#[derive(Clone)]
pub(super) struct FloatGrid {
    width: usize,
    /// Row by row.
    values: Vec<f32>,
}

impl FloatGrid {
    pub fn new(width: u32, values: impl Iterator<Item = f32>) -> Self {
        Self { width: width as usize, values: values.collect() }
    }

    fn height(&self) -> usize {
        self.values.len() / self.width
    }

    /// 0 outside the grid.
    pub fn get(&self, pixel: IVec2) -> f32 {
        match (usize::try_from(pixel.x), usize::try_from(pixel.y)) {
            (Ok(x), Ok(y)) if x < self.width => {
                self.values.get(y * self.width + x).copied().unwrap_or(0.0)
            }
            _ => 0.0,
        }
    }

    /// The rise per pixel, to the right and downwards.
    pub fn slope(&self, pixel: IVec2) -> Vec2 {
        let rise = |step: IVec2| (self.get(pixel + step) - self.get(pixel - step)) / 2.0;
        vec2(rise(IVec2::X), rise(IVec2::Y))
    }

    pub fn max(&self) -> f32 {
        self.values.iter().copied().fold(0.0, f32::max)
    }

    pub fn map(mut self, change: impl Fn(f32) -> f32) -> Self {
        self.values.iter_mut().for_each(|value| *value = change(*value));
        self
    }

    /// For a mask with an empty border, how many pixels each point lies inside the shape.
    ///
    /// This is the fast sweeping method. It keeps a circle round, where counting steps from the
    /// edge would give it corners.
    pub fn distances_inside(&self) -> Self {
        let start = |coverage| if coverage < INSIDE_COVERAGE { coverage } else { UNKNOWN_DISTANCE };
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
        if values[index] >= 1.0 {
            let beside = values[index - 1].min(values[index + 1]);
            let above_or_below = values[index - *width].min(values[index + *width]);
            // Solves (d - beside)² + (d - above_or_below)² = 1 for d, so that the distance rises by
            // 1 per pixel. If the two differ by 1 or more, only the nearer one counts.
            let distance = match (beside - above_or_below).abs() {
                1.0.. => beside.min(above_or_below) + 1.0,
                gap => (beside + above_or_below + (2.0 - gap * gap).sqrt()) / 2.0,
            };
            values[index] = values[index].min(distance);
        }
    }

    /// Two passes of a box blur, which together spread each value `radius` pixels each way.
    pub fn blurred(&self, radius: f32) -> Self {
        let box_radius = ((radius / 2.0).round() as usize).max(1);
        let box_blur = |grid: &Self| {
            grid.blur_rows_and_transpose(box_radius).blur_rows_and_transpose(box_radius)
        };
        box_blur(&box_blur(self))
    }

    /// Averages along each row. The result is transposed, so that a second call blurs the columns.
    fn blur_rows_and_transpose(&self, radius: usize) -> Self {
        let (height, weight) = (self.height(), 1.0 / (2 * radius + 1) as f32);
        let mut values = vec![0.0; self.values.len()];
        for (y, row) in self.values.chunks(self.width).enumerate() {
            let mut sum: f32 = row.iter().take(radius).sum();
            for x in 0..self.width {
                sum += row.get(x + radius).unwrap_or(&0.0);
                values[x * height + y] = sum * weight;
                sum -= row.get(x.wrapping_sub(radius)).unwrap_or(&0.0);
            }
        }
        Self { width: height, values }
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
        let distances = disc().distances_inside();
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
