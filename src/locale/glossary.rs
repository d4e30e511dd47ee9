//! [`Glossary`]: the translations of the campaign's names, hints and lessons. Level files and
//! replays hold these in English, so they are looked up by their exact English text. The name of
//! a generated level is translated word by word.

use std::collections::BTreeMap;

use bevy::{asset::LoadContext, prelude::*};
use serde::Deserialize;

use crate::assets::TextAsset;

/// A language's `glossary.toml`: each English text with its translation.
#[derive(Asset, TypePath, Clone, Default, Deserialize)]
pub(super) struct Glossary(pub BTreeMap<String, String>);

impl Glossary {
    /// Text that has no entry, such as the name of a player's own level, stays as it is.
    pub fn translate(&self, english: &str) -> String {
        let translated = self.0.get(english).filter(|_| !english.contains('*')).cloned();
        translated.or_else(|| self.generated_name(english)).unwrap_or_else(|| english.to_owned())
    }

    /// A first word's entry is `"Mossy *"`, and a second word's is `"* Coil"`. The translation of the
    /// first has a `*` where the second goes.
    fn generated_name(&self, english: &str) -> Option<String> {
        let (first, second) = english.split_once(' ')?;
        let pattern = self.0.get(&format!("{first} *"))?;
        Some(pattern.replace('*', self.0.get(&format!("* {second}"))?))
    }
}

impl TextAsset for Glossary {
    fn parse(text: String, _: &mut LoadContext) -> Result<Self, BevyError> {
        Ok(toml::from_str(&text)?)
    }
}
