//! The shooter, its shots and the aim guide.

use bevy::prelude::*;

use super::pads;
use crate::{
    app::{
        ActiveGame, Audience, ViewOptions,
        canvas::{field, size_of_field},
    },
    game::Weapon,
    sim::arcade::{Arcade, Contact, Projectile, Shooter},
    track::{Angle, BALL, TrackPos},
    view::{
        art::{
            atlas::Piece,
            balls::{tint, weapon_tint},
            picture::smooth,
        },
        figures::Ball,
        painter::{Layer, Painter},
        scarab::{MUZZLE, Scarab},
    },
};

/// From the loaded ball to where it will touch the chain, and the seam that it will take there.
struct Guide {
    from: Vec2,
    to: Vec2,
    seam: Option<Vec2>,
}

impl Guide {
    fn of(game: &Arcade, aim: Angle) -> Self {
        let muzzle = game.shooter.muzzle(aim);
        let contact = game.sight(aim);
        let seam = contact.and_then(Contact::seam).and_then(|seam| {
            let chain = game.chains[seam.track];
            let (hit, half) =
                (chain.balls[chain.index_of(seam.ball)?].pos, TrackPos::CELL.percent(50));
            Some(field(chain.path().point(if seam.is_ahead { hit + half } else { hit - half })))
        });
        let (from, forward) = (field(muzzle), Vec2::from_angle(aim.radians()));
        let room = Vec2::select(
            forward.cmpgt(Vec2::ZERO),
            size_of_field(game.config.level.field) - from,
            from,
        );
        let edge = from + forward * (room / forward.abs()).min_element().clamp(0.0, 1100.0);
        Self { from, to: contact.map_or(edge, |contact| field(contact.point)), seam }
    }
}

pub(super) fn draw(
    active: Res<ActiveGame>,
    options: Res<ViewOptions>,
    mut painter: ResMut<Painter>,
) {
    let Some(game) = active.simulation().arcade() else { return };
    let Shooter { point, before, fired_at, swapped_at, .. } = *game.shooter;
    let [loaded, next] = game.shooter.held();
    let (aim, seconds) = (active.aim.unwrap_or(game.shooter.aim), active.since(default()));
    let since = |step: Option<_>| step.map_or(f32::MAX, |step| active.since(step));

    // After the end no step renews where it was.
    let between = if active.simulation().ending().is_some() { 1.0 } else { active.between };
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
    });
    let flow = if options.reduced_motion { 0.0 } else { seconds };
    painter.armed(&game, at + Vec2::from_angle(aim.radians()) * MUZZLE, aim, flow);
    let glow = |weapon: Option<_>, colour| weapon.map_or(tint(colour), weapon_tint);

    if active.simulation().ending().is_none()
        && active.audience != Audience::Backdrop
        && !options.hides_guide
        && pads::height(&active) < 0.01
    {
        let Guide { from, to, seam } = Guide::of(&game, aim);
        let seam = seam.filter(|_| !options.hides_landing_mark);
        let from = from + at - field(point);
        let (colour, forward) = (
            glow(game.shooter.weapon(), loaded).mix(&Color::WHITE, 0.45),
            Vec2::from_angle(aim.radians()),
        );
        let gap = if seam.is_some() { 18.0 } else { 0.0 };
        if from.distance(to) > 24.0 + gap {
            painter.dots(from + forward * 24.0, to - forward * gap, colour, flow);
        }
        if let Some(seam) = seam {
            painter
                .piece(Layer::Guide, Piece::Glow, to)
                .wide(62.0)
                .tinted(glow(game.shooter.weapon(), loaded))
                .faded(0.55);
            painter.piece(Layer::Guide, Piece::Ring, to).wide(51.0).tinted(Color::BLACK).faded(0.7);
            painter.piece(Layer::Guide, Piece::Ring, to).wide(46.0).tinted(colour);
            painter
                .piece(Layer::Guide, Piece::Arrow, to.lerp(seam, 0.62))
                .turned((seam - to).to_angle());
        }
    }

    for shot in active.simulation().projectiles() {
        let step = field(shot.point) - field(shot.before);
        let (at, alpha) = shot_as_seen(&active, shot);
        // It is gone a ball's width past the field's edge, which may be well within the window.

        let beyond = (-at).max(at - size_of_field(game.config.level.field)).max_element();
        let alpha = alpha * smooth(BALL.as_units(), 0.0, beyond);
        let flown = at.distance(field(point)) - MUZZLE;
        if !options.reduced_motion && shot.weapon.is_none() {
            let length = flown.clamp(0.0, 150.0);
            let tail = at - step.normalize_or_zero() * length * 0.4;
            painter
                .piece(Layer::Guide, Piece::Glow, tail)
                .sized(vec2(length * 1.6, 70.0))
                .turned(step.to_angle())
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
            rolled: flown / 200.0,
            tint: Color::WHITE.with_alpha(alpha),
            ..ball
        });
    }
}

/// Where a shot is, and how much of it shows. One that the game's end caught flies on and fades.
fn shot_as_seen(active: &ActiveGame, shot: &Projectile) -> (Vec2, f32) {
    let since_end = active.simulation().ending().map_or(0.0, |ending| active.since(ending.at));
    (field(shot.before).lerp(field(shot.point), active.between), smooth(0.15, 0.0, since_end))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{campaign, game::Order, sim::Simulation};

    #[test]
    fn a_shot_keeps_its_speed_when_the_game_ends() {
        let mut active = ActiveGame::new(campaign::Entry::Level(0).header(), Audience::Player);
        let is_ending = |active: &ActiveGame| active.simulation().ending().is_some();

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

    #[test]
    fn the_guide_starts_at_the_loaded_ball_and_a_shot_starts_there_too() {
        let mut simulation = Simulation::new(&campaign::Entry::Level(0).header().game);
        let aim = Angle::default().turned(1234);
        let guide = Guide::of(&simulation.arcade().unwrap(), aim);
        let held = field(simulation.arcade().unwrap().shooter.point)
            + Vec2::from_angle(aim.radians()) * MUZZLE;
        assert!(guide.from.distance(held) < 0.1);
        simulation.step(&[Order::Aim(aim), Order::Fire]);
        assert_eq!(field(simulation.projectiles()[0].before), guide.from);
    }
}
