//! The replay of a Versus match, version 1: who plays, the game that both fields start from, and
//! then each round's lines of orders. `docs/versus-format.md` describes it.
//!
//! The lines of a round's two fields are merged by their steps, and a line is written only once its
//! place is certain. So the file only grows, and both ends of a network match write the same bytes.

use std::{fmt, ops::Range, sync::Arc};

use serde::{Deserialize, Serialize};

use super::{
    FileLines, order_lines,
    read_header::{self, HEADER_READERS},
    write_header,
};
use crate::{
    formats::{
        Problem, VersionError, encoding,
        error::{MatchDamage, ReplayDamage, ReplayError},
        level::v2::BossKindV2,
        versus_rules::AttackKindV1,
    },
    game::{Bounded, PlayerName, Replay, Setup, Steps, VersusRules},
    versus::{Contestant, MatchReplay, MatchSetup, Round, Side},
};

/// A match's first line is this and the version.
const MAGIC: &str = "zuma versus ";
const VERSION: usize = 1;
/// The version of the replay format whose header is a match's third line.
const HEADER_VERSION: usize = 3;

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct StoredContestant {
    name: Option<PlayerName>,
    boss: Option<BossKindV2>,
    handicap: Bounded<0, 8>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    sends: Option<AttackKindV1>,
}

impl MatchReplay {
    /// Whether a file begins as a match's replay does, whatever its name.
    pub fn has_signature(bytes: &[u8]) -> bool {
        encoding::decode(bytes).is_ok_and(|text| text.starts_with(MAGIC.as_bytes()))
    }

    /// Reads up to the last whole line, so a file that was cut short still plays.
    pub fn parse(bytes: &[u8]) -> Result<Self, Problem> {
        let text = encoding::text(bytes)?;
        let mut lines = FileLines::new(&text);
        read_version(&text, &mut lines)?;
        let mut replay = read_setup(&text, &mut lines)?;
        for (span, line) in &mut lines {
            replay.read_line(line).map_err(|damage| damaged(&text, span, damage))?;
        }
        // What follows the last line end is a whole line if a text editor dropped its line end. If
        // it was cut short, it cannot be read, and its orders are dropped.
        if replay.read_line(lines.unfinished_line()).is_err() {
            for field in replay.rounds.iter_mut().flat_map(|round| &mut round.fields) {
                field.discard_orders_after(field.length());
            }
        }
        Ok(replay)
    }

    fn read_line(&mut self, line: &str) -> Result<(), ReplayDamage> {
        let side = match line.split_once(' ') {
            Some(("round", number)) => {
                let is_next = number.parse() == Ok(self.rounds.len() + 1);
                let has_begun = is_next && self.begin_round().is_some();
                return if has_begun { Ok(()) } else { Err(MatchDamage::RoundOutOfPlace.into()) };
            }
            Some(("1", _)) => Side::Left,
            Some(("2", _)) => Side::Right,
            _ => return Err(MatchDamage::UnknownLine.into()),
        };
        let field = self.rounds.last_mut().map(|round| &mut round.fields[side.index()]);
        let field = field.filter(|field| field.outcome().is_none());
        let field = field.ok_or(MatchDamage::OrdersOutOfPlace)?;
        order_lines::read(&line[2..], field)?;
        if field.length() > VersusRules::MAX_ROUND {
            field.checks.pop();
            return Err(MatchDamage::OrdersOutOfPlace.into());
        }
        Ok(())
    }

    /// How many lines of orders the file has by now.
    pub fn line_count(&self) -> usize {
        self.rounds.iter().flat_map(merged_checks).count()
    }

    /// What follows the first `first_line` lines of orders, to append to a growing file.
    pub fn lines_from(&self, first_line: usize) -> impl fmt::Display {
        fmt::from_fn(move |f| {
            let lines = (1..).zip(&self.rounds).flat_map(|(number, round)| {
                merged_checks(round).enumerate().map(move |line| (number, round, line))
            });
            for (number, round, (line_in_round, (side, index))) in lines.skip(first_line) {
                if line_in_round == 0 {
                    writeln!(f, "round {number}")?;
                }
                let field = &round.fields[side.index()];
                let from = field.checks[..index].last().map_or(Steps::ZERO, |check| check.step);
                let check = field.checks[index];
                write!(f, "{} ", side.number())?;
                order_lines::write(f, from, field.orders_in(from, check.step), check)?;
            }
            Ok(())
        })
    }
}

