//! What is seen and heard. It reads the [`ActiveGame`](crate::app::ActiveGame) and never writes it.

mod arcade;
pub(crate) mod art;
pub(crate) mod artwork;
mod creature;
mod cues;
pub(crate) mod effects;
mod figures;
mod hud;
pub(crate) mod painter;
mod pit;
mod room;
mod scarab;
mod scenery;
mod text;
pub(crate) mod theme;
mod turns;

use bevy::prelude::*;

pub(crate) use self::{arcade::power_name, cues::Cues, scenery::Scenery};
use crate::app::AppSystems;

pub(crate) fn plugin(app: &mut App) {
    app.configure_sets(Update, AppSystems::Draw.run_if(|scenery: Res<Scenery>| scenery.is_ready()));
    app.add_plugins((
        text::plugin,
        artwork::plugin,
        painter::plugin,
        scenery::plugin,
        cues::plugin,
        effects::plugin,
        arcade::plugin,
        turns::plugin,
        hud::plugin,
        crate::editor::overlay::plugin,
    ));
}
