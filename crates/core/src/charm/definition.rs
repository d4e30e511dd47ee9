//! [`Charm`]: one charm's data, and its limits.

use super::{CharmError, Effect, Modifier, Trigger, amount::Amount};
use crate::level::keyword_enum;

keyword_enum! {
    /// A group of charms that feed each other.
    pub enum CharmFamily {
        Gaps = "gaps",
        /// Chain reactions.
        Chains = "chains",
        Colours = "colours",
        /// Power-ups.
        Powers = "powers",
        Shooter = "shooter",
        Risk = "risk",
        /// A pure drawback, such as a level's twist. It is imposed, and never offered.
        Burden = "burden",
    }
}

impl CharmFamily {
    pub const OFFERED: [Self; 6] =
        [Self::Gaps, Self::Chains, Self::Colours, Self::Powers, Self::Shooter, Self::Risk];
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Charm {
    /// Names the charm's picture and its messages.
    pub id: String,
    pub family: CharmFamily,
    pub modifiers: Vec<Modifier>,
    pub rules: Vec<CharmRule>,
}

/// A trigger, and the effect that follows it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct CharmRule {
    pub when: Trigger,
    /// How often the trigger must happen for one effect.
    pub every: u8,
    /// Whether the trigger counts only while a ball is in the danger zone before the pit.
    pub needs_danger: bool,
    /// How often the rule can act in one game. `None` for no limit.
    pub times: Option<u8>,
    pub effect: Effect,
}

impl Charm {
    /// The most charms that one game has, burdens included.
    pub const MAX_HELD: usize = 24;
    const MAX_PARTS: usize = 4;
    const MAX_ID_BYTES: usize = 32;

    /// The numbers that the charm's sentence can quote, each under its key and without its sign. Of
    /// two with one key, only the first is given.
    pub fn numbers(&self) -> Vec<(&'static str, u32)> {
        let mut numbers: Vec<(&str, u32)> = Vec::new();
        for Amount { key, value, .. } in self.amounts() {
            if numbers.iter().all(|(other, _)| *other != key) {
                numbers.push((key, value.unsigned_abs()));
            }
        }
        numbers
    }

    fn amounts(&self) -> impl Iterator<Item = Amount> {
        let of_rule = |rule: &CharmRule| {
            let every = Amount::new("every", rule.every, 1..=120);
            let times = rule.times.map(|times| Amount::new("times", times, 1..=99));
            [rule.when.amount(), Some(every), times, rule.effect.amount()]
        };
        let of_modifiers = self.modifiers.iter().map(|modifier| modifier.amount());
        of_modifiers.chain(self.rules.iter().flat_map(of_rule)).flatten()
    }

    pub(crate) fn validate(&self) -> Result<(), CharmError> {
        // The id becomes part of a picture's path, and a replay may come from a stranger.
        let is_plain = self.id.bytes().all(|byte| matches!(byte, b'a'..=b'z' | b'0'..=b'9' | b'-'));
        if !is_plain || !(1..=Self::MAX_ID_BYTES).contains(&self.id.len()) {
            return Err(CharmError::BadId { max: Self::MAX_ID_BYTES });
        }
        if !(1..=Self::MAX_PARTS).contains(&(self.modifiers.len() + self.rules.len())) {
            return Err(CharmError::PartCount { max: Self::MAX_PARTS });
        }
        self.amounts().try_for_each(Amount::check)
    }
}
