//! [`PackedOrders`]: a list of orders that takes about as much memory as their text in a replay.
//!
//! A replay file can hold tens of millions of orders of one character each, even in a single step.
//! A `Vec<Order>` would take eight bytes for each of them.
//!
//! An [`Order`] is one input of the player. Here it is a tag byte and, if it has an argument, four
//! more bytes.

use std::ops::Range;

use super::{AttackKind, Order, VersusAttack};
use crate::{
    level::{RailSide, RailStop},
    rules::Cell,
    track::{Angle, TrackPos},
};

// The first byte of a packed order. These values exist only in memory, never in a file.
const FIRE: u8 = 0;
const SWAP: u8 = 1;
const UNDO: u8 = 2;
const WIN: u8 = 3;
// These are followed by an argument of four bytes.
const AIM: u8 = 4;
const GLIDE_FACING_LEFT: u8 = 5;
const GLIDE_FACING_RIGHT: u8 = 6;
const HOP: u8 = 7;
const SELECT_CELL: u8 = 8;
const ATTACK: u8 = 9;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct PackedOrders(Vec<u8>);

impl PackedOrders {
    #[inline]
    pub fn push(&mut self, order: Order) {
        let (tag, argument) = match order {
            Order::Fire => return self.0.push(FIRE),
            Order::Swap => return self.0.push(SWAP),
            Order::Undo => return self.0.push(UNDO),
            Order::Win => return self.0.push(WIN),
            Order::Attack(VersusAttack { kind, strength }) => {
                (ATTACK, i32::from_le_bytes([kind as u8, strength, 0, 0]))
            }
            Order::Aim(aim) => (AIM, Angle::default().turn_to(aim)),
            Order::Glide(RailStop { pos, side: RailSide::Left }) => (GLIDE_FACING_LEFT, pos.0),
            Order::Glide(RailStop { pos, side: RailSide::Right }) => (GLIDE_FACING_RIGHT, pos.0),
            Order::Hop(pad) => (HOP, pad.into()),
            Order::SelectCell(cell) => (SELECT_CELL, cell.0.cast_signed()),
        };
        self.0.push(tag);
        self.0.extend_from_slice(&argument.to_ne_bytes());
    }

    /// The byte offset at which the next pushed order will start.
    pub fn end_offset(&self) -> usize {
        self.0.len()
    }

    /// Removes the orders from `offset` on, which is 0 or an earlier [`Self::end_offset`].
    #[inline]
    pub fn truncate(&mut self, offset: usize) {
        self.0.truncate(offset);
    }

    #[inline]
    pub fn iter(&self) -> impl Iterator<Item = Order> {
        self.between(0..self.0.len())
    }

    /// The orders between two offsets, each of which is 0 or an earlier [`Self::end_offset`].
    #[inline]
    pub fn between(&self, offsets: Range<usize>) -> impl Iterator<Item = Order> {
        let mut bytes = &self.0[offsets];
        std::iter::from_fn(move || unpack_first(&mut bytes))
    }
}

/// Takes one order off the front of `bytes`.
#[inline]
fn unpack_first(bytes: &mut &[u8]) -> Option<Order> {
    let tag = *bytes.split_off_first()?;
    let mut take_argument = || {
        let (argument, rest) = bytes.split_first_chunk()?;
        *bytes = rest;
        Some(i32::from_ne_bytes(*argument))
    };
    let glide = |pos, side| Order::Glide(RailStop { pos: TrackPos(pos), side });
    Some(match tag {
        FIRE => Order::Fire,
        SWAP => Order::Swap,
        UNDO => Order::Undo,
        WIN => Order::Win,
        ATTACK => {
            let [kind, strength, ..] = take_argument()?.to_le_bytes();
            Order::Attack(VersusAttack { kind: AttackKind::ALL[usize::from(kind)], strength })
        }
        AIM => Order::Aim(Angle::default().turned(take_argument()?)),
        GLIDE_FACING_LEFT => glide(take_argument()?, RailSide::Left),
        GLIDE_FACING_RIGHT => glide(take_argument()?, RailSide::Right),
        HOP => Order::Hop(take_argument()? as u8),
        SELECT_CELL => Order::SelectCell(Cell(take_argument()?.cast_unsigned())),
        _ => unreachable!("only `push` writes tags"),
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{rng::Rng, testing::random_orders_v2};

    #[test]
    fn every_order_is_unpacked_as_it_was_pushed() {
        let mut rng = Rng::new(1, 0);
        let mut orders = Vec::from_iter((0..500).flat_map(|_| random_orders_v2(&mut rng, 50)));
        orders.extend([Order::SelectCell(Cell(u32::MAX)), Order::Hop(u8::MAX), Order::Win]);
        orders.extend(
            AttackKind::ALL.map(|kind| Order::Attack(VersusAttack { kind, strength: 200 })),
        );
        let mut packed = PackedOrders::default();
        orders.iter().for_each(|&order| packed.push(order));
        assert_eq!(Vec::from_iter(packed.iter()), orders);
    }

    #[test]
    fn an_order_that_is_one_character_in_a_file_takes_one_byte() {
        let mut packed = PackedOrders::default();
        [Order::Fire, Order::Swap, Order::Undo].into_iter().for_each(|order| packed.push(order));
        assert_eq!(packed.end_offset(), 3);
    }
}
