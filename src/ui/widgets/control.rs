//! What all buttons, sliders and text fields share: their marker components, and the colours that
//! show which one has the focus.

use bevy::{
    input_focus::{AutoFocus, InputFocus},
    prelude::*,
    ui::auto_directional_navigation::AutoDirectionalNavigation,
    ui_widgets::Button,
};

use crate::app::AppSystems;

/// The fill of a slider or a text field.
pub(super) const FIELD_FILL: Color = Color::srgb(0.01, 0.03, 0.04);
pub(super) const BUTTON_FILL: Color = Color::srgb(0.08, 0.22, 0.24);
const FOCUSED_BUTTON_FILL: Color = Color::srgb(0.16, 0.42, 0.43);
/// The fill of a [`PrimaryButton`] or a [`SelectedOption`].
const ACCENT_FILL: Color = Color::srgb(0.04, 0.46, 0.36);
pub(super) const FOCUSED_ACCENT_FILL: Color = Color::srgb(0.05, 0.62, 0.46);
/// The colour of the top and left edges, and that of the right and bottom edges.
const BORDER: [Color; 2] = [Color::srgb(0.55, 0.45, 0.24), Color::srgb(0.3, 0.22, 0.1)];
const FOCUSED_BORDER: [Color; 2] = [Color::srgb(1.0, 0.94, 0.62), Color::srgb(1.0, 0.74, 0.22)];

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, update_control_colours.in_set(AppSystems::Present));
}

/// A node that can have the focus.
#[derive(Component, Default)]
#[require(Pickable, AutoDirectionalNavigation, BackgroundColor, BorderColor)]
pub(super) struct Control;

/// The button that the player most likely wants. It is highlighted, and has the focus at first.
#[derive(Component)]
#[require(AutoFocus)]
pub(crate) struct PrimaryButton;

/// Highlights the button of the tab or the option that is currently selected.
#[derive(Component)]
pub(crate) struct SelectedOption;

/// The button that Escape and the gamepad's back button press.
#[derive(Component)]
pub(crate) struct BackButton;

/// A button that is transparent, except for a white border while it has the focus.
#[derive(Component)]
pub(super) struct Hotspot;

fn update_control_colours(
    focus: Res<InputFocus>,
    mut controls: Query<(Entity, &mut BackgroundColor, &mut BorderColor), With<Control>>,
    markers: Query<(Has<Button>, Has<Hotspot>, Has<PrimaryButton>, Has<SelectedOption>)>,
) {
    for (control, mut background, mut border) in &mut controls {
        let (is_button, is_hotspot, is_primary, is_selected) =
            markers.get(control).unwrap_or_default();
        let is_focused = focus.get() == Some(control);
        let fill = match (is_primary || is_selected, is_focused) {
            _ if is_hotspot => Color::NONE,
            _ if !is_button => FIELD_FILL,
            (true, true) => FOCUSED_ACCENT_FILL,
            (true, false) => ACCENT_FILL,
            (false, true) => FOCUSED_BUTTON_FILL,
            (false, false) => BUTTON_FILL,
        };
        let [lit, shaded] = match (is_hotspot, is_focused) {
            (true, true) => [Color::WHITE; 2],
            (true, false) => [Color::NONE; 2],
            (false, true) => FOCUSED_BORDER,
            (false, false) => BORDER,
        };
        background.set_if_neq(BackgroundColor(fill));
        border.set_if_neq(BorderColor { top: lit, left: lit, right: shaded, bottom: shaded });
    }
}
