//! A player for the arcade. It gives a player's orders and reads only what is on screen.

mod choice;
mod quarry;
mod skill;
mod stance;
#[cfg(test)]
mod tests;
mod worth;

pub use self::skill::Skill;
use self::{choice::Choice, skill::SkillParams, stance::Stance};
use crate::{
    game::{Order, Steps},
    rng::Rng,
    sim::{
        Simulation,
        arcade::{Arcade, Projectile},
    },
    track::Angle,
};

/// Its own stream of the seed, beside the mechanics'.
pub const STREAM: u64 = 3;
/// The hand fires once it is this near to where it means to aim: about a degree.
const STEADY: i32 = Angle::TURN / 340;
/// How much the hand's speed can grow in a step.
const ACCELERATION: i32 = Angle::TURN / 120;
/// How long it waits before it looks again, when there is nothing to shoot at.
const GLANCE: Steps = Steps(6);

pub struct Bot {
    habits: SkillParams,
    rng: Rng,
    /// What is left of the reaction time.
    rest: Steps,
    plan: Option<Plan>,
    /// The hand's last turn.
    turn: i32,
}

#[derive(Clone, Copy)]
struct Plan {
    choice: Choice,
    /// By how much the hand will miss.
    error: i32,
    /// When a target that the hand cannot follow is given up.
    expires: Steps,
}

impl Bot {
    pub fn new(skill: Skill, seed: u32) -> Self {
        let rng = Rng::new(seed.into(), STREAM);
        Self { habits: skill.habits(), rng, rest: Steps::ZERO, plan: None, turn: 0 }
    }

    /// The orders for the next step. There are none unless an arcade game is going on.
    pub fn orders(&mut self, simulation: &Simulation) -> Vec<Order> {
        if self.rest.count_down() || simulation.ending().is_some() {
            return Vec::new();
        }
        let now = simulation.now();
        let plan = self.plan.take().filter(|plan| now < plan.expires);
        // It sees what its last shot did before it chooses the next.
        if plan.is_none() && simulation.all::<Projectile>().next().is_some() {
            return Vec::new();
        }
        match (simulation.arcade(), plan) {
            (Some(game), Some(plan)) => self.follow(plan, &game),
            (Some(game), None) => self.choose(&game, now),
            (None, _) => Vec::new(),
        }
    }

    fn choose(&mut self, game: &Arcade<'_>, now: Steps) -> Vec<Order> {
        let Some(choice) = choice::choose(game, &self.habits, &mut self.rng) else {
            self.rest = GLANCE;
            return Vec::new();
        };
        // The sum of two draws makes small errors likelier than large ones.
        let spread = self.habits.aiming_error;
        let error = (self.rng.below(spread + 1) + self.rng.below(spread + 1)) as i32;
        self.plan =
            Some(Plan { choice, error: error - spread as i32, expires: now + Steps::seconds(2) });
        self.turn = 0;
        if choice.colour == game.shooter.loaded {
            return Vec::new();
        }
        self.rest = Steps(self.habits.reaction.0 / 3);
        vec![Order::Swap]
    }

    /// Speeds up, eases in, and fires on arrival if the shot is still there.
    fn follow(&mut self, plan: Plan, game: &Arcade<'_>) -> Vec<Order> {
        let Some(meant) = plan.choice.stance(game, self.habits.lead) else { return Vec::new() };
        let (meant, current) = (meant.moved(plan.error), Stance::current(game));
        if let Some(hop) = current.hop_to(meant) {
            // Finding the pad and clicking it takes a moment of its own.
            (self.plan, self.rest) = (Some(plan), Steps(self.habits.reaction.0 / 2));
            return vec![hop];
        }
        let left = current.way_to(meant);
        let limit = (self.turn.abs() + ACCELERATION).min(self.habits.top_turn);
        let has_arrived = left.abs() <= STEADY;
        self.turn = if has_arrived { left } else { (left / 2).clamp(-limit, limit) };
        let aim = meant.moved(self.turn - left).order();
        // Out of a web the shooter is far behind the hand, and a click would fire late.
        if !has_arrived || game.shooter.is_webbed && game.shooter.is_travelling {
            self.plan = Some(plan);
        } else if plan.choice.is_open(game) {
            self.rest = self.habits.reaction;
            return vec![aim, Order::Fire];
        }
        vec![aim]
    }
}
