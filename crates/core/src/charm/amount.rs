//! [`Amount`]: one number in a charm's data, with its name and its limits.

use std::ops::RangeInclusive;

use super::CharmError;

pub(super) struct Amount {
    /// The number's key in the data, which is also its variable in the charm's sentence.
    pub key: &'static str,
    pub value: i32,
    allowed: RangeInclusive<i32>,
}

impl Amount {
    pub fn new(key: &'static str, value: impl Into<i32>, allowed: RangeInclusive<i32>) -> Self {
        Self { key, value: value.into(), allowed }
    }

    pub fn check(self) -> Result<(), CharmError> {
        let (min, max) = self.allowed.clone().into_inner();
        let error = CharmError::OutsideLimits { key: self.key, min, max };
        self.allowed.contains(&self.value).then_some(()).ok_or(error)
    }
}
