//! The game's own types. They know no file format, so they may change from release to release.

mod boss;
mod contest;
mod landmark;
mod level;
mod mount;
mod order;
mod own;
mod progress;
mod replay;
mod settings;
mod setup;
mod steps;
mod theme;
mod tide;
mod tuning;

pub use self::contest::{Answer, Contest};
pub(crate) use self::{
    boss::{Attack, Boss, BossKind, Gait},
    landmark::{Landmark, LandmarkKind},
    level::{CoatShares, Goal, Hint, HintEnd, Level, Power, Track, Weapon},
    mount::{Mount, RailStop, Side},
    order::Order,
    own::Own,
    progress::{Best, Progress, Records, Scale},
    replay::{Check, Checksum, Replay},
    settings::{Language, Percent, Quality, Settings},
    setup::{Header, Mode, Setup, SimVersion},
    steps::Steps,
    theme::Theme,
    tide::{Pool, Tide},
    tuning::Tuning,
};
