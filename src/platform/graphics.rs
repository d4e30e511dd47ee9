//! Bevy's default plugins, set up as both the window and the video renderer use them.

use bevy::{
    app::{PanicHandlerPlugin, PluginGroupBuilder, TerminalCtrlCHandlerPlugin},
    ecs::schedule::{ScheduleLabel, SingleThreadedExecutor},
    gilrs::GilrsPlugin,
    log::LogPlugin,
    prelude::*,
    render::{RenderApp, RenderPlugin, pipelined_rendering::PipelinedRenderingPlugin},
    window::ExitCondition,
    winit::WinitPlugin,
};

use super::{
    adapter::Adapter,
    driver_errors::{is_log_wanted, with_stderr_muted},
};
use crate::assets;

/// The error for a device that is lost, or fails, after the start.
pub(crate) const FAILURE: &str =
    "the graphics adapter failed; run again with RUST_LOG=warn to see why";

/// An app with Bevy's plugins and no window, or a message that says what to install.
pub(crate) fn offscreen_app() -> Result<App, String> {
    let no_window =
        WindowPlugin { primary_window: None, exit_condition: ExitCondition::DontExit, ..default() };
    let plugins = plugins(&Adapter::for_offscreen()?)
        .set(no_window)
        .disable::<WinitPlugin>()
        .disable::<GilrsPlugin>();
    let mut app = App::new();
    with_stderr_muted(|| _ = app.add_plugins(plugins));
    Ok(app)
}

pub(super) fn plugins(adapter: &Adapter) -> PluginGroupBuilder {
    let plugins = assets::configure(DefaultPlugins.build())
        .set(RenderPlugin {
            render_creation: adapter.wgpu_settings().into(),
            // Otherwise a game would start behind a black screen while the shaders compile.
            synchronous_pipeline_compilation: true,
            ..default()
        })
        // Pipelining shows each frame one frame later, so the aim would trail the pointer.
        .disable::<PipelinedRenderingPlugin>()
        // `zuma_tools::storage::signals` handles Ctrl+C, and saves first.
        .disable::<TerminalCtrlCHandlerPlugin>()
        .disable::<PanicHandlerPlugin>()
        .add(run_systems_on_one_thread);
    if is_log_wanted() { plugins } else { plugins.disable::<LogPlugin>() }
}

/// The systems, Bevy's and ours, take microseconds each, which is less than handing them to another
/// thread does.
fn run_systems_on_one_thread(app: &mut App) {
    fn set_executors(world: &mut World) {
        for (_, schedule) in world.resource_mut::<Schedules>().iter_mut() {
            // A new executor would apply the extraction's commands, which Bevy leaves for later.
            let applies_commands = schedule.label() != ExtractSchedule.intern();
            schedule
                .set_executor(SingleThreadedExecutor::new())
                .set_apply_final_deferred(applies_commands);
        }
    }
    set_executors(app.init_schedule(Update).world_mut());
    if let Some(render_app) = app.get_sub_app_mut(RenderApp) {
        set_executors(render_app.world_mut());
    }
}
