//! [`PlayerName`]: what a player is called on their friends' screens.

use std::fmt;

use crate::text::is_visible_line;

/// One short line without control characters, so it is safe to show wherever it came from.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct PlayerName(String);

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
