//! [`Stage`]: a level with all that is worked out once for it, and [`Stages`], which gives each
//! episode its stage.

use std::sync::Arc;

use pyo3::PyResult;
use zuma_arcade::{Game, Layout, Level};

use super::aims::Aims;
use crate::source::Source;

/// The name that stands for a new level in each episode.
const GENERATED: &str = "generated";

pub struct Stage {
    pub level: Level,
    pub layout: Layout,
    pub aims: Aims,
}

impl Stage {
    fn new(level: Level, aim_count: usize) -> Arc<Self> {
        let game = Game::new(&level, level.seed());
        let layout = game.layout();
        Arc::new(Self {
            aims: Aims::new(aim_count, &layout, &game.observe().shooter),
            layout,
            level,
        })
    }
}

pub enum Stages {
    /// Every episode is played on this stage.
    One(Arc<Stage>),
    /// Each episode's level is generated from its seed.
    Generated { aim_count: usize },
}

impl Stages {
    pub fn new(source: &Source, aim_count: usize) -> PyResult<Self> {
        if source.name() == Some(GENERATED) {
            return Ok(Self::Generated { aim_count });
        }
        let level = match source.name().and_then(Level::campaign) {
            Some(level) => level,
            None => {
                let names = format!("those in zuma.CAMPAIGN, such as '1-1', and '{GENERATED}'");
                source.parse_file(zuma_core::level::Level::MAX_BYTES, &names, Level::parse)?
            }
        };
        Ok(Self::One(Stage::new(level, aim_count)))
    }

    pub fn for_seed(&self, seed: u32) -> Arc<Stage> {
        match self {
            Self::One(stage) => stage.clone(),
            &Self::Generated { aim_count } => Stage::new(Level::generate(seed), aim_count),
        }
    }
}
