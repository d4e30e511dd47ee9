//! How well the bot plays.

use std::fmt;

use serde::Serialize;

use crate::{game::Steps, track::Angle};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Skill {
    /// Slow and shaky; sees only pairs, and never swaps
    Novice,
    /// Swaps, and sees one link of a chain reaction
    Average,
    /// Quick and steady; sees whole chain reactions
    #[default]
    Expert,
}

pub(super) struct SkillParams {
    /// From one shot to the choice of the next.
    pub reaction: Steps,
    /// The largest miss, in steps of an [`Angle`].
    pub aiming_error: u32,
    /// The hand's top speed, in the same steps.
    pub top_turn: i32,
    /// How much of a ball's travel during the shot's flight it allows for, in percent.
    pub lead: i32,
    /// How many links of a chain reaction it foresees.
    pub look_ahead: u32,
    /// The chance, in percent, that it overlooks a shot.
    pub oversight: u32,
    pub swaps: bool,
}

impl Skill {
    /// From the weakest to the strongest.
    pub const ALL: [Self; 3] = [Self::Novice, Self::Average, Self::Expert];

    /// The skill's word on the command line and in reports.
    pub fn name(self) -> &'static str {
        match self {
            Self::Novice => "novice",
            Self::Average => "average",
            Self::Expert => "expert",
        }
    }

    pub(super) fn habits(self) -> SkillParams {
        const DEGREE: i32 = Angle::TURN / 360;
        match self {
            Self::Novice => SkillParams {
                reaction: Steps(60),
                aiming_error: 4 * DEGREE as u32,
                top_turn: 6 * DEGREE,
                lead: 50,
                look_ahead: 0,
                oversight: 50,
                swaps: false,
            },
            Self::Average => SkillParams {
                reaction: Steps(39),
                aiming_error: 3 * DEGREE as u32,
                top_turn: 10 * DEGREE,
                lead: 75,
                look_ahead: 1,
                oversight: 30,
                swaps: true,
            },
            Self::Expert => SkillParams {
                reaction: Steps(15),
                aiming_error: DEGREE as u32,
                top_turn: 16 * DEGREE,
                lead: 100,
                look_ahead: 8,
                oversight: 0,
                swaps: true,
            },
        }
    }
}

impl fmt::Display for Skill {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())
    }
}
