//! [`BotMatch`]: a whole match between two bots, and the figures by which Versus is tuned.

use zuma_core::{
    game::{AttackKind, Steps},
    sim::{Simulation, arcade::Attacks},
    versus::{MatchReplay, MatchSetup, Side},
};

use super::{BotPlayer, LiveMatch, Seat};

pub struct BotMatch {
    pub replay: MatchReplay,
    pub rounds: Vec<RoundFigures>,
}

/// How one round went. The arrays have an item for each side.
pub struct RoundFigures {
    pub winner: Side,
    pub length: Steps,
    /// Whose chain entered the danger zone first. `None` if both did in one step, or neither did.
    pub first_in_danger: Option<Side>,
    /// The strength of the attacks that were sent, in the order of [`AttackKind::ALL`].
    pub sent: [[u32; AttackKind::ALL.len()]; 2],
    pub cancelled: [u32; 2],
}

impl BotMatch {
    /// Plays the match in `simulations`, which can be used for the next one again.
    pub fn play(
        setup: MatchSetup,
        bots: [BotPlayer; 2],
        simulations: &mut [Simulation; 2],
    ) -> Self {
        let (mut live, mut rounds) = (LiveMatch::new(setup, bots.map(Seat::Bot)), Vec::new());
        while let Some(headers) = live.next_round() {
            simulations.iter_mut().zip(&headers).for_each(|(field, it)| field.load(&it.setup));
            live.ready();
            rounds.push(play_round(&mut live, simulations));
        }
        Self { replay: live.replay().clone(), rounds }
    }
}

fn play_round(live: &mut LiveMatch, simulations: &mut [Simulation; 2]) -> RoundFigures {
    let is_in_danger = |field: &Simulation| field.chains().any(|chain| chain.danger() > 0);
    let mut in_danger = [false; 2];
    let winner = loop {
        if let Some(winner) = live.round_winner() {
            break winner;
        }
        live.tick(&mut Default::default(), |side, step| step(&mut simulations[side.index()]));
        if in_danger == [false; 2] {
            in_danger = simulations.each_ref().map(is_in_danger);
        }
    };
    let attacks = simulations.each_ref().map(Simulation::resource::<Attacks>);
    let is_alone_in_danger =
        |side: &Side| in_danger[side.index()] && !in_danger[side.other().index()];
    RoundFigures {
        winner,
        length: simulations[0].now(),
        first_in_danger: Side::BOTH.into_iter().find(is_alone_in_danger),
        sent: attacks.map(|attacks| attacks.map(|it| it.strength_sent).unwrap_or_default()),
        cancelled: attacks.map(|attacks| attacks.map_or(0, |it| it.strength_cancelled)),
    }
}
