//! A level in small, for the map.

use bevy::prelude::*;
use zuma_core::{
    level::Level,
    sim::{Simulation, arcade::Shooter},
    track::BALL,
};

use super::{BakeArea, Layout, covers, ground};
use crate::{
    app::{
        FieldView,
        canvas::{SIZE, field},
    },
    view::{
        art::{balls, picture::Picture, rig::Rig},
        pit::Pit,
    },
};

/// The level as it looks once the chain has rushed in, at `scale` pixels to the unit.
pub(crate) fn thumbnail(level: &Level, rushed_in: &Simulation, scale: f32) -> Picture {
    let view = FieldView::of(level);
    let area = BakeArea { view, extent: SIZE / view.zoom, scale: scale * view.zoom };
    let mut picture = ground(level, &Layout::of(level), area);
    let pixel = move |point| (view.to_screen(field(point)) * scale).as_ivec2();
    let scale = area.scale;
    for path in level.paths() {
        let turn = Pit::turn(field(path.heading(path.end())).to_angle());
        Rig::Pit(level.theme).stamp(
            &mut picture,
            pixel(path.point(path.end())).as_vec2(),
            scale,
            turn,
        );
    }
    let Some(game) = rushed_in.arcade() else { return picture };
    let body = |colour| balls::body(colour, BALL.as_units() * scale, false);
    let lay_balls = |picture: &mut Picture, on_bridge: bool| {
        for chain in &game.chains {
            let balls =
                chain.balls.iter().filter(|ball| chain.path().is_bridge(ball.pos) == on_bridge);
            balls.for_each(|ball| picture.stamp_at(&body(ball.colour), pixel(ball.point)));
        }
    };
    lay_balls(&mut picture, false);
    picture = picture.stamp(&covers(level, area));
    lay_balls(&mut picture, true);
    let Shooter { point, loaded, .. } = *game.shooter;
    Rig::Scarab.stamp(&mut picture, pixel(point).as_vec2(), scale, 0.0);
    picture.stamp_at(&body(loaded), pixel(game.shooter.muzzle(default())));
    picture
}
