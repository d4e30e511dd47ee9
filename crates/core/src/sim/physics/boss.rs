//! [`BossParams`]: the part of the physics that decides boss fights. Replays depend on these
//! numbers, so they never change once released.
//!
//! A speed is a distance per step, and an angle is in the units of [`Angle`].
//!
//! A boss has *hearts*, which hits take away, and each third of them is one *phase* of the fight.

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
};
