//! What `zuma versus` prints of each match, and of all together. The serialized fields are the JSON
//! output, so their names must not change.

use serde::Serialize;
use zuma_core::{game::Steps, level::Theme, versus::Side};
use zuma_tools::versus::{BotMatch, RoundFigures};

use super::named_bot::NamedBot;

/// Sides are numbered 1 and 2, and an array has an item for each.
#[derive(Serialize)]
pub(super) struct MatchRecord {
    seed: u32,
    track: Theme,
    bots: [String; 2],
    handicaps: [u8; 2],
    winner: Option<u8>,
    /// The rounds' lengths, added up.
    seconds: f64,
    rounds_won: [u32; 2],
    rounds: Vec<RoundRecord>,
}

#[derive(Serialize)]
struct RoundRecord {
    winner: u8,
    seconds: f64,
    first_in_danger: Option<u8>,
    sent: [SentRecord; 2],
    cancelled: [u32; 2],
}

#[derive(Serialize)]
struct SentRecord {
    balls: u32,
    stones: u32,
    surge: u32,
}

/// To a tenth of a second.
fn seconds(steps: Steps) -> f64 {
    (f64::from(steps.0) * 10.0 / f64::from(Steps::PER_SECOND)).round() / 10.0
}

impl From<&RoundFigures> for RoundRecord {
    fn from(round: &RoundFigures) -> Self {
        Self {
            winner: round.winner.number(),
            seconds: seconds(round.length),
            first_in_danger: round.first_in_danger.map(Side::number),
            sent: round.sent.map(|[balls, stones, surge]| SentRecord { balls, stones, surge }),
            cancelled: round.cancelled,
        }
    }
}

impl MatchRecord {
    pub const HEADINGS: [&str; 6] = ["SEED", "TRACK", "WINNER", "ROUNDS", "SECONDS", "SENT"];

    pub fn new(BotMatch { replay, rounds }: &BotMatch, bots: [NamedBot; 2]) -> Self {
        Self {
            seed: replay.setup.seed,
            track: replay.setup.level.theme,
            bots: bots.map(|bot| bot.to_string()),
            handicaps: replay.setup.contestants.each_ref().map(|it| it.handicap),
            winner: replay.winner().map(Side::number),
            seconds: seconds(replay.length()),
            rounds_won: Side::BOTH.map(|side| replay.wins(side)),
            rounds: rounds.iter().map(Into::into).collect(),
        }
    }

    pub fn cells(&self) -> [String; 6] {
        let winner = self.winner.map(|side| format!("{side} {}", self.bots[usize::from(side - 1)]));
        let lengths = Vec::from_iter(self.rounds.iter().map(|it| format!("{:.0}", it.seconds)));
        let [left_sent, right_sent] = [0, 1].map(|side| {
            let sent = self.rounds.iter().map(|round| &round.sent[side]);
            sent.map(|sent| sent.balls + sent.stones + sent.surge).sum::<u32>()
        });
        [
            self.seed.to_string(),
            self.track.to_string(),
            winner.unwrap_or_default(),
            format!("{}-{}", self.rounds_won[0], self.rounds_won[1]),
            lengths.join(" + "),
            format!("{left_sent}-{right_sent}"),
        ]
    }
}

/// There must be at least one record.
pub(super) fn summary(records: &[MatchRecord], bots: [NamedBot; 2]) -> String {
    let percent = |part: usize, whole: usize| 100.0 * part as f64 / whole.max(1) as f64;
    let [left, right] = Side::BOTH.map(|side| {
        let wins = records.iter().filter(|it| it.winner == Some(side.number())).count();
        format!("{} won {wins} ({:.1}%)", bots[side.index()], percent(wins, records.len()))
    });
    let mut rounds = Vec::from_iter(records.iter().flat_map(|record| &record.rounds));
    rounds.sort_by(|a, b| a.seconds.total_cmp(&b.seconds));
    let [median, longest] = [rounds.len() / 2, rounds.len() - 1].map(|at| rounds[at].seconds);
    let comebacks = rounds.iter().filter(|it| it.first_in_danger == Some(it.winner)).count();
    format!(
        "{} {}: {left}, {right}\n\
         A round lasted {median:.0} s at the median, and {longest:.0} s at most. \
         The side that was first in danger won {:.1}% of the rounds.",
        records.len(),
        if records.len() == 1 { "match" } else { "matches" },
        percent(comebacks, rounds.len()),
    )
}
