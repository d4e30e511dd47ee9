//! [`Invitation`]: the address and the code that a host shows, and a guest types or pastes.

use std::{
    fmt,
    net::{IpAddr, SocketAddr},
    str::FromStr,
};

use thiserror::Error;
use zuma_core::expedition::SeedCode;

/// Written as `192.168.1.5:38200/K7M-2QX`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Invitation {
    pub address: SocketAddr,
    pub code: SeedCode,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Error)]
pub enum InvitationError {
    #[error("expected the address that the host shows, such as 192.168.1.5:38200/K7M-2QX")]
    NoAddress,
    #[error(
        "expected the host's code of six letters or digits after the address, as in 192.168.1.5:38200/K7M-2QX"
    )]
    NoCode,
}

impl Invitation {
    /// The port that a host takes if it is free, and that an address without one means.
    pub const USUAL_PORT: u16 = 38200;
}

/// A space may stand for the slash. Only an IP address is taken, so a typing error asks no name
/// server.
impl FromStr for Invitation {
    type Err = InvitationError;

    fn from_str(text: &str) -> Result<Self, InvitationError> {
        let is_separator = |character: char| character == '/' || character.is_whitespace();
        let text = text.trim();
        let (address, code) = text.split_once(is_separator).unwrap_or((text, ""));
        let without_port = || address.parse::<IpAddr>().map(|ip| (ip, Self::USUAL_PORT).into());
        let is_one_computer = |it: &SocketAddr| {
            !it.ip().is_unspecified() && !it.ip().is_multicast() && it.port() != 0
        };
        let address = address.parse().or_else(|_| without_port()).ok().filter(is_one_computer);
        Ok(Self {
            address: address.ok_or(InvitationError::NoAddress)?,
            code: code.trim_matches(is_separator).parse().map_err(|_| InvitationError::NoCode)?,
        })
    }
}

impl fmt::Display for Invitation {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}/{}", self.address, self.code)
    }
}
