//! When the player comes back to a menu from a submenu, puts the focus on the button that opened the
//! submenu. Menus are spawned anew each time, so that button is found by its `Name`.

use bevy::{
    input_focus::{FocusCause, InputFocus},
    prelude::*,
};

use crate::{
    app::AppSystems,
    ui::{
        navigation::{Activity, Menu},
        widgets::Activate,
    },
};

pub(super) fn plugin(app: &mut App) {
    let restore_focus = restore_focus.in_set(AppSystems::Measure).run_if(state_changed::<Menu>);
    app.init_resource::<MenuStack>()
        .add_observer(remember_button)
        .add_systems(Update, restore_focus);
}

/// The menus that lead to the current one, each with the name of its last pressed button.
#[derive(Resource, Default)]
struct MenuStack(Vec<(Menu, Name)>);

fn remember_button(
    pressed: On<Activate>,
    (menu, names): (Res<State<Menu>>, Query<&Name>),
    mut stack: ResMut<MenuStack>,
) {
    stack.0.pop_if(|(last, _)| last == menu.get());
    stack.0.extend(names.get(pressed.entity).map(|name| (*menu.get(), name.clone())));
}

fn restore_focus(
    (activity, menu): (Res<State<Activity>>, Res<State<Menu>>),
    nodes: Query<(Entity, &Name), With<Node>>,
    mut stack: ResMut<MenuStack>,
    mut focus: ResMut<InputFocus>,
) {
    if activity.is_changed() || *menu == Menu::None {
        stack.0.clear();
    }
    let Some(depth) = stack.0.iter().position(|(earlier, _)| earlier == menu.get()) else { return };
    if let Some((button, _)) = nodes.iter().find(|&(_, name)| *name == stack.0[depth].1) {
        focus.set(button, FocusCause::Navigated);
    }
    stack.0.truncate(depth);
}
