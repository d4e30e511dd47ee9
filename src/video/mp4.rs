//! H.264 and AAC through `ffmpeg`: the pictures stream to it, and the mixed sound is joined after.

use std::{
    ffi::OsString,
    fs::File,
    io::{self, BufWriter, Read, Seek, Write},
    path::Path,
    process::{Child, Command, Stdio},
};

use zuma_core::text::advice;
use zuma_tools::storage::Draft;

use super::{Clip, VideoFrame};
use crate::audio::{Mixer, SAMPLE_RATE};

/// The colour tags are set on the frames too, for newer versions take them only from there.
const FILTER: &str = "scale=out_color_matrix=bt709:out_range=tv,format=yuv420p,\
                      setparams=range=tv:colorspace=bt709:color_primaries=bt709:color_trc=iec61966-2-1";
const COLOUR_TAGS: [&str; 6] =
    ["-colorspace", "bt709", "-color_primaries", "bt709", "-color_trc", "iec61966-2-1"];

/// An H.264 encoder that an `ffmpeg` may have.
#[derive(Clone, Copy)]
enum Codec {
    X264,
    /// Builds that leave out GPL code have this one.
    OpenH264,
}

impl Codec {
    fn name(self) -> &'static str {
        match self {
            Self::X264 => "libx264",
            Self::OpenH264 => "libopenh264",
        }
    }

    fn choose<'a>(self, command: &'a mut Command, clip: &Clip) -> &'a mut Command {
        command.args(["-c:v", self.name()]);
        match self {
            Self::X264 => command.args(["-preset", "veryfast", "-crf", "19"]),
            // It has no setting for constant quality, so it gets a fifth of a bit for each pixel.
            Self::OpenH264 => command
                .arg("-b:v")
                .arg((clip.size.element_product() / 5 * clip.fps.max(24)).to_string()),
        }
    }
}

pub(crate) fn require_ffmpeg() -> Result<(), String> {
    find_codec().map(drop)
}

fn find_codec() -> Result<Codec, String> {
    let encoders =
        Command::new("ffmpeg").args(["-hide_banner", "-encoders"]).stdin(Stdio::null()).output();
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

/// A running `ffmpeg`. Dropped early, it is ended.
struct Ffmpeg {
    child: Child,
    /// A file, because a pipe that nobody reads could fill up and stall it.
    errors: File,
}

impl Ffmpeg {
    fn start(
        input: Stdio,
        arguments: impl FnOnce(&mut Command) -> &mut Command,
        out: &Path,
    ) -> io::Result<Self> {
        let errors = tempfile::tempfile()?;
        let mut command = Command::new("ffmpeg");
        arguments(command.args(["-v", "error", "-y"])).args(["-f", "mp4"]).arg(as_url(out));
        let child =
            command.stdin(input).stdout(Stdio::null()).stderr(errors.try_clone()?).spawn()?;
        Ok(Self { child, errors })
    }

    fn wait(&mut self) -> io::Result<()> {
        let status = self.child.wait()?;
        let mut said = Vec::new();
        self.errors.rewind()?;
        (&self.errors).take(400).read_to_end(&mut said)?;
        let said = String::from_utf8_lossy(&said);
        // It exits with 0 when only the file's end could not be written, but it does say so.
        match said.lines().next() {
            None if status.success() => Ok(()),
            None => Err(io::Error::other(format!("ffmpeg failed: {status}"))),
            // The system's own cause comes last, after the name of a temporary file.
            Some(line) => Err(io::Error::other(format!(
                "ffmpeg failed: {}",
                line.rsplit(": ").next().unwrap_or(line)
            ))),
        }
    }
}

impl Drop for Ffmpeg {
    fn drop(&mut self) {
        _ = self.child.kill().and_then(|()| self.child.wait());
    }
}

/// `ffmpeg` would take a colon or a leading dash in a bare name for a protocol or an option.
fn as_url(path: &Path) -> OsString {
    let mut url = OsString::from("file:");
    url.push(path);
    url
}

pub(super) struct Mp4 {
    encoder: Ffmpeg,
    silent: Draft,
    sound: BufWriter<File>,
    mixer: Mixer,
    fps: u32,
    frames: u32,
    /// Samples so far.
    mixed: usize,
}

impl Mp4 {
    pub fn new(out: &Path, clip: &Clip) -> io::Result<Self> {
        let (silent, codec) = (Draft::new(out)?, find_codec().map_err(io::Error::other)?);
        let (size, fps) = (format!("{}x{}", clip.size.x, clip.size.y), clip.fps.to_string());
        let input = ["-f", "rawvideo", "-pix_fmt", "rgba", "-s", &size, "-r", &fps, "-i", "-"];
        let encoder = Ffmpeg::start(
            Stdio::piped(),
            |command| {
                codec.choose(command.args(input).args(["-vf", FILTER]).args(COLOUR_TAGS), clip)
            },
            silent.file.path(),
        )?;
        let (sound, mut mixer) = (BufWriter::new(tempfile::tempfile()?), Mixer::default());
        mixer.cue(clip.volumes);
        Ok(Self { encoder, silent, sound, mixer, fps: clip.fps, mixed: 0, frames: 0 })
    }

    pub fn add(&mut self, mut frame: VideoFrame) -> io::Result<()> {
        if let Some(Err(error)) =
            self.encoder.child.stdin.as_mut().map(|input| input.write_all(&frame.rgba))
        {
            return self.encoder.wait().and(Err(error));
        }
        let now = f64::from(self.frames) / f64::from(self.fps);
        frame.cues.sort_by(|a, b| b.0.total_cmp(&a.0));
        for (ago, cue) in frame.cues {
            self.mix_until(now - ago)?;
            self.mixer.cue(cue);
        }
        self.frames += 1;
        self.mix_until(now)
    }

    /// Counted from the clip's start, so that rounding never lets the sound drift.
    fn mix_until(&mut self, seconds: f64) -> io::Result<()> {
        let missing =
            ((seconds * f64::from(SAMPLE_RATE)).round() as usize).saturating_sub(self.mixed);
        let mut samples = vec![[0.0; 2]; missing];
        self.mixer.fill(&mut samples);
        self.mixed += missing;
        samples
            .as_flattened()
            .iter()
            .try_for_each(|sample| self.sound.write_all(&sample.to_le_bytes()))
    }

    pub fn finish(mut self, out: &Path) -> io::Result<()> {
        self.mix_until(f64::from(self.frames) / f64::from(self.fps))?;
        self.encoder.wait()?;
        let mut sound = self.sound.into_inner()?;
        sound.rewind()?;
        let mut joiner = Ffmpeg::start(
            sound.into(),
            |command| {
                command
                    .arg("-i")
                    .arg(as_url(self.silent.file.path()))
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
        joiner.wait()
    }
}
