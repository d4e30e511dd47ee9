//! Buttons. Each is as wide as its words, has a name that is the same in any language, and an observer.

use bevy::{
    ecs::system::{IntoObserverSystem, SystemParam},
    input_focus::AutoFocus,
    prelude::*,
    ui::Pressed,
    ui_widgets::{Activate, ActivateOnPress, Button, observe},
};

use super::{focus::Control, icon};
use crate::{
    audio::Effect,
    locale::Phrase,
    ui::{
        input::{Action, Actions},
        navigation::{Menu, Navigator},
    },
    view::{
        Cues,
        art::{icons::Icon, ink::Ink},
        theme::{self, label, row},
    },
};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(click);
}

/// The control that the player most likely wants. It stands out, and has the focus at first.
#[derive(Component)]
#[require(AutoFocus)]
pub(crate) struct Prominent;

/// Of several tabs, the one whose page is shown.
#[derive(Component)]
pub(crate) struct Chosen;

/// It has no face of its own, and shows only its focus.
#[derive(Component)]
pub(super) struct Bare;

/// Escape and the pad's back button press it.
#[derive(Component)]
pub(crate) struct BackButton;

/// What a button does: an observer of [`Activate`].
pub(crate) trait OnActivate<M>: IntoObserverSystem<Activate, (), M> + Send + Sync {}

impl<M, T: IntoObserverSystem<Activate, (), M> + Send + Sync> OnActivate<M> for T {}

/// For a button that does what a key does.
pub(crate) fn emits(action: Action) -> impl Fn(On<Activate>, ResMut<Actions>) {
    move |_, mut actions| actions.pressed.push(action)
}

pub(crate) fn opens(menu: Menu) -> impl Fn(On<Activate>, Navigator) {
    move |_, mut navigator| navigator.open(menu)
}

fn pressable<M: Send + Sync + 'static>(
    name: Name,
    node: Node,
    action: impl OnActivate<M>,
) -> impl Bundle {
    // On the press, for Bevy finds no click in a tap that begins and ends within one frame.
    (name, node, Control, Button, ActivateOnPress, observe(action))
}

/// A part of a picture that can be pressed.
pub(crate) fn hotspot<M: Send + Sync + 'static>(
    name: Name,
    node: Node,
    action: impl OnActivate<M>,
) -> impl Bundle {
    (pressable(name, Node { border: UiRect::all(px(6)), ..node }, action), Bare)
}

/// A button of polished stone, of any shape, for the caller to fill.
pub(crate) fn tile<M: Send + Sync + 'static>(
    name: Name,
    node: Node,
    action: impl OnActivate<M>,
) -> impl Bundle {
    let polish = LinearGradient::to_bottom(vec![
        ColorStop::percent(Color::srgba(0.6, 1.0, 0.9, 0.12), 0),
        ColorStop::percent(Color::srgba(0.3, 0.6, 0.5, 0.0), 40),
        ColorStop::percent(Color::BLACK.with_alpha(0.55), 100),
    ]);
    (
        pressable(name, Node { border: UiRect::all(px(3)), ..node }, action),
        BackgroundGradient::from(polish.in_color_space(InterpolationColorSpace::LinearRgba)),
    )
}

/// With room for a second line under the first.
fn plaque(height: f32, padding: f32) -> Node {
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
    words: Phrase,
    action: impl OnActivate<M>,
) -> impl Bundle {
    (tile(words.name(), plaque(62.0, 34.0), action), children![label(words, 28.0, theme::CREAM)])
}

pub(crate) fn small_button<M: Send + Sync + 'static>(
    words: Phrase,
    action: impl OnActivate<M>,
) -> impl Bundle {
    (tile(words.name(), plaque(52.0, 22.0), action), children![label(words, 22.0, theme::CREAM)])
}

pub(crate) fn icon_button<M: Send + Sync + 'static>(
    name: &'static str,
    picture: Icon,
    action: impl OnActivate<M>,
) -> impl Bundle {
    (tile(Name::new(name), plaque(52.0, 0.0), action), children![icon(picture, Ink::GLYPH, 20.0)])
}

/// To the page before, or the page after.
pub(crate) fn page_button(name: &'static str, way: i32) -> impl Bundle {
    let arrow = (ImageNode { flip_x: way < 0, ..default() }, icon(Icon::Play, Ink::GLYPH, 22.0));
    (tile(Name::new(name), plaque(52.0, 0.0), emits(Action::TurnPage(way))), children![arrow])
}

/// Changes what a button says, and its name with it.
#[derive(SystemParam)]
pub(crate) struct ButtonWords<'w, 's> {
    buttons: Query<'w, 's, (&'static mut Name, &'static Children)>,
    labels: Query<'w, 's, &'static mut Phrase>,
}

impl ButtonWords<'_, '_> {
    pub fn set(&mut self, button: Entity, words: Phrase) {
        if let Ok((mut name, children)) = self.buttons.get_mut(button)
            && let Ok(mut label) = self.labels.get_mut(children[0])
        {
            (*name, *label) = (words.name(), words);
        }
    }
}

fn click(activate: On<Activate>, mut commands: Commands, mut cues: ResMut<Cues>) {
    cues.play(Effect::Click);
    // A button that never hears of the release would take no second press.
    commands.entity(activate.entity).try_remove::<Pressed>();
}
