//! Real time, counted out in whole steps.

use zuma_core::game::Steps;

#[derive(Default)]
pub(super) struct StepClock {
    /// Steps that are owed, or that were taken early if it is negative.
    owed: f32,
}

impl StepClock {
    /// How many steps this frame takes. An urgent order gets one even if none is quite due.
    pub fn steps_due(&mut self, seconds: f32, is_urgent: bool) -> u32 {
        self.owed += seconds * Steps::PER_SECOND as f32;
        let steps = (self.owed as u32).max(u32::from(is_urgent && self.owed >= 0.0));
        self.owed -= steps as f32;
        steps
    }

    pub fn between(&self) -> f32 {
        self.owed.clamp(0.0, 1.0)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_minute_is_the_same_steps_at_any_frame_rate_however_often_a_shot_is_urgent() {
        for fps in [7, 30, 60, 144, 500] {
            let mut step_clock = StepClock::default();
            let steps: u32 = (0..60 * fps)
                .map(|frame| step_clock.steps_due(1.0 / fps as f32, frame % 3 == 0))
                .sum();
            assert!(steps.abs_diff(3600) <= 1, "{steps} steps at {fps} fps");
        }
    }
}
