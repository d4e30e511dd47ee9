//! Finds a level's flaws while a gesture (a press or drag of the pointer) is changing it.
//!
//! Finding flaws means writing the level's file and baking its tracks, which is too slow to do in
//! every frame.

use std::time::{Duration, Instant};

use zuma_core::{formats::level::LevelData, level::Flaw};
use zuma_tools::editing::EditedLevel;

/// If finding the flaws once takes longer than this, the rest of that drag shows none.
const MAX_CHECK_TIME: Duration = Duration::from_millis(40);
/// After a check, the next one waits this many times as long as that took.
const PAUSE_PER_CHECK_TIME: u32 = 24;

#[derive(Default)]
pub(super) struct GestureFlaws {
    checked_data: Option<LevelData>,
    flaws: Vec<Flaw>,
    next_check: Option<Instant>,
    is_too_slow: bool,
}

impl GestureFlaws {
    /// The flaws that `level` would have with `data`, or had with the data of a moment ago.
    pub fn current<'a>(&'a mut self, level: &'a EditedLevel, data: &LevelData) -> &'a [Flaw] {
        if *data == level.data {
            *self = Self::default();
            return &level.flaws;
        }
        let start = Instant::now();
        let is_due = self.next_check.is_none_or(|next_check| next_check <= start);
        if self.is_too_slow {
            self.flaws.clear();
        } else if is_due && self.checked_data.as_ref() != Some(data) {
            self.flaws = level.with_data(data).map(|changed| changed.flaws).unwrap_or_default();
            let check_time = start.elapsed();
            self.is_too_slow = check_time > MAX_CHECK_TIME;
            self.next_check = Some(start + PAUSE_PER_CHECK_TIME * check_time);
            self.checked_data = Some(data.clone());
        }
        &self.flaws
    }
}
