//! The game's view without a window, stepped by hand, one finished frame at a time.

use std::{io, time::Duration};

use bevy::{
    app::SubApps,
    camera::RenderTarget,
    gilrs::GilrsPlugin,
    prelude::*,
    render::{RenderApp, render_resource::PipelineCache},
    window::ExitCondition,
    winit::WinitPlugin,
};
use zuma_core::{game::Steps, sim::replay::Playback};

use super::{
    Clip, VideoFrame,
    camera::CameraWay,
    readback::{self, Readback},
    result_card::{self, Overtime},
};
use crate::{
    app::{
        self, ActiveGame, AppSystems, BoardLayout, ViewOptions,
        canvas::{self, Canvas, Pan},
    },
    assets,
    locale::Locale,
    platform::graphics,
    view::{self, Cues, Scenery},
};

/// Longer than any effect, so that a clip's first frame has the ones in progress.
const RUN_UP: Steps = Steps::seconds(2);

pub(super) struct OffscreenRenderer<'a> {
    apps: SubApps,
    playback: Playback,
    clip: &'a Clip,
    way: Option<CameraWay>,
    readback: Readback,
    /// The step, with a fraction, that the view has seen last.
    moment: f64,
}

/// The replay's time, which stands in for the clock.
#[derive(Resource, Default)]
struct ReplayTime(Time);

fn keep_time(replay: Res<ReplayTime>, mut time: ResMut<Time>) {
    *time = replay.0;
}

fn seconds(steps: f64) -> f64 {
    steps / f64::from(Steps::PER_SECOND)
}

impl<'a> OffscreenRenderer<'a> {
    pub fn new(mut active: ActiveGame, playback: Playback, clip: &'a Clip) -> io::Result<Self> {
        let look = clip.look;
        let canvas = if look.is_whole || look.is_slide {
            Canvas::whole(clip.size, 1.0)
        } else {
            Canvas::close_up(clip.size)
        };
        active.has_hud = !look.hides_hud && !look.is_slide;
        active.wants_letters = look.wants_letters || look.is_slide;
        let options =
            ViewOptions { hides_guide: look.hides_hud, is_slide: look.is_slide, ..default() };
        let (mut way, first) = (CameraWay::plan(&mut active, &playback, canvas), clip.cuts[0].0);
        active.jump(|simulation| playback.seek(simulation, first));
        let shot = active.simulation().turns().and_then(|turns| Some(turns.history.last()?.shot));
        if let Some(shot) = shot.filter(|_| look.is_slide) {
            way = Some(CameraWay::still_at(shot.cell.0 as f32));
        }

        let plugins = graphics::plugins(graphics::choose_adapter().map_err(io::Error::other)?)
            .set(WindowPlugin {
                primary_window: None,
                exit_condition: ExitCondition::DontExit,
                ..default()
            })
            .disable::<WinitPlugin>()
            .disable::<GilrsPlugin>();
        let mut app = App::new();
        graphics::quietly(|| _ = app.add_plugins(plugins));
        app.add_plugins((app::plugin, view::plugin, result_card::plugin))
            .insert_resource(active)
            .insert_resource(canvas)
            .insert_resource(Locale::new(look.language))
            .insert_resource(options)
            .init_resource::<ReplayTime>()
            .add_systems(Update, keep_time.in_set(AppSystems::Measure));
        assets::finish_loading(&mut app).map_err(io::Error::other)?;
        app.finish();
        app.cleanup();

        let readback = Readback::new(app.world_mut(), clip.size);
        app.world_mut().spawn((canvas::camera(), RenderTarget::from(readback.target.clone())));
        let apps = std::mem::take(app.sub_apps_mut());
        let mut studio = Self { apps, playback, clip, way, readback, moment: 0.0 };
        studio.go_to(first.0.into());
        studio.warm_up()?;
        Ok(studio)
    }

