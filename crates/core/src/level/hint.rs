//! The `hints` key: lines that teach the player, shown one after another during play.

use super::{LevelPart, Located, validator::Validator};
use crate::steps::Steps;

const MAX_CHARACTERS: usize = 90;

/// The game shows the first of a level's hints that has not ended.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Hint {
    pub text: String,
    pub end: HintEnd,
}

/// When a hint goes away.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum HintEnd {
    /// This long after the game's start.
    Time(Steps),
    /// Once this many shots have cleared balls since the game's start.
    Clears(u32),
    /// Once the player has swapped balls, or this many shots have cleared balls.
    SwapOrClears(u32),
}

/// Checks each hint's text. A file does not say when a hint ends: its place in the list decides.
pub(super) fn validate(parsed: &[Located<String>], validator: &mut Validator) -> Vec<Hint> {
    validator.begin(LevelPart::Hints);
    let end = |index: u32| match index {
        _ if parsed.len() == 1 => HintEnd::Time(Steps::seconds(10)),
        0 => HintEnd::Clears(1),
        1 => HintEnd::SwapOrClears(5),
        // Each later hint stays for three clearing shots.
        _ => HintEnd::Clears(5 + 3 * (index - 1)),
    };
    (0..)
        .zip(parsed)
        .map(|(index, text)| Hint { text: validator.line(text, MAX_CHARACTERS), end: end(index) })
        .collect()
}
