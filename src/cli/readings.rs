//! The flags that choose a reading: one meaning for each phrase that the contest's rules leave
//! open.

use clap::Args;
use zuma_core::rules::{Block, ChainSides, Edge, LostAt, Match, Ruleset};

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
