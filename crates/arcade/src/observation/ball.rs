//! [`Ball`]: a ball on a track, as an observation has it.

use serde::Serialize;
use zuma_core::{
    game::Steps,
    rules::Colour,
    sim::arcade::{BallModifier, Chain, ChainBall, Powers},
};

use crate::{
    keywords::{Coat, Power},
    units::{Vector, serialize_optional_colour, vector},
};

/// A ball on a track.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Ball {
    /// No other ball of its track has this number, and it stays for as long as the ball does.
    pub id: u32,
    /// `None` for a stone.
    #[serde(serialize_with = "serialize_optional_colour")]
    pub colour: Option<Colour>,
    /// The ball's cell of the track, counted from the gate. Balls on neighbouring cells touch.
    pub cell: u32,
    /// The ball's centre.
    pub at: Vector,
    /// How far it moved in the latest step.
    pub velocity: Vector,
    /// False where shots pass over it: in a tunnel, under a bridge or water, or off the field.
    pub exposed: bool,
    /// `None` for a plain ball.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub coat: Option<Coat>,
    /// How long its fuse still burns.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub fuse: Option<u32>,
    /// The power-up that goes off when it bursts.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub power: Option<Power>,
    /// The time until its power-up fades.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub power_fades: Option<u32>,
}

pub(super) fn observe_chain(chain: &Chain, powers: Option<&Powers>, now: Steps) -> Vec<Ball> {
    let observe = |ball: &ChainBall| {
        let mark = powers.and_then(|powers| powers.mark_on(chain.track, ball));
        Ball {
            id: ball.id.0,
            colour: ball.matching_colour(),
            cell: ball.cell.0,
            at: vector(ball.point),
            velocity: vector(ball.point - ball.previous.1),
            exposed: chain.is_exposed(ball.pos),
            coat: ball.modifier.map(Coat::of),
            fuse: match ball.modifier {
                Some(BallModifier::Fuse(time_left)) => Some(time_left.0),
                _ => None,
            },
            power: mark.map(|mark| Power::of(mark.power)),
            power_fades: mark.map(|mark| (mark.fades_at - now).0),
        }
    };
    chain.balls.iter().map(observe).collect()
}
