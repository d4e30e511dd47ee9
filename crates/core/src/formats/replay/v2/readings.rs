//! The two readings that version 1 does not know.

use serde::{Deserialize, Serialize};

use crate::rules::{ChainSides, LostAt, Ruleset};

#[derive(Serialize, Deserialize)]
pub(in crate::formats::replay) struct MoreReadings {
    #[serde(with = "StoredChain")]
    chain: ChainSides,
    #[serde(with = "StoredLostAt")]
    lost_at: LostAt,
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "ChainSides", rename_all = "kebab-case")]
enum StoredChain {
    Both,
    Either,
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "LostAt", rename_all = "kebab-case")]
enum StoredLostAt {
    Fired,
    Landed,
}

impl MoreReadings {
    pub fn of(Ruleset { chain, lost_at, .. }: Ruleset) -> Self {
        Self { chain, lost_at }
    }

    pub fn added_to(self, others: Ruleset) -> Ruleset {
        Ruleset { chain: self.chain, lost_at: self.lost_at, ..others }
    }
}
