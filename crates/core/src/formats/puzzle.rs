//! A contest file used as a puzzle. The player aims the shots, so the file may leave their cells
//! out. The editor changes the file through [`PuzzleDocument`], which keeps its comments.
//!
//! A contest file is the input of the programming problem that the game is based on: an optional
//! title, the line `h p k` (the counts of cells, balls and shots), the balls as letters, and then
//! each shot as a colour's letter and the cell that it is fired at.

use super::{Problem, encoding, fingerprint};
use crate::{
    game::{Contest, GameHeader, Setup},
    rules::{Colour, Ruleset},
};

/// A larger file that fails to parse is not parsed a second time as a puzzle without cells.
const MAX_BYTES_WITHOUT_CELLS: usize = 1 << 20;

/// A puzzle together with the bytes of its file.
#[derive(Clone, Debug)]
pub struct PuzzleDocument {
    pub contest: Contest,
    /// Whether the file gives a cell for each shot.
    pub has_cells: bool,
    bytes: Vec<u8>,
}

/// Splits a line into its content and its comment. The spaces between them go with the comment.
fn split_comment(line: &str) -> (&str, &str) {
    line.split_at(line.split('#').next().unwrap_or_default().trim_end().len())
}

/// The number of balls that a line states, if the line is the header `h p k`.
fn stated_balls(content: &str) -> Option<usize> {
    let words = content.split([' ', '\t', ',', ';']).filter(|word| !word.is_empty());
    let numbers: Vec<usize> = words.map(|word| word.parse().ok()).collect::<Option<_>>()?;
    numbers.get(1).copied()
}

/// The text with cell 1 added to each shot that has no cell. `None` if there is no such shot, or if
/// it is not clear where the balls end and the shots begin.
fn add_missing_cells(text: &str) -> Option<String> {
    // `balls_to_come` is `None` until the header has been read.
    let (mut balls_to_come, mut is_changed, mut lines) = (None::<usize>, false, Vec::new());
    for line in text.lines() {
        let content = split_comment(line).0;
        let letters = || content.chars().filter(|character| character.is_alphabetic());
        let has_digit = content.contains(|character: char| character.is_ascii_digit());
        match balls_to_come {
            None => balls_to_come = stated_balls(content),
            Some(0) if letters().next().is_some() && !has_digit => {
                is_changed = true;
                lines.extend(letters().map(|letter| format!("{letter} 1")));
                continue;
            }
            Some(0) => {}
            Some(left) => balls_to_come = Some(left.checked_sub(letters().count())?),
        }
        lines.push(line.to_owned());
    }
    is_changed.then(|| lines.join("\n"))
}

impl PuzzleDocument {
    pub fn parse(bytes: &[u8]) -> Result<Self, Problem> {
        let (contest, has_cells) = Contest::parse_puzzle(bytes)?;
        Ok(Self { contest, has_cells, bytes: bytes.into() })
    }

    pub fn to_bytes(&self) -> &[u8] {
        &self.bytes
    }

    /// The document for `new`, with this document's comments on the same lines. If the board or the
    /// colours have changed, the old aims mean nothing, so the shots are written without cells.
    pub fn with(&self, new: &Contest) -> Result<Self, Problem> {
        let (old, text) = (&self.contest, encoding::text(&self.bytes)?);
        let keeps_cells = self.has_cells && old.fingerprint() == new.fingerprint();
        let written = new.to_string();
        let mut new_lines: Vec<_> = written.lines().map(str::trim).collect();
        if !keeps_cells {
            // The shots are the last lines, and each starts with its colour's letter.
            new_lines.iter_mut().rev().take(new.shots.len()).for_each(|shot| *shot = &shot[..1]);
        }
        let mut new_lines = new_lines.into_iter().filter(|line| !line.is_empty());
        let mut lines = Vec::new();
        if old.title.is_none() && new.title.is_some() {
            lines.extend(new_lines.next().map(str::to_owned));
        }
        // Each old line with content gives its place, and its comment, to the next new line.
        let mut drops_title = old.title.is_some() && new.title.is_none();
        for (old_content, comment) in text.lines().map(split_comment) {
            let stays_empty = old_content.is_empty() || std::mem::take(&mut drops_title);
            let new_content = if stays_empty { None } else { new_lines.next() };
            if new_content.is_some() || old_content.is_empty() || !comment.is_empty() {
                lines.push(format!("{}{comment}", new_content.unwrap_or_default()));
            }
        }
        lines.extend(new_lines.map(str::to_owned));
        Self::parse(&encoding::encode_like(&self.bytes, &(lines.join("\n") + "\n")))
    }
}

