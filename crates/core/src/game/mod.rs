//! The game's own types. They know no file format, so they may change from release to release.

mod contest;
mod order;
mod own;
mod progress;
mod replay;
mod settings;
mod setup;
mod steps;

pub use self::{
    contest::{Answer, Contest},
    order::Order,
    own::ContentHash,
    progress::{Best, Progress, Records, ScoreVersion},
    replay::{Check, Checksum, Replay},
    settings::{Language, Percent, Quality, Settings},
    setup::{Header, Mode, Setup, SimVersion},
    steps::Steps,
};
