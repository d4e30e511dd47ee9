//! The numbers of each version of the simulation. Those of a released version never change.

use super::{
    CatchUpReach, DrawBackParams, EasingParams, FinishingWeapon, FuseParams, GateParams, GemParams,
    MirrorParams, MountParams, MultiplierParams, Physics, QueueParams, RollParams, ScoringParams,
    ShotParams, TideParams, WeaponParams, WedgeParams,
    boss::{BOSSES, BOSSES_V3},
};
use crate::{
    game::{SimVersion, Steps},
    track::{Angle, BALL_DIAMETER, Length, TrackPos},
};

impl Physics {
    pub(in crate::sim) fn for_version(version: SimVersion) -> Self {
        match version {
            SimVersion::V1 => V1,
            SimVersion::V2 => V2,
            SimVersion::V3 => V3,
        }
    }
}

/// Version 1 has no rails, pads, surges, gems, weapons, gates, fuses, tide, mirrors or bosses, so
/// it never reads their numbers. They are given here for version 2 to inherit.
const V1: Physics = Physics {
    easing: EasingParams {
        divisor: 6,
        min_step: TrackPos(24),
        max_step: TrackPos::CELL.percent(25),
    },
    wedge: WedgeParams {
        // From just under the reach of a hit to just under the balls' spacing on the tightest bend.
        clearance_percent: [88, 96],
        max_overlap: BALL_DIAMETER.percent(10),
        max_push_out: BALL_DIAMETER.percent(40),
        min_spacing: Length(0),
        max_opening: TrackPos(i32::MAX),
        max_push: TrackPos(i32::MAX),
        max_move: None,
        shatters_on_any_ball: false,
    },
    draw_back: DrawBackParams {
        acceleration: TrackPos(52),
        top_speed: TrackPos::CELL.percent(40),
        knockback_per_link: TrackPos::CELL.percent(9),
        max_knockback_links: 4,
        links_per_cell: 2,
    },
    roll: RollParams {
        top_speed: TrackPos::CELL.percent(45),
        surge_speed: TrackPos::CELL.percent(20),
        recoil_speed: TrackPos::CELL.percent(17),
        inertia: 8,
        catch_up_percent: 25,
        catch_up_fade_percent: None,
        catch_up_reach: None,
        tail_catches_up: true,
        catch_up_gain_percent: 100,
        max_danger_percent: 30,
        slow_divisor: 4,
        rush_per_cell: 200,
        endless_balls_per_percent: 7,
        max_endless_gain_percent: 2000,
        timed_gain_percent: 0,
    },
    queue: QueueParams { look_ahead: 40, balls_per_new_colour: 250, max_run: 4 },
    shots: ShotParams {
        muzzle: Length::units(44),
        max_gap_cells: 12,
        gap_radius: BALL_DIAMETER.percent(60),
        graze_radius: BALL_DIAMETER.percent(150),
        preview_balls: 4,
    },
    mounts: MountParams {
        glide_percent: 60,
        min_glide: TrackPos::CELL.percent(20),
        max_glide: TrackPos::cells(2),
        hop_duration: Steps(12),
    },
    blast_delay: Steps(4),
    scoring: ScoringParams {
        streak_from: Some(5),
        pays_fired_balls: true,
        pays_further_gaps: false,
        rounds_spare_time_up: false,
    },
    multiplier: None,
    gems: GemParams {
        min_interval: Steps::seconds(7),
        duration: Steps::seconds(10),
        radius: Length::units(24),
        points: 200,
    },
    weapons: WeaponParams {
        cannon_spread: Angle::TURN / 45,
        beam_shots: 4,
        beam_speed_percent: 300,
    },
    gates: GateParams {
        quota_decay: None,
        recoil_duration: Steps(120),
        finishing_weapon: FinishingWeapon::Beam { max_balls: 12 },
    },
    fuses: FuseParams { duration: Steps::seconds(10), max_lit: 2, surge_cells: 7, points: 100 },
    tide: TideParams { flood_percent: 150, ebb_duration: Steps(90), ebb_percent: 80 },
    mirrors: MirrorParams { max_banks: 3, points: 100 },
    bosses: BOSSES,
};

const V2: Physics = Physics {
    wedge: WedgeParams {
        max_push_out: BALL_DIAMETER.percent(52),
        min_spacing: BALL_DIAMETER.percent(60),
        max_opening: TrackPos::CELL.percent(25),
        ..V1.wedge
    },
    roll: RollParams {
        catch_up_percent: 40,
        catch_up_fade_percent: Some(60),
        catch_up_gain_percent: 250,
        ..V1.roll
    },
    scoring: ScoringParams {
        streak_from: None,
        pays_fired_balls: false,
        pays_further_gaps: true,
        rounds_spare_time_up: true,
    },
    multiplier: Some(MultiplierParams {
        highest: 5,
        charge_per_stage: 600,
        per_clearing_shot: 200,
        per_link: 120,
        per_gap: 200,
        per_gem: 600,
        per_special: 200,
        per_cracked_ice: 100,
        per_wedge: -60,
        per_miss: -600,
        per_idle_step: -4,
        idle_grace: Steps(30),
    }),
    ..V1
};

const V3: Physics = Physics {
    wedge: WedgeParams {
        max_push: TrackPos::CELL.percent(70),
        max_move: Some(BALL_DIAMETER.percent(75)),
        shatters_on_any_ball: true,
        ..V2.wedge
    },
    roll: RollParams {
        timed_gain_percent: 100,
        catch_up_reach: Some(CatchUpReach {
            zone_to_pit: TrackPos::cells(25),
            fade_to_pit: TrackPos::cells(12),
        }),
        tail_catches_up: false,
        ..V2.roll
    },
    gates: GateParams {
        quota_decay: Some(Steps::seconds(45)),
        finishing_weapon: FinishingWeapon::Lightning,
        ..V2.gates
    },
    bosses: BOSSES_V3,
    ..V2
};
