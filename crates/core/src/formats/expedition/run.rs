//! The run file, version 1: the rules and the charms that the run is played by, its start, and then
//! its moves and its games' replays in the order in which they happened. It grows by whole lines.

use std::{fmt, ops::Range, sync::Arc};

use crate::{
    expedition::{
        Choice, GameResult, LogPosition, Move, RecordedGame, Rulebook, Run, RunLog, RunStart,
        Stage, Week,
    },
    formats::{
        Problem, VersionError, encoding,
        error::{RulebookFile, RunError},
        replay::FileLines,
    },
    game::{Replay, Steps},
    rules::Outcome,
};

/// A run's first line is this and the version.
const MAGIC: &str = "zuma run ";
const VERSION: usize = 1;
/// Each line of an embedded file begins with one of these.
const RULES: &str = "rules|";
const CHARMS: &str = "charms|";
const GAME: &str = "game|";
/// Far more than any run has. It bounds the work of reading one.
const MAX_MOVES: usize = 2000;

type Lines<'a> = std::iter::Peekable<FileLines<'a>>;

impl RunLog {
    /// The size of the largest run file that is read.
    pub const MAX_BYTES: u64 = 64 << 20;

    /// Whether a file begins as a run does.
    pub fn has_signature(bytes: &[u8]) -> bool {
        encoding::decode(bytes).is_ok_and(|text| text.starts_with(MAGIC.as_bytes()))
    }

    /// Reads up to the last whole line, so a file that was cut short still opens.
    pub fn parse(bytes: &[u8]) -> Result<Self, Problem> {
        let text = encoding::text(bytes)?;
        let at = |span: Range<usize>, error: RunError| Problem::at(text.as_bytes(), span, error);
        let lines = &mut FileLines::new(&text).peekable();
        read_version(&text, lines)?;
        let (rules, charms) = (Embedded::read(lines, RULES), Embedded::read(lines, CHARMS));
        let (span, line) = lines.next().unwrap_or((text.len()..text.len(), ""));
        let start = read_start(line).ok_or_else(|| at(span.clone(), RunError::NoStart))?;
        let rulebook = Rulebook::parse(rules.text.as_bytes(), charms.text.as_bytes());
        let rulebook = rulebook.map_err(|(file, problem)| match file {
            RulebookFile::Rules => rules.locate(&text, &problem),
            RulebookFile::Charms => charms.locate(&text, &problem),
        })?;
        let run = Run::new(Arc::new(rulebook), start);
        let mut log = Self::new(run.map_err(|error| at(span, RunError::Start(error)))?);
        loop {
            let game = Embedded::read(lines, GAME);
            // A replay's second line is its header. A file that ends before that has no game yet.
            let is_cut_short = game.spans.len() == 1 && lines.peek().is_none();
            if let Some(span) = game.spans.first().filter(|_| !is_cut_short) {
                if log.run.stage() != Stage::Game {
                    return Err(at(span.clone(), RunError::GameOutOfPlace));
                }
                let replay = Replay::parse(game.text.as_bytes());
                let replay = replay.map_err(|problem| game.locate(&text, &problem))?;
                log.games.push(RecordedGame { after_moves: log.run.moves().len(), replay });
            }
            let Some((span, line)) = lines.next() else { return Ok(log) };
            log.read_move(line).map_err(|error| at(span, error))?;
        }
    }

    fn read_move(&mut self, line: &str) -> Result<(), RunError> {
        match read_move(line).ok_or(RunError::UnknownMove)? {
            _ if self.run.moves().len() >= MAX_MOVES => Err(RunError::TooManyMoves(MAX_MOVES)),
            Move::Game(_) if self.current_game().is_none() => Err(RunError::ResultWithoutGame),
            next => self.run.apply(next).map_err(RunError::Move),
        }
    }

    /// The lines that the log has gained since it was at `position`, to append to its file.
    pub fn lines_since(&self, position: LogPosition) -> impl fmt::Display {
        fmt::from_fn(move |f| {
            for moves in position.moves..=self.run.moves().len() {
                if let Some(replay) = self.game_after(moves) {
                    let lines = match position.checks.filter(|_| moves == position.moves) {
                        Some(written) => replay.lines_from(written).to_string(),
                        None => replay.to_string(),
                    };
                    write_embedded(f, GAME, &lines)?;
                }
                self.run.moves().get(moves).map_or(Ok(()), |&next| write_move(f, next))?;
            }
            Ok(())
        })
    }
}

