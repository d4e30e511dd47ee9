//! Saves power: after a few seconds in which nothing moves, the window draws a frame only when an
//! event arrives. Whatever animates keeps it drawing by resetting the [`IdleTimer`].

use std::time::Duration;

use bevy::{
    prelude::*,
    window::WindowOccluded,
    winit::{UpdateMode, WinitSettings},
};

use crate::{
    app::{ScreenLoading, canvas::Canvas},
    assets,
};

const IDLE_AFTER: Duration = Duration::from_secs(3);
/// The longest wait between two frames of an idle window.
const IDLE_FRAME_TIME: Duration = Duration::from_secs(1);
/// The longest wait while there is something to poll for, which does not wake the event loop by itself.
const POLLING_FRAME_TIME: Duration = Duration::from_millis(100);
/// The time between two frames of a hidden window, for which macOS has no vertical sync.
const HIDDEN_FRAME_TIME: Duration = Duration::from_millis(16);
/// The time between two frames that are held, and so never wait for vertical sync.
const HELD_FRAME_TIME: Duration = Duration::from_millis(16);

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<IdleTimer>().add_systems(PostUpdate, choose_update_mode);
}

/// The time since anything last needed frames.
#[derive(Resource, Default)]
pub(crate) struct IdleTimer(Duration);

impl IdleTimer {
    /// Call this in every frame in which something moves, or a background task is awaited.
    pub fn reset(&mut self) {
        self.0 = Duration::ZERO;
    }
}

/// Advances the idle timer, and tells winit how long it may wait before the next frame.
fn choose_update_mode(
    mut idle_timer: ResMut<IdleTimer>,
    (loading, canvas): (Res<ScreenLoading>, Res<Canvas>),
    gamepads: Query<(), With<Gamepad>>,
    real_time: Res<Time<Real>>,
    mut time: ResMut<Time<Virtual>>,
    mut winit: ResMut<WinitSettings>,
    (mut occlusions, mut is_hidden): (MessageReader<WindowOccluded>, Local<bool>),
) {
    if let Some(latest) = occlusions.read().last() {
        *is_hidden = latest.occluded;
    }
    // One long frame must not make the window idle.
    idle_timer.0 += real_time.delta().min(IDLE_AFTER / 3);
    // Frames are needed after a resize, and while a picture is being rendered (baked).
    if canvas.is_changed() || loading.is_baking || loading.is_incomplete {
        idle_timer.reset();
    }
    let is_idle = idle_timer.0 > IDLE_AFTER;
    // Ambient animations stand still when idle, or they would jerk from one rare frame to the next.
    // A screen's animations begin when the player can see it.
    if is_idle || loading.is_incomplete {
        time.pause();
    } else {
        time.unpause();
    }
    let must_poll = !gamepads.is_empty() || assets::IS_HOT_RELOADED;
    let mode = if loading.is_frame_held {
        UpdateMode::reactive_low_power(HELD_FRAME_TIME)
    } else {
        update_mode(is_idle, *is_hidden, must_poll)
    };
    *winit = WinitSettings { focused_mode: mode, unfocused_mode: mode };
}

fn update_mode(is_idle: bool, is_hidden: bool, must_poll: bool) -> UpdateMode {
    UpdateMode::reactive_low_power(match (is_idle, is_hidden) {
        (true, _) if must_poll => POLLING_FRAME_TIME,
        (true, _) => IDLE_FRAME_TIME,
        (false, true) => HIDDEN_FRAME_TIME,
        (false, false) => return UpdateMode::Continuous,
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_visible_window_leaves_its_frame_rate_to_vertical_sync() {
        assert_eq!(update_mode(false, false, true), UpdateMode::Continuous);
        let every = UpdateMode::reactive_low_power;
        assert_eq!(update_mode(false, true, true), every(HIDDEN_FRAME_TIME));
        assert_eq!(update_mode(true, true, false), every(IDLE_FRAME_TIME));
    }
}
