//! [`Skill`]: the bot's three levels of play, and the numbers behind each.

use std::fmt;

use serde::{Serialize, Serializer};

use crate::{game::Steps, track::Angle};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Skill {
    /// Slow and shaky; sees only pairs, and never swaps
    Novice,
    /// Swaps, and sees one link of a chain reaction
    Average,
    /// Quick and steady; sees whole chain reactions
    #[default]
    Expert,
}

/// What makes one skill differ from another.
pub(super) struct SkillParams {
    /// The time from one shot to the choice of the next.
    pub reaction_time: Steps,
    /// The largest miss, in the units of [`Angle`].
    pub max_aim_error: u32,
    /// The most that the aim turns in a step, in the units of [`Angle`].
    pub max_hand_speed: i32,
    /// How much of a ball's travel during the shot's flight the bot allows for.
    pub lead_percent: i32,
    /// How many links of a chain reaction the bot foresees.
    pub look_ahead_links: u32,
    /// The chance that the bot overlooks each possible shot.
    pub overlook_percent: u32,
    /// Whether the bot considers swapping its two balls.
    pub swaps: bool,
}

impl SkillParams {
    /// The time lost by swapping the balls.
    pub fn swap_time(&self) -> Steps {
        Steps(self.reaction_time.0 / 3)
    }

    /// The time lost by finding a pad, another spot that the shooter can jump to, and clicking it.
    pub fn hop_time(&self) -> Steps {
        Steps(self.reaction_time.0 / 2)
    }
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

    pub(super) fn params(self) -> SkillParams {
        const DEGREE: i32 = Angle::TURN / 360;
        match self {
            Self::Novice => SkillParams {
                reaction_time: Steps(60),
                max_aim_error: 4 * DEGREE as u32,
                max_hand_speed: 6 * DEGREE,
                lead_percent: 50,
                look_ahead_links: 0,
                overlook_percent: 50,
                swaps: false,
            },
            Self::Average => SkillParams {
                reaction_time: Steps(39),
                max_aim_error: 3 * DEGREE as u32,
                max_hand_speed: 10 * DEGREE,
                lead_percent: 75,
                look_ahead_links: 1,
                overlook_percent: 30,
                swaps: true,
            },
            Self::Expert => SkillParams {
                reaction_time: Steps(15),
                max_aim_error: DEGREE as u32,
                max_hand_speed: 16 * DEGREE,
                lead_percent: 100,
                look_ahead_links: 8,
                overlook_percent: 0,
                swaps: true,
            },
        }
    }
}

impl Serialize for Skill {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(self.name())
    }
}

impl fmt::Display for Skill {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())
    }
}
