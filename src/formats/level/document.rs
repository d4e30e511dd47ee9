//! A level as its author wrote it, which can be changed and saved with its comments and order.

use std::{ops::Range, str::FromStr};

use toml_edit::{Array, ArrayOfTables, DocumentMut, TableLike, Value};

use super::{Flaw, v1, v2};
use crate::{
    formats::{Problem, encoding, versioned},
    game::Level,
    text::counted,
};

/// More than this would bury the first ones in a terminal.
const FLAWS_TOLD: usize = 20;

/// Version 1 first.
const BAKERS: &[fn(&str) -> Result<Level, Vec<Flaw>>] = &[v1::bake, v2::bake];

/// Any TOML with a level's version. It may be full of flaws, as a level in the making is.
#[derive(Clone, Debug)]
pub(crate) struct LevelDocument {
    /// What a flaw's span counts in.
    text: String,
    version: usize,
    /// What saving writes: the file itself, until something changes.
    bytes: Vec<u8>,
}

impl LevelDocument {
    pub fn parse(bytes: &[u8]) -> Result<Self, Problem> {
        let text = encoding::text(bytes)?;
        Ok(Self { version: versioned::version(&text, BAKERS.len())?, text, bytes: bytes.into() })
    }

    /// The level, or a problem that tells of every flaw.
    pub fn bake(&self) -> Result<Level, Problem> {
        self.examine().map_err(|flaws| {
            let locate =
                |flaw: &Flaw| Problem::at(self.text.as_bytes(), flaw.span.clone(), &flaw.cause);
            let untold = flaws.len().checked_sub(FLAWS_TOLD).filter(|&more| more > 0);
            let untold =
                untold.map(|more| Problem::new(format!("and {}", counted(more, "more flaw"))));
            let others = flaws[1..].iter().take(FLAWS_TOLD - 1).map(locate);
            locate(&flaws[0]).with_others(others.chain(untold))
        })
    }

    fn examine(&self) -> Result<Level, Vec<Flaw>> {
        BAKERS[self.version - 1](&self.text).map_err(|mut flaws| {
            let is_good_later = |later: &usize| BAKERS[later - 1](&self.text).is_ok();
            if let Some(later) = (self.version + 1..=BAKERS.len()).find(is_good_later) {
                flaws[0].cause += &format!("; `version = {later}` allows this");
            }
            flaws
        })
    }
}

/// The table that a key stands in.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Table {
    Level,
    /// Counted from 0.
    Track(usize),
}

#[cfg_attr(not(test), expect(dead_code, reason = "no command changes a level"))]
impl LevelDocument {
    pub fn flaws(&self) -> Vec<Flaw> {
        self.examine().err().unwrap_or_default()
    }

    pub fn to_bytes(&self) -> &[u8] {
        &self.bytes
    }

    /// Gives a key a value. The comments round an older value stay.
    pub fn set(&mut self, table: Table, key: &str, value: impl Into<Value>) -> Result<(), Problem> {
        let mut value = value.into();
        self.change(table, |table| match table.get_mut(key).and_then(|old| old.as_value_mut()) {
            Some(old) => {
                *value.decor_mut() = old.decor().clone();
                *old = value;
            }
            None => _ = table.insert(key, value.into()),
        })
    }

    /// Leaves a key to its default.
    pub fn remove(&mut self, table: Table, key: &str) -> Result<(), Problem> {
        self.change(table, |table| _ = table.remove(key))
    }

    /// Puts `new` in the place of some of a track's points, to move, insert or delete. The others
    /// keep their layout.
    pub fn splice_points(
        &mut self,
        track: usize,
        old: Range<usize>,
        new: &[[i64; 2]],
    ) -> Result<(), Problem> {
        let splice = |points: &mut Array| {
            let layout = points.get(old.start).map(|point| point.decor().clone());
            old.clone().for_each(|_| _ = points.remove(old.start));
            for (index, &point) in (old.start..).zip(new) {
                let mut point = Value::from_iter(point);
                *point.decor_mut() = layout.clone().unwrap_or_default();
                points.insert_formatted(index, point);
            }
        };
        self.change(Table::Track(track), |table| {
            table
                .get_mut("points")?
                .as_array_mut()
                .filter(|points| old.end <= points.len())
                .map(splice)
        })?
        .ok_or_else(|| Problem::new(format!("track {} has no point {}", track + 1, old.end)))
    }

    /// Adds a track after the others.
    pub fn add_track(&mut self, points: &[[i64; 2]]) -> Result<(), Problem> {
        let points = Value::from_iter(points.iter().map(|&point| Value::from_iter(point)));
        self.change_tracks(|tracks| tracks.push([("points", points)].into_iter().collect()))
    }

    pub fn remove_track(&mut self, track: usize) -> Result<(), Problem> {
        let mut index = 0..;
        self.change_tracks(|tracks| tracks.retain(|_| index.next() != Some(track)))
    }

    fn change_tracks(&mut self, change: impl FnOnce(&mut ArrayOfTables)) -> Result<(), Problem> {
        self.change(Table::Level, |level| {
            level
                .entry("track")
                .or_insert(ArrayOfTables::new().into())
                .as_array_of_tables_mut()
                .map(change)
        })?
        .ok_or_else(|| Problem::new("the tracks must be written as `[[track]]` tables"))
    }

    fn change<R>(
        &mut self,
        table: Table,
        change: impl FnOnce(&mut dyn TableLike) -> R,
    ) -> Result<R, Problem> {
        let mut toml = DocumentMut::from_str(&self.text).map_err(Problem::new)?;
        let result = change(match table {
            Table::Level => toml.as_table_mut(),
            Table::Track(index) => toml
                .get_mut("track")
                .and_then(|tracks| tracks.get_mut(index)?.as_table_like_mut())
                .ok_or_else(|| Problem::new(format!("there is no track {}", index + 1)))?,
        });
        *self = Self::parse(&encoding::encode_like(&self.bytes, &toml.to_string()))?;
        Ok(result)
    }
}
