//! Tests of the network. Every socket is their own, on the loopback address.

mod delay_proxy;
mod matches;
mod strangers;

use std::{
    net::{Ipv4Addr, SocketAddr},
    thread,
    time::{Duration, Instant},
};

use zuma_core::{
    game::{Order, PlayerName},
    sim::Simulation,
    versus::MatchSetup,
};

use super::{Host, Invitation, Joining, NetError, Peer};
use crate::versus::LiveMatch;

/// Any free port.
const LOOPBACK: SocketAddr = SocketAddr::new(std::net::IpAddr::V4(Ipv4Addr::LOCALHOST), 0);

/// Polls until there is a result. Nothing may hang, so that must come within half a minute.
#[track_caller]
fn wait_for<T>(mut poll: impl FnMut() -> Option<T>) -> T {
    let start = Instant::now();
    loop {
        if let Some(result) = poll() {
            return result;
        }
        assert!(start.elapsed() < Duration::from_secs(30), "it hangs");
        thread::sleep(Duration::from_millis(2));
    }
}

fn host() -> (Host, Invitation) {
    let host = Host::listen(LOOPBACK, PlayerName::new("Anna")).unwrap();
    let invitation = host.invitations()[0];
    (host, invitation)
}

/// The host's peer and the guest's, or the guest's error.
fn join(host: &mut Host, invitation: Invitation) -> Result<[Peer; 2], NetError> {
    let (mut joining, mut guest) = (Joining::start(invitation, PlayerName::new("Béla")), None);
    let joined = wait_for(|| {
        guest = guest.take().or(host.poll().ok().flatten());
        joining.poll().transpose()
    })?;
    Ok([guest.unwrap(), joined])
}

/// One computer of a network match.
struct Computer {
    live: LiveMatch,
    fields: [Simulation; 2],
}

impl Computer {
    /// Loads the first round, and says that it is ready.
    fn new(setup: MatchSetup, peer: Peer) -> Self {
        let live = LiveMatch::over_network(setup, peer);
        let mut computer = Self { live, fields: Default::default() };
        computer.begin_round();
        computer
    }

    /// Does nothing while a round is going on, or once the match is won.
    fn begin_round(&mut self) {
        for (field, header) in self.fields.iter_mut().zip(self.live.next_round().iter().flatten()) {
            field.load(&header.setup);
        }
        self.live.ready();
    }

    /// Runs one tick in which the player gives `orders`.
    fn tick(&mut self, orders: Vec<Order>) -> bool {
        let mut orders = [orders.clone(), orders];
        self.live.tick(&mut orders, |side, step| step(&mut self.fields[side.index()]))
    }

    /// Plays with no orders until the match fails.
    fn play_until_error(&mut self) -> NetError {
        wait_for(|| {
            self.tick(Vec::new());
            self.live.poll().err()
        })
    }
}
