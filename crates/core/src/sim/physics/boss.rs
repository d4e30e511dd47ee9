//! [`BossParams`]: the part of the physics that decides boss fights. Replays depend on these
//! numbers, so they never change once released.
//!
//! A speed is a distance per step, and an angle is in the units of [`Angle`].
//!
//! A boss has *hearts*, which hits take away, and the fight goes through three *phases* as they go.

use crate::{
    game::Steps,
    level::Boss,
    track::{Angle, Length, TrackPos},
};

/// One value for each phase of a fight.
type ByPhase<T> = [T; Boss::PHASES];

#[derive(Clone)]
pub struct BossParams {
    /// The radius of a body, for hits.
    pub radius: Length,
    /// At the start, the boss stands still and cannot be hurt for this long.
    pub entrance_duration: Steps,
    /// The time from the end of the entrance to the first attack.
    pub first_attack_delay: Steps,
    /// How long the boss cannot be hurt after losing a heart.
    pub shield_duration: Steps,
    /// How long it cannot be hurt if that heart also begins a new phase.
    pub phase_shield_duration: Steps,
    /// How long a hurt boss stays before it flies off or digs in, so that the hit can be seen.
    pub flinch_duration: Steps,
    /// After a lost heart, the chains surge up to this percentage of their tracks, to cover the
    /// boss.
    pub cover_percent: i32,
    pub heart_points: u32,
    /// For wounding one dragon, or for knocking down an arm of the octopus.
    pub partial_hit_points: u32,
    pub patrol_speed: ByPhase<Length>,
    /// How long a patrolling boss waits at each point of its route.
    pub patrol_wait: ByPhase<Steps>,
    pub flight_speed: Length,
    /// How long a burrowing boss is under the ground, whatever the distance.
    pub burrow_duration: Steps,
    /// How long a flying or burrowing boss stays at each point of its route.
    pub stay_duration: ByPhase<Steps>,
    /// How long a dragon's wound takes to heal.
    pub wound_duration: ByPhase<Steps>,
    pub arms: ArmParams,
    pub attacks: AttackParams,
    /// `None` before simulation 3, where a fight grows no harder with time.
    pub pressure: Option<PressureParams>,
}

/// What makes a fight a race against the chain.
#[derive(Clone)]
pub struct PressureParams {
    /// The boss's fury rises by one each time that this has passed.
    pub fury_interval: Steps,
    /// How much the fury rises as a new phase begins.
    pub fury_per_phase: u32,
    /// Each rise of the fury makes the chains faster by this share of their present speed.
    pub tempo_gain_percent: i32,
    /// The share of the fury's gain that applies while the chain has a gap. At the full speed, a gap
    /// would close before a shot could follow.
    pub gain_behind_gap_percent: i32,
    /// Keeps the speed from overflowing. No player lasts until it is reached.
    pub max_tempo_percent: i32,
    /// How long the chains roll back after the boss has lost a heart.
    pub knockback_duration: Steps,
    pub knockback_speed: TrackPos,
    /// How far the chains surge when the shooter is caught by a web.
    pub web_surge_cells: u32,
    /// How far they surge for each missile that lands.
    pub missile_surge_cells: u32,
    /// Such a surge ends this far before the pit, so that it never loses a game by itself.
    pub surge_margin: TrackPos,
    /// How long a restless boss that flies or burrows stays at each point of its route.
    pub restless_stay: Steps,
    pub missiles: MissileParams,
    pub guards: GuardParams,
}

#[derive(Clone)]
pub struct MissileParams {
    /// For hits.
    pub radius: Length,
    /// The time from the boss to the spot where a missile hangs. It cannot be hit on the way.
    pub flight_duration: Steps,
    /// What each missile after the first adds to an attack's warning.
    pub extra_warning: Steps,
    /// How many missiles a volley has.
    pub volley_count: ByPhase<usize>,
    /// The distances from the shooter at which a missile may hang, the preferred one first.
    pub distances: [Length; 4],
    /// The line from the shooter to a missile keeps this far from every track.
    pub track_clearance: Length,
    /// The least distance between two missiles.
    pub spacing: Length,
    /// On a rail, a missile can be shot from within this distance of the shooter.
    pub max_glide: Length,
}

#[derive(Clone)]
pub struct GuardParams {
    pub count: u8,
    /// For hits.
    pub radius: Length,
    /// The distance from the centre of the boss to that of a guard.
    pub orbit: Length,
    /// The time for one round.
    pub period: Steps,
}

