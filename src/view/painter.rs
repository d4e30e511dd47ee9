//! Sprite rendering. Each frame the view lists what to show, and a pool of sprites follows the list.
//!
//! Nothing on screen outlives a frame, so a seek, an undo or a resize needs no cleaning up.

use bevy::{platform::collections::HashMap, prelude::*};
use zuma_core::game::Quality;

use super::art::{
    atlas::{Piece, Style},
    props::Prop,
};
use crate::app::{ActiveGame, AppSystems, ViewOptions, canvas::MIDDLE};

pub(crate) fn plugin(app: &mut App) {
    app.init_resource::<Painter>().add_systems(Update, show_sprites.in_set(AppSystems::Present));
}

/// From the back to the front. Within a layer, what is listed later is in front.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Layer {
    Ground,
    Fittings,
    Shadows,
    Limbs,
    Balls,
    Covers,
    HighShadows,
    HighBalls,
    Guide,
    Shooter,
    Shots,
    Effects,
    Lettering,
}

/// One sprite of this frame, in field units.
pub(crate) struct SpriteDraw {
    layer: Layer,
    image: Handle<Image>,
    rect: Option<Rect>,
    at: Vec2,
    size: Vec2,
    angle: f32,
    colour: Color,
    least_quality: Quality,
}

impl SpriteDraw {
    pub fn sized(&mut self, size: Vec2) -> &mut Self {
        self.size = size;
        self
    }

    pub fn wide(&mut self, width: f32) -> &mut Self {
        self.scaled(width / self.size.x)
    }

    pub fn scaled(&mut self, factor: f32) -> &mut Self {
        self.sized(self.size * factor)
    }

    /// Clockwise on screen.
    pub fn turned(&mut self, angle: f32) -> &mut Self {
        self.angle = angle;
        self
    }

    pub fn tinted(&mut self, colour: Color) -> &mut Self {
        self.colour = colour;
        self
    }

    pub fn faded(&mut self, alpha: f32) -> &mut Self {
        self.tinted(self.colour.with_alpha(self.colour.alpha() * alpha.clamp(0.0, 1.0)))
    }

    /// It is only for show, and is left out below this quality.
    pub fn needs(&mut self, quality: Quality) -> &mut Self {
        self.least_quality = quality;
        self
    }

    pub fn cropped(&mut self, rect: Rect) -> &mut Self {
        self.rect = Some(rect);
        self
    }
}

pub(crate) struct Atlas {
    pub style: Style,
    pub image: Handle<Image>,
    pub rects: HashMap<Piece, Rect>,
}

#[derive(Resource, Default)]
pub(crate) struct Painter {
    pub atlas: Option<Atlas>,
    /// How far this frame's jolts move the whole field, in units of the screen.
    pub shake: Vec2,
    draws: Vec<SpriteDraw>,
    pool: Vec<Entity>,
}

impl Painter {
    pub fn image(
        &mut self,
        layer: Layer,
        image: Handle<Image>,
        at: Vec2,
        size: Vec2,
    ) -> &mut SpriteDraw {
        self.draws.push_mut(SpriteDraw {
            layer,
            image,
            rect: None,
            at,
            size,
            angle: 0.0,
            colour: Color::WHITE,
            least_quality: Quality::Low,
        })
    }

    /// A piece at the size that it was drawn for.
    pub fn piece(&mut self, layer: Layer, piece: Piece, at: Vec2) -> &mut SpriteDraw {
        let atlas = self.atlas.as_ref().expect("drawing waits for the scenery");
        let rect = atlas.rects[&piece];
        let (image, size) = (atlas.image.clone(), rect.size() / atlas.style.scale);
        self.image(layer, image, at, size).cropped(rect)
    }

    pub fn prop(&mut self, layer: Layer, prop: Prop, at: Vec2) -> &mut SpriteDraw {
        self.piece(layer, Piece::Prop(prop), at)
    }

    /// A soft round light, or a shadow.
    pub fn glow(&mut self, layer: Layer, at: Vec2, width: f32, colour: Color) -> &mut SpriteDraw {
        self.piece(layer, Piece::Glow, at).wide(width).tinted(colour)
    }

    /// A piece stretched from one point to another.
    pub fn line(
        &mut self,
        layer: Layer,
        piece: Piece,
        [from, to]: [Vec2; 2],
        width: f32,
    ) -> &mut SpriteDraw {
        self.piece(layer, piece, from.midpoint(to))
            .sized(vec2(from.distance(to), width))
            .turned((to - from).to_angle())
    }

    pub fn rect(&mut self, layer: Layer, rect: Rect, colour: Color) {
        self.piece(layer, Piece::Solid, rect.center()).sized(rect.size()).tinted(colour);
    }

    /// A cell's length, which is a ball's diameter.
    pub fn pitch(&self) -> f32 {
        self.atlas.as_ref().map_or(1.0, |atlas| atlas.style.pitch)
    }
}

fn show_sprites(
    mut commands: Commands,
    (active, options): (Res<ActiveGame>, Res<ViewOptions>),
    mut painter: ResMut<Painter>,
    mut sprites: Query<(&mut Sprite, &mut Transform, &mut Visibility)>,
) {
    let (mut view, shake) = (active.field_view(), std::mem::take(&mut painter.shake));
    // A shaken field comes a little nearer, so that its edges stay out of sight.
    view.zoom *= 1.0 + shake.abs().max_element() / MIDDLE.y;
    view.centre -= shake / view.zoom;
    let Painter { draws, pool, .. } = &mut *painter;
    draws.retain(|draw| draw.colour.alpha() > 0.004 && draw.least_quality <= options.quality);
    draws.sort_by_key(|draw| draw.layer);
    for &spare in pool.iter().skip(draws.len()) {
        if let Ok((mut sprite, _, mut visibility)) = sprites.get_mut(spare)
            && visibility.set_if_neq(Visibility::Hidden)
        {
            sprite.image = default();
        }
    }
    for (index, SpriteDraw { image, rect, at, size, angle, colour, .. }) in
        draws.drain(..).enumerate()
    {
        let (at, size) = (view.to_screen(at), size * view.zoom);
        let sprite = Sprite { image, rect, color: colour, custom_size: Some(size), ..default() };
        let transform = Transform::from_xyz(at.x - MIDDLE.x, MIDDLE.y - at.y, index as f32 * 0.01)
            .with_rotation(Quat::from_rotation_z(-angle));
        match pool.get(index).and_then(|&entity| sprites.get_mut(entity).ok()) {
            Some(mut parts) => {
                (*parts.0, *parts.1) = (sprite, transform);
                parts.2.set_if_neq(Visibility::Inherited);
            }
            // A frame's sprites are all on screen, and their bounds would lag a frame behind.
            None => pool.push(
                commands
                    .spawn((sprite, transform, bevy::camera::visibility::NoFrustumCulling))
                    .id(),
            ),
        }
    }
}
