//! What describes a game and its player: setup, mode, orders, replay, progress and settings.
//!
//! These types may change from release to release. The `formats` module converts them to and from
//! the frozen shapes that files store.

mod contest;
mod daily_history;
mod header;
mod mode;
mod order;
mod packed_orders;
mod player_name;
mod progress;
mod race;
mod replay;
mod settings;
mod setup;
mod versus_rules;

pub(crate) use self::packed_orders::PackedOrders;
pub use self::{
    contest::{Answer, Contest},
    daily_history::DailyHistory,
    header::GameHeader,
    mode::{ContentHash, ContinueSlot, GameMode, LevelId, MarathonKind, ModeKey},
    order::Order,
    player_name::PlayerName,
    progress::{BestWin, Progress, Records, ScoreVersion},
    race::{RaceMargin, RaceResult},
    replay::{Check, Checksum, Replay},
    settings::{Language, Percent, Quality, Settings},
    setup::Setup,
    versus_rules::{
        AttackKind, Bounded, DeliveryRules, Handicap, StrengthRules, TargetBallRules, TempoRules,
        VersusAttack, VersusRules, VersusTerms,
    },
};
pub use crate::{sim_version::SimVersion, steps::Steps};
