//! Which world and mode the map shows, and which of its levels gets the focus.

use bevy::prelude::*;
use zuma_core::game::{GameMode, LevelId, Progress};

use crate::campaign;

/// The map's tabs, which choose the mode that a level's button starts.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) enum MapMode {
    #[default]
    Adventure,
    Challenge,
    Hard,
}

impl MapMode {
    fn of(mode: GameMode) -> Self {
        match mode {
            GameMode::Challenge(_) => Self::Challenge,
            GameMode::Hard(_) => Self::Hard,
            _ => Self::Adventure,
        }
    }

    pub fn game_mode(self, level: LevelId) -> GameMode {
        match self {
            Self::Adventure => GameMode::Level(level),
            Self::Challenge => GameMode::Challenge(level),
            Self::Hard => GameMode::Hard(level),
        }
    }
}

/// What the map shows. Any change to this resource rebuilds the map.
#[derive(Resource, Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct MapPage {
    pub mode: MapMode,
    /// The level that has the focus at first. The map shows this level's world.
    pub level: LevelId,
    /// Whether the player's marker, the scarab, walks up to `level` from the level before.
    pub is_arriving: bool,
}

impl MapPage {
    /// The page to open the map on: the level last played, or the next one if that is newly unlocked.
    pub fn initial(progress: &Progress) -> Self {
        let is_new = |&mode: &GameMode| campaign::is_unlocked_without_stars(mode, progress);
        let last = progress.last_map_mode.as_ref().and_then(|key| key.known());
        let last = last.filter(|&mode| campaign::contains(mode));
        let next = last.and_then(campaign::next).filter(is_new);
        let game =
            next.or(last).or_else(|| campaign::level_ids().map(GameMode::Level).find(is_new));
        Self {
            mode: game.map(MapMode::of).unwrap_or_default(),
            level: game.and_then(GameMode::level_id).unwrap_or_default(),
            is_arriving: game != last,
        }
    }

    /// The page of a world, with the focus on its first unlocked level that has no result yet.
    pub fn of_world(world: usize, mode: MapMode, progress: &Progress) -> Self {
        let is_new = |&level: &LevelId| {
            let game = mode.game_mode(level);
            campaign::is_unlocked_without_stars(game, progress)
                && progress.current_records.best(game).is_none()
        };
        let level = campaign::level_ids_of_world(world).find(is_new);
        Self { mode, level: level.unwrap_or(LevelId { world, index: 0 }), is_arriving: false }
    }

    /// The game of the level that has the focus at first.
    pub fn game(self) -> GameMode {
        self.mode.game_mode(self.level)
    }

    pub fn world(self) -> usize {
        self.level.world
    }

    /// The games that the page's level buttons start, in order.
    pub fn games(self) -> Vec<GameMode> {
        campaign::level_ids_of_world(self.world()).map(|level| self.mode.game_mode(level)).collect()
    }

    /// The nearest world with an unlocked level: an earlier one if `direction` is negative, else a
    /// later one.
    pub fn neighbouring_world(self, direction: i32, progress: &Progress) -> Option<usize> {
        let is_unlocked = |&world: &usize| {
            campaign::level_ids_of_world(world)
                .any(|level| campaign::is_unlocked(GameMode::Level(level), progress))
        };
        match direction < 0 {
            true => (0..self.world()).rev().find(is_unlocked),
            false => (self.world() + 1..campaign::worlds().len()).find(is_unlocked),
        }
    }
}

#[cfg(test)]
mod tests {
    use zuma_core::game::{BestWin, ModeKey};

    use super::*;

    #[test]
    fn the_map_opens_on_the_level_last_played_or_on_the_one_just_unlocked() {
        let opens_on = |won: &[&str], place: &str| {
            let mut progress = Progress { last_map_mode: Some(ModeKey::parse(place)), ..default() };
            for key in won {
                progress
                    .current_records
                    .won
                    .insert(ModeKey::parse(key), BestWin { stars: 2, score: 1 });
            }
            let page = MapPage::initial(&progress);
            page.game().key()
        };
        assert_eq!(opens_on(&[], "no such level"), "1-1");
        assert_eq!(opens_on(&[], "7-1"), "1-1", "a level of a later release");
        assert_eq!(opens_on(&["1-1"], "1-2"), "1-2");
        assert_eq!(opens_on(&["1-1", "1-2"], "1-1"), "1-1");
        assert_eq!(opens_on(&["1-10"], "1-10"), "2-1");
        assert_eq!(opens_on(&["3-4"], "challenge-3-4"), "challenge-3-4");
    }
}
