//! Lets the mouse, the keys and every gamepad work the shooter of an arcade game.

use bevy::prelude::*;

use super::{PlaySystems, Session};
use crate::{
    app::{Active, ShownGame, Viewport, canvas::Canvas},
    screens::shooter_input::{FieldInput, ShooterControls},
    ui::input::{Actions, PointerState},
    view::Scenery,
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, handle_arcade_input.in_set(PlaySystems::Control));
}

fn handle_arcade_input(
    (actions, pointer): (Res<Actions>, Res<PointerState>),
    (time, canvas): (Res<Time>, Res<Canvas>),
    active: Active<(&mut ShownGame, &Viewport, &Scenery)>,
    mut session: ResMut<Session>,
    mut controls: Local<ShooterControls>,
) {
    let (mut shown, viewport, scenery) = active.into_inner();
    if session.bot.is_none() && scenery.is_ready() {
        let input = FieldInput {
            actions: &actions,
            pointer: Some(&pointer),
            seconds: time.delta_secs(),
            shown: &shown,
            viewport,
            canvas: *canvas,
        };
        shown.aim = controls.give_orders(&input, &mut session.orders);
    }
}
