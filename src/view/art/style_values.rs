//! The kinds of value in a theme file or a scene file. Each is checked while it is read, so that the TOML parser's
//! error points at its line.

use bevy::prelude::*;
use serde::{Deserialize, Deserializer, de::Error};

use crate::view::art::colour::linear_from_bytes;

/// A number from `MIN` to `MAX`.
#[derive(Deserialize, PartialEq, Clone, Copy, Deref, Default, Debug)]
#[serde(try_from = "f32")]
pub(crate) struct Bounded<const MIN: i16, const MAX: i16>(f32);

pub(crate) type Share = Bounded<0, 1>;
/// The size of a pattern's element, in field units.
pub(crate) type PatternSize = Bounded<2, 2000>;
/// Above the level of the track, in field units.
pub(crate) type Height = Bounded<-500, 500>;
/// In field units.
pub(crate) type Distance = Bounded<0, 4000>;

impl<const MIN: i16, const MAX: i16> TryFrom<f32> for Bounded<MIN, MAX> {
    type Error = String;

    fn try_from(number: f32) -> Result<Self, String> {
        if (f32::from(MIN)..=f32::from(MAX)).contains(&number) {
            Ok(Self(number))
        } else {
            Err(format!("{number} is not from {MIN} to {MAX}"))
        }
    }
}

/// A list with at least one item.
#[derive(Deserialize, PartialEq, Deref)]
#[serde(try_from = "Vec<T>")]
pub(crate) struct NonEmpty<T>(Vec<T>);

impl<T> TryFrom<Vec<T>> for NonEmpty<T> {
    type Error = &'static str;

    fn try_from(items: Vec<T>) -> Result<Self, Self::Error> {
        if items.is_empty() { Err("the list is empty") } else { Ok(Self(items)) }
    }
}

/// The colour of a material. It is written as `"#RRGGBB"`.
#[derive(Deserialize, PartialEq, Clone, Copy, Deref)]
#[serde(try_from = "String")]
pub(crate) struct LinearColour(Vec3);

impl TryFrom<String> for LinearColour {
    type Error = String;

    fn try_from(text: String) -> Result<Self, String> {
        Ok(Self(linear_from_bytes(parse_hex(&text)?.to_u8_array_no_alpha())))
    }
}

/// Two colours between which a material varies.
#[derive(Deserialize, PartialEq, Clone, Copy)]
pub(crate) struct ColourRange([LinearColour; 2]);

impl ColourRange {
    /// The first colour at 0, and the second at 1.
    pub fn at(self, share: f32) -> Vec3 {
        let [first, second] = self.0;
        first.lerp(*second, share)
    }
}

/// Factors for red, green and blue. Those above 1 brighten.
#[derive(Deserialize, PartialEq, Clone, Copy, Deref)]
#[serde(from = "[Bounded<0, 8>; 3]")]
pub(crate) struct LightTint(Vec3);

impl From<[Bounded<0, 8>; 3]> for LightTint {
    fn from(factors: [Bounded<0, 8>; 3]) -> Self {
        Self(factors.map(|factor| *factor).into())
    }
}

fn parse_hex(text: &str) -> Result<Srgba, String> {
    Srgba::hex(text).map_err(|_| format!("{text:?} is not a colour like \"#40A0FF\""))
}

/// Reads `"#RRGGBB"` or `"#RRGGBBAA"`.
pub(super) fn srgb_colour<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Color, D::Error> {
    parse_hex(&String::deserialize(deserializer)?).map(Color::from).map_err(D::Error::custom)
}

/// Reads `[x, y]`.
pub(super) fn vector<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Vec2, D::Error> {
    let vector = Vec2::from(<[f32; 2]>::deserialize(deserializer)?);
    if vector.is_finite() { Ok(vector) } else { Err(D::Error::custom("expected finite numbers")) }
}
