//! [`StepClock`] converts frame times into whole steps of the simulation, at any frame rate.

use zuma_core::game::Steps;

#[derive(Default)]
pub(super) struct StepClock {
    /// Steps that are due but not yet taken. Negative after a step was taken early.
    owed: f32,
}

impl StepClock {
    /// Returns how many steps to take in a frame that lasted `seconds`. With `is_urgent`, one step
    /// may be taken early, so that a shot leaves in the frame of its click.
    pub fn steps_due(&mut self, seconds: f32, is_urgent: bool) -> u32 {
        self.owed += seconds * Steps::PER_SECOND as f32;
        let steps = (self.owed as u32).max(u32::from(is_urgent && self.owed >= 0.0));
        self.owed -= steps as f32;
        steps
    }

    /// The part of the next step that has passed, from 0 to 1. The view interpolates by it.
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