impl GameHeader {
    /// The description of a turn-based game of `contest`. `name` is the title if the file has none.
    /// `readings` settles the ambiguous phrases of the problem's rules.
    pub fn of_contest(contest: Contest, name: &str, readings: Ruleset) -> Self {
        let title = contest.name_and_lesson().0.unwrap_or(name).to_owned();
        Self { title, mode_key: None, setup: Setup::turns(contest.into(), readings) }
    }
}

// `Contest` is part of the stable library. These methods are for Zuma's own crates.
impl Contest {
    /// Parses a puzzle, and tells whether every shot has a cell. A shot without one gets cell 1.
    #[doc(hidden)]
    pub fn parse_puzzle(bytes: &[u8]) -> Result<(Self, bool), Problem> {
        let problem = match Self::parse(bytes) {
            Ok(contest) => return Ok((contest, true)),
            Err(problem) if bytes.len() > MAX_BYTES_WITHOUT_CELLS => return Err(problem),
            Err(problem) => problem,
        };
        let with_cells = encoding::text(bytes).ok().and_then(|text| add_missing_cells(&text));
        Ok((Self::parse(with_cells.ok_or(problem)?.as_bytes())?, false))
    }

    /// Splits a title of the form `Name: lesson`. The lesson is optional.
    #[doc(hidden)]
    pub fn name_and_lesson(&self) -> (Option<&str>, Option<&str>) {
        let title = self.title.as_deref();
        title
            .and_then(|title| title.split_once(": "))
            .map_or((title, None), |(name, lesson)| (Some(name), Some(lesson)))
    }

    /// The colours of the shots, in firing order.
    #[doc(hidden)]
    pub fn shot_colours(&self) -> Vec<Colour> {
        self.shots.iter().map(|shot| shot.colour).collect()
    }

    /// The hash that keys a puzzle's stars in stored progress. The title and the aims do not count.
    #[doc(hidden)]
    pub fn fingerprint(&self) -> u64 {
        let letters =
            |colours: &[Colour]| String::from_iter(colours.iter().map(|colour| colour.letter()));
        let content =
            format!("{} {} {}", self.length, letters(&self.balls), letters(&self.shot_colours()));
        fingerprint(content.as_bytes())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn puzzle(text: &str) -> Result<PuzzleDocument, Problem> {
        PuzzleDocument::parse(text.replace('/', "\n").as_bytes())
    }

    #[test]
    fn shots_need_no_cells_and_a_miscount_blames_the_shots() {
        let aimed = puzzle("Mine/12 4 3/AABB/B 1/A 1/C 1").unwrap();
        for bare in
            ["Mine/12 4 3/AABB/B/A/C", "Mine/12 4 3/AA/BB/b a c", "Mine/12 4 3/AABB/B 1/A # two/C"]
        {
            let bare = puzzle(bare).unwrap();
            assert_eq!((&bare.contest, bare.has_cells), (&aimed.contest, false));
        }
        assert!(
            puzzle("12 4 3/AABB/B/A").unwrap_err().to_string().contains("the file has 2 shots")
        );
        assert!(puzzle("12 4 1/AABBC/B").unwrap_err().to_string().contains("the file has 6 balls"));
    }

    #[test]
    fn a_change_keeps_the_comments_and_drops_aims_that_no_longer_hold() {
        let old = puzzle("# Easy/Mine/12 4 2 # sizes/AABB//B 4 # first/A 2/").unwrap();
        let text = |new: &Contest| {
            String::from_utf8_lossy(old.with(new).unwrap().to_bytes()).replace('\n', "/")
        };
        let mut new = Contest { title: None, ..old.contest.clone() };
        assert_eq!(text(&new), "# Easy/12 4 2 # sizes/AABB//B 4 # first/A 2/");
        new.balls.push(Colour::C);
        new.shots.pop();
        assert_eq!(text(&new), "# Easy/12 5 1 # sizes/AABBC//B # first/");
    }
}
