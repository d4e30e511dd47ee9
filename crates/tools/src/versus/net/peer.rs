//! [`Peer`]: the other player of a network match. It keeps what they have sent until it is needed,
//! and refuses whatever is out of turn.

use std::{
    collections::VecDeque,
    time::{Duration, Instant},
};

use zuma_core::{
    game::{PlayerName, Steps},
    versus::{MatchReplay, MatchSetup, Side},
};

use super::{
    NetError,
    link::{Link, MAX_SILENCE},
    message::{Message, PeerStep},
};

/// How long a peer that is still connected may take to show a round. A slow computer needs about
/// ten seconds to draw its grounds.
pub(super) const MAX_LOADING: Duration = Duration::from_secs(60);
/// Under any rules a field is at most two seconds ahead of the other, or behind it.
const MAX_WAITING_STEPS: usize = Steps::seconds(5).0 as usize;

/// Dropping it tells the other player that this one has left.
pub struct Peer {
    /// The error, once the connection has ended.
    link: Result<Link, NetError>,
    own_side: Side,
    name: Option<PlayerName>,
    offer: Option<MatchSetup>,
    has_asked_for_rematch: bool,
    is_ready: bool,
    /// Set from this side's readiness for a round to the end of the peer's field.
    expects_steps: bool,
    steps: VecDeque<PeerStep>,
    /// Set while a round is waiting for the peer: when it is given up. Pings do not count.
    deadline: Option<Instant>,
}

impl Peer {
    pub(super) fn new(link: Link, own_side: Side, name: Option<PlayerName>) -> Self {
        Self {
            link: Ok(link),
            own_side,
            name,
            offer: None,
            has_asked_for_rematch: false,
            is_ready: false,
            expects_steps: false,
            steps: VecDeque::new(),
            deadline: None,
        }
    }

    /// The other player's name.
    pub fn name(&self) -> Option<&PlayerName> {
        self.name.as_ref()
    }

    /// The side of this computer's player. The host has the left.
    pub fn own_side(&self) -> Side {
        self.own_side
    }

    /// For the host: tells the guest which match comes next.
    pub fn offer(&mut self, setup: &MatchSetup) {
        self.has_asked_for_rematch = false;
        self.send(Message::Offer(MatchReplay::new(setup.clone()).to_string()));
    }

    /// For the guest: the next match, once the host has offered it.
    pub fn take_offer(&mut self) -> Option<MatchSetup> {
        self.offer.take().inspect(|_| self.has_asked_for_rematch = false)
    }

    pub fn ask_for_rematch(&mut self) {
        self.send(Message::Rematch);
    }

    /// Whether the other player has asked since the latest offer.
    pub fn has_asked_for_rematch(&self) -> bool {
        self.has_asked_for_rematch
    }

    /// Takes in what has arrived. An error is final. The end of the connection is reported only
    /// when the steps before it have been played, because they may finish the match.
    pub fn poll(&mut self) -> Result<(), NetError> {
        if let Err(error) = self.receive_all() {
            self.fail(error);
        }
        match self.link {
            Err(NetError::Left | NetError::Lost) if !self.steps.is_empty() => Ok(()),
            Err(error) => Err(error),
            Ok(_) => Ok(()),
        }
    }

    fn receive_all(&mut self) -> Result<(), NetError> {
        while let Some(message) = self.link.as_mut().map_err(|error| *error)?.receive()? {
            self.receive(message)?;
        }
        let is_overdue = self.deadline.is_some_and(|deadline| Instant::now() > deadline);
        if is_overdue { Err(NetError::Silence) } else { Ok(()) }
    }

    fn receive(&mut self, message: Message) -> Result<(), NetError> {
        match message {
            Message::Offer(text) if self.own_side == Side::Right && self.offer.is_none() => {
                let offer = MatchReplay::parse(text.as_bytes()).ok();
                let offer = offer.filter(|offer| offer.rounds.is_empty());
                self.offer = Some(offer.ok_or(NetError::Garbage)?.setup);
            }
            Message::Rematch => self.has_asked_for_rematch = true,
            Message::Ready if !self.is_ready => (self.is_ready, self.deadline) = (true, None),
            Message::Step { orders, checksum } if self.expects_steps => {
                if self.steps.len() >= MAX_WAITING_STEPS {
                    return Err(NetError::TooFast);
                }
                self.steps.push_back(PeerStep::read(&orders, checksum).ok_or(NetError::Garbage)?);
                self.deadline = None;
            }
            Message::Desync { round, step } => {
                return Err(NetError::Desync { round, step: Steps(step) });
            }
            Message::Bye => return Err(NetError::Left),
            _ => return Err(NetError::Garbage),
        }
        Ok(())
    }

    /// Ends the connection. The other side is told if the games differ, which it may not yet know.
    pub(in crate::versus) fn fail(&mut self, error: NetError) {
        if let NetError::Desync { round, step } = error {
            self.send(Message::Desync { round, step: step.0 });
        }
        self.link = Err(error);
    }

    fn send(&self, message: Message) {
        if let Ok(link) = &self.link {
            link.send(message);
        }
    }
}

/// What a round needs.
impl Peer {
    pub(in crate::versus) fn send_ready(&mut self) {
        self.expects_steps = true;
        self.send(Message::Ready);
    }

    /// Whether the peer has said that it is ready. If not, it is being waited for.
    pub(in crate::versus) fn take_ready(&mut self) -> bool {
        if !self.is_ready {
            self.deadline.get_or_insert_with(|| Instant::now() + MAX_LOADING);
        }
        std::mem::take(&mut self.is_ready)
    }

    pub(in crate::versus) fn send_step(&self, step: PeerStep) {
        self.send(step.into());
    }

    pub(in crate::versus) fn steps_waiting(&self) -> usize {
        self.steps.len()
    }

    /// The peer's next step, if it has arrived. If not, it is being waited for.
    pub(in crate::versus) fn take_step(&mut self) -> Option<PeerStep> {
        if self.steps.is_empty() {
            self.deadline.get_or_insert_with(|| Instant::now() + MAX_SILENCE);
        }
        self.steps.pop_front()
    }

    /// Fails if any step is waiting, where the peer cannot have played one.
    pub(in crate::versus) fn expect_no_steps(&mut self) {
        if !self.steps.is_empty() {
            self.fail(NetError::Garbage);
        }
    }

    /// The peer's field has ended, so it has no further step in this round.
    pub(in crate::versus) fn end_round(&mut self) {
        self.expects_steps = false;
        self.expect_no_steps();
    }

    /// Makes the present wait for the peer as if it had lasted that much longer.
    #[cfg(test)]
    pub(super) fn skip_waiting(&mut self, time: Duration) {
        self.deadline = self.deadline.map(|deadline| deadline - time);
    }
}

impl Drop for Peer {
    fn drop(&mut self) {
        self.send(Message::Bye);
    }
}
