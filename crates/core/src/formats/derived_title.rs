//! The titles of the levels that the game derives from its campaign, such as `Hard: First Light`.
//!
//! A replay stores its title as this English text, and a Daily is only genuine with the right one,
//! so the spelling never changes. The window parses a title to show it in the player's language.

use std::fmt;

use jiff::civil::Date;

/// The title of a derived level. A `&str` is the name of the level that it is derived from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DerivedTitle<'a> {
    Hard(&'a str),
    /// The slower try that is offered after several losses.
    Easier(&'a str),
    Challenge(&'a str),
    Endless(&'a str),
    Daily(Date),
}

impl<'a> DerivedTitle<'a> {
    /// `None` for any other title.
    pub fn parse(title: &'a str) -> Option<Self> {
        let derived = match title.split_once(' ')? {
            ("Hard:", name) => Self::Hard(name),
            ("Easier:", name) => Self::Easier(name),
            ("Challenge:", name) => Self::Challenge(name),
            ("Endless:", name) => Self::Endless(name),
            ("Daily", date) => Self::Daily(date.parse().ok()?),
            _ => return None,
        };
        // A date can be spelled in several ways, and only one of them is ours.
        (derived.to_string() == title).then_some(derived)
    }
}

impl fmt::Display for DerivedTitle<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Hard(name) => write!(f, "Hard: {name}"),
            Self::Easier(name) => write!(f, "Easier: {name}"),
            Self::Challenge(name) => write!(f, "Challenge: {name}"),
            Self::Endless(name) => write!(f, "Endless: {name}"),
            Self::Daily(date) => write!(f, "Daily {date}"),
        }
    }
}

#[cfg(test)]
mod tests {
    use jiff::civil::date;

    use super::*;

    #[test]
    fn each_title_has_its_released_spelling() {
        for (title, text) in [
            (DerivedTitle::Hard("First Light"), "Hard: First Light"),
            (DerivedTitle::Easier("Lotus"), "Easier: Lotus"),
            (DerivedTitle::Challenge("Dunes"), "Challenge: Dunes"),
            (DerivedTitle::Endless("Low Tide"), "Endless: Low Tide"),
            (DerivedTitle::Daily(date(2026, 1, 5)), "Daily 2026-01-05"),
        ] {
            assert_eq!(
                (title.to_string().as_str(), DerivedTitle::parse(text)),
                (text, Some(title))
            );
        }
        for other in ["Hard Times", "Daily Bread", "Daily 20260105", "Endless"] {
            assert_eq!(DerivedTitle::parse(other), None);
        }
    }
}
