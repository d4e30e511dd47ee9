//! [`Physics`]: the numbers that decide an arcade game's motion, hits and timing.
//!
//! A replay does not store them, only the version that they follow from. So a released version's
//! numbers never change, and neither do the formulas that use them. A number that only affects how
//! things look belongs in the view.
//!
//! A speed is a distance per step, and an angle is in the units of [`Angle`](crate::track::Angle).
//!
//! Balls enter a track at its *gate*, and lose the game at its *pit*. A *cell* is one ball's length
//! of track. A *group* is a row of touching balls, and the *rolling group* is the hindmost, which
//! moves forward by itself. A *link* is one further clear in a chain reaction, a *bank* is a bounce
//! off a mirror, and *par* is a level's time to beat.

mod boss;
mod versions;

use self::boss::BossParams;
pub(super) use self::boss::{MissileParams, PressureParams};
use crate::{
    game::Steps,
    track::{Length, TrackPath, TrackPos},
};

#[derive(Clone)]
pub struct Physics {
    pub easing: EasingParams,
    pub wedge: WedgeParams,
    pub draw_back: DrawBackParams,
    pub roll: RollParams,
    pub queue: QueueParams,
    pub shots: ShotParams,
    pub mounts: MountParams,
    /// How much later a power-up's blast is shown than the burst that set it off.
    pub blast_delay: Steps,
    pub scoring: ScoringParams,
    /// `None` if the version has no score multiplier.
    pub multiplier: Option<MultiplierParams>,
    pub gems: GemParams,
    pub weapons: WeaponParams,
    pub gates: GateParams,
    pub fuses: FuseParams,
    pub tide: TideParams,
    pub mirrors: MirrorParams,
    pub bosses: BossParams,
}

/// How a ball that is away from its resting place moves back to it. Each step covers the distance
/// divided by `divisor`, plus `min_step`, but at most `max_step`.
#[derive(Clone)]
pub struct EasingParams {
    pub divisor: i32,
    pub min_step: TrackPos,
    pub max_step: TrackPos,
}

/// How a fired ball slides into the chain while its neighbours are still moving apart.
#[derive(Clone)]
pub struct WedgeParams {
    /// How near to a neighbour's centre the ball may come, in percent of a diameter: when it first
    /// touches, and when it is fully in.
    pub clearance_percent: [i32; 2],
    /// A ball that is already this far past a neighbour, towards the track, is not pushed back out.
    pub max_overlap: Length,
    /// The furthest that a ball is pushed out in one step. More would look like a jump.
    pub max_push_out: Length,
    /// The least distance between two wedging balls. A shot that arrives nearer to one shatters.
    pub min_spacing: Length,
    /// How much room all of a chain's wedging balls together may open in one step. The balls ahead
    /// of them move by the sum.
    pub max_opening: TrackPos,
    /// How far the ball behind may push a ball in one step. Two shots that wedge in side by side
    /// would otherwise make the balls ahead of them jump.
    pub max_push: TrackPos,
    /// How far a wedging ball may move on the field in one step. Its point is worked out anew in
    /// each step, so beside another wedging ball, above all in a bend, it would otherwise jump.
    pub max_move: Option<Length>,
    /// Whether a shot shatters on top of any ball, and not only on one that is wedging in.
    pub shatters_on_any_ball: bool,
}

/// How a group moves back to close a gap, and how its impact knocks back the group behind.
#[derive(Clone)]
pub struct DrawBackParams {
    pub acceleration: TrackPos,
    pub top_speed: TrackPos,
    /// The backward speed that the rolling group gets for each link of the chain reaction.
    pub knockback_per_link: TrackPos,
    /// Links beyond this many add no knockback.
    pub max_knockback_links: u32,
    /// A group that is not rolling is knocked back by one cell for this many links.
    pub links_per_cell: u32,
}

