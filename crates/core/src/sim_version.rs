//! [`SimVersion`]: which release's simulation plays a game.

/// The version of the simulation. A change that would play a replay's stored inputs differently
/// needs a new variant. A game keeps the version that it began with.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SimVersion {
    V1,
    /// Adds the features of version 2 levels, and the rule options `--chain` and `--lost-at`.
    V2,
}
