//! Runs the game's view in a Bevy app without a window, which is updated by hand, one frame at a time.

use std::{io, time::Duration};

use bevy::{
    app::SubApps,
    camera::RenderTarget,
    prelude::*,
    render::{RenderApp, render_resource::PipelineCache},
};

use super::{
    readback::{self, PendingPixels, Readback},
    result_card,
    spec::VideoSpec,
};
use crate::{
    app::{
        self, AppSystems, ViewOptions,
        canvas::{self, Canvas},
    },
    assets,
    locale::Locale,
    platform::graphics,
    view::{self, Scenery},
};

pub(super) struct OffscreenApp {
    apps: SubApps,
    camera: Entity,
    readback: Readback,
}

/// The replay's time. It replaces Bevy's `Time`, so that animations do not depend on how long a
/// frame takes to render.
#[derive(Resource, Default)]
struct ReplayTime(Time);

fn apply_replay_time(replay: Res<ReplayTime>, mut time: ResMut<Time>) {
    *time = replay.0;
}

impl OffscreenApp {
    /// `setup` may add plugins and entities.
    pub fn new(spec: &VideoSpec, setup: impl FnOnce(&mut App)) -> io::Result<Self> {
        let options = ViewOptions {
            hides_aim_guide: spec.style.hides_hud,
            is_slide: spec.style.is_slide,
            always_shows_letters: spec.style.wants_letters || spec.style.is_slide,
            ..default()
        };
        let mut app = graphics::offscreen_app().map_err(io::Error::other)?;
        app.add_plugins((app::plugin, view::plugin, result_card::plugin))
            .insert_resource(spec.canvas())
            .insert_resource(Locale::new(spec.style.language))
            .insert_resource(options)
            .init_resource::<ReplayTime>()
            .add_systems(Update, apply_replay_time.in_set(AppSystems::Measure));
        assets::finish_loading(&mut app).map_err(io::Error::other)?;
        setup(&mut app);
        app.finish();
        app.cleanup();

        let (camera, readback) = spawn_camera(app.world_mut(), spec.size);
        Ok(Self { apps: std::mem::take(app.sub_apps_mut()), camera, readback })
    }

    pub fn world_mut(&mut self) -> &mut World {
        self.apps.main.world_mut()
    }

    fn render_world(&self) -> &World {
        use bevy::app::AppLabel;
        self.apps.sub_apps[&RenderApp.intern()].world()
    }

    /// Gives the frames from here on another size.
    pub fn resize(&mut self, canvas: Canvas) {
        let world = self.apps.main.world_mut();
        world.insert_resource(canvas);
        world.despawn(self.camera);
        (self.camera, self.readback) = spawn_camera(world, canvas.pixels);
    }

    /// Sets the time of the frame before and of this one.
    pub fn set_time(&mut self, seconds: [f64; 2]) {
        // Advancing a new clock twice sets both its elapsed time and its delta.
        let mut time = Time::default();
        seconds.into_iter().for_each(|seconds| time.advance_to(Duration::from_secs_f64(seconds)));
        *self.world_mut().resource_mut() = ReplayTime(time);
    }

    /// Updates the app until each game's scenery (its ground and sprite atlas) is rendered and the
    /// pipelines are compiled, since frames are blank until then. No game time passes.
    pub fn warm_up(&mut self) -> io::Result<()> {
        const READY_FRAMES: u32 = 4;
        /// With the pauses, this gives up after two minutes, besides the time of the bakes.
        const MAX_UPDATES: u32 = 12_000;
        const PAUSE: Duration = Duration::from_millis(10);
        let mut ready_frames = 0;
        let mut sceneries = self.world_mut().query::<&Scenery>();
        for _ in 0..MAX_UPDATES {
            self.update()?;
            readback::wait_for_gpu(self.render_world())?;
            let pipelines = self.render_world().resource::<PipelineCache>();
            let is_compiling = pipelines.waiting_pipelines().next().is_some();
            let is_pending = |it: &Scenery| !it.is_ready() || it.is_baking();
            if is_compiling || sceneries.iter(self.apps.main.world()).any(is_pending) {
                ready_frames = 0;
                std::thread::sleep(PAUSE);
            } else if ready_frames == READY_FRAMES {
                return Ok(());
            } else {
                ready_frames += 1;
            }
            // Drawing blank frames meanwhile would take the processor from the bake.
            while sceneries.iter(self.apps.main.world()).any(Scenery::is_baking) {
                std::thread::sleep(PAUSE);
                self.update_without_drawing();
            }
        }
        Err(io::Error::other("the graphics adapter did not get ready"))
    }

    fn update(&mut self) -> io::Result<()> {
        self.apps.update();
        // After an error Bevy only asks to exit, and its last picture would be read back for ever.
        if !self.apps.main.world().resource::<Messages<AppExit>>().is_empty() {
            return Err(io::Error::other(graphics::FAILURE));
        }
        Ok(())
    }

    /// Runs the view's systems, without rendering a picture.
    pub fn update_without_drawing(&mut self) {
        self.world_mut().run_schedule(Update);
    }

    pub fn draw(&mut self) -> io::Result<PendingPixels> {
        self.update()?;
        self.readback.start(self.render_world())
    }

    /// Checks the last frame for a graphics error, which Bevy reports only in the next update.
    pub fn finish(mut self) -> io::Result<()> {
        self.update()?;
        readback::wait_for_gpu(self.render_world())
    }
}

fn spawn_camera(world: &mut World, size: UVec2) -> (Entity, Readback) {
    let readback = Readback::new(world, size);
    (world.spawn((canvas::camera(), RenderTarget::from(readback.target.clone()))).id(), readback)
}

#[cfg(test)]
mod tests {
    use bevy::render::{
        render_resource::{BufferDescriptor, BufferUsages},
        renderer::RenderDevice,
    };

    use super::*;
    use crate::video::spec::Format;

    #[test]
    fn a_graphics_error_ends_a_render_and_does_not_freeze_it() {
        let spec = VideoSpec::for_tests(Format::Gif, uvec2(64, 64));
        let mut app = OffscreenApp::new(&spec, |_| {}).unwrap();
        app.warm_up().unwrap();
        app.draw().unwrap().into_rgba().unwrap();
        let usage = BufferUsages::empty();
        let invalid = BufferDescriptor { label: None, size: 4, usage, mapped_at_creation: false };
        app.render_world().resource::<RenderDevice>().create_buffer(&invalid);
        assert_eq!(app.draw().err().unwrap().to_string(), graphics::FAILURE);
    }
}
