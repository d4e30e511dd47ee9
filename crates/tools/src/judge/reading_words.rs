//! Says in plain words how one reading of the contest's ambiguous rules differs from another, for a
//! student who does not know the flags.

use zuma_core::rules::{Block, ChainSides, Edge, LostAt, Match, Ruleset};

/// Each meaning of `reading` that `chosen` lacks, worded to follow "in that reading,".
pub(super) fn differences(reading: Ruleset, chosen: Ruleset) -> Vec<&'static str> {
    let chosen = meanings(chosen);
    meanings(reading).into_iter().filter(|meaning| !chosen.contains(meaning)).collect()
}

fn meanings(Ruleset { matching, block, edge, chain, lost_at }: Ruleset) -> [&'static str; 5] {
    [
        match matching {
            Match::Adjacent => "a block vanishes if it covers the hit cell or touches it",
            Match::Joined => {
                "a block vanishes only if it covers the hit cell or ends just left of it"
            }
            Match::Hit => "a block vanishes only if it covers the hit cell",
        },
        match block {
            Block::Two => "a block has at least two balls",
            Block::One => "a single ball is a block",
        },
        match edge {
            Edge::LastCell => "a ball on the last cell has reached the edge",
            Edge::PastEnd => "a ball reaches the edge only when it is pushed beyond the last cell",
        },
        match chain {
            ChainSides::Both => "a chain reaction needs its colour on both sides of the gap",
            ChainSides::Either => "three balls on one side of a gap make a chain reaction",
        },
        match lost_at {
            LostAt::Fired => "a lost game's answer gives the time unit in which it was lost",
            LostAt::Landed => "a lost game's answer gives the last shot that landed",
        },
    ]
}
