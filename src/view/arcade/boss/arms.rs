//! The octopus's arms. One that is up reaches out to its tip, and one that is down hangs limp.

use bevy::prelude::*;
use zuma_core::{game::Steps, sim::arcade::Arm};

use super::{Scene, puppet::Pose, with_targets};
use crate::view::{
    art::{atlas::Piece, picture::smooth, rig::Rig},
    painter::{Layer, Painter},
};

const LENGTHS: u8 = 22;

fn piece(name: &str) -> Piece {
    let index = Rig::OctopusArm.parts().iter().position(|part| part.name == name);
    Piece::Part(Rig::OctopusArm, index.unwrap_or_default())
}

pub(super) fn draw(scene: &Scene, head: &Pose, painter: &mut Painter) {
    let mut arms = Vec::from_iter(with_targets::<Arm>(&scene.game));
    arms.retain(|(arm, target)| !target.is_hidden || arm.changed_at > Steps::ZERO);
    arms.sort_by_key(|(arm, _)| arm.index);
    for (arm, target) in arms {
        let changed = smooth(0.0, 0.35, scene.since(arm.changed_at));
        let up = if target.is_hidden { 1.0 - changed } else { changed };
        let (size, shade) = (head.size.x.min(1.0), 0.3 + 0.7 * up);
        let reach = (scene.between(arm.before, target) - head.at) * (0.78 + 0.22 * up) * size;
        // It reaches its tip by about half a circle, so that much of it shows beside the head.
        let sway = 0.18 * (scene.seconds * 2.0 + f32::from(arm.index) * 2.0).sin();
        let curl = (1.75 + sway) * if arm.index % 2 == 0 { -1.0 } else { 1.0 };
        let point = |index: u8| {
            let t = f32::from(index) / f32::from(LENGTHS);
            head.at
                + Vec2::from_angle(curl * (1.0 - t)).rotate(reach) * (curl * t).sin() / curl.sin()
        };
        let tint = Color::linear_rgb(shade, shade, shade);
        for index in 3..LENGTHS - 2 {
            let (from, to) = (point(index), point(index + 1));
            let width = (50.0 - f32::from(index)) * size;
            painter
                .piece(Layer::Limbs, piece("length"), from.midpoint(to))
                .with_size(vec2(from.distance(to) * 2.0, width))
                .rotated((to - from).to_angle())
                .tinted(tint);
        }
        for index in (6..LENGTHS - 3).step_by(2) {
            painter
                .piece(Layer::Limbs, piece("sucker"), point(index))
                .scaled(size * 0.85)
                .tinted(tint);
        }
        let (tip, layer) =
            (point(LENGTHS), if target.is_hidden { Layer::Limbs } else { Layer::Guide });
        painter
            .piece(layer, piece("tip"), tip)
            .scaled(size * (0.6 + 0.36 * up))
            .rotated((tip - point(LENGTHS - 3)).to_angle())
            .tinted(tint);
        if !target.is_hidden && scene.is_running() && scene.until(scene.fight.shielded_until) <= 0.0
        {
            painter.sight(tip, 104.0, scene);
        }
    }
}
