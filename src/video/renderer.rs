//! Runs the game's view in a Bevy app without a window, which is updated by hand, one finished
//! frame at a time.
//!
//! A moment is a time in the replay: a number of simulation steps, with a fraction. A cut is one of
//! the stretches of the replay that the clip shows.

use std::{io, time::Duration};

use bevy::{
    app::SubApps,
    camera::RenderTarget,
    prelude::*,
    render::{RenderApp, render_resource::PipelineCache},
};
use zuma_core::{game::Steps, sim::replay::Playback};

use super::{
    Clip, VideoFrame,
    camera::CameraPath,
    readback::{self, Readback},
    result_card::{self, ResultCardTime},
};
use crate::{
    app::{
        self, ActiveGame, AppSystems, BoardLayout, HudOptions, ShownGame, ViewOptions, Viewport,
        canvas::{self, Canvas},
    },
    assets,
    locale::Locale,
    platform::graphics,
    view::{self, Scenery, SoundQueue, effects::Effects},
};

/// How long before a cut the view starts to run. This outlasts every effect, so the cut's first
/// frame has the effects that are in progress.
const PRE_ROLL: Steps = Steps::seconds(2);
const GAME_EXISTS: &str = "the renderer never despawns its game";

/// Draws the frames of one clip.
pub(super) struct OffscreenRenderer<'a> {
    apps: SubApps,
    game: Entity,
    playback: Playback,
    clip: &'a Clip,
    camera_path: Option<CameraPath>,
    readback: Readback,
    /// The time that the view has seen last: a step number with a fraction.
    moment: f64,
}

/// The replay's time. It replaces Bevy's `Time`, so that animations do not depend on how long a
/// frame takes to render.
#[derive(Resource, Default)]
struct ReplayTime(Time);

fn apply_replay_time(replay: Res<ReplayTime>, mut time: ResMut<Time>) {
    *time = replay.0;
}

fn seconds(steps: f64) -> f64 {
    steps / f64::from(Steps::PER_SECOND)
}

impl<'a> OffscreenRenderer<'a> {
    /// Builds the app around `game`, and waits until it can draw the clip's first frame. `setup`
    /// may add plugins to the app, and components to the game's entity.
    pub fn new(
        mut game: ShownGame,
        viewport: Viewport,
        setup: impl FnOnce(&mut App, Entity),
        playback: Playback,
        clip: &'a Clip,
    ) -> io::Result<Self> {
        let style = clip.style;
        let canvas = if style.shows_whole_field || style.is_slide {
            Canvas::whole(clip.size, 1.0)
        } else {
            Canvas::close_up(clip.size)
        };
        let hud = HudOptions { is_shown: !style.hides_hud && !style.is_slide, ..default() };
        let options = ViewOptions {
            hides_aim_guide: style.hides_hud,
            is_slide: style.is_slide,
            always_shows_letters: style.wants_letters || style.is_slide,
            ..default()
        };
        let (mut camera_path, first) =
            (CameraPath::plan(&mut game, &viewport, &playback, canvas), clip.cuts[0].0);
        game.jump(|simulation| playback.seek(simulation, first));
        // A slide shows a single turn-based shot, so its camera stays on that shot's cell.
        let shot = game.simulation().turns().and_then(|turns| Some(turns.history.last()?.shot));
        if let Some(shot) = shot.filter(|_| style.is_slide) {
            camera_path = Some(CameraPath::fixed_at(shot.cell.0 as f32));
        }

        let mut app = graphics::offscreen_app().map_err(io::Error::other)?;
        app.add_plugins((app::plugin, view::plugin, result_card::plugin))
            .insert_resource(canvas)
            .insert_resource(Locale::new(style.language))
            .insert_resource(options)
            .init_resource::<ReplayTime>()
            .add_systems(Update, apply_replay_time.in_set(AppSystems::Measure));
        assets::finish_loading(&mut app).map_err(io::Error::other)?;
        let game = app.world_mut().spawn((ActiveGame, game, viewport, hud)).id();
        setup(&mut app, game);
        app.finish();
        app.cleanup();

        let readback = Readback::new(app.world_mut(), clip.size);
        app.world_mut().spawn((canvas::camera(), RenderTarget::from(readback.target.clone())));
        let apps = std::mem::take(app.sub_apps_mut());
        let mut renderer = Self { apps, game, playback, clip, camera_path, readback, moment: 0.0 };
        renderer.set_moment(first.0.into());
        renderer.warm_up()?;
        Ok(renderer)
    }

