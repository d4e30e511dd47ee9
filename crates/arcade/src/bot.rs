//! [`Bot`]: the built-in computer player.

use std::fmt;

use zuma_core::bot;

use crate::{game::Game, order::Order};

/// How well a [`Bot`] plays.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Skill {
    /// Slow and shaky. It sees only pairs, and never swaps.
    Novice,
    /// This bot swaps, and sees one link of a chain reaction.
    Average,
    /// Quick and steady. It sees whole chain reactions.
    Expert,
}

/// The computer player of `zuma batch`. It gives the same orders as a person, with a hand that takes
/// time to move and can miss. A later release's bot may choose other shots.
pub struct Bot(bot::Bot);

impl Bot {
    /// A bot for one game. The seed chooses its mistakes.
    pub fn new(skill: Skill, seed: u32) -> Self {
        let skill = match skill {
            Skill::Novice => bot::Skill::Novice,
            Skill::Average => bot::Skill::Average,
            Skill::Expert => bot::Skill::Expert,
        };
        Self(bot::Bot::new(skill, seed))
    }

    /// The orders for the game's next step. Ask once before every step, because the bot counts its
    /// reaction time in calls. Most steps have no orders.
    pub fn orders(&mut self, game: &Game) -> Vec<Order> {
        let orders = self.0.orders(game.simulation()).into_iter();
        orders.filter_map(|order| Order::of(order, &game.state().config.level.mount)).collect()
    }
}

impl fmt::Debug for Bot {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Bot").finish_non_exhaustive()
    }
}
