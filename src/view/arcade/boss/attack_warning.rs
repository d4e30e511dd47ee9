//! Draws the warning of an attack that a boss has announced: toothed red rings where it will land,
//! a sign above each, and at the last moment the icons that fly to them. It has no line, dot or
//! reticle, because those belong to the player's aim.
//!
//! Stone, frost and fuse attacks change the balls that they mark. Webs and ink land on `spots` of
//! the field.

use std::f32::consts::PI;

use bevy::prelude::*;
use zuma_core::{
    level::Attack,
    sim::arcade::{ArcadeState, PendingAttack},
};

use super::{boss_colours::THREAT, fight_frame::FightFrame, missiles};
use crate::{
    app::canvas::to_vec2,
    view::{
        animation::{Pulsing, Ramp, Tween},
        art::{atlas::AtlasPiece, props::Prop},
        painter::{Layer, Painter},
    },
};

/// How far the warning has appeared, by the seconds since the attack was announced.
const APPEAR: Ramp = Ramp::up(0.0, 0.15);
/// The radius of the mark on a ball that an attack will change.
const BALL_MARK_RADIUS: f32 = 31.0;

/// The points at which an attack will land if nothing moves: on balls, or on the ground.
pub(super) fn landing_points(game: &ArcadeState, threat: &PendingAttack) -> Vec<Vec2> {
    let on_balls = threat.balls.iter().filter_map(|&(track, ball)| {
        let chain = game.chains[track];
        Some(chain.balls[chain.index_of(ball)?].point)
    });
    on_balls.chain(threat.spots.iter().copied()).map(to_vec2).collect()
}

pub(super) fn draw(frame: &FightFrame, painter: &mut Painter) {
    let Some(threat) = frame.fight.pending_attack.as_ref().filter(|_| frame.is_running()) else {
        return;
    };
    let Some(warning) = AttackWarning::new(frame, threat) else { return };
    for (index, target) in landing_points(frame.game, threat).into_iter().enumerate() {
        warning.draw_glow(target, painter);
        if threat.spots.is_empty() {
            warning.draw_ring_on_ball(target, painter);
        }
        // Frost hits a row of balls, for which one sign is enough.
        if index == 0 || threat.attack != Attack::Frost {
            warning.draw_teeth(target, painter);
            warning.draw_sign(target, painter);
        }
        warning.draw_thrown_icon(target, painter);
    }
}

/// What all marks of one attack share in this frame.
struct AttackWarning<'a> {
    frame: &'a FightFrame<'a>,
    attack: Attack,
    /// Where the attack is thrown from: one of its missiles, or else the attacking body.
    origin: Vec2,
    /// The radius of the area that is hit.
    radius: f32,
    /// Rises from 0 to 1 as the warning appears.
    strength: f32,
    seconds_left: f32,
    /// Falls from 1 at the announcement to 0 as the attack lands.
    share_left: f32,
}

impl<'a> AttackWarning<'a> {
    fn new(frame: &'a FightFrame<'a>, threat: &PendingAttack) -> Option<Self> {
        let &(_, body) = frame.bodies.get(threat.body)?;
        let origin = missiles::in_order(frame.game).first().map_or(body, |&(_, spot)| spot);
        let physics = &frame.game.config.physics.bosses.attacks;
        let radius = match threat.attack {
            Attack::Web => physics.web_radius.as_units(),
            Attack::Ink => physics.cloud_radius.as_units(),
            Attack::Stone | Attack::Frost | Attack::Fuse => BALL_MARK_RADIUS,
        };
        let age = frame.seconds_since(threat.announced_at);
        let seconds_left = frame.seconds_until(threat.lands_at);
        Some(Self {
            frame,
            attack: threat.attack,
            origin,
            radius,
            strength: APPEAR.at(age),
            seconds_left,
            share_left: seconds_left / (age + seconds_left),
        })
    }

