//! Choosing where to shoot, and keeping the aim on it while the chain moves.

use std::cmp::Reverse;

use super::{
    skill::Habits,
    worth::{self, Seam},
};
use crate::{
    chance::Chance,
    rules::Colour,
    sim::arcade::{Arcade, BeadId, Chain, Shooter},
    track::{Angle, Length, Place},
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
pub(super) struct Target {
    pub colour: Colour,
    track: usize,
    bead: BeadId,
    is_ahead: bool,
    /// What the shot was worth when it was chosen, not looking ahead.
    plain_worth: i32,
}

pub(super) fn choose(game: &Arcade<'_>, habits: &Habits, chance: &mut Chance) -> Option<Target> {
    let Shooter { loaded, next, aim: pointing, .. } = *game.shooter;
    let colours = [loaded, next];
    let colours = &colours[..if habits.swaps && next != loaded { 2 } else { 1 }];
    let cost = |colour| if colour == loaded { 0 } else { SWAP_COST };
    let mut noticed = Vec::new();
    for chain in game.chains.iter().filter(|chain| chain.rush <= LAST_OF_THE_RUSH) {
        for seam in Seam::all(chain) {
            if chain.is_exposed(seam.bead().place) && !chance.percent(habits.oversight) {
                let worth = |&colour| seam.worth(colour, habits.look_ahead) - cost(colour);
                noticed.extend(colours.iter().map(|colour| (worth(colour), *colour, seam)));
            }
        }
    }
    noticed.sort_by_key(|&(worth, ..)| Reverse(worth));

    let open = noticed.into_iter().map(|(_, colour, seam)| Target::new(colour, seam));
    let open = open.filter(|target| target.is_open(game)).take(SHORT_LIST);
    open.max_by_key(|target| {
        let Some(aim) = target.aim(game, 0) else { return i32::MIN };
        let wobble = habits.aiming_error as i32 / 2;
        let rays = [-wobble, 0, wobble].map(|turn| aim.turned(turn));
        let worth = |aim| worth::of_shot(game, aim, target.colour, habits.look_ahead);
        let turning = pointing.turn_to(aim).abs() * HALF_TURN_COST / (Angle::TURN / 2);
        rays.into_iter().filter_map(worth).sum::<i32>() / 3 - cost(target.colour) - turning
    })
}

impl Target {
    fn new(colour: Colour, seam: Seam<'_>) -> Self {
        Self {
            colour,
            track: seam.chain.track,
            bead: seam.bead().id,
            is_ahead: seam.is_ahead,
            plain_worth: seam.worth(colour, 0),
        }
    }

    /// The aim that allows for `lead` percent of the ball's travel, unless the ball is gone.
    pub fn aim(&self, game: &Arcade<'_>, lead: i32) -> Option<Angle> {
        let chain: &Chain = game.chains[self.track];
        let bead = chain.beads.iter().find(|bead| bead.id == self.bead)?;
        let range = bead.point.distance(game.shooter.point).0 - 2 * Shooter::MUZZLE.0;
        let flight = range.max(0) / Length::units(game.arena.tuning.shot_speed.max(1).into()).0;
        // A ball that eases aside is about to stop, so no more than the roll's speed counts.
        let roll = chain.speed.0.abs();
        let travel = Place((bead.place - bead.before.0).0.clamp(-roll, roll) * flight);
        let side = Place::CELL.percent(if self.is_ahead { 30 } else { -30 });
        let point = chain.path().point(bead.place + side + travel.percent(lead));
        Some(Angle::of(point - game.shooter.point))
    }

    /// Whether the aim guide shows the shot landing there, or somewhere about as good.
    pub fn is_open(&self, game: &Arcade<'_>) -> bool {
        let worth = self.aim(game, 0).and_then(|aim| worth::of_shot(game, aim, self.colour, 0));
        worth.is_some_and(|worth| worth >= self.plain_worth - self.plain_worth.abs() / 4)
    }
}
