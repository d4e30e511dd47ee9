//! A [`Cut`], one stretch of a replay in a video, and which moment each of its frames shows.
//!
//! A moment is a time in the replay: a number of simulation steps, with a fraction.

use zuma_core::{
    game::Steps,
    sim::replay::{Highlight, Playback},
};

use super::result_card;

/// The picture fades for this long on each side of a cut, in seconds of the video.
const FADE_SECONDS: f32 = 0.14;
/// Slow motion eases in from this long before its step, and out until this long after it.
const SLOW_LEAD_IN: Steps = Steps(20);
const SLOW_LEAD_OUT: Steps = Steps(34);
/// How much longer slow motion makes its cut. At its slowest the game has a third of its speed.
const SLOW_EXTRA: Steps = Steps(72);

/// How a video's frames follow the game's time.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Pace {
    pub fps: u32,
    /// Seconds of the game for each second of the video.
    pub speed: f64,
    /// Drops the part of a frame at each cut's end instead of making it whole, so that the video is
    /// never longer than its cuts.
    pub rounds_down: bool,
}

impl Pace {
    pub fn real_time(fps: u32) -> Self {
        Self { fps, speed: 1.0, rounds_down: false }
    }

    fn steps_per_frame(self) -> f64 {
        self.speed * f64::from(Steps::PER_SECOND) / f64::from(self.fps)
    }

    /// How many frames show the cuts.
    pub fn frames<'a>(self, cuts: impl IntoIterator<Item = &'a Cut>) -> u32 {
        cuts.into_iter().map(|cut| cut.frames(self)).sum()
    }

    /// The most seconds of video that show the cuts.
    pub fn seconds<'a>(self, cuts: impl IntoIterator<Item = &'a Cut>) -> f64 {
        let frames = |cut: &Cut| cut.exact_frames(self).max(cut.frames(self).into());
        cuts.into_iter().map(frames).sum::<f64>() / f64::from(self.fps)
    }
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Cut {
    pub from: Steps,
    /// Steps beyond the replay's end show the result card.
    pub to: Steps,
    /// The shots that the cut was chosen for, which the camera must show. Without any, the camera
    /// moves as it would in a video of the whole game.
    pub shots: Vec<Highlight>,
    /// The step round which the game slows down.
    pub slow_motion: Option<Steps>,
}

/// What one frame shows.
#[derive(Clone, Copy)]
pub(super) struct FramePlan {
    pub moment: f64,
    /// Seconds of the game for each second of the video, at this frame.
    pub speed: f64,
    /// From 0, black, to 1. Below 1 only beside a cut.
    pub brightness: f32,
}

/// Which ends of a cut meet another cut, and so fade.
#[derive(Clone, Copy)]
pub(super) struct Fades {
    pub at_start: bool,
    pub at_end: bool,
}

impl Cut {
    pub fn between(from: Steps, to: Steps) -> Self {
        Self { from, to, shots: Vec::new(), slow_motion: None }
    }

    /// The seconds round the highest-scoring shot.
    pub fn of_best_shot(playback: &Playback) -> Option<Self> {
        let ((from, to), shot) = playback.best_clip().zip(playback.best_shot())?;
        Some(Self { shots: vec![shot.clone()], ..Self::between(from, to) })
    }

    /// The step of the hit that earned the cut's first shot the most.
    pub fn biggest_hit(&self) -> Option<Steps> {
        let shot = self.shots.first()?;
        let biggest = shot.hits.iter().rev().max_by_key(|hit| hit.points);
        Some(biggest.map_or(shot.from, |hit| hit.step))
    }

    /// Slows the game down round the [`biggest_hit`](Self::biggest_hit).
    pub fn slow_down(&mut self) {
        self.slow_motion = self.biggest_hit();
    }

