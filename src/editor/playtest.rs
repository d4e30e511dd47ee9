//! Has the bots play the editor's level in the background, to rate its difficulty or to tune it.

use std::sync::Arc;

use bevy::prelude::*;
use zuma_core::level::Level;
use zuma_tools::{
    difficulty::{Difficulty, PlaytestResults, PlaytestTask, TunedValues, tune},
    editing::Advice,
};

use super::{
    schedule::EditorSystems,
    state::{Editor, SettingsPage},
    status::StatusMessage,
};
use crate::{
    app::{Active, AppSystems, UpcomingGame},
    ui::navigation::Activity,
};

pub(super) fn plugin(app: &mut App) {
    let update = (restart_playtest, poll_playtest, update_advice, poll_tuning)
        .chain()
        .in_set(EditorSystems::React);
    let pause = pause_bots_when_busy.in_set(AppSystems::Finish).run_if(resource_exists::<Editor>);
    app.add_systems(Update, (update, pause));
}

/// Dropping this stops the bots.
#[derive(Resource, Default)]
pub(super) struct LevelPlaytest {
    /// The games that have been played so far. `None` for a puzzle, and for a level with flaws.
    pub report: Option<PlaytestResults>,
    /// `None` until every game has been played, and if none was lost.
    pub advice: Option<Advice>,
    pub tuning: Option<TuningJob>,
    /// The project's revision that the games are of.
    revision: Option<u64>,
    task: Option<PlaytestTask<PlaytestResults>>,
    advice_task: Option<PlaytestTask<Advice>>,
}

/// A running search for the level's tempo, par and stars.
pub(super) struct TuningJob {
    /// The tempo that the bots are trying, in hundredths of a cell a second.
    pub tempo: Option<u16>,
    task: PlaytestTask<TuningProgress>,
}

enum TuningProgress {
    TryingTempo(u16),
    /// `None` if the bots cannot win often enough at any tempo.
    Finished(Option<TunedValues>),
}

impl TuningJob {
    /// Without a `target`, the tempo stays, and only par and stars are set.
    pub fn start(level: Arc<Level>, target: Option<Difficulty>) -> Self {
        let task = PlaytestTask::spawn(move |runner, report| {
            let report_tempo = |tempo| report(TuningProgress::TryingTempo(tempo));
            let tuned = tune(runner, &level, target.map(Difficulty::win_rate), report_tempo);
            report(TuningProgress::Finished(tuned));
        });
        Self { tempo: None, task }
    }
}

/// Starts again after each change that affects play. That also stops any tuning.
fn restart_playtest(editor: Res<Editor>, mut playtest: ResMut<LevelPlaytest>) {
    let revision = Some(editor.project.revision());
    if playtest.revision == revision {
        return;
    }
    playtest.revision = revision;
    let level = editor.playable_level();
    if let (Some(level), Some(report)) = (level, &playtest.report)
        && differ_only_in_looks(level, &report.level)
    {
        return;
    }
    playtest.report = level.cloned().map(PlaytestResults::new);
    playtest.task = level.cloned().map(PlaytestTask::for_level);
    (playtest.tuning, playtest.advice, playtest.advice_task) = (None, None, None);
}

fn differ_only_in_looks(a: &Level, b: &Level) -> bool {
    let Level { name, author, hints, theme, look, landmarks, .. } = b.clone();
    Level { name, author, hints, theme, look, landmarks, ..a.clone() } == *b
}

fn poll_playtest(mut playtest: ResMut<LevelPlaytest>) {
    if let Some(report) = playtest.task.as_mut().and_then(PlaytestTask::latest_progress) {
        playtest.advice = Advice::new(&report).filter(|_| report.is_complete());
        playtest.report = Some(report);
    }
}

/// Trying every remedy takes several playtests, so it starts only when its page is open.
fn update_advice(editor: Res<Editor>, mut playtest: ResMut<LevelPlaytest>) {
    let LevelPlaytest { advice: Some(advice), advice_task, .. } = &mut *playtest else { return };
    if let Some(task) = advice_task {
        if let Some(progress) = task.latest_progress() {
            *advice = progress;
        }
    } else if editor.settings_page == SettingsPage::Advice
        && let Some(level) = editor.level().cloned()
    {
        let advice = advice.clone();
        *advice_task = Some(PlaytestTask::spawn(move |runner, report| {
            advice.try_remedies(runner, &level, |progress| report(progress.clone()));
        }));
    }
}

fn poll_tuning(mut editor: ResMut<Editor>, mut playtest: ResMut<LevelPlaytest>) {
    // Tuning edits the level, which the end of a gesture would overwrite.
    let Some(job) = playtest.tuning.as_mut().filter(|_| editor.gesture.is_none()) else { return };
    match job.task.latest_progress() {
        Some(TuningProgress::TryingTempo(tempo)) => job.tempo = Some(tempo),
        Some(TuningProgress::Finished(tuned)) => {
            playtest.tuning = None;
            let message = tuned.and_then(|tuned| apply_tuning(&mut editor, tuned));
            if message.is_none() {
                editor.settings_page = SettingsPage::Advice;
            }
            editor.show_status(message.unwrap_or(StatusMessage::TuningFailed));
        }
        None => {}
    }
}

fn apply_tuning(editor: &mut Editor, tuned: TunedValues) -> Option<StatusMessage> {
    editor.edit_level(None, |_, data| tuned.apply_to(data));
    let level = editor.playable_level()?;
    Some(StatusMessage::Tuned {
        tempo: level.tempo,
        par_seconds: level.par_seconds,
        stars: level.star_scores,
    })
}

/// The bots use every core, so they wait during a drag, a trial game or a replay. Once each bot
/// has a first result, they also wait while the level's picture is being baked.
fn pause_bots_when_busy(
    editor: Res<Editor>,
    playtest: Res<LevelPlaytest>,
    upcoming: Active<&UpcomingGame>,
    activity: Res<State<Activity>>,
) {
    let has_first_results =
        playtest.report.as_ref().is_some_and(PlaytestResults::has_every_bot_played);
    let is_busy = editor.gesture.is_some()
        || *activity != Activity::Edit
        || (upcoming.0.is_some() && has_first_results);
    if let Some(task) = &playtest.task {
        task.set_paused(is_busy || playtest.tuning.is_some());
    }
    if let Some(task) = &playtest.advice_task {
        task.set_paused(is_busy || playtest.tuning.is_some());
    }
    if let Some(job) = &playtest.tuning {
        job.task.set_paused(is_busy);
    }
}
