//! The game that is being played, with its replay and the files that follow it.

use std::{path::PathBuf, sync::Arc};

use bevy::{prelude::*, window::ExitSystems};
use zuma_core::{
    game::{Order, Replay, Steps},
    sim::{Simulation, Snapshot},
};
use zuma_tools::{
    agent::Controller,
    storage::{
        FileError, shown,
        user::{Profile, Recording, Shelf},
    },
};

use super::{PlaySystems, Tally, tally};
use crate::{
    app::{ActiveGame, Audience},
    campaign::Entry,
    screens::{notices::tell_terminal, step_clock::StepClock},
    ui::{
        input::{Action, on_action},
        launch::{LaunchOptions, NextGame},
        navigation::{Activity, Navigator, PendingLaunch},
    },
};

/// An arcade game counts as begun after this long, even without a shot.
const BEGUN_AFTER: Steps = Steps::seconds(5);

pub(super) fn plugin(app: &mut App) {
    let is_quitting = in_state(Activity::Play).and_then(on_message::<AppExit>);
    app.add_systems(OnEnter(Activity::Play), enter)
        .add_systems(OnExit(Activity::Play), (tally::count, leave).chain())
        .add_systems(Last, (tally::count, leave).chain().after(ExitSystems).run_if(is_quitting))
        .add_systems(OnEnter(Activity::Title), close)
        .add_systems(Update, restart.in_set(PlaySystems::Act).run_if(on_action(Action::Restart)));
}

/// It outlasts a visit to the viewer, and ends with the next game or the title screen.
#[derive(Resource)]
pub(crate) struct Session {
    pub(super) replay: Replay,
    /// For the next step.
    pub(super) orders: Vec<Order>,
    pub(super) step_clock: StepClock,
    /// The last step in which a turn-based game had anything to show.
    pub(super) busy_at: Steps,
    pub(super) bot: Option<Controller>,
    pub extras: LaunchOptions,
    /// Set once the game's end has been counted.
    pub tally: Option<Tally>,
    /// A hint has named a cell.
    pub was_hinted: bool,
    /// A game that was only opened has none, so it pushes no real one out of Continue.
    recording: Option<Recording>,
    continues: Option<PathBuf>,
    /// How many orders it had when it was last kept.
    kept_orders: Option<usize>,
    /// The game as it was left, to come back to.
    left_at: Option<Snapshot>,
    /// The score to beat, as it was when the game began.
    record: Option<u32>,
}

impl Session {
    /// Of several aims in a row only the last matters, so a replay's size does not follow the frame rate.
    pub fn order(&mut self, order: Order) {
        let is_aim =
            |order: &Order| matches!(order, Order::Aim(_) | Order::Glide(_) | Order::Point(_));
        self.orders.pop_if(|last| is_aim(last) && is_aim(&order));
        self.orders.push(order);
    }

    /// The game up to this very step, with its files brought up to date.
    pub fn seal(&mut self, simulation: &Simulation, profile: &Profile) -> Arc<Replay> {
        simulation.seal(&mut self.replay);
        self.save(simulation, profile);
        Arc::new(self.replay.clone())
    }

    /// Puts the game so far among the kept ones.
    pub fn keep(&mut self, simulation: &Simulation, profile: &Profile) -> Result<(), FileError> {
        let replay = self.seal(simulation, profile);
        let path = match &self.recording {
            Some(recording) => recording.keep()?,
            None => profile.library.add(Shelf::Kept, &replay.header.title, &replay)?,
        };
        tell_terminal(&format!("Kept as {}", shown(&path)));
        self.kept_orders = Some(replay.orders.len());
        Ok(())
    }

    /// Whether it has been kept since its last order.
    pub fn is_kept(&self) -> bool {
        self.kept_orders == Some(self.replay.orders.len())
    }

    /// Brings the files up to the replay's last check, in the background.
    pub(super) fn save(&mut self, simulation: &Simulation, profile: &Profile) {
        let replay = &self.replay;
        let has_begun = || {
            replay.has_shot() || (replay.header.game.is_arcade() && replay.length() >= BEGUN_AFTER)
        };
        match &mut self.recording {
            Some(recording) => recording.catch_up(replay),
            None if self.bot.is_none() && !self.extras.is_trial && has_begun() => {
                self.recording = Some(Recording::begin(profile, replay, self.continues.take()));
            }
            None => {}
        }
        if self.recording.is_some()
            && self.was_hinted != profile.progress().hinted.contains(&replay.header.title)
        {
            let (title, was_hinted) = (replay.header.title.clone(), self.was_hinted);
            profile.change_progress(move |progress| match was_hinted {
                true => _ = progress.hinted.insert(title.clone()),
                false => _ = progress.hinted.remove(&title),
            });
        }
        if let Some(out) = &self.extras.record_to {
            let turns = simulation.turns().into_iter().flat_map(|turns| turns.history.iter());
            let shots = turns.map(|turn| turn.shot).collect();
            out.update(profile, replay.clone(), shots, self.recording.as_ref());
        }
    }

    /// The same game from its start.
    pub(super) fn again(&self) -> NextGame {
        match Entry::of(&self.replay.header) {
            Some(entry) => NextGame::of_entry(entry),
            None => NextGame::new(self.replay.header.clone(), self.extras.clone()),
        }
    }
}

/// Begins the game that was launched, or else comes back to the one that was left.
pub(super) fn enter(
    mut commands: Commands,
    mut pending: ResMut<PendingLaunch>,
    old: Option<Res<Session>>,
    profile: Res<Profile>,
) {
    if let Some(NextGame { mut game, replay, extras, continues }) = pending.game.take() {
        let (entry, scale) = (Entry::of(&game.header), game.header.game.scale());
        game.record = entry
            .filter(|entry| entry.is_for_score())
            .and_then(|entry| profile.progress().on(scale).best(&entry.key()));
        if let Some(entry) = entry.filter(|entry| entry.stop().is_some()) {
            profile.change_progress(move |progress| progress.place = Some(entry.key()));
        }
        let was_hinted =
            replay.has_shot() && profile.progress().hinted.contains(&replay.header.title);
        commands.insert_resource(Session {
            replay,
            orders: Vec::new(),
            step_clock: default(),
            busy_at: game.simulation().now(),
            bot: extras.bot.as_ref().map(|player| Controller::new(player, 0)),
            extras,
            tally: None,
            was_hinted,
            record: game.record,
            recording: None,
            continues,
            kept_orders: None,
            left_at: None,
        });
        commands.insert_resource(game);
    } else if let Some(Session { replay, left_at: Some(snapshot), record, .. }) = old.as_deref() {
        let mut game = ActiveGame::new(replay.header.clone(), Audience::Player);
        game.jump(|simulation| simulation.restore(snapshot));
        game.record = *record;
        commands.insert_resource(game);
    }
}

fn leave(mut session: ResMut<Session>, active: Res<ActiveGame>, profile: Res<Profile>) {
    session.seal(active.simulation(), &profile);
    session.left_at = Some(active.simulation().snapshot());
}

/// The title's menus read the files that the game has just written.
fn close(mut commands: Commands, profile: Res<Profile>) {
    commands.remove_resource::<Session>();
    profile.flush();
}

fn restart(session: Res<Session>, mut navigator: Navigator) {
    navigator.launch(session.again());
}
