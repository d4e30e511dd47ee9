//! [`GamePlan`]: the game that a stop asks for, before its level or its puzzle has been made.

use super::LevelChange;
use crate::{charm::Charm, level::Theme};

#[derive(Clone, Debug, PartialEq)]
pub struct GamePlan {
    pub world: Theme,
    /// An index into the rules' scarabs.
    pub scarab: usize,
    /// Decides the track or the puzzle, and the balls.
    pub seed: u32,
    /// An index into the world's scenes, which wraps round. No two rows of an act share one.
    pub scene: usize,
    pub game: PlannedGame,
    /// To apply to the level in this order.
    pub changes: Vec<LevelChange>,
    /// The held charms, the totems that they wake, and then the burdens. Empty for a puzzle.
    pub charms: Vec<Charm>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PlannedGame {
    /// A generated level. `difficulty` is from 0 to 100.
    Level { difficulty: u8, seconds: u8 },
    /// The world's arena of the campaign.
    Boss,
    /// `par` is the fewest shots that win.
    Puzzle { par: u8 },
}
