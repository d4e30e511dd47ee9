//! Stands between the pointer's events and Bevy's picking, and fills in the [`PointerState`].
//!
//! Each press goes to a control or to the game, never to both, and an accidental one to neither.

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
    window::WindowEvent,
};

use super::{
    action::InputDelay,
    context::InputContext,
    pointer::{Click, PointerState},
    window_focus::WindowFocus,
};
use crate::{
    app::{ScreenLoading, canvas::Canvas},
    ui::navigation::{Activity, Menu},
};

/// Two clicks within this time and distance are a double click.
const DOUBLE_CLICK_TIME: Duration = Duration::from_millis(400);
const DOUBLE_CLICK_PIXELS: f32 = 6.0;
/// A click this soon after the window gained the focus is the one that gave it the focus.
const FOCUSING_CLICK_TIME: Duration = Duration::from_millis(200);
/// A touchpad scrolls in pixels, and a wheel in lines.
const PIXELS_PER_LINE: f32 = 40.0;

pub(super) fn plugin(app: &mut App) {
    // Only controls are picked, so the HUD and the toasts stop no click.
    app.insert_resource(UiPickingSettings { require_markers: true })
        .insert_resource(PickingSettings { is_window_picking_enabled: false, ..default() })
        .init_resource::<PointerState>()
        .add_systems(First, filter_pointer_events.in_set(PickingSystems::PostInput))
        .add_systems(PreUpdate, remove_clicks_on_controls.in_set(PickingSystems::PostHover));
}

type Screen = (Activity, Menu);

#[derive(Default)]
struct PointerFilter {
    cursor: MessageCursor<PointerInput>,
    /// Events that picking has not been given yet.
    waiting: VecDeque<PointerInput>,
    /// The screen, the position and the time of the previous press.
    last_press: Option<(Screen, Vec2, Duration)>,
}

impl PointerFilter {
    /// Records a press. Returns whether it is the second half of a double click whose first half
    /// changed the screen.
    fn is_leftover_click(&mut self, screen: Screen, pixel: Vec2, now: Duration) -> bool {
        let last_press = self.last_press.replace((screen, pixel, now));
        last_press.is_some_and(|(last_screen, last_pixel, last_time)| {
            last_screen != screen
                && last_pixel.distance(pixel) < DOUBLE_CLICK_PIXELS
                && now - last_time < DOUBLE_CLICK_TIME
        })
    }
}

/// Whether something was typed before the first click or tap among one frame's events.
fn is_typed_before_click<'a>(events: impl Iterator<Item = &'a WindowEvent>) -> bool {
    let mut has_typed = false;
    for event in events {
        match event {
            WindowEvent::KeyboardInput(key) => has_typed |= key.state.is_pressed(),
            WindowEvent::Ime(_) => has_typed = true,
            WindowEvent::MouseButtonInput(_) | WindowEvent::TouchInput(_) => return has_typed,
            _ => {}
        }
    }
    false
}

/// Takes all pointer events out of Bevy's queue, records them in the [`PointerState`], and puts
/// back those that picking should see. Picking only looks at where the pointer ends a frame, and
/// Bevy's buttons react to any mouse button. So it is given the events up to one primary press, and
/// the rest wait a frame.
fn filter_pointer_events(
    mut messages: ResMut<Messages<PointerInput>>,
    mut window_events: MessageReader<WindowEvent>,
    mut filter: Local<PointerFilter>,
    (window, canvas, loading): (Single<&Window>, Res<Canvas>, Res<ScreenLoading>),
    (activity, menu): (Res<State<Activity>>, Res<State<Menu>>),
    (context, delay, time): (Res<InputContext>, Res<InputDelay>, Res<Time<Real>>),
    mut focus: ResMut<WindowFocus>,
    mut pointer: ResMut<PointerState>,
) {
    let PointerFilter { cursor, waiting, .. } = &mut *filter;
    waiting.extend(cursor.read(&messages).cloned());
    messages.clear();
    let is_down = pointer.is_down && !focus.was_lost;
    let pixel = pointer.pixel.filter(|_| is_down || window.cursor_position().is_some());
    *pointer = PointerState { pixel, is_down, has_input: !waiting.is_empty(), ..default() };

    // Buttons react before the keyboard is read, so a click waits for the text typed before it.
    let waits_for_text =
        is_typed_before_click(window_events.read()) && *context == InputContext::Typing;
    window_events.clear();
    if waits_for_text {
        return;
    }

    let (screen, now) = ((*activity.get(), *menu.get()), time.elapsed());
    while let Some(input) = filter.waiting.pop_front() {
        let pixel = input.location.position * canvas.scale_factor;
        match input.action {
            PointerAction::Move { .. } => {
                (pointer.pixel, pointer.has_moved) = (Some(pixel), true);
                if pointer.is_down {
                    pointer.drag_path.push(pixel);
                }
            }
            PointerAction::Scroll { x, y, unit, .. } => {
                let per_line = if unit == MouseScrollUnit::Pixel { PIXELS_PER_LINE } else { 1.0 };
                pointer.wheel -= (x + y) / per_line;
            }
            PointerAction::Press(button) => {
                // The click that returns to a paused game's window must not press a button there.
                let is_focusing_click = |gained_at| {
                    matches!(menu.get(), Menu::Pause | Menu::MatchPause)
                        && now - gained_at < FOCUSING_CLICK_TIME
                };
                let is_accidental = filter.is_leftover_click(screen, pixel, now)
                    || focus.gained_at.take().is_some_and(is_focusing_click)
                    || !delay.is_over()
                    || loading.is_incomplete;
                pointer.clicks.extend((!is_accidental).then_some(Click { button, pixel }));
                if button == PointerButton::Primary && !is_accidental {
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
    // Skip the events that were just put back, or the next frame would read them again.
    filter.cursor.clear(&messages);
}

fn remove_clicks_on_controls(hovered: Res<HoverMap>, mut pointer: ResMut<PointerState>) {
    if hovered.values().any(|controls| !controls.is_empty()) {
        pointer.clicks.retain(|click| click.button != PointerButton::Primary);
    }
}

#[cfg(test)]
mod tests {
    use bevy::{
        input::{ButtonState, mouse::MouseButtonInput},
        window::Ime,
    };

    use super::*;

    #[test]
    fn a_double_click_on_resume_fires_nothing_but_quick_shots_all_count() {
        let mut filter = PointerFilter::default();
        let clicks = [(Menu::Pause, 0), (Menu::None, 150), (Menu::None, 300), (Menu::None, 400)];
        let ignored = clicks.map(|(menu, millis)| {
            let now = Duration::from_millis(millis);
            filter.is_leftover_click((Activity::Play, menu), Vec2::ZERO, now)
        });
        assert_eq!(ignored, [false, true, false, false]);
    }

    #[test]
    fn a_click_waits_only_for_text_that_came_before_it() {
        let (window, state) = (Entity::PLACEHOLDER, ButtonState::Pressed);
        let text = WindowEvent::Ime(Ime::Commit { window, value: "é".to_owned() });
        let click =
            WindowEvent::from(MouseButtonInput { button: MouseButton::Left, state, window });
        assert!(is_typed_before_click([&text, &click].into_iter()));
        assert!(!is_typed_before_click([&click, &text].into_iter()));
        assert!(!is_typed_before_click([&text].into_iter()));
    }
}
