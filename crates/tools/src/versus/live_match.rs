//! [`LiveMatch`]: a match that is being played, whoever plays it: people at this computer, bots, or
//! a peer on the network.

use std::path::PathBuf;

use zuma_core::{
    bot::Bot,
    game::{Checksum, GameHeader, Order, Steps},
    sim::Simulation,
    versus::{Match, MatchReplay, MatchSetup, Side},
};

use super::{
    BotPlayer,
    net::{NetError, Peer, PeerStep},
};
use crate::storage::{
    FileError,
    user::{Profile, Recording},
};

/// A peer's field takes two steps at a time while more than this many are waiting. Fewer are kept,
/// so that the field moves evenly on a link with jitter.
const MAX_BUFFERED_STEPS: usize = 8;

/// Who gives the orders of one side, at this computer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Seat {
    /// A person, whose orders are passed to [`LiveMatch::tick`].
    Local,
    Bot(BotPlayer),
}

/// For each round: load the games of [`next_round`](Self::next_round), call [`ready`](Self::ready),
/// and then [`tick`](Self::tick) until the round has a winner.
pub struct LiveMatch {
    game: Match,
    /// A peer's side has a seat too, which is not used.
    seats: [Seat; 2],
    bots: [Option<Bot>; 2],
    peer: Option<Peer>,
    recording: Option<Recording>,
    stage: Stage,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Stage {
    /// The round is not yet on this computer's screen.
    Loading,
    /// The peer has not yet said that it is ready too.
    Ready,
    Running,
}

impl LiveMatch {
    pub fn new(setup: MatchSetup, seats: [Seat; 2]) -> Self {
        let (game, bots) = (Match::new(setup), [None, None]);
        Self { game, seats, bots, peer: None, recording: None, stage: Stage::Loading }
    }

    /// A match of the `setup` that the host has offered. The player has the peer's
    /// [`own_side`](Peer::own_side).
    pub fn over_network(setup: MatchSetup, peer: Peer) -> Self {
        Self { peer: Some(peer), ..Self::new(setup, [Seat::Local; 2]) }
    }

    /// Records the match among the player's recent replays, in a file that grows as it is played.
    pub fn record_in(&mut self, profile: &Profile) {
        self.recording = Some(Recording::begin_match(profile, self.game.replay()));
    }

    /// Copies the match so far to the kept replays. `None` if it is not being recorded.
    pub fn keep(&self) -> Option<Result<PathBuf, FileError>> {
        self.recording.as_ref().map(Recording::keep)
    }

    /// The match so far.
    pub fn replay(&self) -> &MatchReplay {
        self.game.replay()
    }

    /// The winner of the latest round, once both of its fields have ended.
    pub fn round_winner(&self) -> Option<Side> {
        self.game.round_winner()
    }

    pub fn peer_mut(&mut self) -> Option<&mut Peer> {
        self.peer.as_mut()
    }

    /// The connection, for a rematch.
    pub fn into_peer(self) -> Option<Peer> {
        self.peer
    }

    /// Begins the next round, and returns the games to load into the two simulations. Returns
    /// `None` while a round is going on, and once the match is won.
    pub fn next_round(&mut self) -> Option<[GameHeader; 2]> {
        let headers = self.game.next_round()?;
        let MatchReplay { setup, rounds, .. } = self.game.replay();
        let seed = setup.seed_of_round(rounds.len() - 1);
        self.bots = Side::BOTH.map(|side| match self.seats[side.index()] {
            Seat::Local => None,
            // On one seed, two bots of a kind would make the same shots.
            Seat::Bot(BotPlayer { skill, tactics }) => {
                Some(Bot::new(skill, [seed, !seed][side.index()]).with_tactics(tactics))
            }
        });
        self.stage = Stage::Loading;
        Some(headers)
    }

    /// Says that the round can begin here. It does once a peer has said so too.
    pub fn ready(&mut self) {
        if self.stage == Stage::Loading && self.game.is_playing(Side::Left) {
            self.stage = if self.peer.is_some() { Stage::Ready } else { Stage::Running };
            self.peer.iter_mut().for_each(Peer::send_ready);
        }
    }

    pub fn is_running(&self) -> bool {
        self.stage == Stage::Running
    }

