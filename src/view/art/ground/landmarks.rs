//! Which drawing each landmark is, and which of them and of the small ornaments each world has.

use crate::{
    game::{
        LandmarkKind::{self, *},
        Theme,
    },
    view::art::svg::{Svg, svg},
};

pub(super) fn at_home_in(theme: Theme) -> &'static [LandmarkKind] {
    match theme {
        Theme::Jungle => &[Log, Idol, Pond, Ruin, Stump, Bloom],
        Theme::Desert => &[Bones, Oasis, Pyramid, Obelisk, Sphinx],
        Theme::Frost => &[Narwhal, Pines, Mammoth, Igloo, Longboat],
        Theme::Ember => &[Lavafall, Crater, Skull, Forge, Geode],
        Theme::Reef => &[Wreck, Corals, Anchor, Treasure, Lagoon],
        Theme::Temple => &[Shrine, Koi, Moondial, Blossom, Garden],
    }
}

pub(super) fn drawing(kind: LandmarkKind) -> Svg {
    match kind {
        Log => svg!("landmarks/log"),
        Idol => svg!("landmarks/idol"),
        Pond => svg!("landmarks/pond"),
        Ruin => svg!("landmarks/ruin"),
        Stump => svg!("landmarks/stump"),
        Bloom => svg!("landmarks/bloom"),
        Bones => svg!("landmarks/bones"),
        Oasis => svg!("landmarks/oasis"),
        Pyramid => svg!("landmarks/pyramid"),
        Obelisk => svg!("landmarks/obelisk"),
        Sphinx => svg!("landmarks/sphinx"),
        Narwhal => svg!("landmarks/narwhal"),
        Pines => svg!("landmarks/pines"),
        Mammoth => svg!("landmarks/mammoth"),
        Igloo => svg!("landmarks/igloo"),
        Longboat => svg!("landmarks/longboat"),
        Lavafall => svg!("landmarks/lavafall"),
        Crater => svg!("landmarks/crater"),
        Skull => svg!("landmarks/skull"),
        Forge => svg!("landmarks/forge"),
        Geode => svg!("landmarks/geode"),
        Wreck => svg!("landmarks/wreck"),
        Corals => svg!("landmarks/corals"),
        Anchor => svg!("landmarks/anchor"),
        Treasure => svg!("landmarks/treasure"),
        Lagoon => svg!("landmarks/lagoon"),
        Shrine => svg!("landmarks/shrine"),
        Koi => svg!("landmarks/koi"),
        Moondial => svg!("landmarks/moondial"),
        Blossom => svg!("landmarks/blossom"),
        Garden => svg!("landmarks/garden"),
    }
}

/// The share of its breadth that must be clear for it to be known. A track may cross the rest.
pub(super) fn core(kind: LandmarkKind) -> f32 {
    match kind {
        Pond | Oasis | Narwhal | Lagoon | Koi | Moondial | Garden => 0.5,
        Ruin | Stump | Lavafall | Crater | Corals | Blossom => 0.6,
        _ => 0.75,
    }
}

/// Whether it is hard to know when it is upside down.
pub(super) fn has_a_top(kind: LandmarkKind) -> bool {
    matches!(kind, Idol | Mammoth | Treasure | Lavafall)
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
