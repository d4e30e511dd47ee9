//! Words the first difference between a replay and the game that its orders give. The messages are
//! in `errors.ftl`.
//!
//! A replay holds the player's inputs, called orders, and checks of the score, the outcome and a
//! checksum. A [`Desync`] is a check that comes out differently when the orders are played again.

use zuma_core::{rules::Outcome, sim::replay::Desync};

use crate::locale::phrase::{Phrase, phrase};

impl From<Desync> for Phrase {
    fn from(Desync { recorded, found }: Desync) -> Self {
        let difference = if recorded.score != found.score {
            phrase!("desync-score", found = found.score, recorded = recorded.score)
        } else if recorded.outcome != found.outcome {
            let [found, recorded] = [found.outcome, recorded.outcome].map(outcome_name);
            phrase!("desync-outcome", found = found, recorded = recorded)
        } else {
            let [found, recorded] = [found, recorded].map(|it| format!("{:08x}", it.checksum.0));
            phrase!("desync-checksum", found = found, recorded = recorded)
        };
        let step = recorded.step;
        phrase!("desync", step = step.0, time = step.format_clock(), difference = difference)
    }
}

fn outcome_name(outcome: Option<Outcome>) -> Phrase {
    match outcome {
        Some(Outcome::Won) => phrase!("desync-won"),
        Some(Outcome::Lost) => phrase!("desync-lost"),
        None => phrase!("desync-going-on"),
    }
}
