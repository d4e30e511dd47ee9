//! [`Session`] is the game that the player is playing: its queued orders, its growing replay, and
//! the files that the replay is saved to.
//!
//! An order is one input to the simulation, such as aim or fire. A replay holds a header (the
//! game's setup, title and mode), the orders, and checks: the state that the game had at certain
//! steps.

use std::{path::PathBuf, sync::Arc};

use bevy::{prelude::*, window::ExitSystems};
use zuma_core::{
    expedition::GameResult,
    game::{GameHeader, GameMode, LevelId, MarathonKind, Order, RaceResult, Replay, Steps},
    sim::{Simulation, Snapshot},
};
use zuma_tools::{
    agent::Controller,
    storage::{
        FileError, printable_path,
        user::{GameAwards, Profile, Recording, ReplayFolder},
    },
};

use super::{PlaySystems, retry};
use crate::{
    app::{Active, Audience, HudOptions, ShownGame, Viewport, set_active_game},
    screens::{shooter_input::queue_order, step_clock::StepClock},
    ui::{
        input::{Action, on_action},
        launch::{LaunchOptions, NextGame},
        navigation::{Activity, Menu, Navigator, PendingLaunch},
        notices::print_to_terminal,
        rival::Rival,
    },
};

/// An arcade game is recorded once it has run this long, even without a shot.
const BEGUN_AFTER: Steps = Steps::seconds(5);
/// The screen units on the right that a race keeps for its rival's field.
const RACE_SIDEBAR: f32 = 350.0;

pub(super) fn plugin(app: &mut App) {
    let is_quitting = in_state(Activity::Play).and_then(on_message::<AppExit>);
    app.add_systems(OnEnter(Activity::Play), start_session)
        .add_systems(OnExit(Activity::Play), suspend_session)
        .add_systems(Last, suspend_session.after(ExitSystems).run_if(is_quitting))
        .add_systems(OnEnter(Activity::Title), end_session)
        .add_systems(
            Update,
            handle_restart.in_set(PlaySystems::Act).run_if(on_action(Action::Restart)),
        );
}

/// The game that is being played. A session outlasts a visit to the replay viewer, and ends with
/// the next game or on the title screen.
#[derive(Resource)]
pub(crate) struct Session {
    pub(super) replay: Replay,
    /// The orders that the next step will take.
    pub(super) orders: Vec<Order>,
    pub(super) step_clock: StepClock,
    /// The last step in which a turn-based game took an order or animated a shot.
    pub(super) last_busy_step: Steps,
    /// The bot or agent that plays in place of the player.
    pub(super) bot: Option<Controller>,
    pub options: LaunchOptions,
    /// Set once the game has ended and has been counted towards the player's progress.
    pub result: Option<SessionResult>,
    /// Whether a hint has named a cell, which limits a puzzle's stars.
    pub was_hinted: bool,
    /// Counts the game towards achievements, statistics and marathons. `None` if it earns nothing.
    pub(super) awards: Option<GameAwards>,
    /// The automatic recording. There is none before the game has begun, so merely opening a level
    /// does not replace the game that Continue offers.
    recording: Option<Recording>,
    /// The recording that this game was continued from, until the new recording replaces it.
    continues: Option<PathBuf>,
    /// How many orders the replay had when the player last kept it.
    kept_orders: Option<usize>,
    /// The simulation's state when the player left for the viewer, to be restored on return.
    suspended_state: Option<Snapshot>,
    /// The score to beat, as it was when the game began.
    record: Option<u32>,
}

/// What a finished game earned.
#[derive(Clone, Copy, Default)]
pub(crate) struct SessionResult {
    /// `None` for a lost game, and in a mode that gives no stars.
    pub stars: Option<u8>,
    /// The most stars that the same level or puzzle had earned before this game.
    pub stars_before: u8,
    /// Whether the score is a new best.
    pub is_record: bool,
    /// The level of which an easier try is on offer.
    pub easier_try: Option<LevelId>,
}

