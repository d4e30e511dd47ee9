//! The tables in `assets/modes`, which give Hard, Challenge and the Daily their numbers for each
//! level. `scripts/tune-modes` sets them from the bots' games.

use std::{collections::BTreeMap, ops::Index, sync::LazyLock};

use serde::{Deserialize, de::DeserializeOwned};
use zuma_core::{
    game::{GameMode, LevelId},
    level::ChallengeParams,
};

/// The scores for two and for three stars.
pub(super) static HARD_STARS: LazyLock<ModeTable<[u32; 2]>> =
    LazyLock::new(|| ModeTable::parse(include_str!("../../assets/modes/hard.toml")));
pub(super) static CHALLENGES: LazyLock<ModeTable<ChallengeParams>> =
    LazyLock::new(|| ModeTable::parse(include_str!("../../assets/modes/challenge.toml")));
/// The second edition of the Daily, on the frozen levels.
pub(super) static SECOND_DAILIES: LazyLock<ModeTable<ChallengeParams>> =
    LazyLock::new(|| ModeTable::parse(include_str!("../../assets/modes/daily-2.toml")));

/// A value for each level, by the level's number, such as "2-7".
#[derive(Deserialize)]
#[serde(transparent)]
pub(super) struct ModeTable<T>(BTreeMap<String, T>);

impl<T: DeserializeOwned> ModeTable<T> {
    fn parse(text: &str) -> Self {
        toml::from_str(text).unwrap_or_else(|error| panic!("a table in assets/modes: {error}"))
    }
}

impl<T> Index<LevelId> for ModeTable<T> {
    type Output = T;

    fn index(&self, id: LevelId) -> &T {
        &self.0[&GameMode::Level(id).number()]
    }
}
