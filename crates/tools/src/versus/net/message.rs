//! The messages of version 1 of the protocol. Each is one line of JSON.

use serde::{Deserialize, Serialize};
use zuma_core::{
    game::{Checksum, Order, PlayerName},
    level::{RailSide, RailStop},
    track::{Angle, TrackPos},
    versus::Match,
};

/// Each side's first line is this and the version. That stays so in every version.
pub(super) const GREETING: &str = "zuma network ";
/// A change to the messages needs a new version, and so does one to how a match is simulated.
pub(super) const VERSION: u32 = 1;

#[derive(Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case", deny_unknown_fields)]
pub(super) enum Message {
    /// The guest's first message.
    Hello {
        code: String,
        name: Option<PlayerName>,
    },
    /// The host's answer to the right code.
    Welcome {
        name: Option<PlayerName>,
    },
    WrongCode,
    /// From the host: the next match, as the text of its replay before the first round.
    Offer(String),
    Rematch,
    /// The sender can begin the next round.
    Ready,
    /// The sender's next step. It has a checksum if the replay has a check there.
    Step {
        orders: Vec<WireOrder>,
        checksum: Option<u32>,
    },
    /// Says only that the sender is still there.
    Ping,
    Desync {
        round: u32,
        step: u32,
    },
    Bye,
}

/// Only what a player can order. Each side works out the attacks for itself.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(super) enum WireOrder {
    Aim(i16),
    GlideFacingLeft(u32),
    GlideFacingRight(u32),
    Hop(u8),
    Fire,
    Swap,
}

/// One step of a player's field.
pub(in crate::versus) struct PeerStep {
    pub orders: Vec<Order>,
    pub checksum: Option<Checksum>,
}

impl PeerStep {
    /// `None` if the orders are not ones that a match allows.
    pub(super) fn read(orders: &[WireOrder], checksum: Option<u32>) -> Option<Self> {
        let glide = |pos: u32, side| {
            Some(Order::Glide(RailStop { pos: TrackPos(pos.try_into().ok()?), side }))
        };
        let order = |order: &WireOrder| match *order {
            WireOrder::Aim(turn) => Some(Order::Aim(Angle::default().turned(turn.into()))),
            WireOrder::GlideFacingLeft(pos) => glide(pos, RailSide::Left),
            WireOrder::GlideFacingRight(pos) => glide(pos, RailSide::Right),
            WireOrder::Hop(pad) => Some(Order::Hop(pad)),
            WireOrder::Fire => Some(Order::Fire),
            WireOrder::Swap => Some(Order::Swap),
        };
        let orders = (orders.len() <= Match::MAX_ORDERS_PER_STEP).then_some(orders)?;
        let orders = orders.iter().map(order).collect::<Option<_>>()?;
        Some(Self { orders, checksum: checksum.map(Checksum) })
    }
}

impl From<PeerStep> for Message {
    fn from(step: PeerStep) -> Self {
        let orders = step.orders.into_iter().filter_map(|order| match order {
            Order::Aim(aim) => Some(WireOrder::Aim(Angle::default().turn_to(aim) as i16)),
            Order::Glide(RailStop { pos, side }) => Some(match side {
                RailSide::Left => WireOrder::GlideFacingLeft(pos.0.cast_unsigned()),
                RailSide::Right => WireOrder::GlideFacingRight(pos.0.cast_unsigned()),
            }),
            Order::Hop(pad) => Some(WireOrder::Hop(pad)),
            Order::Fire => Some(WireOrder::Fire),
            Order::Swap => Some(WireOrder::Swap),
            Order::SelectCell(_) | Order::Undo | Order::Attack(_) | Order::Win => None,
        });
        Self::Step { orders: orders.collect(), checksum: step.checksum.map(|checksum| checksum.0) }
    }
}
