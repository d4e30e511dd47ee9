//! Plans a video's camera when the frame cannot show the whole game: a square or upright frame, or a
//! long turn-based board.
//!
//! The path is planned ahead, so the camera sets out before the action does. In an arcade game,
//! `interests` lists what to see, `search` finds the calmest pan and zoom that shows it, and `framing`
//! turns that into a part of the screen, the game's layout of 1600 by 900 units.

mod board;
mod framing;
mod interests;
mod path;
mod search;
#[cfg(test)]
mod tests;

use bevy::prelude::*;
use zuma_core::{
    game::Steps,
    level::Level,
    sim::{Simulation, replay::Playback},
};

use self::{
    framing::Framing,
    interests::Interests,
    path::SmoothPath,
    search::{CameraRules, Span, cheapest_path},
};
use super::{
    cut::Cut,
    reel::reel_cuts,
    spec::{Format, VideoSpec},
};
use crate::{
    app::{FieldView, MovingCamera, canvas::SCREEN_CENTRE},
    view::{CHARM_ROW_HEIGHT, hud_height_under_camera},
};

const SMOOTHING_TICKS: f32 = 4.0;
/// A cut without shots of its own is planned from this long before it to this long after it. So a
/// moment of an ordinary game looks the same in every such cut.
const CONTEXT: Steps = Steps::seconds(300);
/// A GIF stores all of each frame while the camera moves, so there it moves as little as it can.
const GIF_INERTIA: f32 = 8.0;
/// Pictures for a closer view than this would take long to render, for little gain.
const MAX_SHARP_ZOOM: f32 = 1.2;
/// Ground beyond the outermost frame, which a shake brings into view.
const SHAKE_ROOM: f32 = 16.0;

/// How a camera weighs a close view against seeing everything.
struct Priorities {
    width_cost: f32,
    /// The weight of all that is not a chosen shot.
    others: f32,
}

const FOR_CHOSEN_SHOTS: Priorities = Priorities { width_cost: 0.6, others: 0.5 };
const FOR_WHOLE_GAME: Priorities = Priorities { width_cost: 0.2, others: 1.0 };

pub(crate) struct CameraPlan(Plan);

enum Plan {
    /// The frame shows the whole game.
    Still,
    /// The cell of a turn-based board that is in the middle.
    Board(SmoothPath),
    Arcade(ArcadePlan),
}

struct ArcadePlan {
    view: FieldView,
    framing: Framing,
    /// The frame's centre and its width, for each cut.
    paths: Vec<[SmoothPath; 2]>,
    /// What is the same in all frames.
    constants: MovingCamera,
}

impl CameraPlan {
    pub const STILL: Self = Self(Plan::Still);

    /// Plays the replay, so the caller must seek afterwards. `footer` is the caption's height.
    pub fn new(
        simulation: &mut Simulation,
        playback: &Playback,
        cuts: &[Cut],
        spec: &VideoSpec,
        view: FieldView,
        footer: f32,
    ) -> Self {
        Self(match playback.replay.header.setup.level() {
            None if spec.style.is_slide => {
                Plan::Board(board::hold_on_shot(simulation, playback, cuts[0].from))
            }
            None => Plan::Board(board::follow_shots(simulation, playback, spec.canvas())),
            Some(level) if spec.canvas().is_cropped() => {
                Plan::Arcade(ArcadePlan::new(simulation, playback, level, cuts, spec, view, footer))
            }
            Some(_) => Plan::Still,
        })
    }

    /// The cell of a turn-based board to keep in the middle at `moment`, a step with a fraction.
    pub(super) fn cell_at(&self, moment: f64) -> Option<f32> {
        let Plan::Board(path) = &self.0 else { return None };
        Some(path.at(moment))
    }

