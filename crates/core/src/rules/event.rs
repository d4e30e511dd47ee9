//! [`Event`] and [`Outcome`]: what the rules report as they change a board.
//!
//! The *missile* is the fired ball. A *group* is a row of touching balls, and a *block* is such a
//! row of one colour. A *link* of a chain reaction clears the balls beside the gap that a clear
//! left.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::{Cell, Colour, Span};

/// One rule that applied. Its cells are those of the board just before it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
#[expect(missing_docs, reason = "each variant's line explains its fields")]
pub enum Event {
    /// The leftmost `group` moved one cell right.
    Rolled { group: Span },
    /// A `block` vanished.
    Cleared { colour: Colour, block: Span },
    /// One link of a chain reaction: the rows `left` and `right` of the gap vanished.
    Chained { colour: Colour, left: Span, right: Span },
    /// The missile took the first cell of `pushed`, whose balls moved one cell right.
    Wedged { colour: Colour, pushed: Span },
    /// The missile stayed on an empty `cell` beside a ball.
    Landed { colour: Colour, cell: Cell },
    /// The missile found no ball on or beside `cell`, and is gone.
    Missed { cell: Cell },
    /// A `row` of three or more vanished from one side of the gap. Only the command line's
    /// `--chain either` has this rule.
    ChainedAlone { colour: Colour, row: Span },
}

impl Event {
    /// Whether the event is a link of a chain reaction.
    #[doc(hidden)]
    pub fn is_link(self) -> bool {
        matches!(self, Self::Chained { .. } | Self::ChainedAlone { .. })
    }

    /// The colour of the balls that vanished.
    #[doc(hidden)]
    pub fn vanished_colour(self) -> Option<Colour> {
        match self {
            Self::Cleared { colour, .. }
            | Self::Chained { colour, .. }
            | Self::ChainedAlone { colour, .. } => Some(colour),
            _ => None,
        }
    }

    /// The rows of balls that vanished.
    #[doc(hidden)]
    pub fn vanished_rows(self) -> impl Iterator<Item = Span> {
        match self {
            Self::Cleared { block: row, .. } | Self::ChainedAlone { row, .. } => [Some(row), None],
            Self::Chained { left, right, .. } => [Some(left), Some(right)],
            _ => [None, None],
        }
        .into_iter()
        .flatten()
    }
}

impl fmt::Display for Event {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Rolled { group } => write!(f, "the group on {group} moves right"),
            Self::Cleared { colour, block } => {
                write!(f, "the block of {colour} on {block} vanishes")
            }
            Self::Chained { colour, left, right } => {
                write!(f, "chain reaction: {colour} vanishes from {left} and {right}")
            }
            Self::ChainedAlone { colour, row } => {
                write!(f, "chain reaction: {colour} vanishes from {row}")
            }
            Self::Wedged { colour, pushed } => {
                write!(f, "no block of {colour}: the missile wedges in and pushes {pushed}")
            }
            Self::Landed { cell, .. } => {
                write!(f, "cell {cell} is empty and has a neighbour: the missile stays")
            }
            Self::Missed { cell } => {
                write!(f, "cell {cell} is empty and has no neighbour: the missile is gone")
            }
        }
    }
}

/// How a game ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Outcome {
    /// No ball is left.
    Won,
    /// A ball reached the edge.
    Lost,
}
