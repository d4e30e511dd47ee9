//! What the game keeps in the player's own folders: settings, progress, awards and recordings.

mod daily_table;
mod expeditions;
mod folders;
mod game_awards;
mod library;
mod marathons;
mod names;
mod notice;
mod profile;
mod record_target;
mod recording;
mod recording_lock;
mod rivals;
mod run_file;
mod save_thread;
mod synced_file;
#[cfg(test)]
mod tests;
mod unfinished;

pub use self::{
    daily_table::{DailyTable, TableRefusal, TableRow},
    expeditions::Expeditions,
    folders::UserFolders,
    game_awards::GameAwards,
    library::{MAX_RECENT_REPLAYS, ReplayFolder, ReplayLibrary},
    names::{back_up, backup_path, slug, unused_dated_path, unused_path},
    notice::Notice,
    profile::Profile,
    record_target::RecordTarget,
    recording::Recording,
    rivals::RivalKind,
    unfinished::UnfinishedGame,
};
