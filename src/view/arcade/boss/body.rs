//! A boss's body: its entrance, its gait, its moods, and whether it can be hurt.

use std::f32::consts::{PI, TAU};

use bevy::prelude::*;
use zuma_core::{
    game::Steps,
    level::{BossKind, Gait},
    rules::Outcome,
    sim::arcade::Body,
};

use super::{Scene, defeat, puppet::Pose};
use crate::{
    app::canvas::field,
    view::{
        arcade::coats::DUST,
        art::{atlas::Piece, picture::smooth, props::Prop, rig::Rig},
        effects::slowing,
        painter::{Layer, Painter},
        theme,
    },
};

pub(super) const SHIELD: Color = Color::srgb(0.5, 0.88, 1.0);
/// The moth's, which only a banked shot goes through.
const WARD: Color = Color::srgb(0.85, 0.4, 1.0);
/// Seconds that it takes to go under the ground or to come up.
const DIGGING: f32 = 0.3;

/// From 0 to 1 as it makes its entrance, which ends as the chain rushes in.
fn arrived(scene: &Scene) -> f32 {
    let lands = Steps(scene.game.config.tuning.opening.into());
    (1.0 - scene.until(lands) / 0.9).clamp(0.0, 1.0)
}

/// Up quickly at 0 seconds, and down again by `lasts`.
fn swell(seconds: f32, lasts: f32) -> f32 {
    smooth(0.0, 0.08, seconds) * smooth(lasts, lasts * 0.6, seconds)
}

/// How much of it is above the ground or the water.
fn surfaced(scene: &Scene, body: &Body) -> f32 {
    let (began, ends) = (scene.since(body.trip.began), scene.until(body.trip.ends));
    match scene.fight.boss.kind {
        BossKind::Scorpion if scene.is_running() && ends > 0.0 => {
            smooth(DIGGING, 0.0, began).max(smooth(DIGGING, 0.0, ends))
        }
        BossKind::Scorpion | BossKind::Octopus => smooth(0.65, 1.0, arrived(scene)),
        _ => 1.0,
    }
}

pub(super) fn pose(scene: &Scene, body: &Body, at: Vec2) -> Pose {
    let (fight, kind, trip) = (scene.fight, scene.fight.boss.kind, body.trip);
    let seconds = scene.seconds * (1.0 + 0.15 * fight.phase() as f32) + 1.3 * body.index as f32;
    let way = (field(trip.to) - field(trip.from)).normalize_or_zero();
    let travelling = smooth(0.0, 0.3, scene.since(trip.began))
        * smooth(-0.1, 0.3, scene.until(trip.ends))
        * f32::from(scene.is_running());
    let above = 1.0 - slowing(arrived(scene));
    let (effort, hover) = match kind {
        BossKind::Spider => (f32::from(scene.is_running() && trip.ends > trip.began), 0.0),
        BossKind::Scorpion => (1.0 - surfaced(scene, body), 0.0),
        BossKind::Owl => (travelling.max(smooth(0.0, 0.1, above)), -30.0 * travelling),
        BossKind::Octopus => (0.4, 4.0 * (seconds * 1.8).sin()),
        BossKind::Dragons | BossKind::Moth => (1.0, -4.0 * (seconds * 7.0 - 1.0).sin()),
    };
    let drop = if matches!(kind, BossKind::Scorpion | BossKind::Octopus) {
        0.0
    } else {
        above * (at.y + 420.0)
    };

    let physics = &scene.game.config.physics.bosses;
    let wounded = body.wounded_until.map(|until| until - physics.wound_lasts[fight.phase()]);
    let hit = wounded.max(fight.hurt_at).map_or(f32::MAX, |step| scene.since(step));
    let pain = swell(hit, 0.75).max(if wounded.is_some() { 0.55 } else { 0.0 });
    let threat = fight.threat.as_ref().filter(|it| it.body == body.index && scene.is_running());
    let winding_up = threat.map_or(0.0, |it| {
        smooth(0.0, 0.3, scene.since(it.announced)) * smooth(0.0, 0.3, scene.until(it.lands))
    });
    let roar = match fight.hurt_at {
        None => swell(scene.since(Steps(scene.game.config.tuning.opening.into())), 1.2),
        Some(hurt) if fight.shielded_until > hurt + physics.shield => {
            swell(scene.since(hurt) - 0.7, 1.4)
        }
        Some(_) => 0.0,
    };
    let lost = scene.game.simulation.ending().filter(|ending| ending.outcome == Outcome::Lost);
    let gloat =
        lost.map_or(0.0, |it| smooth(0.0, 0.3, scene.since(it.at)) * (0.75 + 0.25 * scene.pulse));
    let rage = winding_up.max(roar).max(gloat);

    let lively = f32::from(!scene.is_calm);
    let (wobble, flash) =
        (lively * swell(hit, 0.6) * (hit.min(1.0) * 26.0).sin(), lively * smooth(0.25, 0.05, hit));
    // It reddens phase by phase.
    let flush = 1.0 - 0.09 * fight.phase() as f32;
    let pose = Pose {
        at: at + Vec2::Y * (hover - drop),
        size: vec2(1.0 + 0.1 * wobble, 1.0 - 0.1 * wobble)
            * (1.0 + 0.1 * rage)
            * surfaced(scene, body),
        tilt: way.x * travelling * if kind.gait() == Gait::Flit { 0.3 } else { 0.07 }
            + 0.12 * wobble,
        tint: Color::linear_rgb(1.0 + 6.0 * flash, flush + 3.0 * flash, flush + 3.0 * flash),
        seconds,
        gaze: (field(scene.game.shooter.point) - at).normalize_or_zero(),
        effort,
        rage: rage * (1.0 - pain),
        pain,
    };
    scene.since_defeat().map_or(pose, |seconds| defeat::pose(pose, seconds, lively))
}

