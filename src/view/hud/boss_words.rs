//! A boss's name, what it says, and what the player is told about it.

use zuma_core::{
    level::{Attack, BossKind},
    sim::arcade::{Arcade, Body, Fight},
};

use crate::locale::{Phrase, phrase};

/// Its rule is told until it has lost so many hearts.
const HEARTS_TAUGHT: u8 = 2;

pub(super) fn name(kind: BossKind) -> Phrase {
    match kind {
        BossKind::Spider => phrase!("boss-spider"),
        BossKind::Scorpion => phrase!("boss-scorpion"),
        BossKind::Owl => phrase!("boss-owl"),
        BossKind::Dragons => phrase!("boss-dragons"),
        BossKind::Octopus => phrase!("boss-octopus"),
        BossKind::Moth => phrase!("boss-moth"),
    }
}

/// What it says as each phase begins, counted from 0, and after the last.
pub(super) fn line(kind: BossKind, phase: usize) -> Phrase {
    match kind {
        BossKind::Spider => phrase!("boss-spider-says", phase = phase),
        BossKind::Scorpion => phrase!("boss-scorpion-says", phase = phase),
        BossKind::Owl => phrase!("boss-owl-says", phase = phase),
        BossKind::Dragons => phrase!("boss-dragons-says", phase = phase),
        BossKind::Octopus => phrase!("boss-octopus-says", phase = phase),
        BossKind::Moth => phrase!("boss-moth-says", phase = phase),
    }
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Advice {
    Rule(BossKind),
    Answer(Attack),
    LeaveWeb,
    HitOtherDragon,
    HitHead,
}

impl Advice {
    /// The most pressing.
    pub fn of(game: &Arcade) -> Option<Self> {
        let fight = game.simulation.resource::<Fight>()?;
        let is_wounded =
            game.simulation.all::<Body>().any(|(_, body)| body.wounded_until.is_some());
        let is_open = fight.open_until.is_some() && !fight.is_shielded(game.simulation.now());
        Some(match &fight.threat {
            Some(threat) => Self::Answer(threat.attack),
            None if game.shooter.is_webbed => Self::LeaveWeb,
            None if is_wounded => Self::HitOtherDragon,
            None if is_open => Self::HitHead,
            None if fight.boss.hearts - fight.hearts < HEARTS_TAUGHT => Self::Rule(fight.boss.kind),
            None => return None,
        })
    }

    pub fn words(self) -> Phrase {
        match self {
            Self::Rule(BossKind::Spider) => phrase!("advice-spider"),
            Self::Rule(BossKind::Scorpion) => phrase!("advice-scorpion"),
            Self::Rule(BossKind::Owl) => phrase!("advice-owl"),
            Self::Rule(BossKind::Dragons) => phrase!("advice-dragons"),
            Self::Rule(BossKind::Octopus) => phrase!("advice-octopus"),
            Self::Rule(BossKind::Moth) => phrase!("advice-moth"),
            Self::Answer(Attack::Web) => phrase!("advice-web"),
            Self::Answer(Attack::Stone) => phrase!("advice-stone"),
            Self::Answer(Attack::Frost) => phrase!("advice-frost"),
            Self::Answer(Attack::Fuse) => phrase!("advice-fuse"),
            Self::Answer(Attack::Ink) => phrase!("advice-ink"),
            Self::LeaveWeb => phrase!("advice-webbed"),
            Self::HitOtherDragon => phrase!("advice-other-dragon"),
            Self::HitHead => phrase!("advice-head"),
        }
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::*;
    use crate::locale::Locale;
    use zuma_core::level::Boss;

    #[test]
    fn each_boss_has_its_own_two_short_lines_for_each_phase_and_for_its_defeat() {
        use BossKind::*;
        let (locale, mut said) = (Locale::default(), BTreeSet::new());
        for kind in [Spider, Scorpion, Owl, Dragons, Octopus, Moth] {
            for text in (0..=Boss::PHASES).map(|phase| locale.text(&line(kind, phase))) {
                assert_eq!(text.lines().filter(|line| line.len() <= 28).count(), 2, "{text}");
                assert!(said.insert(text));
            }
        }
    }
}
