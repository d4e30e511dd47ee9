//! A game that the player plays: starting it, stepping and recording it, and ending it.

mod aiming;
mod hint;
mod overlay;
mod pointing;
mod record_to;
mod reload;
mod results;
mod tally;

use std::{path::PathBuf, sync::Arc};

use bevy::prelude::*;

pub(crate) use self::record_to::RecordTo;
use super::{
    Metronome, Screen, open,
    profile::Profile,
    restage,
    ui::{Interacting, Toasts, toast},
};
use crate::{
    bot::{Bot, Skill},
    campaign::Entry,
    formats::{
        orders::{Order, Steps},
        profile::Settings,
        replay::{Header, Replay, Setup},
    },
    rules::Outcome,
    sim::{Simulation, playback::Playback},
    storage::{
        library::{Recorder, Shelf},
        read,
    },
    view::{Audience, Frame, Scenery, Stage},
};

/// A turn-based game stops its clock after this long without an order, so thinking is not recorded.
const THINKING: Steps = Steps(80);

pub(super) fn plugin(app: &mut App) {
    let is_playing = || in_state(Screen::Playing).and_then(resource_exists::<Session>);
    let orders = (aiming::give_orders, pointing::give_orders, hint::follow, overlay::pause).chain();
    app.add_plugins((overlay::plugin, results::plugin, hint::plugin))
        .add_systems(
            Update,
            orders.in_set(Frame::Act).after(Interacting).distributive_run_if(is_playing()),
        )
        .add_systems(Update, reload::poll.in_set(Frame::Act).run_if(resource_exists::<Session>))
        .add_systems(
            Update,
            (step, tally::conclude).chain().in_set(Frame::Step).run_if(resource_exists::<Session>),
        )
        .add_systems(Last, end.run_if(on_message::<AppExit>).after(bevy::window::ExitSystems));
}

/// What the command line adds to a game, and to each retry of it.
#[derive(Clone, Default)]
pub(crate) struct Extras {
    /// A level file to load again when it is saved.
    pub source: Option<PathBuf>,
    pub record_to: Option<RecordTo>,
    pub bot: Option<Skill>,
}

#[derive(Resource)]
pub(super) struct Session {
    replay: Replay,
    recorder: Option<Recorder>,
    /// For the next step.
    orders: Vec<Order>,
    metronome: Metronome,
    /// The last step in which a turn-based game had anything to show.
    busy_at: Steps,
    extras: Extras,
    bot: Option<Bot>,
    watch: Option<reload::Watch>,
    /// Set once the game's end has been counted.
    tally: Option<tally::Tally>,
}

impl Session {
    /// Of several aims in a row only the last matters, so a replay's size does not follow the frame rate.
    fn order(&mut self, order: Order) {
        let is_aim = |order: &Order| matches!(order, Order::Aim(_) | Order::Point(_));
        self.orders.pop_if(|last| is_aim(last) && is_aim(&order));
        self.orders.push(order);
    }

    /// Brings the files up to the replay. After a failure, play goes on without that file.
    fn save(&mut self, simulation: &Simulation, toasts: &mut Toasts) {
        if let Some(Err(error)) =
            self.recorder.as_mut().map(|recorder| recorder.catch_up(&self.replay))
        {
            toasts.add(format!("{error}. The rest of this game is not recorded."));
            self.recorder = None;
        }
        if let Some(Err(error)) =
            self.extras.record_to.as_ref().map(|out| out.update(&self.replay, simulation))
        {
            toasts.add(error);
        }
    }
}

/// A campaign entry. Each endless game has a chain of its own.
pub(super) fn start(world: &mut World, entry: Entry) {
    let mut header = entry.header();
    if let (Entry::Endless, Setup::Arcade { seed, .. }) = (entry, &mut header.game) {
        *seed = jiff::Timestamp::now().as_microsecond() as u32;
    }
    begin(world, header, default());
}

pub(super) fn begin(world: &mut World, header: Header, extras: Extras) {
    go_on(world, Stage::new(header.clone(), Audience::Player), Replay::new(header), extras);
}

/// Plays on from where `stage` stands, which is where `replay` ends, as a new recording.
pub(super) fn go_on(world: &mut World, stage: Stage, replay: Replay, extras: Extras) {
    let busy_at = stage.simulation.now();
    restage(world, stage);
    let mut profile = world.resource_mut::<Profile>();
    let recorder = profile.library.record(&replay);
    if let (Ok(recorder), None) = (&recorder, extras.bot) {
        let name = recorder.path.file_name().map(|name| name.to_string_lossy().into_owned());
        profile.progress.change(|progress| progress.unfinished = name);
    }
    let recorder = recorder
        .inspect_err(|error| toast(world, format!("{error}. This game is not recorded.")))
        .ok();
    let (bot, watch) =
        (extras.bot.map(|skill| Bot::new(skill, 0)), extras.source.clone().map(reload::Watch::new));
    world.insert_resource(Session {
        replay,
        recorder,
        orders: Vec::new(),
        metronome: default(),
        busy_at,
        extras,
        bot,
        watch,
        tally: None,
    });
    open(world, Screen::Playing);
}

