//! [`Host`]: listens until one guest with the right code has come.

use std::{
    hash::{BuildHasher, RandomState},
    io::ErrorKind,
    net::{IpAddr, Ipv4Addr, Ipv6Addr, SocketAddr, TcpListener},
    time::{Duration, Instant},
};

use zuma_core::{expedition::SeedCode, game::PlayerName, versus::Side};

use super::{
    Invitation, NetError, Peer,
    link::{Link, MAX_SILENCE},
    message::Message,
};

/// Callers beyond this many wait, so one that stays silent keeps nobody out.
const MAX_CALLERS: usize = 8;
/// The least time between two callers. It bounds the threads that a flood of them can cause.
const ACCEPT_INTERVAL: Duration = Duration::from_millis(50);
pub(super) const MAX_WRONG_CODES: u32 = 20;

/// Where the game listens: on every network of this computer, unless `ZUMA_LISTEN` gives an address
/// and a port. If that cannot be read, only this computer can join.
pub fn listen_address() -> SocketAddr {
    let Some(given) = std::env::var_os("ZUMA_LISTEN") else {
        return (Ipv4Addr::UNSPECIFIED, Invitation::USUAL_PORT).into();
    };
    let given = given.to_str().and_then(|text| text.parse().ok());
    given.unwrap_or((Ipv4Addr::LOCALHOST, Invitation::USUAL_PORT).into())
}

/// Dropping it stops the listening.
pub struct Host {
    /// `None` once a guest has been let in, or too many codes were wrong.
    listener: Option<TcpListener>,
    invitations: Vec<Invitation>,
    code: SeedCode,
    name: Option<PlayerName>,
    /// The connections that have not yet given a code, each with the time at which it was accepted.
    callers: Vec<(Link, Instant)>,
    accepted_at: Option<Instant>,
    wrong_codes: u32,
    turned_away: Option<NetError>,
}

impl Host {
    /// Takes any free port if the usual one is in use.
    pub fn listen(address: SocketAddr, name: Option<PlayerName>) -> Result<Self, NetError> {
        let listen = || -> std::io::Result<_> {
            let listener = TcpListener::bind(address).or_else(|error| {
                let is_usual = address.port() == Invitation::USUAL_PORT;
                if is_usual { TcpListener::bind((address.ip(), 0)) } else { Err(error) }
            })?;
            listener.set_nonblocking(true)?;
            Ok((listener.local_addr()?, listener))
        };
        let (bound, listener) = listen().map_err(|error| NetError::CannotListen(error.kind()))?;
        // The standard library keys this hash with the system's random numbers.
        let code = SeedCode::new(RandomState::new().hash_one(bound));
        let invitation = |ip| Invitation { address: SocketAddr::new(ip, bound.port()), code };
        Ok(Self {
            listener: Some(listener),
            invitations: addresses_to_show(bound.ip(), own_addresses)
                .into_iter()
                .map(invitation)
                .collect(),
            code,
            name,
            callers: Vec::new(),
            accepted_at: None,
            wrong_codes: 0,
            turned_away: None,
        })
    }

    /// One for each address of this computer, the likeliest first. There is at least one.
    pub fn invitations(&self) -> &[Invitation] {
        &self.invitations
    }

    /// Why the latest caller was refused, if any was since the last call. The host listens on.
    pub fn turned_away(&mut self) -> Option<NetError> {
        self.turned_away.take()
    }

    /// The guest, once one has given the right code. The host then listens no more.
    pub fn poll(&mut self) -> Result<Option<Peer>, NetError> {
        self.accept_caller();
        for (mut link, since) in std::mem::take(&mut self.callers) {
            let refusal = match link.receive() {
                Ok(None) if since.elapsed() <= MAX_SILENCE => {
                    self.callers.push((link, since));
                    continue;
                }
                Ok(None) => NetError::Silence,
                Ok(Some(Message::Hello { code, name })) if code.parse() == Ok(self.code) => {
                    self.stop_listening();
                    link.send(Message::Welcome { name: self.name.clone() });
                    return Ok(Some(Peer::new(link, Side::Left, name)));
                }
                Ok(Some(Message::Hello { .. })) => {
                    link.send(Message::WrongCode);
                    self.wrong_codes += 1;
                    NetError::WrongCode
                }
                Ok(Some(_)) => NetError::Garbage,
                Err(error) => error,
            };
            self.turned_away = Some(refusal);
        }
        if self.wrong_codes >= MAX_WRONG_CODES {
            self.stop_listening();
            return Err(NetError::TooManyWrongCodes);
        }
        Ok(None)
    }

    fn accept_caller(&mut self) {
        let is_early = self.accepted_at.is_some_and(|at| at.elapsed() < ACCEPT_INTERVAL);
        let has_room = self.callers.len() < MAX_CALLERS && !is_early;
        let Some(listener) = self.listener.as_ref().filter(|_| has_room) else { return };
        match listener.accept().and_then(|(stream, _)| Link::open(stream)) {
            Err(error) if error.kind() == ErrorKind::WouldBlock => return,
            Err(_) => self.turned_away = Some(NetError::Lost),
            Ok(link) => self.callers.push((link, Instant::now())),
        }
        self.accepted_at = Some(Instant::now());
    }

    fn stop_listening(&mut self) {
        self.listener = None;
        self.callers.clear();
    }
}

/// Asks the system for its interfaces' addresses, which sends nothing.
fn own_addresses() -> Vec<IpAddr> {
    let interfaces = if_addrs::get_if_addrs().unwrap_or_default();
    interfaces.iter().filter(|it| it.is_oper_up() || it.is_p2p()).map(|it| it.ip()).collect()
}

/// The addresses at which a listener that is bound to `bound` can be reached. Those of a home
/// network come first, and the loopback address is shown only if there is no other.
pub(super) fn addresses_to_show(bound: IpAddr, own: impl FnOnce() -> Vec<IpAddr>) -> Vec<IpAddr> {
    if !bound.is_unspecified() {
        return vec![bound];
    }
    let mut addresses = own();
    addresses.retain(|ip| ip.is_ipv4() == bound.is_ipv4() && !ip.is_loopback());
    addresses.sort_by_key(|ip| match ip {
        IpAddr::V4(ip) if matches!(ip.octets(), [192, 168, ..]) => 0,
        IpAddr::V4(ip) if ip.is_private() => 1,
        _ => 2,
    });
    if addresses.is_empty() {
        addresses.push(if bound.is_ipv4() {
            Ipv4Addr::LOCALHOST.into()
        } else {
            Ipv6Addr::LOCALHOST.into()
        });
    }
    addresses
}
