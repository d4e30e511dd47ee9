//! Draws the shots in flight, with their trails.

use bevy::prelude::*;
use zuma_core::{
    sim::arcade::{ArcadeState, Projectile},
    track::BALL_DIAMETER,
};

use super::{colours::MIRROR_LIGHT, game_time::seconds_since_end, weapons};
use crate::{
    app::{
        GameFrame, ShownGame,
        canvas::{field_size, to_vec2},
    },
    view::{
        animation::Ramp,
        art::{atlas::AtlasPiece, balls::ball_tint, props::Prop},
        ball::BallSprite,
        painter::{Layer, Painter},
        scarab::MUZZLE_DISTANCE,
    },
};

/// A shot that is in the air at the game's end flies on, and fades over these seconds.
const FADE_AFTER_END: Ramp = Ramp::down(0.0, 0.15);
/// A shot that has bounced has only a short trail, or that would reach back through the mirror.
const TRAIL_AFTER_BOUNCE: f32 = 50.0;
const BOUNCE_GLOW_WIDTH: f32 = 150.0;
/// Field units that a ball flies while it spins as far as one cell of rolling turns it.
const FLIGHT_PER_CELL_ROLLED: f32 = 200.0;

/// Draws each shot as a ball, or as the orb of a power-up's weapon. Its trail reaches back no
/// further than the shooter's muzzle. A shot's `banks` are its bounces off mirrors.
pub(super) fn draw(frame: &GameFrame, game: &ArcadeState, painter: &mut Painter) {
    for shot in game.simulation.projectiles() {
        let position = position_in_frame(frame, shot);
        let velocity = to_vec2(shot.point) - to_vec2(shot.previous_point);
        let (direction, heading) = (velocity.normalize_or_zero(), velocity.to_angle());
        let alpha = FADE_AFTER_END.at(seconds_since_end(frame)) * edge_alpha(game, position);

        if let Some(origin) = shot.shard_origin {
            let flown = if shot.banks > 0 {
                TRAIL_AFTER_BOUNCE
            } else {
                position.distance(to_vec2(origin))
            };
            draw_shard(
                position,
                direction,
                flown,
                ball_tint(shot.colour).with_alpha(alpha),
                painter,
            );
            continue;
        }
        let trail_length = if shot.banks > 0 {
            painter.glow(Layer::Markers, position, BOUNCE_GLOW_WIDTH, MIRROR_LIGHT).faded(alpha);
            TRAIL_AFTER_BOUNCE
        } else {
            (position.distance(to_vec2(game.shooter.point)) - MUZZLE_DISTANCE).max(0.0)
        };

        if let Some(weapon) = shot.weapon {
            let tail = position - direction * trail_length.min(weapons::max_trail_length(weapon));
            weapons::draw_trail(weapon, position, tail, alpha, painter);
            weapons::draw_orb(weapon, position, heading, alpha, painter);
        } else {
            let ball = BallSprite {
                heading,
                cells_rolled: position.dot(direction) / FLIGHT_PER_CELL_ROLLED,
                tint: Color::WHITE.with_alpha(alpha),
                ..BallSprite::new(shot.colour, position, Layer::Shots)
            };
            if !frame.options.reduced_motion {
                draw_ball_trail(ball, direction, trail_length, painter);
            }
            painter.ball(ball);
        }
    }
}

fn position_in_frame(game: &ShownGame, shot: &Projectile) -> Vec2 {
    to_vec2(shot.previous_point).lerp(to_vec2(shot.point), game.step_fraction)
}

/// Fades a shot over the last ball's width that it flies past the field's edge. The simulation
/// removes it there, which may be well within the window.
fn edge_alpha(game: &ArcadeState, position: Vec2) -> f32 {
    let past_edge = (-position).max(position - field_size(game.config.level.field)).max_element();
    Ramp::down(0.0, BALL_DIAMETER.as_units()).at(past_edge)
}

/// A charm's piercing shot: a splinter of a ball, at the head of a ray no longer than `flown`.
fn draw_shard(position: Vec2, direction: Vec2, flown: f32, colour: Color, painter: &mut Painter) {
    const MAX_TRAIL: f32 = 190.0;
    const RAY_STRENGTH: f32 = 0.7;
    const SIZE: Vec2 = vec2(58.0, 30.0);
    let tail = position - direction * flown.min(MAX_TRAIL);
    painter.ray(tail, position, colour, RAY_STRENGTH * colour.alpha());
    painter
        .prop(Layer::Effects, Prop::Shard, position)
        .with_size(SIZE)
        .rotated(direction.to_angle())
        .tinted(colour);
}

fn draw_ball_trail(ball: BallSprite, direction: Vec2, length: f32, painter: &mut Painter) {
    const MAX_LENGTH: f32 = 150.0;
    /// The glow's length, and its centre's distance behind the ball, as shares of the trail.
    const GLOW_LENGTH: f32 = 1.6;
    const GLOW_OFFSET: f32 = 0.4;
    const GLOW_WIDTH: f32 = 70.0;
    const ALPHA: f32 = 0.8;
    let length = length.min(MAX_LENGTH);
    painter
        .piece(Layer::Markers, AtlasPiece::Glow, ball.position - direction * length * GLOW_OFFSET)
        .with_size(vec2(length * GLOW_LENGTH, GLOW_WIDTH))
        .rotated(ball.heading)
        .tinted(ball_tint(ball.colour))
        .faded(ALPHA * ball.tint.alpha());
}

#[cfg(test)]
mod tests {
    use zuma_core::{
        game::{GameHeader, Order},
        track::Angle,
    };

    use super::*;
    use crate::{app::Audience, campaign};

    #[test]
    fn a_shot_keeps_its_speed_when_the_game_ends() {
        const UNITS_PER_STEP: f32 = 24.0;
        let latest_shot = |game: &ShownGame| {
            position_in_frame(game, game.simulation().projectiles().last().unwrap())
        };
        let mut game = ShownGame::new(
            GameHeader::for_level(campaign::level_at(default()).clone()),
            Audience::Player,
        );
        while game.simulation().ending().is_none() {
            game.advance(|simulation| {
                simulation.step(&[Order::Aim(Angle::default()), Order::Fire])
            });
        }
        for _ in 0..5 {
            let before = latest_shot(&game);
            game.advance(|simulation| simulation.step(&[]));
            let after = latest_shot(&game);
            assert!((before.distance(after) - UNITS_PER_STEP).abs() < 0.2, "{before} to {after}");
        }
    }
}