    /// Goes on to another game and its clip, which has the size and the style of the first.
    pub fn replace_game(
        &mut self,
        mut game: ShownGame,
        playback: Playback,
        clip: &'a Clip,
    ) -> io::Result<()> {
        let (viewport, first) = (Viewport::default(), clip.cuts[0].0);
        let canvas = *self.world_mut().resource::<Canvas>();
        self.camera_path = CameraPath::plan(&mut game, &viewport, &playback, canvas);
        game.jump(|simulation| playback.seek(simulation, first));
        self.apps.main.world_mut().entity_mut(self.game).insert((game, viewport));
        (self.playback, self.clip, self.moment) = (playback, clip, 0.0);
        self.set_moment(first.0.into());
        self.warm_up()
    }

    pub fn world_mut(&mut self) -> &mut World {
        self.apps.main.world_mut()
    }

    /// Updates the app until the scenery (the level's ground and sprite atlas) is rendered and the
    /// pipelines are compiled, since frames are blank until then. No game time passes.
    fn warm_up(&mut self) -> io::Result<()> {
        const READY_FRAMES: u32 = 4;
        /// With the pauses, this gives up after two minutes.
        const MAX_UPDATES: u32 = 6000;
        const PAUSE: Duration = Duration::from_millis(20);
        let mut ready_frames = 0;
        for _ in 0..MAX_UPDATES {
            self.draw()?;
            let is_compiling = self
                .render_world()
                .resource::<PipelineCache>()
                .waiting_pipelines()
                .next()
                .is_some();
            let scenery = self.apps.main.world().get::<Scenery>(self.game).expect(GAME_EXISTS);
            if is_compiling || !scenery.is_ready() || scenery.is_baking() {
                ready_frames = 0;
                std::thread::sleep(PAUSE);
            } else if ready_frames == READY_FRAMES {
                return Ok(());
            } else {
                ready_frames += 1;
            }
        }
        Err(io::Error::other("the graphics adapter did not get ready"))
    }

    fn render_world(&self) -> &World {
        use bevy::app::AppLabel;
        self.apps.sub_apps[&RenderApp.intern()].world()
    }

    fn draw(&mut self) -> io::Result<()> {
        self.apps.update();
        // After an error Bevy only asks to exit, and its last picture would be read back for ever.
        if !self.apps.main.world().resource::<Messages<AppExit>>().is_empty() {
            return Err(io::Error::other(graphics::FAILURE));
        }
        readback::wait_for_gpu(self.render_world())
    }

    /// Brings the view to just before `step`, as if it had been running, and drops the sounds on
    /// the way.
    pub fn seek(&mut self, step: Steps) {
        let (playback, from) = (&self.playback, (step - PRE_ROLL).min(self.playback.end()));
        let mut game =
            self.apps.main.world_mut().get_mut::<ShownGame>(self.game).expect(GAME_EXISTS);
        game.jump(|simulation| playback.seek(simulation, from));
        self.moment = from.0.into();
        self.update_without_drawing(self.moment);
        self.update_until(step.0.into());
        let world = self.apps.main.world_mut();
        world.get_mut::<Effects>(self.game).expect(GAME_EXISTS).cancel_sounds();
        world.resource_mut::<SoundQueue>().reset();
    }

    /// Shows the view every step before `moment`, so that its effects are the same at any frame
    /// rate.
    fn update_until(&mut self, moment: f64) {
        for step in self.moment.ceil() as u32 + 1..moment.ceil() as u32 {
            self.update_without_drawing(step.into());
        }
    }

    /// Runs the view's systems for one moment, without rendering a picture.
    fn update_without_drawing(&mut self, moment: f64) {
        self.set_moment(moment);
        self.apps.main.world_mut().run_schedule(Update);
    }