/// The speed of the rolling group.
#[derive(Clone)]
pub struct RollParams {
    pub top_speed: TrackPos,
    /// The speed after a fuse has blown or a boss has lost a heart.
    pub surge_speed: TrackPos,
    /// The backward speed after the gates have closed.
    pub recoil_speed: TrackPos,
    /// In each step, the speed makes up its difference from the target speed divided by this.
    pub inertia: i32,
    /// Near the gate the chain rolls faster. That zone is this percentage of the track.
    pub catch_up_percent: i32,
    /// The catching up fades out as the foremost ball moves from the end of that zone to this
    /// percentage of the track. `None` if it never fades.
    pub catch_up_fade_percent: Option<i32>,
    /// On a long track, the zone and its fading reach further than those percentages. `None` if
    /// they never do.
    pub catch_up_reach: Option<CatchUpReach>,
    /// Whether a chain still catches up when its last ball has come through the gate. Its tail
    /// would then hurry to the pit, however well the rest was cleared.
    pub tail_catches_up: bool,
    /// Scales the extra speed that `Tuning::catch_up_percent` gives in that zone.
    pub catch_up_gain_percent: i32,
    /// The danger zone before the pit is at most this percentage of the track.
    pub max_danger_percent: i32,
    /// The Slow power-up divides the speed by this.
    pub slow_divisor: i32,
    /// The opening rush's speed for each cell that is left of it, in hundredths of a cell a second.
    pub rush_per_cell: i32,
    /// An endless level gets one percent faster for this many balls.
    pub endless_balls_per_percent: u32,
    pub max_endless_gain_percent: u32,
    /// A timed level gets steadily faster, by this much when its time is up.
    pub timed_gain_percent: u32,
}

impl RollParams {
    /// The end of the zone near the gate in which a chain catches up.
    pub fn catch_up_end(&self, path: &TrackPath) -> TrackPos {
        further_of(path, self.catch_up_percent, self.catch_up_reach.map(|it| it.zone_to_pit))
    }

    /// A ball beyond this stops its chain from catching up. `None` if no ball does.
    pub fn catch_up_fade_end(&self, path: &TrackPath) -> Option<TrackPos> {
        let to_pit = self.catch_up_reach.map(|it| it.fade_to_pit);
        Some(further_of(path, self.catch_up_fade_percent?, to_pit))
    }
}

/// The place `percent` of the way along a path, or the place `to_pit` before its end if that is
/// further on.
fn further_of(path: &TrackPath, percent: i32, to_pit: Option<TrackPos>) -> TrackPos {
    let by_percent = path.end().percent(percent);
    to_pit.map_or(by_percent, |to_pit| by_percent.max(path.end() - to_pit))
}

/// How near to the pit the catching up reaches at least. It brings the chain within sight of the
/// pit on a track of any length.
#[derive(Clone, Copy)]
pub struct CatchUpReach {
    /// The distance from the end of the catch-up zone to the pit.
    pub zone_to_pit: TrackPos,
    /// The distance from the end of the fading to the pit. It is less than `zone_to_pit`.
    pub fade_to_pit: TrackPos,
}

/// How the balls behind a gate are generated.
#[derive(Clone)]
pub struct QueueParams {
    /// How many balls a queue without an end keeps ready.
    pub look_ahead: usize,
    /// An endless level gains a colour each time that this many balls have been generated.
    pub balls_per_new_colour: u32,
    /// The most balls of one colour in a row. Longer runs would make a level a matter of luck.
    pub max_run: u32,
}

#[derive(Clone)]
pub struct ShotParams {
    /// The distance from the shooter's centre to that of the loaded ball, where a shot starts.
    pub muzzle: Length,
    /// A gap of more cells than this earns no bonus.
    pub max_gap_cells: u32,
    /// A shot is crossing a gap when it is this near to one of the gap's cells.
    pub gap_radius: Length,
    /// A shot that hits this near to where it entered a gap has only grazed that gap's edge.
    pub graze_radius: Length,
    /// While the boards are empty, the shooter takes its colours from this many waiting balls.
    pub preview_balls: usize,
}

