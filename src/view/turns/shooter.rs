//! Draws the shooter of a turn-based game, which slides on a rail below the board.

use std::f32::consts::FRAC_PI_2;

use bevy::prelude::*;
use zuma_core::rules::Outcome;

use super::{
    forecast::AimedShot,
    turn_timeline::{last_turn, seconds_since_last_shot},
};
use crate::{
    app::{BoardLayout, GameFrame, Games},
    view::{
        animation::Ramp,
        painter::Painter,
        scarab::{ScarabMood, ScarabPose},
    },
};

/// The scarab's fear when the game is lost, or when the aimed shot would lose it.
const FEAR_OF_LOSING: f32 = 0.9;
/// The scarab's cheer after a win, by the seconds since the end of the last turn.
const CHEER: Ramp = Ramp::up(-0.2, 0.0);

/// Draws the shooter, a scarab, facing up at the board and holding the next two shots.
pub(super) fn draw(mut games: Games<(&BoardLayout, &AimedShot, &mut Painter)>, time: Res<Time>) {
    for (frame, (layout, aimed_shot, mut painter)) in games.iter_mut() {
        let Some(turns) = frame.simulation().turns() else { continue };
        painter.scarab(&ScarabPose {
            position: vec2(layout.shooter_x, BoardLayout::RAIL_Y),
            hop_height: 0.0,
            aim: -FRAC_PI_2,
            loaded: turns.remaining().first().copied(),
            next: turns.remaining().get(1).copied(),
            third: None,
            seconds_since_shot: seconds_since_last_shot(&frame),
            seconds_since_swap: f32::MAX,
            seconds: time.elapsed_secs_wrapped(),
            mood: mood(&frame, aimed_shot),
        });
    }
}

fn mood(frame: &GameFrame, aimed_shot: &AimedShot) -> ScarabMood {
    let outcome = frame.simulation().ending().map(|ending| ending.outcome);
    let is_afraid = outcome.or(aimed_shot.outcome()) == Some(Outcome::Lost);
    let cheer = match (outcome, last_turn(frame)) {
        (Some(Outcome::Won), Some(turn)) => CHEER.at(frame.seconds_since(turn.settled_at())),
        (Some(Outcome::Won), None) => 1.0,
        _ => 0.0,
    };
    ScarabMood {
        fear: if is_afraid { FEAR_OF_LOSING } else { 0.0 },
        cheer,
        reduced_motion: frame.options.reduced_motion,
        ..default()
    }
}
