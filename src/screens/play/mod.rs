//! A game that the player plays, from its start to its end.

mod aiming;
mod hint;
mod overlay;
mod pointing;
mod record_to;
mod recording;
mod reload;
mod results;
mod resume;
mod step;
mod tally;

use std::path::PathBuf;

use bevy::prelude::*;

pub(crate) use self::record_to::RecordTo;
use self::recording::{Recording, sealed};
pub(super) use self::resume::{resume, take_over, unfinished};
use super::{
    Metronome, Screen, open, restage,
    ui::{Interacting, Toasts},
};
use crate::{
    bot::{Bot, Skill},
    campaign::Entry,
    formats::{
        orders::{Order, Steps},
        replay::{Header, Replay, Setup},
    },
    view::{Audience, Frame, Stage},
};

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
            (step::step, tally::conclude)
                .chain()
                .in_set(Frame::Step)
                .run_if(resource_exists::<Session>),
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
    recording: Recording,
    /// For the next step.
    orders: Vec<Order>,
    metronome: Metronome,
    /// The last step in which a turn-based game had anything to show.
    busy_at: Steps,
    extras: Extras,
    bot: Option<Bot>,
    watch: Option<reload::Watch>,
    /// It began because its file was saved, and has not been paused since.
    was_reloaded: bool,
    hint: Option<hint::Hint>,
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
fn go_on(world: &mut World, stage: Stage, replay: Replay, extras: Extras) {
    let busy_at = stage.simulation().now();
    restage(world, stage);
    let (bot, watch) =
        (extras.bot.map(|skill| Bot::new(skill, 0)), extras.source.clone().map(reload::Watch::new));
    world.insert_resource(Session {
        replay,
        recording: if bot.is_some() { Recording::Off } else { Recording::NotYet },
        orders: Vec::new(),
        metronome: default(),
        busy_at,
        extras,
        bot,
        watch,
        was_reloaded: false,
        hint: None,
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

pub(super) fn end(world: &mut World) {
    if sealed(world).is_some() {
        tally::count_if_over(world);
        world.remove_resource::<Session>();
        world.resource_mut::<Toasts>().unpin();
    }
}
