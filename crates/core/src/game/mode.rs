//! [`GameMode`] says what a game counts towards. A game's header holds one, and the player's
//! progress is keyed by them. `formats/mode_key.rs` turns them into the text that files store.

use jiff::civil::Date;

/// What a game counts towards. Worlds and puzzles are counted from 0.
///
/// A mode read from a file may name a level or a puzzle that only a later release has.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum GameMode {
    /// A level of the Adventure.
    Level(LevelId),
    /// A faster version of a level of the Adventure.
    Hard(LevelId),
    /// Three minutes on a level's track.
    Challenge(LevelId),
    /// The Challenge that everyone gets on a date in UTC.
    Daily(Date),
    /// The endless track of a world.
    Endless(usize),
    /// One game of a marathon. Its stages are counted from 0.
    Marathon { kind: MarathonKind, stage: usize },
    /// A game of an Expedition run: the index of its world among the themes, and of the run's scarab.
    Expedition { world: usize, scarab: usize },
    /// A built-in puzzle.
    Puzzle(usize),
    /// A level from the player's own folder or from a pack. Also the key of a custom puzzle's
    /// records: see [`GameMode::progress_key`].
    Custom(ContentHash),
    /// A puzzle from the player's own folder or from a pack. The par, the number of shots that
    /// earns three stars, is stored so that Continue need not solve the puzzle again.
    CustomPuzzle { hash: ContentHash, par: u32 },
}

/// A run of the campaign's levels, played in a row. The finale unlocks these.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum MarathonKind {
    /// Every boss, against the clock.
    BossRush,
    /// Ten levels on one life.
    Gauntlet,
}

/// Names a level of the campaign.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct LevelId {
    /// Counted from 0.
    pub world: usize,
    /// The level's position within its world, counted from 0.
    pub index: usize,
}

/// The fingerprint of a custom level's or puzzle's content, which stays when the file is renamed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct ContentHash(pub u64);

/// A mode as a replay or the progress file holds it.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum ModeKey {
    Known(GameMode),
    /// A key from a later release, or a malformed one. It is written back unchanged.
    Unknown(String),
}

/// A group of modes that share one unfinished game, which the title screen offers to continue.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ContinueSlot {
    Adventure,
    Hard,
    Challenge,
    Daily,
    Endless,
    Marathon(MarathonKind),
    Puzzles,
    /// A run's own file continues these games, so the title screen offers none of their recordings.
    Expedition,
    /// Custom levels and puzzles, other files, games taken over from a replay, and unknown modes.
    Other,
}

impl LevelId {
    pub const FIRST: Self = Self { world: 0, index: 0 };
}

impl MarathonKind {
    pub const ALL: [Self; 2] = [Self::BossRush, Self::Gauntlet];

    pub fn stage_count(self) -> usize {
        match self {
            Self::BossRush => 6,
            Self::Gauntlet => 10,
        }
    }

    pub fn first_stage(self) -> GameMode {
        GameMode::Marathon { kind: self, stage: 0 }
    }
}

impl GameMode {
    /// The level on the map from which this mode is started.
    pub fn level_id(self) -> Option<LevelId> {
        match self {
            Self::Level(id) | Self::Hard(id) | Self::Challenge(id) => Some(id),
            _ => None,
        }
    }

    pub fn marathon(self) -> Option<MarathonKind> {
        match self {
            Self::Marathon { kind, .. } => Some(kind),
            _ => None,
        }
    }

    /// Whether the game counts only towards a longer run, and so has no stars or best scores.
    pub fn is_part_of_run(self) -> bool {
        matches!(self, Self::Marathon { .. } | Self::Expedition { .. })
    }

    pub fn content_hash(self) -> Option<ContentHash> {
        match self {
            Self::Custom(hash) | Self::CustomPuzzle { hash, .. } => Some(hash),
            _ => None,
        }
    }

    /// The number shown before the game's title: "2-7" for a level, "12" for a puzzle, "3/6" for a
    /// marathon's stage, else "".
    pub fn number(self) -> String {
        match (self, self.level_id()) {
            (_, Some(LevelId { world, index: place })) => format!("{}-{}", world + 1, place + 1),
            (Self::Puzzle(index), _) => (index + 1).to_string(),
            (Self::Marathon { kind, stage }, _) => format!("{}/{}", stage + 1, kind.stage_count()),
            _ => String::new(),
        }
    }

    /// Whether the mode keeps best scores, which count however the game ends, and gives no stars.
    pub fn is_for_score(self) -> bool {
        matches!(self, Self::Challenge(_) | Self::Daily(_) | Self::Endless(_))
    }

    /// Whether the mode's levels were replaced when simulation 3 came, so that its earlier scores
    /// are kept apart. Endless, the puzzles and players' own levels stayed as they were.
    pub fn changed_with_simulation_3(self) -> bool {
        matches!(self, Self::Level(_) | Self::Hard(_) | Self::Challenge(_) | Self::Daily(_))
    }

    pub fn continue_slot(self) -> ContinueSlot {
        match self {
            Self::Level(_) => ContinueSlot::Adventure,
            Self::Hard(_) => ContinueSlot::Hard,
            Self::Challenge(_) => ContinueSlot::Challenge,
            Self::Daily(_) => ContinueSlot::Daily,
            Self::Endless(_) => ContinueSlot::Endless,
            Self::Marathon { kind, .. } => ContinueSlot::Marathon(kind),
            Self::Puzzle(_) => ContinueSlot::Puzzles,
            Self::Expedition { .. } => ContinueSlot::Expedition,
            Self::Custom(_) | Self::CustomPuzzle { .. } => ContinueSlot::Other,
        }
    }

    /// The key of this mode's stars and best scores. A custom puzzle's leaves out the par, because
    /// the solver may find another par next time.
    pub fn progress_key(self) -> ModeKey {
        self.content_hash().map_or(self, Self::Custom).into()
    }
}

impl ModeKey {
    pub fn known(&self) -> Option<GameMode> {
        match self {
            Self::Known(mode) => Some(*mode),
            Self::Unknown(_) => None,
        }
    }
}

impl From<GameMode> for ModeKey {
    fn from(mode: GameMode) -> Self {
        Self::Known(mode)
    }
}
