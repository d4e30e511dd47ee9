//! Saving when the system ends the program without a last frame, as Cmd+Q does on a Mac.
//!
//! `App::run` never returns then, but Bevy still drops its resources.

use bevy::{prelude::*, window::ExitSystems};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Last, disarm.after(ExitSystems).run_if(on_message::<AppExit>));
}

/// What is done if it is dropped before any [`AppExit`].
#[derive(Resource)]
pub(crate) struct OnSuddenEnd(Option<Box<dyn FnOnce() + Send + Sync>>);

impl OnSuddenEnd {
    pub fn new(save: impl FnOnce() + Send + Sync + 'static) -> Self {
        Self(Some(Box::new(save)))
    }
}

impl Drop for OnSuddenEnd {
    fn drop(&mut self) {
        self.0.take().into_iter().for_each(|save| save());
    }
}

fn disarm(mut on_end: ResMut<OnSuddenEnd>) {
    on_end.0 = None;
}

#[cfg(test)]
mod tests {
    use std::sync::mpsc::channel;

    use super::*;

    #[test]
    fn it_saves_only_if_there_was_no_exit() {
        for has_exited in [false, true] {
            let (mut app, (sender, saved)) = (App::new(), channel());
            app.add_plugins(plugin)
                .insert_resource(OnSuddenEnd::new(move || sender.send(()).unwrap()));
            app.world_mut().write_message_batch(has_exited.then_some(AppExit::Success));
            app.update();
            // As Bevy does when winit's loop is ended.
            app.world_mut().clear_all();
            assert_eq!(saved.try_recv().is_ok(), !has_exited);
        }
    }
}
