//! A level in the editor, which unlike a level in the game may have flaws.
//!
//! A *flaw* is a broken limit or rule, such as a bend that is too tight. To *bake* is to turn the
//! file's values into the [`Level`] that the game runs on, with its tracks sampled into paths.

use std::sync::Arc;

use zuma_core::{
    formats::{
        Problem,
        level::{LevelData, LevelDocument},
    },
    game::{GameHeader, Replay, Steps},
    level::{Flaw, FlawKind, Level},
    sim::{Simulation, arcade::UnhittableBoss},
};

/// The moment of a game that the editor shows. By then the chain has rushed in, and a boss has
/// made its entrance.
const PREVIEW_TIME: Steps = Steps::seconds(5);

/// One state of a level's file, in each of the forms that the editor needs.
#[derive(Clone, Debug)]
pub struct EditedLevel {
    /// The file's text, with its comments.
    pub document: LevelDocument,
    /// The values of the file's keys. Edits are made to a copy of this.
    pub data: LevelData,
    /// As much of the level as can be baked. While there are flaws it can be drawn, but not played.
    pub baked: Arc<Level>,
    pub flaws: Vec<Flaw>,
    /// Why a level without flaws still cannot be won.
    pub unhittable_boss: Option<UnhittableBoss>,
}

impl EditedLevel {
    pub fn new(document: LevelDocument) -> Result<Self, Problem> {
        let (baked, flaws) = document.preview()?;
        let baked = Arc::new(baked);
        let unhittable_boss = if flaws.is_empty() { UnhittableBoss::find(&baked) } else { None };
        Ok(Self { data: document.level_data()?, baked, flaws, unhittable_boss, document })
    }

    /// The baked level, if it has no flaws.
    pub fn playable(&self) -> Option<&Arc<Level>> {
        self.flaws.is_empty().then_some(&self.baked)
    }

    /// The same file, changed to hold `data`. A file of an older version keeps its version, unless
    /// the change needs a key or a limit of a later one. A look alone never changes how it plays.
    pub fn with_data(&self, data: &LevelData) -> Result<Self, Problem> {
        let data = &if data.has_look() { data.in_newest_version() } else { data.clone() };
        let in_own_version = Self::new(self.document.with_data(data)?)?;
        if data.simulation_number() > 1 || in_own_version.flaws.is_empty() {
            return Ok(in_own_version);
        }
        // A missing `powers` key means more power-ups in simulation 2, so write them out.
        let powers = data.powers.clone().unwrap_or_else(|| {
            self.baked.powers.iter().map(|power| power.keyword().to_owned()).collect()
        });
        let version = data.version.max(2);
        let upgraded_data =
            LevelData { version, simulation: None, powers: Some(powers), ..data.clone() };
        let upgraded = Self::new(self.document.with_data(&upgraded_data)?)?;

        let is_newer_key = |flaw: &Flaw| matches!(flaw.kind, FlawKind::NotInThisSimulation { .. });
        let needs_newer_key = !in_own_version.document.fits_its_version()
            || in_own_version.flaws.iter().any(is_newer_key);
        let needs_newer_limit =
            in_own_version.flaws.len() > self.flaws.len() && upgraded.flaws.is_empty();
        // With more tracks than its version allows, none of a level's tracks are baked.
        let needs_more_tracks = in_own_version.baked.tracks.is_empty()
            && data.tracks.len() > self.data.tracks.len().max(1);
        let must_upgrade = needs_newer_key || needs_newer_limit || needs_more_tracks;
        Ok(if must_upgrade { upgraded } else { in_own_version })
    }

    /// A game without shots, which ends at a moment that shows the level well and is not yet lost.
    pub fn preview_replay(&self) -> Replay {
        let replay = self.idle_replay(PREVIEW_TIME);
        match replay.outcome() {
            Some(_) => self.idle_replay(Steps(replay.length().0 / 2)),
            None => replay,
        }
    }

    /// A game without shots that lasts for `length`, or until it is lost.
    fn idle_replay(&self, length: Steps) -> Replay {
        let header = GameHeader::for_level(self.baked.clone());
        let mut simulation = Simulation::new(&header.setup);
        let mut replay = Replay::new(header);
        while simulation.now() < length && simulation.ending().is_none() {
            simulation.step_recorded(&[], &mut replay);
        }
        simulation.add_final_check(&mut replay);
        replay
    }
}
