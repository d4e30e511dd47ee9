//! Why a picture or a piece of music that a level names cannot be used.

use thiserror::Error;

use super::MediaKind;

#[derive(Clone, Debug, PartialEq, Eq, Error)]
pub enum MediaFault {
    #[error("the path leads out of the level's folder")]
    LeavesFolder,
    #[error("the path goes through a link, which could lead out of the level's folder")]
    Link,
    #[error(
        "a file's name has up to {max} visible characters, none of : * ? \" < > |, and no dot \
         at its start"
    )]
    BadName { max: usize },
    #[error("{}", match .0 {
        MediaKind::Picture => "a picture must be a PNG, JPEG or SVG file",
        MediaKind::Music => "music must be an Ogg Vorbis, MP3 or WAV file",
    })]
    WrongFormat(MediaKind),
    #[error("there is no such file beside the level")]
    Missing,
    /// Holds the operating system's message.
    #[error("cannot read it: {0}")]
    Unreadable(String),
    /// Holds the decoder's message.
    #[error("it is damaged: {0}")]
    Damaged(String),
    #[error("it is larger than the limit of {limit_mib} MiB")]
    TooLarge { limit_mib: u64 },
    #[error("it is {width} by {height} pixels, and the limit is {max_side} by {max_side}")]
    TooManyPixels { width: u64, height: u64, max_side: u64 },
    #[error("it is longer than the limit of {limit_minutes} minutes")]
    TooLong { limit_minutes: u64 },
    #[error("music must be mono or stereo, with {min_rate} to {max_rate} samples a second")]
    SoundLayout { min_rate: u32, max_rate: u32 },
    #[error("line {line} refers to another file, {target}: an SVG must hold all that it shows")]
    SvgRefersOut { line: u32, target: String },
    #[error("line {line} has `{name}`, which the game does not draw: export the picture as PNG")]
    SvgUnsupported { line: u32, name: String },
    #[error("it is past the limit of {max} {measure}: simplify it, or export it as PNG")]
    SvgTooComplex { measure: SvgMeasure, max: u64 },
}

/// What an SVG has too much of, in [`MediaFault::SvgTooComplex`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Error)]
pub enum SvgMeasure {
    #[error("elements, with every copy counted")]
    Elements,
    #[error("levels of nesting")]
    Depth,
    #[error("path segments, with every copy counted")]
    Segments,
    #[error("style rules")]
    StyleRules,
    /// How many times over drawing it would paint the whole picture.
    #[error("layers of paint")]
    Paint,
}
