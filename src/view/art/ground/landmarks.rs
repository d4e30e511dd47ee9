//! Which drawing each landmark is, and which of them and of the small ornaments each world has.

use zuma_core::level::{
    LandmarkKind::{self, *},
    Theme,
};

use crate::view::art::svg::{Svg, svg};

pub(crate) fn at_home_in(theme: Theme) -> &'static [LandmarkKind] {
    match theme {
        Theme::Jungle => &[Log, Idol, Pond, Ruin, Stump, Bloom, Waterfall, Toadstools],
        Theme::Desert => &[Bones, Oasis, Pyramid, Obelisk, Sphinx, Camp, Cacti],
        Theme::Frost => &[Narwhal, Pines, Mammoth, Igloo, Longboat, Cabin, Crystals],
        Theme::Ember => &[Lavafall, Crater, Skull, Forge, Geode, Cart, Rift],
        Theme::Reef => &[Wreck, Corals, Anchor, Treasure, Lagoon, Turtle, Amphorae],
        Theme::Temple => &[Shrine, Koi, Moondial, Blossom, Garden, Pagoda, Fox],
    }
}

pub(crate) fn drawing(kind: LandmarkKind) -> Svg {
    match kind {
        Log => svg!("landmarks/log"),
        Idol => svg!("landmarks/idol"),
        Pond => svg!("landmarks/pond"),
        Ruin => svg!("landmarks/ruin"),
        Stump => svg!("landmarks/stump"),
        Bloom => svg!("landmarks/bloom"),
        Waterfall => svg!("landmarks/waterfall"),
        Toadstools => svg!("landmarks/toadstools"),
        Bones => svg!("landmarks/bones"),
        Oasis => svg!("landmarks/oasis"),
        Pyramid => svg!("landmarks/pyramid"),
        Obelisk => svg!("landmarks/obelisk"),
        Sphinx => svg!("landmarks/sphinx"),
        Camp => svg!("landmarks/camp"),
        Cacti => svg!("landmarks/cacti"),
        Narwhal => svg!("landmarks/narwhal"),
        Pines => svg!("landmarks/pines"),
        Mammoth => svg!("landmarks/mammoth"),
        Igloo => svg!("landmarks/igloo"),
        Longboat => svg!("landmarks/longboat"),
        Cabin => svg!("landmarks/cabin"),
        Crystals => svg!("landmarks/crystals"),
        Lavafall => svg!("landmarks/lavafall"),
        Crater => svg!("landmarks/crater"),
        Skull => svg!("landmarks/skull"),
        Forge => svg!("landmarks/forge"),
        Geode => svg!("landmarks/geode"),
        Cart => svg!("landmarks/cart"),
        Rift => svg!("landmarks/rift"),
        Wreck => svg!("landmarks/wreck"),
        Corals => svg!("landmarks/corals"),
        Anchor => svg!("landmarks/anchor"),
        Treasure => svg!("landmarks/treasure"),
        Lagoon => svg!("landmarks/lagoon"),
        Turtle => svg!("landmarks/turtle"),
        Amphorae => svg!("landmarks/amphorae"),
        Shrine => svg!("landmarks/shrine"),
        Koi => svg!("landmarks/koi"),
        Moondial => svg!("landmarks/moondial"),
        Blossom => svg!("landmarks/blossom"),
        Garden => svg!("landmarks/garden"),
        Pagoda => svg!("landmarks/pagoda"),
        Fox => svg!("landmarks/fox"),
    }
}

/// The share of its breadth that must be clear for it to be known. A track may cross the rest.
pub(super) fn core(kind: LandmarkKind) -> f32 {
    match kind {
        Pond | Oasis | Narwhal | Lagoon | Koi | Moondial => 0.55,
        Pyramid | Sphinx | Shrine | Garden | Fox => 0.9,
        Ruin | Stump | Lavafall | Crater | Corals | Blossom | Rift | Crystals => 0.6,
        _ => 0.75,
    }
}

/// The turns that suit it, in degrees.
pub(super) fn turns(kind: LandmarkKind) -> &'static [i16] {
    match kind {
        // These are hard to know upside down.
        Idol | Mammoth | Treasure | Lavafall | Waterfall | Fox => &[-16, -7, 0, 8, 15],
        // These are built square to the temple's tiles.
        Shrine | Garden | Moondial | Pagoda => &[0, 90, 270],
        _ => &[5, 35, 65, 95, 125, 155, 185, 215, 245, 275, 305, 335],
    }
}

pub(super) fn ornaments(theme: Theme) -> [Svg; 4] {
    macro_rules! ornaments {
        ($($name:literal),*) => { [$(svg!(concat!("ornaments/", $name))),*] };
    }
    match theme {
        Theme::Jungle => ornaments!("fern", "broadleaf", "bromeliad", "mossy-rocks"),
        Theme::Desert => ornaments!("agave", "sandstone", "potsherds", "dry-grass"),
        Theme::Frost => ornaments!("ice-spikes", "snowy-rocks", "sapling", "frozen-reeds"),
        Theme::Ember => ornaments!("obsidian", "cinders", "vent", "charred-branch"),
        Theme::Reef => ornaments!("starfish", "sea-fan", "seaweed", "scallops"),
        Theme::Temple => ornaments!("lantern", "bamboo", "maple", "stepping-stones"),
    }
}
