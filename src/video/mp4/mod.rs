//! Encodes an MP4 with H.264 and AAC through `ffmpeg`. The frames stream into one run of it while the
//! sound is mixed here, and another joins the silent video and the sound. A video that turns out too
//! large is encoded again in between.

pub(super) mod budget;
mod codec;
mod ffmpeg;
mod loudness;
mod sound_track;
mod yuv;

use std::{
    fs::{self, File},
    io::{self, Seek},
    path::Path,
    process::{Command, Stdio},
};

use zuma_tools::storage::AtomicFile;

pub(crate) use self::codec::{Ground, require_ffmpeg};
use self::{
    budget::{Budget, FULL_SOUND_RATE, size_at},
    codec::{COLOUR_FILTER, Codec},
    ffmpeg::{Ffmpeg, file_url},
    sound_track::SoundTrack,
    yuv::YuvFrame,
};
use super::{
    error::{TooLarge, VideoError},
    quantities::FileSize,
    renderer::VideoFrame,
    spec::{Resolution, VideoSpec},
};
use crate::audio::SAMPLE_RATE;

/// In dBTP, for sound that is brought to a loudness.
const MAX_TRUE_PEAK: f64 = -1.0;
/// In decibels. The wave rises between its samples, and again when AAC changes it.
const PEAK_HEADROOM: f64 = 1.0;
/// An encoder overshoots its bit rate a little, so it is asked for this share.
const AIM: f64 = 0.98;
const MAX_ATTEMPTS: u32 = 5;

/// An MP4 file that is being written.
pub(super) struct Mp4<'a> {
    spec: &'a VideoSpec,
    codec: Codec,
    encoder: Ffmpeg,
    silent_video: AtomicFile,
    sound: SoundTrack,
    picture: YuvFrame,
    frames: u32,
}

impl<'a> Mp4<'a> {
    pub fn new(out: &Path, spec: &'a VideoSpec, ground: Ground) -> io::Result<Self> {
        let (silent_video, codec) =
            (AtomicFile::new(out)?, Codec::find().map_err(io::Error::other)?);
        let (size, fps) = (format!("{}x{}", spec.size.x, spec.size.y), spec.pace.fps.to_string());
        let input = ["-f", "rawvideo", "-pix_fmt", "yuv420p", "-s", &size, "-r", &fps, "-i", "-"];
        let encoder = Ffmpeg::start(
            Stdio::piped(),
            |command| {
                command.args(input).args(["-vf", COLOUR_FILTER]);
                codec.for_quality(command, spec.resolution(), ground)
            },
            silent_video.file.path(),
        )?;
        let (sound, picture) = (SoundTrack::new(spec.volumes.clone())?, YuvFrame::new(spec.size));
        Ok(Self { spec, codec, encoder, silent_video, sound, picture, frames: 0 })
    }

    fn seconds(&self) -> f64 {
        f64::from(self.frames) / f64::from(self.spec.pace.fps)
    }

    /// Appends a frame, and mixes the sound up to its time.
    pub fn add(&mut self, frame: VideoFrame) -> io::Result<()> {
        frame.pixels.read(|rgba, stride| self.picture.convert(rgba, stride))?;
        if frame.brightness < 1.0 {
            self.picture.dim(frame.brightness);
        }
        self.encoder.write_input(&self.picture.bytes)?;
        self.sound.add(self.seconds(), frame.cues)?;
        self.frames += 1;
        Ok(())
    }

