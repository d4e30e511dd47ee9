//! Shows the pressure in a boss fight: a glow under the boss that grows with its fury, arrows along
//! the chains whenever that makes them faster, and arrows back to the gate during a knockback.

use bevy::prelude::*;
use zuma_core::{game::Steps, sim::arcade::BossPressure};

use super::{boss_colours::THREAT, entrance, fight_frame::FightFrame};
use crate::view::{
    animation::{Envelope, Pulsing, Ramp, Tween},
    arcade::{
        colours::FLAME,
        track_arrows::{CELLS_AHEAD_OF_CHAIN, TrackArrows},
    },
    painter::{Layer, Painter},
    ui_style,
};

/// How heated a boss looks, from 0 to 1, by its fury.
const HEAT: Ramp = Ramp::up(0.0, 12.0);
/// These two go by the heat.
const GLOW_WIDTH: Tween = Tween { from: 300.0, to: 560.0 };
const GLOW_ALPHA: Tween = Tween { from: 0.0, to: 0.95 };
const GLOW_SCALE: Pulsing = Pulsing { middle: 1.0, amplitude: 0.05 };
/// The arrows' opacity, by the seconds since the fury rose, or since the boss was hit.
const RISE_ARROWS: Envelope = Envelope::gesture(2.0);
const KNOCKBACK_ARROWS: Envelope = Envelope::gesture(1.1);
/// How many times as fast as usual the arrows run.
const ARROW_SPEED: f32 = 2.0;

pub(super) fn draw(frame: &FightFrame, painter: &mut Painter) {
    let pressure = frame.simulation().resource::<BossPressure>();
    let Some(pressure) = pressure.filter(|_| frame.is_running()) else { return };
    let heat = HEAT.at(pressure.fury as f32);
    for &(body, position) in &frame.bodies {
        let width = GLOW_WIDTH.at(heat) * GLOW_SCALE.at(frame.pulse());
        painter
            .glow(Layer::GroundObjects, position, width, FLAME.mix(&THREAT, heat))
            .faded(GLOW_ALPHA.at(heat) * entrance::above_ground(frame, body));
    }
    let strength_since = |envelope: Envelope, step: Option<Steps>| {
        step.map_or(0.0, |step| envelope.at(frame.seconds_since(step)))
    };
    let knockback = strength_since(KNOCKBACK_ARROWS, frame.fight.hurt_at);
    let rise = strength_since(RISE_ARROWS, pressure.fury_rose_at);
    if knockback > 0.0 {
        draw_arrows(frame, -ARROW_SPEED, ui_style::MINT.with_alpha(knockback), painter);
    } else if rise > 0.0 {
        draw_arrows(frame, ARROW_SPEED, FLAME.with_alpha(rise), painter);
    }
}

/// Arrows along the whole of every chain. They run to the gate if `speed` is negative.
fn draw_arrows(frame: &FightFrame, speed: f32, colour: Color, painter: &mut Painter) {
    for chain in &frame.game.chains {
        let front = chain.balls.last().map_or(0.0, |ball| ball.pos.as_cells());
        let arrows = TrackArrows {
            path: chain.path(),
            cells: 0.0..front + CELLS_AHEAD_OF_CHAIN,
            seconds: speed * frame.animation_seconds(),
            colour,
        };
        arrows.draw(painter, |pos| chain.is_exposed(pos));
    }
}
