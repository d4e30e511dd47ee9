//! A window in which nothing goes on draws a frame only when something happens.

use std::time::Duration;

use bevy::{
    prelude::*,
    winit::{UpdateMode, WinitSettings},
};

use crate::{
    app::{Active, AppSystems, canvas::Canvas},
    assets,
    ui::navigation::Menu,
    view::Scenery,
};

const IDLE_AFTER: Duration = Duration::from_secs(3);

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<KeepAwake>().add_systems(Update, idle.in_set(AppSystems::Finish));
}

/// The time since anything last needed frames.
#[derive(Resource, Default)]
pub(crate) struct KeepAwake(Duration);

impl KeepAwake {
    /// For whatever moves, waits for a result, or comes from the player.
    pub fn renew(&mut self) {
        self.0 = Duration::ZERO;
    }
}

fn idle(
    mut awake: ResMut<KeepAwake>,
    (menu, scenery, canvas): (Res<State<Menu>>, Active<&Scenery>, Res<Canvas>),
    gamepads: Query<(), With<Gamepad>>,
    real_time: Res<Time<Real>>,
    mut time: ResMut<Time<Virtual>>,
    mut winit: ResMut<WinitSettings>,
) {
    awake.0 += real_time.delta().min(IDLE_AFTER / 3);
    if menu.is_changed() || canvas.is_changed() || scenery.is_baking() {
        awake.renew();
    }
    let mode = if awake.0 > IDLE_AFTER {
        // What only pulses or drifts stands still, or it would jerk from one rare frame to the next.
        time.pause();
        // Neither a gamepad nor a saved asset wakes the event loop, so they are polled for.
        let must_poll = !gamepads.is_empty() || assets::IS_HOT_RELOADED;
        let wait = Duration::from_millis(if must_poll { 100 } else { 1000 });
        UpdateMode::reactive_low_power(wait)
    } else {
        time.unpause();
        UpdateMode::Continuous
    };
    *winit = WinitSettings { focused_mode: mode, unfocused_mode: mode };
}
