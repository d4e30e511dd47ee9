//! The numbers of fuses, the tide, mirrors and bosses. They came with version 2.

use crate::{
    game::Steps,
    level::Boss,
    track::{Angle, Length, TrackPos},
};

/// A number for each of a boss's phases.
type ByPhase<T> = [T; Boss::PHASES];

pub struct Fuses {
    /// It burns only while its ball can be hit.
    pub lasts: Steps,
    /// No more come through a track's gate while so many burn on it.
    pub most_lit: usize,
    pub surge_cells: u32,
    pub points: u32,
}

pub struct Tide {
    /// The tempo of a chain in the flood, in percent.
    pub flood_percent: i32,
    /// For the end of its turn, the water drags the chain back at this share of its tempo.
    /// It gives back less than the shortest turn took, so that every game comes to an end.
    pub ebb: Steps,
    pub ebb_percent: i32,
}

pub struct Mirrors {
    /// After so many, a shot flies over them.
    pub most_banks: u8,
    pub points: u32,
}

pub struct Bosses {
    pub radius: Length,
    /// It cannot be hurt for so long at the start, after a heart, and as a phase begins.
    pub entrance: Steps,
    pub shield: Steps,
    pub phase_shield: Steps,
    /// After a heart the chains surge as far as this share of their tracks, in percent.
    pub cover_percent: i32,
    pub heart_points: u32,
    /// For a wound or an arm.
    pub blow_points: u32,
    /// In a step.
    pub patrol_speed: ByPhase<Length>,
    /// At each point of a patrol.
    pub halt: ByPhase<Steps>,
    pub flight_speed: Length,
    pub burrow: Steps,
    pub stay: ByPhase<Steps>,
    pub wound_lasts: ByPhase<Steps>,
    pub arms: Arms,
    pub attacks: Attacks,
}

pub struct Arms {
    pub count: ByPhase<u8>,
    pub radius: Length,
    /// From the head's centre to a tip's.
    pub reach: Length,
    /// The fan that they share, and how far it sways to each side, in steps of an `Angle`.
    pub fan: i32,
    pub sway: i32,
    pub sway_lasts: Steps,
    /// How long the head is open once all are down.
    pub open: Steps,
}

pub struct Attacks {
    /// From the announcement, for one on the shooter and for one on the chain.
    pub web_warning: Steps,
    pub warning: Steps,
    /// Of the level's `rest`.
    pub rest_percent: ByPhase<u32>,
    pub webs: ByPhase<usize>,
    pub stones: ByPhase<usize>,
    pub frozen: ByPhase<usize>,
    pub fuses: ByPhase<usize>,
    pub clouds: ByPhase<usize>,
    pub web_radius: Length,
    pub between_webs: TrackPos,
    pub web_lasts: Steps,
    /// In a web: the shooter's top speed, and that of its shots in percent.
    pub webbed_glide: TrackPos,
    pub webbed_shot_percent: i32,
    pub cloud_radius: Length,
    pub cloud_lasts: Steps,
}

pub(super) const FUSES: Fuses =
    Fuses { lasts: Steps::seconds(10), most_lit: 2, surge_cells: 7, points: 100 };

pub(super) const TIDE: Tide = Tide { flood_percent: 150, ebb: Steps(90), ebb_percent: 80 };

pub(super) const MIRRORS: Mirrors = Mirrors { most_banks: 3, points: 100 };

pub(super) const BOSSES: Bosses = Bosses {
    radius: Length::units(62),
    entrance: Steps::seconds(5),
    shield: Steps(150),
    phase_shield: Steps(240),
    cover_percent: 45,
    heart_points: 500,
    blow_points: 100,
    patrol_speed: [Length(32), Length(42), Length(54)],
    halt: [Steps::seconds(6), Steps::seconds(5), Steps::seconds(4)],
    flight_speed: Length::units(9),
    burrow: Steps(100),
    stay: [Steps::seconds(9), Steps::seconds(7), Steps::seconds(5)],
    wound_lasts: [Steps::seconds(12), Steps::seconds(10), Steps::seconds(8)],
    arms: Arms {
        count: [2, 3, 4],
        radius: Length::units(30),
        reach: Length::units(125),
        fan: Angle::TURN / 2,
        sway: Angle::TURN / 24,
        sway_lasts: Steps::seconds(5),
        open: Steps::seconds(12),
    },
    attacks: Attacks {
        web_warning: Steps(66),
        warning: Steps(120),
        rest_percent: [100, 85, 70],
        webs: [1, 2, 3],
        stones: [2, 3, 4],
        frozen: [5, 7, 9],
        fuses: [1, 1, 2],
        clouds: [1, 2, 3],
        web_radius: Length::units(85),
        between_webs: TrackPos::cells(6),
        web_lasts: Steps::seconds(6),
        webbed_glide: TrackPos::CELL.percent(5),
        webbed_shot_percent: 50,
        cloud_radius: Length::units(75),
        cloud_lasts: Steps::seconds(9),
    },
};
