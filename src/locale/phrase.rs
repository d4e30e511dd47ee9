//! Something to say, before it is in any language.

use bevy::prelude::*;

/// A message of the Fluent files, as in `phrase!("hint-undo", shots = 2_u32)`.
macro_rules! phrase {
    ($id:literal $(, $name:ident = $value:expr)* $(,)?) => {
        $crate::locale::Phrase::Message {
            id: $id,
            arguments: vec![$((stringify!($name), $value.into())),*],
        }
    };
}
pub(crate) use phrase;

/// On an entity with `Text`, it keeps that text up to date.
#[derive(Component, Clone, Debug, PartialEq)]
pub(crate) enum Phrase {
    Message {
        id: &'static str,
        arguments: Vec<(&'static str, Argument)>,
    },
    /// From a level file, a puzzle or a replay. It is translated if it is one of the game's own.
    Authored {
        text: String,
        /// The characters that there is room for.
        longest: usize,
    },
    /// The same in every language: a name, a path, a time.
    Verbatim(String),
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Argument {
    Number(u64),
    Phrase(Phrase),
}

impl Phrase {
    pub fn verbatim(text: impl ToString) -> Self {
        Self::Verbatim(text.to_string())
    }

    pub fn authored(text: &str) -> Self {
        Self::title(text, usize::MAX)
    }

    pub fn title(text: &str, longest: usize) -> Self {
        Self::Authored { text: text.to_owned(), longest }
    }

    /// With the language's marks between its thousands.
    pub fn number(number: u32) -> Self {
        phrase!("number", number = number)
    }

    /// What a control with these words is found by, in any language.
    pub fn name(&self) -> Name {
        match self {
            Self::Message { id, .. } => Name::new(*id),
            Self::Authored { text, .. } | Self::Verbatim(text) => Name::new(text.clone()),
        }
    }
}

impl Default for Phrase {
    fn default() -> Self {
        Self::Verbatim(String::new())
    }
}

impl From<u32> for Argument {
    fn from(number: u32) -> Self {
        Self::Number(number.into())
    }
}

impl From<usize> for Argument {
    fn from(number: usize) -> Self {
        Self::Number(number as u64)
    }
}

impl From<String> for Argument {
    fn from(text: String) -> Self {
        Self::Phrase(Phrase::Verbatim(text))
    }
}

impl From<Phrase> for Argument {
    fn from(phrase: Phrase) -> Self {
        Self::Phrase(phrase)
    }
}
