//! The numbers that decide hits and timing, and that a replay does not store.
//!
//! A released version's numbers never change, and neither do the formulas that read them. What is
//! only seen belongs in the view, where it can.

mod world_rules;

use self::world_rules::{BOSSES, Bosses, FUSES, Fuses, MIRRORS, Mirrors, TIDE, Tide};
use crate::{
    game::{SimVersion, Steps},
    track::{Angle, BALL, Length, TrackPos},
};

pub struct Physics {
    pub slack: Slack,
    pub wedge: Wedge,
    pub draw_back: DrawBack,
    pub roll: Roll,
    pub queue: Queue,
    pub shots: Shots,
    pub mounts: Mounts,
    pub turns: TurnTiming,
    /// A blast follows the burst that set it off by this much.
    pub blast_delay: Steps,
    pub scoring: Scoring,
    pub multiplier: Option<Multiplier>,
    pub gems: Gems,
    pub weapons: Weapons,
    /// How long the chains roll back when the gates close.
    pub recoil: Steps,
    /// After that, the beam is loaded once no more than so many are left.
    pub last_balls: u8,
    pub fuses: Fuses,
    pub tide: Tide,
    pub mirrors: Mirrors,
    pub bosses: Bosses,
}

pub struct Scoring {
    /// The clearing shot in a row from which a streak pays.
    pub streak_from: Option<u32>,
    pub pays_fired_balls: bool,
    pub pays_further_gaps: bool,
    /// The second that has begun counts as spare, for the clock does not show it yet.
    pub rounds_spare_time_up: bool,
}

/// What each deed adds to the charge or takes from it.
pub struct Multiplier {
    pub highest: u32,
    /// The charge from one multiplier to the next.
    pub stage: i32,
    pub clear: i32,
    pub link: i32,
    pub gap: i32,
    pub gem: i32,
    /// A power-up, a bank, a fuse, or a hit on a boss.
    pub feat: i32,
    pub crack: i32,
    pub wedge: i32,
    pub miss: i32,
    /// So long after a burst, the charge begins to drain by `drain` in each step.
    pub patience: Steps,
    pub drain: i32,
}

pub struct Weapons {
    /// From one of the cannon's shots to the next, in steps of an `Angle`.
    pub fan: i32,
    pub beam_shots: u8,
    /// In percent of a ball's.
    pub beam_speed: i32,
}

pub struct Gems {
    /// The shortest wait for the next. The longest is twice that.
    pub wait: Steps,
    pub lasts: Steps,
    pub radius: Length,
    pub points: u32,
}

/// How a ball that is off its cell eases back: each step by a share of the way, and a little more.
pub struct Slack {
    pub divisor: i32,
    pub least: TrackPos,
    pub most: TrackPos,
}

/// How a new ball goes round neighbours that have yet to give way.
pub struct Wedge {
    /// How near it comes, in percent of a diameter: as it touches, and once it is in.
    pub touching_percent: [i32; 2],
    /// Of two new balls, one that is this far inside the other does not give way.
    pub inside: Length,
    /// More in one step would be a jump.
    pub most_lift: Length,
    /// Two new balls come no nearer, and a shot that arrives nearer to one does not stay.
    pub room: Length,
    /// How much all of a chain's new balls open in a step, for those ahead are pushed by the sum.
    pub most_opening: TrackPos,
}

pub struct DrawBack {
    pub acceleration: TrackPos,
    pub top_speed: TrackPos,
    /// The backward speed that one link gives the rolling group.
    pub knock: TrackPos,
    /// The links that add to a knock.
    pub strongest_knock: u32,
    /// So many links knock a standing group back by one cell.
    pub links_per_cell: u32,
}

pub struct Roll {
    pub top_speed: TrackPos,
    pub surge_speed: TrackPos,
    pub recoil_speed: TrackPos,
    /// The speed closes one part in so many of its way to the tempo, each step.
    pub inertia: i32,
    /// The chain catches up over this share of its track, in percent.
    pub catch_up_percent: i32,
    /// It does so less and less as its foremost ball goes on from there to this share.
    pub catch_up_fades_percent: Option<i32>,
    /// Of what the tuning adds to the tempo there, in percent.
    pub catch_up_gain: i32,
    /// The danger zone is at most this share of its track, in percent.
    pub danger_percent: i32,
    /// Slow divides the tempo by this.
    pub slow_divisor: i32,
    /// The rush's speed for each cell that is left of it, in hundredths of a cell a second.
    pub rush_per_cell: i32,
    /// An endless game gains one percent of its tempo for this many balls, up to `most_gain`.
    pub balls_per_percent: u32,
    pub most_gain: u32,
}

