//! [`SolidStyle`] says how a flat SVG shape is raised into a solid.
//!
//! The style is read from the id of the shape's group: `trunk_round-30_rough` is a rough dome with
//! a radius of up to 30 units. `docs/art.md` and `docs/scenes.md` list the words.

use serde::{Deserialize, de::IntoDeserializer};

use super::{
    float_grid::FloatGrid,
    math::{dome, smoothstep},
    scene_style::{Finish, Texture},
};

/// The largest size in a group id. It keeps a typing slip from asking for an enormous shadow.
const MAX_WORD_SIZE: f32 = 500.0;
/// A dome's height as a share of its radius.
const DOME_FLATNESS: f32 = 0.85;
/// A form with a larger radius in pixels is blurred, which hides the creases along its spine.
const MIN_BLURRED_PIXELS: f32 = 3.0;
const FACET_SLOPE: f32 = 0.8;
/// The height of a hill, and the depth of a basin, as a share of its slope's width.
const HILL_STEEPNESS: f32 = 0.4;
/// The width of a cliff's face as a share of its height, and the number of ledges in it.
const CLIFF_LEAN: f32 = 0.6;
const CLIFF_LEDGES: f32 = 3.0;
/// The size of the bumps that the word `rough` gives.
const ROUGH_SIZE: f32 = 8.0;

/// The cross-section of a solid. Sizes are in units.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum SolidForm {
    /// Domed, up to this radius.
    Round(f32),
    /// Faceted, up to this far in from the edge.
    Cut(f32),
    /// Level on top, and this thick.
    Slab(f32),
    /// A hollow of this depth.
    Sunk(f32),
    /// A gentle rise, up to this far in from the edge.
    Hill(f32),
    /// A gentle dip, up to this far in from the edge.
    Basin(f32),
    /// A plateau of this height, with ledges in its sides.
    Cliff(f32),
    /// A drop of this depth, with ledges in its sides.
    Chasm(f32),
    /// Paint on what lies below.
    Flat,
    /// A light with a halo.
    Glow,
    /// Not a thing but a change to a scene's light, blurred by this much.
    Light(LightEffect, f32),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum LightEffect {
    /// Keeps the sun off the ground.
    Shadow,
    /// Lights the ground in the shape's colour.
    Lamp,
    /// Lies in the air above the ground.
    Mist,
}

impl SolidForm {
    fn from_word(name: &str, size: Option<f32>) -> Option<Self> {
        Some(match (name, size) {
            ("round", Some(size)) => Self::Round(size),
            ("cut", Some(size)) => Self::Cut(size),
            ("slab", Some(size)) => Self::Slab(size),
            ("sunk", Some(size)) => Self::Sunk(size),
            ("hill", Some(size)) => Self::Hill(size),
            ("basin", Some(size)) => Self::Basin(size),
            ("cliff", Some(size)) => Self::Cliff(size),
            ("chasm", Some(size)) => Self::Chasm(size),
            ("shadow", Some(size)) => Self::Light(LightEffect::Shadow, size),
            ("lamp", Some(size)) => Self::Light(LightEffect::Lamp, size),
            ("mist", Some(size)) => Self::Light(LightEffect::Mist, size),
            ("flat", _) => Self::Flat,
            ("glow", _) => Self::Glow,
            _ => return None,
        })
    }

    pub fn is_raised(self) -> bool {
        matches!(
            self,
            Self::Round(_) | Self::Cut(_) | Self::Slab(_) | Self::Hill(_) | Self::Cliff(_)
        )
    }

    /// How far in from its edge the form's height changes, in units.
    pub fn slope_width(self) -> f32 {
        match self {
            Self::Round(size) | Self::Cut(size) | Self::Hill(size) | Self::Basin(size) => size,
            Self::Slab(size) | Self::Sunk(size) => 1.2 + size / 5.0,
            Self::Cliff(size) | Self::Chasm(size) => CLIFF_LEAN * size,
            Self::Flat | Self::Glow | Self::Light(..) => 0.0,
        }
    }

