//! Choosing where to shoot, and keeping the aim on it while the chain moves.

use std::cmp::Reverse;

use super::{
    skill::Habits,
    worth::{self, Spot},
};
use crate::{
    rng::Rng,
    rules::Colour,
    sim::arcade::{Arcade, BallId, Shooter},
    track::{Angle, TrackPos},
};

/// How many of the best open shots are compared for how easy they are.
const SHORT_LIST: usize = 5;
/// The opening rush is waited out until so few cells are left of it.
const LAST_OF_THE_RUSH: u32 = 2;
/// What a swap and a half turn of the shooter cost, in the scale of a shot's worth.
const SWAP_COST: i32 = 8;
const HALF_TURN_COST: i32 = 16;

/// One side of a ball, and the colour to put there.
#[derive(Clone, Copy)]
pub(super) struct Choice {
    pub colour: Colour,
    track: usize,
    ball: BallId,
    is_ahead: bool,
    /// What the shot was worth when it was chosen, not looking ahead.
    plain_worth: i32,
}

pub(super) fn choose(game: &Arcade<'_>, habits: &Habits, rng: &mut Rng) -> Option<Choice> {
    let Shooter { loaded, next, aim: pointing, .. } = *game.shooter;
    let colours = [loaded, next];
    let colours = &colours[..if habits.swaps && next != loaded { 2 } else { 1 }];
    let cost = |colour| if colour == loaded { 0 } else { SWAP_COST };
    let mut noticed = Vec::new();
    for spot in Spot::all(game).filter(|spot| spot.chain.rush <= LAST_OF_THE_RUSH) {
        if spot.chain.is_exposed(spot.ball().pos) && !rng.percent(habits.oversight) {
            let worth = |&colour| spot.worth(colour, habits.look_ahead) - cost(colour);
            noticed.extend(colours.iter().map(|colour| (worth(colour), *colour, spot)));
        }
    }
    noticed.sort_by_key(|&(worth, ..)| Reverse(worth));

    let open = noticed.into_iter().map(|(_, colour, spot)| Choice::new(colour, spot));
    let open = open.filter(|choice| choice.is_open(game)).take(SHORT_LIST);
    open.max_by_key(|choice| {
        let Some(aim) = choice.aim(game, 0) else { return i32::MIN };
        let wobble = habits.aiming_error as i32 / 2;
        let rays = [-wobble, 0, wobble].map(|turn| aim.turned(turn));
        let worth = |aim| worth::of_shot(game, aim, choice.colour, habits.look_ahead);
        let turning = pointing.turn_to(aim).abs() * HALF_TURN_COST / (Angle::TURN / 2);
        rays.into_iter().filter_map(worth).sum::<i32>() / 3 - cost(choice.colour) - turning
    })
}

impl Choice {
    fn new(colour: Colour, spot: Spot<'_>) -> Self {
        Self {
            colour,
            track: spot.chain.track,
            ball: spot.ball().id,
            is_ahead: spot.is_ahead,
            plain_worth: spot.worth(colour, 0),
        }
    }

    /// The aim that allows for `lead` percent of the ball's travel, unless the ball is gone.
    pub fn aim(&self, game: &Arcade<'_>, lead: i32) -> Option<Angle> {
        let chain = game.chains[self.track];
        let ball = &chain.balls[chain.index_of(self.ball)?];
        let range =
            ball.point.distance(game.shooter.point).0 - 2 * game.config.physics.shots.muzzle.0;
        let flight = range.max(0) / game.config.shot_speed().0;
        // A ball that eases aside is about to stop, so no more than the roll's speed counts.
        let roll = chain.speed.0.abs();
        let travel = TrackPos((ball.pos - ball.before.0).0.clamp(-roll, roll) * flight);
        let side = TrackPos::CELL.percent(if self.is_ahead { 30 } else { -30 });
        let point = chain.path().point(ball.pos + side + travel.percent(lead));
        Some(Angle::of(point - game.shooter.point))
    }

    /// Whether the aim guide shows the shot landing there, or somewhere about as good.
    pub fn is_open(&self, game: &Arcade<'_>) -> bool {
        let worth = self.aim(game, 0).and_then(|aim| worth::of_shot(game, aim, self.colour, 0));
        worth.is_some_and(|worth| worth >= self.plain_worth - self.plain_worth.abs() / 4)
    }
}
