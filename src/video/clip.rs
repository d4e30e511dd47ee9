//! The description of a video: which stretches of a replay it shows, at what size and speed, and in
//! which style.
//!
//! A cut is one such stretch. Times are in steps, the simulation's fixed ticks. The result card is
//! the closing picture with the score.

use bevy::math::{UVec2, uvec2};
use zuma_core::game::{Language, Steps};

use super::{Format, result_card};
use crate::audio::Cue;

/// The picture fades for this long on each side of a cut, in seconds of the video.
const FADE_SECONDS: f32 = 0.14;

/// The aspect ratio of a video, as `--shape` names it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
pub(crate) enum FrameShape {
    /// 16:9
    Wide,
    /// 1:1
    Square,
    /// 9:16
    Upright,
}

impl FrameShape {
    /// The size in pixels of a frame whose shorter side is `short`. The longer side is always even,
    /// as H.264 needs.
    pub fn size(self, short: u32) -> UVec2 {
        let long = (short * 16 / 9).next_multiple_of(2);
        match self {
            Self::Wide => uvec2(long, short),
            Self::Square => uvec2(short, short),
            Self::Upright => uvec2(short, long),
        }
    }
}

/// What the picture shows besides the game.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct ClipStyle {
    /// Show the whole field in a square or upright frame too, instead of following the action.
    pub shows_whole_field: bool,
    pub hides_hud: bool,
    /// Give a built-in puzzle letters and cell numbers.
    pub wants_letters: bool,
    pub language: Language,
    /// Show one shot of a turn-based game, before and after, instead of the board.
    pub is_slide: bool,
    /// Fade in at the start and out at the end too, as a part of a reel does.
    pub fades_at_ends: bool,
}

/// Everything that decides a video, besides its replay.
#[derive(Clone, Debug)]
pub(crate) struct Clip {
    pub format: Format,
    pub size: UVec2,
    pub fps: u32,
    /// The stretches of the replay to show, each from one step to another; never empty. Steps
    /// beyond the replay's end show the result card.
    pub cuts: Vec<(Steps, Steps)>,
    /// Seconds of the game for each second of the video.
    pub speed: f64,
    pub style: ClipStyle,
    /// The command to the audio mixer that sets the music's and the effects' volumes.
    pub volumes: Cue,
}

/// What one frame shows.
pub(super) struct FramePlan {
    /// The time in the replay: a step number with a fraction.
    pub moment: f64,
    /// The step to seek to, if this is the first frame of a cut.
    pub cut_to: Option<Steps>,
    /// From 0, black, to 1. Below 1 only beside a cut.
    pub brightness: f32,
}

impl Clip {
    /// Extends the clip by the result card of a replay that ends at `end`. A PNG shows the card
    /// alone.
    pub fn add_result_card(&mut self, end: Steps) {
        let over = end + result_card::LENGTH;
        match self.cuts.last_mut() {
            _ if self.format == Format::Png => self.cuts = vec![(over, over)],
            Some((_, to)) if *to == end => *to = over,
            _ => self.cuts.push((end, over)),
        }
    }

    /// How many frames the video has.
    pub fn frames(&self) -> u32 {
        self.cuts.iter().map(|&cut| self.frames_of(cut)).sum()
    }

    fn frames_of(&self, (from, to): (Steps, Steps)) -> u32 {
        let frames = f64::from((to - from).0) / self.steps_per_frame();
        // The 1e-6 keeps a rounding error from adding a frame to a whole number of them.
        if self.format == Format::Png { 1 } else { ((frames - 1e-6).ceil() as u32).max(1) }
    }

    fn steps_per_frame(&self) -> f64 {
        self.speed * f64::from(Steps::PER_SECOND) / f64::from(self.fps)
    }

    /// Every frame of the video, in order.
    pub(super) fn frame_plans(&self) -> impl Iterator<Item = FramePlan> {
        self.cuts.iter().enumerate().flat_map(move |(index, &(from, to))| {
            let frames = self.frames_of((from, to));
            (0..frames).map(move |frame| {
                let fades = self.style.fades_at_ends;
                let since_cut = (fades || index > 0).then_some(frame + 1);
                let until_cut = (fades || index + 1 < self.cuts.len()).then_some(frames - frame);
                let brightness = |frames: u32| frames as f32 / self.fps as f32 / FADE_SECONDS;
                FramePlan {
                    moment: f64::from(from.0) + f64::from(frame) * self.steps_per_frame(),
                    cut_to: (frame == 0).then_some(from),
                    brightness: since_cut
                        .into_iter()
                        .chain(until_cut)
                        .map(brightness)
                        .fold(1.0, f32::min),
                }
            })
        })
    }
}
