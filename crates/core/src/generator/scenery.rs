//! The scenes that a generated level may be played in: where each has its subject, and the words
//! that describe it.
//!
//! The view draws a scene from `assets/scenes`. This list is separate from those files, because a
//! seed must give the same level after a scene has been added or redrawn.

use super::{
    geometry::{are_within, field_grid, point},
    layout::Layout,
};
use crate::{level::Theme, track::Point};

/// A track hides the ground this far from its centre line, and the shooter this far from its middle.
const TRACK_REACH: i32 = 45;
const SHOOTER_REACH: i32 = 30;

pub struct Scene {
    /// The value of a level's `scene` key.
    pub keyword: &'static str,
    /// A level's name begins with one of these.
    pub words: [&'static str; 2],
    /// The parts of the drawing that should stay in sight, each as `[x, y, radius]`.
    subject: &'static [[i32; 3]],
    /// The subject has a face, or another detail that the shooter must not stand on.
    is_delicate: bool,
}

impl Scene {
    pub fn all_of(theme: Theme) -> &'static [Self] {
        match theme {
            Theme::Jungle => JUNGLE,
            Theme::Desert => DESERT,
            Theme::Frost => FROST,
            Theme::Ember => EMBER,
            Theme::Reef => REEF,
            Theme::Temple => TEMPLE,
        }
    }

    /// How much of the subject lies under the tracks.
    pub(super) fn hidden_percent(&self, layout: &Layout) -> usize {
        let subject = Vec::from_iter(field_grid(25, 0).filter(|&it| self.is_subject(it, 0)));
        let is_hidden = |&&ground: &&Point| {
            layout.spots.iter().any(|spot| are_within(TRACK_REACH, spot.point, ground))
        };
        100 * subject.iter().filter(is_hidden).count() / subject.len().max(1)
    }

    pub(super) fn allows_shooter(&self, at: Point) -> bool {
        !(self.is_delicate && self.is_subject(at, SHOOTER_REACH))
    }

    fn is_subject(&self, at: Point, margin: i32) -> bool {
        self.subject.iter().any(|&[x, y, radius]| are_within(radius + margin, point(x, y), at))
    }
}

