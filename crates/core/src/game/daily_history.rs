//! [`DailyHistory`]: the dates whose Daily the player has finished, and the streaks among them.

use std::{collections::BTreeSet, iter::successors};

use jiff::civil::Date;

use super::{GameMode, Progress};

/// A date counts if its Daily has a score, in any edition. It needs no medal.
#[derive(Clone, Debug)]
pub struct DailyHistory(BTreeSet<Date>);

impl DailyHistory {
    pub fn of(progress: &Progress) -> Self {
        let keys = progress.all_records().into_iter().flat_map(|records| records.scores.keys());
        let dates = keys.filter_map(|key| match key.known()? {
            GameMode::Daily(date) => Some(date),
            _ => None,
        });
        Self(dates.collect())
    }

    pub fn contains(&self, date: Date) -> bool {
        self.0.contains(&date)
    }

    pub fn first_date(&self) -> Option<Date> {
        self.0.first().copied()
    }

    /// How many days in a row have been played. The streak lasts while `today` can still be played.
    pub fn streak(&self, today: Date) -> usize {
        let last = if self.contains(today) { Some(today) } else { today.yesterday().ok() };
        successors(last, |date| date.yesterday().ok())
            .take_while(|&date| self.contains(date))
            .count()
    }

    pub fn longest_streak(&self) -> usize {
        let is_last = |date: &&Date| !date.tomorrow().is_ok_and(|next| self.contains(next));
        self.0.iter().filter(is_last).map(|&last| self.streak(last)).max().unwrap_or(0)
    }
}

#[cfg(test)]
mod tests {
    use jiff::civil::date;

    use super::*;

    #[test]
    fn a_streak_crosses_years_and_editions_and_ends_with_a_missed_day() {
        let mut progress = Progress::default();
        for day in [date(2026, 12, 30), date(2026, 12, 31), Date::MIN] {
            progress.v2_records.add_score(GameMode::Daily(day), 1);
        }
        for day in [date(2027, 1, 1), date(2027, 1, 3), Date::MAX] {
            progress.current_records.add_score(GameMode::Daily(day), 1);
        }
        let history = DailyHistory::of(&progress);
        let streaks = [1, 2, 3, 4, 5].map(|day| history.streak(date(2027, 1, day)));
        assert_eq!((streaks, history.longest_streak()), ([3, 3, 1, 1, 0], 3));
    }
}
