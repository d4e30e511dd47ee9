//! A boss fight on screen.

mod arms;
mod attacks;
mod body;
mod defeat;
mod puppet;
mod reactions;

use bevy::prelude::*;
use zuma_core::{
    game::Steps,
    rng::Rng,
    sim::arcade::{Arcade, Body, Fight, Target},
    track::Point,
};

pub(super) use self::reactions::{land, react};
use super::chains::{flow, pulse};
use crate::{
    app::{Active, ShownGame, ViewOptions, canvas::field},
    view::{effects::Moment, painter::Painter},
};

/// What the drawing of a fight needs to know in one frame.
struct Scene<'a> {
    active: &'a ShownGame,
    game: Arcade<'a>,
    fight: &'a Fight,
    /// See [`flow`] and [`pulse`].
    seconds: f32,
    pulse: f32,
    is_calm: bool,
}

impl Scene<'_> {
    fn since(&self, step: Steps) -> f32 {
        self.active.seconds_since(step)
    }

    /// Seconds until a step.
    fn until(&self, step: Steps) -> f32 {
        -self.active.seconds_since(step)
    }

    fn is_running(&self) -> bool {
        self.game.simulation.ending().is_none()
    }

    fn since_defeat(&self) -> Option<f32> {
        self.fight.hurt_at.filter(|_| self.fight.hearts == 0).map(|step| self.since(step))
    }

    fn moment(&self, age: f32, seed: u64) -> Option<Moment> {
        (0.0..1.0).contains(&age).then(|| Moment {
            age,
            rng: Rng::new(seed, 0),
            is_calm: self.is_calm,
        })
    }

    /// Where a target is in this frame. After the end no step renews where it was.
    fn between(&self, before: Point, target: &Target) -> Vec2 {
        field(before).lerp(
            field(target.point),
            if self.is_running() { self.active.step_fraction } else { 1.0 },
        )
    }

    /// In the order of their routes, each with its point in this frame.
    fn bodies(&self) -> Vec<(&Body, Vec2)> {
        let bodies = with_targets::<Body>(&self.game);
        let mut bodies =
            Vec::from_iter(bodies.map(|(body, target)| (body, self.between(body.before, target))));
        bodies.sort_by_key(|(body, _)| body.index);
        bodies
    }
}

fn with_targets<'a, C: Component>(
    game: &Arcade<'a>,
) -> impl Iterator<Item = (&'a C, &'a Target)> + use<'a, C> {
    let simulation = game.simulation;
    simulation.all::<C>().filter_map(|(entity, it)| {
        Some((it, simulation.all::<Target>().find(|(other, _)| *other == entity)?.1))
    })
}

/// Whether a shot that hit this target would do any good.
pub(super) fn is_worth_hitting(game: &Arcade, target: Entity, is_banked: bool) -> bool {
    let body = game.simulation.all::<Body>().find(|(entity, _)| *entity == target);
    let fight = game.simulation.resource::<Fight>().zip(body);
    fight.is_none_or(|(fight, (_, body))| fight.can_hurt(body, is_banked, game.simulation.now()))
}

pub(super) fn draw(
    active: Active<&ShownGame>,
    options: Res<ViewOptions>,
    mut painter: Active<&mut Painter>,
) {
    let simulation = active.simulation();
    let Some((game, fight)) = simulation.arcade().zip(simulation.resource::<Fight>()) else {
        return;
    };
    let (seconds, pulse) = (flow(&active, &options), pulse(&active, &options));
    let scene =
        Scene { active: &active, game, fight, seconds, pulse, is_calm: options.reduced_motion };
    for (body, at) in scene.bodies() {
        let pose = body::pose(&scene, body, at);
        arms::draw(&scene, &pose, &mut painter);
        body::draw(&scene, body, at, &pose, &mut painter);
        defeat::draw(&scene, at, &mut painter);
    }
    attacks::draw(&scene, &mut painter);
}
