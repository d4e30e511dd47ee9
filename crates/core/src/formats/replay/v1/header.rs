//! A replay's second line.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::{StoredLevel, require, tuning::Tuning};
use crate::{
    formats::{
        Problem,
        replay::{check_contest, v2::MoreReadings},
    },
    game::{self, Contest, ModeKey, SimVersion},
    rules::{Readings, Ruleset},
};

const LONGEST_CAMPAIGN_KEY: usize = 64;

#[derive(Serialize, Deserialize)]
pub(super) struct Header<L> {
    title: String,
    campaign: Option<String>,
    game: Setup<L>,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
enum Setup<L> {
    Turns {
        #[serde(with = "contest_text")]
        contest: Arc<Contest>,
        /// It is public, so it is as frozen as this format.
        readings: Readings,
        #[serde(default, skip_serializing_if = "Option::is_none")]
        more_readings: Option<MoreReadings>,
    },
    Arcade {
        level: L,
        seed: u32,
        tuning: Tuning,
    },
}

impl<L: StoredLevel> Header<L> {
    /// `None` for a game that needs a later version.
    pub fn of(header: &game::Header) -> Option<Self> {
        let game::Header { title, mode_key, game } = header.clone();
        let campaign = mode_key.map(|key| key.to_string());
        let game = match game {
            game::Setup::Turns { contest, readings, version } => {
                let more_readings = (version != SimVersion::V1).then(|| MoreReadings::of(readings));
                Setup::Turns { contest, readings: readings.readings(), more_readings }
            }
            game::Setup::Arcade { level, seed, tuning, version: _ } => {
                Setup::Arcade { level: L::of(&level)?, seed, tuning: tuning.into() }
            }
        };
        Some(Self { title, campaign, game })
    }
}

impl<L: StoredLevel> TryFrom<Header<L>> for game::Header {
    type Error = Problem;

    fn try_from(Header { title, campaign, game }: Header<L>) -> Result<Self, Problem> {
        let is_key = campaign.as_ref().is_none_or(|key| key.len() <= LONGEST_CAMPAIGN_KEY);
        require(is_key, "its `campaign` is")?;
        let version = L::LIMITS.version;
        let game = match game {
            Setup::Turns { contest, readings, more_readings } => {
                check_contest(&contest)?;
                let readings = match more_readings.filter(|_| version != SimVersion::V1) {
                    Some(more) => more.added_to(readings.into()),
                    None => Ruleset::from(readings),
                };
                game::Setup::Turns { contest, readings, version }
            }
            Setup::Arcade { level, seed, tuning } => {
                let level = Arc::new(level.into_level()?);
                game::Setup::Arcade { level, seed, tuning: tuning.checked()?, version }
            }
        };
        Ok(Self { title, mode_key: campaign.as_deref().map(ModeKey::parse), game })
    }
}

/// A contest is stored as its own clean file.
mod contest_text {
    use serde::{Deserializer, Serializer, de::Error};

    use super::{Arc, Contest, Deserialize};

    pub fn serialize<S: Serializer>(contest: &Arc<Contest>, to: S) -> Result<S::Ok, S::Error> {
        to.collect_str(contest)
    }

    pub fn deserialize<'de, D: Deserializer<'de>>(from: D) -> Result<Arc<Contest>, D::Error> {
        Contest::parse(String::deserialize(from)?.as_bytes()).map(Arc::new).map_err(Error::custom)
    }
}