pub struct Queue {
    /// How many balls an endless queue keeps ready.
    pub look_ahead: usize,
    /// An endless game gains a colour after this many balls, and again after twice as many.
    pub balls_per_new_colour: u32,
    /// Longer rows would make a level a matter of luck.
    pub longest_row: u32,
}

pub struct Shots {
    /// From the shooter's centre to the loaded ball's.
    pub muzzle: Length,
    /// A wider opening is no longer a gap worth a bonus.
    pub widest_gap: u32,
    /// A shot is over a gap when it is this near to one of its cells.
    pub over_gap: Length,
    /// A hit this near to where it crossed only grazed the gap's own edge.
    pub graze: Length,
    /// While the boards are empty, the shooter's colours come from so many waiting balls.
    pub balls_foreseen: usize,
}

pub struct Mounts {
    /// On a rail, a step covers this share of the way in percent, and a little more.
    pub glide_percent: i32,
    pub least_glide: TrackPos,
    pub most_glide: TrackPos,
    /// From pad to pad.
    pub hop: Steps,
}

/// When a watched turn's next order is taken.
pub struct TurnTiming {
    /// From the click to the impact.
    pub flight: Steps,
    pub link: Steps,
    /// A very long chain reaction speeds up to fit.
    pub all_links: Steps,
    pub settle: Steps,
}

impl Physics {
    pub fn of(version: SimVersion) -> &'static Self {
        match version {
            SimVersion::V1 => &V1,
            SimVersion::V2 => &V2,
        }
    }
}

/// No level of version 1 has what `mounts`, `surge_speed`, `recoil_speed` and those from `gems` on are for.
const V1: Physics = Physics {
    slack: Slack { divisor: 6, least: TrackPos(24), most: TrackPos::CELL.percent(25) },
    wedge: Wedge {
        touching_percent: [88, 96],
        inside: BALL.percent(10),
        most_lift: BALL.percent(40),
        room: Length(0),
        most_opening: TrackPos(i32::MAX),
    },
    draw_back: DrawBack {
        acceleration: TrackPos(52),
        top_speed: TrackPos::CELL.percent(40),
        knock: TrackPos::CELL.percent(9),
        strongest_knock: 4,
        links_per_cell: 2,
    },
    roll: Roll {
        top_speed: TrackPos::CELL.percent(45),
        surge_speed: TrackPos::CELL.percent(20),
        recoil_speed: TrackPos::CELL.percent(17),
        inertia: 8,
        catch_up_percent: 25,
        catch_up_gain: 100,
        catch_up_fades_percent: None,
        danger_percent: 30,
        slow_divisor: 4,
        rush_per_cell: 200,
        balls_per_percent: 7,
        most_gain: 2000,
    },
    queue: Queue { look_ahead: 40, balls_per_new_colour: 250, longest_row: 4 },
    shots: Shots {
        muzzle: Length::units(44),
        widest_gap: 12,
        over_gap: BALL.percent(60),
        graze: BALL.percent(150),
        balls_foreseen: 4,
    },
    mounts: Mounts {
        glide_percent: 60,
        least_glide: TrackPos::CELL.percent(20),
        most_glide: TrackPos::cells(2),
        hop: Steps(12),
    },
    turns: TurnTiming {
        flight: Steps(26),
        link: Steps(16),
        all_links: Steps::seconds(5),
        settle: Steps(14),
    },
    blast_delay: Steps(4),
    scoring: Scoring {
        streak_from: Some(5),
        pays_fired_balls: true,
        pays_further_gaps: false,
        rounds_spare_time_up: false,
    },
    multiplier: None,
    gems: Gems {
        wait: Steps::seconds(7),
        lasts: Steps::seconds(10),
        radius: Length::units(24),
        points: 200,
    },
    weapons: Weapons { fan: Angle::TURN / 45, beam_shots: 4, beam_speed: 300 },
    recoil: Steps(120),
    last_balls: 12,
    fuses: FUSES,
    tide: TIDE,
    mirrors: MIRRORS,
    bosses: BOSSES,
};

const V2: Physics = Physics {
    wedge: Wedge {
        most_lift: BALL.percent(52),
        room: BALL.percent(60),
        most_opening: TrackPos::CELL.percent(25),
        ..V1.wedge
    },
    roll: Roll {
        catch_up_percent: 40,
        catch_up_gain: 250,
        catch_up_fades_percent: Some(60),
        ..V1.roll
    },
    scoring: Scoring {
        streak_from: None,
        pays_fired_balls: false,
        pays_further_gaps: true,
        rounds_spare_time_up: true,
    },
    multiplier: Some(Multiplier {
        highest: 5,
        stage: 600,
        clear: 200,
        link: 120,
        gap: 200,
        gem: 600,
        feat: 200,
        crack: 100,
        wedge: -60,
        miss: -600,
        patience: Steps(30),
        drain: -4,
    }),
    ..V1
};
