//! The tempo, and the roll ticks that it leads to.

use bevy_ecs::prelude::*;

use super::{
    Arena, Chain, Powers, Projectile,
    lane::{Lane, Lanes},
};
use crate::{
    formats::orders::Steps,
    rules::Cell,
    sim::{Happening, journal::Journal, state::Clock},
    track::Place,
};

/// An endless game gains one percent of its tempo for this many balls.
const BALLS_PER_PERCENT: u32 = 7;
const TOP_SPEED: Place = Place::CELL.percent(45);

/// The speed of so many hundredths of a cell a second.
fn per_second(hundredths: i32) -> Place {
    Place(Place::CELL.percent(hundredths).0 / Steps::PER_SECOND as i32)
}

/// The speed that the rolling group tends to.
fn tempo(chain: &Chain, arena: &Arena, powers: &Powers) -> Place {
    let Arena { level, tuning } = arena;
    if powers.reverse > Steps::ZERO {
        return -per_second(100 * i32::from(tuning.reverse_speed));
    }
    let gained = if level.endless { (chain.queue.made() / BALLS_PER_PERCENT).min(2000) } else { 0 };
    let cruise = per_second(level.tempo.into()).percent(100 + gained as i32);
    let front = Place::of(chain.rolling_front()) + chain.phase;
    let quarter = chain.path().end().percent(25);
    let lag = ((quarter - front).0 * 100 / quarter.0).max(0);
    let danger = chain.danger_at(front, tuning);
    // The tempo has fallen all the way by the middle of the danger zone.
    let percent = 100 + (i32::from(tuning.catch_up) - 100) * lag / 100
        - (100 - i32::from(tuning.danger_tempo)) * (2 * danger).min(100) / 100;
    let cruise = cruise.percent(if powers.slow > Steps::ZERO { percent / 4 } else { percent });
    let rush = per_second((200 * chain.rush as i32).min(100 * i32::from(tuning.rush_speed)));
    cruise.max(rush).clamp(Place(1), TOP_SPEED)
}

/// Moves the rolling group along, between two ticks.
pub(super) fn glide(
    mut lanes: Lanes,
    arena: Res<Arena>,
    powers: Res<Powers>,
    clock: Res<Clock>,
    projectiles: Query<(), With<Projectile>>,
    mut journal: ResMut<Journal>,
) {
    let opening = Steps(arena.tuning.opening.into());
    if clock.0 == opening {
        journal.note(Happening::RushBegan);
    }
    lanes.for_each(|Lane { chain, .. }| {
        chain.remember_places();
        if clock.0 < opening || chain.hold.count_down() {
            return;
        }
        let lack = (tempo(chain, &arena, &powers) - chain.speed).0;
        chain.speed += Place(lack / 8 + lack.signum());
        let (rolling, mut phase) = (chain.rolling(), chain.phase + chain.speed);
        if rolling == 0 {
            phase = phase.max(Place::ZERO);
        }
        let is_fatal = chain.rolling_front().right() == Cell(chain.path().cells());
        if !is_fatal {
            chain.reprieve = Steps::ZERO;
        } else if phase >= Place::CELL
            && !projectiles.is_empty()
            && chain.reprieve < Steps(arena.tuning.fatal_wait.into())
        {
            chain.reprieve += Steps(1);
            phase = Place::CELL - Place(1);
        }
        let moved = phase - std::mem::replace(&mut chain.phase, phase);
        chain.beads[..rolling].iter_mut().for_each(|bead| bead.place += moved);
    });
}

/// A whole cell of phase is one roll of the rules, forward or back.
pub(super) fn tick(mut lanes: Lanes, arena: Res<Arena>) {
    lanes.for_each(|mut lane| {
        if lane.chain.phase >= Place::CELL {
            lane.chain.phase -= Place::CELL;
            lane.chain.rush = lane.chain.rush.saturating_sub(1);
            match lane.chain.queue.take(&arena.level) {
                Some(colour) => {
                    lane.apply(None, |board, mut report| board.feed(colour, &mut report));
                    let bead = lane.chain.new_bead(colour, Cell(1), Place::CELL + lane.chain.phase);
                    lane.chain.beads.insert(0, bead);
                }
                None => _ = lane.apply(None, |board, mut report| board.roll(&mut report)),
            }
        } else if lane.chain.phase < Place::ZERO {
            lane.chain.phase += Place::CELL;
            if lane.chain.rolling() > 0 {
                lane.roll_back(0);
            }
        }
        lane.chain.settle();
    });
}
