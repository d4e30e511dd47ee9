//! What the drawing of a boss fight reads in one frame.

use std::ops::Deref;

use bevy::prelude::*;
use zuma_core::{
    game::Steps,
    sim::arcade::{Arcade, Body, Fight, Target},
    track::Point,
};

use crate::{
    app::{GameFrame, canvas::to_vec2},
    view::arcade::game_time,
};

/// A [`GameFrame`], to which it dereferences, together with the game's boss fight.
pub(super) struct FightFrame<'a> {
    frame: &'a GameFrame<'a>,
    pub game: &'a Arcade<'a>,
    pub fight: &'a Fight,
    /// The boss's bodies by their index, each with its position in this frame.
    pub bodies: Vec<(&'a Body, Vec2)>,
}

impl<'a> Deref for FightFrame<'a> {
    type Target = GameFrame<'a>;

    fn deref(&self) -> &GameFrame<'a> {
        self.frame
    }
}

impl<'a> FightFrame<'a> {
    pub fn new(frame: &'a GameFrame<'a>, game: &'a Arcade<'a>, fight: &'a Fight) -> Self {
        let bodies = bodies_in_order(game)
            .map(|(body, target)| (body, position_in_frame(frame, body.before, target.point)))
            .collect();
        Self { frame, game, fight, bodies }
    }

    /// Negative once the step has passed.
    pub fn seconds_until(&self, step: Steps) -> f32 {
        -self.seconds_since(step)
    }

    /// Whether the game is neither won nor lost yet.
    pub fn is_running(&self) -> bool {
        game_time::is_running(self)
    }

    /// `None` while the boss has a heart left.
    pub fn seconds_since_defeat(&self) -> Option<f32> {
        let last_hit = self.fight.hurt_at.filter(|_| self.fight.hearts == 0)?;
        Some(self.seconds_since(last_hit))
    }

    /// How long a dragon's wound lasts in the present phase of the fight.
    pub fn wound_duration(&self) -> Steps {
        self.game.config.physics.bosses.wound_lasts[self.fight.phase()]
    }
}

/// Where to draw a body or an arm that has moved from `previous` to `latest` in the latest step.
pub(super) fn position_in_frame(frame: &GameFrame, previous: Point, latest: Point) -> Vec2 {
    to_vec2(previous).lerp(to_vec2(latest), game_time::movement_fraction(frame))
}

/// The boss's bodies by their index. The order of their entities may change with a seek.
pub(super) fn bodies_in_order<'a>(
    game: &Arcade<'a>,
) -> impl Iterator<Item = (&'a Body, &'a Target)> + use<'a> {
    let mut bodies = with_targets::<Body>(game);
    bodies.sort_by_key(|(body, _)| body.index);
    bodies.into_iter()
}

/// Every `C` in the simulation, with the [`Target`] that holds its entity's position.
pub(super) fn with_targets<'a, C: Component>(game: &Arcade<'a>) -> Vec<(&'a C, &'a Target)> {
    let simulation = game.simulation;
    let with_target = |(entity, component)| {
        let (_, target) = simulation.all::<Target>().find(|(other, _)| *other == entity)?;
        Some((component, target))
    };
    simulation.all::<C>().filter_map(with_target).collect()
}
