//! [`Steps`]: the simulation's unit of time, a sixtieth of a second.

use std::ops::{Add, AddAssign, Sub};

/// A moment or a duration, in steps of the simulation.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Steps(pub u32);

impl Steps {
    pub const ZERO: Self = Self(0);
    pub const PER_SECOND: u32 = 60;

    pub const fn seconds(seconds: u32) -> Self {
        Self(seconds.saturating_mul(Self::PER_SECOND))
    }

    pub fn from_seconds(seconds: f64) -> Self {
        Self((seconds * f64::from(Self::PER_SECOND)).round() as u32)
    }

    pub fn as_seconds(self) -> f32 {
        self.0 as f32 / Self::PER_SECOND as f32
    }

    /// Formats the time as minutes and seconds, such as "2:05".
    pub fn format_clock(self) -> String {
        let seconds = self.0 / Self::PER_SECOND;
        format!("{}:{:02}", seconds / 60, seconds % 60)
    }

    /// Formats the time with tenths of a second, such as "2:05.3".
    pub fn format_stopwatch(self) -> String {
        format!("{}.{}", self.format_clock(), self.0 % Self::PER_SECOND * 10 / Self::PER_SECOND)
    }

    /// Subtracts one step. Returns `false` if the count was zero already.
    pub(crate) fn count_down(&mut self) -> bool {
        let was_running = self.0 > 0;
        self.0 -= u32::from(was_running);
        was_running
    }
}

impl Add for Steps {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self(self.0.saturating_add(other.0))
    }
}

impl AddAssign for Steps {
    fn add_assign(&mut self, other: Self) {
        *self = *self + other;
    }
}

/// Subtraction saturates at zero.
impl Sub for Steps {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self(self.0.saturating_sub(other.0))
    }
}
