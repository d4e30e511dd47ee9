//! The editor's copy of work that is not saved yet.

use serde::{Deserialize, Serialize};

use super::{
    TomlFormat,
    versioned::{Reader, read_as},
};

#[derive(Serialize, Deserialize)]
pub struct UnsavedWork {
    /// The file that it belongs in.
    pub path: Option<String>,
    pub is_puzzle: bool,
    /// What that file held when it was last read or written.
    pub before: Option<String>,
    pub text: String,
}

impl TomlFormat for UnsavedWork {
    const READERS: &[Reader<Self>] = &[read_as::<Self, _>];

    fn to_toml(&self) -> Result<String, toml::ser::Error> {
        toml::to_string(self).map(|keys| format!("version = 1\n{keys}"))
    }
}
