//! The scarab on the map, which walks along the road to the level that has the focus.
//!
//! The scarab is the beetle that the player's shooter is drawn as. Here it marks their place.

use bevy::{input_focus::InputFocus, prelude::*};

use super::{level_buttons::LevelButton, page::MapPage, road::Road};
use crate::{
    app::ViewOptions, platform::window::IdleTimer, screens::menus::common::scarab,
    ui::widgets::centred_at,
};

/// The scarab rests this share of the way from the level before, so that it hides no level's
/// number.
const RESTING_SHARE: f32 = 0.52;
/// The scarab's speed in levels a second. It goes faster when it is far from its goal.
const MIN_SPEED: f32 = 1.3;

/// Where the scarab is and where it is going, both counted in curves along the [`Road`].
#[derive(Component)]
pub(super) struct MapScarab {
    along: f32,
    goal: f32,
}

pub(super) fn spawn_scarab(screen: &mut ChildSpawnerCommands, page: MapPage, road: Road) {
    let goal = page.level.index as f32 + RESTING_SHARE;
    let along = if page.is_arriving { (goal - 1.0).max(0.0) } else { goal };
    screen.spawn((MapScarab { along, goal }, road, centred_at(Vec2::ZERO), children![scarab(0.7)]));
}

/// Walks the scarab towards the last unlocked level that had the focus. It faces the way it goes
/// and rocks from side to side, and at rest it faces up the road.
pub(super) fn move_scarab(
    scarab: Single<(&mut MapScarab, &Road, &mut UiTransform)>,
    (focus, buttons): (Res<InputFocus>, Query<&LevelButton>),
    (time, options): (Res<Time>, Res<ViewOptions>),
    mut idle_timer: ResMut<IdleTimer>,
) {
    let (mut scarab, road, mut transform) = scarab.into_inner();
    if let Some(button) =
        focus.get().and_then(|entity| buttons.get(entity).ok()).filter(|button| button.is_unlocked)
    {
        scarab.goal = button.place as f32 + RESTING_SHARE;
    }
    let remaining = scarab.goal - scarab.along;
    let stride = MIN_SPEED.max(2.0 * remaining.abs()) * time.delta_secs();
    let (facing_sign, waddle) = if options.reduced_motion || remaining.abs() <= stride {
        scarab.along = scarab.goal;
        (1.0, 0.0)
    } else {
        scarab.along += stride.copysign(remaining);
        idle_timer.reset();
        (remaining.signum(), 0.12 * (18.0 * time.elapsed_secs_wrapped()).sin())
    };
    let (at, forward) = road.at(scarab.along);
    let rotation = Rot2::radians(Vec2::NEG_Y.angle_to(facing_sign * forward) + waddle);
    transform.set_if_neq(UiTransform {
        translation: Val2::px(at.x, at.y),
        rotation,
        scale: Vec2::ONE,
    });
}
