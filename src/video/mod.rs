//! `zuma render`'s engine: draws replays with the game's own view, without a window, and encodes the
//! frames as a GIF, an MP4 or a PNG.

mod camera;
mod caption;
mod cut;
mod error;
mod estimate;
mod gif;
mod gif_size;
mod match_band;
mod match_card;
mod match_cuts;
mod mp4;
mod offscreen;
mod palette;
mod part;
mod progress_file;
mod quantities;
pub(crate) mod readback;
mod reel;
mod renderer;
mod result_card;
mod side_by_side;
mod spec;
mod write;

pub(crate) use self::{
    camera::CameraPlan,
    caption::{MAX_CAPTION_FOOTER, MAX_CAPTION_LENGTH, caption_height},
    cut::{Cut, Pace, add_result_card},
    error::{TooLarge, VideoError},
    estimate::Footage,
    match_band::MatchBand,
    match_card::match_card,
    match_cuts::{match_reel_cuts, round_of_best_shot},
    mp4::require_ffmpeg,
    part::{VideoGame, VideoPart},
    progress_file::ProgressFile,
    quantities::{FileSize, Lufs},
    reel::{ReelLimit, reel_cuts},
    result_card::LENGTH as RESULT_CARD_LENGTH,
    side_by_side::SideBySide,
    spec::{Format, FrameShape, Resolution, VideoSpec, VideoStyle},
    write::{Progress, render, write_png},
};
