//! Plays the parts of a video in the view, and draws their frames.
//!
//! A moment is a time in the replay: a number of simulation steps, with a fraction. A cut is one of
//! the stretches of the replay that a part shows.

use std::{io, sync::mpsc::sync_channel, thread};

use bevy::prelude::*;
use zuma_core::game::Steps;

use super::{
    camera::CameraPlan,
    caption,
    cut::{Fades, FramePlan},
    offscreen::OffscreenApp,
    part::VideoPart,
    readback::PendingPixels,
    result_card::ResultCardTime,
    spec::{Resolution, VideoSpec},
};
use crate::{
    app::{ActiveGame, BoardLayout, HudOptions, ShownGame, Viewport, canvas::Canvas},
    audio::Cue,
    locale::Locale,
    view::{SoundQueue, effects::Effects},
};

/// How long before a cut the view starts to run. This outlasts every effect, so the cut's first
/// frame has the effects that are in progress.
const PRE_ROLL: Steps = Steps::seconds(2);
/// How many frames may wait for the encoder, which evens out their costs between the threads.
const QUEUED_FRAMES: usize = 3;
const GAME_EXISTS: &str = "the renderer never despawns its games";

/// One frame, ready for an encoder.
pub(super) struct VideoFrame {
    pub pixels: PendingPixels,
    /// From 0, black, to 1.
    pub brightness: f32,
    /// The sounds since the frame before, each with its age in seconds.
    pub cues: Vec<(f64, Cue)>,
}

pub(super) struct Renderer {
    app: OffscreenApp,
    spec: VideoSpec,
    parts: Vec<VideoPart>,
    /// One for each game of a part. They hold the loaded part's `ShownGame`s, and that part holds
    /// placeholders meanwhile.
    entities: Vec<Entity>,
    loaded: Option<usize>,
    /// One for each game of the loaded part.
    cameras: Vec<CameraPlan>,
    /// The index of the cut that is being shown.
    cut: usize,
    /// The time that the view has seen last.
    moment: f64,
}

fn seconds(steps: f64) -> f64 {
    steps / f64::from(Steps::PER_SECOND)
}

impl Renderer {
    /// `parts` is not empty. `setup` may add plugins to the app, and components to the games' entities.
    pub fn new(
        parts: Vec<VideoPart>,
        spec: &VideoSpec,
        setup: impl FnOnce(&mut App, &[Entity]),
    ) -> io::Result<Self> {
        let mut entities = Vec::new();
        let app = OffscreenApp::new(spec, |app| {
            for shown in parts[0].games.iter().map(|game| &game.game) {
                let placeholder = ShownGame::new(shown.header.clone(), shown.audience);
                let is_first = entities.is_empty();
                let mut entity = app.world_mut().spawn(placeholder);
                if is_first {
                    entity.insert(ActiveGame);
                }
                entities.push(entity.id());
            }
            setup(app, &entities);
        })?;
        let (spec, cameras) = (spec.clone(), Vec::new());
        Ok(Self { app, spec, parts, entities, loaded: None, cameras, cut: 0, moment: 0.0 })
    }

    pub fn part_count(&self) -> usize {
        self.parts.len()
    }

    pub fn frame_count(&self) -> u32 {
        self.spec.pace.frames(self.parts.iter().flat_map(|part| &part.cuts))
    }

    /// Applies from the next [`load`](Self::load) on.
    pub fn set_resolution(&mut self, resolution: Resolution) {
        if resolution != self.spec.resolution() {
            (self.spec.size, self.spec.pace.fps) = (resolution.size, resolution.fps);
            self.app.resize(self.spec.canvas());
        }
    }

