//! The aim guide: the shot's way, with its bounces, and what it would meet.

use bevy::prelude::*;
use zuma_core::{
    game::GameMode,
    sim::arcade::{Arcade, Contact, Leg, Touched},
    track::{Angle, TrackPos},
};

use super::{boss, pads};
use crate::{
    app::{
        Active, Audience, ShownGame, ViewOptions,
        canvas::{field, size_of_field},
    },
    view::{
        arcade::chains::flow,
        art::{
            atlas::Piece,
            balls::{tint, weapon_tint},
            props::Prop,
        },
        painter::{Layer, Painter},
        theme,
    },
};

struct Guide {
    /// The loaded ball, each mirror, and where the shot will touch something or leave the field.
    corners: Vec<Vec2>,
    contact: Option<Contact>,
}

impl Guide {
    fn of(game: &Arcade, aim: Angle) -> Self {
        let mut guide = Self { corners: vec![field(game.shooter.muzzle(aim))], contact: None };
        for Leg { ray, contact } in game.flight_from(game.shooter.point, aim) {
            let (from, forward) =
                (field(ray.from), field(ray.direction.times(ray.range)).normalize_or_zero());
            let room = Vec2::select(
                forward.cmpgt(Vec2::ZERO),
                size_of_field(game.config.level.field) - from,
                from,
            );
            let edge = from + forward * (room / forward.abs()).min_element().clamp(0.0, 1100.0);
            guide.corners.push(contact.map_or(edge, |contact| field(contact.point)));
            guide.contact = contact;
        }
        guide
    }
}

/// Where between two balls a shot will wedge in.
fn seam(game: &Arcade, contact: Contact) -> Option<Vec2> {
    let seam = contact.seam()?;
    let chain = game.chains[seam.track];
    let (hit, half) = (chain.balls[chain.index_of(seam.ball)?].pos, TrackPos::CELL.percent(50));
    Some(field(chain.path().point(if seam.is_ahead { hit + half } else { hit - half })))
}

pub(super) fn draw(
    active: Active<&ShownGame>,
    options: Res<ViewOptions>,
    mut painter: Active<&mut Painter>,
) {
    let Some(game) = active.simulation().arcade() else { return };
    let is_aiming = game.simulation.ending().is_none() && pads::height(&active) < 0.01;
    if !is_aiming || active.audience == Audience::Backdrop || options.hides_guide {
        return;
    }
    let (shooter, seconds) = (game.shooter, flow(&active, &options));
    let Guide { mut corners, contact } = Guide::of(&game, active.aim.unwrap_or(shooter.aim));
    corners[0] += (field(shooter.before) - field(shooter.point)) * (1.0 - active.step_fraction);
    let glow = shooter.weapon().map_or(tint(shooter.held()[0]), weapon_tint);
    let colour = glow.mix(&Color::WHITE, 0.45);
    let marked = contact.filter(|_| !matches!(active.header.mode(), Some(GameMode::Hard(_))));
    for (index, &[from, to]) in corners.array_windows().enumerate() {
        let is_last = index + 2 == corners.len();
        let from = from.move_towards(to, if index == 0 { 24.0 } else { 0.0 });
        painter.dots(
            from,
            to.move_towards(from, if is_last && marked.is_some() { 18.0 } else { 0.0 }),
            colour,
            seconds,
        );
        if !is_last {
            painter.glow(Layer::Guide, to, 70.0, glow);
            painter.piece(Layer::Guide, Piece::Sparkle, to).scaled(0.8);
        }
    }
    let Some(contact) = marked else { return };
    let to = field(contact.point);
    if let Touched::Target(target) = contact.touched {
        if boss::is_worth_hitting(&game, target, contact.is_banked) {
            painter.prop(Layer::Shots, Prop::Reticle, to).with_width(64.0).tinted(theme::GOLD);
        }
    } else if let Some(seam) = seam(&game, contact) {
        painter.glow(Layer::Guide, to, 62.0, glow).faded(0.55);
        painter
            .piece(Layer::Guide, Piece::Ring, to)
            .with_width(51.0)
            .tinted(Color::BLACK)
            .faded(0.7);
        painter.piece(Layer::Guide, Piece::Ring, to).with_width(46.0).tinted(colour);
        painter
            .piece(Layer::Guide, Piece::Arrow, to.lerp(seam, 0.62))
            .rotated((seam - to).to_angle());
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{campaign, view::scarab::MUZZLE};
    use zuma_core::{game::Order, sim::Simulation};

    #[test]
    fn the_guide_starts_at_the_loaded_ball_and_a_shot_starts_there_too() {
        let mut simulation =
            Simulation::new(&campaign::header(GameMode::Level(default())).unwrap().game);
        let aim = Angle::default().turned(1234);
        let guide = Guide::of(&simulation.arcade().unwrap(), aim);
        let held = field(simulation.arcade().unwrap().shooter.point)
            + Vec2::from_angle(aim.radians()) * MUZZLE;
        assert!(guide.corners[0].distance(held) < 0.1);
        simulation.step(&[Order::Aim(aim), Order::Fire]);
        assert_eq!(field(simulation.projectiles()[0].before), guide.corners[0]);
    }
}
