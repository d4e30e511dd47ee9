//! The data that runs are played by: built into the program, or read from a folder.

use std::{
    borrow::Cow,
    path::Path,
    sync::{Arc, LazyLock},
};

use zuma_core::{
    expedition::Rulebook,
    formats::{Problem, error::RulebookFile},
};

use super::Preferences;
use crate::storage::{FileError, read};

/// The name of a file of the `assets` folder, and its built-in contents.
type DataFile = (&'static str, &'static [u8]);

const RULES: DataFile = ("expedition.toml", include_bytes!("../../../../assets/expedition.toml"));
const CHARMS: DataFile = ("charms.toml", include_bytes!("../../../../assets/charms.toml"));
const PREFERENCES: DataFile =
    ("expedition-bot.toml", include_bytes!("../../../../assets/expedition-bot.toml"));

static BUILT_IN: LazyLock<Arc<Rulebook>> = LazyLock::new(|| {
    Arc::new(Rulebook::parse(RULES.1, CHARMS.1).expect("the built-in rules are tested"))
});

/// The rules and the charms that a new run gets.
pub fn rulebook() -> Arc<Rulebook> {
    BUILT_IN.clone()
}

/// All the data of the bots' runs.
pub struct ExpeditionData {
    pub rulebook: Arc<Rulebook>,
    pub preferences: Preferences,
}

impl ExpeditionData {
    /// Reads those of the three files that `folder` has, and takes the built-in ones for the rest.
    pub fn read(folder: Option<&Path>) -> Result<Self, FileError> {
        let path = |(name, _): DataFile| folder.unwrap_or(Path::new("")).join(name);
        let bytes = |file: DataFile| -> Result<Cow<'static, [u8]>, FileError> {
            if folder.is_some() && path(file).exists() {
                return read::text_file(&path(file), Rulebook::MAX_FILE_BYTES).map(Cow::Owned);
            }
            Ok(Cow::Borrowed(file.1))
        };
        let rulebook = Rulebook::parse(&bytes(RULES)?, &bytes(CHARMS)?);
        let rulebook = rulebook.map_err(|(file, problem)| match file {
            RulebookFile::Rules => FileError::new(&path(RULES), problem),
            RulebookFile::Charms => FileError::new(&path(CHARMS), problem),
        })?;
        let text = bytes(PREFERENCES)?;
        let preferences = toml::from_slice(&text).map_err(|error: toml::de::Error| {
            let span = error.span().unwrap_or_default();
            FileError::new(&path(PREFERENCES), Problem::at(&text, span, error.message().to_owned()))
        })?;
        Ok(Self { rulebook: Arc::new(rulebook), preferences })
    }
}
