//! [`Tuning`]: the arcade's speeds, times and points. A replay stores them, so changing a default
//! breaks no recording.

use crate::{sim_version::SimVersion, track::BALL};

/// Times are in simulation steps. The fields are small integers, so that no value that a replay can
/// hold overflows the simulation.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Tuning {
    /// In field units a step.
    pub shot_speed: u8,
    /// How near a shot's centre must come to a ball's for a hit, in percent of a ball's diameter.
    // RENAME hit_reach -> hit_distance_percent
    pub hit_reach: u8,
    /// The shortest time between two shots.
    // RENAME reload -> reload_steps
    pub reload: u8,
    /// The time before the first ball appears, in which a sparkle runs along the track.
    // RENAME opening -> opening_steps
    pub opening: u8,
    /// The top speed of the chain's opening rush, in cells a second.
    pub rush_speed: u8,
    /// The speed of a chain whose front is at the gate, in percent of the tempo. It falls to 100
    /// over the first part of the track.
    // RENAME catch_up -> catch_up_percent
    pub catch_up: u8,
    /// The length of the danger zone before the pit.
    pub danger_cells: u8,
    /// The speed of a chain whose front is at the pit, in percent of the tempo.
    // RENAME danger_tempo -> danger_tempo_percent
    pub danger_tempo: u8,
    /// The pause between two links of a chain reaction.
    // RENAME link_pause -> link_pause_steps
    pub link_pause: u8,
    /// How long a ball waits at the edge of the pit for a shot that is still in the air.
    // RENAME fatal_wait -> last_chance_steps
    pub fatal_wait: u8,
    /// The mean time from one ball being marked with a power-up to the next.
    // RENAME power_every -> power_interval_steps
    pub power_every: u16,
    /// How long a ball keeps its power-up mark.
    // RENAME power_lasts -> power_mark_steps
    pub power_lasts: u16,
    /// How long the Slow power-up lasts.
    // RENAME slow_lasts -> slow_steps
    pub slow_lasts: u16,
    /// How long the Reverse power-up lasts.
    // RENAME reverse_lasts -> reverse_steps
    pub reverse_lasts: u16,
    /// How fast Reverse rolls the chain back, in cells a second.
    pub reverse_speed: u8,
    /// In field units.
    // RENAME bomb_reach -> bomb_radius
    pub bomb_reach: u8,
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
    /// After a win, for each second under the level's par.
    pub spare_second_points: u8,
}

impl Tuning {
    /// The numbers that a new game of this version gets.
    // RENAME of -> for_version
    pub fn of(version: SimVersion) -> Self {
        match version {
            SimVersion::V1 => Self::default(),
            SimVersion::V2 => Self {
                bomb_reach: 215,
                slow_lasts: 600,
                reverse_speed: 4,
                spare_second_points: 100,
                ..Self::default()
            },
        }
    }

    /// Whether a shot is a ball's diameter away before the next can be fired. Otherwise shots
    /// would overlap, and thousands could be in the air at once.
    pub(crate) fn keeps_shots_apart(self) -> bool {
        i32::from(self.shot_speed) * i32::from(self.reload) >= BALL.whole_units()
    }
}

/// The numbers of version 1.
impl Default for Tuning {
    fn default() -> Self {
        Self {
            shot_speed: 24,
            hit_reach: 90,
            reload: 9,
            opening: 70,
            rush_speed: 20,
            catch_up: 240,
            danger_cells: 19,
            danger_tempo: 35,
            link_pause: 9,
            fatal_wait: 30,
            power_every: 660,
            power_lasts: 720,
            slow_lasts: 480,
            reverse_lasts: 180,
            reverse_speed: 3,
            bomb_reach: 135,
            ball_points: 10,
            link_points: 100,
            streak_points: 100,
            best_gap_points: 500,
            spare_cell_points: 10,
            spare_second_points: 25,
        }
    }
}