    /// Puts the games of the part with this index on screen, and waits until they can be drawn.
    pub fn load(&mut self, index: usize) -> io::Result<()> {
        if let Some(previous) = self.loaded.replace(index) {
            self.swap_games(previous);
        }
        let (style, part) = (self.spec.style, &mut self.parts[index]);
        let (canvas, world) = (self.spec.canvas_for(&part.games[0].game), self.app.world_mut());
        world.resource_mut::<Canvas>().set_if_neq(canvas);
        caption::show(world, &part.caption, canvas);
        // The viewports of several games have left room for the caption already.
        let caption_height = match part.games[..] {
            [_] => caption::caption_height(&part.caption, canvas, world.resource::<Locale>()),
            _ => 0.0,
        };
        self.cameras = CameraPlan::of_each_game(part, &self.spec, caption_height);
        let footer = match self.cameras[0].camera_at(0, 0.0) {
            Some(_) => 0.0,
            None => caption::footer_under_screen(caption_height, canvas),
        };
        let first = part.cuts[0].from;
        for (game, &entity) in part.games.iter_mut().zip(&self.entities) {
            game.game.jump(|simulation| game.playback.seek(simulation, first));
            let is_shown = game.hud.is_shown && !style.hides_hud && !style.is_slide;
            let viewport = Viewport { footer: game.viewport.footer + footer, ..game.viewport };
            world.entity_mut(entity).insert((viewport, HudOptions { is_shown, ..game.hud }));
        }
        self.swap_games(index);
        (self.cut, self.moment) = (0, 0.0);
        self.set_moment(first.0.into());
        self.app.warm_up()
    }

    /// Exchanges the `ShownGame`s of a part with those on screen.
    fn swap_games(&mut self, index: usize) {
        for (game, &entity) in self.parts[index].games.iter_mut().zip(&self.entities) {
            let mut shown = self.app.world_mut().get_mut::<ShownGame>(entity).expect(GAME_EXISTS);
            std::mem::swap(&mut *shown, &mut game.game);
        }
    }

    fn part_index(&self) -> usize {
        self.loaded.unwrap_or_default()
    }

    /// Brings the view to just before `step` of a cut, as if it had been running, and drops the
    /// sounds on the way.
    fn seek(&mut self, cut: usize, step: Steps) {
        let part = &self.parts[self.part_index()];
        let from = (step - PRE_ROLL).min(part.end());
        for (game, &entity) in part.games.iter().zip(&self.entities) {
            let mut shown = self.app.world_mut().get_mut::<ShownGame>(entity).expect(GAME_EXISTS);
            shown.jump(|simulation| game.playback.seek(simulation, from));
        }
        (self.cut, self.moment) = (cut, from.0.into());
        self.set_moment(self.moment);
        self.app.update_without_drawing();
        self.update_until(step.0.into());
        let world = self.app.world_mut();
        for &entity in &self.entities {
            world.get_mut::<Effects>(entity).expect(GAME_EXISTS).cancel_sounds();
        }
        world.resource_mut::<SoundQueue>().reset();
    }

    /// Shows the view every step before `moment`, so that its effects are the same at any frame
    /// rate.
    fn update_until(&mut self, moment: f64) {
        for step in self.moment.ceil() as u32 + 1..moment.ceil() as u32 {
            self.set_moment(step.into());
            self.app.update_without_drawing();
        }
    }

    /// Sets the simulations, the clock and the camera to `moment`.
    fn set_moment(&mut self, moment: f64) {
        let part = &self.parts[self.part_index()];
        let times = [std::mem::replace(&mut self.moment, moment).min(moment), moment];
        for ((game, plan), &entity) in part.games.iter().zip(&self.cameras).zip(&self.entities) {
            let playback = &game.playback;
            let step = Steps(moment.ceil() as u32).max(playback.start()).min(playback.end());
            let mut entity = self.app.world_mut().entity_mut(entity);
            let (mut shown, viewport, mut layout) = entity
                .get_components_mut::<(&mut ShownGame, &mut Viewport, &mut BoardLayout)>()
                .expect(GAME_EXISTS);
            while shown.simulation().now() < step {
                shown.advance(|simulation| playback.advance(simulation));
            }
            // The simulation is at the first step from `moment` on, and the view blends towards it
            // from the step before.
            shown.step_fraction = (1.0 - (f64::from(step.0) - moment)).min(1.0) as f32;
            layout.camera_cell = plan.cell_at(moment);
            let camera = plan.camera_at(self.cut, moment);
            viewport.map_unchanged(|viewport| &mut viewport.camera).set_if_neq(camera);
        }
        self.app.set_time(times.map(seconds));
        let [before, now] = times.map(|moment| seconds(moment - f64::from(part.end().0)) as f32);
        *self.app.world_mut().resource_mut() = ResultCardTime { before, now };
    }

