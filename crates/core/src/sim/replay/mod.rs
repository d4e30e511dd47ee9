//! Records a game into a `Replay`, verifies a replay, and plays one back with seeking.

mod highlights;

mod playback;
mod record;
mod record_contest;
mod verify;

pub use self::{
    highlights::{Highlight, Hit},
    playback::Playback,
    record_contest::record_contest,
    verify::Desync,
};
