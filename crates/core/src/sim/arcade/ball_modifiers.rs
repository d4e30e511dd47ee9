//! The mechanic that makes some new balls stones, freezes them or gives them a fuse. It also cracks
//! ice and crumbles loose stones. Fuses burn in `fuses.rs`.
//!
//! A stone matches nothing, ice takes one extra match, and a fuse makes the chain surge forward
//! unless its ball bursts in time. New balls enter a track through its *gate*, and push the
//! *rolling group*, the hindmost row of touching balls.

use bevy_ecs::prelude::*;

use super::{
    ArcadeConfig, BallModifier, Mechanic,
    track_query::{TrackMut, TrackQuery},
};
use crate::{
    game::Steps,
    level::{Attack, Boss, ModifierShares},
    rng::Rng,
    sim::{
        BurstCause, SimEvent, events::EventLog, registry::Phase, state::CurrentStep,
        wakeup::WakeReason,
    },
};

pub(super) static MECHANIC: Mechanic = Mechanic {
    is_enabled: |ArcadeConfig { level, versus, .. }| {
        let modifies_balls =
            |boss: &Boss| boss.uses_attack(Attack::Stone) || boss.uses_attack(Attack::Frost);
        level.modifier_shares != ModifierShares::default()
            || level.boss.as_ref().is_some_and(modifies_balls)
            || versus.is_some()
    },
    rng_streams: 5..6,
    register: |registry| {
        registry
            .resource::<ModifierRng>()
            .conditional_system(WakeReason::RolledOrChanged, Phase::Roll, modify_new_balls)
            .conditional_system(WakeReason::RolledOrChanged, Phase::Impact, update_ice_and_stones);
    },
    load: |world, _, mut streams| world.insert_resource(ModifierRng(streams.next_rng())),
};

#[derive(Resource, Clone)]
struct ModifierRng(Rng);

/// Gives each ball that has just come through a gate a modifier, by the level's percentages.
fn modify_new_balls(
    mut tracks: TrackQuery,
    mut rng: ResMut<ModifierRng>,
    config: Res<ArcadeConfig>,
) {
    let (ModifierShares { stone, frost, fuse }, fuses) =
        (config.level.modifier_shares, &config.physics.fuses);
    tracks.for_each(|mut track| {
        if !track.chain.has_new_ball {
            return;
        }
        let lit_fuses = track.chain.balls.iter().filter(|ball| ball.has_fuse()).count();
        let modifier = match rng.0.below(100) as u8 {
            draw if draw < stone => BallModifier::Stone,
            draw if draw < stone + frost => BallModifier::Ice,
            draw if draw < stone + frost + fuse && lit_fuses < fuses.max_lit => {
                BallModifier::Fuse(fuses.duration)
            }
            _ => return,
        };
        track.set_modifier(0, modifier);
    });
}

fn update_ice_and_stones(mut tracks: TrackQuery, mut step: ResMut<CurrentStep>) {
    tracks.for_each(|mut track| {
        report_cracked_ice(&mut track, &mut step.log);
        crumble_loose_stones(&mut track, &mut step.log);
    });
}

/// The rules crack ice on the board without an event, so this compares the chain with the board.
fn report_cracked_ice(TrackMut { board, chain }: &mut TrackMut, log: &mut EventLog) {
    for ball in chain.balls.iter_mut().filter(|ball| ball.modifier == Some(BallModifier::Ice)) {
        if !board.is_frozen(ball.cell) {
            ball.modifier = Some(BallModifier::Cracked);
            log.push(SimEvent::IceCracked(ball.point));
        }
    }
}

/// Removes every group that is all stones. The player would need three shots to clear it, and it
/// could be all that is left of a level.
fn crumble_loose_stones(track: &mut TrackMut, log: &mut EventLog) {
    let chain = &*track.chain;
    // The rolling group is not loose while more balls follow it through the gate.
    let first_loose = if chain.queue.is_empty() { 0 } else { chain.rolling_count() };
    let groups =
        chain.balls[first_loose..].chunk_by(|behind, ahead| behind.cell.right() == ahead.cell);
    let all_stone =
        groups.filter(|group| group.iter().all(|ball| ball.modifier == Some(BallModifier::Stone)));
    let cells = Vec::from_iter(all_stone.flatten().map(|ball| ball.cell));
    if !cells.is_empty() && !track.is_lost() {
        track.blast(BurstCause::Crumble, Steps::ZERO, log, |board, mut report| {
            board.remove_cells(|cell| cells.contains(&cell), &mut report);
        });
    }
}
