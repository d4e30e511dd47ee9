//! Reads the [`VersusRules`] from the text of `assets/versus/rules.toml`.

use super::{
    Problem, encoding,
    versioned::{read_as, version},
};
use crate::game::VersusRules;

const NEWEST_VERSION: usize = 1;

impl VersusRules {
    pub fn parse(bytes: &[u8]) -> Result<Self, Problem> {
        let text = encoding::text(bytes)?;
        version(&text, NEWEST_VERSION)?;
        read_as::<Self, Self>(&text)
    }
}
