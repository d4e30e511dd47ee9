//! Expedition: a [`Run`] through three acts of generated levels, with charms that build on each
//! other. `docs/expedition.md` describes it for players.
//!
//! A run follows from its [`Rulebook`], its [`RunStart`] and its [`Move`]s alone. A stored run
//! holds all three, and the replays of its games. So the numbers, the charms, the generator and the
//! arenas may change freely. The code that draws maps and deals offers may not: a change to what
//! it gives needs a new version of the run format.

mod dealing;
mod game_plan;
mod history;
mod level_change;
mod log;
mod map;
mod moves;
mod offer;
mod records;
mod rules;
mod run;
mod seed_code;
mod start;
mod stop_kind;
#[cfg(test)]
mod tests;
mod verify;
mod week;

pub use self::{
    game_plan::{GamePlan, PlannedGame},
    history::{RunGame, TakenOffer},
    level_change::LevelChange,
    log::{LogPosition, RecordedGame, RunLog},
    map::{Act, Place, Stop},
    moves::{Choice, GameResult, IllegalMove, Move},
    offer::{Goods, Offer},
    records::{ExpeditionRecords, PastRun, RunSummary},
    rules::{
        ActRules, ByRarity, GoodsRule, Handicap, Modifiers, Prize, Rulebook, Rules, RulesError,
        Scarab, TradeRule,
    },
    run::{PlayedGame, Run, Stage},
    seed_code::{NotASeedCode, SeedCode},
    start::{RunStart, StartError},
    stop_kind::StopKind,
    verify::{GameMismatch, RunMismatch},
    week::Week,
};
