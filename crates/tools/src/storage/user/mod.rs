//! What the game keeps in the player's own folders: settings, progress and recordings.

mod folders;
mod library;
mod names;
mod notice;
mod profile;
mod record_to;
mod recording;
mod recording_lock;
mod save_thread;
mod synced_file;
#[cfg(test)]
mod tests;
mod unfinished;

pub use self::{
    folders::Folders,
    library::{Library, RECENT_CAP, Shelf},
    names::{free_name, fresh_name, keep_aside, kept_name, slug},
    notice::Notice,
    profile::Profile,
    record_to::RecordTo,
    recording::Recording,
    unfinished::Unfinished,
};