    /// An arcade game's camera at `moment` of the cut with this index.
    pub(super) fn camera_at(&self, cut: usize, moment: f64) -> Option<MovingCamera> {
        let Plan::Arcade(plan) = &self.0 else { return None };
        let [centre, width] = plan.paths.get(cut)?.each_ref().map(|path| path.at(moment));
        let (frame, uncovered) = plan.framing.frame(Span { centre, width });
        Some(MovingCamera { frame, uncovered, ..plan.constants })
    }

    /// What [`camera_at`](Self::camera_at) shows, in field units.
    pub fn field_area_at(&self, cut: usize, moment: f64) -> Option<Rect> {
        let Plan::Arcade(plan) = &self.0 else { return None };
        Some(plan.view.area_to_field(self.camera_at(cut, moment)?.frame))
    }

    /// The share of the cuts' time in which an arcade game's camera moves, if it has one.
    pub fn moving_share(&self, cuts: &[Cut]) -> Option<f64> {
        const SAMPLE_INTERVAL: usize = 6;
        self.camera_at(0, 0.0)?;
        let (mut moving, mut all) = (0, 0);
        for (index, cut) in cuts.iter().enumerate() {
            for moment in (cut.from.0..=cut.to.0).step_by(SAMPLE_INTERVAL).map(f64::from) {
                moving +=
                    u32::from(self.camera_at(index, moment) != self.camera_at(index, moment + 1.0));
                all += 1;
            }
        }
        Some(f64::from(moving) / f64::from(all))
    }
}

impl ArcadePlan {
    fn new(
        simulation: &mut Simulation,
        playback: &Playback,
        level: &Level,
        cuts: &[Cut],
        spec: &VideoSpec,
        view: FieldView,
        footer: f32,
    ) -> Self {
        let (canvas, setup) = (spec.canvas(), &playback.replay.header.setup);
        let charms = if setup.charms().is_empty() { 0.0 } else { CHARM_ROW_HEIGHT };
        let covered = match spec.style.hides_hud {
            true => [0.0, footer],
            false => [hud_height_under_camera(canvas, setup), footer + charms],
        };
        let framing = Framing::new(level, view, canvas, covered);
        let plan_cut = |cut: &Cut| {
            let (steps, chosen, priorities) = if cut.shots.is_empty() {
                let best = reel_cuts(playback, None).into_iter().flat_map(|cut| cut.shots);
                (cut.from - CONTEXT..=cut.to + CONTEXT, best.collect(), FOR_WHOLE_GAME)
            } else {
                (cut.from..=cut.to, cut.shots.clone(), FOR_CHOSEN_SHOTS)
            };
            let start = *steps.start();
            let interests =
                Interests::collect(simulation, playback, steps, view, &chosen, priorities.others);
            let rules = CameraRules {
                sides: framing.sides(),
                widths: framing.widths(),
                width_cost: priorities.width_cost,
                inertia: if spec.format == Format::Gif { GIF_INERTIA } else { 1.0 },
            };
            let spans = cheapest_path(&interests.by_tick, &rules);
            let path = |value: fn(&Span) -> f32| {
                SmoothPath::new(start, spans.iter().map(value).collect(), SMOOTHING_TICKS)
            };
            [path(|span| span.centre), path(|span| span.width)]
        };
        let paths = Vec::from_iter(cuts.iter().map(plan_cut));

        let ticks =
            paths.iter().flat_map(|[centres, widths]| centres.ticks().iter().zip(widths.ticks()));
        let frames = ticks.map(|(&centre, &width)| framing.frame(Span { centre, width }).0);
        let (all, narrowest) = frames.fold((Rect::EMPTY, f32::MAX), |(all, narrowest), frame| {
            (all.union(frame), narrowest.min(frame.width()))
        });
        let constants = MovingCamera {
            frame: all,
            uncovered: all,
            reach: 2.0 * ((all.max - SCREEN_CENTRE).max(SCREEN_CENTRE - all.min) + SHAKE_ROOM),
            sharp_zoom: (canvas.size_in_units().x / narrowest).min(MAX_SHARP_ZOOM),
            footer,
        };
        Self { view, framing, paths, constants }
    }
}
