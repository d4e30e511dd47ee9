//! The parser of contest files: an optional title, the header `h p k`, the balls and the shots.

use std::ops::RangeInclusive;

use super::lines::{Token, lines};
use crate::{
    formats::{
        Problem,
        error::{ContestError, HeaderField},
    },
    game::Contest,
    rules::{Board, Cell, Colour, Shot},
    text::is_control_or_invisible,
};

const MAX_TITLE_BYTES: usize = 200;

pub(super) fn has_header(text: &[u8]) -> bool {
    Parser { text }.title_and_header(&mut lines(text)).is_ok()
}

pub(super) fn parse_contest(text: &[u8]) -> Result<Contest, Problem> {
    let parser = Parser { text };
    let mut lines = lines(text).peekable();
    let (title, [h, p, k]) = parser.title_and_header(&mut lines)?;
    let length = parser.count(h, HeaderField::Cells, 1..=Board::MAX_LENGTH)?;
    let ball_count = parser.count(p, HeaderField::Balls, 0..=Board::MAX_LENGTH)?;
    let shot_count = parser.count(k, HeaderField::Shots, 0..=Contest::MAX_SHOTS)?;
    if ball_count > length {
        let cause = ContestError::BallsDoNotFit { balls: ball_count, cells: length };
        return Err(parser.error_at(p, cause));
    }

    // Nothing is reserved from the header's counts, which may be far larger than the file.
    let mut balls = Vec::new();
    while let Some(&line) = lines.peek() {
        if let Some(row) = Colour::from_capitals(line.bytes) {
            balls.extend(row);
        } else if line.bytes.iter().any(u8::is_ascii_digit) {
            break;
        } else {
            parser.spaced_balls(line, &mut balls)?;
        }
        lines.next();
    }
    let (mut shots, mut shots_found) = (Vec::new(), 0_usize);
    for line in lines {
        let shot = plain_shot(line, length).map_or_else(|| parser.shot(line, length), Ok)?;
        shots_found += 1;
        if shots_found <= shot_count as usize {
            shots.push(shot);
        }
    }

    if balls.len() != ball_count as usize {
        let cause = ContestError::WrongBallCount { stated: ball_count, found: balls.len() };
        return Err(parser.error_at(p, cause));
    }
    if shots_found != shot_count as usize {
        let cause = ContestError::WrongShotCount { stated: shot_count, found: shots_found };
        return Err(parser.error_at(k, cause));
    }
    Ok(Contest { title: title.and_then(clean_title), length, balls, shots })
}

/// The fast path for a valid shot written as `B 3`, which is nearly every line of a large file.
fn plain_shot(line: Token<'_>, length: u32) -> Option<Shot> {
    let [letter, b' ', _, ..] = *line.bytes else { return None };
    let cell = u32::try_from(line.split_at(2).1.integer()?).ok()?;
    let colour = Colour::from_letter(char::from(letter))?;
    (1..=length).contains(&cell).then_some(Shot { colour, cell: Cell(cell) })
}

/// A title that is safe to show, or `None` if it would not be read as a title once written out.
fn clean_title(line: Token<'_>) -> Option<String> {
    let text = String::from_utf8_lossy(&line.bytes[..line.bytes.len().min(MAX_TITLE_BYTES)]);
    let title = text.replace(is_control_or_invisible, " ").trim().to_owned();
    title.chars().any(char::is_alphabetic).then_some(title)
}

/// Parses parts of `text`, and points into it when they are wrong.
struct Parser<'a> {
    text: &'a [u8],
}

impl<'a> Parser<'a> {
    fn error_at(&self, token: Token<'_>, cause: ContestError) -> Problem {
        Problem::at(self.text, token.span(), cause)
    }

