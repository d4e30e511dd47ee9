//! The arcade game as a program plays it. The `zuma` library re-exports this as `zuma::arcade`, and
//! the JSON agent and the Python package are built on it.
//!
//! Every public item outside [`internal`] is promised to stay. So none of them is one of the
//! simulation's own types, which may change, and whatever may grow is `#[non_exhaustive]`. The
//! types' serde form is the agent protocol, which is promised byte for byte: a new field of
//! an observation or a layout is `#[serde(skip)]`.

#![warn(missing_docs, missing_debug_implementations)]

mod bot;
mod event;
mod game;
mod keywords;
mod layout;
mod level;
mod observation;
mod order;
mod units;

pub use self::{
    bot::{Bot, Skill},
    event::{BonusKind, BurstCause, Event},
    game::{Game, Snapshot},
    keywords::{Attack, BossKind, Coat, Power},
    layout::{Goal, Layout, Track},
    level::Level,
    observation::{
        Arm, Ball, Boss, BossBody, Guard, MarkedBall, Missile, Observation, Pool, Pressure,
        Shooter, Shot, Spot, Threat, Weapon,
    },
    order::{Order, OrderError},
    units::Vector,
};

/// For the JSON agent, which plays a simulation that the window or a batch owns. The `zuma` library
/// does not re-export this.
pub mod internal {
    pub use crate::{
        event::latest_events, layout::layout_of, observation::observe, order::convert_orders,
    };
}
