//! [`Week`]: names the weekly run, which is the same for everyone.

use std::fmt;

use jiff::civil::{Date, ISOWeekDate, Weekday};

use super::SeedCode;
use crate::rng::Rng;

/// A week of ISO 8601, which begins on a Monday. Written as `2026-W53`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Week {
    pub year: i16,
    /// Counted from 1.
    pub number: i8,
}

impl Week {
    /// The week of a date in UTC.
    pub fn of(date: Date) -> Self {
        let week_date = date.iso_week_date();
        Self { year: week_date.year(), number: week_date.week() }
    }

    /// Reads what `Display` writes.
    pub fn parse(text: &str) -> Option<Self> {
        let (year, number) = text.split_once("-W")?;
        let monday = ISOWeekDate::new(year.parse().ok()?, number.parse().ok()?, Weekday::Monday);
        Some(Self::of(monday.ok()?.date()))
    }

    pub fn seed(self) -> SeedCode {
        SeedCode::new(Rng::new(self.year as u64, self.number as u64).below(u32::MAX).into())
    }
}

impl fmt::Display for Week {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}-W{:02}", self.year, self.number)
    }
}

#[cfg(test)]
mod tests {
    use jiff::civil::date;

    use super::*;

    #[test]
    fn a_week_runs_from_monday_to_sunday_even_over_new_year() {
        let week = Week::of(date(2026, 12, 28));
        assert_eq!((week.to_string().as_str(), Week::parse("2026-W53")), ("2026-W53", Some(week)));
        assert_eq!(Week::of(date(2027, 1, 3)), week);
        assert_ne!(Week::of(date(2027, 1, 4)).seed(), week.seed());
        assert_eq!(Week::parse("2027-W53"), None);
    }
}
