//! Draws a ball that carries a power-up: luminous, a little larger, and in a turning collar that
//! tells the kinds apart from afar.

use bevy::prelude::*;
use zuma_core::level::Power;

use crate::{
    app::GameFrame,
    view::{
        animation::Pulsing,
        art::{atlas::AtlasPiece, balls::ball_tint, props::Prop},
        ball::BallSprite,
        painter::Painter,
    },
};

const BALL_SCALE: f32 = 1.06;
const HALO_WIDTH: Pulsing = Pulsing { middle: 140.0, amplitude: 12.0 };
/// Where the colour's own symbol is, since the power's icon has taken its place.
const COLOUR_SYMBOL_OFFSET: Vec2 = vec2(20.0, 21.0);

/// The collar blinks for this long before the power-up expires. With reduced motion it only dims.
const BLINK_SECONDS: f32 = 2.0;
/// Radians a second.
const BLINK_RATE: f32 = 12.0;
const BLINK_ALPHA: Pulsing = Pulsing { middle: 0.55, amplitude: 0.45 };

/// How fast a power's collar turns, in radians a second clockwise.
fn turning_rate(power: Power) -> f32 {
    match power {
        Power::Bomb => -1.4,
        Power::Slow => 0.3,
        Power::Reverse => -2.6,
        Power::Wipe => 0.9,
        Power::Cannon => 0.7,
        Power::Beam => 1.2,
        Power::Wild => 1.0,
        Power::Lightning => 1.8,
    }
}

/// All of it is in the ball's layer, so that a tunnel's roof hides it together with the ball.
pub(super) fn draw(
    frame: &GameFrame,
    ball: BallSprite,
    power: Power,
    seconds_left: f32,
    painter: &mut Painter,
) {
    let BallSprite { layer, position, scale, tint, .. } = ball;
    let is_expiring = seconds_left < BLINK_SECONDS;
    let blink = if frame.options.reduced_motion { 0.0 } else { (seconds_left * BLINK_RATE).cos() };
    let alpha = if is_expiring { BLINK_ALPHA.at(blink) } else { 1.0 };
    let halo_width = HALO_WIDTH.at(frame.pulse()) * scale;
    painter.glow(layer, position, halo_width, ball_tint(ball.colour)).faded(alpha);
    painter
        .prop(layer, Prop::collar_of(power), position)
        .scaled(scale)
        .rotated(turning_rate(power) * frame.animation_seconds())
        .tinted(tint)
        .faded(alpha);
    painter.ball(BallSprite { power: Some(power), scale: scale * BALL_SCALE, amber: 0.0, ..ball });
    painter
        .piece(
            layer,
            AtlasPiece::ColourSymbol(ball.colour),
            position + COLOUR_SYMBOL_OFFSET * scale,
        )
        .scaled(scale)
        .tinted(tint);
}
