//! The levels of Hard, Challenge and Endless, which are derived from other levels.
//!
//! Hard is a level played faster, Challenge is a level's track against the clock, and Endless goes
//! on until it is lost. Par is the time under which a win earns extra points, and tempo is the
//! chain's speed.

use zuma_core::{
    formats::DerivedTitle,
    game::LevelId,
    level::{Goal, Level},
};

use super::{
    frozen_levels::frozen_level,
    level_order::level_at,
    list::CAMPAIGN,
    mode_tables::{CHALLENGES, HARD_STARS},
};

pub(super) fn hard(id: LevelId) -> Level {
    let level = level_at(id);
    let name = DerivedTitle::Hard(&level.name).to_string();
    Level { name, hints: Vec::new(), star_scores: HARD_STARS[id], ..level.hard() }
}

pub(super) fn challenge(id: LevelId) -> Level {
    let level = level_at(id);
    let name = DerivedTitle::Challenge(&level.name).to_string();
    Level { name, ..level.challenge(CHALLENGES[id].tempo) }
}

/// A world's endless level. The first world has a level file for it. Each later world uses the
/// track of its first level, with that file's colours and tempo. The track is the frozen one, so
/// that records stay comparable when the campaign changes.
pub(super) fn endless(world: usize) -> Level {
    let first_endless = CAMPAIGN.endless.level();
    if world == 0 {
        return Level::clone(first_endless);
    }
    let level = frozen_level(LevelId { world, index: 0 });
    Level {
        name: DerivedTitle::Endless(&level.name).to_string(),
        goal: Goal::Survive,
        colours: first_endless.colours,
        tempo: first_endless.tempo,
        hints: Vec::new(),
        par_seconds: 0,
        ..level.clone()
    }
}
