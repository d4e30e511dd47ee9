//! One palette for a whole GIF, because a palette for each frame flickers.

use color_quant::NeuQuant;

/// The transparent index, which marks a pixel as the same as in the frame before. The other 255
/// indices are colours.
pub(super) const UNCHANGED: u8 = 255;
const NOT_CACHED: u8 = UNCHANGED;

/// The ordered-dithering matrix. It hides banding and, unlike error diffusion, stands still where
/// the picture does.
const BAYER: [[i16; 4]; 4] = [[0, 8, 2, 10], [12, 4, 14, 6], [3, 11, 1, 9], [15, 7, 13, 5]];

pub(super) struct Palette {
    colours: Vec<[u8; 3]>,
    /// A cache of the nearest index for each colour, at six bits a channel.
    nearest: Vec<u8>,
}

impl Palette {
    /// Chooses the colours from sample frames in RGBA. It samples all of the first frame, and each
    /// frame's pixels that differ from the next frame's, because the eye follows what moves.
    pub fn of(frames: &[Vec<u8>]) -> Self {
        const SAMPLES: usize = 120_000;
        let pixels: Vec<&[[u8; 4]]> = frames.iter().map(|frame| frame.as_chunks().0).collect();
        let mut samples: Vec<[u8; 4]> =
            pixels.first().map(|first| first.to_vec()).unwrap_or_default();
        for (frame, next) in pixels.iter().zip(pixels.iter().cycle().skip(1)) {
            samples.extend(
                frame
                    .iter()
                    .zip(*next)
                    .filter(|(pixel, later)| pixel != later)
                    .map(|(pixel, _)| pixel),
            );
        }
        let sample_stride = (samples.len() / SAMPLES).clamp(1, 30) as i32;
        let map = NeuQuant::new(sample_stride, usize::from(UNCHANGED), samples.as_flattened())
            .color_map_rgb();
        Self { colours: map.as_chunks().0.to_vec(), nearest: vec![NOT_CACHED; 1 << 18] }
    }

    pub fn bytes(&self) -> &[u8] {
        self.colours.as_flattened()
    }

    pub fn colour(&self, index: u8) -> [u8; 3] {
        self.colours[usize::from(index)]
    }

    /// The dithered palette index for a pixel in column `x` and row `y`.
    pub fn index(&mut self, pixel: [u8; 3], x: usize, y: usize) -> u8 {
        let dither = (BAYER[y % 4][x % 4] - 8) / 2;
        let coarse = pixel.map(|channel| (i16::from(channel) + dither).clamp(0, 255) as u8 >> 2);
        // The cache's key is the three six-bit channels, side by side.
        let slot = &mut self.nearest
            [coarse.iter().fold(0, |key, &channel| key << 6 | usize::from(channel))];
        if *slot == NOT_CACHED {
            // Back to eight bits, in the middle of the four values that share the key.
            let wanted = coarse.map(|channel| channel << 2 | 2);
            *slot = (0..UNCHANGED)
                .zip(&self.colours)
                .min_by_key(|&(_, &colour)| distance(colour, wanted))
                .map_or(0, |(index, _)| index);
        }
        *slot
    }
}

/// The squared distance between two colours. Green weighs most, as it does for the eye.
pub(super) fn distance(a: [u8; 3], b: [u8; 3]) -> u32 {
    [3, 4, 2]
        .into_iter()
        .zip(a.into_iter().zip(b))
        .map(|(weight, (a, b))| weight * u32::from(a.abs_diff(b)).pow(2))
        .sum()
}
