//! Finds the best GIF within a file size. A GIF has no bit rate to set, so it is rendered at a smaller
//! size and with fewer frames, until one fits.

use super::{
    error::{TooLarge, VideoError},
    estimate::{GIF_FPS_EXPONENT, GIF_PIXEL_EXPONENT},
    quantities::FileSize,
    spec::Resolution,
};

/// Each frame rate, with the shortest side that is worth it. The last is the lowest quality.
const LADDER: [(u32, u32); 5] = [(25, 360), (20, 300), (16, 240), (12, 180), (10, 120)];
/// The share of the limit that an attempt aims at, and that is good enough.
const AIM: f64 = 0.95;
const GOOD_ENOUGH: f64 = 0.85;
/// The estimate is rough, so the full quality is tried unless it is expected to be far too large.
const WORTH_TRYING_IN_FULL: f64 = 0.7;
/// After this many attempts, the first that fits is kept.
const MAX_ATTEMPTS_TO_IMPROVE: u32 = 2;

/// The resolution whose file has about `share` of the size of `full`'s.
fn reduced(full: Resolution, share: f64) -> Resolution {
    let full_side = full.size.min_element();
    let rungs = LADDER.map(|(fps, least_side)| {
        let fps = fps.min(full.fps);
        let for_pixels = share / (f64::from(fps) / f64::from(full.fps)).powf(GIF_FPS_EXPONENT);
        let side = f64::from(full_side) * for_pixels.powf(0.5 / GIF_PIXEL_EXPONENT);
        (fps, side, f64::from(least_side.min(full_side)))
    });
    let lowest = rungs[LADDER.len() - 1];
    let (fps, side, least) =
        rungs.into_iter().find(|(_, side, least)| side >= least).unwrap_or(lowest);
    if share >= 1.0 { full } else { Resolution { fps, ..full }.scaled_to(side.max(least)) }
}

/// The share of `full`'s size that a file at `resolution` has.
fn share_of(full: Resolution, resolution: Resolution) -> f64 {
    (resolution.pixels() / full.pixels()).powf(GIF_PIXEL_EXPONENT)
        * (f64::from(resolution.fps) / f64::from(full.fps)).powf(GIF_FPS_EXPONENT)
}

/// Calls `render` until it has made a file that uses most of `limit`, and returns that file.
/// `estimate` is the size that `full` is expected to have.
pub(super) fn best_within<T>(
    limit: FileSize,
    full: Resolution,
    estimate: FileSize,
    mut render: impl FnMut(Resolution) -> Result<(T, FileSize), VideoError>,
) -> Result<(T, Resolution), VideoError> {
    let share = AIM * limit.as_bytes() / estimate.as_bytes();
    let mut resolution = if share > WORTH_TRYING_IN_FULL { full } else { reduced(full, share) };
    let (mut best, mut attempts) = (None, 0);
    loop {
        let (file, size) = render(resolution)?;
        let used = size.as_bytes() / limit.as_bytes();
        let next = reduced(full, share_of(full, resolution) * AIM / used);
        attempts += 1;
        if size <= limit {
            if used >= GOOD_ENOUGH || next == resolution || attempts > MAX_ATTEMPTS_TO_IMPROVE {
                return Ok((file, resolution));
            }
            best = Some((file, resolution));
        } else if let Some(best) = best.take_if(|_| attempts > MAX_ATTEMPTS_TO_IMPROVE) {
            return Ok(best);
        } else if next == resolution {
            return best.ok_or(TooLarge { limit, least: size }.into());
        }
        resolution = next;
    }
}

#[cfg(test)]
mod tests {
    use bevy::math::uvec2;

    use super::*;

    const FULL: Resolution = Resolution { size: uvec2(360, 640), fps: 25 };

    /// Searches with files of 40 MB in full, which shrink faster than the search expects.
    fn search(limit: f64, estimate: f64) -> Result<(f64, Resolution), VideoError> {
        let mut attempts = 0;
        let [limit, estimate] = [limit, estimate].map(FileSize::from_megabytes);
        best_within(limit, FULL, estimate, |resolution| {
            attempts += 1;
            assert!(attempts <= 4);
            let megabytes =
                40.0 * resolution.pixels() / FULL.pixels() * f64::from(resolution.fps) / 25.0;
            Ok((megabytes, FileSize::from_megabytes(megabytes)))
        })
    }

    #[test]
    fn most_of_any_limit_is_used_however_wrong_the_estimate() {
        for estimate in [10.0, 40.0, 150.0] {
            assert_eq!(search(50.0, estimate).unwrap().1, FULL);
            for limit in [2.0, 5.0, 8.0, 15.0, 25.0, 39.0] {
                let (megabytes, _) = search(limit, estimate).unwrap();
                assert!((0.8 * limit..=limit).contains(&megabytes), "{megabytes} of {limit}");
            }
        }
    }

    #[test]
    fn a_limit_below_the_lowest_quality_is_refused_with_the_size_that_is_needed() {
        let Err(VideoError::TooLarge(TooLarge { least, .. })) = search(1.0, 40.0) else { panic!() };
        assert_eq!(least.to_string(), "1.79 MB");
    }
}
