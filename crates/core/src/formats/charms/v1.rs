//! The wire types of version 1 of a charm, which version 1 of the catalogue and version 3 of the
//! replay hold. Once they are released, they never change.
//!
//! Each type that wraps another has been validated. That happens while serde reads it, so that an
//! error has its place in the file.

use serde::{Deserialize, Serialize, de::IgnoredAny};

use super::keywords_v1::{CharmFamilyV1, EffectV1, ModifierV1, RarityV1, TriggerV1};
use crate::charm::{CatalogueEntry, Charm, CharmCatalogue, CharmError, CharmRule, Rarity};

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct CatalogueFileV1 {
    #[serde(rename = "version")]
    _version: IgnoredAny,
    charm: Entries,
}

#[derive(Deserialize)]
#[serde(try_from = "Vec<Entry>")]
struct Entries(CharmCatalogue);

#[derive(Deserialize)]
#[serde(try_from = "EntryKeys")]
struct Entry(CatalogueEntry);

/// A charm's keys and two more. With serde's `flatten`, errors would lose their place in the file.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct EntryKeys {
    id: String,
    family: CharmFamilyV1,
    rarity: Option<RarityV1>,
    totem: Option<u8>,
    #[serde(default)]
    modifiers: Vec<ModifierV1>,
    #[serde(default)]
    rules: Vec<RuleKeys>,
}

/// A charm as a replay stores it.
#[derive(Serialize, Deserialize)]
#[serde(try_from = "CharmKeys")]
pub(in crate::formats) struct CharmV1(CharmKeys);

#[derive(Clone, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct CharmKeys {
    id: String,
    family: CharmFamilyV1,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    modifiers: Vec<ModifierV1>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    rules: Vec<RuleKeys>,
}

#[derive(Clone, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct RuleKeys {
    when: TriggerV1,
    #[serde(default = "once")]
    every: u8,
    #[serde(rename = "in-danger", default, skip_serializing_if = "std::ops::Not::not")]
    in_danger: bool,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    times: Option<u8>,
    effect: EffectV1,
}

fn once() -> u8 {
    1
}

impl From<CatalogueFileV1> for CharmCatalogue {
    fn from(file: CatalogueFileV1) -> Self {
        file.charm.0
    }
}

impl TryFrom<Vec<Entry>> for Entries {
    type Error = CharmError;

    fn try_from(entries: Vec<Entry>) -> Result<Self, CharmError> {
        Vec::from_iter(entries.into_iter().map(|entry| entry.0)).try_into().map(Self)
    }
}

impl TryFrom<EntryKeys> for Entry {
    type Error = CharmError;

    fn try_from(keys: EntryKeys) -> Result<Self, CharmError> {
        let EntryKeys { id, family, rarity, totem, modifiers, rules } = keys;
        let entry = CatalogueEntry {
            charm: CharmKeys { id, family, modifiers, rules }.into_charm(),
            rarity: rarity.map_or(Rarity::Common, Into::into),
            wakes_at: totem,
        };
        entry.validate().map(|()| Self(entry))
    }
}

impl TryFrom<CharmKeys> for CharmV1 {
    type Error = CharmError;

    fn try_from(keys: CharmKeys) -> Result<Self, CharmError> {
        keys.clone().into_charm().validate().map(|()| Self(keys))
    }
}

impl From<CharmV1> for Charm {
    fn from(stored: CharmV1) -> Self {
        stored.0.into_charm()
    }
}

impl CharmKeys {
    fn into_charm(self) -> Charm {
        let rule = |RuleKeys { when, every, in_danger, times, effect }| CharmRule {
            when: when.into(),
            every,
            needs_danger: in_danger,
            times,
            effect: effect.into(),
        };
        Charm {
            id: self.id,
            family: self.family.into(),
            modifiers: self.modifiers.into_iter().map(Into::into).collect(),
            rules: self.rules.into_iter().map(rule).collect(),
        }
    }
}

impl CharmV1 {
    /// `None` for a charm with a keyword that this version lacks.
    pub fn from_current(Charm { id, family, modifiers, rules }: &Charm) -> Option<Self> {
        let rule = |&CharmRule { when, every, needs_danger, times, effect }: &CharmRule| {
            let (when, effect) = (TriggerV1::from_current(when)?, EffectV1::from_current(effect)?);
            Some(RuleKeys { when, every, in_danger: needs_danger, times, effect })
        };
        let modifiers = modifiers.iter().copied().map(ModifierV1::from_current);
        Some(Self(CharmKeys {
            id: id.clone(),
            family: CharmFamilyV1::from_current(*family)?,
            modifiers: modifiers.collect::<Option<_>>()?,
            rules: rules.iter().map(rule).collect::<Option<_>>()?,
        }))
    }
}
