//! [`Match`]: steps the two fields of each round, carries their attacks across, and records them.

use std::collections::VecDeque;

use super::{MatchReplay, MatchSetup, Round, Side};
use crate::{
    game::{GameHeader, Order, Steps},
    rules::Outcome,
    sim::{SimEvent, Simulation, VersusEvent},
};

/// A match that is being played. The fields are in simulations that the caller passes in. The
/// result does not depend on the sequence in which they are stepped.
pub struct Match {
    replay: MatchReplay,
    /// How many steps each field has taken in this round.
    now: [Steps; 2],
    /// The orders that each field has coming from the other, each with its step, in rising order.
    incoming: [VecDeque<(Steps, Order)>; 2],
}

impl Match {
    /// A player's further orders in one step are ignored.
    pub const MAX_ORDERS_PER_STEP: usize = 16;

    pub fn new(setup: MatchSetup) -> Self {
        Self {
            replay: MatchReplay::new(setup),
            now: Default::default(),
            incoming: Default::default(),
        }
    }

    /// The match so far.
    pub fn replay(&self) -> &MatchReplay {
        &self.replay
    }

    /// Begins the next round, and returns the games to load into the two simulations. Returns
    /// `None` while a round is going on, and once the match is won.
    pub fn next_round(&mut self) -> Option<[GameHeader; 2]> {
        let headers = self.replay.begin_round()?.fields.each_ref().map(|it| it.header.clone());
        (self.now, self.incoming) = Default::default();
        Some(headers)
    }

    /// The winner of the latest round, once both of its fields have ended.
    pub fn round_winner(&self) -> Option<Side> {
        self.replay.rounds.last().and_then(Round::winner)
    }

    /// Whether a field's game is going on, and so needs its player's orders.
    pub fn is_playing(&self, side: Side) -> bool {
        self.replay.rounds.last().is_some_and(|it| it.fields[side.index()].outcome().is_none())
    }

    /// False while the other field is so far behind that it may yet send something that is due in
    /// this one's next step.
    pub fn can_step(&self, side: Side) -> bool {
        let both_play = self.is_playing(side) && self.is_playing(side.other());
        !both_play || self.now[side.index()] < self.now[side.other().index()] + self.flight()
    }

    /// Takes one step of one field, unless it [cannot](Self::can_step). A field that has ended
    /// still steps, for the view's animations.
    pub fn step(&mut self, side: Side, simulation: &mut Simulation, orders: &[Order]) {
        if !self.can_step(side) {
            return;
        }
        let flight = self.flight();
        let Some(round) = self.replay.rounds.last_mut() else { return };
        self.now[side.index()] += Steps(1);
        let (now, incoming) = (self.now[side.index()], &mut self.incoming[side.index()]);
        let due = std::iter::from_fn(|| incoming.pop_front_if(|(step, _)| *step <= now));
        let mut all = Vec::from_iter(due.map(|(_, order)| order));
        all.extend(Self::allowed_orders(orders));
        simulation.step_recorded(&all, &mut round.fields[side.index()]);

        let outgoing = simulation.events().iter().filter_map(|event| match *event {
            SimEvent::Versus(VersusEvent::Sent(attack, _)) => Some(Order::Attack(attack)),
            // The news of a loss flies as long as an attack, so that it too never comes late.
            SimEvent::Ended(Outcome::Lost) => Some(Order::Win),
            _ => None,
        });
        self.incoming[side.other().index()].extend(outgoing.map(|order| (now + flight, order)));
    }

    /// Those of a player's orders for one step that a match carries out.
    pub fn allowed_orders(orders: &[Order]) -> impl Iterator<Item = Order> {
        let is_allowed = |order: &Order| {
            matches!(
                order,
                Order::Aim(_) | Order::Glide(_) | Order::Hop(_) | Order::Fire | Order::Swap
            )
        };
        orders.iter().copied().filter(is_allowed).take(Self::MAX_ORDERS_PER_STEP)
    }

    fn flight(&self) -> Steps {
        self.replay.setup.rules.delivery.flight_steps.steps()
    }
}
