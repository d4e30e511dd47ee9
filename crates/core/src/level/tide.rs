//! Pools that flood by turns.

use crate::{
    game::Steps,
    track::{Length, Point},
};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Tide {
    /// The first, third and so on flood together, and then the others.
    pub pools: Vec<Pool>,
    /// The length of a turn.
    pub seconds: u8,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Pool {
    pub centre: Point,
    pub radius: Length,
}

/// A pool at one moment.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Water {
    pub is_high: bool,
    /// Since the tide turned, and until it turns again.
    pub since: Steps,
    pub until: Steps,
}

impl Tide {
    /// Every pool is dry in a game's first turn.
    pub fn water(&self, pool: usize, now: Steps) -> Water {
        let turn = Steps::seconds(self.seconds.into());
        let (turns, since) = (now.0 / turn.0, Steps(now.0 % turn.0));
        let is_high = turns > 0 && turns as usize % 2 != pool % 2;
        let waits_another = turns == 0 && pool % 2 == 1;
        Water { is_high, since, until: if waits_another { turn + turn } else { turn } - since }
    }
}
