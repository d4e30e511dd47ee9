//! Connects the `assets` folder to Bevy's asset system.
//!
//! The folder is built into the program. With the `dev` feature it is read from the checkout
//! instead, and each file is reloaded when it is saved.

mod files;
mod loading;
mod text_asset;

use bevy::{app::PluginGroupBuilder, asset::AssetMetaCheck, prelude::*};

pub(crate) use self::{
    files::{files_in, read},
    loading::{ApplyAssets, finish_loading, preload},
    text_asset::{TextAsset, register},
};

/// Whether assets come from the checkout, and can change while the game runs.
pub(crate) const IS_HOT_RELOADED: bool = cfg!(feature = "dev");

/// Makes the `assets` folder the default asset source of Bevy's default plugins.
pub(crate) fn configure(plugins: PluginGroupBuilder) -> PluginGroupBuilder {
    plugins
        .set(AssetPlugin {
            watch_for_changes_override: Some(IS_HOT_RELOADED),
            meta_check: AssetMetaCheck::Never,
            ..default()
        })
        .add_before::<AssetPlugin>(files::plugin)
        .add_after::<AssetPlugin>(loading::plugin)
}

/// An app without a window whose assets come from a copy of the `assets` folder in memory. A test
/// can change a file in that copy, and then have the `AssetServer` reload it.
#[cfg(test)]
pub(crate) fn test_app() -> (App, bevy::asset::io::memory::Dir) {
    let copy = bevy::asset::io::memory::Dir::default();
    for path in files_in("") {
        copy.insert_asset(&path, read(&path).unwrap().into_owned());
    }
    let mut app = App::new();
    files::serve(&mut app, copy.clone());
    let asset_plugin = AssetPlugin {
        watch_for_changes_override: Some(false),
        meta_check: AssetMetaCheck::Never,
        ..default()
    };
    app.add_plugins((TaskPoolPlugin::default(), asset_plugin, loading::plugin));
    (app, copy)
}
