//! Draws the [`ScreenKeyboard`] in the middle of the screen. It may cover its field, so it shows the
//! field's text too.

use bevy::{prelude::*, text::EditableText};

use super::control::{BUTTON_FILL, FIELD_FILL, FOCUSED_ACCENT_FILL};
use crate::{
    app::AppSystems,
    locale::{Phrase, phrase},
    platform::window::IdleTimer,
    ui::input::{ScreenKey, ScreenKeyboard},
    view::ui_style::{self, column, label, rounded_panel, row},
};

const WIDTH: f32 = 1000.0;
const KEY_HEIGHT: f32 = 64.0;
const GAP: f32 = 8.0;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, respawn_keyboard.in_set(AppSystems::Layout));
}

/// The keyboard's root, with the state and the text that it shows.
#[derive(Component, PartialEq)]
struct ShownKeyboard(ScreenKeyboard, String);

fn respawn_keyboard(
    mut commands: Commands,
    keyboard: Option<Res<ScreenKeyboard>>,
    fields: Query<&EditableText>,
    shown: Query<(Entity, &ShownKeyboard)>,
    mut idle_timer: ResMut<IdleTimer>,
) {
    let wanted = keyboard.and_then(|keyboard| {
        Some(ShownKeyboard(*keyboard, fields.get(keyboard.field).ok()?.value().to_string()))
    });
    if shown.iter().next().map(|(_, shown)| shown) == wanted.as_ref() {
        return;
    }
    idle_timer.reset();
    shown.iter().for_each(|(root, _)| commands.entity(root).despawn());
    let Some(wanted) = wanted else { return };
    let (keyboard, text) = (wanted.0, Phrase::Verbatim(format!("{}_", wanted.1)));
    let window = Node { width: percent(100), height: percent(100), ..column(0.0) };
    let shade = BackgroundColor(Color::BLACK.with_alpha(0.6));
    let panel = Node { padding: UiRect::all(px(28)), ..column(GAP) };
    let line = Node { overflow: Overflow::clip(), width: px(WIDTH), ..key_node() };
    commands.spawn((wanted, window, shade, GlobalZIndex(2))).with_children(|window| {
        window.spawn(rounded_panel(panel)).with_children(|panel| {
            let text = children![label(text, 36.0, ui_style::GOLD)];
            panel.spawn((line, BackgroundColor(FIELD_FILL), text));
            spawn_keys(panel, keyboard);
        });
    });
}

fn key_node() -> Node {
    Node { height: px(KEY_HEIGHT), border_radius: BorderRadius::all(px(12)), ..row(0.0) }
}

fn spawn_keys(panel: &mut ChildSpawnerCommands, keyboard: ScreenKeyboard) {
    for (y, keys) in keyboard.rows().into_iter().enumerate() {
        panel.spawn(Node { width: px(WIDTH), ..row(GAP) }).with_children(|line| {
            for (x, key) in keys.into_iter().enumerate() {
                let (fill, border) = match keyboard.cursor == (x, y) {
                    true => (FOCUSED_ACCENT_FILL, ui_style::GOLD),
                    false => (BUTTON_FILL, BUTTON_FILL),
                };
                let border_width = UiRect::all(px(4));
                line.spawn((
                    Node { flex_grow: 1.0, flex_basis: px(0), border: border_width, ..key_node() },
                    (BackgroundColor(fill), BorderColor::all(border)),
                    children![label(key_name(key), 30.0, ui_style::CREAM)],
                ));
            }
        });
    }
}

fn key_name(key: ScreenKey) -> Phrase {
    match key {
        ScreenKey::Character(' ') => phrase!("screen-key-space"),
        ScreenKey::Character(character) => Phrase::verbatim(character),
        ScreenKey::Case => Phrase::verbatim("ABC / abc"),
        ScreenKey::Erase => phrase!("screen-key-erase"),
        ScreenKey::Done => phrase!("screen-key-done"),
    }
}