    /// The title, if there is one, and the header's three words.
    fn title_and_header(
        &self,
        lines: &mut impl Iterator<Item = Token<'a>>,
    ) -> Result<(Option<Token<'a>>, [Token<'a>; 3]), Problem> {
        let first =
            lines.next().ok_or_else(|| Problem::at(self.text, 0..0, ContestError::Empty))?;
        let problem = match self.header(first) {
            Ok(words) => return Ok((None, words)),
            Err(problem) => problem,
        };
        let has_letter =
            |word: Token<'_>| word.bytes.iter().any(|b| b.is_ascii_alphabetic() || !b.is_ascii());
        let Some(second) = lines.next().filter(|_| first.words().any(has_letter)) else {
            return Err(problem);
        };
        match self.header(second) {
            Ok(words) => Ok((Some(first), words)),
            // A first line that starts with a digit was more likely meant as the header.
            Err(_) if first.bytes[0].is_ascii_digit() => Err(problem),
            Err(_) if !second.bytes[0].is_ascii_digit() => {
                Err(self.error_at(second, ContestError::SecondTitle))
            }
            Err(problem) => Err(problem),
        }
    }

    fn header(&self, line: Token<'a>) -> Result<[Token<'a>; 3], Problem> {
        let words: Vec<_> = line.words().take(4).collect();
        if let Some(word) = words.iter().take(3).find(|word| word.integer().is_none()) {
            return Err(
                self.error_at(*word, ContestError::HeaderNotANumber { word: word.excerpt() })
            );
        }
        match words[..] {
            [h, p, k] => Ok([h, p, k]),
            [_, _, _, extra] => Err(self.error_at(extra, ContestError::HeaderTooLong)),
            _ => Err(self.error_at(line, ContestError::HeaderTooShort { numbers: words.len() })),
        }
    }

    fn count(
        &self,
        word: Token<'_>,
        field: HeaderField,
        range: RangeInclusive<u32>,
    ) -> Result<u32, Problem> {
        let value = word.integer().unwrap_or_default();
        let cause = match u32::try_from(value) {
            Ok(count) if range.contains(&count) => return Ok(count),
            _ if value < 0 => ContestError::NegativeCount(field),
            Ok(0) => ContestError::NoCells,
            _ => ContestError::CountTooLarge { field, limit: *range.end() },
        };
        Err(self.error_at(word, cause))
    }

    /// Reads a line of balls that has spaces or lower-case letters.
    fn spaced_balls(&self, mut rest: Token<'_>, balls: &mut Vec<Colour>) -> Result<(), Problem> {
        while !rest.bytes.is_empty() {
            let (letter, after) = rest.first_character();
            balls.push(self.colour(letter)?);
            rest = after.after_spaces();
        }
        Ok(())
    }

    fn colour(&self, letter: Token<'_>) -> Result<Colour, Problem> {
        Colour::from_letter(char::from(letter.bytes[0])).ok_or_else(|| {
            self.error_at(letter, ContestError::NotAColour { word: letter.excerpt() })
        })
    }

    fn shot(&self, line: Token<'_>, length: u32) -> Result<Shot, Problem> {
        let (letter, rest) = line.first_character();
        if letter.bytes[0].is_ascii_digit() {
            return Err(self.error_at(line, ContestError::ShotStartsWithNumber));
        }
        let colour = self.colour(letter)?;
        let (number, extra) = rest.after_spaces().first_word();
        let Some(value) = number.integer() else {
            return Err(match number.bytes {
                [] => self.error_at(line, ContestError::CellMissing),
                _ => self.error_at(number, ContestError::NotACell { word: number.excerpt() }),
            });
        };
        if !extra.bytes.is_empty() {
            return Err(self.error_at(extra, ContestError::TextAfterShot));
        }
        let cause = match u32::try_from(value) {
            Ok(cell) if (1..=length).contains(&cell) => {
                return Ok(Shot { colour, cell: Cell(cell) });
            }
            _ if value < 0 => ContestError::NegativeCell,
            Ok(0) => ContestError::CellZero,
            _ => ContestError::CellBeyondBoard { word: number.excerpt(), cells: length },
        };
        Err(self.error_at(number, cause))
    }
}
