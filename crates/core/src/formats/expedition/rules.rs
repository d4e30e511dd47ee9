//! Reads a [`Rulebook`] from the texts of `expedition.toml` and `charms.toml`.

use super::rules_v1::RulesFileV1;
use crate::{
    charm::CharmCatalogue,
    expedition::{Rulebook, Rules},
    formats::{
        Problem, encoding,
        error::{RulebookFile, RunError},
        versioned::{read_as, version},
    },
};

const NEWEST_VERSION: usize = 1;

impl Rulebook {
    /// The size of the largest file of rules or of charms that is read.
    pub const MAX_FILE_BYTES: u64 = 1 << 20;

    /// An error names the one of the two files that it is in.
    pub fn parse(rules: &[u8], charms: &[u8]) -> Result<Self, (RulebookFile, Problem)> {
        let in_rules = |problem| (RulebookFile::Rules, problem);
        let in_charms = |problem| (RulebookFile::Charms, problem);
        let rules_text = whole_lines(rules).map_err(in_rules)?;
        version(&rules_text, NEWEST_VERSION).map_err(in_rules)?;
        let rulebook = Self {
            rules: read_as::<RulesFileV1, Rules>(&rules_text).map_err(in_rules)?,
            catalogue: CharmCatalogue::parse(charms).map_err(in_charms)?,
            rules_text,
            charms_text: whole_lines(charms).map_err(in_charms)?,
        };
        rulebook.validate().map_err(|error| in_rules(Problem::new(RunError::Rules(error))))?;
        Ok(rulebook)
    }
}

/// The text as a run's file gives it back: each line ends in `\n`, with no spaces before that.
fn whole_lines(bytes: &[u8]) -> Result<String, Problem> {
    Ok(encoding::text(bytes)?.lines().flat_map(|line| [line.trim_end(), "\n"]).collect())
}
