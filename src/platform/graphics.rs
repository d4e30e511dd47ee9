//! Bevy's own plugins as we use them, and the check that they can start.

use std::{
    panic::{self, UnwindSafe},
    sync::LazyLock,
};

use bevy::{
    app::{PanicHandlerPlugin, PluginGroupBuilder, TerminalCtrlCHandlerPlugin},
    log::LogPlugin,
    prelude::*,
    render::{
        RenderPlugin,
        pipelined_rendering::PipelinedRenderingPlugin,
        settings::{Backends, WgpuSettings},
    },
    tasks::block_on,
};
use zuma_core::text::{advice, printable};

use crate::assets;

pub(crate) const FAILURE: &str =
    "the graphics adapter failed; run again with RUST_LOG=warn to see why";

/// Runs `start` with standard error closed, unless `RUST_LOG` asks to see it.
///
/// Mesa prints errors about sessions and devices that nobody needs, as in any container.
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

/// A graphics back end that has been seen to work.
#[derive(Resource, Clone, Copy)]
pub(crate) struct Adapter {
    backend: Backends,
    /// It draws with the processor.
    pub is_software: bool,
}

/// Bevy takes the first adapter, and panics if there is none or it fails. So each back end is tried
/// here, and a card goes before a software renderer. `WGPU_BACKEND` narrows them.
pub(crate) fn choose_adapter() -> Result<Adapter, String> {
    static CHOSEN: LazyLock<Option<Adapter>> = LazyLock::new(|| {
        let allowed = Backends::from_env().unwrap_or_default();
        let backends = [Backends::METAL, Backends::VULKAN, Backends::DX12];
        best_of(backends.into_iter().filter(|&it| allowed.contains(it)).filter_map(try_out))
    });
    CHOSEN.ok_or_else(|| format!("found no graphics adapter that works. {}", advice::GRAPHICS))
}

/// It asks for no more once it has a card.
fn best_of(mut working: impl Iterator<Item = Adapter>) -> Option<Adapter> {
    let first = working.next()?;
    Some(first)
        .filter(|it| !it.is_software)
        .or_else(|| working.find(|it| !it.is_software))
        .or(Some(first))
}

/// Opens a device and has it do a little work: some are lost as soon as they are used.
fn try_out(backend: Backends) -> Option<Adapter> {
    let attempt = || {
        let descriptor = wgpu::InstanceDescriptor {
            backends: backend,
            ..wgpu::InstanceDescriptor::new_without_display_handle()
        };
        let wish = wgpu::RequestAdapterOptions {
            power_preference: WgpuSettings::default().power_preference,
            ..default()
        };
        let adapter = block_on(wgpu::Instance::new(descriptor).request_adapter(&wish)).ok()?;
        let wish = wgpu::DeviceDescriptor {
            required_limits: adapter.limits(),
            memory_hints: SMALL_BLOCKS,
            ..default()
        };
        let (device, queue) = block_on(adapter.request_device(&wish)).ok()?;
        queue.submit([device.create_command_encoder(&default()).finish()]);
        device.poll(wgpu::PollType::wait_indefinitely()).ok()?;
        let is_software = adapter.get_info().device_type == wgpu::DeviceType::Cpu;
        Some(Adapter { backend, is_software })
    };
    without_panic(attempt).ok().flatten()
}

/// Drivers and window systems panic where they should fail. This gives the cause instead.
pub(crate) fn without_panic<T>(start: impl FnOnce() -> T + UnwindSafe) -> Result<T, String> {
    let hook = panic::take_hook();
    panic::set_hook(Box::new(|_| {}));
    let started = panic::catch_unwind(|| quietly(start));
    panic::set_hook(hook);
    started.map_err(|panic| {
        let cause = panic.downcast_ref::<String>().map(String::as_str);
        printable(cause.or(panic.downcast_ref::<&str>().copied()).unwrap_or("it failed"))
    })
}

/// They are given back after a resize. One of the default 128 MB never is.
const SMALL_BLOCKS: wgpu::MemoryHints =
    wgpu::MemoryHints::Manual { suballocated_device_memory_block_size: 4 << 20..4 << 20 };

/// A frame waits for its pipelines, so that no game starts behind a black screen. It is drawn right
/// after its input is read, and not during the next, so that the aim does not trail the pointer.
/// Bevy's log stays off unless `RUST_LOG` asks for it, and Ctrl-C is the program's own business.
pub(crate) fn plugins(adapter: Adapter) -> PluginGroupBuilder {
    let settings =
        WgpuSettings { backends: Some(adapter.backend), memory_hints: SMALL_BLOCKS, ..default() };
    let plugins = assets::configure(DefaultPlugins.build())
        .set(RenderPlugin {
            render_creation: settings.into(),
            synchronous_pipeline_compilation: true,
            ..default()
        })
        .disable::<PipelinedRenderingPlugin>()
        .disable::<TerminalCtrlCHandlerPlugin>()
        .disable::<PanicHandlerPlugin>();
    if wants_log() { plugins } else { plugins.disable::<LogPlugin>() }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_card_goes_before_a_software_renderer_and_that_before_nothing() {
        let best = |kinds: [bool; 2]| {
            let all = [Backends::VULKAN, Backends::DX12].into_iter().zip(kinds);
            best_of(all.map(|(backend, is_software)| Adapter { backend, is_software }))
                .unwrap()
                .backend
        };
        let chosen = [[false, false], [true, false], [true, true]].map(best);
        assert_eq!(chosen, [Backends::VULKAN, Backends::DX12, Backends::VULKAN]);
    }
}
