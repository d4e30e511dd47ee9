//! H.264 and AAC through `ffmpeg`: the pictures stream to it, and the mixed sound is joined after.

use std::{
    ffi::OsString,
    fs::File,
    io::{self, BufWriter, Read, Seek, Write},
    path::Path,
    process::{Child, Command, Stdio},
};

use super::{Clip, VideoFrame};
use crate::{
    game::Steps,
    sound::{Mixer, SAMPLE_RATE},
    storage::Draft,
};

pub(crate) fn require_ffmpeg() -> Result<(), String> {
    let encoders =
        Command::new("ffmpeg").args(["-hide_banner", "-encoders"]).stdin(Stdio::null()).output();
    match encoders {
        Ok(listed) if String::from_utf8_lossy(&listed.stdout).contains("libx264") => Ok(()),
        Ok(_) => {
            Err("this ffmpeg cannot write H.264: install one with libx264, or write a .gif"
                .to_owned())
        }
        Err(_) => Err("an .mp4 needs ffmpeg, which is not on the PATH: install it \
                       (`sudo apt install ffmpeg` on Debian and Ubuntu), or write a .gif"
            .to_owned()),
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
    clip: Clip,
    frames: u32,
    /// Samples so far.
    mixed: usize,
}

impl Mp4 {
    pub fn new(out: &Path, clip: Clip) -> io::Result<Self> {
        let (silent, size, fps) =
            (Draft::new(out)?, format!("{}x{}", clip.size.x, clip.size.y), clip.fps.to_string());
        let encoder = Ffmpeg::start(
            Stdio::piped(),
            |command| {
                command
                    .args([
                        "-f", "rawvideo", "-pix_fmt", "rgba", "-s", &size, "-r", &fps, "-i", "-",
                    ])
                    .args(["-vf", "scale=out_color_matrix=bt709,format=yuv420p"])
                    .args([
                        "-colorspace",
                        "bt709",
                        "-color_primaries",
                        "bt709",
                        "-color_trc",
                        "iec61966-2-1",
                    ])
                    .args(["-c:v", "libx264", "-preset", "veryfast", "-crf", "19"])
            },
            silent.file.path(),
        )?;
        let sound = BufWriter::new(tempfile::tempfile()?);
        Ok(Self { encoder, silent, sound, mixer: Mixer::default(), clip, mixed: 0, frames: 0 })
    }

    pub fn add(&mut self, frame: &VideoFrame) -> io::Result<()> {
        if let Some(Err(error)) =
            self.encoder.child.stdin.as_mut().map(|input| input.write_all(&frame.rgba))
        {
            return self.encoder.wait().and(Err(error));
        }
        let now = f64::from(self.frames) / f64::from(self.clip.fps);
        let steps_a_second = f64::from(Steps::PER_SECOND) * self.clip.speed;
        let seconds =
            |step: Steps| (f64::from((step - self.clip.from).0) / steps_a_second).min(now);
        let mut cues: Vec<_> =
            frame.cues.iter().map(|&(step, cue)| (step.map_or(now, seconds), cue)).collect();
        cues.sort_by(|a, b| a.0.total_cmp(&b.0));
        for (at, cue) in cues {
            self.mix_until(at)?;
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
        self.mix_until(f64::from(self.frames) / f64::from(self.clip.fps))?;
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