/// How the shooter moves on a rail or between pads.
#[derive(Clone)]
pub struct MountParams {
    /// On a rail, each step covers this percentage of the remaining way, plus `min_glide`, but at
    /// most `max_glide`.
    pub glide_percent: i32,
    pub min_glide: TrackPos,
    pub max_glide: TrackPos,
    pub hop_duration: Steps,
}

#[derive(Clone)]
pub struct ScoringParams {
    /// How many clearing shots in a row earn the first streak bonus. `None` if streaks earn none.
    pub streak_from: Option<u32>,
    /// Whether a ball that came from the shooter earns points when it bursts.
    pub pays_fired_balls: bool,
    /// Whether a shot through several gaps earns more than a shot through one.
    pub pays_further_gaps: bool,
    /// Whether a second that has begun still counts as under par, to agree with the HUD's clock.
    pub rounds_spare_time_up: bool,
}

/// The score multiplier follows a charge. The `per_` fields are what each event adds to it.
#[derive(Clone)]
pub struct MultiplierParams {
    pub highest: u32,
    /// The charge between one value of the multiplier and the next.
    pub charge_per_stage: i32,
    pub per_clearing_shot: i32,
    pub per_link: i32,
    pub per_gap: i32,
    pub per_gem: i32,
    /// For a power-up, a bank shot, a fuse that burst in time, or a hit on a boss.
    pub per_special: i32,
    pub per_cracked_ice: i32,
    pub per_wedge: i32,
    pub per_miss: i32,
    /// Added in each step once `idle_grace` has passed without a gain.
    pub per_idle_step: i32,
    pub idle_grace: Steps,
}

#[derive(Clone)]
pub struct GemParams {
    /// The shortest time between two gems. The longest is twice as long.
    pub min_interval: Steps,
    pub duration: Steps,
    pub radius: Length,
    pub points: u32,
}

#[derive(Clone)]
pub struct WeaponParams {
    /// The angle between neighbouring shots of the cannon.
    pub cannon_spread: i32,
    pub beam_shots: u8,
    /// The speed of a beam shot, in percent of a ball's.
    pub beam_speed_percent: i32,
}

/// When a level's quota closes the gates, and what happens then.
#[derive(Clone)]
pub struct GateParams {
    /// Once par has passed, the quota falls to nothing in this time, so that a slow game still ends
    /// soon. `None` if it never falls.
    pub quota_decay: Option<Steps>,
    /// How long the chains roll back.
    pub recoil_duration: Steps,
    pub finishing_weapon: FinishingWeapon,
}

/// What the shooter gets to clear the balls that are left once the gates have closed.
#[derive(Clone, Copy)]
pub enum FinishingWeapon {
    /// When at most `max_balls` are left, a beam shot for each.
    Beam { max_balls: u8 },
    /// When the chains have rolled back, lightning for every shot.
    Lightning,
}

#[derive(Clone)]
pub struct FuseParams {
    /// How long a fuse burns. Only the time in which its ball can be hit counts.
    pub duration: Steps,
    /// No new fuse comes through a gate while this many burn on its track.
    pub max_lit: usize,
    /// How far the chain surges when a fuse burns down.
    pub surge_cells: u32,
    /// For bursting the ball in time.
    pub points: u32,
}

#[derive(Clone)]
pub struct TideParams {
    /// The speed of a chain in a flooded pool, in percent of its usual speed.
    pub flood_percent: i32,
    /// For this long before the tide turns, the water drags the chain back. It must undo less than
    /// the shortest flood has pushed, or a game might never end.
    pub ebb_duration: Steps,
    /// The backward speed during the ebb, in percent of the usual speed.
    pub ebb_percent: i32,
}

#[derive(Clone)]
pub struct MirrorParams {
    /// After this many bounces a shot flies over mirrors, so that it cannot be trapped.
    pub max_banks: u8,
    /// For a clearing shot off a mirror.
    pub points: u32,
}
