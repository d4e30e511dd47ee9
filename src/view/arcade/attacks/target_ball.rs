//! Draws the mark on the target ball, which sends an attack if a match bursts it in time: a sight, a
//! ring that counts down, and the token of its attack.

use bevy::prelude::*;
use zuma_core::sim::arcade::{ArcadeState, TargetBall};

use super::token;
use crate::{
    app::{GameFrame, canvas::to_vec2},
    view::{
        animation::{Pulsing, Ramp, Tween},
        arcade::{ball_sprites, game_time::is_running},
        art::props::Prop,
        painter::{Layer, Painter},
        ui_style,
    },
};

/// The sight closes in on its ball within this many seconds.
const ARRIVAL: Ramp = Ramp::up(0.0, 0.25);
const ARRIVAL_SCALE: Tween = Tween { from: 2.2, to: 1.0 };
const SIGHT_SCALE: Pulsing = Pulsing { middle: 1.0, amplitude: 0.04 };
/// How much of the mark shows, by the seconds that are left.
const FADE: Ramp = Ramp::up(0.0, 0.3);
const COUNTDOWN_RADIUS: f32 = 29.0;
/// The token is this far beside the track, where it hides no ball.
const TOKEN_DISTANCE: f32 = 56.0;
const TOKEN_SCALE: f32 = 0.52;

pub(in crate::view::arcade) fn draw_target_ball(
    frame: &GameFrame,
    game: &ArcadeState,
    painter: &mut Painter,
) {
    let mark = game.simulation.resource::<TargetBall>().and_then(|target| target.mark);
    let Some(mark) = mark.filter(|_| is_running(frame)) else { return };
    let chain = game.chains[mark.track];
    let ball = mark.ball_in(chain).filter(|ball| chain.is_exposed(ball.pos));
    let Some(sprite) = ball.and_then(|ball| ball_sprites::in_frame(frame, chain, ball)) else {
        return;
    };
    let (shown, left) =
        (frame.seconds_since(mark.appeared_at), -frame.seconds_since(mark.fades_at));
    let arrival = if frame.options.reduced_motion { 1.0 } else { ARRIVAL.at(shown) };
    let (centre, presence) = (sprite.position, arrival * FADE.at(left));
    painter
        .prop(Layer::Markers, Prop::TargetSight, centre)
        .scaled(ARRIVAL_SCALE.at(arrival) * SIGHT_SCALE.at(frame.pulse()))
        .rotated(sprite.heading)
        .faded(presence);
    let colour = ui_style::CREAM.with_alpha(presence);
    painter.countdown_ring(centre, COUNTDOWN_RADIUS, left / (shown + left), colour);

    let sends = frame.standing.as_ref().and_then(|standing| standing.contestant.sends);
    // The token is on the shooter's side, since a track may run along the field's edge.
    let aside = Vec2::from_angle(sprite.heading).perp();
    let inwards = aside * aside.dot(to_vec2(game.shooter.point) - centre).signum();
    let (place, scale) = (centre + inwards * TOKEN_DISTANCE, TOKEN_SCALE * presence);
    painter.prop(Layer::Markers, Prop::AttackDish, place).scaled(scale);
    token::draw(painter, sends.unwrap_or(mark.attack.kind), place, scale);
}
