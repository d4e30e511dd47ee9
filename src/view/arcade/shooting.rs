//! The shooter, its shots and the aim guide.

use bevy::prelude::*;

use crate::{
    sim::arcade::{Arcade, Shooter},
    track::{Angle, Length, Place},
    view::{
        Audience, Stage,
        art::{atlas::Piece, balls::tint, picture::smooth},
        canvas::field,
        figures::{Ball, Scarab},
        painter::{Layer, Painter},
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
        let seam = contact.and_then(|contact| {
            let chain = game.chains[contact.track];
            let (hit, half) = (chain.beads[contact.index(chain)?].place, Place::CELL.percent(50));
            Some(field(chain.path().point(if contact.is_ahead { hit + half } else { hit - half })))
        });
        let to = contact
            .map_or(muzzle + aim.direction().times(Length::units(1100)), |contact| contact.point);
        Self { from: field(muzzle), to: field(to), seam }
    }
}

pub(super) fn draw(stage: Res<Stage>, mut painter: ResMut<Painter>) {
    let Some(game) = stage.simulation().arcade() else { return };
    let Shooter { point, loaded, next, fired_at, swapped_at, .. } = *game.shooter;
    let (aim, seconds) = (stage.aim.unwrap_or(game.shooter.aim), stage.since(default()));
    let since = |step: Option<_>| step.map_or(f32::MAX, |step| stage.since(step));
    let after_end = stage.simulation().ending().map(|ending| stage.since(ending.at).max(0.0));
    painter.scarab(&Scarab {
        at: field(point),
        aim: aim.radians(),
        loaded: Some(loaded),
        next: Some(next),
        since_shot: since(fired_at),
        since_swap: since(swapped_at),
        seconds,
    });

    if after_end.is_none() && stage.audience != Audience::Backdrop {
        let Guide { from, to, seam } = Guide::of(&game, aim);
        let (colour, forward) =
            (tint(loaded).mix(&Color::WHITE, 0.45), Vec2::from_angle(aim.radians()));
        let gap = if seam.is_some() { 18.0 } else { 0.0 };
        if from.distance(to) > 24.0 + gap {
            painter.dots(
                from + forward * 24.0,
                to - forward * gap,
                colour,
                if stage.reduced_motion { 0.0 } else { seconds },
            );
        }
        if let Some(seam) = seam {
            painter
                .piece(Layer::Guide, Piece::Glow, to)
                .wide(62.0)
                .tinted(tint(loaded))
                .faded(0.55);
            painter.piece(Layer::Guide, Piece::Ring, to).wide(51.0).tinted(Color::BLACK).faded(0.7);
            painter.piece(Layer::Guide, Piece::Ring, to).wide(46.0).tinted(colour);
            painter
                .piece(Layer::Guide, Piece::Arrow, to.lerp(seam, 0.62))
                .turned((seam - to).to_angle());
        }
    }

    for shot in stage.simulation().projectiles() {
        let step = field(shot.point) - field(shot.before);
        // Shots that the end of the game caught in the air fly on and fade.
        let (lead, alpha) = after_end.map_or((stage.between - 1.0, 1.0), |seconds| {
            (seconds * 60.0, smooth(0.15, 0.0, seconds))
        });
        let at = field(shot.point) + step * lead;
        let flown = at.distance(field(point)) - Shooter::MUZZLE.as_units();
        if !stage.reduced_motion {
            let length = flown.clamp(0.0, 150.0);
            let tail = at - step.normalize_or_zero() * length * 0.4;
            painter
                .piece(Layer::Guide, Piece::Glow, tail)
                .sized(vec2(length * 1.6, 70.0))
                .turned(step.to_angle())
                .tinted(tint(shot.colour))
                .faded(0.8 * alpha);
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

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{campaign, formats::orders::Order, sim::Simulation};

    #[test]
    fn the_guide_starts_at_the_loaded_ball_and_a_shot_starts_there_too() {
        let mut simulation = Simulation::new(&campaign::Entry::Level(0).header().game);
        let aim = Angle::default().turned(1234);
        let guide = Guide::of(&simulation.arcade().unwrap(), aim);
        let held = field(simulation.arcade().unwrap().shooter.point)
            + Vec2::from_angle(aim.radians()) * Shooter::MUZZLE.as_units();
        assert!(guide.from.distance(held) < 0.1);
        simulation.step(&[Order::Aim(aim), Order::Fire]);
        assert_eq!(field(simulation.projectiles()[0].before), guide.from);
    }
}
