//! Saves when the system ends the program without a last frame, as Cmd+Q does on a Mac.
//!
//! `App::run` never returns in that case, but Bevy still drops its resources.

use bevy::{prelude::*, window::ExitSystems};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Last, cancel_on_normal_exit.after(ExitSystems).run_if(on_message::<AppExit>));
}

/// Holds a function that runs if this resource is dropped before any [`AppExit`].
#[derive(Resource)]
pub(crate) struct OnForcedExit(Option<Box<dyn FnOnce() + Send + Sync>>);

impl OnForcedExit {
    pub fn new(save: impl FnOnce() + Send + Sync + 'static) -> Self {
        Self(Some(Box::new(save)))
    }
}

impl Drop for OnForcedExit {
    fn drop(&mut self) {
        if let Some(save) = self.0.take() {
            save();
        }
    }
}

fn cancel_on_normal_exit(mut on_forced_exit: ResMut<OnForcedExit>) {
    on_forced_exit.0 = None;
}

#[cfg(test)]
mod tests {
    use std::sync::mpsc::channel;

    use super::*;

    #[test]
    fn the_function_runs_only_if_there_was_no_normal_exit() {
        for has_exited in [false, true] {
            let (mut app, (sender, saved)) = (App::new(), channel());
            app.add_plugins(plugin)
                .insert_resource(OnForcedExit::new(move || sender.send(()).unwrap()));
            app.world_mut().write_message_batch(has_exited.then_some(AppExit::Success));
            app.update();
            // As Bevy does when winit's loop is ended.
            app.world_mut().clear_all();
            assert_eq!(saved.try_recv().is_ok(), !has_exited);
        }
    }
}
