//! Mixes a video's sound into a temporary file, as raw stereo `f32`.

use std::{
    fs::File,
    io::{self, BufWriter, Write},
};

use crate::audio::{Cue, Mixer, SAMPLE_RATE};

pub(super) struct SoundTrack {
    file: BufWriter<File>,
    mixer: Mixer,
    mixed_samples: usize,
}

impl SoundTrack {
    pub fn new(volumes: Cue) -> io::Result<Self> {
        let mut mixer = Mixer::default();
        mixer.cue(volumes);
        Ok(Self { file: BufWriter::new(tempfile::tempfile()?), mixer, mixed_samples: 0 })
    }

    /// Mixes the sound up to `now`, in seconds. The cues (commands to the mixer) each have an age in
    /// seconds, and are applied at their own times, oldest first.
    pub fn add(&mut self, now: f64, mut cues: Vec<(f64, Cue)>) -> io::Result<()> {
        cues.sort_by(|a, b| b.0.total_cmp(&a.0));
        for (age, cue) in cues {
            self.mix_until(now - age)?;
            self.mixer.cue(cue);
        }
        self.mix_until(now)
    }

    /// Counting `seconds` from the video's start keeps rounding from letting the sound drift.
    fn mix_until(&mut self, seconds: f64) -> io::Result<()> {
        let missing = ((seconds * f64::from(SAMPLE_RATE)).round() as usize)
            .saturating_sub(self.mixed_samples);
        let mut samples = vec![[0.0; 2]; missing];
        self.mixer.fill(&mut samples);
        self.mixed_samples += missing;
        write_samples(&mut self.file, &samples)
    }

    pub fn finish(mut self, seconds: f64) -> io::Result<File> {
        self.mix_until(seconds)?;
        Ok(self.file.into_inner()?)
    }
}

pub(super) fn write_samples(to: &mut impl Write, samples: &[[f32; 2]]) -> io::Result<()> {
    samples.as_flattened().iter().try_for_each(|sample| to.write_all(&sample.to_le_bytes()))
}
