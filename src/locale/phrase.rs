//! [`Phrase`]: a text for the player that is not yet in any language.

use std::borrow::Cow;

use bevy::prelude::*;

/// How much of a user's text an error message quotes, in characters.
const LONGEST_QUOTE: usize = 80;

/// A message of the Fluent files, as in `phrase!("hint-undo", shots = 2_u32)`.
macro_rules! phrase {
    ($id:literal $(, $name:ident = $value:expr)* $(,)?) => {
        $crate::locale::Phrase::Message {
            id: std::borrow::Cow::Borrowed($id),
            arguments: vec![$((stringify!($name), $value.into())),*],
        }
    };
}
pub(crate) use phrase;

/// As a component, it keeps its entity's `Text` in the player's language.
#[derive(Component, Clone, Debug, PartialEq)]
pub(crate) enum Phrase {
    /// A message of the Fluent files. Make one with [`phrase!`].
    Message { id: Cow<'static, str>, arguments: Vec<(&'static str, MessageArgument)> },
    /// A name, a hint or a lesson from a level, a puzzle or a replay. The glossary translates those
    /// of the campaign. `room` is how many ordinary characters fit in its place.
    LevelText { text: String, room: Option<usize> },
    /// A name that a user wrote, which is never translated.
    UserName { text: String, room: usize },
    /// Text that is the same in every language, such as a path or a time.
    Verbatim(String),
}

/// The value of a variable in a Fluent message.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum MessageArgument {
    /// Selects a plural form, and is written with the language's marks between its thousands.
    Number(u64),
    Phrase(Phrase),
}

impl Phrase {
    /// The message `{prefix}-{keyword}`, such as `world-jungle`, for a keyword that comes from data.
    pub fn of_keyword(prefix: &str, keyword: &str) -> Self {
        Self::Message { id: format!("{prefix}-{keyword}").into(), arguments: Vec::new() }
    }

    pub fn verbatim(text: impl ToString) -> Self {
        Self::Verbatim(text.to_string())
    }

    /// A level's name, hint or lesson, in full.
    pub fn level_text(text: &str) -> Self {
        Self::LevelText { text: text.to_owned(), room: None }
    }

    /// A game's title, shortened to the width of `room` ordinary characters.
    pub fn title(text: &str, room: usize) -> Self {
        Self::LevelText { text: text.to_owned(), room: Some(room) }
    }

    /// A name that a user wrote, shortened to the width of `room` ordinary characters.
    pub fn user_name(text: &str, room: usize) -> Self {
        Self::UserName { text: text.to_owned(), room }
    }

    /// A piece of a user's file, for an error message to quote.
    pub fn quoted(text: &str) -> Self {
        Self::user_name(text, LONGEST_QUOTE)
    }

    /// A number with the language's marks between its thousands.
    pub fn number(number: u32) -> Self {
        phrase!("number", number = number)
    }

    /// A number rounded to a tenth, with the language's decimal mark.
    pub fn decimal(number: f64) -> Self {
        let tenths = (number * 10.0).round() as u64;
        phrase!("decimal", whole = tenths / 10, tenths = tenths % 10)
    }

    /// A `Name` for an entity that shows this phrase. It is the same in every language, so the
    /// window tests find controls by it.
    pub fn name(&self) -> Name {
        match self {
            Self::Message { id, .. } => Name::new(id.clone()),
            Self::LevelText { text, .. } | Self::UserName { text, .. } | Self::Verbatim(text) => {
                Name::new(text.clone())
            }
        }
    }
}

impl Default for Phrase {
    fn default() -> Self {
        Self::Verbatim(String::new())
    }
}

impl From<u32> for MessageArgument {
    fn from(number: u32) -> Self {
        Self::Number(number.into())
    }
}

impl From<u64> for MessageArgument {
    fn from(number: u64) -> Self {
        Self::Number(number)
    }
}

impl From<usize> for MessageArgument {
    fn from(number: usize) -> Self {
        Self::Number(number as u64)
    }
}

impl From<String> for MessageArgument {
    fn from(text: String) -> Self {
        Self::Phrase(Phrase::Verbatim(text))
    }
}

impl From<Phrase> for MessageArgument {
    fn from(phrase: Phrase) -> Self {
        Self::Phrase(phrase)
    }
}
