//! [`VersusData`]: the rules, tracks and bots of Versus, built into the program or read from a
//! folder like `assets/versus`.

use std::{
    borrow::Cow,
    path::{Path, PathBuf},
    sync::{Arc, LazyLock},
};

use serde::{Deserialize, Deserializer, de::Error as _};
use zuma_core::{
    bot::{Skill, Tactics},
    formats::{Problem, encoding},
    game::{AttackKind, Bounded, PlayerName, VersusRules},
    level::{BossKind, Level, Theme},
    versus::{Contestant, MatchSetup},
};

use crate::storage::{FileError, read};

/// The path of a file below `assets/versus`, and its built-in contents.
type DataFile = (&'static str, &'static [u8]);

macro_rules! data_file {
    ($path:literal) => {
        ($path, include_bytes!(concat!("../../../../assets/versus/", $path)))
    };
}

const RULES: DataFile = data_file!("rules.toml");
const BOTS: DataFile = data_file!("bots.toml");
/// In the order of [`Theme::ALL`].
const TRACKS: [DataFile; Theme::ALL.len()] = [
    data_file!("tracks/jungle.toml"),
    data_file!("tracks/desert.toml"),
    data_file!("tracks/frost.toml"),
    data_file!("tracks/ember.toml"),
    data_file!("tracks/reef.toml"),
    data_file!("tracks/temple.toml"),
];

static BUILT_IN: LazyLock<VersusData> =
    LazyLock::new(|| VersusData::read(None).expect("the built-in data is tested"));

/// The data that a new match gets.
pub fn built_in() -> &'static VersusData {
    &BUILT_IN
}

pub struct VersusData {
    pub rules: Arc<VersusRules>,
    /// One for each world, in the campaign's order.
    pub tracks: Vec<Arc<Level>>,
    /// From the first opponent to the last.
    pub ladder: Vec<LadderOpponent>,
    /// The tactics of a bot that plays for attacks.
    pub attacker: Tactics,
    suggested: SuggestedHandicaps,
}

/// How well a bot shoots, and what it plays for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct BotPlayer {
    pub skill: Skill,
    pub tactics: Tactics,
}

#[derive(Clone, Copy, Debug)]
pub struct LadderOpponent {
    pub boss: BossKind,
    pub bot: BotPlayer,
    /// An index into [`VersusData::tracks`].
    pub track: usize,
    /// The player's, and the boss's.
    pub handicaps: [u8; 2],
    /// If set, the boss sends every attack as this kind.
    pub sends: Option<AttackKind>,
}

impl VersusData {
    /// Reads those of the files that `folder` has, and takes the built-in ones for the rest.
    pub fn read(folder: Option<&Path>) -> Result<Self, FileError> {
        let bots = parsed(folder, BOTS, parse_bots)?;
        let tracks = TRACKS.map(|track| parsed(folder, track, parse_track).map(Arc::new));
        Ok(Self {
            rules: Arc::new(parsed(folder, RULES, VersusRules::parse)?),
            tracks: tracks.into_iter().collect::<Result<_, _>>()?,
            ladder: bots.ladder.iter().map(Rung::opponent).collect(),
            attacker: bots.attacker,
            suggested: bots.suggested_handicaps,
        })
    }

    /// The match against one opponent of the ladder, with the player on the left.
    pub fn ladder_match(&self, rung: usize, name: Option<PlayerName>, seed: u32) -> MatchSetup {
        let LadderOpponent { boss, track, handicaps, sends, .. } = self.ladder[rung];
        let contestants = [
            Contestant { name, boss: None, handicap: handicaps[0], sends: None },
            Contestant { name: None, boss: Some(boss), handicap: handicaps[1], sends },
        ];
        MatchSetup::new(self.tracks[track].clone(), seed, self.rules.clone(), contestants)
    }

    /// The handicap that gives a player of `skill` an even chance against `other`.
    pub fn suggested_handicap(&self, skill: Skill, other: Skill) -> u8 {
        let handicap = match (skill, other) {
            (Skill::Novice, Skill::Average) => self.suggested.novice_against_average,
            (Skill::Average, Skill::Expert) => self.suggested.average_against_expert,
            (Skill::Novice, Skill::Expert) => return VersusRules::MAX_HANDICAP,
            _ => return 0,
        };
        handicap.get() as u8
    }
}

fn parsed<T>(
    folder: Option<&Path>,
    (name, built_in): DataFile,
    parse: fn(&[u8]) -> Result<T, Problem>,
) -> Result<T, FileError> {
    let own = folder.map(|folder| folder.join(name)).filter(|path| path.exists());
    let bytes = match &own {
        Some(path) => Cow::Owned(read::text_file(path, Level::MAX_BYTES)?),
        None => Cow::Borrowed(built_in),
    };
    parse(&bytes).map_err(|problem| FileError::new(&own.unwrap_or(PathBuf::from(name)), problem))
}

fn parse_track(bytes: &[u8]) -> Result<Level, Problem> {
    let unsuitable = "a track for Versus needs `endless = true` and `simulation = 3`";
    Some(Level::parse(bytes)?)
        .filter(Level::suits_versus)
        .ok_or_else(|| Problem::new(unsuitable.to_owned()))
}

fn parse_bots(bytes: &[u8]) -> Result<BotsFile, Problem> {
    let text = encoding::text(bytes)?;
    toml::from_str(&text).map_err(|error: toml::de::Error| {
        Problem::at(text.as_bytes(), error.span().unwrap_or_default(), error.message().to_owned())
    })
}

type HandicapKey = Bounded<0, { VersusRules::MAX_HANDICAP as u32 }>;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct BotsFile {
    #[serde(rename = "version")]
    _version: Bounded<1, 1>,
    attacker: Tactics,
    suggested_handicaps: SuggestedHandicaps,
    ladder: Vec<Rung>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct SuggestedHandicaps {
    novice_against_average: HandicapKey,
    average_against_expert: HandicapKey,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Rung {
    boss: BossKind,
    #[serde(deserialize_with = "skill_by_name")]
    skill: Skill,
    tactics: Tactics,
    track: Theme,
    handicaps: [HandicapKey; 2],
    sends: Option<AttackKind>,
}

impl Rung {
    fn opponent(&self) -> LadderOpponent {
        LadderOpponent {
            boss: self.boss,
            bot: BotPlayer { skill: self.skill, tactics: self.tactics },
            track: self.track as usize,
            sends: self.sends,
            handicaps: self.handicaps.map(|handicap| handicap.get() as u8),
        }
    }
}

fn skill_by_name<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Skill, D::Error> {
    let name = String::deserialize(deserializer)?;
    let skill = Skill::ALL.into_iter().find(|skill| skill.name() == name);
    skill.ok_or_else(|| D::Error::custom("expected `novice`, `average` or `expert`"))
}
