//! What an attack does once its wait is over. Balls and stones land one at a time, so that the
//! player can follow them. No attack pushes a ball into the pit.
//!
//! The *rolling group* is the hindmost row of touching balls, and a *surge* is a short run of the
//! chain at high speed.

use bevy_ecs::prelude::*;

use super::exchange::Attacks;
use crate::{
    game::{AttackKind, Steps, VersusAttack},
    rng::Rng,
    rules::{Colour, MatchSize, Shot},
    sim::{
        SimEvent, VersusEvent,
        arcade::{
            ArcadeConfig, BallModifier, Chain, ChainBall,
            chain::Surge,
            track_query::{TrackMut, TrackQuery},
        },
        state::CurrentStep,
    },
    track::{BALL_DIAMETER, Point, TrackPos},
};

/// The balls and stones of landed attacks that have yet to reach the chain.
#[derive(Resource, Clone)]
pub(super) struct Landing {
    balls: u32,
    stones: u32,
    /// The time until the next one does.
    wait: Steps,
    rng: Rng,
}

impl Landing {
    pub fn new(rng: Rng) -> Self {
        Self { balls: 0, stones: 0, wait: Steps::ZERO, rng }
    }
}

pub(super) fn land_attacks(
    mut attacks: ResMut<Attacks>,
    landing: ResMut<Landing>,
    mut tracks: TrackQuery,
    config: Res<ArcadeConfig>,
    mut step: ResMut<CurrentStep>,
) {
    let CurrentStep { now, ref mut log, .. } = *step;
    let Some(terms) = &config.versus else { return };
    let (landing, rules) = (landing.into_inner(), &terms.rules.delivery);
    let spare = TrackPos::cells(rules.spare_cells.get() as i32);
    for waiting in attacks.waiting.extract_if(.., |waiting| waiting.lands_at <= now) {
        let VersusAttack { kind, strength } = waiting.attack;
        match kind {
            AttackKind::Balls => landing.balls += u32::from(strength),
            AttackKind::Stones => landing.stones += u32::from(strength),
            AttackKind::Surge => tracks.for_each(|track| surge(track.chain, strength, spare)),
        }
        log.push(SimEvent::Versus(VersusEvent::Landed(waiting.attack)));
    }

    if landing.wait.count_down() || landing.balls + landing.stones == 0 || tracks.is_any_lost() {
        return;
    }
    landing.wait = rules.landing_steps.steps() - Steps(1);
    let track = landing.rng.below(config.level.tracks.len() as u32) as usize;
    let Some(track) = tracks.get_mut(track) else { return };
    // A ball or a stone for which the chain has no place is dropped.
    let event = if landing.stones > 0 {
        landing.stones -= 1;
        turn_to_stone(track, &mut landing.rng).map(VersusEvent::TurnedToStone)
    } else {
        landing.balls -= 1;
        add_ball(track, spare, config.level.colours, &mut landing.rng).map(VersusEvent::BallAdded)
    };
    event.into_iter().for_each(|event| log.push(SimEvent::Versus(event)));
}

fn surge(chain: &mut Chain, cells: u8, spare: TrackPos) {
    let cells_left = chain.surge.map_or(0, |surge| surge.cells_left) + u32::from(cells);
    chain.surge = Some(Surge { cells_left, limit: chain.path().end() - spare });
}

/// Turns the second of two or three plain balls of a colour to stone, and returns where it is. A
/// stone in any other place would help the player, since it crumbles without a shot.
fn turn_to_stone(mut track: TrackMut, rng: &mut Rng) -> Option<Point> {
    let chain = &*track.chain;
    let is_plain = |ball: &ChainBall| {
        ball.modifier.is_none() && !ball.is_wedging() && chain.is_exposed(ball.pos)
    };
    let rows = chain.balls.chunk_by(|behind, ahead| {
        behind.cell.right() == ahead.cell && behind.board_colour() == ahead.board_colour()
    });
    let rows = rows.filter(|row| matches!(row.len(), 2 | 3) && row.iter().all(is_plain));
    let index = chain.index_of(rng.pick(&Vec::from_iter(rows))?[1].id)?;
    track.set_modifier(index, BallModifier::Stone);
    Some(track.chain.balls[index].point)
}

/// Wedges a ball into the rolling group, between two balls that match neither it nor each other.
/// Returns where it goes in.
fn add_ball(mut track: TrackMut, spare: TrackPos, colours: u8, rng: &mut Rng) -> Option<Point> {
    let chain = &mut *track.chain;
    if TrackPos::from_cell(chain.rolling_front().right()) > chain.path().end() - spare {
        return None;
    }
    let places = chain.balls[..chain.rolling_count()].array_windows().filter(|[behind, ahead]| {
        behind.board_colour() != ahead.board_colour()
            && [behind, ahead].iter().all(|ball| !ball.is_wedging() && chain.is_exposed(ball.pos))
    });
    let [behind, ahead] = *rng.pick(&Vec::from_iter(places))?;
    let is_odd = |colour: &Colour| ![behind.colour, ahead.colour].contains(colour);
    let in_use = Colour::ALL.into_iter().take(colours.into());
    let colour = rng.pick(&Vec::from_iter(in_use.filter(is_odd)))?;

    // The ball comes in from the side, as a fired one does.
    let pos = behind.pos + TrackPos::CELL.percent(50);
    let placed = chain.new_ball(colour, ahead.cell, pos);
    let point = placed.point + chain.path().heading(pos).perp();
    let ball = ChainBall {
        point,
        previous: (pos, point),
        wedge_remaining: TrackPos::CELL,
        entry_aside: BALL_DIAMETER,
        ..placed
    };
    track.apply_rule(Some(ball), |board, mut report| {
        board.arcade_impact(Shot { colour, cell: ball.cell }, MatchSize::Three, &mut report);
    });
    Some(placed.point)
}
