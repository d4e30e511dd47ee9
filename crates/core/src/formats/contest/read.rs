//! The contest file's grammar, and what to say when it is broken.

use std::{fmt::Display, ops::RangeInclusive};

use super::{
    Contest,
    lines::{Piece, lines},
};
use crate::{
    formats::Problem,
    rules::{Board, Cell, Colour, Shot},
    text::{counted, is_steering, thousands},
};

const HEADER: &str = "expected the header `h p k`: three whole numbers, for cells, balls and shots";
const SHOT: &str = "a shot is one colour and then one cell, as in `B 3`";
const LONGEST_TITLE: usize = 200;

pub(super) fn has_header(text: &[u8]) -> bool {
    Reader { text }.opening(&mut lines(text)).is_ok()
}

pub(super) fn contest(text: &[u8]) -> Result<Contest, Problem> {
    let reader = Reader { text };
    let mut lines = lines(text).peekable();
    let (title, [h, p, k]) = reader.opening(&mut lines)?;
    let length = reader.count(h, "the number of cells, h,", 1..=Board::MAX_LENGTH)?;
    let ball_count = reader.count(p, "the number of balls, p,", 0..=Board::MAX_LENGTH)?;
    let shot_count = reader.count(k, "the number of shots, k,", 0..=Contest::MAX_SHOTS)?;
    if ball_count > length {
        let cause = format!("p = {ball_count} balls do not fit on a board of h = {length} cells");
        return Err(reader.fault(p, cause));
    }

    // Memory follows what the file holds, never what its header claims.
    let mut balls = Vec::new();
    while let Some(&line) = lines.peek() {
        if let Some(row) = Colour::from_capitals(line.bytes) {
            balls.extend(row);
        } else if line.bytes.iter().any(u8::is_ascii_digit) {
            break;
        } else {
            reader.loose_balls(line, &mut balls)?;
        }
        lines.next();
    }
    let (mut shots, mut shots_found) = (Vec::new(), 0_usize);
    for line in lines {
        let shot = plain_shot(line, length).map_or_else(|| reader.shot(line, length), Ok)?;
        shots_found += 1;
        if shots_found <= shot_count as usize {
            shots.push(shot);
        }
    }

    for (word, name, said, found, noun) in
        [(p, 'p', ball_count, balls.len(), "ball"), (k, 'k', shot_count, shots_found, "shot")]
    {
        if found != said as usize {
            let cause = format!(
                "the header says {name} = {said}, but the file has {}",
                counted(found, noun)
            );
            return Err(reader.fault(word, cause));
        }
    }
    Ok(Contest { title: title.and_then(clean_title), length, balls, shots })
}

/// A good shot written as `B 3`, which is nearly every line of a large file.
fn plain_shot(line: Piece<'_>, length: u32) -> Option<Shot> {
    let [letter, b' ', _, ..] = *line.bytes else { return None };
    let cell = u32::try_from(line.split_at(2).1.integer()?).ok()?;
    let colour = Colour::from_letter(char::from(letter))?;
    (1..=length).contains(&cell).then_some(Shot { colour, cell: Cell(cell) })
}

/// A title that still reads as one when it is written out again.
fn clean_title(line: Piece<'_>) -> Option<String> {
    let text = String::from_utf8_lossy(&line.bytes[..line.bytes.len().min(LONGEST_TITLE)]);
    let title = text.replace(is_steering, " ").trim().to_owned();
    title.chars().any(char::is_alphabetic).then_some(title)
}

struct Reader<'a> {
    text: &'a [u8],
}

impl<'a> Reader<'a> {
    fn fault(&self, piece: Piece<'_>, cause: impl Display) -> Problem {
        Problem::at(self.text, piece.span(), cause)
    }

