//! Which control has the focus, and working it with keys or a gamepad.

use bevy::{
    input_focus::{
        FocusCause, InputFocus,
        directional_navigation::{
            AutoNavigationConfig, DirectionalNavigationMap, DirectionalNavigationPlugin,
        },
    },
    math::CompassOctant,
    picking::hover::HoverMap,
    prelude::*,
    text::EditableText,
    ui::auto_directional_navigation::{AutoDirectionalNavigation, AutoDirectionalNavigator},
    ui_widgets::{Activate, Button, SetSliderValue, Slider, SliderValueChange},
};

use super::{BackButton, Chosen, Prominent, buttons::Bare};
use crate::{
    app::AppSystems,
    audio::Effect,
    ui::input::{Action, Actions, InputContext, PointerState, ReadInput},
    view::Cues,
};

pub(super) fn plugin(app: &mut App) {
    let input = (follow_pointer, follow_actions).chain().after(ReadInput);
    app.add_plugins(DirectionalNavigationPlugin).add_systems(
        Update,
        (input.in_set(AppSystems::Input), highlight.in_set(AppSystems::Present)),
    );
}

/// Anything that can have the focus.
#[derive(Component, Default)]
#[require(Pickable, AutoDirectionalNavigation, BackgroundColor, BorderColor)]
pub(super) struct Control;

/// Going one `way` leads through these controls in order, wherever they lie. A screen has one such route.
pub(crate) fn route_focus(commands: &mut Commands, controls: Vec<Entity>, way: CompassOctant) {
    commands.run_system_cached_with(lay_route, (controls, way));
}

fn lay_route(
    In((controls, way)): In<(Vec<Entity>, CompassOctant)>,
    mut map: ResMut<DirectionalNavigationMap>,
) {
    map.clear();
    map.add_edges(&controls, way);
}

/// A text field is left out: it takes the focus by a click, and keeps it while the mouse strays.
fn follow_pointer(
    (pointer, hovered, context): (Res<PointerState>, Res<HoverMap>, Res<InputContext>),
    controls: Query<(), (With<Control>, Without<EditableText>)>,
    mut focus: ResMut<InputFocus>,
    mut cues: ResMut<Cues>,
) {
    let hovered = hovered.values().flat_map(|hits| hits.keys()).copied().next();
    let may_move = match (*context, pointer.is_down) {
        (InputContext::Typing, is_down) => is_down,
        (_, is_down) => pointer.has_moved && (!is_down || hovered.is_some()),
    };
    let is_in_game =
        matches!(*context, InputContext::Arcade | InputContext::Turns | InputContext::Editor);
    match hovered.filter(|&control| controls.contains(control)) {
        Some(control) if may_move && focus.get() != Some(control) => {
            focus.set(control, FocusCause::Pressed);
            cues.play(Effect::Hover);
        }
        // In a game the keys are the game's, and a button shines only under the pointer.
        None if is_in_game && focus.get().is_some() => focus.clear(),
        _ => {}
    }
}

/// A Confirm that no button takes stays among the actions.
fn follow_actions(
    mut commands: Commands,
    mut actions: ResMut<Actions>,
    mut navigation: Navigation,
    controls: Query<(Entity, &ComputedNode, Has<Button>, Has<Slider>), With<Control>>,
    back: Query<Entity, With<BackButton>>,
    mut cues: ResMut<Cues>,
) {
    for action in actions.pressed.clone() {
        let focused = navigation.p1().input_focus().and_then(|focus| controls.get(focus).ok());
        let pressed = match (action, focused) {
            (Action::Back, _) => back.iter().next(),
            (Action::Confirm, Some((button, node, true, _))) if !node.is_empty() => Some(button),
            (Action::Navigate(IVec2 { x, y: 0 }), Some((entity, _, _, true))) => {
                let change = SliderValueChange::RelativeStep(x as f32);
                commands.trigger(SetSliderValue { entity, change });
                None
            }
            (Action::Navigate(way), Some(_)) => {
                navigate(&mut navigation, way).inspect(|_| cues.play(Effect::Hover));
                None
            }
            // The control that had the focus has gone.
            (Action::Navigate(_), None) => {
                let mut focus = navigation.p1().manual_directional_navigation.focus;
                back.iter().take(1).for_each(|back| focus.set(back, FocusCause::Navigated));
                None
            }
            _ => None,
        };
        if let Some(entity) = pressed {
            // What follows was meant for a screen that is about to change.
            actions.pressed.clear();
            return commands.trigger(Activate { entity });
        }
    }
}

type Navigation<'w, 's> = ParamSet<
    'w,
    's,
    (ResMut<'static, AutoNavigationConfig>, AutoDirectionalNavigator<'static, 'static>),
>;

/// A control that is in line comes before a nearer one that is not. Past the top or the bottom,
/// the focus comes round again.
fn navigate(navigation: &mut Navigation, way: IVec2) -> Option<Entity> {
    const IN_LINE: f32 = 0.2;
    let octant = CompassOctant::from(Dir2::from_xy(way.x as f32, -way.y as f32).ok()?);
    let mut step = |octant| {
        [IN_LINE, 0.0].into_iter().find_map(|overlap| {
            navigation.p0().min_alignment_factor = overlap;
            navigation.p1().navigate(octant).ok()
        })
    };
    step(octant)
        .or_else(|| (way.x == 0).then(|| std::iter::from_fn(|| step(octant.opposite())).last())?)
}

fn highlight(
    focus: Res<InputFocus>,
    mut controls: Query<(Entity, &mut BackgroundColor, &mut BorderColor), With<Control>>,
    kinds: Query<(Has<Button>, Has<Bare>, Has<Prominent>, Has<Chosen>)>,
) {
    for (control, mut background, mut border) in &mut controls {
        let (is_button, is_bare, is_prominent, is_chosen) = kinds.get(control).unwrap_or_default();
        let is_focused = focus.get() == Some(control);
        let fill = match (is_prominent || is_chosen, is_focused) {
            _ if is_bare => Color::NONE,
            _ if !is_button => Color::srgb(0.01, 0.03, 0.04),
            (true, true) => Color::srgb(0.05, 0.62, 0.46),
            (true, false) => Color::srgb(0.04, 0.46, 0.36),
            (false, true) => Color::srgb(0.16, 0.42, 0.43),
            (false, false) => Color::srgb(0.08, 0.22, 0.24),
        };
        let [lit, shaded] = match is_focused {
            true if is_bare => [Color::WHITE; 2],
            true => [Color::srgb(1.0, 0.94, 0.62), Color::srgb(1.0, 0.74, 0.22)],
            false if is_bare => [Color::NONE; 2],
            false => [Color::srgb(0.55, 0.45, 0.24), Color::srgb(0.3, 0.22, 0.1)],
        };
        background.set_if_neq(BackgroundColor(fill));
        border.set_if_neq(BorderColor { top: lit, left: lit, right: shaded, bottom: shaded });
    }
}
