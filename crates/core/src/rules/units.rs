//! The small value types of the rules: [`Colour`], [`Cell`], [`Span`] and [`Shot`].

use std::fmt;

/// One of the six ball colours, `A` to `F`.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Colour(pub(super) u8);

#[expect(missing_docs, reason = "each is named by its letter")]
impl Colour {
    pub const A: Self = Self(b'A');
    pub const B: Self = Self(b'B');
    pub const C: Self = Self(b'C');
    pub const D: Self = Self(b'D');
    pub const E: Self = Self(b'E');
    pub const F: Self = Self(b'F');
}

impl Colour {
    /// Every colour, in the order of the letters.
    pub const ALL: [Self; 6] = [Self::A, Self::B, Self::C, Self::D, Self::E, Self::F];

    /// The colour that a letter of either case names.
    pub fn from_letter(letter: char) -> Option<Self> {
        let byte = u8::try_from(letter).ok()?.to_ascii_uppercase();
        matches!(byte, b'A'..=b'F').then_some(Self(byte))
    }

    /// The colours of `row`, or `None` if it holds anything but the capitals `A` to `F`.
    pub(crate) fn from_capitals(row: &[u8]) -> Option<impl Iterator<Item = Self>> {
        // Unlike `all`, a fold has no early exit, so the compiler vectorises it.
        let is_valid = row.iter().fold(true, |ok, byte| ok & matches!(byte, b'A'..=b'F'));
        is_valid.then(|| row.iter().map(|&byte| Self(byte)))
    }

    /// The colour's capital letter.
    pub fn letter(self) -> char {
        char::from(self.0)
    }

    /// The colour's position in [`Self::ALL`].
    #[doc(hidden)]
    pub fn index(self) -> usize {
        usize::from(self.0 - b'A')
    }
}

impl fmt::Display for Colour {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.letter().fmt(f)
    }
}

impl fmt::Debug for Colour {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

/// A cell of a board, counted from 1 at the left.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Cell(pub u32);

impl Cell {
    /// The cell on the left. Left of cell 1 is cell 0, which is always empty.
    #[doc(hidden)]
    pub fn left(self) -> Self {
        Self(self.0.saturating_sub(1))
    }

    #[doc(hidden)]
    pub fn right(self) -> Self {
        Self(self.0.saturating_add(1))
    }
}

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// A row of cells, both ends included.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Span {
    /// The leftmost cell.
    pub first: Cell,
    /// The rightmost cell.
    pub last: Cell,
}

impl Span {
    #[doc(hidden)]
    pub fn new(first: u32, last: u32) -> Self {
        Self { first: Cell(first), last: Cell(last) }
    }

    #[doc(hidden)]
    pub fn count(self) -> u32 {
        self.last.0 + 1 - self.first.0
    }

    #[doc(hidden)]
    pub fn contains(self, cell: Cell) -> bool {
        (self.first..=self.last).contains(&cell)
    }

    #[doc(hidden)]
    pub fn cells(self) -> impl Iterator<Item = Cell> {
        (self.first.0..=self.last.0).map(Cell)
    }
}

impl fmt::Display for Span {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.first == self.last {
            write!(f, "cell {}", self.first)
        } else {
            write!(f, "cells {}-{}", self.first, self.last)
        }
    }
}

/// A missile, that is a fired ball, and the cell that it is fired at.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Shot {
    /// The missile's colour.
    pub colour: Colour,
    /// Where it arrives, after the balls have rolled on in that turn.
    pub cell: Cell,
}
