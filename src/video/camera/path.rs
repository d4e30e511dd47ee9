//! [`SmoothPath`]: one number of a camera, such as its position, over a stretch of a replay.

use std::f64::consts::PI;

use zuma_core::game::Steps;

/// A camera is planned in ticks of this many simulation steps.
pub(super) const STEPS_PER_TICK: u32 = 12;

pub(super) struct SmoothPath {
    start: Steps,
    /// One for each tick. Never empty.
    values: Vec<f32>,
    /// The path is smoothed over this many ticks before and after each moment.
    smoothing_ticks: f32,
}

impl SmoothPath {
    pub fn new(start: Steps, values: Vec<f32>, smoothing_ticks: f32) -> Self {
        Self { start, values, smoothing_ticks }
    }

    pub fn ticks(&self) -> &[f32] {
        &self.values
    }

    /// The value at `moment`, which is a step number with a fraction. It is the average of the
    /// nearby ticks' values, weighted by a raised cosine.
    pub fn at(&self, moment: f64) -> f32 {
        let tick = (moment - f64::from(self.start.0)) / f64::from(STEPS_PER_TICK);
        let reach = f64::from(self.smoothing_ticks);
        let value = |tick: f64| self.values[(tick as usize).min(self.values.len() - 1)];
        // Averaging differences keeps a camera at rest exactly still, which a GIF's size depends on.
        let (base, mut sum, mut weights) = (value(tick), 0.0, 0.0);
        for near in ((tick - reach).ceil() as i32..=(tick + reach).floor() as i32).map(f64::from) {
            let weight = 1.0 + ((near - tick) / reach * PI).cos() as f32;
            sum += weight * (value(near) - base);
            weights += weight;
        }
        base + sum / weights
    }
}
