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
    sim::{Simulation, replay::Playback},
};

use self::{
    board::BoardPlan,
    framing::Framing,
    interests::Interests,
    path::SmoothPath,
    search::{CameraRules, Span, cheapest_path},
};
use super::{
    cut::Cut,
    part::{VideoGame, VideoPart},
    reel::reel_cuts,
    spec::{Format, VideoSpec},
};
use crate::{
    app::{
        FieldView, MovingCamera,
        canvas::{Canvas, SCREEN_CENTRE},
    },
    view::{CHARM_ROW_HEIGHT, hud_height_under_camera},
};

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
    /// The least share of the frame's height that the play takes. A shot that is too long for so close
    /// a view is followed with a pan.
    least_fill: f32,
    smoothing_ticks: f32,
}

const FOR_CHOSEN_SHOTS: Priorities =
    Priorities { width_cost: 0.6, others: 0.5, least_fill: 2.0 / 3.0, smoothing_ticks: 3.5 };
/// The shooter and the boss face each other across the field, and the frame should hold both.
const FOR_BOSS_FIGHT: Priorities = Priorities { least_fill: 0.58, ..FOR_CHOSEN_SHOTS };
const FOR_WHOLE_GAME: Priorities =
    Priorities { width_cost: 0.2, others: 1.0, least_fill: 0.55, smoothing_ticks: 4.0 };

pub(crate) struct CameraPlan(Plan);

enum Plan {
    /// The frame shows the whole game.
    Still,
    Board(BoardPlan),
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

    /// Plays the replay, so the caller must seek afterwards. `footer` is the height of a caption that
    /// lies over the game.
    pub fn new(game: &mut VideoGame, cuts: &[Cut], spec: &VideoSpec, footer: f32) -> Self {
        let has_camera = game.has_camera(spec);
        let VideoGame { game, playback, viewport, .. } = game;
        let (canvas, view) = (viewport.canvas(spec.canvas_for(game)), viewport.field_view(game));
        Self(game.jump(|simulation| match playback.replay.header.setup.level() {
            None if spec.style.is_slide => {
                Plan::Board(BoardPlan::holding(simulation, playback, cuts[0].from, canvas))
            }
            None => Plan::Board(BoardPlan::following(simulation, playback, canvas)),
            Some(level) if has_camera => {
                let covered = covered_heights(playback, spec, canvas, footer);
                let framing = Framing::new(level, view, canvas, covered);
                let inertia = if spec.format == Format::Gif { GIF_INERTIA } else { 1.0 };
                let plan_cut = |cut| plan_cut(simulation, playback, cut, view, &framing, inertia);
                let paths = cuts.iter().map(plan_cut).collect();
                Plan::Arcade(ArcadePlan::new(paths, view, framing, canvas, footer))
            }
            Some(_) => Plan::Still,
        }))
    }

    /// A plan for each of a part's games. The cuts' shots are those of the first.
    pub(super) fn of_each_game(part: &mut VideoPart, spec: &VideoSpec, footer: f32) -> Vec<Self> {
        let without_shots = Vec::from_iter(part.cuts.iter().map(|it| Cut::between(it.from, it.to)));
        let cuts = std::iter::once(&part.cuts).chain(std::iter::repeat(&without_shots));
        let plan = |(game, cuts): (_, &Vec<Cut>)| Self::new(game, cuts, spec, footer);
        part.games.iter_mut().zip(cuts).map(plan).collect()
    }

    /// The cell of a turn-based board to keep in the middle at `moment`, a step with a fraction.
    pub fn cell_at(&self, moment: f64) -> Option<f32> {
        let Plan::Board(plan) = &self.0 else { return None };
        Some(plan.centre_at(moment))
    }

    /// The positions, in cells, of the sides of a frame that cuts off a turn-based board's screen.
    pub fn board_sides_at(&self, moment: f64) -> Option<[f32; 2]> {
        let Plan::Board(plan) = &self.0 else { return None };
        plan.sides_at(moment)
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

/// How much the HUD takes at the frame's top, and the charms and the caption at its bottom.
fn covered_heights(playback: &Playback, spec: &VideoSpec, canvas: Canvas, footer: f32) -> [f32; 2] {
    let setup = &playback.replay.header.setup;
    let charms = if setup.charms().is_empty() { 0.0 } else { CHARM_ROW_HEIGHT };
    match spec.style.hides_hud {
        true => [0.0, footer],
        false => [hud_height_under_camera(canvas, setup), footer + charms],
    }
}

/// The frame's centre and its width during a cut.
fn plan_cut(
    simulation: &mut Simulation,
    playback: &Playback,
    cut: &Cut,
    view: FieldView,
    framing: &Framing,
    inertia: f32,
) -> [SmoothPath; 2] {
    let (steps, chosen, priorities) = if cut.shots.is_empty() {
        let best = reel_cuts(playback, None).into_iter().flat_map(|cut| cut.shots);
        (cut.from - CONTEXT..=cut.to + CONTEXT, best.collect(), FOR_WHOLE_GAME)
    } else {
        let has_boss = playback.replay.header.setup.level().is_some_and(|it| it.boss.is_some());
        (
            cut.from..=cut.to,
            cut.shots.clone(),
            if has_boss { FOR_BOSS_FIGHT } else { FOR_CHOSEN_SHOTS },
        )
    };
    let Priorities { width_cost, others, least_fill, smoothing_ticks } = priorities;
    let (start, widths) = (*steps.start(), framing.widths(least_fill));
    let interests = Interests::collect(simulation, playback, steps, view, &chosen, others);
    let rules = CameraRules { sides: framing.sides(*widths.end()), widths, width_cost, inertia };
    let spans = cheapest_path(&interests.by_tick, &rules);
    let path = |value: fn(&Span) -> f32| {
        SmoothPath::new(start, spans.iter().map(value).collect(), smoothing_ticks)
    };
    [path(|span| span.centre), path(|span| span.width)]
}

impl ArcadePlan {
    fn new(
        paths: Vec<[SmoothPath; 2]>,
        view: FieldView,
        framing: Framing,
        canvas: Canvas,
        footer: f32,
    ) -> Self {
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
