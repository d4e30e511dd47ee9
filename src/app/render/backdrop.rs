//! Keeps the games' grounds on the clear colour, for as long as they stand still.
//!
//! A software renderer copies a texture twenty times as fast as it draws one.

use bevy::{
    image::ToExtents,
    prelude::*,
    render::{
        render_resource::{
            Texture, TextureDescriptor, TextureDimension, TextureUsages, TextureView,
        },
        renderer::RenderDevice,
    },
};

use super::quad::{ClippedQuad, GameQuads, Paint, Quad};

/// All that the backdrop's picture depends on.
#[derive(PartialEq)]
pub(super) struct BackdropKey {
    pub grounds: Vec<ClippedQuad>,
    pub clear_colour: LinearRgba,
}

pub(super) struct Backdrop {
    texture: Texture,
    pub view: TextureView,
    /// What the texture shows, if it has been drawn.
    pub shown: Option<BackdropKey>,
}

impl Backdrop {
    /// The backdrop in `kept`, or a new one if that cannot be copied into `target`.
    pub fn matching<'a>(
        kept: &'a mut Option<Self>,
        target: &wgpu::Texture,
        device: &RenderDevice,
    ) -> &'a mut Self {
        let (size, format) = (target.size(), target.format());
        kept.take_if(|kept| (kept.texture.size(), kept.texture.format()) != (size, format));
        kept.get_or_insert_with(|| {
            let texture = device.create_texture(&TextureDescriptor {
                label: Some("backdrop"),
                size,
                mip_level_count: 1,
                sample_count: 1,
                dimension: TextureDimension::D2,
                format,
                usage: TextureUsages::RENDER_ATTACHMENT | TextureUsages::COPY_SRC,
                view_formats: &[],
            });
            Self { view: texture.create_view(&default()), texture, shown: None }
        })
    }

    /// Fills `area` of `target` with the backdrop, moved by `shift` pixels. All of the area must come
    /// from within the backdrop.
    pub fn copy_to(
        &self,
        target: &wgpu::Texture,
        area: URect,
        shift: IVec2,
        encoder: &mut wgpu::CommandEncoder,
    ) {
        if area.is_empty() {
            return;
        }
        let [source, destination] =
            [(&*self.texture, shift), (target, IVec2::ZERO)].map(|(texture, shift)| {
                let UVec2 { x, y } = area.min.saturating_add_signed(-shift);
                wgpu::TexelCopyTextureInfo {
                    origin: wgpu::Origin3d { x, y, z: 0 },
                    ..texture.as_image_copy()
                }
            });
        encoder.copy_texture_to_texture(source, destination, area.size().to_extents());
    }
}

/// Orders the games' quads, each with its scissor rectangle, in three lists: the grounds that the
/// backdrop can keep, their shaken copies, and the rest. The ground of a game that lies over
/// another one stays among the rest.
pub(super) fn grounds_first(games: &[GameQuads]) -> [Vec<(Quad, URect)>; 3] {
    let [mut still, mut shaken, mut rest] = [Vec::new(), Vec::new(), Vec::new()];
    for (index, game) in games.iter().enumerate() {
        let is_apart = |behind: &GameQuads| behind.scissor.intersect(game.scissor).is_empty();
        let mut quads = game.quads.iter().map(|&quad| (quad, game.scissor)).peekable();
        if games[..index].iter().all(is_apart) {
            let is_ground = |(quad, _): &(Quad, _)| matches!(quad.paint, Paint::OpaqueImage { .. });
            still.extend(quads.next_if(is_ground));
            shaken.extend(quads.next_if(is_ground));
        }
        rest.extend(quads);
    }
    [still, shaken, rest]
}

/// The pixels that `area` covers once it is moved by `shift`, without those at negative coordinates.
pub(super) fn shifted(area: URect, shift: IVec2) -> URect {
    URect { min: area.min.saturating_add_signed(shift), max: area.max.saturating_add_signed(shift) }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn game(scissor: URect, is_shaken: bool) -> GameQuads {
        let quad = |paint| Quad {
            placement: Quad::covering(scissor.as_rect()),
            colour: LinearRgba::WHITE,
            paint,
        };
        let ground = quad(Paint::OpaqueImage { image: default(), texels: None });
        let mut quads = vec![ground; 1 + usize::from(is_shaken)];
        quads.push(quad(Paint::Fill));
        GameQuads { scissor, quads, images: Vec::new() }
    }

    #[test]
    fn the_backdrop_keeps_the_grounds_of_games_side_by_side_but_not_of_one_over_another() {
        let (left, right) = (URect::new(0, 0, 50, 90), URect::new(50, 0, 100, 90));
        let inset = URect::new(60, 10, 80, 30);
        let games = [game(left, false), game(right, true), game(inset, true)];
        let scissors = grounds_first(&games).map(|list| Vec::from_iter(list.iter().map(|it| it.1)));
        assert_eq!(
            scissors,
            [vec![left, right], vec![right], vec![left, right, inset, inset, inset]]
        );
    }
}
