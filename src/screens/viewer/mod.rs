//! Watching a replay.

mod controls;

use std::sync::Arc;

use bevy::prelude::*;

use super::{
    Metronome, Screen, Session,
    input::{Input, Intent},
    leave_to, open, play, quit, restage,
    ui::{Interacting, toast},
};
use crate::{
    formats::{orders::Steps, replay::Replay},
    sim::playback::Playback,
    view::{Audience, Frame, Scenery, Stage},
};

/// Speeds are powers of two, from 1/4 to 16.
const SPEEDS: std::ops::RangeInclusive<i32> = -2..=4;
/// Seconds. It is over before the window begins to idle.
const CONTROLS_LINGER: f32 = 2.5;

pub(super) fn plugin(app: &mut App) {
    let is_watching = || in_state(Screen::Watching).and_then(resource_exists::<Viewer>);
    app.add_systems(OnEnter(Screen::Watching), controls::build)
        .add_systems(Update, wake.in_set(Frame::Act).before(Interacting).run_if(is_watching()))
        .add_systems(Update, shortcuts.in_set(Frame::Act).after(Interacting).run_if(is_watching()))
        .add_systems(Update, play_on.in_set(Frame::Step).run_if(is_watching()));
}

/// Where the viewer leads back to.
pub(super) enum Exit {
    Quit,
    Replays,
    /// The game that has just ended waits here.
    Results(Box<(Session, Stage)>),
}

#[derive(Resource)]
pub(super) struct Viewer {
    playback: Playback,
    exit: Exit,
    metronome: Metronome,
    pub is_paused: bool,
    /// The power of two.
    speed: i32,
    /// The clip to export.
    marks: (Steps, Steps),
    /// Seconds since the last input.
    untouched: f32,
}

/// Stays where it is if the replay does not verify.
pub(super) fn begin(world: &mut World, replay: Arc<Replay>, exit: Exit) {
    let mut stage = Stage::new(replay.header.clone(), Audience::Spectator);
    match stage.jump(|simulation| Playback::new(replay, simulation)) {
        Ok(playback) => {
            restage(world, stage);
            let marks = (Steps::ZERO, playback.end());
            world.insert_resource(Viewer {
                playback,
                exit,
                metronome: default(),
                is_paused: false,
                speed: 0,
                marks,
                untouched: 0.0,
            });
            open(world, Screen::Watching);
        }
        Err(desync) => {
            toast(world, format!("That replay does not play as it was recorded: {desync}"));
            follow(world, exit);
        }
    }
}

fn leave(world: &mut World) {
    if let Some(mut viewer) = world.get_resource_mut::<Viewer>() {
        let exit = std::mem::replace(&mut viewer.exit, Exit::Quit);
        follow(world, exit);
    }
}

fn follow(world: &mut World, exit: Exit) {
    match exit {
        Exit::Quit => quit(world),
        Exit::Replays => leave_to(world, Screen::Replays),
        Exit::Results(parked) => {
            let (session, mut stage) = *parked;
            stage.jump(|_| ());
            restage(world, stage);
            world.insert_resource(session);
            open(world, Screen::Results);
        }
    }
}

fn take_over(world: &mut World) {
    if world.resource::<Stage>().simulation().ending().is_some() {
        return toast(world, "The game is over here: go back a little first");
    }
    if let Some(viewer) = world.remove_resource::<Viewer>() {
        play::take_over(world, &viewer.playback);
    }
}

/// What the controls and their keys do.
#[derive(Clone, Copy)]
enum Command {
    TogglePause,
    Step(i32),
    Shot(i32),
    Seconds(i32),
    Share(f32),
    Speed(i32),
    MarkIn,
    MarkOut,
}

impl Command {
    fn run(self, world: &mut World) {
        world.try_resource_scope(|world, mut viewer: Mut<Viewer>| {
            viewer.obey(self, &mut world.resource_mut())
        });
    }
}

