//! Results as a table, as records, and as a workbook.

mod sheet;
mod workbook;

use std::path::Path;

use clap::Args;
use serde::Serialize;
use unicode_width::UnicodeWidthStr;
use zuma_core::text::printable;
use zuma_tools::storage::{Draft, FileError, read, signals};

pub(super) use self::workbook::write_workbook;
use super::{Failure, terminal};

#[derive(Args)]
pub(super) struct FormFlags {
    /// Print JSON Lines instead of the table
    #[arg(long, conflicts_with = "csv")]
    json: bool,
    /// Print CSV, for a spreadsheet, instead of the table
    #[arg(long)]
    csv: bool,
}

impl FormFlags {
    /// With `--json` or `--csv`, standard output holds the records and nothing else.
    pub fn print<'a>(
        &self,
        records: &[impl Serialize],
        errors: impl Iterator<Item = &'a FileError>,
        table: impl Fn() -> String,
        summary: &str,
    ) -> Result<(), Failure> {
        errors.for_each(|error| terminal::tell(format_args!("{}\n", error.report())));
        let sheet = match (self.json, self.csv) {
            (true, _) => sheet::json_lines(records),
            (_, true) => sheet::csv(records),
            _ => return terminal::print(format!("{}\n{summary}\n", table()).as_bytes()),
        };
        terminal::print(&sheet.map_err(Failure::because)?)?;
        terminal::tell(summary);
        Ok(())
    }
}

/// Says before the work what would keep its result from being written. The extension spares the
/// input that `--xlsx programs/*` would name.
pub(super) fn check_target(file: Option<&Path>, extensions: &[&str]) -> Result<(), FileError> {
    let Some(file) = file else { return Ok(()) };
    if !extensions.contains(&read::extension(file).as_str()) {
        return Err(FileError::because(file, format!("its name must end in .{}", extensions[0])));
    }
    signals::listen();
    Draft::new(file).map(drop).map_err(|error| FileError::io(file, "write", &error))
}

/// One long name should not push every other row's columns off the screen.
const WIDEST_COLUMN: usize = 72;

pub(super) fn aligned<const N: usize>(
    heads: [&str; N],
    rows: impl Iterator<Item = [String; N]>,
) -> String {
    let mut lines = vec![heads.map(str::to_owned)];
    lines.extend(rows.map(|row| row.map(|cell| printable(&cell))));
    let widths: [usize; N] = std::array::from_fn(|column| {
        lines.iter().map(|line| line[column].width()).max().unwrap_or(0).min(WIDEST_COLUMN)
    });
    let mut table = String::new();
    for line in &lines {
        for (cell, width) in line.iter().zip(widths) {
            table.push_str(cell);
            table.extend(std::iter::repeat_n(' ', width.saturating_sub(cell.width()) + 2));
        }
        table.truncate(table.trim_end().len());
        table.push('\n');
    }
    table
}

/// Text for XML or HTML. Line ends stay, and what else a terminal would obey is spelled out.
pub(super) fn escaped(text: &str) -> String {
    let lines: Vec<_> = text.lines().map(printable).collect();
    let text = lines.join("\n").replace(['\u{fffe}', '\u{ffff}'], "\u{fffd}");
    text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;").replace('"', "&quot;")
}
