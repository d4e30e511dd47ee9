//! Clicks that were not meant for the screen that they arrive at.

use std::time::Duration;

use bevy::prelude::*;

use super::Interacting;
use crate::{
    screens::{Screen, input::Input},
    view::Frame,
};

const DOUBLE_CLICK: Duration = Duration::from_millis(400);
const SAME_SPOT: f32 = 6.0;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, drop_strays.in_set(Frame::Act).before(Interacting));
}

#[derive(Default)]
struct Memory {
    last_click: Option<(Screen, Vec2, Duration)>,
    focused_at: Option<Duration>,
}

impl Memory {
    /// The second half of a double click on a button, or the click that brought a paused game's window back.
    fn is_stray(&mut self, screen: Screen, pixel: Vec2, now: Duration) -> bool {
        let is_echo =
            self.last_click.replace((screen, pixel, now)).is_some_and(|(before, spot, at)| {
                before != screen && spot.distance(pixel) < SAME_SPOT && now - at < DOUBLE_CLICK
            });
        is_echo
            || self
                .focused_at
                .take()
                .is_some_and(|at| screen == Screen::Paused && now - at < DOUBLE_CLICK / 2)
    }
}

fn drop_strays(
    mut input: ResMut<Input>,
    screen: Res<State<Screen>>,
    time: Res<Time<Real>>,
    mut memory: Local<Memory>,
) {
    if input.has_gained_focus {
        memory.focused_at = Some(time.elapsed());
    }
    input.clicks.retain(|click| !memory.is_stray(*screen.get(), click.pixel, time.elapsed()));
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_double_click_on_resume_fires_nothing_but_quick_shots_all_count() {
        let mut memory = Memory::default();
        let clicks = [
            (Screen::Paused, 0),
            (Screen::Playing, 150),
            (Screen::Playing, 300),
            (Screen::Playing, 400),
        ];
        let strays = clicks
            .map(|(screen, at)| memory.is_stray(screen, Vec2::ZERO, Duration::from_millis(at)));
        assert_eq!(strays, [false, true, false, false]);
    }
}
