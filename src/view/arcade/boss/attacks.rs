//! An attack that is announced, where it will land, and the webs and ink that attacks leave.

use std::f32::consts::PI;

use bevy::prelude::*;
use zuma_core::{
    game::Steps,
    level::Attack,
    sim::arcade::{Arcade, Cloud, Threat, Web},
};

use super::{Scene, with_targets};
use crate::{
    app::canvas::field,
    view::{
        art::{atlas::Piece, picture::smooth, props::Prop},
        painter::{Layer, Painter},
    },
};

const DANGER: Color = Color::srgb(1.0, 0.2, 0.14);
/// Seconds that what is thrown is in the air.
const FLIGHT: f32 = 0.4;

/// What stands for an attack: on its marks, and in the air.
fn emblem(attack: Attack) -> Prop {
    match attack {
        Attack::Web => Prop::Web,
        Attack::Stone => Prop::Stone,
        Attack::Frost => Prop::Snowflake,
        Attack::Fuse => Prop::Fire,
        Attack::Ink => Prop::Ink,
    }
}

/// Where it will land, if all stood still.
pub(super) fn marks(game: &Arcade, threat: &Threat) -> Vec<Vec2> {
    let balls = threat.balls.iter().filter_map(|&(track, ball)| {
        let chain = game.chains[track];
        Some(chain.balls[chain.index_of(ball)?].point)
    });
    balls.chain(threat.spots.iter().copied()).map(field).collect()
}

pub(super) fn draw(scene: &Scene, painter: &mut Painter) {
    let (simulation, physics) = (scene.game.simulation, &scene.game.config.physics.bosses.attacks);
    let lasting =
        simulation.ending().map_or(1.0, |ending| smooth(0.4, 0.0, scene.since(ending.at)));
    // How large something that landed is, and how much of it is left.
    let life = |landed: Steps, fades_at: Steps| {
        let since = scene.since(landed);
        let size = 0.6 + 0.5 * smooth(0.0, 0.09, since) - 0.1 * smooth(0.09, 0.25, since);
        (size, lasting * smooth(0.0, 0.4, scene.until(fades_at)))
    };
    // Sorted, for the order of entities is not the same after a seek.
    let mut webs = Vec::from_iter(simulation.all::<Web>().map(|(_, web)| web));
    webs.sort_by_key(|web| (web.landed, <[i32; 2]>::from(web.point)));
    for web in webs {
        let ((size, alpha), at) = (life(web.landed, web.fades_at), field(web.point));
        painter
            .prop(Layer::Shots, Prop::Web, at)
            .with_width(2.4 * physics.web_radius.as_units() * size)
            .rotated(at.x)
            .faded(alpha * 0.8);
    }
    let mut clouds = Vec::from_iter(with_targets::<Cloud>(&scene.game));
    clouds.sort_by_key(|(cloud, target)| (cloud.landed, <[i32; 2]>::from(target.point)));
    for (cloud, target) in clouds {
        let ((size, alpha), at) = (life(cloud.landed, cloud.fades_at), field(target.point));
        let width = 2.55
            * target.radius.as_units()
            * size
            * (1.0 + 0.03 * (scene.seconds * 3.0 + at.x).sin());
        painter
            .prop(Layer::Shots, Prop::Ink, at)
            .with_width(width)
            .rotated(0.25 * (scene.seconds + at.x).sin())
            .faded(alpha);
    }
    if let Some(threat) = scene.fight.threat.as_ref().filter(|_| scene.is_running()) {
        announce(scene, threat, painter);
    }
}

fn announce(scene: &Scene, threat: &Threat, painter: &mut Painter) {
    let Some(&(_, from)) = scene.bodies().get(threat.body) else { return };
    let physics = &scene.game.config.physics.bosses.attacks;
    let (since, until) = (scene.since(threat.announced), scene.until(threat.lands));
    let (shown, flown) = (smooth(0.0, 0.15, since), 1.0 - until / FLIGHT);
    let (marks, emblem) = (marks(&scene.game, threat), emblem(threat.attack));
    let radius = match threat.attack {
        Attack::Web => physics.web_radius.as_units(),
        Attack::Ink => physics.cloud_radius.as_units(),
        Attack::Stone | Attack::Frost | Attack::Fuse => 31.0,
    };
    // A web's mark lies under the shooter, and any other over the chain.
    let layer = if threat.attack == Attack::Web { Layer::GroundObjects } else { Layer::Shots };
    for (index, &at) in marks.iter().enumerate() {
        // A row of balls needs only one line and one sign.
        let is_first = index == 0 || threat.attack != Attack::Frost;
        let width = 2.0 * radius * (1.0 + 0.8 * (1.0 - shown));
        painter
            .glow(Layer::Shadows, at, radius * 2.4 + 90.0, DANGER)
            .faded(shown * (0.5 + 0.12 * scene.pulse));
        if threat.spots.is_empty() {
            for (width, colour) in [(width * 1.1 + 7.0, Color::WHITE), (width * 1.1, DANGER)] {
                painter
                    .piece(Layer::Shots, Piece::Ring, at)
                    .with_width(width)
                    .tinted(colour)
                    .faded(shown);
            }
        }
        // This ring closes in on the mark, and meets it as the attack lands.
        let closing = width * 1.05 + 70.0 * until / (since + until);
        if is_first {
            painter
                .prop(layer, Prop::Reticle, at)
                .with_width(closing * 1.3)
                .rotated(scene.seconds * 1.5)
                .tinted(DANGER)
                .faded(shown);
            painter.dots(
                from.move_towards(at, 80.0),
                at.move_towards(from, radius),
                DANGER,
                3.0 * scene.seconds,
            );
            let sign = at - Vec2::Y * (radius + 34.0 + 3.0 * scene.pulse);
            painter.prop(Layer::Effects, emblem, sign).with_width(50.0 * shown);
        }
        if flown > 0.0 {
            let thrown = from.lerp(at, flown) - Vec2::Y * 70.0 * (flown * PI).sin();
            painter
                .prop(Layer::Effects, emblem, thrown)
                .with_width(34.0_f32.lerp(radius * 1.6, flown))
                .rotated(flown * 5.0);
        }
    }
}
