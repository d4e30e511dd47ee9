//! Turns the sprite lists of all games' [`Painter`]s into the quads that the renderer draws.

use bevy::{math::Affine2, prelude::*};

use super::{
    painter::{Painter, SpriteDraw},
    scenery::Scenery,
};
use crate::app::{
    AppSystems, GameFrame, Games,
    canvas::Canvas,
    render::{BallPaint, GameQuads, Paint, Quad, SpriteQuads},
};

/// A smaller glow comes from the atlas, where it needs no draw call of its own.
const MIN_SOFT_SHAPE_PIXELS: f32 = 1500.0;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, list_quads.in_set(AppSystems::Present));
}

/// Maps a game's field units (its level's coordinates) to pixels of `window`, the whole canvas.
pub(super) fn field_to_canvas(frame: &GameFrame, window: Canvas) -> Affine2 {
    let (pixels, view) = (frame.viewport.pixels(window).as_rect(), frame.field_view);
    let (centre, scale) = match frame.viewport.camera {
        Some(camera) => {
            let shown = view.area_to_field(camera.frame);
            (shown.center(), pixels.width() / shown.width())
        }
        None => (view.centre, view.zoom * frame.canvas.scale()),
    };
    let middle = pixels.center();
    Affine2::from_scale_angle_translation(Vec2::splat(scale), 0.0, middle - centre * scale)
}

/// A game's first sprite is its ground, which has nothing under it to blend with.
fn quad(draw: &SpriteDraw, is_ground: bool, to_canvas: Affine2) -> Quad {
    let (image, texels, colour) = (draw.image.id(), draw.rect, draw.colour.to_linear());
    // In half sizes from the sprite's centre.
    let whole = Rect { min: Vec2::NEG_ONE, max: Vec2::ONE };
    let pixels = (draw.size.element_product() * to_canvas.matrix2.determinant()).abs();
    let (extent, paint) = match (draw.ball, draw.soft_shape) {
        (Some(ball), _) => (BallPaint::EXTENT, Paint::Ball(ball)),
        (_, Some(shape)) if pixels >= MIN_SOFT_SHAPE_PIXELS => (shape.extent(), Paint::Soft(shape)),
        _ if is_ground && colour.is_fully_opaque() => (whole, Paint::OpaqueImage { image, texels }),
        _ => (whole, Paint::Image { image, texels }),
    };
    let to_field =
        Affine2::from_scale_angle_translation(draw.size / 2.0, draw.angle, draw.position);
    Quad { placement: to_canvas * to_field * Quad::covering(extent), colour, paint }
}

fn list_quads(
    mut games: Games<(&mut Painter, &Scenery)>,
    window: Res<Canvas>,
    mut sprites: ResMut<SpriteQuads>,
) {
    let mut games = Vec::from_iter(games.iter_mut());
    games.sort_by_key(|(frame, _)| (frame.viewport.order, frame.entity));
    sprites.0.clear();
    for (frame, (mut painter, scenery)) in games {
        // Until the game's textures are rendered, its ground is missing, and the sprite atlas may
        // be that of the previous game.
        if !scenery.is_ready() {
            painter.clear();
            continue;
        }
        let at_rest = field_to_canvas(&frame, *window);
        // Shaking by whole pixels lets the renderer copy the ground.
        let shake = (std::mem::take(&mut painter.shake) * frame.canvas.scale()).round();
        let to_canvas = Affine2::from_translation(shake) * at_rest;
        let (mut quads, mut images) = (Vec::new(), Vec::new());
        for draw in painter.drain_back_to_front(frame.options.quality) {
            let is_ground = quads.is_empty();
            // The ground at rest fills the strips that the shaken one leaves at the edges.
            if is_ground && shake != Vec2::ZERO {
                quads.push(quad(&draw, is_ground, at_rest));
            }
            quads.push(quad(&draw, is_ground, to_canvas));
            images.push(draw.image);
        }
        sprites.0.push(GameQuads { scissor: frame.viewport.pixels(*window), quads, images });
    }
}
