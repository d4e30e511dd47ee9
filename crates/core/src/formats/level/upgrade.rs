//! Moving a level's data to the newest version of the format, without changing how it plays.

use super::{LevelData, NEWEST_LEVEL_VERSION, document::default_simulation};
use crate::sim_version::SimVersion;

impl LevelData {
    /// The number of the simulation that plays the level.
    pub fn simulation_number(&self) -> usize {
        let of_version = || default_simulation(self.version).map(|it| it.number().into());
        self.simulation.or_else(of_version).unwrap_or(self.version)
    }

    /// Has `simulation` play the level. If that is a change, it takes the newest version of the format.
    pub fn set_simulation(&mut self, simulation: SimVersion) {
        let number = usize::from(simulation.number());
        if number != self.simulation_number() {
            (self.version, self.simulation) = (NEWEST_LEVEL_VERSION, Some(number));
        }
    }

    /// Whether any key of the level's [`Look`](crate::level::Look) is set. Those need version 3.
    pub fn has_look(&self) -> bool {
        let texts = [&self.scene, &self.background, &self.foreground, &self.music];
        texts.into_iter().any(Option::is_some)
            || self.draw_track.is_some()
            || self.boss.as_ref().is_some_and(|boss| boss.name.is_some())
    }

    /// This level's data in the newest version of the format. The level plays as before, and keeps
    /// its content hash.
    pub fn in_newest_version(&self) -> Self {
        let newest = Self { version: NEWEST_LEVEL_VERSION, ..self.clone() };
        if newest.simulation_number() == self.simulation_number() {
            return newest;
        }
        Self { simulation: Some(self.simulation_number()), ..newest }
    }
}
