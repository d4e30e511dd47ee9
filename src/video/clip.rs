//! Which moments of a replay a video shows, and how.

use bevy::math::{UVec2, uvec2};
use zuma_core::game::{Language, Steps};

use super::{Format, result_card};
use crate::audio::Cue;

/// The picture dips for this long on each side of a cut, in seconds of the video.
const DIP_SECONDS: f32 = 0.14;

#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
pub(crate) enum Shape {
    /// 16:9
    Wide,
    /// 1:1
    Square,
    /// 9:16
    Upright,
}

impl Shape {
    /// The frame whose shorter side has so many pixels. Both sides are even if that is.
    pub fn size(self, short: u32) -> UVec2 {
        let long = (short * 16 / 9).next_multiple_of(2);
        match self {
            Self::Wide => uvec2(long, short),
            Self::Square => uvec2(short, short),
            Self::Upright => uvec2(short, long),
        }
    }
}

#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Look {
    /// A square or upright frame shows the whole field, and does not follow the action.
    pub is_whole: bool,
    pub hides_hud: bool,
    pub wants_letters: bool,
    pub language: Language,
    /// One shot of a turn-based game, before and after.
    pub is_slide: bool,
}

#[derive(Clone, Debug)]
pub(crate) struct Clip {
    pub format: Format,
    pub size: UVec2,
    pub fps: u32,
    /// At least one stretch of the replay. What lies beyond its end shows the result card.
    pub cuts: Vec<(Steps, Steps)>,
    pub speed: f64,
    pub look: Look,
    pub volumes: Cue,
}

/// What one frame shows.
pub(super) struct Take {
    /// A step, with a fraction.
    pub moment: f64,
    /// Where the cut begins, if this is its first frame.
    pub cut_to: Option<Steps>,
    /// From 0 to 1.
    pub light: f32,
}

impl Clip {
    /// Goes on to the result card of a replay that ends at `end`. A still shows the card alone.
    pub fn add_result_card(&mut self, end: Steps) {
        let over = end + result_card::LENGTH;
        match self.cuts.last_mut() {
            _ if self.format == Format::Png => self.cuts = vec![(over, over)],
            Some((_, to)) if *to == end => *to = over,
            _ => self.cuts.push((end, over)),
        }
    }

    pub fn frames(&self) -> u32 {
        self.cuts.iter().map(|&cut| self.frames_of(cut)).sum()
    }

    fn frames_of(&self, (from, to): (Steps, Steps)) -> u32 {
        let frames = f64::from((to - from).0) / self.steps_per_frame();
        if self.format == Format::Png { 1 } else { ((frames - 1e-6).ceil() as u32).max(1) }
    }

    fn steps_per_frame(&self) -> f64 {
        self.speed * f64::from(Steps::PER_SECOND) / f64::from(self.fps)
    }

    pub(super) fn takes(&self) -> impl Iterator<Item = Take> {
        self.cuts.iter().enumerate().flat_map(move |(index, &(from, to))| {
            let frames = self.frames_of((from, to));
            (0..frames).map(move |frame| {
                let since_cut = (index > 0).then_some(frame + 1);
                let until_cut = (index + 1 < self.cuts.len()).then_some(frames - frame);
                let light = |frames: u32| frames as f32 / self.fps as f32 / DIP_SECONDS;
                Take {
                    moment: f64::from(from.0) + f64::from(frame) * self.steps_per_frame(),
                    cut_to: (frame == 0).then_some(from),
                    light: since_cut.into_iter().chain(until_cut).map(light).fold(1.0, f32::min),
                }
            })
        })
    }
}
