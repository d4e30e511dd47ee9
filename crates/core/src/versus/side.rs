//! [`Side`]: one of the two players of a match.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Side {
    Left,
    Right,
}

impl Side {
    pub const BOTH: [Self; 2] = [Self::Left, Self::Right];

    pub const fn other(self) -> Self {
        match self {
            Self::Left => Self::Right,
            Self::Right => Self::Left,
        }
    }

    /// The side's place in an array with one item for each.
    pub const fn index(self) -> usize {
        self as usize
    }

    /// What files and the command line call the side: 1 or 2.
    pub const fn number(self) -> u8 {
        self as u8 + 1
    }
}
