//! The texture from which the ball shader carves its symbols.
//!
//! Each symbol is a distance field, which stays sharp at any size, so the texture is baked only
//! once. Red is the signed distance from the symbol's outline, and green and blue are the direction
//! in which that distance grows. Lengths are in ball radii unless they are named texels.

use bevy::prelude::*;
use rayon::prelude::*;
use zuma_core::{level::Power, rules::Colour};

use super::{
    balls::colour_icon, icons::Icon, math::cells_between, outline_style::OutlineStyle,
    picture::Picture,
};

/// Half the side of a symbol's square, and the distance at which red saturates.
/// `assets/shaders/ball.wgsl` has the same two numbers.
const HALF_SIZE: f32 = 0.8;
const DISTANCE_REACH: f32 = 0.2;

/// The side of a symbol's square.
const TEXELS: i32 = 64;
const TEXELS_PER_RADIUS: f32 = TEXELS as f32 / (2.0 * HALF_SIZE);
/// An outline is traced on a picture with this many pixels to a texel.
const OVERSAMPLING: f32 = 3.0;

const SHAPE_SIZE: f32 = 0.92;
const LETTER_SIZE: f32 = 1.25;
const POWER_SIZE: f32 = 1.15;

/// What is carved into a ball.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum BallSymbol {
    Shape(Colour),
    Letter(Colour),
    Power(Power),
}

impl BallSymbol {
    /// From the top of the texture down.
    fn all() -> impl Iterator<Item = Self> {
        let colours = [Self::Shape, Self::Letter].into_iter().flat_map(|of| Colour::ALL.map(of));
        colours.chain(Power::ALL.map(Self::Power))
    }

    /// The symbol's square in the texture.
    pub fn texels(self) -> Rect {
        let top = Self::all().take_while(|&other| other != self).count() as i32 * TEXELS;
        IRect::new(0, top, TEXELS, top + TEXELS).as_rect()
    }

    fn mask(self) -> Picture {
        let (style, scale) = (OutlineStyle::WHITE, TEXELS_PER_RADIUS * OVERSAMPLING);
        match self {
            Self::Shape(colour) => colour_icon(colour).render(style, SHAPE_SIZE * scale),
            Self::Letter(colour) => style.render_text(&colour.to_string(), LETTER_SIZE * scale),
            Self::Power(power) => Icon::Power(power).render(style, POWER_SIZE * scale),
        }
    }
}

/// Bakes all symbols into one texture.
pub(in crate::view) fn image() -> Image {
    let symbols = Vec::from_iter(BallSymbol::all());
    let pixels = symbols.par_iter().flat_map(|symbol| distance_field(&symbol.mask())).collect();
    let size = ivec2(TEXELS, TEXELS * symbols.len() as i32).as_uvec2();
    // The texels are numbers, and not colours.
    Picture { size, pixels }.into_undecoded_image()
}

/// A mask's coverage less one half, which is positive inside its shape. `pixel` may lie outside.
fn inside(mask: &Picture, pixel: IVec2) -> f32 {
    let is_on_mask = pixel.cmpge(IVec2::ZERO).all() && pixel.cmplt(mask.size.as_ivec2()).all();
    let alpha = if is_on_mask { mask.pixel(pixel.as_uvec2())[3] } else { 0 };
    f32::from(alpha) / 255.0 - 0.5
}

/// The points at which a mask's outline passes between two pixels, in pixels from its centre.
fn outline(mask: &Picture) -> impl Iterator<Item = Vec2> {
    let pixels = cells_between(IVec2::ZERO, mask.size.as_ivec2() - 1);
    pixels.flat_map(|pixel| [(pixel, IVec2::X), (pixel, IVec2::Y)]).filter_map(|(pixel, step)| {
        let (here, next) = (inside(mask, pixel), inside(mask, pixel + step));
        let centre = pixel.as_vec2() + 0.5 - mask.size.as_vec2() / 2.0;
        (here * next < 0.0).then(|| centre + step.as_vec2() * here / (here - next))
    })
}

/// One symbol's texels, row by row.
fn distance_field(mask: &Picture) -> Vec<[u8; 4]> {
    let reach = DISTANCE_REACH * TEXELS_PER_RADIUS;
    let (first, last) = (IVec2::ZERO, IVec2::splat(TEXELS - 1));
    let middle = last.as_vec2() / 2.0;
    // For each texel, its offset from the nearest point of the outline that is within reach.
    let mut offsets = vec![Vec2::X * reach; (TEXELS * TEXELS) as usize];
    for point in outline(mask).map(|point| middle + point / OVERSAMPLING) {
        let (min, max) = ((point - reach).as_ivec2(), (point + reach).as_ivec2());
        for texel in cells_between(min.max(first), max.min(last)) {
            let nearest = &mut offsets[(texel.y * TEXELS + texel.x) as usize];
            let offset = texel.as_vec2() - point;
            if offset.length_squared() < nearest.length_squared() {
                *nearest = offset;
            }
        }
    }
    let encode = |(texel, offset): (IVec2, Vec2)| {
        let pixel = (texel.as_vec2() - middle) * OVERSAMPLING + mask.size.as_vec2() / 2.0;
        let sign = -inside(mask, pixel.floor().as_ivec2()).signum();
        let direction = offset.normalize_or_zero();
        let channels = vec3(offset.length() / reach, direction.x, direction.y) * sign;
        channels.extend(1.0).to_array().map(|channel| (channel * 127.5 + 128.0) as u8)
    };
    cells_between(first, last).zip(offsets).map(encode).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_discs_field_gives_the_distance_from_its_rim_and_points_outwards() {
        const RADIUS_TEXELS: f32 = 20.0;
        let disc = Picture::from_fn(Vec2::splat(50.0), OVERSAMPLING, |point| {
            Vec3::ONE.extend(0.5 + (RADIUS_TEXELS - point.length()) * OVERSAMPLING)
        });
        let field = distance_field(&disc);
        for x in [46, 50, 53, 57] {
            let [red, green, ..] = field[(TEXELS / 2 * TEXELS + x) as usize].map(f32::from);
            let distance = (red / 127.5 - 1.0) * DISTANCE_REACH * TEXELS_PER_RADIUS;
            let expected = x as f32 + 0.5 - TEXELS as f32 / 2.0 - RADIUS_TEXELS;
            assert!((distance - expected).abs() < 0.15 && green > 245.0, "{x}: {distance}");
        }
    }

    #[test]
    fn every_symbol_lies_inside_its_square_and_differs_from_all_others() {
        let fields = Vec::from_iter(BallSymbol::all().map(|it| (it, distance_field(&it.mask()))));
        for (index, (symbol, field)) in fields.iter().enumerate() {
            let is_inside = |texel: &[u8; 4]| texel[0] < 128;
            let mut rows = field.chunks(TEXELS as usize);
            assert!(field.iter().any(is_inside), "{symbol:?}");
            assert!(!rows.any(|row| is_inside(&row[0]) || is_inside(&row[row.len() - 1])));
            assert!(fields[..index].iter().all(|(_, other)| other != field), "{symbol:?}");
        }
    }
}
