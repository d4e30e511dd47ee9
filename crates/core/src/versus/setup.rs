//! [`MatchSetup`]: everything besides the players' orders that decides how a match goes.

use std::sync::Arc;

use super::Side;
use crate::{
    game::{AttackKind, GameHeader, PlayerName, Setup, VersusRules, VersusTerms},
    level::{BossKind, Level, Tuning},
};

#[derive(Clone, Debug, PartialEq)]
pub struct MatchSetup {
    /// The track of every round, on both sides. It must be one that [`Level::suits_versus`].
    pub level: Arc<Level>,
    pub seed: u32,
    pub tuning: Tuning,
    pub rules: Arc<VersusRules>,
    pub contestants: [Contestant; 2],
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Contestant {
    pub name: Option<PlayerName>,
    /// Set for an opponent of the ladder.
    pub boss: Option<BossKind>,
    /// From 0 to [`VersusRules::MAX_HANDICAP`]. A higher one helps this contestant more.
    pub handicap: u8,
    /// If set, every attack that this contestant earns is sent as this kind.
    pub sends: Option<AttackKind>,
}

impl MatchSetup {
    pub fn new(
        level: Arc<Level>,
        seed: u32,
        rules: Arc<VersusRules>,
        contestants: [Contestant; 2],
    ) -> Self {
        Self { tuning: Tuning::for_version(level.version), level, seed, rules, contestants }
    }

    /// The seed of both fields of a round, which is counted from 0.
    pub fn seed_of_round(&self, round: usize) -> u32 {
        // Large and odd, so that matches on neighbouring seeds share no round.
        const STRIDE: u32 = 0x9E37_79B9;
        self.seed.wrapping_add(STRIDE.wrapping_mul(round as u32))
    }

    /// The game of one field. Both sides get the same chain, and the same balls in hand.
    pub fn header(&self, round: usize, side: Side) -> GameHeader {
        let Contestant { handicap, sends, .. } = self.contestants[side.index()];
        let setup = Setup::Arcade {
            level: self.level.clone(),
            seed: self.seed_of_round(round),
            tuning: self.tuning,
            version: self.level.version,
            charms: Arc::default(),
            versus: Some(Arc::new(VersusTerms {
                rules: VersusRules::clone(&self.rules),
                handicap: handicap.min(VersusRules::MAX_HANDICAP),
                sends,
            })),
        };
        GameHeader { title: self.level.name.clone(), mode_key: None, setup }
    }
}
