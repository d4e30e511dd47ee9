//! How the bot chooses its next shot, and keeps its aim on it while the chain moves.
//!
//! Values and costs are all on the scale of `shot_value.rs`, where a plain clear is worth 100.
//!
//! A clear is a shot that bursts balls. A target is anything to hit that is not in a chain. A web
//! is a boss's attack that slows the shooter, and a bank shot bounces off a mirror.

use bevy_ecs::entity::Entity;
use smallvec::{SmallVec, smallvec};

use super::{
    ranking::Ranking,
    shooter_pose::{FiringLine, ShooterPose},
    shot_value::{CLEAR_VALUE, ShotPlacement, ShotValues},
    skill::SkillParams,
    tactics::Tactics,
    targeting::{self, TargetAccess},
};
use crate::{
    rng::Rng,
    rules::Colour,
    sim::arcade::{ArcadeState, Chain, InsertionPoint, Shooter, ShotTarget},
    track::{Angle, Point, TrackPos},
};

/// How many of the most valuable shots that can be reached are compared in detail.
const SHORT_LIST_LENGTH: usize = 5;
/// A chain rushes in at the start of a level. The bot does not shoot at it while more cells than
/// this are left of that rush.
const MAX_RUSH_CELLS: u32 = 2;
/// For a shot that needs no swap of the shooter's balls first, one, or two to reach a third ball.
const SWAP_COSTS: [i32; 3] = [0, 8, 40];
/// For turning the shooter by 180 degrees. Other movements cost in proportion.
const HALF_TURN_COST: i32 = 16;
/// So high that the bot shoots from a web only if it has no other shot.
const WEB_COST: i32 = 1000;
/// The extra value of a clear that removes the ball in front of a gem or a boss.
const UNBLOCKING_VALUE: i32 = 60;
/// To land on one side of a ball, the bot aims this far from its centre.
const AIM_OFFSET: TrackPos = TrackPos::CELL.percent(30);

#[derive(Clone, Copy)]
enum ShotGoal {
    Chain(InsertionPoint),
    /// Anything with a [`ShotTarget`], such as a boss or a gem.
    Target(Entity),
}

/// What the bot has decided to hit, and with which colour.
#[derive(Clone, Copy)]
pub(super) struct ShotChoice {
    pub colour: Colour,
    goal: ShotGoal,
    /// The line to the goal at the time of the choice.
    line: FiringLine,
    /// The shot's value at the time of the choice, without any chain reaction.
    direct_value: i32,
}

