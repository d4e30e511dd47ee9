//! [`PlayerName`]: what a player is called on their friends' screens.

use std::fmt;

use serde::{Deserialize, Serialize};

use crate::text::is_visible_line;

/// One short line without control characters, so it is safe to show wherever it came from.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(try_from = "String")]
pub struct PlayerName(String);

/// A text is too long for a [`PlayerName`], is blank, or has an invisible character.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a name is one line of 1 to {} visible characters", PlayerName::MAX_LENGTH)]
pub struct NotAPlayerName;

impl PlayerName {
    /// In graphemes.
    pub const MAX_LENGTH: usize = 16;

    /// The name in `text`, without the spaces around it.
    pub fn new(text: &str) -> Option<Self> {
        let name = text.trim();
        is_visible_line(name, Self::MAX_LENGTH).then(|| Self(name.to_owned()))
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }
}

impl TryFrom<String> for PlayerName {
    type Error = NotAPlayerName;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        Self::new(&text).ok_or(NotAPlayerName)
    }
}

impl fmt::Display for PlayerName {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_name_is_any_short_visible_line() {
        for text in ["Ann", "Árvíztűrő Tükör", "蝸牛", "{ $x } <b>'\"\\", &"é".repeat(16)]
        {
            assert_eq!(PlayerName::new(&format!(" {text}\n")).unwrap().as_str(), text);
        }
        for text in ["", "  ", "a\nb", "\u{1b}[2J", "a\u{202e}b", &"a".repeat(17)] {
            assert_eq!(PlayerName::new(text), None, "{text:?}");
        }
    }
}
