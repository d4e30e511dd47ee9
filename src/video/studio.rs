//! The game's view without a window, stepped by hand, one finished frame at a time.

use std::{io, time::Duration};

use bevy::{
    app::SubApps,
    audio::AudioPlugin,
    camera::RenderTarget,
    gilrs::GilrsPlugin,
    prelude::*,
    render::{
        RenderApp,
        pipelined_rendering::PipelinedRenderingPlugin,
        render_asset::RenderAssets,
        render_resource::{
            Buffer, BufferDescriptor, BufferUsages, MapMode, PipelineCache, PollType,
            TexelCopyBufferInfo, TexelCopyBufferLayout, TextureFormat, TextureUsages,
        },
        renderer::{RenderDevice, RenderQueue},
        texture::GpuImage,
    },
    time::TimeUpdateStrategy,
    window::ExitCondition,
    winit::WinitPlugin,
};

use super::{Clip, VideoFrame};
use crate::{
    app::{self, ActiveGame, canvas, graphics},
    game::Steps,
    sim::replay::Playback,
    view::{self, Cues, Scenery},
};

/// Longer than any effect, so that a clip's first frame has the ones in progress.
const RUN_UP: Steps = Steps::seconds(2);

pub(super) struct Studio {
    apps: SubApps,
    playback: Playback,
    clip: Clip,
    target: Handle<Image>,
    buffer: Buffer,
    /// The bytes of a row in `buffer`, with its padding.
    stride: usize,
}

impl Studio {
    pub fn new(active: ActiveGame, playback: Playback, clip: Clip) -> io::Result<Self> {
        let plugins = graphics::plugins()
            .set(WindowPlugin {
                primary_window: None,
                exit_condition: ExitCondition::DontExit,
                ..default()
            })
            .disable::<WinitPlugin>()
            .disable::<AudioPlugin>()
            .disable::<GilrsPlugin>()
            .disable::<PipelinedRenderingPlugin>();
        let mut app = App::new();
        graphics::quietly(|| _ = app.add_plugins(plugins));
        app.add_plugins((app::plugin, view::plugin))
            .insert_resource(active)
            .insert_resource(canvas::Canvas { pixels: clip.size, scale_factor: 1.0 });
        app.finish();
        app.cleanup();

        let world = app.world_mut();
        let mut image = Image::new_target_texture(
            clip.size.x,
            clip.size.y,
            TextureFormat::Rgba8UnormSrgb,
            None,
        );
        image.texture_descriptor.usage |= TextureUsages::COPY_SRC;
        let target = world.resource_mut::<Assets<Image>>().add(image);
        world.spawn((canvas::camera(), RenderTarget::from(target.clone())));
        let stride = RenderDevice::align_copy_bytes_per_row(4 * clip.size.x as usize);
        let buffer = world.resource::<RenderDevice>().create_buffer(&BufferDescriptor {
            label: Some("video frame"),
            size: stride as u64 * u64::from(clip.size.y),
            usage: BufferUsages::COPY_DST | BufferUsages::MAP_READ,
            mapped_at_creation: false,
        });
        let mut studio = Self {
            apps: std::mem::take(app.sub_apps_mut()),
            playback,
            clip,
            target,
            buffer,
            stride,
        };
        studio.warm_up()?;
        Ok(studio)
    }

