//! [`LevelDocument`]: a level file as its author wrote it. It can be baked, and it can be changed
//! and saved with its comments and the order of its keys intact.
//!
//! To bake is to turn the file into a playable [`Level`], with its tracks' curves sampled into
//! points. A [`Flaw`] is a limit or a rule that the level breaks.

use std::{ops::Range, str::FromStr};

use serde::de::DeserializeOwned;
use toml_edit::{DocumentMut, ser::to_document};

use super::{LevelData, merge::merge_table, v1::LevelFileV1, v2::LevelFileV2, v3::LevelFileV3};
use crate::{
    formats::{Problem, TomlError, encoding, error::LevelError, toml_parse::from_toml, versioned},
    game::SimVersion,
    level::{Flaw, FlawKind, Level, LevelPart, Look, ParsedLevel},
};

/// An error lists this many flaws, and counts the rest. More would scroll the first out of sight.
const MAX_FLAWS_LISTED: usize = 20;

/// A TOML error, with the bytes of the file that it is about.
type SchemaError = (Range<usize>, TomlError);

/// One version of the level format.
struct LevelFormat {
    check_schema: fn(&str) -> Result<(), SchemaError>,
    /// The simulation that plays its levels, unless they name another. It decides their limits and
    /// defaults.
    simulation: SimVersion,
}

/// Version 1 first.
const VERSIONS: &[LevelFormat] = &[
    LevelFormat { check_schema: check_schema::<LevelFileV1>, simulation: SimVersion::V1 },
    LevelFormat { check_schema: check_schema::<LevelFileV2>, simulation: SimVersion::V2 },
    LevelFormat { check_schema: check_schema::<LevelFileV3>, simulation: SimVersion::V2 },
];

pub const NEWEST_LEVEL_VERSION: usize = VERSIONS.len();

/// The simulation that plays a level of this `version` which has no `simulation` key.
pub(super) fn default_simulation(version: usize) -> Option<SimVersion> {
    Some(VERSIONS.get(version.checked_sub(1)?)?.simulation)
}

fn check_schema<Schema: DeserializeOwned>(text: &str) -> Result<(), SchemaError> {
    from_toml::<Schema>(text).map(drop)
}

/// Any TOML file with a known level version. It may be full of flaws, as an unfinished level is.
#[derive(Clone, Debug)]
pub struct LevelDocument {
    /// The decoded file. A flaw's span counts the bytes of this.
    text: String,
    version: usize,
    /// What saving writes. These are the file's own bytes until something is changed.
    bytes: Vec<u8>,
}

impl LevelDocument {
    pub fn parse(bytes: &[u8]) -> Result<Self, Problem> {
        let text = encoding::text(bytes)?;
        Ok(Self {
            version: versioned::version(&text, NEWEST_LEVEL_VERSION)?,
            text,
            bytes: bytes.into(),
        })
    }

    pub fn to_bytes(&self) -> &[u8] {
        &self.bytes
    }

    /// The level, ready to play. If it has flaws, the error reports them all.
    pub fn bake(&self) -> Result<Level, Problem> {
        let (level, flaws) = self.preview()?;
        self.problem_with(&flaws).map_or(Ok(level), Err)
    }

    /// The error that points at each of `flaws` in this file's text. `None` if there are no flaws.
    pub fn problem_with(&self, flaws: &[Flaw]) -> Option<Problem> {
        let mut problems = flaws.iter().take(MAX_FLAWS_LISTED).map(|flaw| {
            Problem::at(self.text.as_bytes(), flaw.span.clone(), LevelError::Flaw(flaw.clone()))
        });
        let first = problems.next()?;
        let unlisted = flaws.len().saturating_sub(MAX_FLAWS_LISTED);
        let more = (unlisted > 0).then(|| Problem::new(LevelError::MoreFlaws(unlisted)));
        Some(first.with_others(problems.chain(more)))
    }

    /// As much of the level as can be baked, and all its flaws. With any flaw, the level is only
    /// for looking at. It fails only if the file's keys cannot be read.
    ///
    /// Each list of the level is cut to its limit, however long it is in the file.
    pub fn preview(&self) -> Result<(Level, Vec<Flaw>), Problem> {
        let newer_syntax = self.check_syntax()?;
        let parsed: ParsedLevel = versioned::read_as::<ParsedLevel, _>(&self.text)?;
        let validate = |version: usize| parsed.validate(VERSIONS[version - 1].simulation);

        let (level, mut flaws) = match newer_syntax {
            // A look is dropped, so that no file is read for a key that this version lacks.
            Some((flaw, version)) => {
                (Level { look: Look::default(), ..validate(version).0 }, vec![flaw])
            }
            None => validate(self.version),
        };
        // If the file would have no flaw under a later version, its first flaw says so.
        if let Some(first) = flaws.first_mut() {
            first.allowed_in_version =
                self.later_versions_that_fit().find(|&version| validate(version).1.is_empty());
        }
        Ok((level, flaws))
    }

    /// Checks the file's keys, keywords and types. If only a later version's schema fits them, the
    /// file can still be previewed, so that is returned as a flaw, with that version.
    pub(super) fn check_syntax(&self) -> Result<Option<(Flaw, usize)>, Problem> {
        let Err((span, error)) = self.check_schema_of(self.version) else { return Ok(None) };
        let (kind, version) = match (error, self.later_versions_that_fit().next()) {
            (
                TomlError::UnknownKey { key: name, message, .. }
                | TomlError::UnknownWord { word: name, message, .. },
                Some(version),
            ) => (FlawKind::NotInThisVersion { name, message }, version),
            (TomlError::MissingKey(key), Some(version)) => (FlawKind::MissingKey(key), version),
            (error, _) => return Err(Problem::at(self.text.as_bytes(), span, error)),
        };
        Ok(Some((Flaw::new(kind, LevelPart::General, span, None), version)))
    }

    /// The versions after the file's own whose schemas it fits, the oldest first.
    fn later_versions_that_fit(&self) -> impl Iterator<Item = usize> {
        let later = self.version + 1..=NEWEST_LEVEL_VERSION;
        later.filter(|&version| self.check_schema_of(version).is_ok())
    }

    fn check_schema_of(&self, version: usize) -> Result<(), SchemaError> {
        (VERSIONS[version - 1].check_schema)(&self.text)
    }

    /// Whether the version that the file states has all the file's keys and keywords.
    pub fn fits_its_version(&self) -> bool {
        self.check_schema_of(self.version).is_ok()
    }

    pub fn level_data(&self) -> Result<LevelData, Problem> {
        versioned::read_as::<LevelData, _>(&self.text)
    }

    /// This file, changed only where its data differs from `new`.
    pub fn with_data(&self, new: &LevelData) -> Result<Self, Problem> {
        let old = self.level_data()?;
        if old == *new {
            return Ok(self.clone());
        }
        let old = to_document(&old).map_err(Problem::new)?;
        let new = to_document(new).map_err(Problem::new)?;
        let mut file = DocumentMut::from_str(&self.text).map_err(Problem::new)?;
        merge_table(file.as_table_mut(), old.as_table(), new.as_table());
        Self::parse(&encoding::encode_like(&self.bytes, &file.to_string()))
    }
}