impl Session {
    /// Queues an order for the next step.
    pub fn order(&mut self, order: Order) {
        queue_order(&mut self.orders, order);
    }

    /// Ends the replay with a check at the current step, saves it, and returns a copy.
    pub fn seal(&mut self, simulation: &Simulation, profile: &Profile) -> Arc<Replay> {
        simulation.add_final_check(&mut self.replay);
        self.save(simulation, profile);
        if let Some(awards) = self.awards.as_mut().filter(|_| self.recording.is_some()) {
            awards.save(&self.replay, profile);
        }
        Arc::new(self.replay.clone())
    }

    /// Copies the game so far to the kept replays.
    pub fn keep(&mut self, simulation: &Simulation, profile: &Profile) -> Result<(), FileError> {
        let replay = self.seal(simulation, profile);
        let path = match &self.recording {
            Some(recording) => recording.keep()?,
            None => profile.library.add(ReplayFolder::Kept, &replay.header.title, &replay)?,
        };
        print_to_terminal(&format!("Kept as {}", printable_path(&path)));
        self.kept_orders = Some(replay.order_count());
        Ok(())
    }

    /// Whether the game has begun and counts as the player's, so that Continue would offer it.
    pub fn is_recorded(&self) -> bool {
        self.recording.is_some()
    }

    pub fn header(&self) -> &GameHeader {
        &self.replay.header
    }

    /// The rival of a race, and how the game as it has been recorded compares with theirs.
    pub fn race_result(&self) -> Option<(&Rival, RaceResult)> {
        let rival = self.options.rival.as_deref()?;
        Some((rival, RaceResult::of(&self.replay, &rival.playback.replay)))
    }

    /// The marathon that the game is a stage of.
    pub fn marathon(&self) -> Option<MarathonKind> {
        self.replay.header.marathon()
    }

    pub fn is_expedition(&self) -> bool {
        matches!(self.replay.header.mode(), Some(GameMode::Expedition { .. }))
    }

    /// Whether the replay has been kept since its last order.
    pub fn is_kept(&self) -> bool {
        self.kept_orders == Some(self.replay.order_count())
    }

    /// Writes the replay, up to its last check, to the automatic recording and to the `--record`
    /// file, in the background.
    pub(super) fn save(&mut self, simulation: &Simulation, profile: &Profile) {
        let replay = &self.replay;
        if self.is_expedition() {
            profile.expeditions().record_game(replay, simulation);
        }
        let has_begun = || {
            replay.has_shot() || (replay.header.setup.is_arcade() && replay.length() >= BEGUN_AFTER)
        };
        match &mut self.recording {
            Some(recording) => recording.append_new_lines(replay),
            None if self.bot.is_none() && !self.options.is_trial && has_begun() => {
                let recording = Recording::begin(profile, replay, self.continues.take());
                if let Some(rival) = &self.options.rival {
                    recording.keep_rival(rival.kind, rival.playback.replay.clone());
                }
                self.recording = Some(recording);
            }
            None => {}
        }
        // The progress remembers a hint, so that it still limits the stars after Continue.
        if self.recording.is_some()
            && self.was_hinted != profile.progress().hinted_puzzles.contains(&replay.header.title)
        {
            let (title, was_hinted) = (replay.header.title.clone(), self.was_hinted);
            profile.change_progress(move |progress| match was_hinted {
                true => _ = progress.hinted_puzzles.insert(title.clone()),
                false => _ = progress.hinted_puzzles.remove(&title),
            });
        }
        if let Some(out) = &self.options.record_to {
            let turns = simulation.turns().into_iter().flat_map(|turns| turns.history.iter());
            let shots = turns.map(|turn| turn.shot).collect();
            out.update(profile, replay.clone(), shots, self.recording.as_ref());
        }
    }