    /// Frames are blank until the scenery is baked and the pipelines are built. No time passes here.
    fn warm_up(&mut self) -> io::Result<()> {
        const CALM_FRAMES: u32 = 4;
        const PAUSE: Duration = Duration::from_millis(20);
        let mut calm = 0;
        for _ in 0..6000 {
            self.update(Duration::ZERO)?;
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

    fn update(&mut self, elapsed: Duration) -> io::Result<()> {
        self.apps.main.world_mut().insert_resource(TimeUpdateStrategy::ManualDuration(elapsed));
        self.apps.update();
        // After an error Bevy only asks to exit, and its last picture would be read back for ever.
        if !self.apps.main.world().resource::<Messages<AppExit>>().is_empty() {
            return Err(io::Error::other(graphics::FAILURE));
        }
        self.wait()
    }

    fn wait(&self) -> io::Result<()> {
        let device = self.render_world().resource::<RenderDevice>();
        device.poll(PollType::wait_indefinitely()).map(drop).map_err(io::Error::other)
    }

    /// Gets the view to where it would be at `step` if it had been watching, with the sounds so far dropped.
    pub fn cue_up(&mut self, step: Steps) -> io::Result<()> {
        let playback = &self.playback;
        self.apps
            .main
            .world_mut()
            .resource_mut::<ActiveGame>()
            .jump(|simulation| playback.seek(simulation, step - RUN_UP));
        self.update(Duration::ZERO)?;
        self.advance(f64::from((step - Steps(1)).0));
        self.update(Duration::from_millis(250))?;
        self.apps.main.world_mut().resource_mut::<Cues>().start_over();
        Ok(())
    }

    fn advance(&mut self, moment: f64) {
        let (playback, step) =
            (&self.playback, Steps(moment.ceil() as u32).min(self.playback.end()));
        let mut active = self.apps.main.world_mut().resource_mut::<ActiveGame>();
        while active.simulation().now() < step {
            active.advance(|simulation| playback.advance(simulation));
        }
        active.between = (1.0 - (f64::from(step.0) - moment)).min(1.0) as f32;
    }

    /// The frame at a step, with a fraction, that is no earlier than the last frame's.
    pub fn shoot(&mut self, moment: f64) -> io::Result<VideoFrame> {
        self.advance(moment);
        self.update(Duration::from_secs_f64(self.clip.speed / f64::from(self.clip.fps)))?;
        let cues = std::mem::take(&mut self.apps.main.world_mut().resource_mut::<Cues>().due);
        Ok(VideoFrame { rgba: self.read_back()?, cues })
    }

    /// Bevy hears of an error in a frame only in the next.
    pub fn finish(mut self) -> io::Result<()> {
        self.update(Duration::ZERO)
    }

    /// A few frames from all over the clip, some with bursts in them, to choose a palette from.
    pub fn samples(&mut self) -> io::Result<Vec<Vec<u8>>> {
        let Clip { from, to, .. } = self.clip;
        let bursts = self
            .playback
            .highlights
            .iter()
            .map(|highlight| highlight.from + Steps(8))
            .filter(|step| (from..to).contains(step));
        let mut steps: Vec<_> = bursts.take(2).collect();
        steps.extend([1, 3].map(|quarter| from + Steps((to - from).0 / 4 * quarter)));
        let sample = |step| {
            self.cue_up(step)?;
            Ok(self.shoot(f64::from(step.0))?.rgba)
        };
        steps.into_iter().map(sample).collect()
    }

    fn read_back(&self) -> io::Result<Vec<u8>> {
        let world = self.render_world();
        let image = world.resource::<RenderAssets<GpuImage>>().get(&self.target);
        let texture = &image
            .ok_or_else(|| io::Error::other("the graphics adapter refused a frame of this size"))?
            .texture;
        let layout = TexelCopyBufferLayout {
            offset: 0,
            bytes_per_row: Some(self.stride as u32),
            rows_per_image: None,
        };
        let mut encoder = world.resource::<RenderDevice>().create_command_encoder(&default());
        encoder.copy_texture_to_buffer(
            texture.as_image_copy(),
            TexelCopyBufferInfo { buffer: &self.buffer, layout },
            texture.size(),
        );
        world.resource::<RenderQueue>().submit([encoder.finish()]);

        let (sender, mapped) = std::sync::mpsc::channel();
        self.buffer.slice(..).map_async(MapMode::Read, move |result| _ = sender.send(result));
        self.wait()?;
        mapped.recv().map_err(io::Error::other)?.map_err(io::Error::other)?;
        let width = 4 * self.clip.size.x as usize;
        let rows: Vec<u8> = self
            .buffer
            .slice(..)
            .get_mapped_range()
            .chunks(self.stride)
            .map(|row| &row[..width])
            .collect::<Vec<_>>()
            .concat();
        self.buffer.unmap();
        Ok(rows)
    }
}

#[cfg(test)]
mod tests {
    use std::sync::Arc;

    use super::*;
    use crate::{app::Audience, campaign::Entry, sim::replay::perform, video::Format};

    #[test]
    fn a_graphics_error_ends_a_render_and_does_not_freeze_it() {
        let replay = Arc::new(perform(Entry::Puzzle(0).header()));
        let mut active = ActiveGame::new(replay.header.clone(), Audience::Spectator);
        let playback = active.jump(|simulation| Playback::new(replay, simulation)).unwrap();
        let (from, to, size) = (Steps::ZERO, Steps(60), uvec2(64, 64));
        let clip = Clip { format: Format::Gif, size, fps: 25, from, to, speed: 1.0 };
        let mut studio = Studio::new(active, playback, clip).unwrap();
        studio.shoot(1.0).unwrap();
        let usage = BufferUsages::empty();
        let invalid = BufferDescriptor { label: None, size: 4, usage, mapped_at_creation: false };
        studio.render_world().resource::<RenderDevice>().create_buffer(&invalid);
        assert_eq!(studio.shoot(2.0).err().unwrap().to_string(), graphics::FAILURE);
    }
}