impl Viewer {
    fn obey(&mut self, command: Command, stage: &mut Stage) {
        let (now, end) = (stage.simulation().now(), self.playback.end());
        let later = |steps: i32| Steps(now.0.saturating_add_signed(steps));
        // Just before a shot leaves, so that playing on shows it.
        let mut shots = self.playback.shots.iter().map(|&shot| shot - Steps(1));
        let to = match command {
            Command::TogglePause => {
                self.is_paused ^= true;
                (now == end).then_some(Steps::ZERO)
            }
            Command::Step(steps) => {
                self.is_paused = true;
                Some(later(steps))
            }
            Command::Shot(..0) => {
                let from = if self.is_paused { now } else { now - Steps(20) };
                Some(shots.rfind(|&shot| shot < from).unwrap_or(Steps::ZERO))
            }
            Command::Shot(_) => Some(shots.find(|&shot| shot > now).unwrap_or(end)),
            Command::Seconds(seconds) => Some(later(seconds * Steps::PER_SECOND as i32)),
            Command::Share(share) => Some(Steps((share * end.0 as f32).round() as u32)),
            Command::Speed(change) => {
                return self.speed = (self.speed + change).clamp(*SPEEDS.start(), *SPEEDS.end());
            }
            Command::MarkIn => {
                return self.marks = (now, if self.marks.1 > now { self.marks.1 } else { end });
            }
            Command::MarkOut => {
                return self.marks =
                    (if self.marks.0 < now { self.marks.0 } else { Steps::ZERO }, now);
            }
        };
        match to {
            // One step on keeps the effects that are under way.
            Some(to) if to == now + Steps(1) => {
                stage.advance(|simulation| self.playback.advance(simulation))
            }
            Some(to) => stage.jump(|simulation| self.playback.seek(simulation, to)),
            None => {}
        }
        stage.between = 1.0;
    }

    /// They cover part of the track, so they go even during a pause.
    fn shows_controls(&self, now: Steps) -> bool {
        self.untouched < CONTROLS_LINGER || now == self.playback.end()
    }
}

fn wake(mut viewer: ResMut<Viewer>, input: Res<Input>, time: Res<Time<Real>>) {
    viewer.untouched = if input.is_stirring() { 0.0 } else { viewer.untouched + time.delta_secs() };
}

fn shortcuts(mut viewer: ResMut<Viewer>, mut stage: ResMut<Stage>, input: Res<Input>) {
    let clicks = input
        .clicks
        .iter()
        .filter(|click| click.button == MouseButton::Left)
        .map(|_| Command::TogglePause);
    let keys = input.intents.iter().filter_map(|&intent| match intent {
        Intent::Confirm | Intent::Pause => Some(Command::TogglePause),
        Intent::Step(steps) => Some(Command::Step(steps)),
        Intent::Page(way) => Some(Command::Shot(way)),
        Intent::Speed(change) => Some(Command::Speed(change)),
        Intent::End(way) => Some(Command::Share(way.max(0) as f32)),
        Intent::MarkIn => Some(Command::MarkIn),
        Intent::MarkOut => Some(Command::MarkOut),
        _ => None,
    });
    clicks.chain(keys).for_each(|command| viewer.obey(command, &mut stage));
}

fn play_on(
    mut viewer: ResMut<Viewer>,
    mut stage: ResMut<Stage>,
    scenery: Res<Scenery>,
    time: Res<Time>,
) {
    if viewer.is_paused || stage.has_jumped || !scenery.is_ready() {
        return;
    }
    let Viewer { playback, metronome, speed, is_paused, .. } = &mut *viewer;
    for _ in 0..metronome.beat(time.delta_secs() * 2_f32.powi(*speed), false) {
        stage.advance(|simulation| playback.advance(simulation));
    }
    *is_paused = stage.simulation().now() == playback.end();
    stage.between = if *is_paused { 1.0 } else { metronome.between() };
}
