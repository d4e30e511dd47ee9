//! The [`VersusRules`], as `assets/versus/rules.toml` and a replay's header store them.

mod v1;

use serde::{Deserialize, Deserializer, Serialize, Serializer, de::Error as _};

pub(super) use self::v1::{AttackKindV1, TermsV1};
use self::v1::{DeliveryV1, HandicapV1, RulesV1, StrengthV1, TargetBallV1, TempoV1};
use super::{
    Problem, encoding,
    versioned::{read_as, version},
};
use crate::game::{
    Bounded, DeliveryRules, Handicap, StrengthRules, TargetBallRules, TempoRules, VersusRules,
    VersusTerms,
};

const NEWEST_VERSION: usize = 1;

impl VersusRules {
    pub fn parse(bytes: &[u8]) -> Result<Self, Problem> {
        let text = encoding::text(bytes)?;
        version(&text, NEWEST_VERSION)?;
        read_as::<RulesV1, Self>(&text)
    }
}

impl From<RulesV1> for VersusRules {
    fn from(stored: RulesV1) -> Self {
        let StrengthV1 { links, gap, large_burst_balls, large_burst, further_ball } =
            stored.strength;
        let DeliveryV1 { flight_steps, wait_steps, landing_steps, spare_cells } = stored.delivery;
        let TempoV1 { rise_steps, rise_percent } = stored.tempo;
        Self {
            rounds_to_win: stored.rounds_to_win,
            handicaps: stored
                .handicaps
                .map(|HandicapV1 { tempo, attacks }| Handicap { tempo, attacks }),
            strength: StrengthRules { links, gap, large_burst_balls, large_burst, further_ball },
            target_ball: stored.target_ball.map(Into::into),
            delivery: DeliveryRules { flight_steps, wait_steps, landing_steps, spare_cells },
            tempo: TempoRules { rise_steps, rise_percent },
        }
    }
}

impl From<VersusRules> for RulesV1 {
    fn from(rules: VersusRules) -> Self {
        let StrengthRules { links, gap, large_burst_balls, large_burst, further_ball } =
            rules.strength;
        let DeliveryRules { flight_steps, wait_steps, landing_steps, spare_cells } = rules.delivery;
        let TempoRules { rise_steps, rise_percent } = rules.tempo;
        Self {
            version: Bounded::clamped(1),
            rounds_to_win: rules.rounds_to_win,
            handicaps: rules
                .handicaps
                .map(|Handicap { tempo, attacks }| HandicapV1 { tempo, attacks }),
            strength: StrengthV1 { links, gap, large_burst_balls, large_burst, further_ball },
            target_ball: rules.target_ball.map(Into::into),
            delivery: DeliveryV1 { flight_steps, wait_steps, landing_steps, spare_cells },
            tempo: TempoV1 { rise_steps, rise_percent },
        }
    }
}

impl From<TargetBallV1> for TargetBallRules {
    fn from(TargetBallV1 { balls, stones, surge, stay_steps, pause_steps }: TargetBallV1) -> Self {
        Self { strengths: [balls, stones, surge], stay_steps, pause_steps }
    }
}

impl From<TargetBallRules> for TargetBallV1 {
    fn from(rules: TargetBallRules) -> Self {
        let TargetBallRules { strengths: [balls, stones, surge], stay_steps, pause_steps } = rules;
        Self { balls, stones, surge, stay_steps, pause_steps }
    }
}

impl From<TermsV1> for VersusTerms {
    fn from(stored: TermsV1) -> Self {
        Self {
            rules: stored.rules.into(),
            handicap: stored.handicap.get() as u8,
            sends: stored.sends.map(Into::into),
        }
    }
}

impl From<&VersusTerms> for TermsV1 {
    fn from(terms: &VersusTerms) -> Self {
        Self {
            rules: terms.rules.clone().into(),
            handicap: Bounded::clamped(terms.handicap.into()),
            sends: terms.sends.and_then(AttackKindV1::from_current),
        }
    }
}

impl<const MIN: u32, const MAX: u32> Serialize for Bounded<MIN, MAX> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.get().serialize(serializer)
    }
}

/// A number outside the bounds is refused at its place in the file.
impl<'de, const MIN: u32, const MAX: u32> Deserialize<'de> for Bounded<MIN, MAX> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        match u32::try_from(i64::deserialize(deserializer)?) {
            Ok(number) if (MIN..=MAX).contains(&number) => Ok(Self::clamped(number)),
            _ => Err(D::Error::custom(format_args!("expected a whole number from {MIN} to {MAX}"))),
        }
    }
}
