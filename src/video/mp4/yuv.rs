//! Converts a frame to the colours that H.264 stores: BT.709 in the limited range, with one sample of
//! each colour difference for four pixels. `ffmpeg` would take several times as long.

use bevy::math::UVec2;

/// The weights of red, green and blue, in 256ths.
const LUMA: [u16; 3] = [47, 157, 16];
const BLUE_DIFFERENCE: [i16; 3] = [-26, -86, 112];
const RED_DIFFERENCE: [i16; 3] = [112, -102, -10];
const BLACK: u8 = 16;
const NEUTRAL: u8 = 128;
/// Rounds a number of 256ths to the nearest whole.
const HALF: u8 = 128;

/// The planes of one frame, one after another, as `yuv420p`.
pub(super) struct YuvFrame {
    width: usize,
    luma_length: usize,
    pub bytes: Vec<u8>,
}

impl YuvFrame {
    /// The sides must be even.
    pub fn new(size: UVec2) -> Self {
        let luma_length = size.element_product() as usize;
        Self { width: size.x as usize, luma_length, bytes: vec![0; luma_length * 3 / 2] }
    }

    /// `rgba` has rows of `stride` bytes.
    pub fn convert(&mut self, rgba: &[u8], stride: usize) {
        let width = self.width;
        let (luma, colour) = self.bytes.split_at_mut(self.luma_length);
        let (blue, red) = colour.split_at_mut(colour.len() / 2);
        let colour_rows = blue.chunks_mut(width / 2).zip(red.chunks_mut(width / 2));
        let mut means = vec![0_u32; width / 2];
        // Each pair of rows is read once from memory, and again from the processor's cache.
        let row_pairs = rgba.chunks(2 * stride).zip(luma.chunks_mut(2 * width));
        for ((rows, luma), (blue, red)) in row_pairs.zip(colour_rows) {
            for (row, luma) in rows.chunks(stride).zip(luma.chunks_mut(width)) {
                for (&pixel, luma) in row.as_chunks().0.iter().zip(luma) {
                    *luma = luma_of(u32::from_le_bytes(pixel));
                }
            }
            let (upper, lower) = rows.split_at(stride);
            let blocks = upper.as_chunks().0.iter().zip(lower.as_chunks().0);
            for ((&upper, &lower), mean) in blocks.zip(&mut means) {
                *mean = mean_of(u64::from_le_bytes(upper), u64::from_le_bytes(lower));
            }
            for ((&mean, blue), red) in means.iter().zip(blue).zip(red) {
                (*blue, *red) =
                    (difference(mean, BLUE_DIFFERENCE), difference(mean, RED_DIFFERENCE));
            }
        }
    }

    /// Fades the picture towards black. `brightness` is from 0 to 1.
    pub fn dim(&mut self, brightness: f32) {
        let (luma, colour) = self.bytes.split_at_mut(self.luma_length);
        for (plane, zero) in [(luma, f32::from(BLACK)), (colour, f32::from(NEUTRAL))] {
            for sample in plane {
                *sample = (zero + (f32::from(*sample) - zero) * brightness + 0.5) as u8;
            }
        }
    }
}

// These work on pixels as whole words and in 16 bits, which the compiler vectorises.

fn channels(pixel: u32) -> [u16; 3] {
    [pixel & 0xff, pixel >> 8 & 0xff, pixel >> 16 & 0xff].map(|channel| channel as u16)
}

fn luma_of(pixel: u32) -> u8 {
    let [r, g, b] = channels(pixel);
    ((LUMA[0] * r + LUMA[1] * g + LUMA[2] * b + u16::from(HALF)) >> 8) as u8 + BLACK
}

fn difference(pixel: u32, weights: [i16; 3]) -> u8 {
    let [r, g, b] = channels(pixel).map(u16::cast_signed);
    let sum = weights[0] * r + weights[1] * g + weights[2] * b + i16::from(HALF);
    ((sum >> 8) + i16::from(NEUTRAL)) as u8
}

/// The mean of two pixels and the two below them. Every other channel is summed in one go.
fn mean_of(upper: u64, lower: u64) -> u32 {
    const EVERY_OTHER: u64 = 0x00ff_00ff_00ff_00ff;
    const ROUNDING: u64 = 0x0002_0002;
    let mean = |upper: u64, lower: u64| {
        let columns = (upper & EVERY_OTHER) + (lower & EVERY_OTHER);
        ((columns + (columns >> 32) + ROUNDING) >> 2 & EVERY_OTHER) as u32
    };
    mean(upper, lower) | mean(upper >> 8, lower >> 8) << 8
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn colours_are_within_a_level_or_so_of_the_standards() {
        let mut frame = YuvFrame::new(UVec2::splat(2));
        let levels = [0_u8, 1, 90, 200, 255];
        for colour in
            levels.map(|r| levels.map(|g| levels.map(|b| [r, g, b]))).as_flattened().as_flattened()
        {
            // The lower row is black, and each row has four bytes of padding.
            let mut rgba = [0; 24];
            rgba[..8].copy_from_slice(&[colour[0], colour[1], colour[2], 255].repeat(2));
            frame.convert(&rgba, 12);
            let [r, g, b] = colour.map(|channel| f32::from(channel) / 255.0);
            let y = 0.2126 * r + 0.7152 * g + 0.0722 * b;
            let (luma, blue, red) = (16.0 + 219.0 * y, (b - y) / 1.8556, (r - y) / 1.5748);
            let expected = [luma, luma, 16.0, 16.0, 128.0 + 112.0 * blue, 128.0 + 112.0 * red];
            let mut errors = frame.bytes.iter().zip(expected).map(|(&is, due)| f32::from(is) - due);
            assert!(errors.all(|error| error.abs() < 1.2), "{colour:?} gave {:?}", frame.bytes);
        }
    }
}
