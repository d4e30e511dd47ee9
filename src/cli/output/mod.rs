//! The forms in which `batch` and `judge` give their results: a table, JSON Lines, CSV or a
//! workbook.

mod records;
mod workbook;

use std::path::Path;

use clap::Args;
use serde::Serialize;
use unicode_width::UnicodeWidthStr;
use zuma_core::text::printable;
use zuma_tools::storage::{AtomicFile, FileError, FileOperation, read, signals};

pub(super) use self::{records::json_lines, workbook::write_workbook};
use super::{Failure, terminal};

/// The style sheet of the web pages that `--report` writes.
pub(super) const REPORT_STYLE: &str = include_str!("report.css");

#[derive(Args)]
pub(super) struct OutputFlags {
    /// Print JSON Lines instead of the table
    #[arg(long, conflicts_with = "csv")]
    json: bool,
    /// Print CSV, for a spreadsheet, instead of the table
    #[arg(long)]
    csv: bool,
}

impl OutputFlags {
    /// Prints the errors on standard error, and then the table or the records, and the summary.
    /// With `--json` or `--csv`, standard output holds the records and nothing else.
    pub fn print<'a>(
        &self,
        records: &[impl Serialize],
        errors: impl Iterator<Item = &'a FileError>,
        table: impl Fn() -> String,
        summary: &str,
    ) -> Result<(), Failure> {
        errors.for_each(|error| terminal::print_to_stderr(format_args!("{}\n", error.report())));
        let bytes = match (self.json, self.csv) {
            (true, _) => records::json_lines(records),
            (_, true) => records::csv(records),
            _ => return terminal::print(format!("{}\n{summary}\n", table()).as_bytes()),
        };
        terminal::print(&bytes.map_err(Failure::because)?)?;
        terminal::print_to_stderr(summary);
        Ok(())
    }
}

/// Checks before a long run that `file` can be written, and has one of the `extensions`. The
/// extension protects the input that `--xlsx programs/*` would name.
pub(super) fn check_target(file: Option<&Path>, extensions: &[&str]) -> Result<(), FileError> {
    let Some(file) = file else { return Ok(()) };
    if !extensions.contains(&read::extension(file).as_str()) {
        return Err(FileError::in_english(
            file,
            format!("its name must end in .{}", extensions[0]),
        ));
    }
    signals::listen();
    AtomicFile::new(file)
        .map(drop)
        .map_err(|error| FileError::io(file, FileOperation::Write, &error))
}

/// One long name should not push every other row's columns off the screen.
const MAX_COLUMN_WIDTH: usize = 72;

/// A text table whose columns line up in a terminal. Control characters in cells are spelled out.
pub(super) fn aligned_table<const N: usize>(
    headings: [&str; N],
    rows: impl Iterator<Item = [String; N]>,
) -> String {
    let mut lines = vec![headings.map(str::to_owned)];
    lines.extend(rows.map(|row| row.map(|cell| printable(&cell))));
    let widths: [usize; N] = std::array::from_fn(|column| {
        lines.iter().map(|line| line[column].width()).max().unwrap_or(0).min(MAX_COLUMN_WIDTH)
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

/// Spells out the control characters in users' text, but keeps its line ends. The two code points
/// that XML forbids are replaced.
fn printable_lines(text: &str) -> String {
    let lines: Vec<_> = text.lines().map(printable).collect();
    lines.join("\n").replace(['\u{fffe}', '\u{ffff}'], "\u{fffd}")
}

/// Users' text, made safe for an HTML element or attribute.
pub(super) fn escape_html(text: &str) -> String {
    let text = printable_lines(text);
    text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;").replace('"', "&quot;")
}
