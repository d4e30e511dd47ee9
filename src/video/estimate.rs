//! Guesses the size of a video before it is rendered. The figures are fitted to a few clips of the
//! campaign, from which another may differ by a third.

use super::{
    mp4::budget::{self, FULL_SOUND_RATE},
    quantities::FileSize,
    spec::{Format, Resolution},
};

/// Twice the pixels or twice the frames take less than twice the bytes.
pub(super) const GIF_PIXEL_EXPONENT: f64 = 0.9;
pub(super) const GIF_FPS_EXPONENT: f64 = 0.9;
const MP4_PIXEL_EXPONENT: f64 = 0.75;
const MP4_FPS_EXPONENT: f64 = 0.4;

/// The resolution that the rates below are for.
const REFERENCE_PIXELS: f64 = 640.0 * 360.0;
const REFERENCE_FPS: f64 = 25.0;

/// Bytes a second of the picture.
struct Rates {
    turn_based: f64,
    whole_field: f64,
    /// An arcade game in a square or upright frame, while the camera stands and while it moves.
    close_up: f64,
    moving: f64,
}

const GIF: Rates =
    Rates { turn_based: 200e3, whole_field: 750e3, close_up: 1100e3, moving: 3300e3 };
const MP4: Rates = Rates { turn_based: 80e3, whole_field: 250e3, close_up: 230e3, moving: 360e3 };

/// What a video shows, as far as its size depends on it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Footage {
    pub seconds: f64,
    pub is_arcade: bool,
    /// The share of the time in which the camera moves, if there is one.
    pub camera_motion: Option<f64>,
}

impl Footage {
    pub fn estimated_size(self, format: Format, resolution: Resolution) -> FileSize {
        let (rates, pixel_exponent, fps_exponent) = match format {
            Format::Mp4 => (MP4, MP4_PIXEL_EXPONENT, MP4_FPS_EXPONENT),
            Format::Gif | Format::Png => (GIF, GIF_PIXEL_EXPONENT, GIF_FPS_EXPONENT),
        };
        let rate = match self.camera_motion {
            Some(share) => rates.close_up + (rates.moving - rates.close_up) * share,
            None if self.is_arcade => rates.whole_field,
            None => rates.turn_based,
        };
        let rate = rate
            * (resolution.pixels() / REFERENCE_PIXELS).powf(pixel_exponent)
            * (f64::from(resolution.fps) / REFERENCE_FPS).powf(fps_exponent);
        match format {
            Format::Mp4 => budget::size_at(8.0 * rate + FULL_SOUND_RATE, self.seconds),
            Format::Gif | Format::Png => FileSize((rate * self.seconds) as u64),
        }
    }
}
