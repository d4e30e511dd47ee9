//! The ways in which a file's bytes can fail to be text.

/// Why bytes are not text, or not entirely.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum EncodingError {
    #[error("this is a binary file, not text: save it as plain text in UTF-8 or UTF-16")]
    Binary,
    #[error("the text is not valid UTF-8, so some characters cannot be read: save it as UTF-8")]
    MalformedUtf8,
    #[error("the text is not valid UTF-16, so some characters cannot be read: save it as UTF-8")]
    MalformedUtf16,
}
