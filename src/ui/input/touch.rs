//! Turns touches into mouse events, so that a tap is a click for the menus and the game alike.

use bevy::{
    camera::RenderTarget,
    input::touch::TouchPhase,
    picking::{
        PickingSystems,
        input::PointerInputSettings,
        pointer::{Location, PointerAction, PointerId, PointerInput},
    },
    prelude::*,
    window::WindowRef,
};

pub(super) fn plugin(app: &mut App) {
    app.insert_resource(PointerInputSettings { is_touch_enabled: false, ..default() })
        .add_systems(First, read_touches.in_set(PickingSystems::Input));
}

/// Follows the first finger that touches, and ignores the others until that one lifts.
fn read_touches(
    mut touches: MessageReader<TouchInput>,
    mut pointer: MessageWriter<PointerInput>,
    (mut finger, mut last_position): (Local<Option<u64>>, Local<Vec2>),
) {
    for touch in touches.read() {
        let Some(target) = RenderTarget::Window(WindowRef::Entity(touch.window)).normalize(None)
        else {
            continue;
        };
        let button = match touch.phase {
            TouchPhase::Started if finger.is_none() => {
                *finger = Some(touch.id);
                Some(PointerAction::Press(PointerButton::Primary))
            }
            _ if *finger != Some(touch.id) => continue,
            TouchPhase::Started | TouchPhase::Moved => None,
            TouchPhase::Ended | TouchPhase::Canceled => {
                *finger = None;
                Some(PointerAction::Release(PointerButton::Primary))
            }
        };
        // Picking starts a drag only from a move with a real delta.
        let delta = touch.position - std::mem::replace(&mut *last_position, touch.position);
        let location = Location { target, position: touch.position };
        let actions = [PointerAction::Move { delta }].into_iter().chain(button);
        pointer.write_batch(
            actions.map(|action| PointerInput::new(PointerId::Mouse, location.clone(), action)),
        );
    }
}

#[cfg(test)]
mod tests {
    use bevy::{input::InputPlugin, picking::DefaultPickingPlugins, state::app::StatesPlugin};

    use super::*;
    use crate::{
        app::{ScreenLoading, canvas::Canvas},
        ui::{
            input::{InputContext, InputDelay, PointerState, pointer_filter, window_focus},
            navigation::{Activity, Menu},
        },
    };

    #[test]
    fn a_tap_within_one_frame_is_one_click_whatever_a_second_finger_does() {
        let mut app = App::new();
        app.add_plugins((
            MinimalPlugins,
            InputPlugin,
            WindowPlugin::default(),
            DefaultPickingPlugins,
            StatesPlugin,
        ))
        .add_plugins((window_focus::plugin, pointer_filter::plugin, super::plugin))
        .insert_state(Activity::Title)
        .init_state::<Menu>()
        .init_resource::<InputContext>()
        .init_resource::<InputDelay>()
        .init_resource::<ScreenLoading>()
        .insert_resource(Canvas::whole(uvec2(2560, 1440), 2.0));
        app.update();
        let window =
            app.world_mut().query_filtered::<Entity, With<Window>>().single(app.world()).unwrap();
        for (id, phase, x) in [
            (7, TouchPhase::Started, 100.0),
            (8, TouchPhase::Started, 500.0),
            (7, TouchPhase::Ended, 100.0),
        ] {
            app.world_mut().write_message(TouchInput {
                phase,
                position: vec2(x, 50.0),
                window,
                force: None,
                id,
            });
        }
        let frames = [(); 2].map(|()| {
            app.update();
            let pointer = app.world().resource::<PointerState>();
            (Vec::from_iter(pointer.clicks.iter().map(|click| click.pixel)), pointer.is_down)
        });
        assert_eq!(frames, [(vec![vec2(200.0, 100.0)], true), (vec![], false)]);
    }
}
