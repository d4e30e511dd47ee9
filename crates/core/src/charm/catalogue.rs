//! [`CharmCatalogue`]: the charms that can be offered or imposed. `formats/charms` reads one.

use std::ops::RangeInclusive;

use super::{Charm, CharmError, CharmFamily, amount::Amount};
use crate::level::keyword_enum;

keyword_enum! {
    /// How seldom a charm is offered, and so how much it costs.
    pub enum Rarity {
        Common = "common",
        Uncommon = "uncommon",
        Rare = "rare",
    }
}

/// Charms with distinct ids.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct CharmCatalogue(Vec<CatalogueEntry>);

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct CatalogueEntry {
    pub charm: Charm,
    pub rarity: Rarity,
    /// Set for a *totem*, which is never offered and takes no slot. It is awake, and acts like any
    /// charm, while this many charms of its family are held.
    pub wakes_at: Option<u8>,
}

impl CatalogueEntry {
    /// With [`CharmCatalogue::MAX_TOTEMS`], this keeps a run's games within [`Charm::MAX_HELD`].
    const WAKES_AT: RangeInclusive<i32> = 3..=7;

    pub(crate) fn validate(&self) -> Result<(), CharmError> {
        self.charm.validate()?;
        self.wakes_at.map_or(Ok(()), |count| Amount::new("totem", count, Self::WAKES_AT).check())
    }

    /// How many more charms of its family a totem needs beside `held`. `None` for any other entry.
    pub fn charms_to_wake<'a>(&self, held: impl IntoIterator<Item = &'a Charm>) -> Option<usize> {
        let of_family = held.into_iter().filter(|charm| charm.family == self.charm.family);
        self.wakes_at.map(|count| usize::from(count).saturating_sub(of_family.count()))
    }
}

impl CharmCatalogue {
    const MAX_ENTRIES: usize = 500;
    /// Of one family.
    const MAX_TOTEMS: usize = 2;

    pub fn entries(&self) -> &[CatalogueEntry] {
        &self.0
    }

    pub fn get(&self, id: &str) -> Option<&CatalogueEntry> {
        self.0.iter().find(|entry| entry.charm.id == id)
    }

    /// The entries that a player may choose: all but the burdens and the totems.
    pub fn offered(&self) -> impl Iterator<Item = &CatalogueEntry> {
        self.0.iter().filter(|it| it.charm.family != CharmFamily::Burden && it.wakes_at.is_none())
    }

    pub fn totems(&self) -> impl Iterator<Item = &CatalogueEntry> {
        self.0.iter().filter(|entry| entry.wakes_at.is_some())
    }

    /// The totems that are awake while these charms are held.
    pub fn awake_totems<'a>(
        &self,
        held: impl IntoIterator<Item = &'a Charm> + Clone,
    ) -> impl Iterator<Item = &Charm> {
        let awake = self.totems().filter(move |it| it.charms_to_wake(held.clone()) == Some(0));
        awake.map(|entry| &entry.charm)
    }

    /// The totem of `family` that would wake next, with how many more charms it needs.
    pub fn next_totem(&self, family: CharmFamily, held: &[Charm]) -> Option<(&Charm, usize)> {
        let of_family = self.totems().filter(|entry| entry.charm.family == family);
        let needs = of_family.filter_map(|it| Some((&it.charm, it.charms_to_wake(held)?)));
        needs.filter(|&(_, missing)| missing > 0).min_by_key(|&(_, missing)| missing)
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
        let catalogue = Self(entries);
        for family in CharmFamily::ALL {
            let room = if family == CharmFamily::Burden { 0 } else { Self::MAX_TOTEMS };
            if catalogue.totems().filter(|entry| entry.charm.family == family).count() > room {
                return Err(CharmError::TooManyTotems { max: Self::MAX_TOTEMS });
            }
        }
        Ok(catalogue)
    }
}