/// The octopus's arms.
#[derive(Clone)]
pub struct ArmParams {
    pub count: ByPhase<u8>,
    /// The radius of an arm's tip, for hits.
    pub radius: Length,
    /// The distance from the centre of the head to that of a tip.
    pub reach: Length,
    /// The angle over which the arms are spread.
    pub spread: i32,
    /// The angle by which they sway to each side.
    pub sway: i32,
    pub sway_period: Steps,
    /// How long the head can be hurt once all arms are down.
    pub down_duration: Steps,
}

#[derive(Clone)]
pub struct AttackParams {
    /// The time from the announcement of a web to its landing.
    pub web_warning: Steps,
    /// The time from the announcement of any other attack to its landing.
    pub warning: Steps,
    /// The time between attacks, in percent of the `rest` that the level gives its boss.
    pub rest_percent: ByPhase<u32>,
    pub web_count: ByPhase<usize>,
    pub stone_count: ByPhase<usize>,
    pub frost_count: ByPhase<usize>,
    pub fuse_count: ByPhase<usize>,
    pub cloud_count: ByPhase<usize>,
    /// The least distance between the stones, fuses or clouds of one attack, so that they never
    /// wall off the chain.
    pub min_spacing: Length,
    pub web_radius: Length,
    /// The distance between the webs of one attack, along a rail.
    pub web_spacing: TrackPos,
    pub web_duration: Steps,
    /// The top speed of a shooter that is caught in a web.
    pub webbed_glide: TrackPos,
    /// The speed of that shooter's shots, in percent of their usual speed.
    pub webbed_shot_percent: i32,
    pub cloud_radius: Length,
    pub cloud_duration: Steps,
}

pub(super) const BOSSES: BossParams = BossParams {
    radius: Length::units(62),
    entrance_duration: Steps::seconds(5),
    first_attack_delay: Steps::seconds(1),
    shield_duration: Steps(150),
    phase_shield_duration: Steps(240),
    flinch_duration: Steps(40),
    cover_percent: 45,
    heart_points: 500,
    partial_hit_points: 100,
    patrol_speed: [Length(32), Length(42), Length(54)],
    patrol_wait: [Steps::seconds(6), Steps::seconds(5), Steps::seconds(4)],
    flight_speed: Length::units(9),
    burrow_duration: Steps(100),
    stay_duration: [Steps::seconds(9), Steps::seconds(7), Steps::seconds(5)],
    wound_duration: [Steps::seconds(12), Steps::seconds(10), Steps::seconds(8)],
    arms: ArmParams {
        count: [2, 3, 4],
        radius: Length::units(30),
        reach: Length::units(125),
        spread: Angle::TURN / 2,
        sway: Angle::TURN / 24,
        sway_period: Steps::seconds(5),
        down_duration: Steps::seconds(12),
    },
    attacks: AttackParams {
        web_warning: Steps(66),
        warning: Steps(120),
        rest_percent: [100, 85, 70],
        web_count: [1, 2, 3],
        stone_count: [2, 3, 4],
        frost_count: [5, 7, 9],
        fuse_count: [1, 1, 2],
        cloud_count: [1, 2, 3],
        min_spacing: Length::units(150),
        web_radius: Length::units(85),
        web_spacing: TrackPos::cells(6),
        web_duration: Steps::seconds(6),
        webbed_glide: TrackPos::CELL.percent(5),
        webbed_shot_percent: 50,
        cloud_radius: Length::units(75),
        cloud_duration: Steps::seconds(9),
    },
    pressure: None,
};

pub(super) const BOSSES_V3: BossParams = BossParams {
    attacks: AttackParams { web_warning: Steps(80), warning: Steps(180), ..BOSSES.attacks },
    pressure: Some(PressureParams {
        fury_interval: Steps::seconds(15),
        fury_per_phase: 1,
        tempo_gain_percent: 15,
        gain_behind_gap_percent: 35,
        max_tempo_percent: 20_000,
        knockback_duration: Steps(55),
        knockback_speed: TrackPos::CELL.percent(16),
        web_surge_cells: 4,
        missile_surge_cells: 3,
        surge_margin: TrackPos::cells(6),
        restless_stay: Steps::seconds(4),
        missiles: MissileParams {
            radius: Length::units(34),
            flight_duration: Steps(30),
            extra_warning: Steps(50),
            volley_count: [1, 2, 3],
            distances: [
                Length::units(260),
                Length::units(200),
                Length::units(150),
                Length::units(110),
            ],
            track_clearance: Length::units(72),
            spacing: Length::units(130),
            max_glide: Length::units(400),
        },
        guards: GuardParams {
            count: 3,
            radius: Length::units(26),
            orbit: Length::units(112),
            period: Steps::seconds(6),
        },
    }),
    ..BOSSES
};
