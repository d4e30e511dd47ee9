//! The arcade's numbers. A replay stores them, so changing a default breaks no recording.

use crate::game::SimVersion;

/// Times are in steps. The fields are small, so no stored value can overflow the simulation.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Tuning {
    /// Field units a step.
    pub shot_speed: u8,
    /// How near two centres must come for a hit, in percent of a diameter.
    pub hit_reach: u8,
    pub reload: u8,
    /// The sparkle's run along the track, before the first ball.
    pub opening: u8,
    /// Cells a second.
    pub rush_speed: u8,
    /// The tempo at the gate, in percent. It falls to 100 over the first quarter of the track.
    pub catch_up: u8,
    pub danger_cells: u8,
    /// The tempo at the pit, in percent.
    pub danger_tempo: u8,
    pub link_pause: u8,
    pub fatal_wait: u8,
    /// The mean time between two power-up marks.
    pub power_every: u16,
    pub power_lasts: u16,
    pub slow_lasts: u16,
    pub reverse_lasts: u16,
    /// Cells a second.
    pub reverse_speed: u8,
    /// Field units.
    pub bomb_reach: u8,
    pub ball_points: u8,
    pub link_points: u8,
    pub streak_points: u8,
    pub best_gap_points: u16,
    pub spare_cell_points: u8,
    pub spare_second_points: u8,
}

impl Tuning {
    /// What a new game has.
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
}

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
