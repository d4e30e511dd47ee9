//! The mouse or a finger. Each press goes to a control or to the game, never to both.

use std::{collections::VecDeque, time::Duration};

use bevy::{
    ecs::message::MessageCursor,
    input::mouse::MouseScrollUnit,
    picking::{
        PickingSettings, PickingSystems,
        hover::HoverMap,
        pointer::{PointerAction, PointerInput},
    },
    prelude::*,
    ui::picking_backend::UiPickingSettings,
};

use super::{InputDelay, WindowFocus};
use crate::{
    app::canvas::Canvas,
    ui::navigation::{Activity, Menu},
};

const DOUBLE_CLICK: Duration = Duration::from_millis(400);
const SAME_SPOT: f32 = 6.0;

pub(super) fn plugin(app: &mut App) {
    // Only controls are picked, so the HUD and messages stop no click.
    app.insert_resource(UiPickingSettings { require_markers: true })
        .insert_resource(PickingSettings { is_window_picking_enabled: false, ..default() })
        .init_resource::<PointerState>()
        .add_systems(First, filter_presses.in_set(PickingSystems::PostInput))
        .add_systems(PreUpdate, leave_clicks_to_controls.in_set(PickingSystems::PostHover));
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Click {
    pub button: PointerButton,
    /// Where the pointer was at that moment, which in a slow frame is not where it ends up.
    pub pixel: Vec2,
}

#[derive(Resource, Default)]
pub(crate) struct PointerState {
    /// In the canvas's pixels, while it is in the window.
    pub pixel: Option<Vec2>,
    pub is_down: bool,
    /// In this frame, like all below.
    pub has_moved: bool,
    /// Every pixel that it passed while it was down, which a slow frame has many of.
    pub trail: Vec<Vec2>,
    /// Those that no control took.
    pub clicks: Vec<Click>,
    /// In lines, down or right.
    pub wheel: f32,
    has_input: bool,
}

impl PointerState {
    pub fn on_screen(&self, canvas: Canvas) -> Option<Vec2> {
        self.pixel.map(|pixel| canvas.to_screen(pixel))
    }

    pub fn is_in_use(&self) -> bool {
        self.has_input
    }
}

#[derive(Default)]
struct PressFilter {
    cursor: MessageCursor<PointerInput>,
    waiting: VecDeque<PointerInput>,
    last_click: Option<(Screen, Vec2, Duration)>,
}

type Screen = (Activity, Menu);

impl PressFilter {
    /// The second half of a double click on a button that changed the screen.
    fn is_echo(&mut self, screen: Screen, pixel: Vec2, now: Duration) -> bool {
        self.last_click.replace((screen, pixel, now)).is_some_and(|(before, spot, at)| {
            before != screen && spot.distance(pixel) < SAME_SPOT && now - at < DOUBLE_CLICK
        })
    }
}

/// Bevy's picking looks only at where the pointer ends a frame, and its buttons take any press.
/// So it is handed the pointer's input up to one primary press a frame, and none that is stray.
fn filter_presses(
    mut messages: ResMut<Messages<PointerInput>>,
    mut filter: Local<PressFilter>,
    (window, canvas): (Single<&Window>, Res<Canvas>),
    (activity, menu): (Res<State<Activity>>, Res<State<Menu>>),
    (delay, time): (Res<InputDelay>, Res<Time<Real>>),
    mut focus: ResMut<WindowFocus>,
    mut pointer: ResMut<PointerState>,
) {
    let PressFilter { cursor, waiting, .. } = &mut *filter;
    waiting.extend(cursor.read(&messages).cloned());
    messages.clear();
    let is_down = pointer.is_down && !focus.was_lost;
    let pixel = pointer.pixel.filter(|_| is_down || window.cursor_position().is_some());
    *pointer = PointerState { pixel, is_down, has_input: !waiting.is_empty(), ..default() };

    let (screen, now) = ((*activity.get(), *menu.get()), time.elapsed());
    while let Some(input) = filter.waiting.pop_front() {
        let pixel = input.location.position * canvas.scale_factor;
        match input.action {
            PointerAction::Move { .. } => {
                (pointer.pixel, pointer.has_moved) = (Some(pixel), true);
                if pointer.is_down {
                    pointer.trail.push(pixel);
                }
            }
            PointerAction::Scroll { x, y, unit, .. } => {
                pointer.wheel -= (x + y) / if unit == MouseScrollUnit::Pixel { 40.0 } else { 1.0 };
            }
            PointerAction::Press(button) => {
                // The click that brings a paused game's window back presses nothing.
                let wakes = |at| screen.1 == Menu::Pause && now - at < DOUBLE_CLICK / 2;
                let is_stray = filter.is_echo(screen, pixel, now)
                    || focus.gained_at.take().is_some_and(wakes)
                    || !delay.is_over();
                pointer.clicks.extend((!is_stray).then_some(Click { button, pixel }));
                if button == PointerButton::Primary && !is_stray {
                    pointer.is_down = true;
                    messages.write(input);
                    break;
                }
                continue;
            }
            PointerAction::Release(PointerButton::Primary) | PointerAction::Cancel => {
                pointer.is_down = false;
            }
            PointerAction::Release(_) => continue,
        }
        messages.write(input);
    }
    filter.cursor.clear(&messages);
}

fn leave_clicks_to_controls(hovered: Res<HoverMap>, mut pointer: ResMut<PointerState>) {
    if hovered.values().any(|controls| !controls.is_empty()) {
        pointer.clicks.retain(|click| click.button != PointerButton::Primary);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_double_click_on_resume_fires_nothing_but_quick_shots_all_count() {
        let mut filter = PressFilter::default();
        let clicks = [(Menu::Pause, 0), (Menu::None, 150), (Menu::None, 300), (Menu::None, 400)];
        let echoes = clicks.map(|(menu, at)| {
            filter.is_echo((Activity::Play, menu), Vec2::ZERO, Duration::from_millis(at))
        });
        assert_eq!(echoes, [false, true, false, false]);
    }
}