const fn scene(
    keyword: &'static str,
    words: [&'static str; 2],
    subject: &'static [[i32; 3]],
) -> Scene {
    Scene { keyword, words, subject, is_delicate: false }
}

const fn delicate(
    keyword: &'static str,
    words: [&'static str; 2],
    subject: &'static [[i32; 3]],
) -> Scene {
    Scene { keyword, words, subject, is_delicate: true }
}

const JUNGLE: &[Scene] = &[
    scene("first-light", ["Sunlit", "Morning"], &[[810, 430, 130]]),
    delicate(
        "river-bend",
        ["Crocodile", "Riverside"],
        &[[400, 620, 70], [620, 610, 80], [820, 610, 60]],
    ),
    scene("fern-coil", ["Misty", "Mossy"], &[[1090, 450, 130]]),
    scene("hollow-log", ["Timber", "Shady"], &[[560, 450, 90], [830, 450, 100], [1080, 450, 90]]),
    scene("rope-bridge", ["Canyon", "Dizzy"], &[[1040, 450, 90]]),
    scene(
        "butterfly",
        ["Fluttering", "Azure"],
        &[[560, 430, 110], [800, 450, 70], [1040, 430, 110]],
    ),
    delicate("canopy-walk", ["Parrot", "Treetop"], &[[790, 265, 100]]),
    scene("fallen-leaf", ["Autumn", "Drifting"], &[[880, 480, 150]]),
    delicate(
        "twin-vines",
        ["Idol's", "Overgrown"],
        &[[800, 450, 100], [375, 425, 50], [1210, 425, 50]],
    ),
];

const DESERT: &[Scene] = &[
    delicate("sunken-court", ["Pharaoh's", "Flooded"], &[[1050, 440, 125]]),
    delicate("dunes", ["Sandy", "Parched"], &[[935, 570, 80], [1170, 400, 80]]),
    scene("pyramid", ["Ancient", "Limestone"], &[[780, 470, 110], [1380, 110, 70]]),
    delicate("two-caravans", ["Trader's", "Bazaar"], &[[625, 255, 80], [960, 610, 80]]),
    scene("hourglass", ["Timeless", "Trickling"], &[[800, 450, 80], [1120, 450, 120]]),
    scene("step-tomb", ["Buried", "Royal"], &[[800, 450, 100], [1230, 440, 80]]),
    scene("ship-of-the-desert", ["Camel", "Nomad"], &[[680, 440, 130], [1480, 160, 60]]),
    delicate("sunrise", ["Dawn", "Golden"], &[[800, 760, 120]]),
    scene("three-wells", ["Oasis", "Palm"], &[[300, 450, 80], [800, 450, 90], [1300, 450, 80]]),
];

const FROST: &[Scene] = &[
    scene("ice-crystal", ["Crystal", "Glittering"], &[[800, 450, 140]]),
    delicate("slalom", ["Skier's", "Snowy"], &[[785, 290, 60], [970, 530, 60]]),
    delicate("figure-skater", ["Skater's", "Twilight"], &[[1130, 400, 115]]),
    delicate("rams-horns", ["Ram's", "Highland"], &[[800, 300, 110], [800, 600, 80]]),
    scene("aurora", ["Polar", "Northern"], &[[800, 720, 100]]),
    delicate("frozen-knot", ["Icebound", "Viking"], &[[800, 150, 90]]),
    scene("ice-fishing", ["Angler's", "Frosty"], &[[380, 480, 100], [800, 480, 100]]),
    delicate("crevasse", ["Mammoth", "Glacier"], &[[345, 335, 85]]),
    scene("avalanche", ["Alpine", "Rumbling"], &[]),
];

const EMBER: &[Scene] = &[
    delicate("ember-heart", ["Glowing", "Molten"], &[[1130, 400, 140]]),
    delicate("smoke-rings", ["Smoky", "Sulphur"], &[[1070, 560, 110]]),
    scene("crossed-tongs", ["Smith's", "Iron"], &[[800, 430, 80], [800, 760, 60]]),
    scene("bellows", ["Copper", "Furnace"], &[[800, 300, 140]]),
    scene("fire-knot", ["Burning", "Scorched"], &[[800, 380, 90]]),
    scene(
        "twin-dragons",
        ["Dragon's", "Scaly"],
        &[[110, 720, 70], [800, 450, 90], [1490, 180, 70]],
    ),
    scene("caldera", ["Lava", "Volcanic"], &[[780, 430, 140]]),
    scene("anvil", ["Hammered", "Steel"], &[[860, 250, 80], [825, 430, 80]]),
    delicate("phoenix", ["Firebird", "Blazing"], &[[800, 310, 100]]),
];

const REEF: &[Scene] = &[
    scene("low-tide", ["Castaway", "Pirate"], &[[1000, 470, 140]]),
    delicate("sea-scroll", ["Nautilus", "Pearly"], &[[900, 130, 60], [625, 665, 80]]),
    delicate("breakers", ["Dolphin", "Foaming"], &[[1070, 400, 70]]),
    scene("starfish", ["Coral", "Tidal"], &[[800, 460, 140]]),
    scene("anchor", ["Rusty", "Harbour"], &[[800, 450, 70], [800, 760, 60]]),
    scene("upwelling", ["Lagoon", "Turquoise"], &[[800, 450, 100]]),
    scene("reef-knot", ["Sailor's", "Salty"], &[[800, 450, 110]]),
    delicate("whale", ["Whalesong", "Deep"], &[[520, 520, 110]]),
    scene("maelstrom", ["Stormy", "Churning"], &[[800, 450, 130]]),
];

const TEMPLE: &[Scene] = &[
    delicate("moon-gate", ["Midnight", "Blossom"], &[[800, 345, 115]]),
    scene("paper-lantern", ["Lantern", "Festival"], &[[800, 420, 110]]),
    scene("lotus", ["Petal", "Tranquil"], &[[800, 450, 110], [800, 760, 60]]),
    delicate("silver-key", ["Silver", "Secret"], &[[1080, 170, 90], [290, 450, 110]]),
    scene("behind-the-screen", ["Painted", "Silken"], &[[800, 400, 90], [1500, 380, 50]]),
    scene("day-and-night", ["Equinox", "Celestial"], &[[425, 300, 110], [1115, 520, 110]]),
    delicate("moonlit-stair", ["Cloudy", "Jade"], &[[330, 110, 50], [620, 530, 70]]),
    scene("moon-in-the-glass", ["Moonlit", "Koi"], &[[465, 355, 180]]),
    scene("four-winds", ["Windy", "Compass"], &[[800, 450, 120]]),
];
