//! A level as its author wrote it, which can be changed and saved with its comments and order.

use std::str::FromStr;

use toml_edit::{DocumentMut, ser::to_document};

use super::{Flaw, LevelData, bake::Baked, merge::merge, v1, v2};
use crate::{
    formats::{Problem, encoding, versioned},
    level::Level,
    text::counted,
};

/// More than this would bury the first ones in a terminal.
const FLAWS_TOLD: usize = 20;

/// Version 1 first.
const BAKERS: &[fn(&str) -> Baked] = &[v1::bake, v2::bake];
pub const NEWEST: usize = BAKERS.len();

/// Any TOML with a level's version. It may be full of flaws, as a level in the making is.
#[derive(Clone, Debug)]
pub struct LevelDocument {
    /// What a flaw's span counts in.
    text: String,
    version: usize,
    /// What saving writes: the file itself, until something changes.
    bytes: Vec<u8>,
}

impl LevelDocument {
    pub fn parse(bytes: &[u8]) -> Result<Self, Problem> {
        let text = encoding::text(bytes)?;
        Ok(Self { version: versioned::version(&text, NEWEST)?, text, bytes: bytes.into() })
    }

    pub fn to_bytes(&self) -> &[u8] {
        &self.bytes
    }

    /// The level, or a problem that tells of every flaw.
    pub fn bake(&self) -> Result<Level, Problem> {
        let (level, flaws) = self.preview()?;
        let Some((first, others)) = flaws.split_first() else { return Ok(level) };
        let untold = flaws.len().checked_sub(FLAWS_TOLD).filter(|&more| more > 0);
        let untold = untold.map(|more| Problem::new(format!("and {}", counted(more, "more flaw"))));
        let others = others.iter().take(FLAWS_TOLD - 1).map(|flaw| self.locate(flaw));
        Err(self.locate(first).with_others(others.chain(untold)))
    }

    /// As much of the level as can be baked, with all its flaws. With any, it is only to look at.
    pub fn preview(&self) -> Result<(Level, Vec<Flaw>), Problem> {
        let own = BAKERS[self.version - 1](&self.text);
        let is_flawless = |baked: &Baked| baked.as_ref().is_ok_and(|(_, flaws)| flaws.is_empty());
        if self.version == NEWEST || is_flawless(&own) {
            return own.map_err(|flaw| self.locate(&flaw));
        }
        let newest = BAKERS[NEWEST - 1](&self.text);
        let is_good_later = is_flawless(&newest);
        let (level, mut flaws) = match (own, newest) {
            (Ok(own), _) => own,
            (Err(flaw), Ok((level, _))) => (level, vec![flaw]),
            (Err(flaw), Err(_)) => return Err(self.locate(&flaw)),
        };
        if is_good_later {
            flaws[0].cause += &format!("; `version = {NEWEST}` allows this");
        }
        Ok((level, flaws))
    }

    /// Whether its own version knows all its keys and words.
    pub fn fits_its_version(&self) -> bool {
        BAKERS[self.version - 1](&self.text).is_ok()
    }

    fn locate(&self, flaw: &Flaw) -> Problem {
        Problem::at(self.text.as_bytes(), flaw.span.clone(), &flaw.cause)
    }

    pub fn level_data(&self) -> Result<LevelData, Problem> {
        versioned::read_as::<LevelData, _>(&self.text)
    }

    /// The same file, changed only where it differs from `new`.
    pub fn with(&self, new: &LevelData) -> Result<Self, Problem> {
        let old = self.level_data()?;
        if old == *new {
            return Ok(self.clone());
        }
        let [old, new] = [&old, new].map(|keys| to_document(keys).map_err(Problem::new));
        let mut toml = DocumentMut::from_str(&self.text).map_err(Problem::new)?;
        merge(toml.as_table_mut(), old?.as_table(), new?.as_table());
        Self::parse(&encoding::encode_like(&self.bytes, &toml.to_string()))
    }
}
