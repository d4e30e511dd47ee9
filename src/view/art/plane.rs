//! A number for each pixel of a picture: a mask, a distance or a height.

use bevy::prelude::*;

#[derive(Clone)]
pub(super) struct Plane {
    width: usize,
    values: Vec<f32>,
}

impl Plane {
    pub fn new(width: u32, values: impl Iterator<Item = f32>) -> Self {
        Self { width: width as usize, values: values.collect() }
    }

    /// Beyond the edge it is 0.
    pub fn at(&self, pixel: IVec2) -> f32 {
        let (x, y) = (pixel.x as usize, pixel.y as usize);
        if x < self.width && pixel.y >= 0 {
            self.values.get(y * self.width + x).copied().unwrap_or(0.0)
        } else {
            0.0
        }
    }

    /// The rise to the right and downwards, for each pixel of the way.
    pub fn slope(&self, pixel: IVec2) -> Vec2 {
        let rise = |step: IVec2| (self.at(pixel + step) - self.at(pixel - step)) / 2.0;
        vec2(rise(IVec2::X), rise(IVec2::Y))
    }

    pub fn highest(&self) -> f32 {
        self.values.iter().copied().fold(0.0, f32::max)
    }

    pub fn map(mut self, change: impl Fn(f32) -> f32) -> Self {
        self.values.iter_mut().for_each(|value| *value = change(*value));
        self
    }

    /// From a mask with an empty border, how many pixels each point is inside it.
    ///
    /// Sweeps that solve for a slope of 1 keep a circle round, where counting steps gives it corners.
    pub fn inset(self) -> Self {
        let Self { width, mut values } = self.map(|mask| if mask < 0.98 { mask } else { 1e6 });
        let height = values.len() / width;
        for (is_upward, is_leftward) in [(false, false), (true, true), (false, true), (true, false)]
        {
            for y in (1..height - 1).map(|y| if is_upward { height - 1 - y } else { y }) {
                for x in (1..width - 1).map(|x| if is_leftward { width - 1 - x } else { x }) {
                    let at = y * width + x;
                    if values[at] >= 1.0 {
                        let a = values[at - 1].min(values[at + 1]);
                        let b = values[at - width].min(values[at + width]);
                        let inset = match (a - b).abs() {
                            1.0.. => a.min(b) + 1.0,
                            gap => (a + b + (2.0 - gap * gap).sqrt()) / 2.0,
                        };
                        values[at] = values[at].min(inset);
                    }
                }
            }
        }
        Self { width, values }
    }

    /// Two passes of a box, which spread a point `reach` pixels each way.
    pub fn blurred(self, reach: f32) -> Self {
        let radius = ((reach / 2.0).round() as usize).max(1);
        (0..4).fold(self, |plane, _| plane.smeared_and_flipped(radius))
    }

    /// Averages along each row, and makes the rows columns, so that the next pass goes the other way.
    fn smeared_and_flipped(&self, radius: usize) -> Self {
        let (height, share) = (self.values.len() / self.width, 1.0 / (2 * radius + 1) as f32);
        let mut values = vec![0.0; self.values.len()];
        for (y, row) in self.values.chunks(self.width).enumerate() {
            let mut sum: f32 = row.iter().take(radius).sum();
            for x in 0..self.width {
                sum += row.get(x + radius).unwrap_or(&0.0);
                values[x * height + y] = sum * share;
                sum -= row.get(x.wrapping_sub(radius)).unwrap_or(&0.0);
            }
        }
        Self { width: height, values }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn disc() -> Plane {
        let from_middle = |index: i32| ivec2(index % 61 - 30, index / 61 - 30).as_vec2().length();
        Plane::new(61, (0..61 * 61).map(|index| (20.5 - from_middle(index)).clamp(0.0, 1.0)))
    }

    #[test]
    fn a_disc_is_as_deep_aslant_as_straight_in() {
        let inset = disc().inset();
        for offset in [ivec2(10, 0), ivec2(6, 8), ivec2(-8, 6), ivec2(0, -10)] {
            assert!((inset.at(offset + 30) - 10.4).abs() < 0.5, "{offset}");
        }
    }

    #[test]
    fn a_blur_spreads_a_shape_and_loses_none_of_it() {
        let [sharp, soft] = [disc(), disc().blurred(6.0)];
        let total = |plane: &Plane| plane.values.iter().sum::<f32>();
        assert!((total(&sharp) - total(&soft)).abs() < 0.1);
        assert!(sharp.at(ivec2(53, 30)) == 0.0 && soft.at(ivec2(53, 30)) > 0.05);
    }
}
