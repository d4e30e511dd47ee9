//! Turns the sprite lists of all games' [`Painter`]s into a pool of sprite entities, and tells the
//! render pass which sprites to clip to which viewport.

use bevy::{camera::visibility::NoFrustumCulling, prelude::*};

use super::{
    painter::{Painter, SpriteDraw},
    scenery::Scenery,
};
use crate::app::{
    AppSystems, GameFrame, Games, SpriteClip, SpriteClips,
    canvas::{Canvas, SCREEN_CENTRE},
};

/// The depth between one sprite and the next.
const Z_STEP: f32 = 0.01;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, update_sprites.in_set(AppSystems::Present));
}

/// Maps one game's field units (its level's coordinates, with `y` down) to the camera's world
/// units, in which `y` points up.
struct FieldToWorld {
    /// The point of the field that is shown at `origin`.
    centre: Vec2,
    /// In world units, but with `y` still pointing down.
    origin: Vec2,
    /// World units to a field unit.
    scale: f32,
}

impl FieldToWorld {
    /// `window` is the whole canvas, and `shake` moves the field by that many screen units.
    fn new(frame: &GameFrame, window: Canvas, shake: Vec2) -> Self {
        // A shaken field is zoomed in a little, so that the ground's edges stay out of sight.
        let zoom = frame.field_view.zoom * (1.0 + shake.abs().max_element() / SCREEN_CENTRE.y);
        // Panning by whole pixels keeps the ground's texels on pixels.
        let pan_pixels = (frame.viewport.pan * frame.canvas.scale()).round();
        let middle = frame.viewport.pixels(window).as_rect().center() - Vec2::X * pan_pixels;
        Self {
            centre: frame.field_view.centre - shake / zoom,
            origin: (middle - window.pixels.as_vec2() / 2.0) / window.scale(),
            scale: zoom * (frame.canvas.scale() / window.scale()),
        }
    }

    fn sprite(&self, draw: SpriteDraw, z: f32) -> (Sprite, Transform) {
        let SpriteDraw { image, rect, position, size, angle, colour, .. } = draw;
        let custom_size = Some(size * self.scale);
        let position = self.origin + (position - self.centre) * self.scale;
        (
            Sprite { image, rect, color: colour, custom_size, ..default() },
            Transform::from_xyz(position.x, -position.y, z)
                .with_rotation(Quat::from_rotation_z(-angle)),
        )
    }
}

/// Gives each listed sprite an entity of the pool, game by game, and hides the spare entities.
///
/// A scissor rectangle cannot change within a batch, so two games' sprites must not share one. They
/// never do: each game's first sprite is its ground (its background), which has its own texture.
fn update_sprites(
    mut commands: Commands,
    mut games: Games<(&mut Painter, &Scenery)>,
    window: Res<Canvas>,
    mut clips: ResMut<SpriteClips>,
    mut pool: Local<Vec<Entity>>,
    mut sprites: Query<(&mut Sprite, &mut Transform, &mut Visibility)>,
) {
    let mut games = Vec::from_iter(games.iter_mut());
    games.sort_by_key(|(frame, _)| (frame.viewport.order, frame.entity));
    clips.0.clear();
    let mut used = 0;
    for (frame, (mut painter, scenery)) in games {
        // Until the game's textures are rendered, its ground is missing, and the sprite atlas may
        // be that of the previous game.
        if !scenery.is_ready() {
            painter.clear();
            continue;
        }
        let to_world = FieldToWorld::new(&frame, *window, std::mem::take(&mut painter.shake));
        for draw in painter.drain_back_to_front(frame.options.quality) {
            let placed = to_world.sprite(draw, used as f32 * Z_STEP);
            match pool.get(used).and_then(|&entity| sprites.get_mut(entity).ok()) {
                Some((mut sprite, mut transform, mut visibility)) => {
                    (*sprite, *transform) = placed;
                    visibility.set_if_neq(Visibility::Inherited);
                }
                // No culling: the bounds would lag a frame, and nearly all sprites are on screen.
                None => pool.push(commands.spawn((placed, NoFrustumCulling)).id()),
            }
            used += 1;
        }
        let (z_end, pixels) = (used as f32 * Z_STEP, frame.viewport.pixels(*window));
        clips.0.push(SpriteClip { z_end, pixels });
    }
    for &spare in pool.iter().skip(used) {
        if let Ok((mut sprite, _, mut visibility)) = sprites.get_mut(spare)
            && visibility.set_if_neq(Visibility::Hidden)
        {
            // Dropping the handle lets an old ground's texture be freed.
            sprite.image = default();
        }
    }
}
