//! [`NetError`]: why a connection could not be made, or has ended.

use std::io::ErrorKind;

use thiserror::Error;
use zuma_core::game::Steps;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Error)]
pub enum NetError {
    #[error("cannot listen for a player: {0}")]
    CannotListen(ErrorKind),
    #[error("cannot reach the host: {0}")]
    CannotConnect(ErrorKind),
    #[error("the other game speaks version {theirs} of the protocol, and this one version {ours}")]
    OtherVersion { theirs: u32, ours: u32 },
    #[error("the code is wrong")]
    WrongCode,
    /// The host has stopped listening, because someone may be guessing its code.
    #[error("too many wrong codes were tried")]
    TooManyWrongCodes,
    /// A message cannot be read, or is not allowed at this point.
    #[error("the other side sent something that is no part of a match")]
    Garbage,
    #[error("the other side sent a message that is too large")]
    TooLarge,
    #[error("the other side sent too much, too fast")]
    TooFast,
    #[error("the other side has stopped answering")]
    Silence,
    #[error("the connection was lost")]
    Lost,
    #[error("the other player has left")]
    Left,
    /// A field's checksum differs between the two computers. `round` is counted from 1.
    #[error("the two games came to differ in round {round}, at {}", step.format_clock())]
    Desync { round: u32, step: Steps },
}
