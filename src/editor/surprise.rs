//! "Surprise me": replaces the editor's level with a generated one, as one step that can be undone.
//!
//! The level is generated and balanced by the bots on another thread, so the window stays alive.

use std::hash::{BuildHasher, RandomState};

use bevy::prelude::*;
use zuma_core::{
    formats::level::LevelData,
    generator::{Family, LevelRecipe},
    level::Theme,
};
use zuma_tools::{
    difficulty::{PlaytestTask, generate_balanced},
    editing::Tool,
};

use super::{schedule::EditorSystems, state::Editor, status::StatusMessage};
use crate::ui::widgets::Activate;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, apply_surprise.in_set(EditorSystems::HandleInput));
}

/// Dropping this stops the work.
#[derive(Resource, Default)]
pub(super) struct Surprise {
    task: Option<PlaytestTask<LevelData>>,
    /// Those of the previous surprise, which the next one avoids.
    previous: Option<(Theme, Family)>,
}

/// The observer of the button.
pub(super) fn start_surprise(
    _: On<Activate>,
    mut editor: ResMut<Editor>,
    mut surprise: ResMut<Surprise>,
) {
    let seed = RandomState::new().hash_one(());
    let theme = other_than(&Theme::ALL, surprise.previous.map(|it| it.0), seed as u32);
    let family = other_than(&Family::ALL, surprise.previous.map(|it| it.1), (seed >> 32) as u32);
    let recipe = LevelRecipe { theme, family, ..LevelRecipe::varied(seed) };
    surprise.previous = theme.zip(family);
    surprise.task = Some(PlaytestTask::spawn(move |runner, report| {
        if let Some(Ok(data)) = generate_balanced(runner, recipe).map(|it| it.level_data()) {
            report(data);
        }
    }));
    editor.show_status(StatusMessage::MakingSurprise);
}

fn other_than<T: Copy + PartialEq>(options: &[T], previous: Option<T>, random: u32) -> Option<T> {
    let others = Vec::from_iter(options.iter().copied().filter(|&it| Some(it) != previous));
    others.get(random as usize % others.len().max(1)).copied()
}

fn apply_surprise(mut editor: ResMut<Editor>, mut surprise: ResMut<Surprise>) {
    // The end of a gesture would overwrite the new level.
    let task = surprise.task.as_mut().filter(|_| editor.gesture.is_none());
    let Some(generated) = task.and_then(PlaytestTask::latest_progress) else { return };
    surprise.task = None;
    editor.edit_level(None, |toolbox, data| {
        *data = LevelData { author: data.author.take(), ..generated };
        toolbox.selection.clear();
        toolbox.switch_to(Tool::Select);
    });
    if editor.status.is_empty() {
        editor.show_status(StatusMessage::Surprised);
    }
}
