//! What follows a loss in the campaign: a retry on a new chain, and after several losses in a row
//! the offer of an easier try.

use bevy::prelude::*;
use zuma_core::{
    game::{GameHeader, GameMode, LevelId},
    rules::Outcome,
};

use crate::{
    campaign,
    ui::launch::{LaunchOptions, NextGame},
};

const LOSSES_FOR_EASIER_TRY: u32 = 3;

/// The level of the Adventure that was played last, and how often in a row it has been lost since
/// the program started.
#[derive(Resource, Default)]
pub(super) struct LossStreak {
    level: LevelId,
    losses: u32,
}

impl LossStreak {
    /// Counts a finished game. Returns its level if an easier try of that is due. Games of other
    /// modes leave the streak as it is, and so does a lost easier try, which Retry repeats.
    pub fn count(&mut self, header: &GameHeader, outcome: Outcome) -> Option<LevelId> {
        let Some(GameMode::Level(level)) = header.mode() else { return None };
        let losses = match outcome {
            Outcome::Won => 0,
            Outcome::Lost if campaign::is_easier_try(header) => return None,
            Outcome::Lost if level == self.level => self.losses + 1,
            Outcome::Lost => 1,
        };
        *self = Self { level, losses };
        (losses >= LOSSES_FOR_EASIER_TRY).then_some(level)
    }
}

/// The game that Retry or Restart starts on a level of the campaign: a new chain after a loss, and
/// the same chain for a game that has not ended. `None` after a win, and in any other mode, except
/// that an earlier day's Daily gives way to today's.
pub(super) fn next_attempt(header: &GameHeader, outcome: Option<Outcome>) -> Option<NextGame> {
    // A continued game may hold an earlier release's level, so the level is looked up again.
    let mut next = match header.mode()? {
        GameMode::Level(id) if campaign::is_easier_try(header) => {
            campaign::contains(GameMode::Level(id)).then(|| campaign::easier_try(id))?
        }
        mode @ (GameMode::Level(_) | GameMode::Hard(_)) => campaign::header(mode)?,
        GameMode::Daily(date) if date < campaign::today() => {
            return NextGame::built_in(GameMode::Daily(campaign::today()));
        }
        _ => return None,
    };
    match outcome {
        Some(Outcome::Won) => None,
        Some(Outcome::Lost) => Some(NextGame::with_new_seed(next)),
        None => {
            if next.setup.level() == header.setup.level() {
                next = header.clone();
            }
            Some(NextGame::new(next, LaunchOptions::default()))
        }
    }
}

#[cfg(test)]
mod tests {
    use jiff::civil::date;

    use super::*;

    const SECOND: LevelId = LevelId { world: 0, index: 1 };

    fn header(id: LevelId) -> GameHeader {
        campaign::header(GameMode::Level(id)).unwrap()
    }

    #[test]
    fn the_third_loss_in_a_row_on_one_level_brings_the_offer() {
        let (mut streak, first) = (LossStreak::default(), LevelId::FIRST);
        let mut lose = |id| streak.count(&header(id), Outcome::Lost);
        let offers = [first, first, SECOND, SECOND, SECOND, SECOND].map(&mut lose);
        assert_eq!(offers, [None, None, None, None, Some(SECOND), Some(SECOND)]);
        assert_eq!(streak.count(&campaign::easier_try(SECOND), Outcome::Lost), None);
        assert_eq!(streak.count(&header(SECOND), Outcome::Won), None);
        assert_eq!(streak.count(&header(SECOND), Outcome::Lost), None);
    }

    #[test]
    fn only_a_loss_deals_a_new_chain_and_never_in_a_daily() {
        for played in [header(SECOND), campaign::easier_try(SECOND)] {
            let retry = next_attempt(&played, Some(Outcome::Lost)).unwrap().replay.header;
            assert_eq!((&retry.title, retry.setup.level()), (&played.title, played.setup.level()));
            assert_ne!(retry.setup, played.setup);
            assert_eq!(next_attempt(&retry, None).unwrap().replay.header, retry);
            assert!(next_attempt(&retry, Some(Outcome::Won)).is_none());
        }
        let daily = |date| campaign::header(GameMode::Daily(date)).unwrap();
        assert!(next_attempt(&daily(date(9000, 12, 25)), Some(Outcome::Lost)).is_none());
        let past = daily(date(2020, 12, 25));
        assert_ne!(next_attempt(&past, None).unwrap().replay.header.mode(), past.mode());
    }
}
