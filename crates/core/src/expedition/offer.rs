//! [`Offer`]: a charm of a draft, a ware of a shop, or a trade of a shrine.

use crate::charm::Charm;

#[derive(Clone, Debug, PartialEq)]
pub struct Offer {
    /// What the player gives: nothing in a draft, and gems in a shop.
    pub cost: Option<Goods>,
    pub goods: Goods,
    /// A shop keeps a sold ware's place.
    pub is_sold: bool,
}

/// Something that changes hands.
#[derive(Clone, Debug, PartialEq)]
pub enum Goods {
    Gems(u32),
    Life,
    /// One more slot for charms.
    Slot,
    Charm(Charm),
    /// Every later chain of the run is this many percent faster, or slower if it is negative.
    Tempo(i8),
    /// A shop's charms are dealt anew.
    Restock,
}

impl Offer {
    pub(super) fn new(cost: Option<Goods>, goods: Goods) -> Self {
        Self { cost, goods, is_sold: false }
    }

    /// The charm that the player would get.
    pub fn charm(&self) -> Option<&Charm> {
        match &self.goods {
            Goods::Charm(charm) => Some(charm),
            _ => None,
        }
    }
}
