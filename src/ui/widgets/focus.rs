//! Moves the focus between controls, by the pointer, the keys or a gamepad, and operates the
//! focused control.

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
    ui::auto_directional_navigation::AutoDirectionalNavigator,
    ui_widgets::{Activate, Button, SetSliderValue, Slider, SliderValueChange},
};

use super::control::{BackButton, Control};
use crate::{
    app::AppSystems,
    audio::SoundEffect,
    ui::input::{Action, Actions, InputContext, PointerState, ReadInput},
    view::SoundQueue,
};

pub(super) fn plugin(app: &mut App) {
    let input = (focus_hovered_control, handle_menu_actions).chain().after(ReadInput);
    app.add_plugins(DirectionalNavigationPlugin)
        .add_systems(Update, input.in_set(OperateControls).in_set(AppSystems::Input));
}

/// A screen that uses up an action before this set keeps it from pressing a button.
#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct OperateControls;

/// Makes the focus move through `controls` in order when the player navigates in `direction`,
/// wherever they are on the screen. This replaces any order that was set before.
pub(crate) fn set_focus_order(
    commands: &mut Commands,
    controls: Vec<Entity>,
    direction: CompassOctant,
) {
    commands.run_system_cached_with(replace_navigation_edges, (controls, direction));
}

/// Makes the focus move from one control to another when the player navigates in `direction`, but
/// not back. This replaces any order that was set before.
pub(crate) fn set_focus_step(
    commands: &mut Commands,
    from: Entity,
    to: Entity,
    direction: CompassOctant,
) {
    commands.queue(move |world: &mut World| {
        let mut map = world.resource_mut::<DirectionalNavigationMap>();
        map.clear();
        map.add_edge(from, to, direction);
    });
}

fn replace_navigation_edges(
    In((controls, direction)): In<(Vec<Entity>, CompassOctant)>,
    mut map: ResMut<DirectionalNavigationMap>,
) {
    map.clear();
    map.add_edges(&controls, direction);
}

/// Gives the focus to the hovered control. A text field is different: it takes the focus by a
/// click, and keeps it until the next click.
fn focus_hovered_control(
    (pointer, hovered, context): (Res<PointerState>, Res<HoverMap>, Res<InputContext>),
    controls: Query<(), (With<Control>, Without<EditableText>)>,
    mut focus: ResMut<InputFocus>,
    mut cues: ResMut<SoundQueue>,
) {
    let hovered = hovered.values().flat_map(|hits| hits.keys()).copied().next();
    let may_move = match (*context, pointer.is_down) {
        (InputContext::Typing | InputContext::ScreenKeyboard, is_down) => is_down,
        (_, is_down) => pointer.has_moved && (!is_down || hovered.is_some()),
    };
    let is_in_game =
        matches!(*context, InputContext::Arcade | InputContext::Turns | InputContext::Editor);
    match hovered.filter(|&control| controls.contains(control)) {
        Some(control) if may_move && focus.get() != Some(control) => {
            focus.set(control, FocusCause::Pressed);
            cues.play(SoundEffect::Hover);
        }
        // During a game the keys control the game, so a button has the focus only while hovered.
        None if is_in_game && focus.get().is_some() => focus.clear(),
        _ => {}
    }
}

/// Handles `Navigate`, `Confirm` and `Back`. An action that presses no button stays in [`Actions`]
/// for the screen to handle.
fn handle_menu_actions(
    mut commands: Commands,
    mut actions: ResMut<Actions>,
    mut navigation: NavigationParams,
    controls: Query<(Entity, &ComputedNode, Has<Button>, Has<Slider>), With<Control>>,
    back_buttons: Query<Entity, With<BackButton>>,
    mut cues: ResMut<SoundQueue>,
) {
    // A hidden button has no size. In a tiny window, a shown one may have none after rounding.
    let is_shown = |node: &ComputedNode| node.unrounded_size().min_element() > 0.0;
    for action in actions.pressed.clone() {
        let focused = navigation.p1().input_focus().and_then(|focus| controls.get(focus).ok());
        // `focused` holds the entity, its node, whether it is a button, and whether it is a slider.
        let pressed = match (action, focused) {
            (Action::Back, _) => back_buttons.iter().next(),
            (Action::Confirm, Some((button, node, true, _))) if is_shown(node) => Some(button),
            (Action::Navigate(IVec2 { x, y: 0 }), Some((entity, _, _, true))) => {
                let change = SliderValueChange::RelativeStep(x as f32);
                commands.trigger(SetSliderValue { entity, change });
                None
            }
            (Action::Navigate(direction), Some(_)) => {
                if move_focus(&mut navigation, direction).is_some() {
                    cues.play(SoundEffect::Hover);
                }
                None
            }
            // The focused control was despawned, so navigation starts again from the back button.
            (Action::Navigate(_), None) => {
                let mut focus = navigation.p1().manual_directional_navigation.focus;
                if let Some(button) = back_buttons.iter().next() {
                    focus.set(button, FocusCause::Navigated);
                }
                None
            }
            _ => None,
        };
        if let Some(entity) = pressed {
            // The button may change the screen, and the remaining actions were meant for this one.
            actions.pressed.clear();
            return commands.trigger(Activate { entity });
        }
    }
}

/// Bevy's navigator reads the config that [`move_focus`] changes, so they take turns.
type NavigationParams<'w, 's> = ParamSet<
    'w,
    's,
    (ResMut<'static, AutoNavigationConfig>, AutoDirectionalNavigator<'static, 'static>),
>;

/// Moves the focus in `direction`, with `y` down, and returns the newly focused control. One in the
/// same row or column is preferred to a nearer one. At the top and the bottom the focus wraps
/// round.
fn move_focus(navigation: &mut NavigationParams, direction: IVec2) -> Option<Entity> {
    /// How much two controls must overlap to count as being in one row or column.
    const MIN_OVERLAP: f32 = 0.2;
    let octant = CompassOctant::from(Dir2::from_xy(direction.x as f32, -direction.y as f32).ok()?);
    let mut step = |octant| {
        [MIN_OVERLAP, 0.0].into_iter().find_map(|overlap| {
            navigation.p0().min_alignment_factor = overlap;
            navigation.p1().navigate(octant).ok()
        })
    };
    match step(octant) {
        None if direction.x == 0 => std::iter::from_fn(|| step(octant.opposite())).last(),
        moved_to => moved_to,
    }
}
