//! Records for programs and spreadsheets. Users' text stays text in both.

use std::{error::Error, fmt::Write};

use serde::Serialize;

use crate::text::{is_steering, printable};

type Sheet = Result<Vec<u8>, Box<dyn Error>>;

pub(super) fn json_lines(records: &[impl Serialize]) -> Sheet {
    let mut lines = String::new();
    for record in records {
        for character in serde_json::to_string(record)?.chars() {
            // JSON allows these raw, but a terminal obeys them.
            if is_steering(character) {
                write!(lines, "\\u{:04x}", u32::from(character))?;
            } else {
                lines.push(character);
            }
        }
        lines.push('\n');
    }
    Ok(lines.into_bytes())
}

pub(super) fn csv(records: &[impl Serialize]) -> Sheet {
    // Written and read back, because only the CSV serialiser knows the columns' order.
    let mut plain = csv::Writer::from_writer(Vec::new());
    records.iter().try_for_each(|record| plain.serialize(record))?;
    let plain = plain.into_inner()?;
    let mut reader = csv::Reader::from_reader(plain.as_slice());
    let columns = reader.headers()?.clone();

    // Quotes keep a spreadsheet that splits at semicolons from splitting a name.
    let mut safe =
        csv::WriterBuilder::new().quote_style(csv::QuoteStyle::NonNumeric).from_writer(Vec::new());
    safe.write_record(&columns)?;
    for record in reader.records() {
        let record = record?;
        let field = |(column, value)| as_text(value, matches!(column, "file" | "student"));
        safe.write_record(columns.iter().zip(&record).map(field))?;
    }
    Ok(safe.into_inner()?)
}

/// An apostrophe stops a spreadsheet from reading a formula, or a name as a number or a date.
fn as_text(value: &str, is_name: bool) -> String {
    let value = printable(value);
    let is_formula = value.trim_start().starts_with(['=', '+', '-', '@']);
    let is_numeric =
        is_name && value.chars().all(|c| c.is_ascii_digit() || ".,:/-%eE ".contains(c));
    if is_formula || is_numeric { format!("'{value}") } else { value }
}
