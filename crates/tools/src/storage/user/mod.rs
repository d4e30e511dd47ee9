//! What the game keeps in the user's own folders: settings, progress and recordings.

mod disk;
mod folders;
mod library;
mod names;
mod notice;
mod profile;
mod record_to;
mod recording;
mod saved;
#[cfg(test)]
mod tests;
mod unfinished;

pub use self::{
    folders::Folders,
    library::{Library, RECENT_CAP, Shelf},
    names::{free_name, fresh_name, keep_aside, slug},
    notice::Notice,
    profile::Profile,
    record_to::RecordTo,
    recording::Recording,
    unfinished::Unfinished,
};
