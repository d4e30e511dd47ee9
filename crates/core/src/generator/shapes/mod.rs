//! The shapes of each family of tracks, and the words that name them.
//!
//! A shape's function draws a sketch with random proportions. It need not draw a good one each time,
//! because the caller rejects the bad ones. Lengths are in field units from the field's centre, and
//! angles in degrees.

mod circuits;
mod coil;
mod emblems;
mod grid_walk;
mod knots;
mod loops;
mod mazes;
mod mirrored;
mod scrolls;
mod spirals;
mod switchbacks;
mod template;
mod twins;

use std::ops::RangeInclusive;

use super::{family::Family, sketch::Sketch};
use crate::rng::Rng;

pub(super) struct Shape {
    pub draw: fn(&mut Rng) -> Sketch,
    /// A level's name ends with one of these.
    pub words: &'static [&'static str],
    /// How often the tracks of a good sketch cross.
    pub crossings: RangeInclusive<usize>,
}

const fn flat(draw: fn(&mut Rng) -> Sketch, words: &'static [&'static str]) -> Shape {
    Shape { draw, words, crossings: 0..=0 }
}

const fn crossing(draw: fn(&mut Rng) -> Sketch, words: &'static [&'static str]) -> Shape {
    Shape { draw, words, crossings: 1..=6 }
}

static SPIRAL: [Shape; 4] = [
    flat(spirals::oval, &["Coil", "Spiral", "Whirl"]),
    flat(spirals::rippled, &["Whirl", "Eddy"]),
    flat(spirals::angular, &["Court", "Keep", "Spiral"]),
    flat(spirals::with_approach, &["Snail", "Coil", "Curl"]),
];
static SCROLL: [Shape; 3] = [
    flat(scrolls::s_shaped, &["Scroll", "Serpent"]),
    flat(scrolls::c_shaped, &["Scroll", "Curl"]),
    flat(scrolls::angular, &["Fret", "Clasp"]),
];
static SWITCHBACK: [Shape; 4] = [
    flat(switchbacks::rows, &["Bends", "Descent", "Meander"]),
    flat(switchbacks::zigzag_rows, &["Terraces", "Zigzag"]),
    flat(switchbacks::arches, &["Arches", "Rainbow"]),
    flat(switchbacks::columns, &["Hairpins", "Comb"]),
];
static WAVES: [Shape; 2] = [
    flat(circuits::waves, &["Waves", "Ripples", "Trail"]),
    flat(circuits::battlements, &["Ramparts", "Ridge"]),
];
static LOOPS: [Shape; 3] = [
    crossing(circuits::loop_row, &["Loops", "Ringlets"]),
    crossing(loops::garland, &["Garland", "Loops"]),
    crossing(loops::corner_loops, &["Buckle", "Ribbon"]),
];
static KNOT: [Shape; 3] = [
    crossing(knots::plait, &["Plait", "Twist"]),
    crossing(knots::pretzel, &["Knot", "Lasso"]),
    Shape { draw: mazes::woven, words: &["Tangle", "Knot"], crossings: 2..=6 },
];
static MAZE: [Shape; 3] = [
    flat(mazes::square, &["Maze", "Passage"]),
    flat(mazes::square, &["Labyrinth", "Alleys"]),
    flat(mazes::round, &["Labyrinth", "Horseshoe"]),
];
static EMBLEM: [Shape; 4] = [
    flat(emblems::angular_figure, &["Crest", "Emblem"]),
    flat(emblems::round_figure, &["Amulet", "Clearing"]),
    flat(emblems::star, &["Star", "Spark"]),
    flat(emblems::flower, &["Wreath", "Rosette"]),
];
static TWINS: [Shape; 5] = [
    flat(twins::spiral_arms, &["Vortex", "Pinwheel"]),
    flat(twins::angular_arms, &["Chase", "Pinwheel"]),
    flat(twins::hooks, &["Twins", "Dance"]),
    flat(twins::cascades, &["Cascades", "Streams"]),
    Shape { draw: mazes::turned_pair, words: &["Twins", "Chase"], crossings: 0..=4 },
];
static MIRRORED: [Shape; 5] = [
    flat(mirrored::horns, &["Horns", "Fountain"]),
    flat(mirrored::wings, &["Wings", "Gates"]),
    crossing(mirrored::braid, &["Braid", "Embrace"]),
    crossing(mirrored::interlocked, &["Embrace", "Knot"]),
    Shape { draw: mazes::mirrored_pair, words: &["Reflection", "Echo"], crossings: 0..=4 },
];

impl Family {
    pub(super) fn shapes(self) -> &'static [Shape] {
        match self {
            Self::Spiral => &SPIRAL,
            Self::Scroll => &SCROLL,
            Self::Switchback => &SWITCHBACK,
            Self::Waves => &WAVES,
            Self::Loops => &LOOPS,
            Self::Knot => &KNOT,
            Self::Maze => &MAZE,
            Self::Emblem => &EMBLEM,
            Self::Twins => &TWINS,
            Self::Mirrored => &MIRRORED,
        }
    }

    /// The words that the name of a level of this family may end with.
    pub fn words(self) -> impl Iterator<Item = &'static str> {
        self.shapes().iter().flat_map(|shape| shape.words).copied()
    }
}