/// Chooses a target if one is open, and otherwise the best place in a chain.
pub(super) fn choose(
    game: &ArcadeState<'_>,
    params: &SkillParams,
    tactics: &Tactics,
    rng: &mut Rng,
) -> Option<ShotChoice> {
    let Shooter { loaded, next, third, .. } = *game.shooter;
    let access = TargetAccess::find(game).filter(|_| !rng.percent(params.overlook_percent));
    if let Some(TargetAccess::Open(target, line)) = access {
        let goal = ShotGoal::Target(target);
        return Some(ShotChoice { colour: loaded, goal, line, direct_value: 0 });
    }
    // Only a bot that looks ahead sees that a clear would open the way to a target.
    let access = access.filter(|_| params.look_ahead_links > 0);
    let unblocking_value = |placement: &ShotPlacement<'_>, value: i32| {
        let is_in_the_way = access.as_ref().is_some_and(|access| access.is_blocked_by(placement));
        // A shot that only makes a pair there gets its share, as the first half of a clear.
        if is_in_the_way { UNBLOCKING_VALUE * value.clamp(0, CLEAR_VALUE) / CLEAR_VALUE } else { 0 }
    };
    let attack_value = |placement: &ShotPlacement<'_>, colour| {
        let value = |terms| tactics.value(game, terms, placement, colour, params.look_ahead_links);
        game.config.versus.as_deref().map_or(0, value)
    };
    let swap_cost = |colour| SWAP_COSTS[swaps_for(game.shooter, colour) as usize];

    // First, rank every placement that the bot notices, with each colour that it could fire.
    let mut colours: SmallVec<[_; 3]> = smallvec![(loaded, swap_cost(loaded))];
    for colour in [Some(next), third].into_iter().flatten() {
        let entry = (colour, swap_cost(colour));
        if params.swaps && game.config.rules.can_swap && !colours.contains(&entry) {
            colours.push(entry);
        }
    }
    let colours = &colours[..];
    let values = ShotValues::new(game);
    let mut noticed = notice_placements(&values, params, rng);
    if game.config.has_charms() {
        let by_other_routes =
            Vec::from_iter(noticed.iter().flat_map(|it| it.by_special_routes(game)));
        noticed.extend(by_other_routes);
    }
    let mut ranking = Ranking::with_capacity(noticed.len() * colours.len());
    for placement in &noticed {
        for &(colour, swap_cost) in colours {
            let value = placement.value(colour, params.look_ahead_links);
            let extra = unblocking_value(placement, value) + attack_value(placement, colour);
            ranking.push(value + extra - swap_cost);
        }
    }

    // Then take the best few that a shot can reach. Those from a web do not count towards the few.
    let reachable = ranking.best_first().filter_map(|number| {
        let (placement, (colour, _)) =
            (&noticed[number / colours.len()], colours[number % colours.len()]);
        let (choice, landing) = ShotChoice::reaching(&values, colour, placement, params)?;
        Some((choice, placement, landing, choice.line.pose.is_in_web(game)))
    });
    let mut outside_webs = 0;
    let short_list = reachable.take_while(|&(.., is_in_web)| {
        outside_webs += usize::from(!is_in_web);
        outside_webs <= SHORT_LIST_LENGTH
    });

    // Last, prefer a shot that forgives a shaky hand, and that needs little movement.
    let current = ShooterPose::current(game);
    let best = short_list.max_by_key(|&(choice, placement, landing, is_in_web)| {
        let effort = current.effort_to(choice.line.pose) * HALF_TURN_COST / (Angle::TURN / 2);
        choice.value_with_aim_error(&values, landing, params)
            + unblocking_value(placement, choice.direct_value)
            + attack_value(placement, choice.colour)
            - swap_cost(choice.colour)
            - effort
            - if is_in_web { WEB_COST } else { 0 }
    });
    best.map(|(choice, ..)| choice)
}

/// Both sides of every ball that can be hit, but for those that the bot overlooks.
fn notice_placements<'a>(
    values: &'a ShotValues<'a>,
    params: &SkillParams,
    rng: &mut Rng,
) -> Vec<ShotPlacement<'a>> {
    let ball_count: usize = values.game.chains.iter().map(|chain| chain.balls.len()).sum();
    let mut noticed = Vec::with_capacity(2 * ball_count);
    for chain in values.game.chains.iter().filter(|it| it.rush_cells_left <= MAX_RUSH_CELLS) {
        for (index, _) in chain.balls.iter().enumerate().filter(|(_, it)| chain.is_exposed(it.pos))
        {
            for is_ahead in [false, true] {
                if !rng.percent(params.overlook_percent) {
                    noticed.push(values.placement(chain.track, index, is_ahead));
                }
            }
        }
    }
    noticed
}

/// How many swaps bring a held ball of `colour` to the front.
pub(super) fn swaps_for(shooter: &Shooter, colour: Colour) -> u32 {
    [shooter.loaded, shooter.next].iter().take_while(|&&held| held != colour).count() as u32
}

