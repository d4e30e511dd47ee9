//! What is seen and heard. It reads the [`ShownGame`](crate::app::ActiveGame) and never writes it.

pub(crate) mod animation;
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
mod sprite_pool;
mod text;
pub(crate) mod theme;
mod turns;

use bevy::prelude::*;

pub(crate) use self::{arcade::power_name, cues::Cues, scenery::Scenery};
use crate::app::{Active, AppSystems, ShownGame};

pub(crate) fn plugin(app: &mut App) {
    app.configure_sets(
        Update,
        AppSystems::Draw.run_if(|scenery: Active<&Scenery>| scenery.is_ready()),
    );
    app.register_required_components::<ShownGame, painter::Painter>()
        .register_required_components::<ShownGame, Scenery>();
    app.add_plugins((
        text::plugin,
        artwork::plugin,
        sprite_pool::plugin,
        scenery::plugin,
        cues::plugin,
        effects::plugin,
        arcade::plugin,
        turns::plugin,
        hud::plugin,
    ));
}
