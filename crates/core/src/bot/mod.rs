//! [`Bot`]: a computer player for arcade levels. It gives the same orders as a person, reads only
//! what is on screen, and has a simulated hand that takes time to move and can miss.

mod charm_value;
mod clear_forecast;
mod ranking;
mod shooter_pose;
mod shot_choice;
mod shot_value;
mod skill;
mod tactics;
mod targeting;
#[cfg(test)]
mod tests;

use self::{shooter_pose::ShooterPose, shot_choice::ShotChoice, skill::SkillParams};
pub use self::{skill::Skill, tactics::Tactics};
use crate::{
    game::{GameHeader, Order, Replay, Steps},
    rng::Rng,
    sim::{Simulation, arcade::ArcadeState},
    track::Angle,
};

/// Which of the seed's random number streams the bot draws from. The simulation must not use it.
pub(crate) const RNG_STREAM: u64 = 3;
/// The bot fires once its aim is this near to what it intends: about a degree.
const AIM_TOLERANCE: i32 = Angle::TURN / 340;
/// How much the hand's turning speed can grow in a step.
const HAND_ACCELERATION: i32 = Angle::TURN / 120;
/// The wait before the next look, when there is nothing to shoot at.
const RETRY_DELAY: Steps = Steps(6);
/// A plan is dropped if the hand has not caught up with its target in this time.
const PLAN_TIMEOUT: Steps = Steps::seconds(2);

/// Plays one shot at a time: it plans the shot, moves its hand there over several steps, and fires.
pub struct Bot {
    params: SkillParams,
    tactics: Tactics,
    rng: Rng,
    /// The bot gives no orders for this long. It stands for a player's reaction time.
    wait: Steps,
    plan: Option<ShotPlan>,
    /// How far the hand moved in its latest step, in the units of [`Angle`].
    hand_speed: i32,
}

/// The shot that the bot is moving its hand towards.
#[derive(Clone, Copy)]
struct ShotPlan {
    choice: ShotChoice,
    /// By how much the hand will miss, in the units of [`Angle`].
    aim_error: i32,
    expires_at: Steps,
}

impl Bot {
    pub fn new(skill: Skill, seed: u32) -> Self {
        let rng = Rng::new(seed.into(), RNG_STREAM);
        let (params, tactics) = (skill.params(), Tactics::default());
        Self { params, tactics, rng, wait: Steps::ZERO, plan: None, hand_speed: 0 }
    }

    /// This bot, playing for attacks in a Versus round.
    pub fn with_tactics(self, tactics: Tactics) -> Self {
        Self { tactics, ..self }
    }

    /// Plays a new game to its end, or to `time_limit`, and returns its recording.
    pub fn record(mut self, header: GameHeader, time_limit: Steps) -> Replay {
        let (mut simulation, mut replay) = (Simulation::new(&header.setup), Replay::new(header));
        while simulation.ending().is_none() && simulation.now() < time_limit {
            let orders = self.orders(&simulation);
            simulation.step_recorded(&orders, &mut replay);
        }
        simulation.add_final_check(&mut replay);
        replay
    }

    /// The orders for the next step. There are none unless an arcade game is going on.
    pub fn orders(&mut self, simulation: &Simulation) -> Vec<Order> {
        if self.wait.count_down() || simulation.ending().is_some() {
            return Vec::new();
        }
        let now = simulation.now();
        let plan = self.plan.take().filter(|plan| now < plan.expires_at);
        // The bot waits to see what its last shot does before it chooses the next.
        if plan.is_none() && simulation.has_own_shot_in_air() {
            return Vec::new();
        }
        match (simulation.arcade(), plan) {
            (Some(game), Some(plan)) => self.follow_plan(plan, &game),
            (Some(game), None) => self.make_plan(&game, now),
            (None, _) => Vec::new(),
        }
    }

    /// Chooses the next shot, and swaps the balls if that shot needs the other colour.
    fn make_plan(&mut self, game: &ArcadeState<'_>, now: Steps) -> Vec<Order> {
        let Some(choice) = shot_choice::choose(game, &self.params, &self.tactics, &mut self.rng)
        else {
            self.wait = RETRY_DELAY;
            return Vec::new();
        };
        // The sum of two random numbers makes small errors likelier than large ones.
        let max_error = self.params.max_aim_error;
        let sum = self.rng.below(max_error + 1) + self.rng.below(max_error + 1);
        let aim_error = sum as i32 - max_error as i32;
        self.plan = Some(ShotPlan { choice, aim_error, expires_at: now + PLAN_TIMEOUT });
        self.hand_speed = 0;
        let swaps = shot_choice::swaps_for(game.shooter, choice.colour);
        self.wait = Steps(self.params.swap_time().0 * swaps);
        vec![Order::Swap; swaps as usize]
    }

    /// Moves the hand towards the planned shot, first speeding up and then easing in. On arrival it
    /// fires if the shot is still good, and otherwise drops the plan.
    fn follow_plan(&mut self, plan: ShotPlan, game: &ArcadeState<'_>) -> Vec<Order> {
        let Some(exact) = plan.choice.pose(game, self.params.lead_percent) else {
            return Vec::new();
        };
        let (goal, current) = (exact.moved_by(plan.aim_error), ShooterPose::current(game));
        // If the shot is from another pad (a spot where the shooter can stand), jump there first.
        if let Some(hop) = current.hop_to(goal) {
            self.plan = Some(plan);
            self.wait = self.params.hop_time();
            return vec![hop];
        }
        let remaining = current.hand_distance_to(goal);
        let limit = (self.hand_speed.abs() + HAND_ACCELERATION).min(self.params.max_hand_speed);
        let has_arrived = remaining.abs() <= AIM_TOLERANCE;
        self.hand_speed =
            if has_arrived { remaining } else { (remaining / 2).clamp(-limit, limit) };
        let aim = goal.moved_by(self.hand_speed - remaining).to_order();
        // A shooter in a boss's web lags far behind the hand, so a click now would fire too late.
        let is_lagging = game.shooter.is_webbed && game.shooter.is_travelling;
        if !has_arrived || is_lagging {
            self.plan = Some(plan);
        } else if plan.choice.is_still_good(game) {
            self.wait = self.params.reaction_time;
            return vec![aim, Order::Fire];
        }
        vec![aim]
    }
}
