//! Makes the game of a stop: a generated level, a boss's arena of the campaign, or a puzzle.

use std::sync::Arc;

use zuma_core::{
    expedition::{GamePlan, PlannedGame, RunGame, RunLog},
    game::{GameHeader, GameMode, Replay, Setup},
    generator::LevelRecipe,
    level::{Level, Theme},
    rules::Ruleset,
};

use super::rulebook;
use crate::{solver::generate::Puzzles, storage::user::Profile};

/// The title of every puzzle stop's game, which the glossary translates.
pub const PUZZLE_TITLE: &str = "Riddle Stone";

/// The game that `plan` describes. Generating a level takes some milliseconds.
pub fn game_header(plan: &GamePlan) -> GameHeader {
    let header = match plan.game {
        PlannedGame::Level { difficulty, seconds } => {
            let recipe = LevelRecipe {
                theme: Some(plan.world),
                scene: Some(plan.scene),
                difficulty,
                seconds: seconds.into(),
                ..LevelRecipe::new(plan.seed.into())
            };
            arcade_header(recipe.generate().level, plan)
        }
        PlannedGame::Boss => arcade_header(arena(plan.world), plan),
        PlannedGame::Puzzle { par } => {
            let puzzle = Puzzles::new(par.into(), plan.seed.into(), Ruleset::default()).next();
            let puzzle = puzzle.expect("boards of the rules' small pars are plentiful");
            GameHeader::of_contest(puzzle, PUZZLE_TITLE, Ruleset::default())
        }
    };
    let world = Theme::ALL.iter().position(|&theme| theme == plan.world).unwrap_or_default();
    header.with_mode(GameMode::Expedition { world, scarab: plan.scarab })
}

/// The recording so far of the game that the player's run is waiting for. It is empty at first.
pub fn current_game(profile: &Profile) -> Option<Replay> {
    profile.expeditions().current_game(game_header)
}

/// Whether a stored run has the rules, the charms and the levels that its seed gives today.
pub fn is_of_this_release(log: &RunLog) -> bool {
    *log.run().rulebook() == rulebook()
        && log.history().into_iter().all(|RunGame { run, replay, .. }| {
            // A replay stores less of a level than its file has, so both are compared as stored.
            let stored = |header: GameHeader| Replay::new(header).to_string();
            let today = run.game_plan().map(|plan| stored(game_header(&plan)));
            today == Some(stored(replay.header.clone()))
        })
}

fn arcade_header(mut level: Level, plan: &GamePlan) -> GameHeader {
    plan.changes.iter().for_each(|change| change.apply_to(&mut level));
    let title = level.name.clone();
    let setup = Setup::arcade_with_seed(plan.seed, Arc::new(level));
    GameHeader { title, mode_key: None, setup: setup.with_charms(plan.charms.iter().cloned()) }
}

fn arena(world: Theme) -> Level {
    let file: &[u8] = match world {
        Theme::Jungle => include_bytes!("../../../../levels/arcade/1-10.toml"),
        Theme::Desert => include_bytes!("../../../../levels/arcade/2-10.toml"),
        Theme::Frost => include_bytes!("../../../../levels/arcade/3-10.toml"),
        Theme::Ember => include_bytes!("../../../../levels/arcade/4-10.toml"),
        Theme::Reef => include_bytes!("../../../../levels/arcade/5-10.toml"),
        Theme::Temple => include_bytes!("../../../../levels/arcade/6-10.toml"),
    };
    Level::parse(file).expect("built-in levels are tested")
}
