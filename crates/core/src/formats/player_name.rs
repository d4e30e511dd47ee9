//! A [`PlayerName`] in any file is a string, which is checked when it is read.

use serde::{Deserialize, Deserializer, Serialize, Serializer, de::Error};

use super::TomlError;
use crate::game::PlayerName;

impl Serialize for PlayerName {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(self.as_str())
    }
}

impl<'de> Deserialize<'de> for PlayerName {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let text = String::deserialize(deserializer)?;
        Self::new(&text).ok_or_else(|| D::Error::custom(TomlError::NotAPlayerName))
    }
}
