//! Power-ups: marking balls, and what a marked ball does when it bursts.

use bevy_ecs::prelude::*;

use super::{Arena, Bead, Bursts, lane::Lanes};
use crate::{
    chance::Chance,
    formats::{level::Power, orders::Steps, tuning::Tuning},
    sim::{Burst, Cause, Happening, journal::Journal, state::Clock},
    track::Length,
};

/// A blast follows the burst that set it off by this much.
const FUSE: Steps = Steps(4);

#[derive(Resource, Clone)]
pub(crate) struct Powers {
    /// How long the chain still rolls slowly.
    pub slow: Steps,
    /// How long it still rolls backward.
    pub reverse: Steps,
    until_next_mark: Steps,
    chance: Chance,
}

impl Powers {
    pub(super) fn new(seed: u64, tuning: &Tuning) -> Self {
        let until_next_mark = Steps(tuning.power_every.into());
        Self {
            slow: Steps::ZERO,
            reverse: Steps::ZERO,
            until_next_mark,
            chance: Chance::new(seed, 2),
        }
    }
}

pub(super) fn set_off(
    mut lanes: Lanes,
    arena: Res<Arena>,
    mut powers: ResMut<Powers>,
    mut bursts: ResMut<Bursts>,
    mut journal: ResMut<Journal>,
) {
    let tuning = &arena.tuning;
    // A blast adds bursts, whose marked balls go off in their turn.
    let mut next = 0;
    while let Some(burst) = bursts.0.get(next) {
        let marked: Vec<_> =
            burst.beads.iter().filter_map(|&bead| Some((bead.mark?.0, bead))).collect();
        let delay = burst.delay;
        for (power, bead) in marked {
            journal.note(Happening::PowerUsed { power, at: bead.point, delay });
            match power {
                Power::Slow => powers.slow = Steps(tuning.slow_lasts.into()),
                Power::Reverse => powers.reverse = Steps(tuning.reverse_lasts.into()),
                Power::Bomb | Power::Wipe => {
                    blast(&mut lanes, power, bead, tuning, delay + FUSE, &mut bursts.0);
                }
            }
        }
        next += 1;
    }
}

fn blast(
    lanes: &mut Lanes,
    power: Power,
    source: Bead,
    tuning: &Tuning,
    delay: Steps,
    bursts: &mut Vec<Burst>,
) {
    let reach = Length::units(tuning.bomb_reach.into());
    lanes.for_each(|mut lane| {
        let near = lane.chain.beads.iter().filter(|bead| bead.point.is_within(reach, source.point));
        let near: Vec<_> = near.map(|bead| bead.cell).collect();
        let rows = lane.apply(None, |board, mut report| match power {
            Power::Bomb => board.bomb(|cell| near.contains(&cell), &mut report),
            _ => board.wipe(source.colour, &mut report),
        });
        if !rows.is_empty() {
            lane.chain.hold = lane.chain.hold.max(delay);
            let (track, beads) = (lane.chain.track, rows.concat());
            bursts.push(Burst { track, beads, cause: Cause::Power, link: 0, delay, points: 0 });
        }
    });
}

/// Runs the timers down, fades old marks, and now and then marks a ball that can be hit.
pub(super) fn hand_out(
    mut lanes: Lanes,
    arena: Res<Arena>,
    clock: Res<Clock>,
    mut powers: ResMut<Powers>,
    mut journal: ResMut<Journal>,
) {
    powers.slow.count_down();
    powers.reverse.count_down();
    lanes.for_each(|lane| {
        for bead in &mut lane.chain.beads {
            bead.mark.take_if(|(_, fades)| *fades <= clock.0);
        }
    });
    if powers.until_next_mark.count_down() {
        return;
    }
    let every = u32::from(arena.tuning.power_every);
    powers.until_next_mark = Steps(every / 2 + powers.chance.below(every));
    let mut candidates = Vec::new();
    for chain in lanes.chains() {
        let open = |(_, bead): &(usize, &Bead)| bead.mark.is_none() && chain.is_exposed(bead.place);
        candidates.extend(
            chain.beads.iter().enumerate().filter(open).map(|(index, _)| (chain.track, index)),
        );
    }
    if let Some(power) = powers.chance.pick(&arena.level.powers)
        && let Some((track, index)) = powers.chance.pick(&candidates)
        && let Some(lane) = lanes.get(track)
    {
        let bead = &mut lane.chain.beads[index];
        bead.mark = Some((power, clock.0 + Steps(arena.tuning.power_lasts.into())));
        journal.note(Happening::PowerAppeared(bead.point));
    }
}
