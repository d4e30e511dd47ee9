//! The background's work: the bots' verdict on a level, tuning it, and a puzzle's par.

use std::{sync::Arc, time::Duration};

use bevy::prelude::*;
use zuma_core::{
    level::Level,
    rules::{Cell, Ruleset},
};
use zuma_tools::{
    difficulty::{Difficulty, PlaytestTask, Tuned, Verdict, tune},
    solver::{self, Budget, Search},
};

use super::{Editor, EditorSystems};
use crate::{
    app::{Active, AppSystems, UpcomingGame},
    locale::phrase,
    ui::navigation::Activity,
};

const SOLVING: Duration = Duration::from_secs(20);

pub(super) fn plugin(app: &mut App) {
    let pause = pause.in_set(AppSystems::Finish).run_if(resource_exists::<Editor>);
    app.add_systems(Update, ((begin, listen).chain().in_set(EditorSystems::Follow), pause));
}

#[derive(Default)]
pub(super) struct Judge {
    /// The revision that it is about.
    revision: Option<u64>,
    pub verdict: Option<Verdict>,
    sitting: Option<PlaytestTask<Verdict>>,
    tuning: Option<PlaytestTask<Tuning>>,
    /// The tempo that tuning has come to.
    pub trying: Option<u16>,
    pub search: Option<Search>,
    /// The search ends when the second is dropped.
    solving: Option<(PlaytestTask<Search>, Arc<()>)>,
}

enum Tuning {
    Trying(u16),
    Done(Option<Tuned>),
}

impl Judge {
    pub fn is_tuning(&self) -> bool {
        self.tuning.is_some()
    }

    /// Without a difficulty the tempo stays.
    pub fn tune(&mut self, level: Arc<Level>, difficulty: Option<Difficulty>) {
        self.trying = None;
        self.tuning = Some(PlaytestTask::begin(move |jury, tell| {
            let trying = |tempo| tell(Tuning::Trying(tempo));
            tell(Tuning::Done(tune(jury, &level, difficulty.map(Difficulty::win_rate), trying)));
        }));
    }

    pub fn stop_tuning(&mut self) {
        self.tuning = None;
    }

    /// The cells of the best win of a puzzle that is known.
    pub fn solution(&self) -> Option<&[Cell]> {
        self.search.as_ref()?.win()
    }
}

/// Whether the bots would play the two alike.
fn plays_alike(a: &Level, b: &Level) -> bool {
    let Level { name, author, hints, theme, landmarks, .. } = b.clone();
    Level { name, author, hints, theme, landmarks, ..a.clone() } == *b
}

fn begin(mut editor: ResMut<Editor>) {
    let revision = Some(editor.project.revision());
    if std::mem::replace(&mut editor.judge.revision, revision) == revision {
        return;
    }
    let (level, verdict) = (editor.playable().cloned(), editor.judge.verdict.as_ref());
    if level
        .as_ref()
        .zip(verdict)
        .is_some_and(|(level, verdict)| plays_alike(level, &verdict.level))
    {
        return;
    }
    let solving = editor.project.puzzle().cloned().map(|contest| {
        let asker = Arc::new(());
        let budget = Budget::time(SOLVING).cancelled_with(Arc::downgrade(&asker));
        (
            PlaytestTask::begin(move |_, tell| {
                tell(solver::solve_file(&contest, Ruleset::default(), budget))
            }),
            asker,
        )
    });
    let verdict = level.clone().map(Verdict::new);
    editor.judge =
        Judge { revision, verdict, sitting: level.map(PlaytestTask::on), solving, ..default() };
}

fn listen(mut editor: ResMut<Editor>) {
    let judge = &mut editor.judge;
    if let Some(verdict) = judge.sitting.as_mut().and_then(PlaytestTask::news) {
        judge.verdict = Some(verdict);
    }
    if let Some(search) = judge.solving.as_mut().and_then(|(sitting, _)| sitting.news()) {
        judge.search = Some(search);
    }
    match judge.tuning.as_mut().and_then(PlaytestTask::news) {
        Some(Tuning::Trying(tempo)) => judge.trying = Some(tempo),
        Some(Tuning::Done(tuned)) => {
            judge.stop_tuning();
            tuned.inspect(|tuned| editor.change(None, |_, keys, _| tuned.write(keys)));
            editor.news = Some(match (tuned, editor.playable()) {
                (Some(_), Some(level)) => phrase!(
                    "editor-tuned",
                    tempo = (f64::from(level.tempo) / 100.0).to_string(),
                    par = u32::from(level.par),
                    two = level.stars[0],
                    three = level.stars[1],
                ),
                _ => phrase!("editor-not-tuned"),
            });
        }
        None => {}
    }
}

/// A drag and a game come before the bots, and the picture before all but their first figures.
fn pause(editor: Res<Editor>, upcoming: Active<&UpcomingGame>, activity: Res<State<Activity>>) {
    let Editor { judge, tools, .. } = &*editor;
    let is_behind =
        upcoming.0.is_some() && judge.verdict.as_ref().is_some_and(Verdict::has_figures);
    let must_wait = tools.is_busy() || is_behind || *activity != Activity::Edit;
    judge.sitting.iter().for_each(|sitting| sitting.pause(must_wait || judge.is_tuning()));
    judge.tuning.iter().for_each(|tuning| tuning.pause(must_wait));
}
