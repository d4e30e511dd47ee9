//! The flags that choose a reading of the contest's rules.

use clap::{Args, ValueEnum, builder::PossibleValue};

use crate::rules::{Block, Edge, Match, Readings};

#[derive(Args, Clone, Copy)]
#[command(next_help_heading = "Readings of the contest's rules")]
pub(super) struct ReadingFlags {
    /// Which block is adjacent to the impact
    #[arg(long = "match", value_name = "WHICH", value_enum, default_value_t)]
    matching: Match,
    /// The fewest balls that make a block
    #[arg(long, value_name = "BALLS", value_enum, default_value_t)]
    block: Block,
    /// When a ball has reached the edge
    #[arg(long, value_name = "WHERE", value_enum, default_value_t)]
    edge: Edge,
}

impl From<ReadingFlags> for Readings {
    fn from(ReadingFlags { matching, block, edge }: ReadingFlags) -> Self {
        Self { matching, block, edge }
    }
}

/// Written here, not derived, so that the rules know no command line.
macro_rules! value_enum {
    ($choice:ty { $($variant:ident: $help:literal),* $(,)? }) => {
        impl ValueEnum for $choice {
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