fn restart(world: &mut World) {
    let Some(session) = world.get_resource::<Session>() else { return };
    match Entry::of(&session.replay.header) {
        Some(entry) => start(world, entry),
        None => begin(world, session.replay.header.clone(), session.extras.clone()),
    }
}

/// The game that was left in the middle, and its file.
pub(super) fn unfinished(profile: &Profile) -> Option<(Replay, PathBuf)> {
    let name = std::path::Path::new(profile.progress.unfinished.as_ref()?).file_name()?;
    let path = profile.library.folder(Shelf::Recent).join(name);
    let replay = read::replay(&path)
        .ok()
        .filter(|replay| replay.outcome().is_none() && replay.length() > Steps::ZERO)?;
    Some((replay, path))
}

/// Continues the unfinished game, paused if it is in real time.
pub(super) fn resume(world: &mut World) {
    let Some((replay, path)) = unfinished(world.resource()) else {
        return open(world, Screen::Title);
    };
    let mut stage = Stage::new(replay.header.clone(), Audience::Player);
    if let Err(desync) = stage.jump(|simulation| simulation.verify(&replay)) {
        return toast(world, format!("That game cannot be continued: {desync}"));
    }
    let is_arcade = stage.is_arcade();
    go_on(world, stage, replay, default());
    // The new recording begins with all that the old one held.
    if world.resource::<Session>().recorder.as_ref().is_some_and(|recorder| recorder.path != path) {
        _ = std::fs::remove_file(path);
    }
    if is_arcade {
        open(world, Screen::Paused);
    }
}

/// The game so far, with its files brought up to date.
fn sealed(world: &mut World) -> Option<Arc<Replay>> {
    world.try_resource_scope(|world, mut session: Mut<Session>| {
        world.resource_scope(|world, mut toasts: Mut<Toasts>| {
            let simulation = &world.resource::<Stage>().simulation;
            simulation.seal(&mut session.replay);
            session.save(simulation, &mut toasts);
        });
        Arc::new(session.replay.clone())
    })
}

pub(super) fn end(world: &mut World) {
    if sealed(world).is_some() {
        tally::count_if_over(world);
        world.remove_resource::<Session>();
    }
}

fn step(
    mut session: ResMut<Session>,
    mut stage: ResMut<Stage>,
    screen: Res<State<Screen>>,
    (scenery, profile, time): (Res<Scenery>, Res<Profile>, Res<Time>),
    mut toasts: ResMut<Toasts>,
) {
    let is_running = matches!(screen.get(), Screen::Playing | Screen::Results);
    if !is_running || !scenery.is_ready() || stage.has_jumped {
        return;
    }
    let session = &mut *session;
    let speed =
        if stage.is_arcade() { profile.settings.speed.max(Settings::SLOWEST).share() } else { 1.0 };
    let checks = session.replay.checks.len();
    for _ in
        0..session.metronome.beat(time.delta_secs() * speed, session.orders.contains(&Order::Fire))
    {
        let now = stage.simulation.now();
        if !session.orders.is_empty()
            || stage.simulation.turns().is_none_or(|turns| !turns.is_still(now))
        {
            session.busy_at = now;
        } else if now > session.busy_at + THINKING {
            stage.between = 1.0;
            break;
        }
        let orders = match &mut session.bot {
            Some(bot) => bot.orders(&stage.simulation),
            None => std::mem::take(&mut session.orders),
        };
        stage.advance(|simulation| simulation.step_recorded(&orders, &mut session.replay));
    }
    if stage.simulation.now() <= session.busy_at + THINKING {
        stage.between = session.metronome.between();
    }
    if session.replay.checks.len() > checks {
        session.save(&stage.simulation, &mut toasts);
    }
}

/// Whether the game takes no more shots, and has been seen to end.
fn is_over(stage: &Stage) -> bool {
    let (simulation, ending) = (&stage.simulation, stage.simulation.ending());
    match simulation.turns() {
        Some(turns) => {
            let since_last =
                turns.history.last().map_or(1.0, |turn| stage.since(turn.settled_at()));
            (ending.is_some() || turns.remaining().is_empty())
                && turns.is_still(simulation.now())
                && since_last > 0.5
        }
        None => ending.is_some_and(|ending| {
            stage.since(ending.at) > if ending.outcome == Outcome::Won { 1.6 } else { 2.0 }
        }),
    }
}

/// Goes on playing from the moment that a viewer shows. It counts towards no progress.
pub(super) fn take_over(world: &mut World, playback: &Playback) {
    let shown = &world.resource::<Stage>().simulation;
    let mut replay = playback.up_to(shown);
    replay.header.campaign = None;
    let mut stage = Stage::new(replay.header.clone(), Audience::Player);
    stage.jump(|simulation| simulation.restore(&shown.snapshot()));
    go_on(world, stage, replay, default());
}
