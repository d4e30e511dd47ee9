//! Finds where a marathon's run goes on, so that leaving a game never undoes it.

use zuma_core::{awards::RunTotal, game::MarathonKind, rules::Outcome};

use super::{Profile, UnfinishedGame};
use crate::storage::read;

impl Profile {
    /// The recording of the run's next game, if that game has begun and can be continued.
    ///
    /// A game that has begun and cannot be continued is counted first: as it ended, if the program
    /// was killed before it could save that, and as lost if its recording has been deleted.
    pub fn settle_marathon(&self, kind: MarathonKind) -> Option<UnfinishedGame> {
        // Another copy of the game may have played on.
        self.flush();
        let run = self.awards().marathon(kind).under_way()?.clone();
        let recorded = self.unfinished_paths().into_iter().find_map(|path| {
            let replay = read::replay(&path).ok().filter(|replay| run.awaits(&replay.header))?;
            Some(UnfinishedGame { path, replay })
        });
        let (outcome, result) = match recorded {
            Some(game) => match game.replay.outcome() {
                Some(outcome) => {
                    (outcome, RunTotal { time: game.replay.length(), score: game.replay.score() })
                }
                None => return Some(game),
            },
            None => (Outcome::Lost, run.game_under_way?),
        };
        let game = run.next_game()?;
        self.change_awards(move |awards| awards.marathon_mut(kind).end_game(game, outcome, result));
        None
    }
}