    /// The title, if there is one, and the header's three words.
    fn opening(
        &self,
        lines: &mut impl Iterator<Item = Piece<'a>>,
    ) -> Result<(Option<Piece<'a>>, [Piece<'a>; 3]), Problem> {
        let first = lines
            .next()
            .ok_or_else(|| Problem::at(self.text, 0..0, format!("the file is empty: {HEADER}")))?;
        let fault = match self.header(first) {
            Ok(words) => return Ok((None, words)),
            Err(fault) => fault,
        };
        let has_letter =
            |word: Piece<'_>| word.bytes.iter().any(|b| b.is_ascii_alphabetic() || !b.is_ascii());
        let Some(second) = lines.next().filter(|_| first.words().any(has_letter)) else {
            return Err(fault);
        };
        match self.header(second) {
            Ok(words) => Ok((Some(first), words)),
            // A first line that starts with a digit was more likely meant as the header.
            Err(_) if first.bytes[0].is_ascii_digit() => Err(fault),
            Err(_) if !second.bytes[0].is_ascii_digit() => {
                Err(self.fault(second, format!("{HEADER}; only one title line may stand above it")))
            }
            Err(fault) => Err(fault),
        }
    }

    fn header(&self, line: Piece<'a>) -> Result<[Piece<'a>; 3], Problem> {
        let words: Vec<_> = line.words().take(4).collect();
        if let Some(word) = words.iter().take(3).find(|word| word.integer().is_none()) {
            return Err(self.fault(*word, format!("{HEADER}; {} is not one", word.quoted())));
        }
        match words[..] {
            [h, p, k] => Ok([h, p, k]),
            [_, _, _, extra] => Err(self.fault(extra, format!("{HEADER}, and nothing after them"))),
            _ => Err(self.fault(line, format!("{HEADER}; this line has {}", words.len()))),
        }
    }

    fn count(
        &self,
        word: Piece<'_>,
        what: &str,
        range: RangeInclusive<u32>,
    ) -> Result<u32, Problem> {
        let value = word.integer().unwrap_or_default();
        let cause = match u32::try_from(value) {
            Ok(count) if range.contains(&count) => return Ok(count),
            _ if value < 0 => "cannot be negative".to_owned(),
            Ok(0) => "must be at least 1".to_owned(),
            _ => format!("is too large: the limit is {}", thousands(*range.end())),
        };
        Err(self.fault(word, format!("{what} {cause}")))
    }

    fn loose_balls(&self, mut rest: Piece<'_>, balls: &mut Vec<Colour>) -> Result<(), Problem> {
        while !rest.bytes.is_empty() {
            let (letter, after) = rest.first_character();
            balls.push(self.colour(letter)?);
            rest = after.after_spaces();
        }
        Ok(())
    }

    fn colour(&self, letter: Piece<'_>) -> Result<Colour, Problem> {
        Colour::from_letter(char::from(letter.bytes[0])).ok_or_else(|| {
            self.fault(
                letter,
                format!("{} is not a colour: the colours are A to F", letter.quoted()),
            )
        })
    }

    fn shot(&self, line: Piece<'_>, length: u32) -> Result<Shot, Problem> {
        let (letter, rest) = line.first_character();
        if letter.bytes[0].is_ascii_digit() {
            return Err(self.fault(line, SHOT));
        }
        let colour = self.colour(letter)?;
        let (number, extra) = rest.after_spaces().first_word();
        let Some(value) = number.integer() else {
            return Err(match number.bytes {
                [] => self.fault(line, format!("{SHOT}; the cell is missing")),
                _ => self.fault(number, format!("{SHOT}; {} is not a cell", number.quoted())),
            });
        };
        if !extra.bytes.is_empty() {
            return Err(self.fault(extra, format!("{SHOT}, and each has a line of its own")));
        }
        let cause = match u32::try_from(value) {
            Ok(cell) if (1..=length).contains(&cell) => {
                return Ok(Shot { colour, cell: Cell(cell) });
            }
            _ if value < 0 => "a cell cannot be negative: cells count from 1".to_owned(),
            Ok(0) => "there is no cell 0: cells count from 1".to_owned(),
            _ => format!(
                "cell {} is beyond the board, which has h = {length} cells",
                number.quoted()
            ),
        };
        Err(self.fault(number, cause))
    }
}