    /// The plan's moment must not be earlier than the last frame's.
    fn render_frame(&mut self, plan: FramePlan) -> io::Result<VideoFrame> {
        self.update_until(plan.moment);
        self.set_moment(plan.moment);
        let pixels = self.app.draw()?;
        let due = std::mem::take(&mut self.app.world_mut().resource_mut::<SoundQueue>().due);
        let age = |step: Steps| seconds(plan.moment - f64::from(step.0)).max(0.0) / plan.speed;
        let cues = due.into_iter().map(|(step, cue)| (step.map_or(0.0, age), cue)).collect();
        Ok(VideoFrame { pixels, brightness: plan.brightness, cues })
    }

    /// Renders every frame of the loaded part and hands it to `encode`, which runs on another thread
    /// while the next frames are drawn. The queue between them is short, so memory stays flat.
    pub fn render_part(
        &mut self,
        mut on_frame: impl FnMut() -> io::Result<()>,
        encode: impl FnMut(VideoFrame) -> io::Result<()> + Send,
    ) -> io::Result<()> {
        let (part, pace) = (self.part_index(), self.spec.pace);
        let (cuts, is_last_part) = (self.parts[part].cuts.clone(), part + 1 == self.parts.len());
        thread::scope(|scope| {
            let (sender, frames) = sync_channel(QUEUED_FRAMES);
            let encoder = scope.spawn(|| frames.into_iter().try_for_each(encode));
            'cuts: for (index, cut) in cuts.iter().enumerate() {
                self.seek(index, cut.from);
                let at_end = !is_last_part || index + 1 < cuts.len();
                for plan in cut.frame_plans(pace, Fades { at_start: part + index > 0, at_end }) {
                    // Only a failed encoder stops listening, and its error is the one to report.
                    if sender.send(self.render_frame(plan)?).is_err() {
                        break 'cuts;
                    }
                    on_frame()?;
                }
            }
            drop(sender);
            encoder.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic))
        })
    }

    /// Renders the loaded part's first frame, in RGBA.
    pub fn render_first_frame(&mut self) -> io::Result<Vec<u8>> {
        self.render_still(0, self.parts[self.part_index()].cuts[0].from)
    }

    fn render_still(&mut self, cut: usize, step: Steps) -> io::Result<Vec<u8>> {
        self.seek(cut, step);
        let plan = FramePlan { moment: step.0.into(), speed: 1.0, brightness: 1.0 };
        self.render_frame(plan)?.pixels.into_rgba()
    }

    /// Renders a few frames from all over the loaded part, some with bursts in them, to choose a
    /// GIF's palette from.
    pub fn palette_samples(&mut self) -> io::Result<Vec<Vec<u8>>> {
        const INTO_BURST: Steps = Steps(8);
        let part = &self.parts[self.part_index()];
        let in_cut = |step: Steps| {
            Some((part.cuts.iter().position(|cut| (cut.from..cut.to).contains(&step))?, step))
        };
        let bursts = part.games[0].playback.highlights.iter().map(|shot| shot.from + INTO_BURST);
        let mut samples = Vec::from_iter(bursts.filter_map(in_cut).take(2));
        let steps = part.cuts.iter().enumerate();
        let steps = steps
            .flat_map(|(index, cut)| (cut.from.0..=cut.to.0).map(move |step| (index, Steps(step))));
        let count = steps.clone().count();
        samples.extend(
            [count / 4, count / 4 * 3, count - 1]
                .into_iter()
                .filter_map(|at| steps.clone().nth(at)),
        );
        samples.into_iter().map(|(cut, step)| self.render_still(cut, step)).collect()
    }

    pub fn finish(self) -> io::Result<()> {
        self.app.finish()
    }
}
