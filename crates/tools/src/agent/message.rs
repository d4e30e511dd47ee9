//! The JSON messages to an agent, an outside program that plays a level. Their contents are the
//! public types of `zuma::arcade`.
//!
//! A field may be added within a protocol version, but none may go or change its meaning.

use serde::Serialize;
use zuma_arcade::{
    Event, Layout, Observation,
    internal::{latest_events, layout_of, observe},
};
use zuma_core::{
    game::Steps,
    rules::Outcome,
    sim::{Simulation, arcade::ArcadeState},
};

const PROTOCOL_VERSION: u32 = 1;

#[derive(Serialize)]
#[serde(tag = "type", rename_all = "snake_case")]
enum Message<'a> {
    Start {
        level: &'a Layout,
    },
    State {
        #[serde(flatten)]
        observation: &'a Observation,
        events: Vec<TimedEvent>,
    },
    End {
        step: u32,
        outcome: &'static str,
        score: u32,
        stars: u8,
        events: Vec<TimedEvent>,
    },
}

#[derive(Serialize)]
struct TimedEvent {
    step: u32,
    #[serde(flatten)]
    event: Event,
}

/// The events that the agent has not been told of yet.
#[derive(Default)]
pub(super) struct UnsentEvents {
    events: Vec<TimedEvent>,
    /// The latest step whose events were collected.
    collected_at: Steps,
}

impl UnsentEvents {
    /// Adds the events of the latest step, unless it has been collected already.
    pub fn collect(&mut self, simulation: &Simulation) {
        let now = simulation.now();
        if std::mem::replace(&mut self.collected_at, now) != now {
            let events = latest_events(simulation).map(|event| TimedEvent { step: now.0, event });
            self.events.extend(events);
        }
    }

    fn take(&mut self) -> Vec<TimedEvent> {
        std::mem::take(&mut self.events)
    }
}

/// The first message, which describes the level.
pub(super) fn start(game: &ArcadeState<'_>) -> String {
    to_json_line(Message::Start { level: &layout_of(game.config) })
}

/// The question: the game as it is now.
pub(super) fn state(game: &ArcadeState<'_>, unsent: &mut UnsentEvents) -> String {
    to_json_line(Message::State { observation: &observe(game), events: unsent.take() })
}

/// The last message, with the outcome.
pub(super) fn end(game: &ArcadeState<'_>, unsent: &mut UnsentEvents) -> String {
    let score = game.score.total();
    let (outcome, stars) = match game.simulation.ending().map(|ending| ending.outcome) {
        Some(Outcome::Won) => ("won", game.config.level.stars_for(score)),
        Some(Outcome::Lost) => ("lost", 0),
        None => ("unfinished", 0),
    };
    let step = game.simulation.now().0;
    to_json_line(Message::End { step, outcome, score, stars, events: unsent.take() })
}

fn to_json_line(message: Message<'_>) -> String {
    #[derive(Serialize)]
    struct Versioned<'a> {
        version: u32,
        #[serde(flatten)]
        message: Message<'a>,
    }
    let line = Versioned { version: PROTOCOL_VERSION, message };
    serde_json::to_string(&line).expect("a message's keys are all text") + "\n"
}
