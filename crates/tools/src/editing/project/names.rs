//! Gives new projects and copies a name, and a look, that the player's other levels do not have.

use std::path::Path;

use unicode_segmentation::UnicodeSegmentation;
use zuma_core::{level::Theme, rules::Colour};

use super::{Project, ProjectContent};
use crate::{packs::CollectionItem, storage::pack::Pack};

/// The longest name that a level may have.
pub const MAX_NAME_CHARACTERS: usize = 28;

/// `name` if no level or puzzle in `folder` has it, and else `name` with the next free number.
pub(super) fn unused_name(folder: &Path, name: &str) -> String {
    next_name(name, &names_in(folder))
}

fn names_in(folder: &Path) -> Vec<String> {
    let files = Pack::read(folder).unwrap_or_default().files;
    files.into_iter().map(|file| CollectionItem::new(file).title).collect()
}

fn next_name(name: &str, taken: &[String]) -> String {
    let is_free = |name: &str| taken.iter().all(|it| it.to_lowercase() != name.to_lowercase());
    if is_free(name) {
        return name.to_owned();
    }
    let (stem, number) = split_number(name);
    let numbered = |number: u64| {
        let suffix = format!(" {number}");
        let stem = String::from_iter(stem.graphemes(true).take(MAX_NAME_CHARACTERS - suffix.len()));
        format!("{}{suffix}", stem.trim_end())
    };
    (u64::from(number) + 1..).map(numbered).find(|name| is_free(name)).unwrap_or_default()
}

/// Splits `Snail 3` into `Snail` and 3. A name without a number is number 1.
fn split_number(name: &str) -> (&str, u32) {
    let numbered = name.rsplit_once(' ').and_then(|(stem, end)| Some((stem, end.parse().ok()?)));
    numbered.unwrap_or((name, 1))
}

impl Project {
    /// A name for a copy of this project in `folder`. It differs from the name in this project's
    /// own file, so a name that the player has just typed stays as it is.
    pub fn name_for_copy(&self, folder: &Path) -> String {
        let mut taken = names_in(folder);
        taken.push(self.former_name().unwrap_or(self.name()).to_owned());
        next_name(self.name(), &taken)
    }

    /// Numbers the name of a project that has no file yet, if one in `folder` has that name. A new
    /// level also gets the world and the seed of its number, and a new puzzle the colours.
    pub(super) fn made_distinct(self, folder: &Path) -> Self {
        if self.saved_name.is_some() || self.is_unsaved() {
            return self;
        }
        let name = unused_name(folder, self.name());
        if name == self.name() {
            return self;
        }
        let is_new = self.bytes() == self.kind().template().as_bytes();
        let varied = if is_new { self.content.varied(split_number(&name).1) } else { None };
        let content = varied.as_ref().unwrap_or(&self.content).renamed(&name);
        match content.and_then(|content| Self::parse(content.bytes(), self.kind())) {
            Ok(distinct) => Self {
                path: self.path,
                bytes_on_disk: self.bytes_on_disk,
                unreadable_line: self.unreadable_line,
                ..distinct
            },
            Err(_) => self,
        }
    }
}

impl ProjectContent {
    /// The template as the player's new level or puzzle with this number, counted from 1.
    fn varied(&self, number: u32) -> Option<Self> {
        let shift = number.saturating_sub(1) as usize;
        match self {
            Self::Level(_) => self
                .with_level_data(|data| {
                    data.theme = Some(Theme::ALL[shift % Theme::ALL.len()].keyword().to_owned());
                    data.seed = Some(number.into());
                })
                .ok(),
            Self::Puzzle(puzzle) => {
                let mut contest = puzzle.contest.clone();
                let shots = contest.shots.iter_mut().map(|shot| &mut shot.colour);
                for colour in contest.balls.iter_mut().chain(shots) {
                    let mut following =
                        Colour::ALL.into_iter().cycle().skip_while(|it| it != colour);
                    *colour = following.nth(shift % Colour::ALL.len())?;
                }
                puzzle.with(&contest).ok().map(Self::Puzzle)
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_taken_name_gets_the_next_free_number_and_still_fits() {
        let long = "é".repeat(MAX_NAME_CHARACTERS);
        let taken = ["Snail", "snail 2", "Snail 7", "Max 4294967295", &long].map(str::to_owned);
        for (name, next) in [
            ("Slug", "Slug"),
            ("Snail", "Snail 3"),
            ("Snail 7", "Snail 8"),
            ("Max 4294967295", "Max 4294967296"),
            (&long, &format!("{} 2", "é".repeat(MAX_NAME_CHARACTERS - 2))),
        ] {
            assert_eq!(next_name(name, &taken), next);
        }
    }
}