    /// A mark shrinks onto its target as it appears.
    fn mark_width(&self) -> f32 {
        const SCALE: Tween = Tween { from: 1.8, to: 1.0 };
        2.0 * self.radius * SCALE.at(self.strength)
    }

    fn draw_glow(&self, target: Vec2, painter: &mut Painter) {
        const BASE_WIDTH: f32 = 90.0;
        const WIDTH_PER_RADIUS: f32 = 2.4;
        const ALPHA: Pulsing = Pulsing { middle: 0.5, amplitude: 0.12 };
        painter
            .glow(Layer::Shadows, target, BASE_WIDTH + WIDTH_PER_RADIUS * self.radius, THREAT)
            .faded(self.strength * ALPHA.at(self.frame.pulse()));
    }

    /// A red ring with a white outline, which shows on a ball of any colour.
    fn draw_ring_on_ball(&self, target: Vec2, painter: &mut Painter) {
        const SCALE: f32 = 1.1;
        const OUTLINE_EXTRA_WIDTH: f32 = 7.0;
        let width = self.mark_width() * SCALE;
        for (width, colour) in [(width + OUTLINE_EXTRA_WIDTH, Color::WHITE), (width, THREAT)] {
            painter
                .piece(Layer::Shots, AtlasPiece::Ring, target)
                .with_width(width)
                .tinted(colour)
                .faded(self.strength);
        }
    }

    /// A ring of teeth closes in on the mark, and meets it as the attack lands.
    fn draw_teeth(&self, target: Vec2, painter: &mut Painter) {
        const FINAL_SCALE: f32 = 1.15;
        /// The teeth stand outside a ball's mark, and leave its colour in view.
        const MIN_FINAL_WIDTH: f32 = 104.0;
        const INITIAL_EXTRA_WIDTH: f32 = 60.0;
        /// Radians a second.
        const SPIN: f32 = 0.6;
        let final_width = (self.mark_width() * FINAL_SCALE).max(MIN_FINAL_WIDTH);
        // The ring lies on the ground, under the balls and under the shooter that a web is aimed at.
        painter
            .prop(Layer::Limbs, Prop::DangerRing, target)
            .with_width(final_width + INITIAL_EXTRA_WIDTH * self.share_left)
            .rotated(self.frame.animation_seconds() * SPIN)
            .faded(self.strength);
    }

    /// A warning sign with the attack's icon. It stands above the mark, or below one at the top.
    fn draw_sign(&self, target: Vec2, painter: &mut Painter) {
        const GAP: Pulsing = Pulsing { middle: 44.0, amplitude: 3.0 };
        const ICON_WIDTH: f32 = 36.0;
        let distance = self.radius + GAP.at(self.frame.pulse());
        let is_at_top = target.y < self.radius + GAP.middle;
        let position = target + Vec2::Y * if is_at_top { distance } else { -distance };
        painter.prop(Layer::Effects, Prop::DangerSign, position).scaled(self.strength);
        painter
            .prop(Layer::Effects, missiles::icon(self.attack), position)
            .with_width(ICON_WIDTH * self.strength);
    }

    /// Just before the attack lands, its icon is thrown at the mark in an arc.
    fn draw_thrown_icon(&self, target: Vec2, painter: &mut Painter) {
        const FLIGHT_SECONDS: f32 = 0.4;
        const ARC_HEIGHT: f32 = 70.0;
        const INITIAL_WIDTH: f32 = 34.0;
        const FINAL_WIDTH_IN_RADII: f32 = 1.6;
        /// Radians over the whole flight.
        const SPIN: f32 = 5.0;
        let progress = 1.0 - self.seconds_left / FLIGHT_SECONDS;
        if progress > 0.0 {
            let height = ARC_HEIGHT * (progress * PI).sin();
            let position = self.origin.lerp(target, progress) - Vec2::Y * height;
            painter
                .prop(Layer::Effects, missiles::icon(self.attack), position)
                .with_width(INITIAL_WIDTH.lerp(self.radius * FINAL_WIDTH_IN_RADII, progress))
                .rotated(progress * SPIN);
        }
    }
}
