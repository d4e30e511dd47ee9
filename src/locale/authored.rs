//! Translating what was written in English elsewhere: the names, hints and lessons that level files
//! and replays hold, and a level's flaws.

use std::collections::BTreeMap;

/// Where an entry takes any text, which is translated in its turn.
const HOLE: &str = "{}";

/// English, and its translation with the same holes in the same order.
pub(super) struct Glossary(pub BTreeMap<String, String>);

impl Glossary {
    pub fn parse(text: &str) -> Result<Self, toml::de::Error> {
        toml::from_str(text).map(Self)
    }

    /// What it has no entry for stays as it is.
    pub fn translate(&self, text: &str) -> String {
        let fitting =
            self.0.iter().filter_map(|(english, own)| Some((english, own, fill(english, text)?)));
        let Some((_, own, fillings)) = fitting.max_by_key(|(english, ..)| english.len()) else {
            return text.to_owned();
        };
        let fillings =
            fillings.into_iter().map(|filling| self.translate(filling)).chain([String::new()]);
        own.split(HOLE).zip(fillings).map(|(words, filling)| words.to_owned() + &filling).collect()
    }
}

/// What stands in the pattern's holes, if the text is of that pattern.
fn fill<'a>(pattern: &str, text: &'a str) -> Option<Vec<&'a str>> {
    let Some((start, later)) = pattern.split_once(HOLE) else {
        return (pattern == text).then(Vec::new);
    };
    let (between, end) = later.rsplit_once(HOLE).map_or((None, later), |(it, end)| (Some(it), end));
    let (mut rest, mut fillings) = (text.strip_prefix(start)?.strip_suffix(end)?, Vec::new());
    for words in between.into_iter().flat_map(|it| it.split(HOLE)) {
        let filling;
        (filling, rest) = rest.split_once(words)?;
        fillings.push(filling);
    }
    fillings.push(rest);
    Some(fillings)
}
