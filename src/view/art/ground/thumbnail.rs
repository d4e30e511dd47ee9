//! A level in small, for the map.

use bevy::prelude::*;

use super::{Frame, covers, ground};
use crate::{
    formats::level::Level,
    sim::{Simulation, arcade::Shooter},
    track::BALL,
    view::{
        art::{balls, fittings, picture::Picture, shooter},
        canvas::{SIZE, field},
    },
};

/// The level as it looks once the chain has rushed in, at `scale` pixels to the unit.
pub(crate) fn thumbnail(level: &Level, rushed_in: &Simulation, scale: f32) -> Picture {
    let frame = Frame { extent: SIZE, scale };
    let mut picture = ground(level, frame);
    let pixel = |point| (field(point) * scale).as_ivec2();
    for path in level.tracks.iter().map(|track| &track.path) {
        picture.stamp_at(&fittings::pit(6, scale), pixel(path.point(path.end())));
    }
    let Some(game) = rushed_in.arcade() else { return picture };
    let ball = |colour| balls::body(colour, BALL.as_units() * scale, false);
    let lay_balls = |picture: &mut Picture, on_bridge: bool| {
        for chain in &game.chains {
            let beads =
                chain.beads.iter().filter(|bead| chain.path().is_bridge(bead.place) == on_bridge);
            beads.for_each(|bead| picture.stamp_at(&ball(bead.colour), pixel(bead.point)));
        }
    };
    lay_balls(&mut picture, false);
    picture = picture.stamp(&covers(level, frame));
    lay_balls(&mut picture, true);
    let Shooter { point, loaded, .. } = *game.shooter;
    picture.stamp_at(&shooter::picture(scale, false), pixel(point));
    picture.stamp_at(&ball(loaded), pixel(game.shooter.muzzle(default())));
    picture
}
