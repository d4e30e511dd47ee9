//! `--set KEY=A,B,C`: variants of a level in which some of its numbers are changed.

use std::{fmt, str::FromStr};

use toml_edit::{DocumentMut, Item, Value};
use zuma_core::{
    formats::{Problem, encoding},
    level::Level,
};

/// Keys that may be named without their table, listed by table.
const SHORT_KEYS: [(&str, &[&str]); 2] =
    [("track", &["balls", "rush", "corners"]), ("boss", &["hearts", "rest"])];

/// A key of a level file, and the numbers to try for it.
#[derive(Clone, Debug)]
pub struct Sweep {
    pub key: String,
    pub values: Vec<Value>,
}

impl FromStr for Sweep {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let is_key = |key: &str| {
            key.split('.').all(|part| !part.is_empty() && part.chars().all(char::is_alphanumeric))
        };
        let (key, values) = text
            .split_once('=')
            .map(|(key, values)| (key.trim(), values))
            .filter(|(key, _)| is_key(key))
            .ok_or("expected a key and its numbers, as in tempo=1.4,1.6,1.8")?;
        let number = |text: &str| {
            let fraction = || text.parse().ok().filter(|it: &f64| it.is_finite()).map(Value::from);
            let whole = text.parse::<i64>().ok().map(Value::from);
            whole.or_else(fraction).ok_or_else(|| format!("{text:?} is not a number"))
        };
        let values = values.split(',').map(str::trim).map(number).collect::<Result<_, _>>()?;
        Ok(Self { key: key.to_owned(), values })
    }
}

impl Sweep {
    /// The path of the key in the TOML document: its tables and lists, and then its own name.
    pub fn path(&self) -> Vec<&str> {
        let table = SHORT_KEYS.iter().find(|(_, keys)| keys.contains(&self.key.as_str()));
        table.map(|(table, _)| *table).into_iter().chain(self.key.split('.')).collect()
    }
}

/// A choice of one number from each sweep. It displays as `tempo=1.4 colours=5`.
#[derive(Clone, Default)]
pub(super) struct Variant<'a>(Vec<(&'a Sweep, &'a Value)>);

impl<'a> Variant<'a> {
    /// Every combination, with the last sweep changing fastest. Without a sweep there is one.
    pub fn all(sweeps: &'a [Sweep]) -> Vec<Self> {
        sweeps.iter().fold(vec![Self::default()], |variants, sweep| {
            let extended = |Self(others): Self| {
                sweep
                    .values
                    .iter()
                    .map(move |value| Self([&others[..], &[(sweep, value)]].concat()))
            };
            variants.into_iter().flat_map(extended).collect()
        })
    }

    pub fn name(&self) -> Option<String> {
        (!self.0.is_empty()).then(|| self.to_string())
    }

    /// Builds the playable level from `file`, with this variant's numbers. The text is changed
    /// before it is parsed, so that defaults which depend on those numbers follow.
    pub fn bake(&self, file: &[u8]) -> Result<Level, Problem> {
        let mut toml = DocumentMut::from_str(&encoding::text(file)?).map_err(Problem::new)?;
        let refuse = |cause: &str| Problem::new(format!("with {self}: {cause}"));
        for (sweep, value) in &self.0 {
            set(toml.as_item_mut(), &sweep.path(), value)
                .ok_or_else(|| refuse(&format!("the level has no number `{}`", sweep.key)))?;
        }
        // The error loses its line, which would be of the changed text and not of the user's file.
        Level::parse(toml.to_string().as_bytes()).map_err(|problem| refuse(&problem.message()))
    }
}

impl fmt::Display for Variant<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let settings = self.0.iter().map(|(sweep, value)| format!("{}={value}", sweep.key));
        f.write_str(&settings.collect::<Vec<_>>().join(" "))
    }
}

/// Sets the number at `path`, or returns `None` if there is no such number. A number in the path
/// picks from a list, counted from 1; a name applies to each of a list's tables.
fn set(item: &mut Item, path: &[&str], value: &Value) -> Option<()> {
    let Some((&name, rest)) = path.split_first() else {
        let is_number = item.is_none() || item.is_integer() || item.is_float();
        return is_number.then(|| *item = value.clone().into());
    };
    if let Ok(position) = name.parse::<usize>() {
        set(item.get_mut(position.checked_sub(1)?)?, rest, value)
    } else if item.is_table_like() {
        set(item.as_table_like_mut()?.entry(name).or_insert(Item::None), rest, value)
    } else {
        let tables = (0..).take_while(|&index: &usize| item.get(index).is_some()).count();
        (0..tables.max(1)).try_for_each(|index| set(item.get_mut(index)?, path, value))
    }
}
