//! Shares a limited file size between an MP4's picture and its sound. Rates are in bits a second.

use crate::video::{quantities::FileSize, spec::Resolution};

pub(crate) const FULL_SOUND_RATE: f64 = 160e3;
const LEAST_SOUND_RATE: f64 = 32e3;
const SOUND_SHARE: f64 = 0.12;
/// Below this, the balls' colours can no longer be told apart.
const LEAST_PICTURE_RATE: f64 = 60e3;
/// The container's headers, in bytes, and its index of the frames.
const HEADER_BYTES: f64 = 4e3;
const INDEX_RATE: f64 = 8e3;
/// With fewer bits than this to a pixel, a smaller picture looks better.
const LEAST_BITS_PER_PIXEL: f64 = 0.03;
const SMALLEST_SIDE: f64 = 180.0;
/// A higher frame rate is halved before the picture is made smaller.
const USUAL_FPS: u32 = 30;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Budget {
    pub picture_rate: f64,
    pub sound_rate: f64,
    pub resolution: Resolution,
}

/// The size of an MP4 whose picture and sound have `rate` together.
pub(crate) fn size_at(rate: f64, seconds: f64) -> FileSize {
    FileSize((HEADER_BYTES + (rate + INDEX_RATE) * seconds / 8.0).ceil() as u64)
}

/// The smallest limit that a video of this length accepts.
pub(crate) fn least_size(seconds: f64) -> FileSize {
    size_at(LEAST_PICTURE_RATE + LEAST_SOUND_RATE, seconds)
}

impl Budget {
    /// `size` should be at least the [`least_size`].
    pub fn new(size: FileSize, seconds: f64, full: Resolution) -> Self {
        let rate = (size.as_bytes() - HEADER_BYTES) * 8.0 / seconds - INDEX_RATE;
        let sound_rate = (SOUND_SHARE * rate).clamp(LEAST_SOUND_RATE, FULL_SOUND_RATE);
        let picture_rate = rate - sound_rate;
        let share_of_pixels =
            |fps: u32| picture_rate / LEAST_BITS_PER_PIXEL / f64::from(fps) / full.pixels();
        let fps = match share_of_pixels(full.fps) {
            1.0.. => full.fps,
            _ => full.fps / full.fps.div_ceil(USUAL_FPS),
        };
        let short_side = f64::from(full.size.min_element()) * share_of_pixels(fps).sqrt();
        let resolution = Resolution { fps, ..full }.scaled_to(short_side.max(SMALLEST_SIDE));
        Self { picture_rate, sound_rate, resolution }
    }
}

#[cfg(test)]
mod tests {
    use bevy::math::uvec2;

    use super::*;

    #[test]
    fn a_smaller_file_gives_up_frames_before_pixels_and_spends_all_its_bytes() {
        let full = Resolution { size: uvec2(720, 1280), fps: 60 };
        let resolutions = [10.0, 3.0, 1.0, 0.26].map(|megabytes| {
            let size = FileSize::from_megabytes(megabytes);
            let budget = Budget::new(size, 20.0, full);
            assert!(size_at(budget.picture_rate + budget.sound_rate, 20.0).0.abs_diff(size.0) <= 1);
            (budget.resolution.size.x, budget.resolution.fps)
        });
        assert_eq!(resolutions, [(720, 60), (720, 30), (464, 30), (198, 30)]);
    }
}
