//! The JSON messages to an agent, an outside program that plays a level: all that a player sees,
//! and nothing that is still to come.
//!
//! A field may be added within a protocol version, but none may go or change its meaning.

mod boss;
mod keywords;
mod level;
mod state;

use serde::Serialize;
use serde_json::json;
use zuma_core::{rules::Outcome, sim::arcade::ArcadeState};

const PROTOCOL_VERSION: u32 = 1;

/// The first message, which describes the level.
pub(super) fn start(game: &ArcadeState<'_>) -> String {
    to_json_line("start", json!({ "level": level::describe(game.config) }))
}

/// The question: the game as it is now.
pub(super) fn state(game: &ArcadeState<'_>) -> String {
    to_json_line("state", state::StateMessage::of(game))
}

/// The last message, with the outcome.
pub(super) fn end(game: &ArcadeState<'_>) -> String {
    let outcome = game.simulation.ending().map(|ending| ending.outcome);
    let score = game.score.total();
    let stars = if outcome == Some(Outcome::Won) { game.config.level.stars_for(score) } else { 0 };
    let body = json!({
        "step": game.simulation.now().0,
        "outcome": keywords::outcome(outcome),
        "score": score,
        "stars": stars,
    });
    to_json_line("end", body)
}

fn to_json_line(r#type: &str, body: impl Serialize) -> String {
    #[derive(Serialize)]
    struct Message<'a, T> {
        version: u32,
        r#type: &'a str,
        #[serde(flatten)]
        body: T,
    }
    let message = Message { version: PROTOCOL_VERSION, r#type, body };
    serde_json::to_string(&message).expect("a message's keys are all text") + "\n"
}
