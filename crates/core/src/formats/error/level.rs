//! Why a level file that is valid TOML cannot be played.

use crate::{level::Flaw, text::counted};

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum LevelError {
    /// One limit or rule that the level breaks.
    #[error("{0}")]
    Flaw(Flaw),
    /// Ends a long list of flaws, and counts those that are not listed.
    #[error("and {}", counted(*.0, "more flaw"))]
    MoreFlaws(usize),
}
