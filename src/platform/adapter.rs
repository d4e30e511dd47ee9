//! Chooses the graphics adapter, before Bevy starts.
//!
//! Bevy takes wgpu's first choice, and panics if there is none or it fails. So each back end is
//! tried here first, and a graphics card is preferred to a software renderer. `WGPU_BACKEND` limits
//! the back ends.

use std::{panic::AssertUnwindSafe, sync::LazyLock};

use bevy::{
    prelude::*,
    render::settings::{Backends, WgpuSettings},
    tasks::block_on,
};
use serde::{Deserialize, Serialize};
use zuma_core::text::advice;

use super::driver_errors::catch_panic;

/// Small GPU memory blocks, which wgpu frees after a resize. It never frees its default 128 MB blocks.
const SMALL_MEMORY_BLOCKS: wgpu::MemoryHints =
    wgpu::MemoryHints::Manual { suballocated_device_memory_block_size: 4 << 20..4 << 20 };

/// A graphics adapter that has been seen to work.
#[derive(Resource, Clone, Serialize, Deserialize)]
pub(crate) struct Adapter {
    backend: Backend,
    name: String,
    /// Whether it draws with the processor, as Mesa's llvmpipe does.
    pub is_software: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
enum Backend {
    Metal,
    Vulkan,
    DirectX12,
}

impl Backend {
    const IN_ORDER_OF_PREFERENCE: [Self; 3] = [Self::Metal, Self::Vulkan, Self::DirectX12];

    fn flag(self) -> Backends {
        match self {
            Self::Metal => Backends::METAL,
            Self::Vulkan => Backends::VULKAN,
            Self::DirectX12 => Backends::DX12,
        }
    }
}

impl Adapter {
    /// The best adapter for drawing off screen, or a message that says what to install.
    pub fn for_offscreen() -> Result<Self, String> {
        static BEST: LazyLock<Option<Adapter>> = LazyLock::new(|| Adapter::find(None));
        BEST.clone().ok_or_else(no_adapter_message)
    }

    /// The best adapter that works and, if a window is given, can present to it.
    pub(super) fn find(window: Option<&winit::window::Window>) -> Option<Self> {
        let allowed = Backends::from_env().unwrap_or_default();
        let backends = Backend::IN_ORDER_OF_PREFERENCE.into_iter();
        let backends = backends.filter(|backend| allowed.contains(backend.flag()));
        prefer_hardware(backends.filter_map(|backend| {
            catch_panic(AssertUnwindSafe(|| try_backend(backend, window))).ok().flatten()
        }))
    }

    /// The settings with which Bevy takes this adapter.
    pub(super) fn wgpu_settings(&self) -> WgpuSettings {
        WgpuSettings {
            backends: Some(self.backend.flag()),
            // Bevy matches a name as a substring, so a software renderer is asked for by its kind.
            adapter_name: (!self.is_software).then(|| self.name.clone()),
            force_fallback_adapter: self.is_software,
            memory_hints: SMALL_MEMORY_BLOCKS,
            ..default()
        }
    }
}

pub(super) fn no_adapter_message() -> String {
    format!("found no graphics adapter that works. {}", advice::GRAPHICS)
}

/// The first graphics card, or else the first software renderer. Trying a back end takes time, so
/// the iterator is not advanced past the first card.
fn prefer_hardware(mut adapters: impl Iterator<Item = Adapter>) -> Option<Adapter> {
    let first = adapters.next()?;
    if first.is_software {
        adapters.find(|adapter| !adapter.is_software).or(Some(first))
    } else {
        Some(first)
    }
}

/// Opens the back end's best adapter and gives it a little work, because some devices are lost as
/// soon as they are used.
fn try_backend(backend: Backend, window: Option<&winit::window::Window>) -> Option<Adapter> {
    let instance = wgpu::Instance::new(wgpu::InstanceDescriptor {
        backends: backend.flag(),
        ..wgpu::InstanceDescriptor::new_without_display_handle()
    });
    let surface = window.map(|window| instance.create_surface(window)).transpose().ok()?;
    let options = wgpu::RequestAdapterOptions {
        power_preference: WgpuSettings::default().power_preference,
        compatible_surface: surface.as_ref(),
        ..default()
    };
    let adapter = block_on(instance.request_adapter(&options)).ok()?;
    let descriptor = wgpu::DeviceDescriptor {
        required_limits: adapter.limits(),
        memory_hints: SMALL_MEMORY_BLOCKS,
        ..default()
    };
    let (device, queue) = block_on(adapter.request_device(&descriptor)).ok()?;
    queue.submit([device.create_command_encoder(&default()).finish()]);
    device.poll(wgpu::PollType::wait_indefinitely()).ok()?;
    let wgpu::AdapterInfo { name, device_type, .. } = adapter.get_info();
    Some(Adapter { backend, name, is_software: device_type == wgpu::DeviceType::Cpu })
}

#[cfg(test)]
mod tests {
    use super::{Backend::*, *};

    #[test]
    fn a_graphics_card_is_preferred_to_a_software_renderer() {
        let choose = |are_software: [bool; 2]| {
            let adapters =
                [Vulkan, DirectX12].into_iter().zip(are_software).map(|(backend, is_software)| {
                    Adapter { backend, name: String::new(), is_software }
                });
            prefer_hardware(adapters).unwrap().backend
        };
        let chosen = [[false, false], [true, false], [true, true]].map(choose);
        assert_eq!(chosen, [Vulkan, DirectX12, Vulkan]);
    }
}
