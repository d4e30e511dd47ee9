//! The wire types of version 1 of the rules of Versus, in their TOML file and in a replay's header.

use serde::{Deserialize, Serialize};

use crate::{
    formats::level::frozen_keywords::frozen_keywords,
    game::{AttackKind, Bounded},
};

frozen_keywords! {
    AttackKindV1 for AttackKind {
        Balls = "balls",
        Stones = "stones",
        Surge = "surge",
    }
}

/// The `versus` key of a replay's header.
#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(in crate::formats) struct TermsV1 {
    pub(super) rules: RulesV1,
    pub(super) handicap: Bounded<0, 8>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(super) sends: Option<AttackKindV1>,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct RulesV1 {
    pub version: Bounded<1, 1>,
    pub rounds_to_win: Bounded<1, 3>,
    pub handicaps: [HandicapV1; 9],
    pub strength: StrengthV1,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub target_ball: Option<TargetBallV1>,
    pub delivery: DeliveryV1,
    pub tempo: TempoV1,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct HandicapV1 {
    pub tempo: Bounded<10, 100>,
    pub attacks: Bounded<0, 100>,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct StrengthV1 {
    pub links: [Bounded<0, 30>; 4],
    pub gap: Bounded<0, 30>,
    pub large_burst_balls: Bounded<3, 30>,
    pub large_burst: Bounded<0, 30>,
    pub further_ball: Bounded<0, 30>,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct TargetBallV1 {
    pub balls: Bounded<0, 30>,
    pub stones: Bounded<0, 30>,
    pub surge: Bounded<0, 30>,
    pub stay_steps: Bounded<60, 3600>,
    pub pause_steps: Bounded<30, 3600>,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct DeliveryV1 {
    pub flight_steps: Bounded<30, 120>,
    pub wait_steps: Bounded<90, 600>,
    pub landing_steps: Bounded<4, 60>,
    pub spare_cells: Bounded<1, 30>,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct TempoV1 {
    pub rise_steps: Bounded<60, 3600>,
    pub rise_percent: Bounded<0, 100>,
}
