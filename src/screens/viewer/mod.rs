//! Watching a replay.

mod bar;
mod clip;
mod timeline;

use bevy::prelude::*;
use zuma_core::{game::Steps, sim::replay::Playback};

use super::step_clock::StepClock;
use crate::{
    app::{ActiveGame, AppSystems},
    campaign::Entry,
    locale::phrase,
    platform::window::KeepAwake,
    ui::{
        input::{Action, Actions, PointerState},
        launch::NextReplay,
        navigation::{Activity, Menu, PendingLaunch},
        toasts::Toasts,
    },
    view::Scenery,
};

/// Speeds are powers of two, from 1/4 to 16.
const SPEEDS: std::ops::RangeInclusive<i32> = -2..=4;

pub(super) fn plugin(app: &mut App) {
    let systems = (
        obey.in_set(AppSystems::Act).run_if(in_state(Menu::None)),
        play_on.in_set(AppSystems::Step),
    );
    app.add_plugins((bar::plugin, clip::plugin, timeline::plugin))
        .add_systems(OnEnter(Activity::Watch), enter)
        .add_systems(OnExit(Activity::Watch), |mut commands: Commands| {
            commands.remove_resource::<Viewer>();
        })
        .add_systems(Update, systems.run_if(in_state(Activity::Watch)));
}

#[derive(Resource)]
struct Viewer {
    playback: Playback,
    step_clock: StepClock,
    is_paused: bool,
    /// The power of two.
    speed: i32,
    /// The clip to export.
    marks: (Steps, Steps),
}

fn enter(mut commands: Commands, mut pending: ResMut<PendingLaunch>, mut toasts: ResMut<Toasts>) {
    let Some(NextReplay { mut game, playback }) = pending.replay.take() else { return };
    // Its orders have been played again by now, so only the level and the seed are left to check.
    if let Some(daily @ Entry::Daily(date)) = Entry::of(&game.header) {
        toasts.add(match daily.header().game == game.header.game {
            true => phrase!("daily-genuine", date = date.to_string()),
            false => phrase!("daily-not-genuine", date = date.to_string()),
        });
    }
    game.footer = bar::HEIGHT;
    game.jump(|simulation| playback.seek(simulation, playback.start()));
    commands.insert_resource(game);
    commands.insert_resource(Viewer {
        marks: (Steps::ZERO, playback.end()),
        playback,
        step_clock: default(),
        is_paused: false,
        speed: 0,
    });
}

impl Viewer {
    /// The marks, unless they hold the whole game.
    fn clip(&self) -> Option<(Steps, Steps)> {
        Some(self.marks).filter(|&marks| marks != (Steps::ZERO, self.playback.end()))
    }

    fn seek(&self, active: &mut ActiveGame, to: Steps) {
        let to = to.max(self.playback.start());
        // One step on keeps the effects that are under way.
        if to == active.simulation().now() + Steps(1) {
            active.advance(|simulation| self.playback.advance(simulation));
        } else {
            active.jump(|simulation| self.playback.seek(simulation, to));
        }
        active.between = 1.0;
    }

    /// Returns the step to go to, if there is one.
    fn obey(&mut self, action: Action, now: Steps) -> Option<Steps> {
        let end = self.playback.end();
        // Just before a shot leaves, so that playing on shows it.
        let mut shots = self.playback.shots.iter().map(|&shot| shot - Steps(1));
        match action {
            Action::TogglePause | Action::Confirm => {
                self.is_paused ^= true;
                return (now == end).then_some(Steps::ZERO);
            }
            Action::SeekStep(steps) => {
                self.is_paused = true;
                return Some(Steps(now.0.saturating_add_signed(steps)));
            }
            Action::SeekShot(..0) => {
                let from = if self.is_paused { now } else { now - Steps(20) };
                return Some(shots.rfind(|&shot| shot < from).unwrap_or(Steps::ZERO));
            }
            Action::SeekShot(_) => return Some(shots.find(|&shot| shot > now).unwrap_or(end)),
            Action::SeekEnd(way) => return Some(if way < 0 { Steps::ZERO } else { end }),
            Action::Speed(way) => {
                self.speed = (self.speed + way).clamp(*SPEEDS.start(), *SPEEDS.end())
            }
            Action::MarkIn if now < end => {
                self.marks = (now, if self.marks.1 > now { self.marks.1 } else { end })
            }
            Action::MarkOut if now > self.playback.start() => {
                self.marks = (if self.marks.0 < now { self.marks.0 } else { Steps::ZERO }, now);
            }
            _ => {}
        }
        None
    }
}

fn obey(
    mut viewer: ResMut<Viewer>,
    mut active: ResMut<ActiveGame>,
    (actions, pointer): (Res<Actions>, Res<PointerState>),
) {
    let clicks = pointer.clicks.iter().filter(|click| click.button == PointerButton::Primary);
    for action in clicks.map(|_| Action::TogglePause).chain(actions.pressed.iter().copied()) {
        if let Some(to) = viewer.obey(action, active.simulation().now()) {
            viewer.seek(&mut active, to);
        }
    }
}

fn play_on(
    mut viewer: ResMut<Viewer>,
    mut active: ResMut<ActiveGame>,
    (scenery, time): (Res<Scenery>, Res<Time>),
    mut awake: ResMut<KeepAwake>,
) {
    if viewer.is_paused || active.has_jumped || !scenery.is_ready() {
        return;
    }
    awake.renew();
    let Viewer { playback, step_clock, speed, is_paused, .. } = &mut *viewer;
    for _ in 0..step_clock.steps_due(time.delta_secs() * 2_f32.powi(*speed), false) {
        active.advance(|simulation| playback.advance(simulation));
    }
    *is_paused = active.simulation().now() == playback.end();
    active.between = if *is_paused { 1.0 } else { step_clock.between() };
}
