//! The H.264 encoders that an `ffmpeg` may have, and their arguments.

use std::{
    process::{Command, Stdio},
    sync::OnceLock,
    thread,
};

use zuma_core::text::advice;

use super::ffmpeg;
use crate::video::spec::Resolution;

/// Tags the frames as BT.709, because newer versions of `ffmpeg` ignore [`COLOUR_TAGS`].
pub(super) const COLOUR_FILTER: &str =
    "setparams=range=tv:colorspace=bt709:color_primaries=bt709:color_trc=iec61966-2-1";
const COLOUR_TAGS: [&str; 6] =
    ["-colorspace", "bt709", "-color_primaries", "bt709", "-color_trc", "iec61966-2-1"];

/// x264's arguments for a video whose ground stands still, which needs no search for motion and no
/// look-ahead. The key frames get many bits, and `ultrafast` gains only the tools that save most bytes.
const X264_STILL_GROUND: [&str; 6] = [
    "-preset",
    "ultrafast",
    "-qp",
    "21",
    "-x264-params",
    "cabac=1:bframes=3:b-adapt=0:b-pyramid=0:ipratio=2.5:pbratio=1.8",
];
/// With the look-ahead that `superfast` leaves out, the picture is as good as that of `veryfast` in
/// three fifths of the time, and a sixth larger.
const X264_MOVING_GROUND: [&str; 6] =
    ["-preset", "superfast", "-crf", "18.8", "-x264-params", "mbtree=1:rc-lookahead=10:weightp=0"];

/// Whether a camera pans and zooms over the games, which changes every pixel of a frame.
#[derive(Clone, Copy)]
pub(crate) enum Ground {
    Still,
    Moving,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Codec {
    X264,
    /// In builds of `ffmpeg` that leave out GPL code.
    OpenH264,
}

impl Codec {
    /// Starting `ffmpeg` is slow, so a success is remembered. A failure is not, because the user may
    /// install it while the game runs.
    pub fn find() -> Result<Self, String> {
        static FOUND: OnceLock<Codec> = OnceLock::new();
        let codec = FOUND.get().copied().map_or_else(ask_ffmpeg, Ok)?;
        Ok(*FOUND.get_or_init(|| codec))
    }

    fn name(self) -> &'static str {
        match self {
            Self::X264 => "libx264",
            Self::OpenH264 => "libopenh264",
        }
    }

    /// Encodes quickly, at a constant quality.
    pub fn for_quality(
        self,
        command: &mut Command,
        resolution: Resolution,
        ground: Ground,
    ) -> &mut Command {
        /// OpenH264 has no setting for constant quality.
        const OPEN_H264_BITS_PER_PIXEL: f64 = 0.2;
        if self == Self::X264 {
            // The frames are being drawn meanwhile, and more threads would only wait for each other.
            let threads =
                thread::available_parallelism().map_or(1, |cores| cores.get().div_ceil(2));
            command.args(["-threads", &threads.to_string()]);
            return command.args(COLOUR_TAGS).args(["-c:v", self.name()]).args(match ground {
                Ground::Still => X264_STILL_GROUND,
                Ground::Moving => X264_MOVING_GROUND,
            });
        }
        let pixel_rate = resolution.pixels() * f64::from(resolution.fps.max(24));
        self.for_bit_rate(command, OPEN_H264_BITS_PER_PIXEL * pixel_rate)
    }

    /// Encodes with care, at so many bits a second.
    pub fn for_bit_rate(self, command: &mut Command, bit_rate: f64) -> &mut Command {
        command.args(COLOUR_TAGS).args(["-c:v", self.name(), "-b:v", &format!("{bit_rate:.0}")]);
        if self == Self::X264 { command.args(["-preset", "fast"]) } else { command }
    }
}

/// Checks that an MP4 can be written here. The error tells the user what to install.
pub(crate) fn require_ffmpeg() -> Result<(), String> {
    Codec::find().map(drop)
}

fn ask_ffmpeg() -> Result<Codec, String> {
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
