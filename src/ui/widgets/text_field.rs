//! One line of text to type into.

use bevy::{
    input::{
        InputSystems,
        keyboard::{Key, KeyboardInput},
    },
    input_focus::InputFocusSystems,
    prelude::*,
    text::{EditableText, TextCursorStyle},
};

use super::focus::Control;
use crate::{app::AppSystems, ui::input::InputContext, view::theme};

/// Bevy's buttons and sliders have keys of their own, the same in every context. Ours go by the
/// bindings, so Bevy is handed keys only while a text field has the focus.
pub(super) fn plugin(app: &mut App) {
    let is_typing = || resource_equals(InputContext::Typing);
    let hold = hold_modifiers.after(InputSystems).before(InputFocusSystems::Dispatch);
    app.configure_sets(PreUpdate, InputFocusSystems::Dispatch.run_if(is_typing()))
        .init_resource::<HeldOver>()
        .add_systems(PreUpdate, (hold, release_modifiers.after(InputFocusSystems::Dispatch)))
        .add_systems(Update, drop_keys.in_set(AppSystems::Finish).run_if(not(is_typing())));
}

/// The modifiers that were let go in this frame, after its last key.
#[derive(Resource, Default)]
struct HeldOver(Vec<Key>);

/// Bevy asks which modifiers are down at the frame's end, so a quick Ctrl+A would type an "a".
fn hold_modifiers(
    mut events: MessageReader<KeyboardInput>,
    (mut keys, mut held): (ResMut<ButtonInput<Key>>, ResMut<HeldOver>),
) {
    for KeyboardInput { logical_key: key, state, .. } in events.read() {
        match (matches!(key, Key::Control | Key::Super | Key::Shift), state.is_pressed()) {
            (true, false) if !keys.pressed(key.clone()) => held.0.push(key.clone()),
            (false, true) => held.0.clear(),
            _ => {}
        }
    }
    held.0.iter().for_each(|key| keys.press(key.clone()));
}

fn release_modifiers(mut keys: ResMut<ButtonInput<Key>>, mut held: ResMut<HeldOver>) {
    held.0.drain(..).for_each(|key| keys.release(key));
}

/// The key that moves the focus into a field must not be typed there.
fn drop_keys(mut keys: ResMut<Messages<KeyboardInput>>) {
    keys.clear();
}

pub(crate) fn text_field(
    name: Name,
    text: &str,
    width: f32,
    longest: usize,
) -> impl Bundle + use<> {
    let node = Node {
        width: px(width),
        padding: UiRect::axes(px(14), px(8)),
        border: UiRect::all(px(3)),
        border_radius: BorderRadius::all(px(14)),
        ..default()
    };
    (
        (name, node, Control),
        EditableText { max_characters: Some(longest), ..EditableText::new(text) },
        (TextFont::from_font_size(22.0), TextColor(theme::CREAM), TextLayout::no_wrap()),
        TextCursorStyle { color: theme::GOLD, selection_color: theme::TRIM, ..default() },
    )
}

#[cfg(test)]
mod tests {
    use bevy::input::{ButtonState::*, InputPlugin};

    use super::*;

    #[test]
    fn ctrl_that_is_let_go_within_the_frame_still_counts_for_the_key_before() {
        let (ctrl, a) = (Key::Control, Key::Character("a".into()));
        let chord = [(&ctrl, Pressed), (&a, Pressed), (&a, Released), (&ctrl, Released)];
        let apart = [chord[0], chord[3], chord[1], chord[2]];
        for (events, counts) in [(chord, true), (apart, false)] {
            let mut app = App::new();
            let is_down = move |keys: Res<ButtonInput<Key>>| {
                assert_eq!(keys.pressed(Key::Control), counts);
            };
            app.add_plugins((InputPlugin, plugin))
                .insert_resource(InputContext::Typing)
                .add_systems(PreUpdate, is_down.in_set(InputFocusSystems::Dispatch));
            app.world_mut().write_message_batch(events.map(|(key, state)| KeyboardInput {
                key_code: KeyCode::KeyA,
                logical_key: key.clone(),
                state,
                text: None,
                repeat: false,
                window: Entity::PLACEHOLDER,
            }));
            app.update();
            assert!(!app.world().resource::<ButtonInput<Key>>().pressed(Key::Control));
        }
    }
}
