//! A small picture of a whole arcade level, with its balls and creatures, for the menus.
//!
//! The picture is stacked on the CPU in the game's own order: the ground, the pits (the holes at the
//! tracks' ends), the balls, the covers (roofs and bridges), the balls on bridges, and the scarab,
//! which is the shooter.

use bevy::prelude::*;
use zuma_core::{
    level::Level,
    sim::Simulation,
    track::{BALL_DIAMETER, Point},
};

use super::{
    arcade::{ArcadePictures, arcade_ground},
    bake_area::BakeArea,
};
use crate::{
    app::{
        FieldView,
        canvas::{SCREEN_SIZE, to_vec2},
    },
    view::art::{
        art_assets::ArtAssets,
        balls,
        carving::{self, CarvingPlacement},
        picture::Picture,
        pit_layout::level_pits,
        rig::Rig,
    },
};

/// Draws `simulation`, which is a game of `level`, at `scale` pixels per screen unit.
pub(crate) fn level_thumbnail(
    art: &ArtAssets,
    level: &Level,
    simulation: &Simulation,
    scale: f32,
) -> Picture {
    let view = FieldView::of(level);
    let area = BakeArea { view, size: SCREEN_SIZE / view.zoom, scale: scale * view.zoom };
    let pixel_of = |point: Point| (view.to_screen(to_vec2(point)) * scale).as_ivec2();
    let draw_rig = |picture: &mut Picture, rig: Rig, point: Point, angle: f32| {
        let placement =
            CarvingPlacement { centre: pixel_of(point).as_vec2(), scale: area.scale, angle };
        carving::carve(art.rig_drawing(rig), placement).overlay_on(picture);
    };
    let ball_picture = |colour| balls::ball(colour, BALL_DIAMETER.as_units() * area.scale, false);

    let ArcadePictures { ground: mut picture, covers, .. } = arcade_ground(art, level, area);
    for pit in level_pits(level) {
        pit.overlay_on(
            &mut picture,
            art,
            level.theme,
            view.to_screen(pit.centre) * scale,
            area.scale,
        );
    }
    let Some(game) = simulation.arcade() else { return picture };
    let draw_balls = |picture: &mut Picture, on_bridge: bool| {
        for chain in &game.chains {
            for ball in &chain.balls {
                if chain.path().is_ball_over_bridge(ball.pos) == on_bridge {
                    picture.overlay(&ball_picture(ball.colour), pixel_of(ball.point));
                }
            }
        }
    };
    draw_balls(&mut picture, false);
    picture = picture.with_overlay(&covers);
    draw_balls(&mut picture, true);
    draw_rig(&mut picture, Rig::Scarab, game.shooter.point, 0.0);
    picture.overlay(&ball_picture(game.shooter.loaded), pixel_of(game.shooter.muzzle(default())));
    picture
}
