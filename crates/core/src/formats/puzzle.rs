//! A contest file as a puzzle: its shots need no cells, and a change keeps its comments.

use super::{Problem, encoding, fingerprint};
use crate::{
    game::{Contest, Header, Setup},
    rules::{Colour, Ruleset},
};

/// In bytes. A huge file with a fault is not worth reading twice.
const LARGEST_WITHOUT_CELLS: usize = 1 << 20;

#[derive(Clone, Debug)]
pub struct PuzzleDocument {
    pub contest: Contest,
    pub has_cells: bool,
    bytes: Vec<u8>,
}

/// What a line says, and the comment after that with the spaces before it.
fn split(line: &str) -> (&str, &str) {
    line.split_at(line.split('#').next().unwrap_or_default().trim_end().len())
}

/// The file with a cell for each shot that has none. `None` if there is no such shot.
fn with_cells(text: &str) -> Option<String> {
    let (mut balls_to_come, mut is_changed, mut lines) = (None, false, Vec::new());
    for line in text.lines() {
        let said = split(line).0;
        let letters = || said.chars().filter(|sign| sign.is_alphabetic());
        let numbers = || {
            said.split([' ', '\t', ',', ';']).filter(|it| !it.is_empty()).map(str::parse::<usize>)
        };
        match &mut balls_to_come {
            None => {
                balls_to_come =
                    numbers().collect::<Result<Vec<_>, _>>().ok().and_then(|it| it.get(1).copied())
            }
            Some(0)
                if letters().next().is_some() && !said.contains(|it: char| it.is_ascii_digit()) =>
            {
                is_changed = true;
                lines.extend(letters().map(|letter| format!("{letter} 1")));
                continue;
            }
            Some(left) => {
                *left = left.checked_sub(letters().count()).or((*left == 0).then_some(0))?
            }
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

    /// The file of `new`, with this one's comments where they were. If the board or the colours
    /// have changed, its shots have no cells.
    pub fn with(&self, new: &Contest) -> Result<Self, Problem> {
        let (old, text) = (&self.contest, encoding::text(&self.bytes)?);
        let keeps_cells = self.has_cells && old.fingerprint() == new.fingerprint();
        let written = new.to_string();
        let mut said: Vec<_> = written.lines().map(str::trim).collect();
        if !keeps_cells {
            said.iter_mut().rev().take(new.shots.len()).for_each(|shot| *shot = &shot[..1]);
        }
        let mut said = said.into_iter().filter(|line| !line.is_empty());
        let mut lines = Vec::new();
        if old.title.is_none() && new.title.is_some() {
            lines.extend(said.next().map(str::to_owned));
        }
        let mut drops_title = old.title.is_some() && new.title.is_none();
        for (before, comment) in text.lines().map(split) {
            let stays_empty = before.is_empty() || std::mem::take(&mut drops_title);
            let now = if stays_empty { None } else { said.next() };
            if now.is_some() || before.is_empty() || !comment.is_empty() {
                lines.push(format!("{}{comment}", now.unwrap_or_default()));
            }
        }
        lines.extend(said.map(str::to_owned));
        Self::parse(&encoding::encode_like(&self.bytes, &(lines.join("\n") + "\n")))
    }
}

impl Header {
    /// `name` is for one that has no title.
    pub fn of_contest(contest: Contest, name: &str, readings: Ruleset) -> Self {
        let title = contest.name_and_lesson().0.unwrap_or(name).to_owned();
        Self { title, campaign: None, game: Setup::turns(contest.into(), readings) }
    }
}

impl Contest {
    /// Also tells whether the shots have cells. One that has none is aimed at the first.
    pub fn parse_puzzle(bytes: &[u8]) -> Result<(Self, bool), Problem> {
        Self::parse(bytes).map(|contest| (contest, true)).or_else(|problem| {
            let text = (bytes.len() <= LARGEST_WITHOUT_CELLS)
                .then(|| with_cells(&encoding::text(bytes).ok()?));
            Ok((Self::parse(text.flatten().ok_or(problem)?.as_bytes())?, false))
        })
    }

    /// A title is a puzzle's name, and may go on with `: ` and a lesson.
    pub fn name_and_lesson(&self) -> (Option<&str>, Option<&str>) {
        let title = self.title.as_deref();
        title
            .and_then(|it| it.split_once(": "))
            .map_or((title, None), |(name, lesson)| (Some(name), Some(lesson)))
    }

    pub fn magazine(&self) -> Vec<Colour> {
        self.shots.iter().map(|shot| shot.colour).collect()
    }

    /// The same for two puzzles that differ only in their titles and their aims.
    pub fn fingerprint(&self) -> u64 {
        let letters = |colours: &[Colour]| String::from_iter(colours.iter().map(|it| it.letter()));
        let said =
            format!("{} {} {}", self.length, letters(&self.balls), letters(&self.magazine()));
        fingerprint(said.as_bytes())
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