    /// Writes the video with its sound to `out`. `check` runs between the slow steps, and may cancel.
    pub fn finish(
        mut self,
        out: &Path,
        check: impl Fn() -> io::Result<()>,
    ) -> Result<Resolution, VideoError> {
        let (spec, seconds) = (self.spec, self.seconds());
        self.encoder.wait()?;
        let (silent, sound) = (self.silent_video.file.path(), self.sound.finish(seconds)?);
        let limit = spec.max_size.unwrap_or(FileSize(u64::MAX));
        let mut size = FileSize(size_of_file(silent)?.0 + size_at(FULL_SOUND_RATE, seconds).0);
        if size <= limit {
            size = add_sound(silent, &sound, FULL_SOUND_RATE, spec, out)?;
        }
        let (mut resolution, mut aim) = (spec.resolution(), limit.as_bytes() * AIM);
        for _ in 0..MAX_ATTEMPTS {
            if size <= limit {
                break;
            }
            check()?;
            let budget = Budget::new(FileSize(aim as u64), seconds, spec.resolution());
            let smaller = AtomicFile::new(out)?;
            encode_again(silent, self.codec, budget, smaller.file.path())?;
            check()?;
            size = add_sound(smaller.file.path(), &sound, budget.sound_rate, spec, out)?;
            (resolution, aim) = (budget.resolution, aim * AIM * limit.as_bytes() / size.as_bytes());
            if size > limit && aim < AIM * budget::least_size(seconds).as_bytes() / 2.0 {
                break;
            }
        }
        if size <= limit { Ok(resolution) } else { Err(TooLarge { limit, least: size }.into()) }
    }
}

fn size_of_file(path: &Path) -> io::Result<FileSize> {
    Ok(FileSize(fs::metadata(path)?.len()))
}

/// Encodes the silent `video` again, within `budget`. x264 first reads it through, to learn where the
/// bits are needed.
fn encode_again(video: &Path, codec: Codec, budget: Budget, out: &Path) -> io::Result<()> {
    let (Resolution { size, fps }, notes) = (budget.resolution, tempfile::tempdir()?);
    let filter =
        format!("fps={fps},scale={}:{}:flags=lanczos,setsar=1,{COLOUR_FILTER}", size.x, size.y);
    let add_arguments = |command: &mut Command, pass: &str| {
        command.arg("-i").arg(file_url(video)).args(["-vf", &filter]);
        codec.for_bit_rate(command, budget.picture_rate);
        if codec == Codec::X264 {
            command.args(["-pass", pass, "-passlogfile"]).arg(notes.path().join("pass"));
        }
    };
    if codec == Codec::X264 {
        ffmpeg::run(
            |command| {
                add_arguments(command, "1");
                command.args(["-f", "null", "-"])
            },
            |_| Ok(()),
        )?;
    }
    let mut second_pass = Ffmpeg::start(
        Stdio::null(),
        |command| {
            add_arguments(command, "2");
            command
        },
        out,
    )?;
    second_pass.wait()
}

/// Writes the silent `video` with `sound` to `out`, at the loudness that `spec` asks for.
fn add_sound(
    video: &Path,
    sound: &File,
    bit_rate: f64,
    spec: &VideoSpec,
    out: &Path,
) -> io::Result<FileSize> {
    let Some(wanted) = spec.loudness else { return mux(video, sound, bit_rate, out) };
    let mut ceiling = MAX_TRUE_PEAK - PEAK_HEADROOM;
    for _ in 0..MAX_ATTEMPTS {
        let size = mux(video, &loudness::normalised(sound, wanted, ceiling)?, bit_rate, out)?;
        // Only the decoded sound tells how far the encoder has raised the peaks.
        let peak = ffmpeg::run(
            |command| command.arg("-i").arg(file_url(out)).args(["-vn", "-f", "f32le", "-"]),
            |decoded| loudness::true_peak(decoded),
        )?;
        if peak < MAX_TRUE_PEAK {
            return Ok(size);
        }
        ceiling -= peak - MAX_TRUE_PEAK + PEAK_HEADROOM / 2.0;
    }
    Err(io::Error::other("its sound cannot be made that loud without clipping"))
}

fn mux(video: &Path, mut sound: &File, bit_rate: f64, out: &Path) -> io::Result<FileSize> {
    sound.rewind()?;
    // At the full rate the quick coder sounds as good as the default one.
    let coder = if bit_rate < FULL_SOUND_RATE { "twoloop" } else { "fast" };
    let mut muxer = Ffmpeg::start(
        sound.try_clone()?.into(),
        |command| {
            command
                .arg("-i")
                .arg(file_url(video))
                .args(["-f", "f32le", "-ar", &SAMPLE_RATE.to_string(), "-ac", "2", "-i", "-"])
                .args(["-c:v", "copy", "-c:a", "aac", "-aac_coder", coder])
                .args(["-b:a", &format!("{bit_rate:.0}"), "-movflags", "+faststart"])
        },
        out,
    )?;
    muxer.wait()?;
    size_of_file(out)
}