    /// Sets the simulation, the clock and the camera to `moment`.
    fn set_moment(&mut self, moment: f64) {
        let (playback, world) = (&self.playback, self.apps.main.world_mut());
        let before = std::mem::replace(&mut self.moment, moment);
        let step = Steps(moment.ceil() as u32).max(playback.start()).min(playback.end());
        let mut entity = world.entity_mut(self.game);
        let (mut game, mut viewport, mut layout) = entity
            .get_components_mut::<(&mut ShownGame, &mut Viewport, &mut BoardLayout)>()
            .expect(GAME_EXISTS);
        while game.simulation().now() < step {
            game.advance(|simulation| playback.advance(simulation));
        }
        // The simulation is at the first step from `moment` on, and the view blends towards it from
        // the step before.
        game.step_fraction = (1.0 - (f64::from(step.0) - moment)).min(1.0) as f32;
        // The path gives an arcade game's pan, or the cell to show of a turn-based board.
        match self.camera_path.as_ref().map(|camera_path| camera_path.at(moment)) {
            Some(x) if game.is_arcade() => viewport.pan = x,
            cell => layout.camera_cell = cell,
        }
        // Advancing a new clock twice sets both its elapsed time and its delta.
        let mut time = Time::default();
        for moment in [before.min(moment), moment] {
            time.advance_to(Duration::from_secs_f64(seconds(moment)));
        }
        *world.resource_mut() = ReplayTime(time);
        let [before, now] =
            [before, moment].map(|moment| seconds(moment - f64::from(playback.end().0)) as f32);
        *world.resource_mut() = ResultCardTime { before, now };
    }

    /// Renders the frame at `moment`, which must not be earlier than the last frame's.
    pub fn render_frame(&mut self, moment: f64) -> io::Result<VideoFrame> {
        self.update_until(moment);
        self.set_moment(moment);
        self.draw()?;
        let due = std::mem::take(&mut self.apps.main.world_mut().resource_mut::<SoundQueue>().due);
        let age = |step: Steps| seconds(moment - f64::from(step.0)).max(0.0) / self.clip.speed;
        let cues = due.into_iter().map(|(step, cue)| (step.map_or(0.0, age), cue)).collect();
        Ok(VideoFrame { rgba: self.readback.read(self.render_world())?, cues })
    }

    /// Renders one picture, in RGBA, at any step.
    pub fn render_still(&mut self, step: Steps) -> io::Result<Vec<u8>> {
        self.seek(step);
        Ok(self.render_frame(step.0.into())?.rgba)
    }

    /// Checks the last frame for a graphics error, which Bevy reports only in the next update.
    pub fn finish(mut self) -> io::Result<()> {
        self.draw()
    }

    /// Renders a few frames from all over the clip, some with bursts in them, to choose a GIF's
    /// palette from.
    pub fn palette_samples(&mut self) -> io::Result<Vec<Vec<u8>>> {
        let (clip, frames) = (self.clip, self.clip.frames() as usize);
        let is_shown = |step: &Steps| clip.cuts.iter().any(|(from, to)| (from..to).contains(&step));
        let bursts = self.playback.highlights.iter().map(|highlight| highlight.from + Steps(8));
        let mut steps: Vec<_> = bursts.filter(is_shown).take(2).collect();
        let spread =
            [frames / 4, frames / 4 * 3, frames - 1].map(|frame| clip.frame_plans().nth(frame));
        steps.extend(spread.into_iter().flatten().map(|frame| Steps(frame.moment as u32)));
        steps.into_iter().map(|step| self.render_still(step)).collect()
    }
}

#[cfg(test)]
mod tests {
    use std::sync::Arc;

    use bevy::render::{
        render_resource::{BufferDescriptor, BufferUsages},
        renderer::RenderDevice,
    };
    use zuma_core::{
        game::{GameMode, Percent},
        sim::replay::record_contest,
    };

    use super::*;
    use crate::{app::Audience, audio::Cue, campaign, video::Format};

    #[test]
    fn a_graphics_error_ends_a_render_and_does_not_freeze_it() {
        let replay = Arc::new(record_contest(campaign::header(GameMode::Puzzle(0)).unwrap()));
        let mut game = ShownGame::new(replay.header.clone(), Audience::Spectator);
        let playback = game.jump(|simulation| Playback::new(replay, simulation)).unwrap();
        let clip = Clip {
            format: Format::Gif,
            size: uvec2(64, 64),
            fps: 25,
            cuts: vec![(Steps::ZERO, Steps(60))],
            speed: 1.0,
            style: default(),
            volumes: Cue::volumes(Percent(0), Percent(0)),
        };
        let mut renderer =
            OffscreenRenderer::new(game, default(), |_, _| {}, playback, &clip).unwrap();
        renderer.render_frame(1.0).unwrap();
        let usage = BufferUsages::empty();
        let invalid = BufferDescriptor { label: None, size: 4, usage, mapped_at_creation: false };
        renderer.render_world().resource::<RenderDevice>().create_buffer(&invalid);
        assert_eq!(renderer.render_frame(2.0).err().unwrap().to_string(), graphics::FAILURE);
    }
}
