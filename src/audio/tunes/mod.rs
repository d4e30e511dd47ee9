//! The game's tunes, each in a file of its own.

mod boss;
mod desert;
mod ember;
mod expedition;
mod finale;
mod frost;
mod jungle;
mod puzzle;
mod reef;
mod shop;
mod temple;
mod title;
mod versus;

use super::{composition::Composition, cue::Tune};

pub(super) fn composition(tune: Tune) -> &'static Composition {
    match tune {
        Tune::Title => &title::COMPOSITION,
        Tune::Jungle => &jungle::COMPOSITION,
        Tune::Desert => &desert::COMPOSITION,
        Tune::Frost => &frost::COMPOSITION,
        Tune::Ember => &ember::COMPOSITION,
        Tune::Reef => &reef::COMPOSITION,
        Tune::Temple => &temple::COMPOSITION,
        Tune::Boss => &boss::COMPOSITION,
        Tune::Finale => &finale::COMPOSITION,
        Tune::Puzzle => &puzzle::COMPOSITION,
        Tune::Expedition => &expedition::COMPOSITION,
        Tune::Shop => &shop::COMPOSITION,
        Tune::Versus => &versus::COMPOSITION,
    }
}