    /// Frames are blank until the scenery is baked and the pipelines are built. No time passes here.
    fn warm_up(&mut self) -> io::Result<()> {
        const CALM_FRAMES: u32 = 4;
        const PAUSE: Duration = Duration::from_millis(20);
        let mut calm = 0;
        for _ in 0..6000 {
            self.draw()?;
            let is_compiling = self
                .render_world()
                .resource::<PipelineCache>()
                .waiting_pipelines()
                .next()
                .is_some();
            let scenery = self.apps.main.world().resource::<Scenery>();
            if is_compiling || !scenery.is_ready() || scenery.is_baking() {
                calm = 0;
                std::thread::sleep(PAUSE);
            } else if calm == CALM_FRAMES {
                return Ok(());
            } else {
                calm += 1;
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
        readback::wait(self.render_world())
    }

    /// Gets the view to just before `step` as if it had been watching, with the sounds so far dropped.
    pub fn cue_up(&mut self, step: Steps) {
        let (playback, from) = (&self.playback, (step - RUN_UP).min(self.playback.end()));
        let mut active = self.apps.main.world_mut().resource_mut::<ActiveGame>();
        active.jump(|simulation| playback.seek(simulation, from));
        self.moment = from.0.into();
        self.watch(self.moment);
        self.run_up_to(step.0.into());
        self.apps.main.world_mut().resource_mut::<Cues>().start_over();
    }

    /// The view sees every step before `moment`, so that its effects are the same at any frame rate.
    fn run_up_to(&mut self, moment: f64) {
        for step in self.moment.ceil() as u32 + 1..moment.ceil() as u32 {
            self.watch(step.into());
        }
    }

    /// Our own systems take in a moment, and no picture is made.
    fn watch(&mut self, moment: f64) {
        self.go_to(moment);
        self.apps.main.world_mut().run_schedule(Update);
    }

    /// Sets the game, the clock and the camera.
    fn go_to(&mut self, moment: f64) {
        let (playback, world) = (&self.playback, self.apps.main.world_mut());
        let before = std::mem::replace(&mut self.moment, moment);
        let step = Steps(moment.ceil() as u32).max(playback.start()).min(playback.end());
        let mut active = world.resource_mut::<ActiveGame>();
        while active.simulation().now() < step {
            active.advance(|simulation| playback.advance(simulation));
        }
        active.between = (1.0 - (f64::from(step.0) - moment)).min(1.0) as f32;
        match self.way.as_ref().map(|way| way.at(moment)) {
            Some(x) if active.is_arcade() => *world.resource_mut() = Pan(x),
            cell => world.resource_mut::<BoardLayout>().held = cell,
        }
        let mut time = Time::default();
        for moment in [before.min(moment), moment] {
            time.advance_to(Duration::from_secs_f64(seconds(moment)));
        }
        *world.resource_mut() = ReplayTime(time);
        let [before, now] =
            [before, moment].map(|it| seconds(it - f64::from(playback.end().0)) as f32);
        *world.resource_mut() = Overtime { before, now };
    }

    /// The frame at a step, with a fraction, that is no earlier than the last frame's.
    pub fn shoot(&mut self, moment: f64) -> io::Result<VideoFrame> {
        self.run_up_to(moment);
        self.go_to(moment);
        self.draw()?;
        let due = std::mem::take(&mut self.apps.main.world_mut().resource_mut::<Cues>().due);
        let ago = |step: Steps| seconds(moment - f64::from(step.0)).max(0.0) / self.clip.speed;
        let cues = due.into_iter().map(|(step, cue)| (step.map_or(0.0, ago), cue)).collect();
        Ok(VideoFrame { rgba: self.readback.read(self.render_world())?, cues })
    }

    pub fn still(&mut self, step: Steps) -> io::Result<Vec<u8>> {
        self.cue_up(step);
        Ok(self.shoot(step.0.into())?.rgba)
    }

    /// Bevy hears of an error in a frame only in the next.
    pub fn finish(mut self) -> io::Result<()> {
        self.draw()
    }

    /// A few frames from all over the clip, some with bursts in them, to choose a palette from.
    pub fn samples(&mut self) -> io::Result<Vec<Vec<u8>>> {
        let (clip, frames) = (self.clip, self.clip.frames() as usize);
        let is_shown = |step: &Steps| clip.cuts.iter().any(|(from, to)| (from..to).contains(&step));
        let bursts = self.playback.highlights.iter().map(|highlight| highlight.from + Steps(8));
        let mut steps: Vec<_> = bursts.filter(is_shown).take(2).collect();
        let spread = [frames / 4, frames / 4 * 3, frames - 1].map(|frame| clip.takes().nth(frame));
        steps.extend(spread.into_iter().flatten().map(|take| Steps(take.moment as u32)));
        steps.into_iter().map(|step| self.still(step)).collect()
    }
}

#[cfg(test)]
mod tests {
    use std::sync::Arc;

    use bevy::render::{
        render_resource::{BufferDescriptor, BufferUsages},
        renderer::RenderDevice,
    };

    use super::*;
    use crate::{app::Audience, audio::Cue, campaign::Entry, video::Format};
    use zuma_core::{game::Percent, sim::replay::perform};

    #[test]
    fn a_graphics_error_ends_a_render_and_does_not_freeze_it() {
        let replay = Arc::new(perform(Entry::Puzzle(0).header()));
        let mut active = ActiveGame::new(replay.header.clone(), Audience::Spectator);
        let playback = active.jump(|simulation| Playback::new(replay, simulation)).unwrap();
        let clip = Clip {
            format: Format::Gif,
            size: uvec2(64, 64),
            fps: 25,
            cuts: vec![(Steps::ZERO, Steps(60))],
            speed: 1.0,
            look: default(),
            volumes: Cue::volumes(Percent(0), Percent(0)),
        };
        let mut studio = OffscreenRenderer::new(active, playback, &clip).unwrap();
        studio.shoot(1.0).unwrap();
        let usage = BufferUsages::empty();
        let invalid = BufferDescriptor { label: None, size: 4, usage, mapped_at_creation: false };
        studio.render_world().resource::<RenderDevice>().create_buffer(&invalid);
        assert_eq!(studio.shoot(2.0).err().unwrap().to_string(), graphics::FAILURE);
    }
}
