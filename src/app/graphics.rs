//! Bevy's own plugins as we use them, and the check that they can start.

use bevy::{
    app::{PanicHandlerPlugin, PluginGroupBuilder, TerminalCtrlCHandlerPlugin},
    log::LogPlugin,
    prelude::*,
    render::{RenderPlugin, settings::WgpuSettings},
    tasks::block_on,
};

pub(crate) const FAILURE: &str =
    "the graphics adapter failed; run again with RUST_LOG=warn to see why";

/// Runs `start` with standard error closed, unless `RUST_LOG` asks to see it.
///
/// Mesa and ALSA print errors about sessions and devices that nobody needs, as in any container.
pub(crate) fn quietly<T>(start: impl FnOnce() -> T) -> T {
    #[cfg(target_os = "linux")]
    let _muted = MutedErrors::new();
    start()
}

#[cfg(target_os = "linux")]
struct MutedErrors(std::os::fd::OwnedFd);

#[cfg(target_os = "linux")]
impl MutedErrors {
    fn new() -> Option<Self> {
        use std::os::fd::AsFd;
        let real = std::io::stderr().as_fd().try_clone_to_owned().ok().filter(|_| !wants_log())?;
        let null = std::fs::File::options().write(true).open("/dev/null").ok()?;
        nix::unistd::dup2_stderr(null).ok().map(|()| Self(real))
    }
}

#[cfg(target_os = "linux")]
impl Drop for MutedErrors {
    fn drop(&mut self) {
        _ = nix::unistd::dup2_stderr(&self.0);
    }
}

fn wants_log() -> bool {
    std::env::var_os("RUST_LOG").is_some()
}

/// Small blocks of memory are given back after a resize. One of the default 128 MB never is.
fn settings() -> WgpuSettings {
    const BLOCK: u64 = 4 << 20;
    let memory_hints =
        wgpu::MemoryHints::Manual { suballocated_device_memory_block_size: BLOCK..BLOCK };
    WgpuSettings { memory_hints, ..default() }
}

/// Without an adapter Bevy panics, so this asks first.
pub(crate) fn require_adapter() -> Result<(), String> {
    let backends = settings().backends.unwrap_or_default();
    let descriptor = wgpu::InstanceDescriptor {
        backends,
        ..wgpu::InstanceDescriptor::new_without_display_handle()
    };
    match quietly(|| block_on(wgpu::Instance::new(descriptor).request_adapter(&default()))) {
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
        .set(RenderPlugin {
            render_creation: settings().into(),
            synchronous_pipeline_compilation: true,
            ..default()
        })
        .disable::<TerminalCtrlCHandlerPlugin>()
        .disable::<PanicHandlerPlugin>();
    if wants_log() { plugins } else { plugins.disable::<LogPlugin>() }
}
