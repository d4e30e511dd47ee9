//! Choosing where to shoot, and keeping the aim on it while the chain moves.

use std::cmp::Reverse;

use bevy_ecs::entity::Entity;

use super::{
    quarry::{self, Way},
    skill::SkillParams,
    stance::{Line, Stance},
    worth::{self, CLEAR, Spot},
};
use crate::{
    rng::Rng,
    rules::Colour,
    sim::arcade::{Arcade, Body, Chain, Seam, Shooter, Target},
    track::{Angle, Point, TrackPos},
};

/// How many of the best open shots are compared for how easy they are.
const SHORT_LIST: usize = 5;
/// The opening rush is waited out until so few cells are left of it.
const LAST_OF_THE_RUSH: u32 = 2;
/// What a swap and a half turn of the shooter cost, in the scale of a shot's worth.
const SWAP_COST: i32 = 8;
const HALF_TURN_COST: i32 = 16;

/// A shot from a web is taken only if there is no other.
const WEB_COST: i32 = 1000;

/// What a clear gains by opening the way to a gem or a boss.
const DIGGING: i32 = 60;

#[derive(Clone, Copy)]
enum Aim {
    Seam(Seam),
    Target(Entity),
}

/// What to hit, and with which colour.
#[derive(Clone, Copy)]
pub(super) struct Choice {
    pub colour: Colour,
    aim: Aim,
    /// The one that it was chosen from.
    line: Line,
    /// What the shot was worth when it was chosen, not looking ahead.
    plain_worth: i32,
}

pub(super) fn choose(game: &Arcade<'_>, habits: &SkillParams, rng: &mut Rng) -> Option<Choice> {
    let Shooter { loaded, next, .. } = *game.shooter;
    let colours = [loaded, next];
    let colours = &colours[..if habits.swaps && next != loaded { 2 } else { 1 }];
    let cost = |colour| if colour == loaded { 0 } else { SWAP_COST };
    let way = Way::find(game).filter(|_| !rng.percent(habits.oversight));
    if let Some(Way::Clear(target, line)) = way {
        return Some(Choice { colour: loaded, aim: Aim::Target(target), line, plain_worth: 0 });
    }
    // Seeing that a clear opens the way takes looking ahead.
    let way = way.filter(|_| habits.look_ahead > 0);
    let digging = |spot: &Spot<'_>, worth: i32| {
        let helps = way.as_ref().is_some_and(|way| way.is_opened_at(spot));
        // A pair there is the first half of a clear.
        if helps { DIGGING * worth.clamp(0, CLEAR) / CLEAR } else { 0 }
    };
    let spots = Vec::from_iter(Spot::all(game).filter(|spot| {
        spot.chain.rush <= LAST_OF_THE_RUSH
            && spot.chain.is_exposed(spot.ball().pos)
            && !rng.percent(habits.oversight)
    }));
    let mut noticed = Vec::with_capacity(spots.len() * colours.len());
    for spot in &spots {
        noticed.extend(colours.iter().map(|&colour| {
            let worth = spot.worth(colour, habits.look_ahead);
            (worth + digging(spot, worth) - cost(colour), colour, spot)
        }));
    }
    noticed.sort_by_key(|&(worth, ..)| Reverse(worth));

    let open = noticed.into_iter().filter_map(|(_, colour, spot)| {
        let choice = Choice::open(game, colour, spot, habits)?;
        Some((choice, spot, choice.line.stance.is_webbed(game)))
    });
    let mut free = 0;
    let short_list = open.take_while(|&(.., is_webbed)| {
        free += usize::from(!is_webbed);
        free <= SHORT_LIST
    });
    let (current, wobble) = (Stance::current(game), habits.aiming_error as i32 / 2);
    let best = short_list.max_by_key(|&(choice, spot, is_webbed)| {
        let rays = [-wobble, 0, wobble].map(|steps| choice.line.stance.moved(steps));
        let worth = |stance| worth::of_shot(game, stance, choice.colour, habits.look_ahead);
        let trouble = current.trouble_to(choice.line.stance) * HALF_TURN_COST / (Angle::TURN / 2);
        rays.into_iter().filter_map(worth).sum::<i32>() / 3 + digging(spot, choice.plain_worth)
            - cost(choice.colour)
            - trouble
            - if is_webbed { WEB_COST } else { 0 }
    });
    best.map(|(choice, ..)| choice)
}

impl Choice {
    /// A shot at a spot, from the handiest stance that has a clear line to it.
    fn open(
        game: &Arcade<'_>,
        colour: Colour,
        spot: &Spot<'_>,
        habits: &SkillParams,
    ) -> Option<Self> {
        let seam = Seam { track: spot.chain.track, ball: spot.ball().id, is_ahead: spot.is_ahead };
        let (plain_worth, point) =
            (spot.worth(colour, 0), beside(spot.chain, spot.ball().pos, spot.is_ahead));
        // A bank shot takes looking ahead, and is worth the risk only for a clear.
        let may_bank = habits.look_ahead > 0 && plain_worth >= CLEAR;
        Line::all_to(game, point)
            .take_while(|line| may_bank || !line.is_banked())
            .map(|line| Self { colour, aim: Aim::Seam(seam), line, plain_worth })
            .find(|choice| choice.is_good_from(game, choice.line.stance))
    }

    /// The stance that allows for `lead` percent of the ball's travel, unless the ball is gone.
    pub fn stance(&self, game: &Arcade<'_>, lead: i32) -> Option<Stance> {
        let flight = |point| {
            let range = self.line.length(game, point).0 - 2 * game.config.physics.shots.muzzle.0;
            range.max(0) / game.config.speed_of(game.shooter.weapon(), game.shooter.is_webbed).0
        };
        let seam = match self.aim {
            Aim::Seam(seam) => seam,
            Aim::Target(entity) => {
                let point = game.simulation.get::<Target>(entity)?.point;
                let before = game.simulation.get::<Body>(entity).map_or(point, |body| body.before);
                return self
                    .line
                    .following(game, point + (point - before).scaled(flight(point) * lead, 100));
            }
        };
        let chain = game.chains[seam.track];
        let ball = &chain.balls[chain.index_of(seam.ball)?];
        // A ball that eases aside is about to stop, so no more than the roll's speed counts.
        let roll = chain.speed.0.abs();
        let travel = TrackPos((ball.pos - ball.before.0).0.clamp(-roll, roll) * flight(ball.point));
        self.line.following(game, beside(chain, ball.pos + travel.percent(lead), seam.is_ahead))
    }

    /// Whether the aim guide shows the shot landing there, or somewhere about as good.
    pub fn is_open(&self, game: &Arcade<'_>) -> bool {
        self.stance(game, 0).is_some_and(|stance| self.is_good_from(game, stance))
    }

    fn is_good_from(&self, game: &Arcade<'_>, stance: Stance) -> bool {
        if let Aim::Target(target) = self.aim {
            return quarry::is_hit(game, target, stance);
        }
        let worth = worth::of_shot(game, stance, self.colour, 0);
        worth.is_some_and(|worth| worth >= self.plain_worth - self.plain_worth.abs() / 4)
    }
}

/// The point to aim at, for one side of a ball.
fn beside(chain: &Chain, pos: TrackPos, is_ahead: bool) -> Point {
    chain.path().point(pos + TrackPos::CELL.percent(if is_ahead { 30 } else { -30 }))
}
