//! [`Trial`]: the games behind one row of a level's results.

use std::sync::Arc;

use zuma_core::level::Level;

use super::GameResult;
use crate::agent::Player;

/// One player's games on one variant of a level, in the order of their seeds.
#[derive(Clone, Debug)]
pub struct Trial {
    pub level: Arc<Level>,
    /// The numbers that `--set` changed, as in `tempo=1.4`.
    pub variant: Option<String>,
    pub player: Player,
    pub games: Vec<GameResult>,
}

impl Trial {
    pub fn wins(&self) -> usize {
        self.games.iter().filter(|game| game.is_won()).count()
    }

    /// The median of a figure over the games that were won, or over all if none was.
    pub fn median<T: Ord + Copy>(&self, figure: fn(&GameResult) -> T) -> T {
        let has_won = self.wins() > 0;
        let counted = self.games.iter().filter(|game| game.is_won() == has_won);
        let mut figures: Vec<_> = counted.map(figure).collect();
        figures.sort_unstable();
        figures[figures.len() / 2]
    }
}
