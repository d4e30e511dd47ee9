//! An arcade level as the simulation plays it, and the features that a level can have.

mod boss;
mod definition;
mod landmark;
mod mount;
mod theme;
mod tide;
mod tuning;

pub use self::{
    boss::{Attack, Boss, BossKind, Gait},
    definition::{CoatShares, Goal, Hint, HintEnd, Level, Power, Track, Weapon},
    landmark::{Landmark, LandmarkKind},
    mount::{Mount, RailStop, Side},
    theme::Theme,
    tide::{Pool, Tide},
    tuning::Tuning,
};