    /// The form's heights, given how far each pixel is `inside` the shape. Both are in pixels.
    pub fn heights(self, inside: FloatGrid, scale: f32) -> FloatGrid {
        let full_width = (self.slope_width() * scale).max(0.5);
        let width = full_width.min(inside.max()).max(0.5);
        let share = |distance: f32| (distance / width).min(1.0);
        let rounded = |distance: f32| DOME_FLATNESS * width * dome(1.0 - share(distance));
        let sloped = |distance: f32| HILL_STEEPNESS * width * smoothstep(0.0, width, distance);
        let ledged = |distance: f32| {
            let ledges = share(distance) * CLIFF_LEDGES;
            let whole = f32::from(ledges as u8);
            (whole + smoothstep(-0.1, 0.7, ledges - whole)).min(CLIFF_LEDGES) / CLIFF_LEDGES
        };
        let smoothed = |heights: FloatGrid| {
            if width > MIN_BLURRED_PIXELS { heights.blurred(width / 4.0) } else { heights }
        };
        match self {
            Self::Round(_) | Self::Slab(_) => smoothed(inside.map(rounded)),
            Self::Cut(_) => inside.map(|distance| FACET_SLOPE * distance.min(width)),
            Self::Sunk(depth) => {
                inside.map(|distance| -depth * scale * dome(1.0 - share(distance)))
            }
            Self::Hill(_) => smoothed(inside.map(sloped)),
            Self::Basin(_) => smoothed(inside.map(|distance| -sloped(distance))),
            Self::Cliff(height) => inside.map(|distance| height * scale * ledged(distance)),
            Self::Chasm(depth) => inside.map(|distance| -depth * scale * ledged(distance)),
            Self::Flat | Self::Glow | Self::Light(..) => inside.map(|_| 0.0),
        }
    }
}

/// Lengths are in units.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct SolidStyle {
    pub form: SolidForm,
    pub finish: Finish,
    /// With the size of its pattern.
    pub texture: Option<(Texture, f32)>,
    /// Multiplies the form's heights.
    pub height_factor: f32,
    /// How far noise eats into the outline.
    pub ragged: f32,
    /// The width over which the outline fades out.
    pub soft: f32,
    /// How far the solid hangs above what is below, which only its shadow shows.
    pub aloft: f32,
    /// Whether the solid follows the shape of what is below, instead of resting on it.
    pub is_draped: bool,
    /// Whether the solid rests on the scene's liquid, instead of sinking.
    pub is_afloat: bool,
}

impl SolidStyle {
    /// `None` if no word after the id's first names a form.
    pub fn from_group_id(id: &str) -> Option<Self> {
        let words = || id.split('_').skip(1).map(name_and_size);
        let size_of =
            |wanted: &str| words().find(|&(name, _)| name == wanted).and_then(|word| word.1);
        let has = |wanted: &str| words().any(|(name, _)| name == wanted);
        let texture = |(name, size): (&str, Option<f32>)| match name {
            "rough" => Some((Texture::Grain, ROUGH_SIZE)),
            _ => Some((from_keyword(name)?, size?.max(1.0))),
        };
        Some(Self {
            form: words().find_map(|(name, size)| SolidForm::from_word(name, size))?,
            finish: words().find_map(|(name, _)| from_keyword(name)).unwrap_or_default(),
            texture: words().find_map(texture),
            height_factor: size_of("height").map_or(1.0, |percent| percent / 100.0),
            ragged: size_of("ragged").unwrap_or(0.0),
            soft: size_of("soft").unwrap_or(0.0),
            aloft: size_of("aloft").unwrap_or(0.0),
            is_draped: has("draped"),
            is_afloat: has("afloat"),
        })
    }
}

/// Splits a word such as `round-30`.
fn name_and_size(word: &str) -> (&str, Option<f32>) {
    let (name, size) = word.split_once('-').unwrap_or((word, ""));
    (name, size.parse().ok().filter(|size| (0.0..=MAX_WORD_SIZE).contains(size)))
}

/// The variant of an enum that a scene file would name with `keyword`.
fn from_keyword<'a, T: Deserialize<'a>>(keyword: &'a str) -> Option<T> {
    T::deserialize(IntoDeserializer::<serde::de::value::Error>::into_deserializer(keyword)).ok()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_words_of_an_id_may_come_in_any_order_after_its_name() {
        let style = SolidStyle::from_group_id("flat_metal_scales-12_height-50_round-30").unwrap();
        assert_eq!(style.form, SolidForm::Round(30.0));
        assert_eq!((style.finish, style.texture), (Finish::Metal, Some((Texture::Scales, 12.0))));
        assert_eq!(style.height_factor, 0.5);
        assert_eq!(SolidStyle::from_group_id("flat"), None);
        assert_eq!(SolidStyle::from_group_id("tower_round-9000"), None);
    }
}
