//! [`DailyTable`]: the games of one date's Daily that friends have sent, and the player's own best,
//! by score.
//!
//! The table has no file of its own. It is the replays in one folder, which are verified whenever it
//! is opened, so nothing but a game that was really played can be in it.

use std::{
    collections::BTreeSet,
    fs,
    path::{Path, PathBuf},
    sync::Arc,
};

use jiff::civil::Date;
use zuma_core::{
    game::{GameHeader, GameMode, PlayerName, Replay},
    sim::{Simulation, replay::Desync},
};

use super::{Profile, UserFolders, unused_path};
use crate::storage::{FileError, read, write};

/// What the name of every file in the table's folder begins with. Its date follows.
const FILE_PREFIX: &str = "daily-";

#[derive(Clone)]
pub struct DailyTable {
    pub day: Date,
    /// The best score first.
    pub rows: Vec<TableRow>,
    /// The files that were left out, for the player to be told about.
    pub refused: Vec<(PathBuf, TableRefusal)>,
    /// The game that everyone gets on `day`.
    genuine: GameHeader,
    profile: Profile,
}

#[derive(Clone)]
pub struct TableRow {
    pub replay: Arc<Replay>,
    /// The table's copy of a friend's game. `None` for the player's own best.
    pub file: Option<PathBuf>,
}

/// Why a file is not in a table.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum TableRefusal {
    /// The file cannot be read, or its copy cannot be written.
    File(FileError),
    /// The replay's level, seed or tuning is not that of the date's Daily.
    NotGenuine,
    Unfinished,
    /// The replay's orders do not give the scores that it claims.
    OutOfStep(Desync),
    /// The table has a game of this player that is at least as good.
    NotTheBest(PlayerName),
    Full,
}

impl DailyTable {
    /// How many friends' games a day's table holds. Each is simulated when the table is opened.
    pub const MAX_FRIENDS: usize = 50;

    /// Reads and verifies the games of `day`, whose Daily is `genuine`.
    pub fn open(profile: &Profile, day: Date, genuine: GameHeader) -> Self {
        // The latest game may still be on its way to the best ones.
        profile.flush();
        let own_best = profile.library.best_game(&genuine);
        let (rows, refused, profile) = (Vec::new(), Vec::new(), profile.clone());
        let mut table = Self { day, rows, refused, genuine, profile };
        if let Some(own_best) = own_best.filter(|best| table.check(best).is_ok()) {
            table.insert(own_best, None);
        }
        let files = table_files(&table.profile.folders).filter(|file| day_of(file) == Some(day));
        let readable = files.take(Self::MAX_FRIENDS).filter_map(|file| {
            let replay = read::replay(&file).map_err(TableRefusal::File);
            match replay.and_then(|replay| table.check(&replay).map(|()| replay)) {
                Ok(replay) => Some((replay, file)),
                Err(refusal) => {
                    table.refused.push((file, refusal));
                    None
                }
            }
        });
        let mut games = Vec::from_iter(readable);
        // Files that were copied into the folder may repeat a game or a player.
        games.sort_by_key(|(replay, _)| std::cmp::Reverse(replay.score()));
        for (replay, file) in games {
            if !table.has_game(&replay) && table.row_of(&replay).is_none() {
                table.insert(replay, Some(file));
            }
        }
        table
    }

    /// The dates for which a friend's game is stored.
    pub fn days(folders: &UserFolders) -> BTreeSet<Date> {
        table_files(folders).filter_map(|file| day_of(&file)).collect()
    }

    /// Verifies a friend's game, and stores a copy of it in place of that friend's worse one. A game
    /// that is in the table already changes nothing, under whatever name it comes.
    pub fn add(&mut self, replay: Replay) -> Result<(), TableRefusal> {
        self.check(&replay)?;
        if self.has_game(&replay) {
            return Ok(());
        }
        let folders = &self.profile.folders;
        let stored = table_files(folders).filter(|file| day_of(file) == Some(self.day)).count();
        let earlier = self.row_of(&replay);
        match earlier.zip(replay.player.as_ref()) {
            Some((row, name)) if self.rows[row].replay.score() >= replay.score() => {
                return Err(TableRefusal::NotTheBest(name.clone()));
            }
            None if stored >= Self::MAX_FRIENDS => return Err(TableRefusal::Full),
            _ => {}
        }
        let file = save_named(&folders.daily_tables(), &replay).map_err(TableRefusal::File)?;
        let removed = earlier.map_or(Ok(()), |row| self.remove(row));
        self.insert(replay, Some(file));
        removed.map_err(TableRefusal::File)
    }

    /// Takes a friend's game out of the table, and deletes the table's copy of it.
    pub fn remove(&mut self, row: usize) -> Result<(), FileError> {
        if let Some(file) = self.rows.get(row).and_then(|row| row.file.as_ref()) {
            self.profile.library.delete(file)?;
            self.rows.remove(row);
        }
        Ok(())
    }

    fn check(&self, replay: &Replay) -> Result<(), TableRefusal> {
        let (header, genuine) = (&replay.header, &self.genuine);
        if header.mode_key != genuine.mode_key || header.setup != genuine.setup {
            Err(TableRefusal::NotGenuine)
        } else if replay.outcome().is_none() {
            Err(TableRefusal::Unfinished)
        } else {
            Simulation::default().verify(replay).map_err(TableRefusal::OutOfStep)
        }
    }

    fn has_game(&self, replay: &Replay) -> bool {
        self.rows.iter().any(|row| row.replay.checks == replay.checks)
    }

    /// The row of the friend who played `replay`. Games without a name are all of different friends.
    fn row_of(&self, replay: &Replay) -> Option<usize> {
        let name = replay.player.as_ref()?;
        self.rows.iter().position(|row| row.replay.player.as_ref() == Some(name))
    }

    fn insert(&mut self, replay: Replay, file: Option<PathBuf>) {
        let place = self.rows.partition_point(|row| row.replay.score() >= replay.score());
        self.rows.insert(place, TableRow { replay: Arc::new(replay), file });
    }
}

impl Profile {
    /// Saves a Daily's replay in `folder`, with the player's name in it, to be sent to a friend.
    pub fn save_daily_to_send(&self, replay: &Replay, folder: &Path) -> Result<PathBuf, FileError> {
        let mut signed = replay.clone();
        signed.player = self.settings().player_name.clone();
        save_named(folder, &signed)
    }
}

/// Writes a new file such as `daily-2026-12-25-ann-48200.replay`.
fn save_named(folder: &Path, replay: &Replay) -> Result<PathBuf, FileError> {
    let mode = replay.header.mode().map(GameMode::key).unwrap_or_default();
    let player = replay.player.as_ref().map_or("", PlayerName::as_str);
    let path = unused_path(folder, &format!("{mode} {player} {}", replay.score()), "replay");
    write::with_folder(&path, replay.to_string().as_bytes()).map(|()| path)
}

/// The replays in the tables' folder, in the order of their names.
fn table_files(folders: &UserFolders) -> impl Iterator<Item = PathBuf> + use<> {
    let entries = fs::read_dir(folders.daily_tables()).into_iter().flatten().flatten();
    let files = BTreeSet::from_iter(entries.map(|entry| entry.path()));
    files.into_iter().filter(|file| read::extension(file) == "replay")
}

fn day_of(file: &Path) -> Option<Date> {
    let name = file.file_name()?.to_str()?.strip_prefix(FILE_PREFIX)?;
    name.get(.."YYYY-MM-DD".len())?.parse().ok()
}
