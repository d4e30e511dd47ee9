//! [`CharmCatalogue`]: the charms that can be offered or imposed. `formats/charms.rs` reads one.

use serde::{Deserialize, Serialize};

use super::{Charm, CharmError, CharmFamily, CharmRule, Modifier};
use crate::level::keyword_enum;

keyword_enum! {
    /// How seldom a charm is offered, and so how much it costs.
    pub enum Rarity {
        Common = "common",
        Uncommon = "uncommon",
        Rare = "rare",
    }
}

/// Charms with distinct ids. It is serialized as a list of its entries.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "Vec<CatalogueEntry>")]
pub struct CharmCatalogue(Vec<CatalogueEntry>);

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "StoredEntry", into = "StoredEntry")]
pub struct CatalogueEntry {
    pub charm: Charm,
    pub rarity: Rarity,
}

impl CharmCatalogue {
    const MAX_ENTRIES: usize = 500;

    pub fn entries(&self) -> &[CatalogueEntry] {
        &self.0
    }

    pub fn get(&self, id: &str) -> Option<&CatalogueEntry> {
        self.0.iter().find(|entry| entry.charm.id == id)
    }

    /// The entries that a player may choose: all but the burdens.
    pub fn offered(&self) -> impl Iterator<Item = &CatalogueEntry> {
        self.0.iter().filter(|entry| entry.charm.family != CharmFamily::Burden)
    }
}

impl TryFrom<Vec<CatalogueEntry>> for CharmCatalogue {
    type Error = CharmError;

    fn try_from(entries: Vec<CatalogueEntry>) -> Result<Self, CharmError> {
        if entries.len() > Self::MAX_ENTRIES {
            return Err(CharmError::TooMany { max: Self::MAX_ENTRIES });
        }
        for (index, CatalogueEntry { charm, .. }) in entries.iter().enumerate() {
            if entries[..index].iter().any(|earlier| earlier.charm.id == charm.id) {
                return Err(CharmError::DuplicateId(charm.id.clone()));
            }
        }
        Ok(Self(entries))
    }
}

/// An entry as one flat table. With serde's `flatten`, errors would lose their place in the file.
#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct StoredEntry {
    id: String,
    family: CharmFamily,
    /// A burden, which is never offered, needs none.
    rarity: Option<Rarity>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    modifiers: Vec<Modifier>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    rules: Vec<CharmRule>,
}

impl TryFrom<StoredEntry> for CatalogueEntry {
    type Error = CharmError;

    fn try_from(stored: StoredEntry) -> Result<Self, CharmError> {
        let StoredEntry { id, family, rarity, modifiers, rules } = stored;
        let charm = Charm { id, family, modifiers, rules }.checked()?;
        Ok(Self { charm, rarity: rarity.unwrap_or(Rarity::Common) })
    }
}

impl From<CatalogueEntry> for StoredEntry {
    fn from(CatalogueEntry { charm, rarity }: CatalogueEntry) -> Self {
        let Charm { id, family, modifiers, rules } = charm;
        Self { id, family, rarity: Some(rarity), modifiers, rules }
    }
}