/// Writes the whole file.
impl fmt::Display for RunLog {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "{MAGIC}{VERSION}")?;
        write_embedded(f, RULES, &self.run.rulebook().rules_text)?;
        write_embedded(f, CHARMS, &self.run.rulebook().charms_text)?;
        let RunStart { seed, scarab, step, week } = self.run.start();
        let week = week.map(|week| format!(" {week}")).unwrap_or_default();
        write!(
            f,
            "start {seed} {scarab} {step}{week}\n{}",
            self.lines_since(LogPosition::default())
        )
    }
}

/// Another file within a run's file.
struct Embedded {
    text: String,
    /// Where each of its lines is in the run's file.
    spans: Vec<Range<usize>>,
}

impl Embedded {
    /// Takes the next lines, for as long as they begin with `prefix`.
    fn read(lines: &mut Lines<'_>, prefix: &str) -> Self {
        let mut embedded = Self { text: String::new(), spans: Vec::new() };
        while let Some((span, line)) = lines.next_if(|(_, line)| line.starts_with(prefix)) {
            let line = &line[prefix.len()..];
            embedded.text.extend([line.strip_prefix(' ').unwrap_or(line), "\n"]);
            embedded.spans.push(span);
        }
        embedded
    }

    /// A problem of the embedded file, moved to its line in the run's `text`.
    fn locate(&self, text: &str, problem: &Problem) -> Problem {
        let line = self.spans.get(problem.line().unwrap_or(1) - 1).or(self.spans.last());
        Problem::at(text.as_bytes(), line.cloned().unwrap_or_default(), problem.cause().clone())
    }
}

fn write_embedded(f: &mut fmt::Formatter<'_>, prefix: &str, text: &str) -> fmt::Result {
    text.lines().try_for_each(|line| match line {
        "" => writeln!(f, "{prefix}"),
        _ => writeln!(f, "{prefix} {line}"),
    })
}

fn read_version(text: &str, lines: &mut Lines<'_>) -> Result<(), Problem> {
    let (span, line) = lines.next().unwrap_or_default();
    match line.strip_prefix(MAGIC).and_then(|version| version.parse().ok()) {
        Some(VERSION) => Ok(()),
        Some(found) if found > VERSION => {
            Err(Problem::at(text.as_bytes(), span, VersionError::Newer { found, newest: VERSION }))
        }
        _ => Err(Problem::at(text.as_bytes(), span, RunError::NotARun { newest: VERSION })),
    }
}

fn read_start(line: &str) -> Option<RunStart> {
    let words = Vec::from_iter(line.split(' ').take(6));
    let (seed, scarab, step, week) = match words[..] {
        ["start", seed, scarab, step] => (seed, scarab, step, None),
        ["start", seed, scarab, step, week] => (seed, scarab, step, Some(Week::parse(week)?)),
        _ => return None,
    };
    let (seed, step) = (seed.parse().ok()?, step.parse().ok()?);
    Some(RunStart { seed, scarab: scarab.to_owned(), step, week })
}

/// Lanes, offers and slots are written counted from 1.
fn read_move(line: &str) -> Option<Move> {
    let index = |word: &str| word.parse::<usize>().ok()?.checked_sub(1);
    let words = Vec::from_iter(line.split(' ').take(5));
    Some(Move::Choice(match words[..] {
        ["go", lane] => Choice::Go { lane: index(lane)? },
        ["take", offer] => Choice::Take { offer: index(offer)?, give_up: None },
        ["take", offer, "for", slot] => {
            Choice::Take { offer: index(offer)?, give_up: Some(index(slot)?) }
        }
        ["leave"] => Choice::Leave,
        ["abandon"] => Choice::Abandon,
        [word @ ("won" | "lost"), length, score, gems] => {
            return Some(Move::Game(GameResult {
                outcome: if word == "won" { Outcome::Won } else { Outcome::Lost },
                length: Steps(length.parse().ok()?),
                score: score.parse().ok()?,
                gems: gems.parse().ok()?,
            }));
        }
        _ => return None,
    }))
}

fn write_move(f: &mut fmt::Formatter<'_>, next: Move) -> fmt::Result {
    match next {
        Move::Choice(Choice::Go { lane }) => writeln!(f, "go {}", lane + 1),
        Move::Choice(Choice::Take { offer, give_up: None }) => writeln!(f, "take {}", offer + 1),
        Move::Choice(Choice::Take { offer, give_up: Some(slot) }) => {
            writeln!(f, "take {} for {}", offer + 1, slot + 1)
        }
        Move::Choice(Choice::Leave) => writeln!(f, "leave"),
        Move::Choice(Choice::Abandon) => writeln!(f, "abandon"),
        Move::Game(GameResult { outcome, length, score, gems }) => {
            let word = if outcome == Outcome::Won { "won" } else { "lost" };
            writeln!(f, "{word} {} {score} {gems}", length.0)
        }
    }
}
