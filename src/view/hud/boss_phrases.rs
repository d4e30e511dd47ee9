//! The text about bosses: their names, their lines, and the advice that the player gets in a fight.

use zuma_core::{
    level::{Attack, BossKind, Level, PhaseRule},
    sim::arcade::{ArcadeState, BossBody, BossFight, BossPressure},
};

use crate::locale::{Phrase, boss_name, phrase};

/// The HUD explains how to hurt a boss until the boss has lost this many hearts.
const HEARTS_WITH_EXPLANATION: u8 = 2;

/// The room for a name on the boss's plate, in letters of ordinary width.
const MAX_NAME_LENGTH: usize = 26;

/// The name that a level gives its boss, or else the boss's own. `None` if it has no boss.
pub(super) fn name(level: &Level) -> Option<Phrase> {
    let kind = level.boss.as_ref()?.kind;
    let given = level.look.boss_name.as_ref();
    Some(given.map_or_else(|| boss_name(kind), |name| Phrase::user_name(name, MAX_NAME_LENGTH)))
}

/// What a boss says as a phase begins, counted from 0. The line for `Boss::PHASES` is that of its defeat.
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
pub(super) enum BossAdvice {
    HowToHurt(BossKind),
    /// How to deal with the attack that the boss has announced.
    Counter(Attack),
    /// How to deal with an announced attack that makes the chain surge unless it is answered.
    Answer(Attack),
    /// What the present phase has brought.
    NewRule(PhaseRule),
    /// The chain is near the pit, and a hit would knock it back.
    HitForRelief,
    /// The shooter is caught in the spider's web.
    LeaveWeb,
    /// One dragon is wounded, and heals unless the other is hit in time.
    HitOtherDragon,
    /// All the octopus's arms are down, so its head can be hurt.
    HitHead,
}

impl BossAdvice {
    /// The most urgent advice for this moment of a fight.
    pub fn of(game: &ArcadeState) -> Option<Self> {
        let fight = game.simulation.resource::<BossFight>()?;
        let is_dragon_wounded = game
            .simulation
            .entities_with::<BossBody>()
            .any(|(_, body)| body.wounded_until.is_some());
        let is_head_exposed =
            fight.arms_rise_at.is_some() && !fight.is_shielded(game.simulation.now());
        let has_pressure = game.simulation.resource::<BossPressure>().is_some();
        let new_rule = fight.phase_rules().last().filter(|_| fight.is_at_start_of_phase());
        Some(match &fight.pending_attack {
            Some(threat) if has_pressure => Self::Answer(threat.attack),
            Some(threat) => Self::Counter(threat.attack),
            None if game.shooter.is_webbed => Self::LeaveWeb,
            None if is_dragon_wounded => Self::HitOtherDragon,
            None if is_head_exposed => Self::HitHead,
            None if fight.boss.hearts - fight.hearts < HEARTS_WITH_EXPLANATION => {
                Self::HowToHurt(fight.boss.kind)
            }
            None if let Some(&rule) = new_rule => Self::NewRule(rule),
            None if has_pressure && game.danger() > 0 => Self::HitForRelief,
            None => return None,
        })
    }

    pub fn is_warning(self) -> bool {
        matches!(self, Self::Counter(_) | Self::Answer(_) | Self::LeaveWeb)
    }

    pub fn phrase(self) -> Phrase {
        match self {
            Self::HowToHurt(BossKind::Spider) => phrase!("advice-spider"),
            Self::HowToHurt(BossKind::Scorpion) => phrase!("advice-scorpion"),
            Self::HowToHurt(BossKind::Owl) => phrase!("advice-owl"),
            Self::HowToHurt(BossKind::Dragons) => phrase!("advice-dragons"),
            Self::HowToHurt(BossKind::Octopus) => phrase!("advice-octopus"),
            Self::HowToHurt(BossKind::Moth) => phrase!("advice-moth"),
            Self::Counter(Attack::Web) => phrase!("advice-web"),
            Self::Counter(Attack::Stone) => phrase!("advice-stone"),
            Self::Counter(Attack::Frost) => phrase!("advice-frost"),
            Self::Counter(Attack::Fuse) => phrase!("advice-fuse"),
            Self::Counter(Attack::Ink) => phrase!("advice-ink"),
            Self::Answer(Attack::Web) => phrase!("advice-dodge-web"),
            Self::Answer(Attack::Stone) => phrase!("advice-shoot-stone"),
            Self::Answer(Attack::Frost) => phrase!("advice-shoot-frost"),
            Self::Answer(Attack::Fuse) => phrase!("advice-shoot-fuse"),
            Self::Answer(Attack::Ink) => phrase!("advice-shoot-ink"),
            Self::NewRule(PhaseRule::Guards) => phrase!("advice-guards"),
            Self::NewRule(PhaseRule::Restless) => phrase!("advice-restless"),
            Self::NewRule(PhaseRule::Volley) => phrase!("advice-volley"),
            Self::HitForRelief => phrase!("advice-relief"),
            Self::LeaveWeb => phrase!("advice-webbed"),
            Self::HitOtherDragon => phrase!("advice-other-dragon"),
            Self::HitHead => phrase!("advice-head"),
        }
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use zuma_core::level::Boss;

    use super::*;
    use crate::locale::Locale;

    #[test]
    fn every_line_of_every_boss_is_unique_and_has_two_short_rows() {
        use BossKind::*;
        let (locale, mut seen) = (Locale::default(), BTreeSet::new());
        for kind in [Spider, Scorpion, Owl, Dragons, Octopus, Moth] {
            for text in (0..=Boss::PHASES).map(|phase| locale.text(&line(kind, phase))) {
                assert_eq!(text.lines().filter(|line| line.len() <= 28).count(), 2, "{text}");
                assert!(seen.insert(text));
            }
        }
    }
}
