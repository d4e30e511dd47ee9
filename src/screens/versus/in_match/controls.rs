//! Gives each player at this computer the shooter of their own field. A lone player has every
//! device, and on the sofa each has the one that they took.

use bevy::prelude::*;

use super::session::MatchSession;
use crate::{
    app::{ShownGame, Viewport, canvas::Canvas},
    screens::{shooter_input::FieldInput, versus::next_match::MatchKind},
    ui::input::{Actions, DeviceActions, InputDevice, PointerState},
};

pub(super) fn give_orders(
    (actions, by_device, pointer): (Res<Actions>, Res<DeviceActions>, Res<PointerState>),
    (time, canvas): (Res<Time>, Res<Canvas>),
    mut fields: Query<(&mut ShownGame, &Viewport)>,
    session: ResMut<MatchSession>,
) {
    let (MatchSession { live, kind, round, .. }, nothing) = (session.into_inner(), default());
    for (mut shown, viewport) in &mut fields {
        let side = shown.standing.as_ref().map(|standing| standing.side);
        let Some(side) = side.filter(|&side| kind.is_played_here(side) && live.is_running()) else {
            continue;
        };
        let (actions, pointer) = match *kind {
            MatchKind::Sofa(devices) => {
                let device = devices[side.index()];
                let pointer = (device == InputDevice::Pointer).then_some(&*pointer);
                (by_device.of(device).unwrap_or(&nothing), pointer)
            }
            MatchKind::Ladder(_) | MatchKind::Network(_) => (&*actions, Some(&*pointer)),
        };
        let seconds = time.delta_secs();
        let input =
            FieldInput { actions, pointer, seconds, shown: &shown, viewport, canvas: *canvas };
        shown.aim =
            round.controls[side.index()].give_orders(&input, &mut round.orders[side.index()]);
    }
}