    /// A new game of the same level or puzzle, or a race's rematch.
    pub fn fresh_game(&self) -> NextGame {
        if let Some(rival) = &self.options.rival {
            return NextGame::race(rival.clone());
        }
        let header = &self.replay.header;
        retry::next_attempt(header, self.replay.outcome())
            .or_else(|| NextGame::built_in(header.mode()?))
            .unwrap_or_else(|| NextGame::new(header.clone(), self.options.clone()))
    }
}

/// Starts the game that was launched, or else resumes the suspended session.
pub(super) fn start_session(
    mut commands: Commands,
    mut pending: ResMut<PendingLaunch>,
    suspended: Option<Res<Session>>,
    profile: Res<Profile>,
) {
    if let Some(NextGame { game, replay, options, continues, tally }) = pending.game.take() {
        let (mode, score_version) = (game.header.mode(), game.header.score_version());
        let record = mode
            .filter(|mode| mode.is_for_score())
            .and_then(|mode| profile.progress().records(score_version).best(mode));
        if let Some(mode) = mode.filter(|mode| mode.level_id().is_some()) {
            profile.change_progress(move |progress| progress.last_map_mode = Some(mode.into()));
        }
        let was_hinted =
            replay.has_shot() && profile.progress().hinted_puzzles.contains(&replay.header.title);
        let is_own_game = options.bot.is_none() && !options.is_trial;
        let view = view_of(&options, record);
        commands.insert_resource(Session {
            awards: is_own_game.then(|| GameAwards::begin(&replay, tally, &profile)).flatten(),
            replay,
            orders: Vec::new(),
            step_clock: default(),
            last_busy_step: game.simulation().now(),
            bot: options.bot.as_ref().map(|player| Controller::new(player, 0)),
            options,
            result: None,
            was_hinted,
            record,
            recording: None,
            continues,
            kept_orders: None,
            suspended_state: None,
        });
        commands.queue(set_active_game(game, view));
    } else if let Some(Session {
        replay, suspended_state: Some(snapshot), record, options, ..
    }) = suspended.as_deref()
    {
        let mut game = ShownGame::new(replay.header.clone(), Audience::Player);
        game.jump(|simulation| simulation.restore(snapshot));
        commands.queue(set_active_game(game, view_of(options, *record)));
    }
}

fn view_of(options: &LaunchOptions, record: Option<u32>) -> (HudOptions, Viewport) {
    let sidebar = if options.rival.is_some() { RACE_SIDEBAR } else { 0.0 };
    (HudOptions { record, ..default() }, Viewport { sidebar, ..default() })
}

/// Saves the replay, and takes the snapshot from which [`start_session`] can resume the game.
pub(super) fn suspend_session(
    mut session: ResMut<Session>,
    active: Active<&ShownGame>,
    profile: Res<Profile>,
) {
    session.seal(active.simulation(), &profile);
    session.suspended_state = Some(active.simulation().snapshot());
}

/// Ends the session and waits for its files to be written, because the title's menus read them.
fn end_session(mut commands: Commands, profile: Res<Profile>) {
    commands.remove_resource::<Session>();
    profile.flush();
}

/// A run condition: the game that is being played is one of an Expedition run.
pub(crate) fn is_expedition_game(session: Option<Res<Session>>) -> bool {
    session.is_some_and(|session| session.is_expedition())
}

/// A run's game has only one recording, so its puzzle restarts by undoing every shot, and its levels
/// not at all.
fn handle_restart(
    mut session: ResMut<Session>,
    active: Active<&ShownGame>,
    mut navigator: Navigator,
) {
    let simulation = active.simulation();
    if !session.is_expedition() {
        navigator.launch(session.fresh_game());
    } else if let Some(turns) = simulation.turns().filter(|_| GameResult::of(simulation).is_none())
    {
        (0..turns.fired).for_each(|_| session.order(Order::Undo));
        navigator.open(Menu::None);
    }
}
