//! The kinds of button. Each has an observer that says what it does, and a `Name` that is the same
//! in every language, by which the window tests find it.

use bevy::{
    ecs::system::{IntoObserverSystem, SystemParam},
    prelude::*,
    ui::Pressed,
    ui_widgets::{Activate, ActivateOnPress, Button, observe},
};

use super::control::{Control, Hotspot};
use crate::{
    audio::SoundEffect,
    locale::Phrase,
    ui::{
        input::{Action, Actions},
        navigation::{Menu, Navigator},
    },
    view::{
        SoundQueue,
        art::{icons::Icon, outline_style::OutlineStyle},
        ui_pictures::icon,
        ui_style::{self, label, row},
    },
};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(handle_activation);
}

/// What a button does: an observer of [`Activate`].
pub(crate) trait OnActivate<M>: IntoObserverSystem<Activate, (), M> + Send + Sync {}

impl<M, T: IntoObserverSystem<Activate, (), M> + Send + Sync> OnActivate<M> for T {}

/// An observer for a button that triggers the same action as a key.
pub(crate) fn emit_action(action: Action) -> impl Fn(On<Activate>, ResMut<Actions>) {
    move |_, mut actions| actions.pressed.push(action)
}

/// An observer for a button that opens a menu.
pub(crate) fn open_menu(menu: Menu) -> impl Fn(On<Activate>, Navigator) {
    move |_, mut navigator| navigator.open(menu)
}

fn button_base<M: Send + Sync + 'static>(
    name: Name,
    node: Node,
    on_activate: impl OnActivate<M>,
) -> impl Bundle {
    // Activated on the press, because Bevy sees no click in a tap that lasts less than a frame.
    (name, node, Control, Button, ActivateOnPress, observe(on_activate))
}

/// A transparent button to lay over a part of a picture.
pub(crate) fn hotspot<M: Send + Sync + 'static>(
    name: Name,
    node: Node,
    on_activate: impl OnActivate<M>,
) -> impl Bundle {
    (button_base(name, Node { border: UiRect::all(px(6)), ..node }, on_activate), Hotspot)
}

/// A button without a fill or a border, whose children show the focus, as with a `FocusLift`.
pub(crate) fn picture_button<M: Send + Sync + 'static>(
    name: Name,
    node: Node,
    on_activate: impl OnActivate<M>,
) -> impl Bundle {
    (button_base(name, node, on_activate), Hotspot)
}

/// A button that is only a fill, for the editor's dozens. A software renderer takes as long for a
/// shading, and for each colour of a border, as for the fill.
pub(crate) fn flat_button<M: Send + Sync + 'static>(
    name: Name,
    node: Node,
    on_activate: impl OnActivate<M>,
) -> impl Bundle {
    button_base(name, node, on_activate)
}

/// A button of any shape with the usual shading and border, whose children the caller adds.
pub(crate) fn blank_button<M: Send + Sync + 'static>(
    name: Name,
    node: Node,
    on_activate: impl OnActivate<M>,
) -> impl Bundle {
    let shading = LinearGradient::to_bottom(vec![
        ColorStop::percent(Color::srgba(0.6, 1.0, 0.9, 0.12), 0),
        ColorStop::percent(Color::srgba(0.3, 0.6, 0.5, 0.0), 40),
        ColorStop::percent(Color::BLACK.with_alpha(0.55), 100),
    ]);
    (
        button_base(name, Node { border: UiRect::all(px(3)), ..node }, on_activate),
        BackgroundGradient::from(shading.in_color_space(InterpolationColorSpace::LinearRgba)),
    )
}

/// The layout of a standard button. It is a column, so that a caller can add a second line.
fn button_node(height: f32, padding: f32) -> Node {
    Node {
        min_width: px(height),
        min_height: px(height),
        padding: UiRect::axes(px(padding), px(6)),
        border_radius: BorderRadius::all(px(14)),
        flex_direction: FlexDirection::Column,
        ..row(0.0)
    }
}

pub(crate) fn button<M: Send + Sync + 'static>(
    text: Phrase,
    on_activate: impl OnActivate<M>,
) -> impl Bundle {
    (
        blank_button(text.name(), button_node(62.0, 34.0), on_activate),
        children![label(text, 28.0, ui_style::CREAM)],
    )
}

pub(crate) fn small_button<M: Send + Sync + 'static>(
    text: Phrase,
    on_activate: impl OnActivate<M>,
) -> impl Bundle {
    (
        blank_button(text.name(), button_node(52.0, 22.0), on_activate),
        children![label(text, 22.0, ui_style::CREAM)],
    )
}

pub(crate) fn icon_button<M: Send + Sync + 'static>(
    name: &'static str,
    symbol: Icon,
    on_activate: impl OnActivate<M>,
) -> impl Bundle {
    (
        blank_button(Name::new(name), button_node(52.0, 0.0), on_activate),
        children![icon(symbol, OutlineStyle::BUTTON_ICON, 20.0)],
    )
}

/// An arrow button that turns to the previous page with `direction` -1, or the next with 1.
pub(crate) fn page_button(name: &'static str, direction: i32) -> impl Bundle {
    let arrow = (
        ImageNode { flip_x: direction < 0, ..default() },
        icon(Icon::Play, OutlineStyle::BUTTON_ICON, 22.0),
    );
    (
        blank_button(
            Name::new(name),
            button_node(52.0, 0.0),
            emit_action(Action::TurnPage(direction)),
        ),
        children![arrow],
    )
}

/// Changes a button's label, and its `Name` with it.
#[derive(SystemParam)]
pub(crate) struct ButtonLabels<'w, 's> {
    buttons: Query<'w, 's, (&'static mut Name, &'static Children)>,
    labels: Query<'w, 's, &'static mut Phrase>,
}

impl ButtonLabels<'_, '_> {
    pub fn set(&mut self, button: Entity, text: Phrase) {
        if let Ok((mut name, children)) = self.buttons.get_mut(button)
            && let Ok(mut label) = self.labels.get_mut(children[0])
        {
            (*name, *label) = (text.name(), text);
        }
    }
}

fn handle_activation(activate: On<Activate>, mut commands: Commands, mut cues: ResMut<SoundQueue>) {
    cues.play(SoundEffect::Click);
    // A button that misses the release would stay `Pressed`, and ignore the next press.
    commands.entity(activate.entity).try_remove::<Pressed>();
}
