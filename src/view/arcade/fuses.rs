//! Fuse balls: their countdown and its ticking, and the surge of the chain when one blows up.
//!
//! A fuse ball must be cleared before its time runs out, or its chain surges: it is pushed some
//! cells (ball lengths) towards the track's end.

use bevy::prelude::*;
use zuma_core::{
    game::Steps,
    sim::{
        SimEvent,
        arcade::{ArcadeState, BallModifier, Chain, ChainBall},
    },
};

use super::{
    ball_sprites,
    colours::FLAME,
    game_time::is_running,
    track_arrows::{CELLS_AHEAD_OF_CHAIN, TrackArrows},
};
use crate::{
    app::{GameFrame, canvas::to_vec2},
    audio::{HazardSound, SoundEffect},
    locale::phrase,
    view::{
        animation::{Pulsing, Ramp},
        art::{atlas::AtlasPiece, outline_style::OutlineStyle, props::Prop},
        effects::{EffectSpawner, TextStyle, Visual},
        painter::{Layer, Painter},
        ui_style,
    },
};

/// A fuse turns red and ticks for this many last seconds.
const URGENT_SECONDS: u32 = 3;
/// How urgent a fuse looks, from 0 to 1, by the seconds that it has left.
const URGENCY: Ramp = Ramp::down(URGENT_SECONDS as f32, URGENT_SECONDS as f32 + 0.3);
const SURGE_TEXT: TextStyle = TextStyle { ink: OutlineStyle::RED, em: 40.0 };

/// The fuse balls of a chain that a shot can reach, each with the time that it has left.
fn exposed_fuses(chain: &Chain) -> impl Iterator<Item = (&ChainBall, Steps)> {
    chain.balls.iter().filter_map(|ball| match ball.modifier {
        Some(BallModifier::Fuse(left)) if chain.is_exposed(ball.pos) => Some((ball, left)),
        _ => None,
    })
}

fn seconds_rounded_up(time: Steps) -> u32 {
    time.0.div_ceil(Steps::PER_SECOND)
}

pub(super) fn draw(frame: &GameFrame, game: &ArcadeState, painter: &mut Painter) {
    if !is_running(frame) {
        return;
    }
    for chain in &game.chains {
        for (ball, left) in exposed_fuses(chain) {
            let Some(sprite) = ball_sprites::in_frame(frame, chain, ball) else { continue };
            let urgency = URGENCY.at(left.as_seconds());
            draw_flame(frame, sprite.position, urgency, painter);
            draw_counter(frame, sprite.position, left, urgency, painter);
        }
        if chain.surge.is_some() {
            draw_surge_arrows(frame, chain, painter);
        }
    }
}

/// The spark on the ball's wick, and the light that it throws on the ground.
fn draw_flame(frame: &GameFrame, ball: Vec2, urgency: f32, painter: &mut Painter) {
    const LIGHT_WIDTH: f32 = 150.0;
    const URGENT_LIGHT_WIDTH: Pulsing = Pulsing { middle: 220.0, amplitude: 24.0 };
    const URGENT_LIGHT_COLOUR: Color = Color::srgb(1.0, 0.1, 0.05);
    const WICK_OFFSET: Vec2 = vec2(-31.0, -30.0);
    const SPARK_GLOW_WIDTH: f32 = 60.0;
    const SPARK_WIDTH: f32 = 40.0;
    const SPARK_COLOUR: Color = Color::srgb(1.0, 0.95, 0.6);
    /// Radians a second.
    const SPARK_SPIN: f32 = 9.0;

    let light_width = LIGHT_WIDTH.lerp(URGENT_LIGHT_WIDTH.at(frame.pulse()), urgency);
    painter.glow(Layer::Shadows, ball, light_width, FLAME.mix(&URGENT_LIGHT_COLOUR, urgency));
    painter.glow(Layer::Markers, ball + WICK_OFFSET, SPARK_GLOW_WIDTH, FLAME);
    painter
        .prop(Layer::Markers, Prop::Flash, ball + WICK_OFFSET)
        .with_width(SPARK_WIDTH)
        .rotated(frame.animation_seconds() * SPARK_SPIN)
        .tinted(SPARK_COLOUR);
}

/// A disc beside the ball, with the seconds that are left.
fn draw_counter(frame: &GameFrame, ball: Vec2, left: Steps, urgency: f32, painter: &mut Painter) {
    const OFFSET: Vec2 = vec2(22.0, -26.0);
    const URGENT_SCALE: Pulsing = Pulsing { middle: 1.25, amplitude: 0.08 };
    const URGENT_DISC_COLOUR: Color = Color::srgb(0.85, 0.08, 0.05);
    const DISC_WIDTH: f32 = 40.0;
    const RING_WIDTH: f32 = 35.0;
    const DIGIT_SCALE: f32 = 1.15;
    const MAX_DIGIT: u32 = 9;

    let position = ball + OFFSET;
    let scale = 1.0_f32.lerp(URGENT_SCALE.at(frame.pulse()), urgency);
    let disc = ui_style::PANEL_FILL.mix(&URGENT_DISC_COLOUR, urgency);
    painter
        .piece(Layer::Markers, AtlasPiece::Dot, position)
        .with_width(DISC_WIDTH * scale)
        .tinted(disc);
    painter
        .piece(Layer::Markers, AtlasPiece::Ring, position)
        .with_width(RING_WIDTH * scale)
        .tinted(FLAME);
    let digit = seconds_rounded_up(left).min(MAX_DIGIT) as u8;
    painter
        .piece(Layer::Markers, AtlasPiece::SmallNumber(digit), position)
        .scaled(DIGIT_SCALE * scale);
}

/// Fast arrows around the front of the group that is surging forward.
fn draw_surge_arrows(frame: &GameFrame, chain: &Chain, painter: &mut Painter) {
    const CELLS_BEHIND_FRONT: f32 = 14.0;
    const SPEEDUP: f32 = 2.0;
    let front = chain.balls[..chain.rolling_count()].last().map_or(0.0, |ball| ball.pos.as_cells());
    let arrows = TrackArrows {
        path: chain.path(),
        cells: (front - CELLS_BEHIND_FRONT).max(0.0)..front + CELLS_AHEAD_OF_CHAIN,
        seconds: SPEEDUP * frame.animation_seconds(),
        colour: FLAME,
    };
    arrows.draw(painter, |pos| chain.is_exposed(pos));
}

/// Plays a tick for each urgent fuse whose counter has changed since the previous frame's step.
pub(super) fn play_ticks(effects: &mut EffectSpawner, game: &ArcadeState, previous_frame: Steps) {
    let now = game.simulation.now();
    for (ball, left) in game.chains.iter().flat_map(|chain| exposed_fuses(chain)) {
        let counter = seconds_rounded_up(left);
        // The counter took this value when exactly that many seconds were left.
        let since_change = Steps::seconds(counter) - left;
        if counter <= URGENT_SECONDS && since_change < now - previous_frame {
            let tick = SoundEffect::Hazard(HazardSound::FuseTick);
            effects.sound(now - since_change, tick, to_vec2(ball.point));
        }
    }
}

pub(super) fn react(effects: &mut EffectSpawner, _: &ArcadeState, now: Steps, event: &SimEvent) {
    let SimEvent::FuseBlew(point) = *event else { return };
    let position = to_vec2(point);
    effects.sound(now, SoundEffect::Hazard(HazardSound::FuseBlast), position);
    effects.add(now, Visual::Explosion { position, radius: 70.0 });
    effects.add(now, Visual::Shake { strength: 7.0 });
    effects.text(now, &phrase!("float-surge"), SURGE_TEXT, position);
}
