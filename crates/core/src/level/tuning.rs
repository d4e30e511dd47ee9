//! [`Tuning`]: the arcade's speeds, times and points. A replay stores them, so changing a default
//! breaks no recording.
//!
//! A chain of balls enters its track at the *gate*, and must not reach the *pit* at the other end.
//! A *cell* is one ball's length of track, the *tempo* is the level's base speed, and *field units*
//! are those of a level file's coordinates. A *link* is one further clear in a chain reaction.

use crate::{sim_version::SimVersion, track::BALL_DIAMETER};

/// Times are in simulation steps. The fields are small integers, so that no value that a replay can
/// hold overflows the simulation.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Tuning {
    /// In field units a step.
    pub shot_speed: u8,
    /// How near a shot's centre must come to a ball's for a hit, in percent of a ball's diameter.
    pub hit_distance_percent: u8,
    /// The shortest time between two shots.
    pub reload_steps: u8,
    /// The time before the first ball appears, in which a sparkle runs along the track.
    pub opening_steps: u8,
    /// The top speed of the chain's opening rush, in cells a second.
    pub rush_speed: u8,
    /// The speed of a chain whose front is at the gate, in percent of the tempo. It falls to 100
    /// over the first part of the track.
    pub catch_up_percent: u8,
    /// The length of the danger zone before the pit.
    pub danger_cells: u8,
    /// The speed of a chain whose front is at the pit, in percent of the tempo.
    pub danger_tempo_percent: u8,
    /// The pause between two links of a chain reaction.
    pub link_pause_steps: u8,
    /// How long a ball waits at the edge of the pit for a shot that is still in the air.
    pub last_chance_steps: u8,
    /// The mean time from one ball being marked with a power-up to the next.
    pub power_interval_steps: u16,
    /// How long a ball keeps its power-up mark.
    pub power_mark_steps: u16,
    /// How long the Slow power-up lasts.
    pub slow_steps: u16,
    /// How long the Reverse power-up lasts.
    pub reverse_steps: u16,
    /// How fast Reverse rolls the chain back, in cells a second.
    pub reverse_speed: u8,
    /// In field units.
    pub bomb_radius: u8,
    /// For each ball that is cleared.
    pub ball_points: u8,
    /// For a link of a chain reaction, times the link's number.
    pub link_points: u8,
    /// For a shot that continues a streak of clearing shots.
    pub streak_points: u8,
    /// For a clearing shot through the narrowest gap in a chain. A wider gap earns less.
    pub best_gap_points: u16,
    /// After a win, for each cell that was left before the pit.
    pub spare_cell_points: u8,
    /// After a win, for each second under the level's par, its time to beat.
    pub spare_second_points: u8,
}

impl Tuning {
    /// The numbers that a new game of this version gets.
    pub fn for_version(version: SimVersion) -> Self {
        match version {
            SimVersion::V1 => Self::default(),
            SimVersion::V2 | SimVersion::V3 => Self {
                bomb_radius: 215,
                slow_steps: 600,
                reverse_speed: 4,
                spare_second_points: 100,
                ..Self::default()
            },
        }
    }

    /// Whether a shot is a ball's diameter away before the next can be fired. Otherwise shots
    /// would overlap, and thousands could be in the air at once.
    pub(crate) fn keeps_shots_apart(self) -> bool {
        i32::from(self.shot_speed) * i32::from(self.reload_steps) >= BALL_DIAMETER.whole_units()
    }
}

/// The numbers of version 1.
impl Default for Tuning {
    fn default() -> Self {
        Self {
            shot_speed: 24,
            hit_distance_percent: 90,
            reload_steps: 9,
            opening_steps: 70,
            rush_speed: 20,
            catch_up_percent: 240,
            danger_cells: 19,
            danger_tempo_percent: 35,
            link_pause_steps: 9,
            last_chance_steps: 30,
            power_interval_steps: 660,
            power_mark_steps: 720,
            slow_steps: 480,
            reverse_steps: 180,
            reverse_speed: 3,
            bomb_radius: 135,
            ball_points: 10,
            link_points: 100,
            streak_points: 100,
            best_gap_points: 500,
            spare_cell_points: 10,
            spare_second_points: 25,
        }
    }
}
