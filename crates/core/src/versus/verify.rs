//! Verifies a recorded match: plays it again from the players' own orders alone, and compares the
//! attacks and the checks that this gives with the recorded ones.

use thiserror::Error;

use super::{Match, MatchReplay, Side};
use crate::{
    game::{Replay, Steps},
    sim::{Simulation, replay::Desync},
};

/// The first place at which a recorded match does not play as it says.
#[derive(Clone, Debug, PartialEq, Eq, Error)]
#[error("in round {}, on side {}, {cause}", round + 1, side.number())]
pub struct MatchMismatch {
    /// Counted from 0.
    pub round: usize,
    pub side: Side,
    pub cause: MismatchCause,
}

#[derive(Clone, Debug, PartialEq, Eq, Error)]
pub enum MismatchCause {
    #[error("{0}")]
    Desync(Desync),
    #[error("the orders of step {} are not what the player gave and the other side sent", .0.0)]
    Orders(Steps),
    #[error("the line that should end at step {} does not", .0.0)]
    LineEnd(Steps),
    #[error("the steps after step {} are too far ahead of the other side's", .0.0)]
    TooFarAhead(Steps),
}

impl MatchReplay {
    pub fn verify(&self) -> Result<(), MatchMismatch> {
        let mut replayed = Match::new(self.setup.clone());
        let mut simulations = [Simulation::default(), Simulation::default()];
        for (round, recorded) in self.rounds.iter().enumerate() {
            replayed.next_round();
            for (simulation, field) in simulations.iter_mut().zip(&recorded.fields) {
                simulation.load(&field.header.setup);
            }
            loop {
                let now = |side: &Side| simulations[side.index()].now();
                let has_steps = |side: &Side| now(side) < recorded.fields[side.index()].length();
                let Some(side) = Side::BOTH.into_iter().filter(has_steps).min_by_key(now) else {
                    break;
                };
                let (simulation, field) =
                    (&mut simulations[side.index()], &recorded.fields[side.index()]);
                verify_step(&mut replayed, side, simulation, field)
                    .map_err(|cause| MatchMismatch { round, side, cause })?;
            }
        }
        Ok(())
    }
}

fn verify_step(
    replayed: &mut Match,
    side: Side,
    simulation: &mut Simulation,
    recorded: &Replay,
) -> Result<(), MismatchCause> {
    let (before, now) = (simulation.now(), simulation.now() + Steps(1));
    if !replayed.can_step(side) {
        return Err(MismatchCause::TooFarAhead(before));
    }
    let orders = Vec::from_iter(recorded.orders_in(before, now).map(|(_, order)| order));
    replayed.step(side, simulation, &orders);
    let Some(round) = replayed.replay().rounds.last() else { return Ok(()) };
    let found = &round.fields[side.index()];
    if !found.orders_in(before, now).map(|(_, order)| order).eq(orders) {
        return Err(MismatchCause::Orders(now));
    }
    match (recorded.check_at(now), found.check_at(now)) {
        (None, Some(_)) => Err(MismatchCause::LineEnd(now)),
        (Some(recorded), _) if recorded != simulation.state_check() => {
            Err(MismatchCause::Desync(Desync { recorded, found: simulation.state_check() }))
        }
        _ => Ok(()),
    }
}
