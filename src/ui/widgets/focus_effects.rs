//! What a picture inside a control does while that control has the focus: it lifts, or it appears.

use bevy::{ecs::system::SystemParam, input_focus::InputFocus, prelude::*};

use crate::{
    app::{AppSystems, ViewOptions},
    platform::window::IdleTimer,
};

const LIFT_SECONDS: f32 = 0.12;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, (lift_nodes, show_nodes).in_set(AppSystems::Finish));
}

/// Raises and enlarges a node while a control around it has the focus.
#[derive(Component)]
pub(crate) struct FocusLift {
    /// In UI units.
    rise: f32,
    scale: f32,
    /// From 0 at rest to 1 when it is lifted.
    progress: f32,
}

impl FocusLift {
    pub fn new(rise: f32, scale: f32) -> Self {
        Self { rise, scale, progress: 0.0 }
    }
}

/// Shows a node only while a control around it has the focus.
#[derive(Component)]
pub(crate) struct ShownWithFocus;

#[derive(SystemParam)]
struct FocusedTree<'w, 's> {
    focus: Res<'w, InputFocus>,
    parents: Query<'w, 's, &'static ChildOf>,
}

impl FocusedTree<'_, '_> {
    fn contains(&self, node: Entity) -> bool {
        self.parents.iter_ancestors(node).any(|ancestor| self.focus.get() == Some(ancestor))
    }
}

fn lift_nodes(
    focused: FocusedTree,
    mut nodes: Query<(Entity, &mut FocusLift, &mut UiTransform)>,
    (time, options): (Res<Time>, Res<ViewOptions>),
    mut idle_timer: ResMut<IdleTimer>,
) {
    let stride = if options.reduced_motion { 1.0 } else { time.delta_secs() / LIFT_SECONDS };
    for (node, mut lift, mut transform) in &mut nodes {
        let remaining = f32::from(focused.contains(node)) - lift.progress;
        if remaining.abs() > f32::EPSILON {
            idle_timer.reset();
            lift.progress += remaining.clamp(-stride, stride);
            let eased = EaseFunction::SmoothStep.sample_clamped(lift.progress);
            transform.translation.y = px(-lift.rise * eased);
            transform.scale = Vec2::splat(1.0.lerp(lift.scale, eased));
        }
    }
}

fn show_nodes(
    focused: FocusedTree,
    mut nodes: Query<(Entity, &mut Visibility), With<ShownWithFocus>>,
) {
    for (node, mut visibility) in &mut nodes {
        let is_shown = focused.contains(node);
        visibility.set_if_neq(if is_shown { Visibility::Inherited } else { Visibility::Hidden });
    }
}