impl ShotChoice {
    /// A shot at `placement` on the easiest line that reaches it or a place about as good, and that
    /// place. `None` if no line does.
    fn reaching<'a>(
        values: &'a ShotValues<'_>,
        colour: Colour,
        placement: &ShotPlacement<'_>,
        params: &SkillParams,
    ) -> Option<(Self, ShotPlacement<'a>)> {
        let (chain, ball, is_ahead) = (placement.chain, placement.ball(), placement.is_ahead);
        let goal = ShotGoal::Chain(InsertionPoint { track: chain.track, ball: ball.id, is_ahead });
        let direct_value = placement.value(colour, 0);
        // A bank shot takes a bot that looks ahead, and is worth the risk only for a clear.
        let may_bank = params.look_ahead_links > 0 && direct_value >= CLEAR_VALUE;
        FiringLine::all_to(values.game, aim_point(chain, ball.pos, is_ahead))
            .take_while(|line| may_bank || !line.is_banked())
            .map(|line| Self { colour, goal, line, direct_value })
            .find_map(|choice| Some((choice, choice.good_landing(values, choice.line.pose)?)))
    }

    /// The mean value of the shot at its `landing`, and of a typical miss to either side.
    fn value_with_aim_error(
        &self,
        values: &ShotValues<'_>,
        landing: ShotPlacement<'_>,
        params: &SkillParams,
    ) -> i32 {
        let typical_error = params.max_aim_error as i32 / 2;
        let miss = |error| values.landing(self.line.pose.moved_by(error));
        let landings = [miss(-typical_error), Some(landing), miss(typical_error)];
        let value =
            |landing: &ShotPlacement<'_>| landing.value(self.colour, params.look_ahead_links);
        landings.iter().flatten().map(value).sum::<i32>() / landings.len() as i32
    }

    /// The pose that hits the goal now, allowing for `lead_percent` of the goal's movement during
    /// the shot's flight. `None` if the goal has gone.
    pub fn pose(&self, game: &ArcadeState<'_>, lead_percent: i32) -> Option<ShooterPose> {
        let flight_steps = |point| {
            // The shot starts at the muzzle, and touches about as far before the goal's centre.
            let distance = self.line.length(game, point).0 - 2 * game.config.physics.shots.muzzle.0;
            let speed = game.config.shot_speed_with(game.shooter.weapon(), game.shooter.is_webbed);
            distance.max(0) / speed.0
        };
        let point = match self.goal {
            ShotGoal::Target(entity) => {
                let point = game.simulation.get::<ShotTarget>(entity)?.point;
                let previous = targeting::previous_point(game, entity).unwrap_or(point);
                point + (point - previous).scaled(flight_steps(point) * lead_percent, 100)
            }
            ShotGoal::Chain(place) => {
                let chain = game.chains[place.track];
                let ball = &chain.balls[chain.index_of(place.ball)?];
                // A ball that moves faster than the chain rolls is only easing, and will soon stop.
                let roll_speed = chain.speed.0.abs();
                let speed = (ball.pos - ball.previous.0).0.clamp(-roll_speed, roll_speed);
                let travel = TrackPos(speed * flight_steps(ball.point));
                aim_point(chain, ball.pos + travel.percent(lead_percent), place.is_ahead)
            }
        };
        self.line.pose_for(game, point)
    }

    /// Whether the aim guide would show the shot reaching its goal, or a place about as good.
    pub fn is_still_good(&self, game: &ArcadeState<'_>) -> bool {
        self.pose(game, 0).is_some_and(|pose| match self.goal {
            ShotGoal::Target(target) => targeting::would_hit(game, target, pose),
            ShotGoal::Chain(_) => self.good_landing(&ShotValues::new(game), pose).is_some(),
        })
    }

    /// Where a shot from `pose` lands, if that loses at most a quarter of the chosen value.
    fn good_landing<'a>(
        &self,
        values: &'a ShotValues<'_>,
        pose: ShooterPose,
    ) -> Option<ShotPlacement<'a>> {
        let least = self.direct_value - self.direct_value.abs() / 4;
        values.landing(pose).filter(|landing| landing.value(self.colour, 0) >= least)
    }
}

/// The point to aim at, to land ahead of or behind the ball at `pos`.
fn aim_point(chain: &Chain, pos: TrackPos, is_ahead: bool) -> Point {
    chain.path().point(pos + if is_ahead { AIM_OFFSET } else { -AIM_OFFSET })
}
