//! Measures raw stereo `f32` sound as EBU R 128 does, and brings it to a wanted loudness.

use std::{
    fs::File,
    io::{self, BufReader, BufWriter, Read, Seek},
};

use ebur128::{EbuR128, Mode};

use super::sound_track::write_samples;
use crate::{
    audio::{Limiter, SAMPLE_RATE, SILENCE, SampleBlock},
    video::quantities::Lufs,
};

const CHANNELS: u32 = 2;
/// In decibels. The limiter takes back a part of each gain, so the right one is found in several passes.
const TOLERANCE: f64 = 0.1;
const MAX_PASSES: u32 = 8;
/// In decibels. More would only raise the noise of a sound that is nearly silent.
const MAX_GAIN: f64 = 60.0;

fn amplitude(decibels: f64) -> f32 {
    10_f64.powf(decibels / 20.0) as f32
}

/// Calls `visit` with each block of the sound. A last part of a block is left out.
fn for_each_block(
    mut sound: impl Read,
    mut visit: impl FnMut(SampleBlock) -> io::Result<()>,
) -> io::Result<()> {
    let (mut bytes, mut block) = ([0; size_of::<SampleBlock>()], SILENCE);
    loop {
        match sound.read_exact(&mut bytes) {
            Err(error) if error.kind() == io::ErrorKind::UnexpectedEof => return Ok(()),
            read => read?,
        }
        for (sample, &bytes) in block.as_flattened_mut().iter_mut().zip(bytes.as_chunks().0) {
            *sample = f32::from_le_bytes(bytes);
        }
        visit(block)?;
    }
}

fn measure(sound: impl Read, mode: Mode) -> io::Result<EbuR128> {
    let mut meter = EbuR128::new(CHANNELS, SAMPLE_RATE, mode).map_err(io::Error::other)?;
    for_each_block(sound, |block| {
        meter.add_frames_f32(block.as_flattened()).map_err(io::Error::other)
    })?;
    Ok(meter)
}

fn measure_file(mut sound: &File, mode: Mode) -> io::Result<EbuR128> {
    sound.rewind()?;
    measure(BufReader::new(sound), mode)
}

/// Minus infinity for silence, and for a sound that is too short to measure.
fn loudness_of(meter: &EbuR128) -> io::Result<Lufs> {
    meter.loudness_global().map(Lufs).map_err(io::Error::other)
}

fn true_peak_of(meter: &EbuR128) -> io::Result<f64> {
    let peak = |channel| meter.true_peak(channel).map_err(io::Error::other);
    Ok(20.0 * peak(0)?.max(peak(1)?).log10())
}

/// The highest level of the wave, between its samples too, in dBTP.
pub(super) fn true_peak(sound: impl Read) -> io::Result<f64> {
    true_peak_of(&measure(sound, Mode::TRUE_PEAK)?)
}

/// A copy of `sound` at the `wanted` loudness, whose true peak is at most `ceiling`, in dBTP.
pub(super) fn normalised(sound: &File, wanted: Lufs, ceiling: f64) -> io::Result<File> {
    let shortfall = |meter: &EbuR128| {
        loudness_of(meter).map(|Lufs(found)| if found.is_finite() { wanted.0 - found } else { 0.0 })
    };
    let mut gain = shortfall(&measure_file(sound, Mode::I)?)?.min(MAX_GAIN);
    // The limiter sees only the samples, and the wave can rise higher between them.
    let mut sample_ceiling = ceiling;
    let mut louder = amplified(sound, gain, sample_ceiling)?;
    for _ in 1..MAX_PASSES {
        let meter = measure_file(&louder, Mode::I | Mode::TRUE_PEAK)?;
        let (shortfall, excess) = (shortfall(&meter)?, (true_peak_of(&meter)? - ceiling).max(0.0));
        if shortfall.abs() < TOLERANCE && excess < TOLERANCE {
            break;
        }
        gain = (gain + shortfall).min(MAX_GAIN);
        sample_ceiling -= excess;
        louder = amplified(sound, gain, sample_ceiling)?;
    }
    Ok(louder)
}

fn amplified(mut sound: &File, gain: f64, ceiling: f64) -> io::Result<File> {
    let (gain, mut limiter) = (amplitude(gain), Limiter::with_ceiling(amplitude(ceiling)));
    let mut louder = BufWriter::new(tempfile::tempfile()?);
    sound.rewind()?;
    for_each_block(BufReader::new(sound), |block| {
        let block = block.map(|samples| samples.map(|sample| sample * gain));
        write_samples(&mut louder, &limiter.process(block))
    })?;
    Ok(louder.into_inner()?)
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Three seconds of a tone at `level`, which is ten times as loud for a moment in each second.
    fn tone_with_peaks(level: f32) -> File {
        let sample = |index: u32| {
            let level = if index % SAMPLE_RATE < 400 { 10.0 * level } else { level };
            [level * (index as f32 * 0.1).sin(); 2]
        };
        let mut file = BufWriter::new(tempfile::tempfile().unwrap());
        write_samples(&mut file, &Vec::from_iter((0..3 * SAMPLE_RATE).map(sample))).unwrap();
        file.into_inner().unwrap()
    }

    #[test]
    fn quiet_and_loud_sounds_reach_one_loudness_under_the_ceiling_and_silence_stays() {
        let measured = |level| {
            let even = normalised(&tone_with_peaks(level), Lufs(-14.0), -2.0).unwrap();
            let meter = measure_file(&even, Mode::I | Mode::TRUE_PEAK).unwrap();
            (loudness_of(&meter).unwrap().0, true_peak_of(&meter).unwrap())
        };
        for (loudness, peak) in [0.003, 0.09].map(measured) {
            assert!((loudness + 14.0).abs() < 0.2 && peak < -1.5, "{loudness}, {peak}");
        }
        assert_eq!(measured(0.0).0, f64::NEG_INFINITY);
    }
}