pub(super) fn draw(scene: &Scene, body: &Body, at: Vec2, pose: &Pose, painter: &mut Painter) {
    let kind = scene.fight.boss.kind;
    let near = smooth(260.0, 0.0, at.distance(pose.at));
    painter
        .piece(Layer::Shadows, Piece::Glow, at + vec2(12.0, 34.0))
        .with_size(vec2(340.0, 250.0) * pose.size)
        .tinted(Color::BLACK)
        .faded(near * 0.9);
    if kind == BossKind::Spider {
        let thread = [pose.at - Vec2::Y * 1400.0, pose.at - Vec2::Y * 80.0];
        painter.line(Layer::Guide, Piece::Streak, thread, 7.0).faded(smooth(
            1.0,
            0.9,
            arrived(scene),
        ));
    }
    if kind == BossKind::Scorpion && scene.is_running() {
        burrow(scene, body, at, painter);
    }
    painter.puppet(Rig::of(kind)[body.index], pose);
    if scene.is_running() && arrived(scene) == 1.0 && surfaced(scene, body) == 1.0 {
        guard(scene, body, pose.at, painter);
    }
}

/// The mound that ploughs along, and a mark where he will rise.
fn burrow(scene: &Scene, body: &Body, at: Vec2, painter: &mut Painter) {
    let under = 1.0 - surfaced(scene, body);
    painter
        .prop(Layer::Limbs, Prop::Mound, at)
        .scaled(smooth(0.0, 0.4, under))
        .rotated(0.07 * (scene.seconds * 17.0).sin());
    if !body.is_travelling(scene.game.simulation.now()) {
        return;
    }
    let (from, to) = (field(body.trip.from), field(body.trip.to));
    painter
        .prop(Layer::Guide, Prop::Reticle, to)
        .scaled(1.1)
        .rotated(scene.seconds)
        .tinted(theme::GOLD)
        .faded(under);
    for puff in (0..5_u8).map(f32::from) {
        let behind = at.move_towards(from, 50.0 + 34.0 * puff)
            + Vec2::Y * 14.0 * (puff * 2.4 + scene.seconds * 6.0).sin();
        painter
            .prop(Layer::Limbs, Prop::Smoke, behind)
            .scaled(0.6 + 0.1 * puff)
            .tinted(DUST)
            .faded(under * (1.0 - puff / 5.0));
    }
}

/// A shield when no shot can hurt it, and a sight on it when one must, and soon.
fn guard(scene: &Scene, body: &Body, at: Vec2, painter: &mut Painter) {
    let (fight, physics) = (scene.fight, &scene.game.config.physics.bosses);
    let shielded = smooth(0.0, 0.3, scene.until(fight.shielded_until));
    let mut shield = |colour: Color, alpha| {
        painter
            .prop(Layer::Shots, Prop::Shield, at)
            .scaled(1.06 + 0.015 * scene.pulse)
            .tinted(colour)
            .faded(alpha);
    };
    match fight.boss.kind {
        BossKind::Octopus if fight.open_until.is_none() => shield(SHIELD, 1.0),
        BossKind::Moth => shield(WARD.mix(&SHIELD, shielded), 1.0),
        _ => shield(SHIELD, shielded),
    }
    if let Some(until) = body.wounded_until {
        painter.countdown(
            at,
            96.0,
            scene.until(until) / physics.wound_lasts[fight.phase()].as_seconds(),
            theme::MINT,
        );
        for star in (0..4_u8).map(f32::from) {
            let round = Vec2::from_angle(scene.seconds * 4.0 + star * TAU / 4.0) * vec2(52.0, 14.0);
            painter
                .piece(Layer::Effects, Piece::Sparkle, at + round - Vec2::Y * 62.0)
                .scaled(0.8)
                .tinted(theme::GOLD);
        }
        return;
    }
    let open_until = fight.open_until.filter(|_| shielded == 0.0);
    if let Some(until) = open_until {
        painter.countdown(
            at,
            122.0,
            scene.until(until) / physics.arms.open.as_seconds(),
            theme::GOLD,
        );
    }
    if open_until.is_some() || scene.bodies().iter().any(|(other, _)| other.wounded_until.is_some())
    {
        painter.sight(at, 230.0, scene);
    }
}

impl Painter {
    /// "Shoot this." Gold, where an attack's mark is red.
    pub(super) fn sight(&mut self, at: Vec2, width: f32, scene: &Scene) {
        self.prop(Layer::Shots, Prop::Reticle, at)
            .with_width(width * (1.0 + 0.04 * scene.pulse))
            .rotated(PI / 4.0)
            .tinted(theme::GOLD);
    }
}
