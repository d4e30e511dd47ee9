//! Bevy's own plugins as we use them, and the check that they can start.

use bevy::{
    app::{PanicHandlerPlugin, PluginGroupBuilder, TerminalCtrlCHandlerPlugin},
    log::LogPlugin,
    prelude::*,
    render::{RenderPlugin, settings::WgpuSettings},
    tasks::block_on,
};

/// Starts the program again if Mesa would print errors about a Wayland session that nobody needs.
///
/// It does so without a runtime folder, as in a container, unless it is given a socket's whole path.
/// A process cannot safely change its own environment.
#[cfg(target_os = "linux")]
pub(crate) fn silence_mesa() {
    use std::{env, os::unix::process::CommandExt, path::Path, process::Command};
    let is_whole = |name| env::var_os(name).is_some_and(|path| Path::new(&path).is_absolute());
    if !is_whole("XDG_RUNTIME_DIR")
        && !is_whole("WAYLAND_DISPLAY")
        && let Ok(program) = env::current_exe()
    {
        // If this fails, the messages are the only harm.
        _ = Command::new(program)
            .args(env::args_os().skip(1))
            .env("WAYLAND_DISPLAY", "/dev/null")
            .exec();
    }
}

/// Without an adapter Bevy panics, so this asks first.
pub(crate) fn require_adapter() -> Result<(), String> {
    let backends = WgpuSettings::default().backends.unwrap_or_default();
    let descriptor = wgpu::InstanceDescriptor {
        backends,
        ..wgpu::InstanceDescriptor::new_without_display_handle()
    };
    match block_on(wgpu::Instance::new(descriptor).request_adapter(&default())) {
        Ok(_) => Ok(()),
        Err(_) => Err(
            "found no graphics adapter. Install your card's Vulkan driver; on Debian and Ubuntu, \
                       `sudo apt install mesa-vulkan-drivers` also works without a card"
                .to_owned(),
        ),
    }
}

/// A frame waits for its pipelines, so that no game starts behind a black screen.
/// Bevy's log stays off unless `RUST_LOG` asks for it, and Ctrl-C is the program's own business.
pub(crate) fn plugins() -> PluginGroupBuilder {
    let plugins = DefaultPlugins
        .set(RenderPlugin { synchronous_pipeline_compilation: true, ..default() })
        .disable::<TerminalCtrlCHandlerPlugin>()
        .disable::<PanicHandlerPlugin>();
    if std::env::var_os("RUST_LOG").is_some() { plugins } else { plugins.disable::<LogPlugin>() }
}
