//! The [`Viewer`] resource: the replay that is watched, its speed and marks, and seeking in it.

use std::ops::RangeInclusive;

use bevy::prelude::*;
use zuma_core::{game::Steps, sim::replay::Playback};

use crate::{app::ShownGame, screens::step_clock::StepClock, ui::input::Action};

/// The values of [`Viewer::speed_exponent`], for speeds from 1/4 to 16.
const SPEED_EXPONENTS: RangeInclusive<i32> = -2..=4;
/// While playing, "previous shot" skips a shot that left less than this long ago. Otherwise pressing
/// it twice would find the same shot again.
const PREVIOUS_SHOT_GRACE: Steps = Steps(20);

/// The state of the replay viewer. It exists during `Activity::Watch`.
#[derive(Resource)]
pub(super) struct Viewer {
    pub playback: Playback,
    pub step_clock: StepClock,
    pub is_paused: bool,
    /// The replay plays at 2 to this power of its real speed.
    pub speed_exponent: i32,
    /// The first and last step of the clip to export.
    pub marks: (Steps, Steps),
}

impl Viewer {
    pub fn new(playback: Playback) -> Self {
        let marks = (Steps::ZERO, playback.end());
        Self { playback, step_clock: default(), is_paused: false, speed_exponent: 0, marks }
    }

    /// The marks, or `None` if they span the whole game.
    pub fn clip(&self) -> Option<(Steps, Steps)> {
        Some(self.marks).filter(|&marks| marks != (Steps::ZERO, self.playback.end()))
    }

    /// How far into the replay a step is, from 0 to 1.
    pub fn fraction(&self, step: Steps) -> f32 {
        step.0 as f32 / self.playback.end().0.max(1) as f32
    }

    pub fn seek(&self, active: &mut ShownGame, to: Steps) {
        let to = to.max(self.playback.start());
        // A jump clears the running effects, which stepping forward by one should keep.
        if to == active.simulation().now() + Steps(1) {
            active.advance(|simulation| self.playback.advance(simulation));
        } else {
            active.jump(|simulation| self.playback.seek(simulation, to));
        }
        active.step_fraction = 1.0;
    }

    /// Applies an action at the step `now`. Returns the step to seek to, if the action seeks.
    pub fn apply_action(&mut self, action: Action, now: Steps) -> Option<Steps> {
        let end = self.playback.end();
        // Seek to the step before a shot, so that playing on shows the shot leave.
        let mut shots = self.playback.shots.iter().map(|&shot| shot - Steps(1));
        match action {
            Action::TogglePause | Action::Confirm => {
                self.is_paused ^= true;
                return (now == end).then_some(Steps::ZERO);
            }
            Action::SeekStep(steps) => {
                self.is_paused = true;
                return Some(Steps(now.0.saturating_add_signed(steps)));
            }
            Action::SeekShot(..0) => {
                let from = if self.is_paused { now } else { now - PREVIOUS_SHOT_GRACE };
                return Some(shots.rfind(|&shot| shot < from).unwrap_or(Steps::ZERO));
            }
            Action::SeekShot(_) => return Some(shots.find(|&shot| shot > now).unwrap_or(end)),
            Action::SeekEnd(direction) => {
                return Some(if direction < 0 { Steps::ZERO } else { end });
            }
            Action::ChangeSpeed(change) => {
                self.speed_exponent = (self.speed_exponent + change)
                    .clamp(*SPEED_EXPONENTS.start(), *SPEED_EXPONENTS.end())
            }
            Action::MarkIn if now < end => {
                self.marks = (now, if self.marks.1 > now { self.marks.1 } else { end })
            }
            Action::MarkOut if now > self.playback.start() => {
                self.marks = (if self.marks.0 < now { self.marks.0 } else { Steps::ZERO }, now);
            }
            _ => {}
        }
        None
    }
}
