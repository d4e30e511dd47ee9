//! Balls of stone, in ice or with a fuse: how they come, and how the first two go.

use bevy_ecs::prelude::*;

use super::{
    ArcadeConfig, Bursts, Mechanic,
    lane::{Lane, Lanes},
};
use crate::{
    game::Steps,
    level::{Attack, Boss, CoatShares},
    rng::Rng,
    sim::{Burst, Cause, SimEvent, events::EventLog, registry::Phase},
};

pub(super) static MECHANIC: Mechanic = Mechanic {
    is_on: |level| {
        let coats = |boss: &Boss| boss.has(Attack::Stone) || boss.has(Attack::Frost);
        level.coats != CoatShares::default() || level.boss.as_ref().is_some_and(coats)
    },
    streams: 5..6,
    register: |registry| {
        registry.resource::<Dealer>().systems(Phase::Roll, deal).systems(Phase::Impact, wear);
    },
    load: |world, _, mut streams| world.insert_resource(Dealer(streams.take())),
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Coat {
    Stone,
    Ice,
    /// What a match leaves of ice. To the rules it is a plain ball.
    Cracked,
    /// With the time that it has left.
    Fuse(Steps),
}

#[derive(Resource, Clone)]
struct Dealer(Rng);

impl Lane<'_> {
    pub fn coat(&mut self, index: usize, coat: Coat) {
        let ball = &mut self.chain.balls[index];
        ball.coat = Some(coat);
        match coat {
            Coat::Stone => self.board.petrify(ball.cell),
            Coat::Ice => self.board.freeze(ball.cell),
            Coat::Cracked | Coat::Fuse(_) => {}
        }
    }
}

fn deal(mut lanes: Lanes, mut dealer: ResMut<Dealer>, config: Res<ArcadeConfig>) {
    let (CoatShares { stone, frost, fuse }, fuses) = (config.level.coats, &config.physics.fuses);
    lanes.for_each(|mut lane| {
        if !lane.chain.was_fed {
            return;
        }
        let lit = lane.chain.balls.iter().filter(|ball| matches!(ball.coat, Some(Coat::Fuse(_))));
        let may_light = lit.count() < fuses.most_lit;
        match dealer.0.below(100) as u8 {
            draw if draw < stone => lane.coat(0, Coat::Stone),
            draw if draw < stone + frost => lane.coat(0, Coat::Ice),
            draw if draw < stone + frost + fuse && may_light => {
                lane.coat(0, Coat::Fuse(fuses.lasts))
            }
            _ => {}
        }
    });
}

fn wear(mut lanes: Lanes, mut bursts: ResMut<Bursts>, mut log: ResMut<EventLog>) {
    lanes.for_each(|mut lane| {
        show_cracks(&mut lane, &mut log);
        crumble_loose_stones(&mut lane, &mut bursts.0);
    });
}

fn show_cracks(Lane { board, chain }: &mut Lane, log: &mut EventLog) {
    for ball in chain.balls.iter_mut().filter(|ball| ball.coat == Some(Coat::Ice)) {
        if !board.is_frozen(ball.cell) {
            ball.coat = Some(Coat::Cracked);
            log.push(SimEvent::Cracked(ball.point));
        }
    }
}

/// A group of nothing but stones would take three shots for nothing, and could be all that is left.
fn crumble_loose_stones(lane: &mut Lane, bursts: &mut Vec<Burst>) {
    let chain = &*lane.chain;
    let held_by_queue = if chain.queue.is_empty() { 0 } else { chain.rolling() };
    let groups =
        chain.balls[held_by_queue..].chunk_by(|behind, ahead| behind.cell.right() == ahead.cell);
    let loose = groups.filter(|group| group.iter().all(|ball| ball.coat == Some(Coat::Stone)));
    let cells = Vec::from_iter(loose.flatten().map(|ball| ball.cell));
    if !cells.is_empty() && !lane.is_lost() {
        lane.blast(Cause::Crumble, Steps::ZERO, bursts, |board, mut report| {
            board.bomb(|cell| cells.contains(&cell), &mut report);
        });
    }
}
