//! Words what a race and the Daily's table have to say. The messages are in `race.ftl`.

use zuma_core::{
    bot::Skill,
    game::{PlayerName, RaceMargin, RaceResult},
};
use zuma_tools::storage::user::{DailyTable, RivalKind, TableRefusal};

use super::phrase::{Phrase, phrase};

/// The room for a player's name, in letters of ordinary width.
const NAME_ROOM: usize = 20;

impl From<&PlayerName> for Phrase {
    fn from(name: &PlayerName) -> Self {
        Self::user_name(name.as_str(), NAME_ROOM)
    }
}

/// The name of a rival whose replay holds none.
impl From<RivalKind> for Phrase {
    fn from(kind: RivalKind) -> Self {
        match kind {
            RivalKind::Recording => phrase!("race-recording"),
            RivalKind::LastGame => phrase!("race-last-game"),
            RivalKind::OwnBest => phrase!("race-own-best"),
            RivalKind::Friend => phrase!("table-unnamed"),
            RivalKind::Bot(Skill::Novice) => phrase!("race-novice"),
            RivalKind::Bot(Skill::Average) => phrase!("race-average"),
            RivalKind::Bot(Skill::Expert) => phrase!("race-expert"),
        }
    }
}

impl From<RaceResult> for Phrase {
    fn from(result: RaceResult) -> Self {
        use {RaceMargin::*, RaceResult::*};
        match result {
            Won(Points(points)) => phrase!("race-won", points = points),
            Lost(Points(points)) => phrase!("race-lost", points = points),
            Won(Goal) => phrase!("race-won-by-goal"),
            Lost(Goal) => phrase!("race-lost-by-goal"),
            Tied => phrase!("race-tied"),
        }
    }
}

/// Says why the file of this name is not in a Daily's table.
pub(crate) fn table_refusal(file: &str, refusal: TableRefusal) -> Phrase {
    let cause = match refusal {
        // The error names its own file.
        TableRefusal::File(error) => return error.into(),
        TableRefusal::NotGenuine => phrase!("table-not-genuine"),
        TableRefusal::Unfinished => phrase!("table-unfinished"),
        TableRefusal::OutOfStep(desync) => desync.into(),
        TableRefusal::NotTheBest(name) => phrase!("table-not-the-best", name = Phrase::from(&name)),
        TableRefusal::Full => phrase!("table-full", count = DailyTable::MAX_FRIENDS),
    };
    phrase!("table-refused", file = Phrase::quoted(file), cause = cause)
}
