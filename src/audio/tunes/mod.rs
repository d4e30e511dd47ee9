//! The compositions, one a file. `notation` explains how their lines are written.

mod boss;
mod desert;
mod ember;
mod finale;
mod frost;
mod jungle;
mod puzzle;
mod reef;
mod temple;
mod title;

use super::{cue::Tune, score::Score};
// What the tunes are written with.
use super::{orchestra, props, score, signal::Pitch};

pub(super) fn score(tune: Tune) -> &'static Score {
    match tune {
        Tune::Title => &title::SCORE,
        Tune::Jungle => &jungle::SCORE,
        Tune::Desert => &desert::SCORE,
        Tune::Frost => &frost::SCORE,
        Tune::Ember => &ember::SCORE,
        Tune::Reef => &reef::SCORE,
        Tune::Temple => &temple::SCORE,
        Tune::Boss => &boss::SCORE,
        Tune::Finale => &finale::SCORE,
        Tune::Puzzle => &puzzle::SCORE,
    }
}
