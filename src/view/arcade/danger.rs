//! The pits, and how it feels when a chain nears one.

use bevy::prelude::*;

use super::chains::{drained, pulse};
use crate::{
    app::{ActiveGame, ViewOptions, canvas::field},
    view::painter::Painter,
};

pub(super) fn draw(
    active: Res<ActiveGame>,
    options: Res<ViewOptions>,
    mut painter: ResMut<Painter>,
) {
    let Some(game) = active.simulation().arcade() else { return };
    for chain in &game.chains {
        let path = chain.path();
        let danger = (chain.danger() as f32 / 70.0).max(drained(&active).unwrap_or(0.0)).min(1.0);
        painter.pit(field(path.point(path.end())), danger, pulse(&active, &options), 1.0);
    }
}
