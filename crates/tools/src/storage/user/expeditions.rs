//! [`Expeditions`]: the player's latest Expedition run, and their records.
//!
//! The run's file takes each choice at once, and the current game every half second. It is the only
//! truth about the run, so a kill neither undoes a loss nor deals new offers.

use std::{fs, path::PathBuf, sync::Arc};

use zuma_core::{
    expedition::{
        Choice, ExpeditionRecords, GamePlan, IllegalMove, LogPosition, PastRun, Run, RunLog,
        RunSummary,
    },
    game::{GameHeader, Replay},
    sim::Simulation,
};

use super::{
    Notice, Profile,
    run_file::{OpenRun, RunFile, file_length},
    unused_dated_path,
};
use crate::storage::{lock, read};

/// A view of the [`Profile`], from [`Profile::expeditions`].
#[derive(Clone, Copy)]
pub struct Expeditions<'a>(&'a Profile);

impl Profile {
    pub fn expeditions(&self) -> Expeditions<'_> {
        Expeditions(self)
    }
}

impl Expeditions<'_> {
    pub fn records(self) -> Arc<ExpeditionRecords> {
        self.0.expedition_records.get()
    }

    pub fn path_of(self, past: &PastRun) -> PathBuf {
        self.0.folders.expeditions().join(&past.file)
    }

    /// The latest run, which may be over.
    pub fn run(self) -> Option<Run> {
        self.with_log(|log| log.run().clone())
    }

    /// Makes `run` the latest run. One that was going on counts as lost.
    pub fn start(self, run: Run) {
        _ = self.choose(Choice::Abandon);
        let title = run.start().seed.to_string();
        let path = unused_dated_path(&self.0.folders.expeditions(), &title, "run");
        let name = path.file_name().unwrap_or_default().to_string_lossy().into_owned();
        let (log, file) = (RunLog::new(run), RunFile::new(path, String::new(), None));
        let open = OpenRun { name: name.clone(), log: None, file: Arc::new(file.into()) };
        self.append(&open, log.to_string(), true);
        // The records name the file only once it exists.
        self.0.flush();
        *lock(&self.0.open_run) = Some(OpenRun { log: Some(log), ..open });
        self.0.expedition_records.change(move |records| records.current = Some(name.clone()));
        self.0.flush();
    }

    /// Makes a choice in the latest run, and returns the run after it.
    pub fn choose(self, choice: Choice) -> Result<Run, IllegalMove> {
        self.follow_other_copies();
        let choose = |log: &mut RunLog| log.choose(choice).map(|()| log.run().clone());
        self.with_log(choose).unwrap_or(Err(IllegalMove::WrongStage))
    }

    /// The recording so far of the game that the run is waiting for. If that has not begun,
    /// `header_for` makes it.
    pub fn current_game(self, header_for: impl FnOnce(&GamePlan) -> GameHeader) -> Option<Replay> {
        self.follow_other_copies();
        self.with_log(|log| {
            if log.current_game().is_none() {
                log.begin_game(header_for(&log.run().game_plan()?));
            }
            log.current_game().cloned()
        })?
    }

    /// Stores what the current game's `replay` has gained, and at the game's end its result. Any
    /// other replay is ignored.
    pub fn record_game(self, replay: &Replay, simulation: &Simulation) {
        self.with_log(|log| log.record_game(replay, simulation));
    }

    /// Calls `change` on the latest run, and saves what that adds to it.
    fn with_log<T>(self, change: impl FnOnce(&mut RunLog) -> T) -> Option<T> {
        let name = self.records().current.clone()?;
        let mut latest = lock(&self.0.open_run);
        latest.take_if(|open| open.name != name);
        let open = latest.get_or_insert_with(|| self.read(name));
        let log = open.log.as_mut()?;
        let before = log.position();
        let result = change(log);
        self.save(open, before);
        Some(result)
    }

    fn read(self, name: String) -> OpenRun {
        let path = self.0.folders.expeditions().join(&name);
        let length = file_length(&path);
        let mut log = match read::run(&path) {
            Ok(log) => Some(log),
            Err(_) if length.is_none() => None,
            Err(error) => {
                self.0.notify(Notice::Unreadable(error));
                None
            }
        };
        // A kill may have come between a game's last line and its result.
        log.iter_mut().for_each(RunLog::settle_game);
        let text = log.as_ref().map(RunLog::to_string).unwrap_or_default();
        OpenRun { name, log, file: Arc::new(RunFile::new(path, text, length).into()) }
    }

    /// Forgets the open run if another copy of the game has played on in it, so that it is read
    /// again.
    fn follow_other_copies(self) {
        self.0.flush();
        lock(&self.0.open_run).take_if(|open| lock(&open.file).has_grown_elsewhere());
    }

    /// Writes what the run has gained since `before`, and counts a run that has ended.
    fn save(self, open: &OpenRun, before: LogPosition) {
        let Some(log) = &open.log else { return };
        if log.position() != before {
            let is_move = log.current_game().is_none();
            self.append(open, log.lines_since(before).to_string(), is_move);
        }
        let records = self.records();
        let Some(summary) = RunSummary::of(log.run()).filter(|_| !records.has_counted(&open.name))
        else {
            return;
        };
        let past = PastRun { file: open.name.clone(), summary };
        self.0.expedition_records.change(move |records| records.add(past.clone()));
        let forgotten = records.past_runs.iter().skip(ExpeditionRecords::MAX_PAST_RUNS - 1);
        let forgotten = Vec::from_iter(forgotten.map(|past| self.path_of(past)));
        self.0.in_background(move |profile| {
            profile.sync();
            forgotten.iter().for_each(|path| _ = fs::remove_file(path));
        });
    }

    /// Lines that are `is_durable` survive a power cut too.
    fn append(self, open: &OpenRun, lines: String, is_durable: bool) {
        let file = open.file.clone();
        self.0.in_background(move |profile| {
            let mut file = lock(&file);
            let error = file.append(&lines, is_durable).err();
            let had_failed = std::mem::replace(&mut file.has_failed, error.is_some());
            if let Some(error) = error.filter(|_| !had_failed) {
                profile.notify(Notice::NotSaved(error));
            }
        });
    }
}
