//! The JSON messages to an agent, an outside program that plays a level. Their contents are the
//! public types of `zuma::arcade`.
//!
//! An agent of an earlier release gets the same bytes as it did, so it is told of events only if it
//! asks for them.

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
        #[serde(skip_serializing_if = "Option::is_none")]
        events: Option<Vec<TimedEvent>>,
    },
    End {
        outcome: &'static str,
        score: u32,
        stars: u8,
        step: u32,
        #[serde(skip_serializing_if = "Option::is_none")]
        events: Option<Vec<TimedEvent>>,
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
    /// `None` unless the agent's latest answer asked for them.
    events: Option<Vec<TimedEvent>>,
    /// The latest step whose events were collected.
    collected_at: Steps,
}

impl UnsentEvents {
    /// Begins to keep the events of the following steps, for the next message.
    pub fn request(&mut self) {
        self.events = Some(Vec::new());
    }

    /// Adds the events of the latest step, unless it has been collected already.
    pub fn collect(&mut self, simulation: &Simulation) {
        let now = simulation.now();
        let is_new = std::mem::replace(&mut self.collected_at, now) != now;
        if is_new && let Some(events) = &mut self.events {
            events.extend(latest_events(simulation).map(|event| TimedEvent { step: now.0, event }));
        }
    }
}

/// The first message, which describes the level.
pub(super) fn start(game: &ArcadeState<'_>) -> String {
    to_json_line(Message::Start { level: &layout_of(game.config) })
}

/// The question: the game as it is now.
pub(super) fn state(game: &ArcadeState<'_>, unsent: &mut UnsentEvents) -> String {
    to_json_line(Message::State { observation: &observe(game), events: unsent.events.take() })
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
    to_json_line(Message::End { step, outcome, score, stars, events: unsent.events.take() })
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
