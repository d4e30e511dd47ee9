//! The shooter and its shots.

use bevy::prelude::*;
use zuma_core::{
    level::Weapon,
    sim::arcade::{Projectile, Shooter},
    track::BALL,
};

use super::{mirrors::MOONLIGHT, mood::Feelings, pads};
use crate::{
    app::{
        Active, ShownGame, ViewOptions,
        canvas::{field, size_of_field},
    },
    view::{
        art::{atlas::Piece, balls::tint, picture::smooth},
        figures::Ball,
        painter::{Layer, Painter},
        scarab::{MUZZLE, Scarab},
    },
};

pub(super) fn draw(
    active: Active<&ShownGame>,
    options: Res<ViewOptions>,
    feelings: Feelings,
    mut painter: Active<&mut Painter>,
) {
    let Some(game) = active.simulation().arcade() else { return };
    let Shooter { point, before, fired_at, swapped_at, .. } = *game.shooter;
    let [loaded, next] = game.shooter.held();
    let (aim, seconds) = (active.aim.unwrap_or(game.shooter.aim), active.seconds_since(default()));
    let since = |step: Option<_>| step.map_or(f32::MAX, |step| active.seconds_since(step));

    // After the end no step renews where it was.
    let between = if active.simulation().ending().is_some() { 1.0 } else { active.step_fraction };
    let at = field(before).lerp(field(point), between);
    painter.scarab(&Scarab {
        at,
        height: pads::height(&active),
        aim: aim.radians(),
        loaded: game.shooter.armed.is_none().then_some(loaded),
        next: Some(next),
        since_shot: since(fired_at),
        since_swap: since(swapped_at),
        seconds,
        mood: feelings.mood(&game),
    });
    let flow = if options.reduced_motion { 0.0 } else { seconds };
    painter.armed(&game, at + Vec2::from_angle(aim.radians()) * MUZZLE, aim, flow);

    for shot in active.simulation().projectiles() {
        let step = field(shot.point) - field(shot.before);
        let (at, alpha) = shot_as_seen(&active, shot);
        // It is gone a ball's width past the field's edge, which may be well within the window.

        let beyond = (-at).max(at - size_of_field(game.config.level.field)).max_element();
        let alpha = alpha * smooth(BALL.as_units(), 0.0, beyond);
        // The trail of a banked shot is short, or it would reach back through the mirror.
        let flown = if shot.banks > 0 { 50.0 } else { at.distance(field(point)) - MUZZLE };
        if shot.banks > 0 {
            painter.glow(Layer::Guide, at, 150.0, MOONLIGHT).faded(alpha);
        }
        if !options.reduced_motion && shot.weapon.is_none() {
            let length = flown.clamp(0.0, 150.0);
            let tail = at - step.normalize_or_zero() * length * 0.4;
            painter
                .piece(Layer::Guide, Piece::Glow, tail)
                .with_size(vec2(length * 1.6, 70.0))
                .rotated(step.to_angle())
                .tinted(tint(shot.colour))
                .faded(0.8 * alpha);
        }
        if let Some(weapon) = shot.weapon {
            let longest = if weapon == Weapon::Beam { f32::MAX } else { 300.0 };
            painter.wake(
                weapon,
                at,
                at - step.normalize_or_zero() * flown.clamp(0.0, longest),
                alpha,
            );
            painter.orb(weapon, at, step.to_angle(), alpha);
            continue;
        }
        let ball = Ball::new(shot.colour, at, Layer::Shots);
        painter.ball(Ball {
            heading: step.to_angle(),
            rolled: at.dot(step.normalize_or_zero()) / 200.0,
            tint: Color::WHITE.with_alpha(alpha),
            ..ball
        });
    }
}

/// Where a shot is, and how much of it shows. One that the game's end caught flies on and fades.
fn shot_as_seen(active: &ShownGame, shot: &Projectile) -> (Vec2, f32) {
    let since_end =
        active.simulation().ending().map_or(0.0, |ending| active.seconds_since(ending.at));
    (field(shot.before).lerp(field(shot.point), active.step_fraction), smooth(0.15, 0.0, since_end))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{app::Audience, campaign};
    use zuma_core::{game::Order, track::Angle};

    #[test]
    fn a_shot_keeps_its_speed_when_the_game_ends() {
        let mut active = ShownGame::new(
            zuma_core::game::Header::of_level(campaign::level(0).clone()),
            Audience::Player,
        );
        let is_ending = |active: &ShownGame| active.simulation().ending().is_some();

        while !is_ending(&active) {
            active.advance(|simulation| {
                simulation.step(&[Order::Aim(Angle::default()), Order::Fire])
            });
        }
        let shot = active.simulation().projectiles().into_iter().next_back().unwrap().clone();
        let (mut last, _) = shot_as_seen(&active, &shot);
        for _ in 0..5 {
            active.advance(|simulation| simulation.step(&[]));
            let shot = active.simulation().projectiles().into_iter().next_back().unwrap();
            let (at, _) = shot_as_seen(&active, shot);
            assert!((at.distance(last) - 24.0).abs() < 0.2, "{last} to {at}");
            last = at;
        }
    }
}
