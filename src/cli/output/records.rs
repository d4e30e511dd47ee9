//! `--json` and `--csv`: results as records for programs and spreadsheets. Users' text stays text
//! in both.

use std::{
    error::Error,
    fmt::{self, Write},
};

use serde::{
    Deserialize, Deserializer, Serialize,
    de::{MapAccess, Visitor},
};
use serde_json::Value;
use zuma_core::text::{is_control_or_invisible, printable};

type Encoded = Result<Vec<u8>, Box<dyn Error>>;

pub(in crate::cli) fn json_lines(records: &[impl Serialize]) -> Encoded {
    let mut lines = String::new();
    for record in records {
        for character in serde_json::to_string(record)?.chars() {
            // JSON allows these raw, but a terminal obeys them.
            if is_control_or_invisible(character) {
                write!(lines, "\\u{:04x}", u32::from(character))?;
            } else {
                lines.push(character);
            }
        }
        lines.push('\n');
    }
    Ok(lines.into_bytes())
}

pub(super) fn csv(records: &[impl Serialize]) -> Encoded {
    // Quotes keep a spreadsheet that splits at semicolons from splitting a name.
    let mut writer =
        csv::WriterBuilder::new().quote_style(csv::QuoteStyle::NonNumeric).from_writer(Vec::new());
    for (index, record) in records.iter().enumerate() {
        let Fields(fields) = Fields::of(record)?;
        if index == 0 {
            writer.write_record(fields.iter().map(|(column, _)| column))?;
        }
        writer.write_record(fields.iter().map(|(column, value)| match value {
            Value::Null => String::new(),
            Value::String(text) => csv_text(text, matches!(column.as_str(), "file" | "student")),
            other => other.to_string(),
        }))?;
    }
    Ok(writer.into_inner()?)
}

/// A record's fields in their order, which a JSON map forgets.
#[derive(Default)]
pub(super) struct Fields(pub Vec<(String, Value)>);

impl Fields {
    pub fn of(record: &impl Serialize) -> serde_json::Result<Self> {
        serde_json::from_str(&serde_json::to_string(record)?)
    }
}

impl<'de> Deserialize<'de> for Fields {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_map(Self::default())
    }
}

impl<'de> Visitor<'de> for Fields {
    type Value = Self;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a record")
    }

    fn visit_map<A: MapAccess<'de>>(mut self, mut map: A) -> Result<Self, A::Error> {
        while let Some(field) = map.next_entry()? {
            self.0.push(field);
        }
        Ok(self)
    }
}

/// A CSV cell for users' text. A leading apostrophe stops a spreadsheet from reading it as a
/// formula, or a name as a number or a date.
fn csv_text(value: &str, is_name: bool) -> String {
    let value = printable(value);
    let is_formula = value.trim_start().starts_with(['=', '+', '-', '@']);
    let is_numeric =
        is_name && value.chars().all(|c| c.is_ascii_digit() || ".,:/-%eE ".contains(c));
    if is_formula || is_numeric { format!("'{value}") } else { value }
}
