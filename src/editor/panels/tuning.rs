//! The editor's buttons that tune a level to a difficulty, and the progress of that tuning.
//!
//! Tuning has the bots play in the background, to find the tempo (the chain's speed) at which they
//! win as often as that difficulty asks. It also sets the par time and the scores for stars.

use bevy::prelude::*;
use zuma_tools::difficulty::Difficulty;

use super::difficulty::difficulty_name;
use crate::{
    editor::{
        controls::{FONT_SIZE, PanelRebuilder, spawn_button_row, text_button},
        playtest::{LevelPlaytest, TuningJob},
        schedule::EditorSystems,
        state::Editor,
        status::tempo_text,
    },
    locale::phrase,
    ui::widgets::Activate,
    view::ui_style::{self, label},
};

const HEADING_FONT_SIZE: f32 = 24.0;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, rebuild_tuning_panel.in_set(EditorSystems::Display));
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum TuningKey {
    /// The level has flaws, so the bots cannot play it.
    Unavailable,
    Ready,
    Running {
        tempo: Option<u16>,
    },
}

fn rebuild_tuning_panel(
    mut panel: PanelRebuilder<TuningKey>,
    editor: Res<Editor>,
    playtest: Res<LevelPlaytest>,
) {
    let key = match (editor.playable_level(), &playtest.tuning) {
        (None, _) => TuningKey::Unavailable,
        (Some(_), None) => TuningKey::Ready,
        (Some(_), Some(job)) => TuningKey::Running { tempo: job.tempo },
    };
    panel.rebuild_if_changed(key, |panel| match key {
        TuningKey::Unavailable => {}
        TuningKey::Ready => {
            panel.spawn(label(phrase!("tune"), HEADING_FONT_SIZE, ui_style::GOLD));
            panel.spawn(label(phrase!("tune-how"), 18.0, ui_style::MUTED));
            spawn_button_row(panel, |row| {
                for target in Difficulty::ALL {
                    row.spawn(text_button(difficulty_name(target), start_tuning(Some(target))));
                }
                row.spawn(text_button(phrase!("tune-stars"), start_tuning(None)));
            });
        }
        TuningKey::Running { tempo } => {
            let progress = tempo.map(|tempo| phrase!("tune-trying", tempo = tempo_text(tempo)));
            panel.spawn(label(phrase!("tune-busy"), HEADING_FONT_SIZE, ui_style::GOLD));
            panel.spawn(label(progress.unwrap_or_default(), FONT_SIZE, ui_style::MUTED));
            spawn_button_row(panel, |row| {
                row.spawn(text_button(phrase!("editor-cancel"), stop_tuning));
            });
        }
    });
}

/// An observer that starts the tuning. Without a `target` the tempo stays as it is.
fn start_tuning(
    target: Option<Difficulty>,
) -> impl Fn(On<Activate>, Res<Editor>, ResMut<LevelPlaytest>) {
    move |_, editor, mut playtest| {
        playtest.tuning = editor.playable_level().map(|it| TuningJob::start(it.clone(), target));
    }
}

fn stop_tuning(_: On<Activate>, mut playtest: ResMut<LevelPlaytest>) {
    playtest.tuning = None;
}
