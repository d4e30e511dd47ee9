//! Versus over a network: one direct TCP connection between a [`Host`] and a guest who is
//! [`Joining`], each of whom then holds the other as a [`Peer`]. `docs/versus-format.md` has the
//! protocol.
//!
//! Nothing here blocks its caller, who polls. A peer is a stranger, so all that it sends is limited
//! in size, rate and time, and every way in which it can fail is a [`NetError`].

mod error;
mod host;
mod invitation;
mod joining;
mod link;
mod message;
mod peer;
#[cfg(test)]
mod tests;

pub(super) use self::message::PeerStep;
pub use self::{
    error::NetError,
    host::{Host, listen_address},
    invitation::{Invitation, InvitationError},
    joining::Joining,
    peer::Peer,
};
