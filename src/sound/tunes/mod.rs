//! The compositions, one a file. `notation` explains how their lines are written.

mod desert;
mod ember;
mod frost;
mod jungle;
mod puzzle;
mod title;

use super::cue::Tune;
use super::score::Score;
// What the tunes are written with.
use super::{orchestra, score, signal::Pitch};

pub(super) fn score(tune: Tune) -> &'static Score {
    match tune {
        Tune::Title => &title::SCORE,
        Tune::Jungle => &jungle::SCORE,
        Tune::Desert => &desert::SCORE,
        Tune::Frost => &frost::SCORE,
        Tune::Ember => &ember::SCORE,
        Tune::Puzzle => &puzzle::SCORE,
    }
}
