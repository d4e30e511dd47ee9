//! Words why a Versus match cannot be joined, has broken off, or does not play as it was recorded.
//! The messages are in `versus.ftl`.

use std::io::ErrorKind;

use zuma_core::versus::MatchMismatch;
use zuma_tools::versus::net::{InvitationError, NetError};

use crate::locale::phrase::{Phrase, phrase};

impl From<&NetError> for Phrase {
    fn from(error: &NetError) -> Self {
        use NetError::*;
        match *error {
            CannotListen(ErrorKind::AddrInUse) => phrase!("net-address-in-use"),
            CannotListen(_) => phrase!("net-cannot-listen"),
            CannotConnect(ErrorKind::ConnectionRefused) => phrase!("net-refused"),
            CannotConnect(_) => phrase!("net-unreachable"),
            OtherVersion { theirs, ours } => {
                phrase!("net-other-version", theirs = theirs, ours = ours)
            }
            WrongCode => phrase!("net-wrong-code"),
            TooManyWrongCodes => phrase!("net-too-many-codes"),
            Garbage => phrase!("net-garbage"),
            TooLarge => phrase!("net-too-large"),
            TooFast => phrase!("net-too-fast"),
            Silence => phrase!("net-silence"),
            Lost => phrase!("net-lost"),
            Left => phrase!("net-left"),
            Desync { round, step } => {
                phrase!("net-desync", round = round, time = step.format_clock())
            }
        }
    }
}

impl From<&InvitationError> for Phrase {
    fn from(error: &InvitationError) -> Self {
        match error {
            InvitationError::NoAddress => phrase!("net-no-address"),
            InvitationError::NoCode => phrase!("net-no-code"),
        }
    }
}

impl From<MatchMismatch> for Phrase {
    fn from(mismatch: MatchMismatch) -> Self {
        phrase!("versus-mismatch", round = mismatch.round + 1)
    }
}