/// Each check's side and index, in the order of their steps. It stops where a field that is still
/// going on has no further check, because its next one might come first.
fn merged_checks(round: &Round) -> impl Iterator<Item = (Side, usize)> {
    let ([left, right], mut next) = (&round.fields, [0, 0]);
    std::iter::from_fn(move || {
        let side = match (left.checks.get(next[0]), right.checks.get(next[1])) {
            (Some(left), Some(right)) if left.step <= right.step => Side::Left,
            (Some(_), Some(_)) => Side::Right,
            (Some(_), None) if right.outcome().is_some() => Side::Left,
            (None, Some(_)) if left.outcome().is_some() => Side::Right,
            _ => return None,
        };
        next[side.index()] += 1;
        Some((side, next[side.index()] - 1))
    })
}

/// Writes the whole file.
impl fmt::Display for MatchReplay {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let contestants = self.setup.contestants.clone().map(|contestant| StoredContestant {
            name: contestant.name,
            boss: contestant.boss.and_then(BossKindV2::from_current),
            handicap: Bounded::clamped(contestant.handicap.into()),
            sends: contestant.sends.and_then(AttackKindV1::from_current),
        });
        let contestants = serde_json::to_string(&contestants).map_err(|_| fmt::Error)?;
        let even = MatchSetup { contestants: Default::default(), ..self.setup.clone() };
        let mut game = Replay::new(even.header(0, Side::Left));
        if let Some(title) = &self.title {
            game.header.title.clone_from(title);
        }
        let (_, header) = write_header::version_and_json(&game).ok_or(fmt::Error)?;
        write!(f, "{MAGIC}{VERSION}\n{contestants}\n{header}\n{}", self.lines_from(0))
    }
}

fn damaged(text: &str, span: Range<usize>, damage: impl Into<ReplayDamage>) -> Problem {
    Problem::at(text.as_bytes(), span, ReplayError::Damaged(damage.into()))
}

fn read_version(text: &str, lines: &mut FileLines<'_>) -> Result<(), Problem> {
    let (span, line) = lines.next().unwrap_or_default();
    match line.strip_prefix(MAGIC).and_then(|version| version.parse().ok()) {
        Some(VERSION) => Ok(()),
        Some(found) if found > VERSION => {
            Err(Problem::at(text.as_bytes(), span, VersionError::Newer { found, newest: VERSION }))
        }
        _ => Err(damaged(text, span, MatchDamage::NoVersion)),
    }
}

/// The match before its first round.
fn read_setup(text: &str, lines: &mut FileLines<'_>) -> Result<MatchReplay, Problem> {
    let mut next_span = || {
        let span = lines.next().map(|(span, _)| span);
        span.ok_or_else(|| damaged(text, text.len()..text.len(), ReplayDamage::NoHeader))
    };
    let contestants: [StoredContestant; 2] = read_header::from_json(text, next_span()?)?;
    let contestants =
        contestants.map(|StoredContestant { name, boss, handicap, sends }| Contestant {
            name,
            boss: boss.map(Into::into),
            handicap: handicap.get() as u8,
            sends: sends.map(Into::into),
        });
    let span = next_span()?;
    let header = HEADER_READERS[HEADER_VERSION - 1](text, span.clone())?.header;
    let Setup::Arcade { level, seed, tuning, versus: Some(terms), .. } = header.setup else {
        return Err(damaged(text, span, MatchDamage::NotVersus));
    };
    let title = Some(header.title).filter(|title| *title != level.name);
    let rules = Arc::new(terms.rules.clone());
    let setup = MatchSetup { level, seed, tuning, rules, contestants };
    Ok(MatchReplay { title, ..MatchReplay::new(setup) })
}
