//! A level in the making: its file, its keys, as much of it as can be baked, and its flaws.

use std::sync::Arc;

use zuma_core::{
    formats::{
        Problem,
        level::{Flaw, LevelData, LevelDocument, NEWEST, word},
    },
    game::{Header, Replay, Steps},
    level::Level,
    sim::Simulation,
};

/// By then the chain has rushed in, and a boss has made its entrance.
const SHOWN_AFTER: Steps = Steps::seconds(5);

#[derive(Clone, Debug)]
pub struct Design {
    pub document: LevelDocument,
    pub keys: LevelData,
    /// With flaws, it is only to look at.
    pub level: Arc<Level>,
    pub flaws: Vec<Flaw>,
}

impl Design {
    pub fn of(document: LevelDocument) -> Result<Self, Problem> {
        let (level, flaws) = document.preview()?;
        Ok(Self { keys: document.level_data()?, level: Arc::new(level), flaws, document })
    }

    /// The level, if it can be played.
    pub fn playable(&self) -> Option<&Arc<Level>> {
        self.flaws.is_empty().then_some(&self.level)
    }

    /// With other keys. The version stays, unless they need a newer one: for a key that it lacks,
    /// or because it finds more flaws than before where the newer finds none.
    pub fn with(&self, keys: &LevelData) -> Result<Self, Problem> {
        let same = Self::of(self.document.with(keys)?)?;
        if keys.version == NEWEST || same.flaws.is_empty() {
            return Ok(same);
        }
        // A missing `powers` means more of them in a newer version.
        let powers =
            keys.powers.clone().or_else(|| Some(self.level.powers.iter().map(word).collect()));
        let newer = Self::of(self.document.with(&LevelData {
            version: NEWEST,
            powers,
            ..keys.clone()
        })?)?;
        let outgrows_limits = same.flaws.len() > self.flaws.len() && newer.flaws.is_empty();
        let has_too_many_tracks =
            same.level.tracks.is_empty() && keys.tracks.len() > self.keys.tracks.len().max(1);
        let needs_newer =
            outgrows_limits || has_too_many_tracks || !same.document.fits_its_version();
        Ok(if needs_newer { newer } else { same })
    }

    /// A game that is left alone until it shows the level best, which is before it is lost.
    pub fn opening(&self) -> Replay {
        let header = Header::of_level(self.level.clone());
        let mut simulation = Simulation::default();
        let mut idle = |steps: Steps| {
            let mut replay = Replay::new(header.clone());
            simulation.load(&header.game);
            while simulation.now() < steps && simulation.ending().is_none() {
                simulation.step_recorded(&[], &mut replay);
            }
            simulation.seal(&mut replay);
            replay
        };
        let replay = idle(SHOWN_AFTER);
        if replay.outcome().is_some() { idle(Steps(replay.length().0 / 2)) } else { replay }
    }
}
