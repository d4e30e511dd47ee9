//! The format of the editor's autosave: a copy of work that is not saved yet.

use serde::{Deserialize, Serialize};

use super::{
    Problem, TomlFormat,
    versioned::{VersionReader, read_as, version},
};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct UnsavedWork {
    /// The file that is being edited. A new document has none.
    pub path: Option<String>,
    pub is_puzzle: bool,
    /// What that file held when it was last read or written.
    pub before: Option<Vec<u8>>,
    /// The edited document, as saving would write it.
    pub text: Vec<u8>,
}

impl UnsavedWork {
    /// Room for two documents of the largest size, written as lists of bytes.
    pub const MAX_BYTES: u64 = 16 << 20;
}

#[derive(Serialize, Deserialize)]
struct UnsavedV1 {
    version: u32,
    path: Option<String>,
    is_puzzle: bool,
    before: Option<DocumentBytes>,
    text: DocumentBytes,
}

/// A document's bytes. A TOML string can only hold UTF-8, so anything else is a list of numbers.
#[derive(Serialize, Deserialize)]
#[serde(untagged)]
enum DocumentBytes {
    Text(String),
    Bytes(Vec<u8>),
}

impl From<Vec<u8>> for DocumentBytes {
    fn from(bytes: Vec<u8>) -> Self {
        String::from_utf8(bytes).map_or_else(|error| Self::Bytes(error.into_bytes()), Self::Text)
    }
}

impl From<DocumentBytes> for Vec<u8> {
    fn from(contents: DocumentBytes) -> Self {
        match contents {
            DocumentBytes::Text(text) => text.into_bytes(),
            DocumentBytes::Bytes(bytes) => bytes,
        }
    }
}

impl From<UnsavedV1> for UnsavedWork {
    fn from(UnsavedV1 { version: _, path, is_puzzle, before, text }: UnsavedV1) -> Self {
        Self { path, is_puzzle, before: before.map(Into::into), text: text.into() }
    }
}

impl TomlFormat for UnsavedWork {
    const READERS: &[VersionReader<Self>] = &[read_as::<UnsavedV1, _>];

    /// Unlike the default, this leaves the non-breaking spaces in the stored documents as they are.
    fn parse(bytes: &[u8]) -> Result<Self, Problem> {
        let text = String::from_utf8_lossy(bytes);
        Self::READERS[version(&text, Self::READERS.len())? - 1](&text)
    }

    fn to_toml(&self) -> Result<String, toml::ser::Error> {
        let Self { path, is_puzzle, before, text } = self.clone();
        let (before, text) = (before.map(Into::into), text.into());
        toml::to_string(&UnsavedV1 { version: 1, path, is_puzzle, before, text })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_document_in_any_encoding_comes_back_byte_for_byte() {
        for text in ["\u{feff}név\r\n\u{a0}".as_bytes(), b"n\xE9v", b"\xFF\xFEn\0", b"n\0e\0v\0"] {
            let (before, text) = (Some(text.to_vec()), text.to_vec());
            let work = UnsavedWork { path: None, is_puzzle: false, before, text };
            assert_eq!(UnsavedWork::parse(work.to_toml().unwrap().as_bytes()), Ok(work));
        }
    }

    #[test]
    fn utf8_is_stored_as_a_string_as_in_the_first_release() {
        let file = "version = 1\npath = \"a.in\"\nis_puzzle = true\ntext = \"5 0 0\"\n";
        let work = UnsavedWork::parse(file.as_bytes()).unwrap();
        assert_eq!(work.text, b"5 0 0");
        assert_eq!(work.to_toml().unwrap(), file);
    }
}
