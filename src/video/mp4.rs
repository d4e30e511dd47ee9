//! Encodes an MP4 with H.264 and AAC in two runs of `ffmpeg`. The frames stream into the first
//! while the sound is mixed here, and the second joins the silent video and the sound.

use std::{
    fs::File,
    io::{self, BufWriter, Seek, Write},
    path::Path,
    process::{Command, Stdio},
};

use zuma_core::text::advice;
use zuma_tools::storage::AtomicFile;

use super::{
    Clip, VideoFrame,
    ffmpeg::{self, Ffmpeg, file_url},
};
use crate::audio::{Mixer, SAMPLE_RATE};

/// Converts to BT.709. The filter tags the frames as well, because newer versions of `ffmpeg`
/// ignore [`COLOUR_TAGS`].
const COLOUR_FILTER: &str = "scale=out_color_matrix=bt709:out_range=tv,format=yuv420p,\
                      setparams=range=tv:colorspace=bt709:color_primaries=bt709:color_trc=iec61966-2-1";
const COLOUR_TAGS: [&str; 6] =
    ["-colorspace", "bt709", "-color_primaries", "bt709", "-color_trc", "iec61966-2-1"];

/// An H.264 encoder that an `ffmpeg` may have.
#[derive(Clone, Copy)]
enum Codec {
    X264,
    /// In builds of `ffmpeg` that leave out GPL code.
    OpenH264,
}

impl Codec {
    fn name(self) -> &'static str {
        match self {
            Self::X264 => "libx264",
            Self::OpenH264 => "libopenh264",
        }
    }

    fn add_arguments<'a>(self, command: &'a mut Command, clip: &Clip) -> &'a mut Command {
        command.args(["-c:v", self.name()]);
        match self {
            Self::X264 => command.args(["-preset", "veryfast", "-crf", "19"]),
            // OpenH264 has no setting for constant quality, so it gets a fifth of a bit for each
            // pixel.
            Self::OpenH264 => command
                .arg("-b:v")
                .arg((clip.size.element_product() / 5 * clip.fps.max(24)).to_string()),
        }
    }
}

/// Checks that an MP4 can be written here. The error tells the user what to install.
pub(crate) fn require_ffmpeg() -> Result<(), String> {
    find_codec().map(drop)
}

fn find_codec() -> Result<Codec, String> {
    let encoders =
        ffmpeg::command().args(["-hide_banner", "-encoders"]).stdin(Stdio::null()).output();
    match encoders {
        Ok(listed) => {
            let listed = String::from_utf8_lossy(&listed.stdout);
            let is_listed =
                |codec: &Codec| listed.split_whitespace().any(|word| word == codec.name());
            [Codec::X264, Codec::OpenH264].into_iter().find(is_listed).ok_or_else(|| {
                "this ffmpeg cannot write H.264: install one with libx264 or libopenh264, or write a .gif".to_owned()
            })
        }
        Err(_) => Err(format!(
            "an .mp4 needs ffmpeg, which is not on the PATH: install it ({}), or write a .gif",
            advice::FFMPEG
        )),
    }
}

/// An MP4 file that is being written.
pub(super) struct Mp4 {
    encoder: Ffmpeg,
    silent_video: AtomicFile,
    /// The mixed sound so far, as raw stereo `f32`.
    sound: BufWriter<File>,
    mixer: Mixer,
    fps: u32,
    frames: u32,
    mixed_samples: usize,
}

impl Mp4 {
    pub fn new(out: &Path, clip: &Clip) -> io::Result<Self> {
        let (silent_video, codec) =
            (AtomicFile::new(out)?, find_codec().map_err(io::Error::other)?);
        let (size, fps) = (format!("{}x{}", clip.size.x, clip.size.y), clip.fps.to_string());
        let input = ["-f", "rawvideo", "-pix_fmt", "rgba", "-s", &size, "-r", &fps, "-i", "-"];
        let encoder = Ffmpeg::start(
            Stdio::piped(),
            |command| {
                codec.add_arguments(
                    command.args(input).args(["-vf", COLOUR_FILTER]).args(COLOUR_TAGS),
                    clip,
                )
            },
            silent_video.file.path(),
        )?;
        let (sound, mut mixer) = (BufWriter::new(tempfile::tempfile()?), Mixer::default());
        mixer.cue(clip.volumes.clone());
        Ok(Self { encoder, silent_video, sound, mixer, fps: clip.fps, mixed_samples: 0, frames: 0 })
    }

    /// Appends a frame, and mixes the sound up to its time. The frame's cues (commands to the
    /// mixer) each have an age in seconds, and are applied at their own times, oldest first.
    pub fn add(&mut self, mut frame: VideoFrame) -> io::Result<()> {
        self.encoder.write_input(&frame.rgba)?;
        let now = f64::from(self.frames) / f64::from(self.fps);
        frame.cues.sort_by(|a, b| b.0.total_cmp(&a.0));
        for (age, cue) in frame.cues {
            self.mix_until(now - age)?;
            self.mixer.cue(cue);
        }
        self.frames += 1;
        self.mix_until(now)
    }

    /// Mixes the sound up to `seconds` from the clip's start. Counting from the start keeps
    /// rounding from letting the sound drift.
    fn mix_until(&mut self, seconds: f64) -> io::Result<()> {
        let missing = ((seconds * f64::from(SAMPLE_RATE)).round() as usize)
            .saturating_sub(self.mixed_samples);
        let mut samples = vec![[0.0; 2]; missing];
        self.mixer.fill(&mut samples);
        self.mixed_samples += missing;
        samples
            .as_flattened()
            .iter()
            .try_for_each(|sample| self.sound.write_all(&sample.to_le_bytes()))
    }

    /// Joins the video and the sound into `out`.
    pub fn finish(mut self, out: &Path) -> io::Result<()> {
        self.mix_until(f64::from(self.frames) / f64::from(self.fps))?;
        self.encoder.wait()?;
        let mut sound = self.sound.into_inner()?;
        sound.rewind()?;
        let mut muxer = Ffmpeg::start(
            sound.into(),
            |command| {
                command
                    .arg("-i")
                    .arg(file_url(self.silent_video.file.path()))
                    .args(["-f", "f32le", "-ar", &SAMPLE_RATE.to_string(), "-ac", "2", "-i", "-"])
                    .args([
                        "-c:v",
                        "copy",
                        "-c:a",
                        "aac",
                        "-b:a",
                        "160k",
                        "-movflags",
                        "+faststart",
                    ])
            },
            out,
        )?;
        muxer.wait()
    }
}
