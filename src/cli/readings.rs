//! The flags that choose a reading of the contest's rules.

use clap::{Args, ValueEnum, builder::PossibleValue};

use crate::rules::{Block, ChainSides, Edge, LostAt, Match, Ruleset};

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
    /// Where the three balls of a chain reaction must lie
    #[arg(long, value_name = "SIDES", value_enum, default_value_t)]
    chain: ChainSides,
    /// Which shot's number a lost game's answer gives
    #[arg(long, value_name = "SHOT", value_enum, default_value_t)]
    lost_at: LostAt,
}

impl From<ReadingFlags> for Ruleset {
    fn from(ReadingFlags { matching, block, edge, chain, lost_at }: ReadingFlags) -> Self {
        Self { matching, block, edge, chain, lost_at }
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
value_enum!(ChainSides {
    Both: "On both sides of the gap together",
    Either: "So, or all on one side of it",
});
value_enum!(LostAt {
    Fired: "That of the time unit in which it was lost",
    Landed: "The last that landed: one less after a fatal roll",
});
