//! The scarab, who walks the road to the stop that has the focus.

use bevy::{input_focus::InputFocus, prelude::*};

use super::{Page, road::Road, stops::Stop};
use crate::{
    app::ViewOptions, campaign::LEVELS_PER_WORLD, platform::window::KeepAwake,
    screens::menus::parts::scarab, ui::widgets::pin,
};

/// He waits this share of the way from the stop before, which leaves the level's number in sight.
const WAITS_AT: f32 = 0.52;
/// In stops a second. He hurries when it is far.
const PACE: f32 = 1.3;

/// Both are counted in the road's curves.
#[derive(Component)]
pub(super) struct Scarab {
    along: f32,
    goal: f32,
}

pub(super) fn spawn(screen: &mut ChildSpawnerCommands, page: Page) {
    let goal = (page.level % LEVELS_PER_WORLD) as f32 + WAITS_AT;
    let along = if page.is_arriving { (goal - 1.0).max(0.0) } else { goal };
    screen.spawn((Scarab { along, goal }, pin(Vec2::ZERO), children![scarab(0.7)]));
}

pub(super) fn walk(
    scarab: Single<(&mut Scarab, &mut UiTransform)>,
    (focus, stops): (Res<InputFocus>, Query<&Stop>),
    (page, time, options): (Res<Page>, Res<Time>, Res<ViewOptions>),
    mut awake: ResMut<KeepAwake>,
) {
    let (mut scarab, mut transform) = scarab.into_inner();
    if let Some(stop) = focus.get().and_then(|it| stops.get(it).ok()).filter(|it| it.is_open) {
        scarab.goal = stop.place as f32 + WAITS_AT;
    }
    let way = scarab.goal - scarab.along;
    let stride = PACE.max(2.0 * way.abs()) * time.delta_secs();
    let (heading, waddle) = if options.reduced_motion || way.abs() <= stride {
        scarab.along = scarab.goal;
        (1.0, 0.0)
    } else {
        scarab.along += stride.copysign(way);
        awake.renew();
        (way.signum(), 0.12 * (18.0 * time.elapsed_secs_wrapped()).sin())
    };
    let (at, forward) = Road::of(page.world()).at(scarab.along);
    let rotation = Rot2::radians(Vec2::NEG_Y.angle_to(heading * forward) + waddle);
    transform.set_if_neq(UiTransform {
        translation: Val2::px(at.x, at.y),
        rotation,
        scale: Vec2::ONE,
    });
}
