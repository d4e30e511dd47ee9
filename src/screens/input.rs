//! Mouse, keyboard and gamepad, as one frame's intents. Each screen takes the ones that it knows.

use bevy::{
    input::{ButtonState, mouse::MouseScrollUnit},
    prelude::*,
    window::{PrimaryWindow, WindowEvent},
};

use crate::view::{Frame, canvas::Canvas};

const DEAD_ZONE: f32 = 0.45;
const REPEAT_AFTER: f32 = 0.35;
const REPEAT_EVERY: f32 = 0.07;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Input>()
        .add_systems(Update, (read_window, read_held).chain().in_set(Frame::Input));
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Intent {
    /// With `y` down. It repeats while held.
    Go(IVec2),
    Confirm,
    Back,
    /// The space bar, which has a custom of its own on most screens.
    Space,
    Fire,
    Swap,
    Pause,
    Undo,
    Restart,
    Hint,
    Page(i32),
    End(i32),
    Step(i32),
    Speed(i32),
    MarkIn,
    MarkOut,
    Screenshot,
    FullScreen,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Click {
    pub button: MouseButton,
    /// Where the pointer was at that moment, which in a slow frame is not where it ends up.
    pub pixel: Vec2,
}

#[derive(Resource, Default)]
pub(super) struct Input {
    pub intents: Vec<Intent>,
    pub clicks: Vec<Click>,
    /// In physical pixels, while it is in the window.
    pub pointer: Option<Vec2>,
    pub has_pointer_moved: bool,
    pub is_dragging: bool,
    /// In lines, down or right.
    pub wheel: f32,
    /// Left or right on the keys or the pad's cross, while held.
    pub turn: f32,
    /// The left stick outside its dead zone, with `y` down.
    pub stick: Option<Vec2>,
    /// The window has the focus, or the pointer has moved in it since it lost that.
    pub is_at_window: bool,
    pub has_lost_focus: bool,
    pub has_gained_focus: bool,
}

impl Input {
    pub fn has(&self, intent: Intent) -> bool {
        self.intents.contains(&intent)
    }

    pub fn on_field(&self, canvas: Canvas) -> Option<Vec2> {
        self.pointer.map(|pixel| canvas.to_field(pixel))
    }

    pub fn is_stirring(&self) -> bool {
        self.has_pointer_moved
            || !self.intents.is_empty()
            || !self.clicks.is_empty()
            || self.wheel != 0.0
    }

    /// What a menu has acted on must not reach the game behind it.
    pub fn consume(&mut self) {
        self.intents.clear();
        self.clicks.clear();
    }
}

fn of_key(key: KeyCode) -> &'static [Intent] {
    use {Intent::*, KeyCode as K};
    match key {
        K::ArrowLeft | K::KeyA => &[Go(IVec2::NEG_X)],
        K::ArrowRight | K::KeyD => &[Go(IVec2::X)],
        K::ArrowUp | K::KeyW => &[Go(IVec2::NEG_Y), Fire],
        K::ArrowDown | K::KeyS => &[Go(IVec2::Y), Swap],
        K::Enter | K::NumpadEnter => &[Confirm, Fire],
        K::Space => &[Confirm, Swap, Space],
        K::ShiftLeft | K::ShiftRight => &[Swap],
        K::Escape => &[Back, Pause],
        K::KeyP => &[Pause],
        K::KeyU | K::KeyZ | K::Backspace => &[Undo],
        K::KeyR => &[Restart],
        K::KeyH => &[Hint],
        K::PageUp => &[Page(-1)],
        K::PageDown => &[Page(1)],
        K::Home => &[End(-1)],
        K::End => &[End(1)],
        K::Comma => &[Step(-1)],
        K::Period => &[Step(1)],
        K::Minus | K::NumpadSubtract => &[Speed(-1)],
        K::Equal | K::NumpadAdd => &[Speed(1)],
        K::KeyI => &[MarkIn],
        K::KeyO => &[MarkOut],
        K::F11 => &[FullScreen],
        K::F12 => &[Screenshot],
        _ => &[],
    }
}

fn of_pad(button: GamepadButton) -> &'static [Intent] {
    use {GamepadButton as B, Intent::*};
    match button {
        B::South => &[Confirm, Fire],
        B::East => &[Back, Swap, Undo],
        B::West => &[Swap, Restart],
        B::North => &[Hint],
        B::RightTrigger2 => &[Fire, Speed(1)],
        B::LeftTrigger2 => &[Swap, Speed(-1)],
        B::LeftTrigger => &[Page(-1)],
        B::RightTrigger => &[Page(1)],
        B::Start => &[Pause],
        _ => &[],
    }
}

