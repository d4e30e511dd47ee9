//! [`CharmError`]: why a charm's data is refused.

/// Deserializing reports these as serde's own errors, with their place in the file.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum CharmError {
    #[error("a charm's `id` is 1 to {max} small letters, digits and hyphens")]
    BadId { max: usize },
    #[error("a charm has 1 to {max} modifiers and rules together")]
    PartCount { max: usize },
    #[error("a charm's `{key}` must be from {min} to {max}")]
    OutsideLimits { key: &'static str, min: i32, max: i32 },
    #[error("two charms have the id `{0}`")]
    DuplicateId(String),
    #[error("a catalogue has at most {max} charms")]
    TooMany { max: usize },
    #[error("a family has at most {max} totems, and a burden is none")]
    TooManyTotems { max: usize },
}
