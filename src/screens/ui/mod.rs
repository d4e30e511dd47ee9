//! What the menus are made of.

mod builder;
mod focus;
mod live;
mod stray_clicks;
mod toasts;

use std::sync::Arc;

use bevy::prelude::*;

pub(super) use self::{
    builder::Ui,
    focus::{Interacting, Slide},
    toasts::{Toasts, toast},
};

/// What a button does.
type Deed = Arc<dyn Fn(&mut World) + Send + Sync>;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((focus::plugin, live::plugin, stray_clicks::plugin, toasts::plugin));
}
