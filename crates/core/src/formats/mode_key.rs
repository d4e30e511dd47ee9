//! The text by which replays and `progress.toml` name a [`GameMode`], such as `hard-2-7`.
//!
//! Players' stars are stored under these keys, so a released key never changes. A new mode needs a
//! new prefix, with an arm in both [`GameMode::key`] and `parse_mode`.

use std::fmt;

use crate::game::{ContentHash, GameMode, LevelId, MarathonKind, ModeKey};

impl GameMode {
    /// The mode's stored key.
    pub fn key(self) -> String {
        let level = |LevelId { world, index: place }| format!("{}-{}", world + 1, place + 1);
        match self {
            Self::Level(id) => level(id),
            Self::Hard(id) => format!("hard-{}", level(id)),
            Self::Challenge(id) => format!("challenge-{}", level(id)),
            Self::Daily(date) => format!("daily-{date}"),
            // The first release had only one endless track.
            Self::Endless(0) => "endless".to_owned(),
            Self::Endless(world) => format!("endless-{}", world + 1),
            Self::Marathon { kind: MarathonKind::BossRush, stage } => format!("rush-{}", stage + 1),
            Self::Marathon { kind: MarathonKind::Gauntlet, stage } => {
                format!("gauntlet-{}", stage + 1)
            }
            Self::Expedition { world, scarab } => {
                format!("expedition-{}-{}", world + 1, scarab + 1)
            }
            Self::Puzzle(index) => format!("puzzle-{}", index + 1),
            Self::Custom(ContentHash(hash)) => format!("own-{hash:016x}"),
            Self::CustomPuzzle { hash: ContentHash(hash), par } => format!("own-{hash:016x}-{par}"),
        }
    }
}

impl ModeKey {
    /// Reads a stored key. Writing the result always gives `text` again: a key that is not spelled
    /// exactly as [`GameMode::key`] spells it is kept as [`ModeKey::Unknown`].
    pub fn parse(text: &str) -> Self {
        let mode = parse_mode(text).filter(|mode| mode.key() == text);
        mode.map_or_else(|| Self::Unknown(text.to_owned()), Self::Known)
    }
}

/// Writes the stored key.
impl fmt::Display for ModeKey {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Known(mode) => f.write_str(&mode.key()),
            Self::Unknown(text) => f.write_str(text),
        }
    }
}

fn parse_mode(text: &str) -> Option<GameMode> {
    let hash = |digits| u64::from_str_radix(digits, 16).ok().map(ContentHash);
    let marathon = |kind, stage| Some(GameMode::Marathon { kind, stage: parse_index(stage)? });
    Some(match text.split_once('-') {
        None if text == "endless" => GameMode::Endless(0),
        Some(("hard", level)) => GameMode::Hard(parse_level_id(level)?),
        Some(("challenge", level)) => GameMode::Challenge(parse_level_id(level)?),
        Some(("daily", date)) => GameMode::Daily(date.parse().ok()?),
        Some(("endless", world)) => GameMode::Endless(parse_index(world)?),
        Some(("rush", stage)) => marathon(MarathonKind::BossRush, stage)?,
        Some(("gauntlet", stage)) => marathon(MarathonKind::Gauntlet, stage)?,
        Some(("expedition", rest)) => {
            let (world, scarab) = rest.split_once('-')?;
            GameMode::Expedition { world: parse_index(world)?, scarab: parse_index(scarab)? }
        }
        Some(("puzzle", number)) => GameMode::Puzzle(parse_index(number)?),
        Some(("own", rest)) => match rest.split_once('-') {
            Some((digits, par)) => {
                GameMode::CustomPuzzle { hash: hash(digits)?, par: par.parse().ok()? }
            }
            None => GameMode::Custom(hash(rest)?),
        },
        _ => GameMode::Level(parse_level_id(text)?),
    })
}

fn parse_level_id(text: &str) -> Option<LevelId> {
    let (world, place) = text.split_once('-')?;
    Some(LevelId { world: parse_index(world)?, index: parse_index(place)? })
}

/// Keys count from 1, and indices from 0.
fn parse_index(number: &str) -> Option<usize> {
    number.parse::<u16>().ok()?.checked_sub(1).map(usize::from)
}

#[cfg(test)]
mod tests {
    use jiff::civil::date;

    use super::*;
    use crate::{
        formats::TomlFormat,
        game::{ContinueSlot, Progress, Replay},
    };

    const UNKNOWN_KEYS: [&str; 11] = [
        "",
        "boss-rush",
        "voyage-3-1",
        "hard",
        "1-0",
        "01-1",
        "endless-1",
        "puzzle-+3",
        "daily-2026-02-30",
        "own-AB",
        "99999999999999999999-1",
    ];

    #[test]
    fn every_mode_has_its_released_key() {
        let (id, hash) = (LevelId { world: 1, index: 9 }, ContentHash(0xAB));
        for (mode, key) in [
            (GameMode::Level(id), "2-10"),
            (GameMode::Hard(id), "hard-2-10"),
            (GameMode::Challenge(id), "challenge-2-10"),
            (GameMode::Daily(date(2026, 1, 5)), "daily-2026-01-05"),
            (GameMode::Endless(0), "endless"),
            (GameMode::Endless(1), "endless-2"),
            (MarathonKind::BossRush.first_stage(), "rush-1"),
            (GameMode::Marathon { kind: MarathonKind::Gauntlet, stage: 9 }, "gauntlet-10"),
            (GameMode::Expedition { world: 2, scarab: 0 }, "expedition-3-1"),
            (GameMode::Puzzle(39), "puzzle-40"),
            (GameMode::Custom(hash), "own-00000000000000ab"),
            (GameMode::CustomPuzzle { hash, par: 3 }, "own-00000000000000ab-3"),
        ] {
            assert_eq!((mode.key().as_str(), ModeKey::parse(key)), (key, mode.into()));
        }
    }

    #[test]
    fn an_unknown_key_survives_in_progress() {
        for key in UNKNOWN_KEYS {
            let text = format!(
                "version = 2\nunfinished = []\nplace = '{key}'\n\
                 won.'{key}' = {{ stars = 1, score = 2 }}\nold_scores.'{key}' = [3]"
            );
            let written = Progress::parse(text.as_bytes()).unwrap().to_toml().unwrap();
            assert_eq!(
                written.parse::<toml::Table>().unwrap(),
                text.parse::<toml::Table>().unwrap()
            );
        }
    }

    #[test]
    fn an_unknown_key_survives_in_a_replay() {
        let fixture = include_bytes!("../../../../tests/fixtures/turns.replay");
        for key in UNKNOWN_KEYS {
            let mut replay = Replay::parse(fixture).unwrap();
            replay.header.mode_key = Some(ModeKey::Unknown(key.to_owned()));
            let text = replay.to_string();
            assert!(text.contains(&format!(r#""campaign":"{key}""#)), "{key}");
            assert_eq!(Replay::parse(text.as_bytes()).unwrap(), replay);
            assert_eq!(replay.header.continue_slot(), ContinueSlot::Other);
        }
    }
}
