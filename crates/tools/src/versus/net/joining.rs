//! [`Joining`]: a guest's way from an invitation to a [`Peer`].

use std::{
    io,
    net::TcpStream,
    thread::{self, JoinHandle},
    time::Instant,
};

use zuma_core::{game::PlayerName, versus::Side};

use super::{
    Invitation, NetError, Peer,
    link::{Link, MAX_SILENCE},
    message::Message,
};

/// Dropping it gives up.
pub struct Joining(Stage);

enum Stage {
    Connecting(JoinHandle<io::Result<TcpStream>>, Message),
    /// The code has been sent, at this time.
    Asking(Link, Instant),
    /// The host has been handed over, or could not be joined.
    Over(Option<NetError>),
}

impl Joining {
    pub fn start(invitation: Invitation, name: Option<PlayerName>) -> Self {
        let hello = Message::Hello { code: invitation.code.to_string(), name };
        let connect = move || TcpStream::connect_timeout(&invitation.address, MAX_SILENCE);
        Self(match thread::Builder::new().name("network connector".to_owned()).spawn(connect) {
            Ok(thread) => Stage::Connecting(thread, hello),
            Err(error) => Stage::Over(Some(NetError::CannotConnect(error.kind()))),
        })
    }

    /// The host, once it has taken the code.
    pub fn poll(&mut self) -> Result<Option<Peer>, NetError> {
        let result = self.advance();
        if let Err(error) = result {
            self.0 = Stage::Over(Some(error));
        }
        result
    }

    fn advance(&mut self) -> Result<Option<Peer>, NetError> {
        self.0 = match std::mem::replace(&mut self.0, Stage::Over(None)) {
            Stage::Connecting(thread, hello) if thread.is_finished() => {
                let link = thread.join().map_err(|_| NetError::Lost)?.and_then(Link::open);
                let link = link.map_err(|error| NetError::CannotConnect(error.kind()))?;
                link.send(hello);
                Stage::Asking(link, Instant::now())
            }
            Stage::Asking(mut link, since) => match link.receive()? {
                None if since.elapsed() > MAX_SILENCE => return Err(NetError::Silence),
                None => Stage::Asking(link, since),
                Some(Message::Welcome { name }) => {
                    return Ok(Some(Peer::new(link, Side::Right, name)));
                }
                Some(Message::WrongCode) => return Err(NetError::WrongCode),
                Some(_) => return Err(NetError::Garbage),
            },
            Stage::Over(Some(error)) => return Err(error),
            waiting => waiting,
        };
        Ok(None)
    }
}
