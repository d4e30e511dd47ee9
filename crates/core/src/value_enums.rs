//! Lets clap parse the readings of the rules, the bot's skill and some keywords as values of flags.
//! A *reading* is one way to interpret an ambiguous phrase of the contest's rules.
//!
//! `ValueEnum` on the readings is part of the released library, and Rust allows the impl only in
//! the crate that defines them. No other module of this crate uses clap.

use clap::{ValueEnum, builder::PossibleValue};

use crate::{
    bot::Skill,
    generator::{Family, GoalKind},
    level::Theme,
    rules::{Block, ChainSides, Edge, LostAt, Match},
};

/// Implements `ValueEnum` for an enum that has `ALL` and `name`, from each variant's `--help` line.
macro_rules! value_enum {
    ($enum_type:ty { $($variant:ident: $help:literal),* $(,)? }) => {
        impl ValueEnum for $enum_type {
            fn value_variants<'a>() -> &'a [Self] {
                &Self::ALL
            }

            fn to_possible_value(&self) -> Option<PossibleValue> {
                Some(PossibleValue::new(self.name()).help(match self {
                    $(Self::$variant => $help,)*
                }))
            }
        }
    };
}

/// Implements `ValueEnum` for enums that have `ALL` and `keyword`.
macro_rules! keyword_value_enums {
    ($($enum_type:ty),*) => {$(
        impl ValueEnum for $enum_type {
            fn value_variants<'a>() -> &'a [Self] {
                &Self::ALL
            }

            fn to_possible_value(&self) -> Option<PossibleValue> {
                Some(PossibleValue::new(self.keyword()))
            }
        }
    )*};
}

keyword_value_enums!(Family, GoalKind, Theme);
value_enum!(Match {
    Adjacent: "A block that covers the hit cell or touches it on either side",
    Joined: "A block that covers the hit cell or ends just left of it",
    Hit: "Only a block that covers the hit cell",
});
value_enum!(Block { Two: "Two touching balls of one colour", One: "A single ball" });
value_enum!(Edge {
    LastCell: "It stands on the last cell",
    PastEnd: "It is pushed beyond the last cell",
});
value_enum!(ChainSides {
    Both: "On both sides of the gap together",
    Either: "So, or all on one side of it",
});
value_enum!(LostAt {
    Fired: "That of the time unit in which it was lost",
    Landed: "The last that landed: one less after a fatal roll",
});
value_enum!(Skill {
    Novice: "Slow and shaky; sees only pairs, and never swaps",
    Average: "Swaps, and sees one link of a chain reaction",
    Expert: "Quick and steady; sees whole chain reactions",
});
