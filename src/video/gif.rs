//! Encodes a looping GIF. Each frame holds only the pixels that changed, which keeps the file
//! small.

use std::{
    borrow::Cow,
    io::{self, BufWriter, Write},
};

use super::{
    palette::{Palette, UNCHANGED, distance},
    spec::Resolution,
};

/// A moving pixel may repeat its neighbour's palette index, or keep its old one, if that is at most
/// this much worse than the best index (see [`distance`]). Motion hides the error, and a GIF
/// compresses runs of one index.
const RUN_TOLERANCE: u32 = 9 * 9 * 9;

pub(super) struct Gif<W: Write> {
    encoder: gif::Encoder<BufWriter<W>>,
    palette: Palette,
    /// Whether `palette` has replaced the file's global one, so that each frame must carry it.
    is_palette_local: bool,
    resolution: Resolution,
    frames: u32,
    /// The last frame in its true colours, before they were reduced to the palette.
    drawn: Vec<[u8; 3]>,
    /// The palette index that the GIF shows at each pixel so far.
    shown: Vec<u8>,
}

impl<W: Write> Gif<W> {
    pub fn new(to: W, resolution: Resolution, palette: Palette) -> io::Result<Self> {
        let size = resolution.size.as_u16vec2();
        let mut encoder = gif::Encoder::new(BufWriter::new(to), size.x, size.y, palette.bytes())
            .map_err(io::Error::other)?;
        encoder.set_repeat(gif::Repeat::Infinite).map_err(io::Error::other)?;
        let pixels = resolution.size.element_product() as usize;
        Ok(Self {
            encoder,
            palette,
            is_palette_local: false,
            resolution,
            frames: 0,
            drawn: vec![[0; 3]; pixels],
            shown: vec![UNCHANGED; pixels],
        })
    }

    /// Gives the frames from here on other colours. The next one is drawn in full.
    pub fn replace_palette(&mut self, palette: Palette) {
        (self.palette, self.is_palette_local) = (palette, true);
        self.shown.fill(UNCHANGED);
    }

    /// Appends a frame of RGBA pixels.
    pub fn add(&mut self, rgba: &[u8]) -> io::Result<()> {
        let width = self.resolution.size.x as usize;
        let mut indices = Vec::with_capacity(self.shown.len());
        for (offset, &[r, g, b, _]) in rgba.as_chunks().0.iter().enumerate() {
            let (pixel, shown) = ([r, g, b], self.shown[offset]);
            let is_moving =
                std::mem::replace(&mut self.drawn[offset], pixel) != pixel && shown != UNCHANGED;
            let mut index = self.palette.index(pixel, offset % width, offset / width);
            // A pixel that has come to rest gets its best index, so motion leaves no trail.
            if is_moving {
                let error = |index| distance(self.palette.colour(index), pixel);
                let neighbour = indices.last().copied().filter(|&neighbour| neighbour != UNCHANGED);
                let limit = error(index) + RUN_TOLERANCE;
                index = neighbour
                    .into_iter()
                    .chain([shown])
                    .find(|&candidate| error(candidate) <= limit)
                    .unwrap_or(index);
            }
            indices.push(if index == shown { UNCHANGED } else { index });
            self.shown[offset] = index;
        }
        // Delays are hundredths of a second; rounding the running total keeps the clip's length.
        let hundredths =
            |frames: u32| (frames * 100 + self.resolution.fps / 2) / self.resolution.fps;
        let frame = gif::Frame {
            delay: (hundredths(self.frames + 1) - hundredths(self.frames)) as u16,
            width: width as u16,
            height: self.resolution.size.y as u16,
            transparent: Some(UNCHANGED),
            dispose: gif::DisposalMethod::Keep,
            palette: self.is_palette_local.then(|| self.palette.bytes().to_vec()),
            buffer: Cow::Owned(indices),
            ..Default::default()
        };
        self.frames += 1;
        self.encoder.write_frame(&frame).map_err(io::Error::other)
    }

    pub fn finish(self) -> io::Result<()> {
        self.encoder.into_inner().map_err(io::Error::other)?.flush()
    }
}