    /// Takes in what a peer has sent. After an error the match cannot go on, and its replay holds
    /// what was played. A peer that leaves once the match is won causes none.
    pub fn poll(&mut self) -> Result<(), NetError> {
        let Some(peer) = &mut self.peer else { return Ok(()) };
        let result = peer.poll();
        if self.stage == Stage::Ready && result.is_ok() && peer.take_ready() {
            self.stage = Stage::Running;
        } else if self.stage != Stage::Running {
            peer.expect_no_steps();
        }
        match result {
            Err(NetError::Left | NetError::Lost) if self.game.replay().winner().is_some() => Ok(()),
            result => result,
        }
    }

    /// Advances the round by a sixtieth of a second, and takes the local players' `orders`. Returns
    /// false, and leaves the orders, if the round has not begun or a peer is too far behind.
    ///
    /// `fields` must call the function that it is given with the simulation of that side.
    pub fn tick(
        &mut self,
        orders: &mut [Vec<Order>; 2],
        mut fields: impl FnMut(Side, &mut dyn FnMut(&mut Simulation)),
    ) -> bool {
        // The error stays with the peer, and the caller's own poll gets it.
        if self.poll().is_err() || !self.is_running() {
            return false;
        }
        let peer_side = self.peer.as_ref().map(|peer| peer.own_side().other());
        let mut has_new_check = peer_side.is_some_and(|side| self.step_peer(side, &mut fields));
        let mut has_stepped = true;
        for side in Side::BOTH.into_iter().filter(|&side| Some(side) != peer_side) {
            if self.game.can_step(side) {
                has_new_check |= self.step_seat(side, &mut orders[side.index()], &mut fields);
            } else {
                has_stepped = false;
            }
        }
        if let Some(recording) = self.recording.as_mut().filter(|_| has_new_check) {
            recording.append_match_lines(self.game.replay());
        }
        has_stepped
    }

    /// Takes one step of a side that is played here. Returns whether the step has a check.
    fn step_seat(
        &mut self,
        side: Side,
        orders: &mut Vec<Order>,
        fields: &mut impl FnMut(Side, &mut dyn FnMut(&mut Simulation)),
    ) -> bool {
        let (was_playing, mut checksum) = (self.game.is_playing(side), None);
        fields(side, &mut |simulation| {
            if let Some(bot) = &mut self.bots[side.index()] {
                *orders = bot.orders(simulation);
            }
            self.game.step(side, simulation, orders);
            checksum = checksum_at(&self.game, side, simulation.now());
        });
        if let Some(peer) = self.peer.as_mut().filter(|_| was_playing) {
            peer.send_step(PeerStep { orders: Match::allowed_orders(orders).collect(), checksum });
        }
        orders.clear();
        checksum.is_some()
    }

    /// Plays the peer's steps that are due. Returns whether any of them has a check.
    fn step_peer(
        &mut self,
        side: Side,
        fields: &mut impl FnMut(Side, &mut dyn FnMut(&mut Simulation)),
    ) -> bool {
        let (Some(peer), game) = (&mut self.peer, &mut self.game) else { return false };
        if !game.is_playing(side) {
            fields(side, &mut |simulation| game.step(side, simulation, &[]));
            return false;
        }
        let mut due = if peer.steps_waiting() > MAX_BUFFERED_STEPS { 2 } else { 1 };
        let mut has_check = false;
        // The player's own field must never wait for steps that have arrived.
        while (due > 0 || !game.can_step(side.other())) && game.is_playing(side) {
            due -= 1;
            if !game.can_step(side) {
                // The peer is waiting for this computer. It cannot have played on without it.
                peer.expect_no_steps();
                break;
            }
            let Some(step) = peer.take_step() else { break };
            let mut now = Steps::ZERO;
            fields(side, &mut |simulation| {
                game.step(side, simulation, &step.orders);
                now = simulation.now();
            });
            has_check |= step.checksum.is_some();
            if checksum_at(game, side, now) != step.checksum {
                peer.fail(NetError::Desync { round: game.replay().rounds.len() as u32, step: now });
                break;
            }
            if !game.is_playing(side) {
                peer.end_round();
            }
        }
        has_check
    }
}

/// The checksum that the latest round's recording has for a side's latest step, `now`.
fn checksum_at(game: &Match, side: Side, now: Steps) -> Option<Checksum> {
    let check = game.replay().rounds.last()?.fields[side.index()].checks.last()?;
    (check.step == now).then_some(check.checksum)
}
