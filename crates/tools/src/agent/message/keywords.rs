//! The words that the agent protocol uses for the game's enums.
//!
//! They are spelled out here, apart from those of level files, because agents depend on them: they
//! must not change within a protocol version, whatever is renamed elsewhere.

use zuma_core::{
    level::{Attack, BossKind, Power},
    rules::Outcome,
    sim::arcade::BallModifier,
};

pub(super) fn power(power: Power) -> &'static str {
    match power {
        Power::Bomb => "bomb",
        Power::Slow => "slow",
        Power::Reverse => "reverse",
        Power::Wipe => "wipe",
        Power::Cannon => "cannon",
        Power::Beam => "beam",
        Power::Wild => "wild",
        Power::Lightning => "lightning",
    }
}

pub(super) fn ball_modifier(modifier: BallModifier) -> &'static str {
    match modifier {
        BallModifier::Stone => "stone",
        BallModifier::Ice => "ice",
        BallModifier::Cracked => "cracked",
        BallModifier::Fuse(_) => "fuse",
    }
}

pub(super) fn boss_kind(kind: BossKind) -> &'static str {
    match kind {
        BossKind::Spider => "spider",
        BossKind::Scorpion => "scorpion",
        BossKind::Owl => "owl",
        BossKind::Dragons => "dragons",
        BossKind::Octopus => "octopus",
        BossKind::Moth => "moth",
    }
}

pub(super) fn attack(attack: Attack) -> &'static str {
    match attack {
        Attack::Web => "web",
        Attack::Stone => "stone",
        Attack::Frost => "frost",
        Attack::Fuse => "fuse",
        Attack::Ink => "ink",
    }
}

pub(super) fn outcome(outcome: Option<Outcome>) -> &'static str {
    match outcome {
        Some(Outcome::Won) => "won",
        Some(Outcome::Lost) => "lost",
        None => "unfinished",
    }
}
