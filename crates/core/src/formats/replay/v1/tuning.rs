//! The arcade's numbers in a replay.

use serde::{Deserialize, Serialize};

use super::require;
use crate::{formats::Problem, level};

/// Shots that follow each other more closely would overlap, and thousands could be in the air.
const LEAST_UNITS_BETWEEN_SHOTS: u32 = 52;

macro_rules! tuning {
    ($($field:ident: $type:ty,)*) => {
        #[derive(Serialize, Deserialize)]
        #[serde(deny_unknown_fields)]
        pub(super) struct Tuning {
            $($field: $type,)*
        }

        impl From<Tuning> for level::Tuning {
            fn from(Tuning { $($field,)* }: Tuning) -> Self {
                Self { $($field,)* }
            }
        }

        impl From<level::Tuning> for Tuning {
            fn from(level::Tuning { $($field,)* }: level::Tuning) -> Self {
                Self { $($field,)* }
            }
        }
    };
}

tuning! {
    shot_speed: u8,
    hit_reach: u8,
    reload: u8,
    opening: u8,
    rush_speed: u8,
    catch_up: u8,
    danger_cells: u8,
    danger_tempo: u8,
    link_pause: u8,
    fatal_wait: u8,
    power_every: u16,
    power_lasts: u16,
    slow_lasts: u16,
    reverse_lasts: u16,
    reverse_speed: u8,
    bomb_reach: u8,
    ball_points: u8,
    link_points: u8,
    streak_points: u8,
    best_gap_points: u16,
    spare_cell_points: u8,
    spare_second_points: u8,
}

impl Tuning {
    pub fn checked(self) -> Result<level::Tuning, Problem> {
        let between_shots = u32::from(self.shot_speed) * u32::from(self.reload);
        require(between_shots >= LEAST_UNITS_BETWEEN_SHOTS, "`shot_speed` and `reload` are")?;
        Ok(self.into())
    }
}
