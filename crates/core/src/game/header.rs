//! [`GameHeader`]: all that is known of a game before the player's first input. Every replay begins
//! with one.

use std::sync::Arc;

use super::{ContinueSlot, GameMode, MarathonKind, ModeKey, ScoreVersion, Setup, SimVersion};
use crate::level::Level;

/// A game's setup, its title, and what it counts towards.
#[derive(Clone, Debug, PartialEq)]
pub struct GameHeader {
    /// What the game is called on screen.
    pub title: String,
    /// The mode under which the result is recorded, such as one level of the campaign. `None` for a
    /// game that earns no stars and sets no best score.
    pub mode_key: Option<ModeKey>,
    pub setup: Setup,
}

impl GameHeader {
    /// A game of a level, on the level's own seed, that counts towards nothing.
    pub fn for_level(level: Arc<Level>) -> Self {
        Self { title: level.name.clone(), mode_key: None, setup: Setup::arcade(level) }
    }

    pub fn with_mode(self, mode: GameMode) -> Self {
        Self { mode_key: Some(mode.into()), ..self }
    }

    /// What the game counts towards, if this release knows the mode.
    pub fn mode(&self) -> Option<GameMode> {
        self.mode_key.as_ref()?.known()
    }

    /// The marathon that the game is a stage of.
    pub fn marathon(&self) -> Option<MarathonKind> {
        self.mode()?.marathon()
    }

    /// Which of the player's records this game's score may be compared with.
    pub fn score_version(&self) -> ScoreVersion {
        let has_changed = self.mode().is_some_and(GameMode::changed_with_simulation_3);
        match self.setup.version() {
            SimVersion::V1 if self.setup.is_arcade() => ScoreVersion::V1,
            SimVersion::V2 if has_changed => ScoreVersion::V2,
            _ => ScoreVersion::Current,
        }
    }

    /// The number shown before the title. Empty unless the game is a built-in level or puzzle.
    pub fn number(&self) -> String {
        self.mode().map(GameMode::number).unwrap_or_default()
    }

    /// The group of modes within which this game, if left unfinished, is offered by Continue.
    pub fn continue_slot(&self) -> ContinueSlot {
        self.mode().map_or(ContinueSlot::Other, GameMode::continue_slot)
    }
}
