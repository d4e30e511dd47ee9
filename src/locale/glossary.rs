//! [`Glossary`]: the translations of the campaign's names, hints and lessons. Level files and
//! replays hold these in English, so they are looked up by their exact English text.

use std::collections::BTreeMap;

use bevy::{asset::LoadContext, prelude::*};
use serde::Deserialize;

use crate::assets::TextAsset;

/// A language's `glossary.toml`: each English text with its translation.
#[derive(Asset, TypePath, Clone, Default, Deserialize)]
pub(super) struct Glossary(pub BTreeMap<String, String>);

impl Glossary {
    /// Text that has no entry, such as the name of a player's own level, stays as it is.
    pub fn translate<'a>(&'a self, english: &'a str) -> &'a str {
        self.0.get(english).map_or(english, String::as_str)
    }
}

impl TextAsset for Glossary {
    fn parse(text: String, _: &mut LoadContext) -> Result<Self, BevyError> {
        Ok(toml::from_str(&text)?)
    }
}