    fn exact_frames(&self, pace: Pace) -> f64 {
        // A rounding error must not make a whole number of frames a fraction.
        const PRECISION: f64 = 1e6;
        (self.steps_until(self.to.0.into()) / pace.steps_per_frame() * PRECISION).round()
            / PRECISION
    }

    fn frames(&self, pace: Pace) -> u32 {
        let frames = self.exact_frames(pace);
        (if pace.rounds_down { frames.floor() } else { frames.ceil() } as u32).max(1)
    }

    /// The video's time from the cut's start to `moment`, in steps.
    fn steps_until(&self, moment: f64) -> f64 {
        let added_before = |moment: f64| {
            let Some(step) = self.slow_motion else { return 0.0 };
            let since_start = moment - f64::from(step.0) + f64::from(SLOW_LEAD_IN.0);
            let done = (since_start / f64::from((SLOW_LEAD_IN + SLOW_LEAD_OUT).0)).clamp(0.0, 1.0);
            f64::from(SLOW_EXTRA.0) * done * done * (3.0 - 2.0 * done)
        };
        let start = f64::from(self.from.0);
        moment - start + added_before(moment) - added_before(start)
    }

    /// The inverse of [`steps_until`](Self::steps_until), by bisection.
    fn moment_after(&self, steps: f64) -> f64 {
        const HALVINGS: u32 = 20;
        let latest = f64::from(self.from.0) + steps;
        if self.slow_motion.is_none() {
            return latest;
        }
        let (mut early, mut late) = (latest - f64::from(SLOW_EXTRA.0), latest);
        for _ in 0..HALVINGS {
            let middle = early.midpoint(late);
            *(if self.steps_until(middle) < steps { &mut early } else { &mut late }) = middle;
        }
        late
    }

    /// Every frame of the cut, in order.
    pub(super) fn frame_plans(&self, pace: Pace, fades: Fades) -> impl Iterator<Item = FramePlan> {
        let frames = self.frames(pace);
        (0..frames).map(move |frame| {
            let since_cut = fades.at_start.then_some(frame + 1);
            let until_cut = fades.at_end.then_some(frames - frame);
            let nearest_cut = since_cut.into_iter().chain(until_cut).min();
            let brightness =
                |frames: u32| (frames as f32 / pace.fps as f32 / FADE_SECONDS).min(1.0);
            let moment = self.moment_after(f64::from(frame) * pace.steps_per_frame());
            FramePlan {
                moment,
                speed: pace.speed / (self.steps_until(moment) - self.steps_until(moment - 1.0)),
                brightness: nearest_cut.map_or(1.0, brightness),
            }
        })
    }
}

/// Extends `cuts` by the result card of a replay that ends at `end`.
pub(crate) fn add_result_card(cuts: &mut Vec<Cut>, end: Steps) {
    let over = end + result_card::LENGTH;
    match cuts.last_mut() {
        Some(last) if last.to == end => last.to = over,
        _ => cuts.push(Cut::between(end, over)),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn slow_motion_eases_to_a_third_of_the_speed_and_skips_nothing() {
        let pace = Pace::real_time(60);
        let plain = Cut::between(Steps(100), Steps(400));
        let slowed = Cut { slow_motion: Some(Steps(200)), ..plain.clone() };
        assert_eq!([pace.seconds([&plain]), pace.seconds([&slowed])], [5.0, 6.2]);

        let plans = slowed.frame_plans(pace, Fades { at_start: false, at_end: false });
        let moments = Vec::from_iter(plans.map(|plan| plan.moment));
        let speeds = Vec::from_iter(moments.array_windows().map(|[before, now]| now - before));
        assert!(moments[0] == 100.0 && (moments[moments.len() - 1] - 399.0).abs() < 0.01);
        assert!(speeds.iter().all(|speed| (0.33..1.01).contains(speed)));
        assert!(speeds.iter().any(|&speed| speed < 0.34));
        assert!(speeds.array_windows().all(|[before, now]| (now - before).abs() < 0.15));
    }
}
