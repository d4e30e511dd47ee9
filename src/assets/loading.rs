//! Loads assets before the first frame, so that no screen has to wait for one, and reports a file
//! that fails to reload.

use std::{
    io::{self, Write},
    time::Duration,
};

use bevy::{
    app::MainScheduleOrder,
    asset::{
        AssetLoadError, AssetPath, RecursiveDependencyLoadState, UntypedAssetLoadFailedEvent,
        handle_internal_asset_events,
    },
    ecs::schedule::{ScheduleLabel, SingleThreadedExecutor},
    prelude::*,
};

const POLL_INTERVAL: Duration = Duration::from_millis(1);

pub(super) fn plugin(app: &mut App) {
    app.world_mut().resource_mut::<MainScheduleOrder>().insert_after(PreUpdate, ApplyAssets);
    app.init_resource::<PreloadedAssets>()
        .edit_schedule(ApplyAssets, |schedule| {
            schedule.set_executor(SingleThreadedExecutor::new());
        })
        .add_systems(ApplyAssets, report_failed_loads);
}

/// The schedule for systems that build a resource from loaded assets. It runs once before the
/// first frame, and then after each `PreUpdate`, where Bevy stores the assets that have loaded.
#[derive(ScheduleLabel, Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct ApplyAssets;

/// The assets that the first frame waits for. These handles keep them loaded.
#[derive(Resource, Default)]
struct PreloadedAssets(Vec<UntypedHandle>);

/// Starts loading an asset that must be there in the first frame.
pub(crate) fn preload<A: Asset>(app: &mut App, path: impl Into<AssetPath<'static>>) -> Handle<A> {
    let handle: Handle<A> = app.world().resource::<AssetServer>().load(path);
    app.world_mut().resource_mut::<PreloadedAssets>().0.push(handle.clone().untyped());
    handle
}

/// Blocks until the preloaded assets have loaded, and runs [`ApplyAssets`]. Call this after adding
/// the last plugin.
///
/// # Errors
/// The path of a file that is missing or broken, and the cause.
pub(crate) fn finish_loading(app: &mut App) -> Result<(), String> {
    let world = app.world_mut();
    let server = world.resource::<AssetServer>().clone();
    for handle in world.resource::<PreloadedAssets>().0.clone() {
        loop {
            match server.recursive_dependency_load_state(handle.id()) {
                RecursiveDependencyLoadState::Loaded => break,
                RecursiveDependencyLoadState::Failed(error) => return Err(describe(&error)),
                _ => std::thread::sleep(POLL_INTERVAL),
            }
            handle_internal_asset_events(world);
        }
    }
    world.run_schedule(ApplyAssets);
    Ok(())
}

/// Writes to standard error, because Bevy's own log is off unless `RUST_LOG` is set.
fn report_failed_loads(mut failures: MessageReader<UntypedAssetLoadFailedEvent>) {
    for failure in failures.read() {
        _ = writeln!(io::stderr(), "zuma: {}", describe(&failure.error));
    }
}

/// Names the file and the cause. Bevy's own text also names the loader's Rust type.
fn describe(error: &AssetLoadError) -> String {
    let text = match error {
        AssetLoadError::AssetLoaderError(error) => {
            format!("assets/{}: {}", error.path(), error.error())
        }
        other => other.to_string(),
    };
    text.trim_end().to_owned()
}
