//! Landmarks: large pieces of scenery, which change nothing in the game.

use std::ops::RangeInclusive;

use serde::Deserialize;

use super::{
    LevelPart, LimitedList, Located, Numbers, keyword::keyword_enum, validator::Validator,
};
use crate::track::Point;

/// How far off the field a landmark's middle may be, so that one can stick in from beyond the edge.
const MAX_OFF_FIELD: i32 = 200;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Landmark {
    pub kind: LandmarkKind,
    /// The middle of the drawing.
    pub position: Point,
    /// In percent of the drawing's own size.
    pub size_percent: u16,
    /// Clockwise.
    pub rotation_degrees: i16,
}

/// An entry of the `landmarks` list, unchecked.
#[derive(Deserialize)]
pub(crate) struct ParsedLandmark {
    pub kind: LandmarkKind,
    pub at: Numbers,
    pub size: Option<Located<i64>>,
    pub turn: Option<Located<i64>>,
}

impl Landmark {
    pub const MAX_COUNT: usize = 12;
    pub const DEFAULT_SIZE: u16 = 100;
    pub(crate) const SIZE: RangeInclusive<u16> = 30..=250;
    pub(crate) const ROTATION: RangeInclusive<i16> = -360..=360;
}

pub(super) fn validate(
    parsed: &[Located<ParsedLandmark>],
    validator: &mut Validator,
) -> Vec<Landmark> {
    validator.begin(LevelPart::Landmarks);
    let parsed = validator.at_most(Landmark::MAX_COUNT, LimitedList::Landmarks, parsed);
    parsed.iter().filter_map(|landmark| landmark.value.validate(validator)).collect()
}

impl ParsedLandmark {
    fn validate(&self, validator: &mut Validator) -> Option<Landmark> {
        let position = validator.xy(&self.at, MAX_OFF_FIELD);
        let size = validator.number("size", &self.size, Landmark::SIZE);
        let rotation = validator.number("turn", &self.turn, Landmark::ROTATION);
        Some(Landmark {
            kind: self.kind,
            position: Point::from_units(position?),
            size_percent: size.unwrap_or(Landmark::DEFAULT_SIZE),
            rotation_degrees: rotation.unwrap_or(0),
        })
    }
}

keyword_enum! {
    /// Which drawing a landmark shows. Each is drawn for one theme, but a level may use any.
    pub enum LandmarkKind {
        Log = "log",
        Idol = "idol",
        Pond = "pond",
        Ruin = "ruin",
        Stump = "stump",
        Bloom = "bloom",
        Waterfall = "waterfall",
        Toadstools = "toadstools",
        Bones = "bones",
        Oasis = "oasis",
        Pyramid = "pyramid",
        Obelisk = "obelisk",
        Sphinx = "sphinx",
        Camp = "camp",
        Cacti = "cacti",
        Narwhal = "narwhal",
        Pines = "pines",
        Mammoth = "mammoth",
        Igloo = "igloo",
        Longboat = "longboat",
        Cabin = "cabin",
        Crystals = "crystals",
        Lavafall = "lavafall",
        Crater = "crater",
        Skull = "skull",
        Forge = "forge",
        Geode = "geode",
        Cart = "cart",
        Rift = "rift",
        Wreck = "wreck",
        Corals = "corals",
        Anchor = "anchor",
        Treasure = "treasure",
        Lagoon = "lagoon",
        Turtle = "turtle",
        Amphorae = "amphorae",
        Shrine = "shrine",
        Koi = "koi",
        Moondial = "moondial",
        Blossom = "blossom",
        Garden = "garden",
        Pagoda = "pagoda",
        Fox = "fox",
    }
}
