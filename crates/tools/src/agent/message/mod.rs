//! The messages to an agent: all that a player sees, and nothing that is still to come.
//!
//! A field may be added within a protocol version, but none may go or change its meaning.

mod boss;
mod level;
mod state;

use serde::Serialize;
use serde_json::json;
use zuma_core::{level::Power, rules::Outcome, sim::arcade::Arcade};

const VERSION: u32 = 1;

/// The first message, which describes the level.
pub(super) fn start(game: &Arcade<'_>) -> String {
    line("start", json!({ "level": level::describe(game.config) }))
}

/// The question: the game as it is now.
pub(super) fn state(game: &Arcade<'_>) -> String {
    line("state", state::State::of(game))
}

/// The last message, with the outcome.
pub(super) fn end(game: &Arcade<'_>) -> String {
    let (outcome, score) = (game.simulation.ending().map(|it| it.outcome), game.score.total());
    let (outcome, stars) = match outcome {
        Some(Outcome::Won) => ("won", game.config.level.stars_for(score)),
        Some(Outcome::Lost) => ("lost", 0),
        None => ("unfinished", 0),
    };
    line(
        "end",
        json!({ "step": game.simulation.now().0, "outcome": outcome, "score": score, "stars": stars }),
    )
}

fn line(r#type: &str, body: impl Serialize) -> String {
    #[derive(Serialize)]
    struct Message<'a, T> {
        version: u32,
        r#type: &'a str,
        #[serde(flatten)]
        body: T,
    }
    let message = Message { version: VERSION, r#type, body };
    serde_json::to_string(&message).expect("a message's keys are all text") + "\n"
}

fn power_name(power: Power) -> &'static str {
    match power {
        Power::Bomb => "bomb",
        Power::Slow => "slow",
        Power::Reverse => "reverse",
        Power::Wipe => "wipe",
        Power::Cannon => "cannon",
        Power::Beam => "beam",
        Power::Wild => "wild",
        Power::Lightning => "lightning",
    }
}