/// The window's events in their order, so that no click is lost, doubled or moved.
fn read_window(
    mut events: MessageReader<WindowEvent>,
    window: Single<&Window, With<PrimaryWindow>>,
    mut had_focus: Local<bool>,
    mut input: ResMut<Input>,
) {
    *input = Input {
        pointer: input.pointer,
        is_dragging: input.is_dragging,
        is_at_window: input.is_at_window,
        ..default()
    };
    for event in events.read() {
        match event {
            WindowEvent::CursorMoved(moved) => {
                input.pointer = Some(moved.position * window.scale_factor());
                input.has_pointer_moved = true;
            }
            WindowEvent::CursorLeft(_)
                if !input.is_dragging && window.cursor_position().is_none() =>
            {
                input.pointer = None
            }
            WindowEvent::MouseButtonInput(press) => {
                let is_down = press.state == ButtonState::Pressed;
                if press.button == MouseButton::Left {
                    input.is_dragging = is_down;
                }
                let pixel = input.pointer.or(window.physical_cursor_position()).filter(|_| is_down);
                input.clicks.extend(pixel.map(|pixel| Click { button: press.button, pixel }));
            }
            WindowEvent::MouseWheel(wheel) => {
                input.wheel -= (wheel.x + wheel.y)
                    / if wheel.unit == MouseScrollUnit::Pixel { 40.0 } else { 1.0 };
            }
            WindowEvent::KeyboardInput(key) if key.state == ButtonState::Pressed => {
                let repeats = |intent: &&Intent| {
                    matches!(intent, Intent::Go(_) | Intent::Page(_) | Intent::Step(_))
                };
                input.intents.extend(
                    of_key(key.key_code).iter().filter(|intent| !key.repeat || repeats(intent)),
                );
            }
            // A new window is told that it has no focus, which is no loss.
            WindowEvent::WindowFocused(focus) => {
                input.has_lost_focus |=
                    std::mem::replace(&mut *had_focus, focus.focused) && !focus.focused;
                input.has_gained_focus |= focus.focused;
                input.is_dragging &= focus.focused;
            }
            _ => {}
        }
    }
    let stays = (input.is_at_window || input.has_pointer_moved) && !input.has_lost_focus;
    input.is_at_window = window.focused || (stays && input.pointer.is_some());
}

fn read_held(
    keys: Res<ButtonInput<KeyCode>>,
    pads: Query<&Gamepad>,
    time: Res<Time<Real>>,
    mut held: Local<(IVec2, f32)>,
    mut input: ResMut<Input>,
) {
    let key = |codes: [KeyCode; 2]| f32::from(u8::from(keys.any_pressed(codes)));
    input.turn =
        key([KeyCode::ArrowRight, KeyCode::KeyD]) - key([KeyCode::ArrowLeft, KeyCode::KeyA]);
    let mut lean = Vec2::ZERO;
    for pad in &pads {
        input.intents.extend(pad.get_just_pressed().flat_map(|&button| of_pad(button)));
        let [stick, cross] = [pad.left_stick(), pad.dpad()].map(|axes| axes * vec2(1.0, -1.0));
        input.stick = input.stick.or((stick.length() > DEAD_ZONE).then_some(stick));
        input.turn += cross.x;
        lean += cross + input.stick.unwrap_or_default();
    }
    let way = match lean {
        Vec2::ZERO => IVec2::ZERO,
        _ if lean.x.abs() > lean.y.abs() => ivec2(lean.x.signum() as i32, 0),
        _ => ivec2(0, lean.y.signum() as i32),
    };
    let (last, due) = &mut *held;
    let is_new = std::mem::replace(last, way) != way;
    *due -= time.delta_secs();
    if way != IVec2::ZERO && (is_new || *due <= 0.0) {
        input.intents.push(Intent::Go(way));
        *due = if is_new { REPEAT_AFTER } else { REPEAT_EVERY };
    }
}

#[cfg(test)]
mod tests {
    use bevy::ecs::system::RunSystemOnce;

    use super::*;

    #[test]
    fn a_gamepad_aims_moves_the_focus_and_fires() {
        let (mut world, mut pad) = (World::new(), Gamepad::default());
        pad.analog_mut().set(GamepadAxis::LeftStickY, 1.0);
        pad.digital_mut().press(GamepadButton::South);
        world.spawn(pad);
        world.init_resource::<Input>();
        world.init_resource::<Time<Real>>();
        world.init_resource::<ButtonInput<KeyCode>>();
        world.run_system_once(read_held).unwrap();
        let input = world.resource::<Input>();
        assert_eq!(input.stick, Some(Vec2::NEG_Y));
        assert_eq!(input.intents, [Intent::Confirm, Intent::Fire, Intent::Go(IVec2::NEG_Y)]);
    }
}
