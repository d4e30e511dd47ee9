//! `--xlsx`: a class's marks as an Excel workbook, with a summary sheet and a students-by-tests grid.

use std::{error::Error, path::Path};

use rust_xlsxwriter::{ColNum, Format, FormatAlign, RowNum, Workbook, Worksheet, XlsxError};
use serde::Serialize;
use serde_json::Value;
use unicode_width::UnicodeWidthStr;
use zuma_tools::{
    batch::StudentMark,
    storage::{FileError, write},
};

use super::{printable_lines, records::Fields};

/// Excel's limit.
const MAX_COLUMNS: usize = 16_384;
/// A cell holds 32,767 UTF-16 units, and spelling out control characters lengthens a text.
const MAX_TEXT_CHARS: usize = 3000;
/// In characters.
const MAX_COLUMN_WIDTH: usize = 60;

#[derive(Clone, Copy)]
enum CellStyle {
    Plain,
    Heading,
    Passed,
    Failed,
    Percentage,
}

impl CellStyle {
    fn format(self) -> Format {
        match self {
            // A contest file has several lines.
            Self::Plain => Format::new().set_text_wrap().set_align(FormatAlign::Top),
            Self::Percentage => Self::Plain.format().set_num_format("0%"),
            Self::Heading => Format::new().set_bold(),
            Self::Passed => Format::new().set_background_color("#C6EFCE"),
            Self::Failed => Format::new().set_background_color("#FFC7CE"),
        }
    }
}

type SheetRow = Vec<(Value, CellStyle)>;

/// Writes one row for each record. `mark` finds the student's mark in a record, and `tests` names
/// the grid's columns.
pub(in crate::cli) fn write_workbook<R: Serialize>(
    file: &Path,
    records: &[R],
    mark: fn(&R) -> &StudentMark,
    tests: &[String],
) -> Result<(), FileError> {
    let build = || -> Result<Vec<u8>, Box<dyn Error>> {
        if tests.len() + 2 > MAX_COLUMNS {
            return Err("a workbook has too few columns for so many tests".into());
        }
        let mut workbook = Workbook::new();
        workbook.push_worksheet(worksheet("Summary", &summary_rows(records, mark)?)?);
        workbook.push_worksheet(worksheet("Tests", &grid_rows(records.iter().map(mark), tests))?);
        Ok(workbook.save_to_buffer()?)
    };
    write::atomically(file, &build().map_err(|cause| FileError::in_english(file, cause))?)
}

/// The fields that `--csv` prints, and after the number of tests the share of them that was passed.
fn summary_rows<R: Serialize>(
    records: &[R],
    mark: fn(&R) -> &StudentMark,
) -> serde_json::Result<Vec<SheetRow>> {
    let mut rows = Vec::new();
    for record in records {
        let (Fields(fields), StudentMark { passed, total, .. }) =
            (Fields::of(record)?, mark(record));
        let (mut headings, mut row) = (Vec::new(), SheetRow::new());
        for (name, value) in fields {
            headings.push(heading_of(&name));
            // A student who is not marked has no figures, so that no average counts them as 0.
            let is_shown = *total > 0 || !value.is_number();
            row.push((if is_shown { value } else { Value::Null }, CellStyle::Plain));
            if name == "total" {
                headings.push("Percentage".to_owned());
                // The quotient of 0 and 0 becomes an empty cell.
                row.push(((*passed as f64 / *total as f64).into(), CellStyle::Percentage));
            }
        }
        if rows.is_empty() {
            rows.push(heading_row(headings.iter().map(String::as_str)));
        }
        rows.push(row);
    }
    Ok(rows)
}

/// A field's name in words.
fn heading_of(field: &str) -> String {
    let words = match field {
        "total" => "tests",
        "expected" => "right answer",
        "given" => "program's answer",
        "fault" => "why there is no answer",
        "stderr" => "standard error",
        "departure" => "how it departs from the statement",
        _ => &field.replace('_', " "),
    };
    let (first, rest) = words.split_at(1);
    first.to_uppercase() + rest
}

/// A green 1 for each test that a student passed, and a red 0 for each other.
fn grid_rows<'a>(marks: impl Iterator<Item = &'a StudentMark>, tests: &[String]) -> Vec<SheetRow> {
    let row = |mark: &StudentMark| {
        let result = |&passed: &bool| {
            (u8::from(passed).into(), if passed { CellStyle::Passed } else { CellStyle::Failed })
        };
        let student = [mark.student.clone().into(), (mark.total > 0).then_some(mark.passed).into()];
        let student = student.map(|value| (value, CellStyle::Plain));
        student.into_iter().chain(mark.passes.iter().map(result)).collect()
    };
    let names = ["Student", "Passed"].into_iter().chain(tests.iter().map(String::as_str));
    [heading_row(names)].into_iter().chain(marks.map(row)).collect()
}

fn heading_row<'a>(names: impl Iterator<Item = &'a str>) -> SheetRow {
    names.map(|name| (name.into(), CellStyle::Heading)).collect()
}

/// A sheet whose first row and column stay in view, with columns as wide as their text.
fn worksheet(name: &str, rows: &[SheetRow]) -> Result<Worksheet, XlsxError> {
    let mut sheet = Worksheet::new();
    sheet.set_name(name)?.set_freeze_panes(1, 1)?;
    for column in 0..rows.first().map_or(0, Vec::len) {
        let texts = rows.iter().filter_map(|row| row.get(column)?.0.as_str());
        let widths = texts.flat_map(str::lines).map(UnicodeWidthStr::width);
        let width = widths.max().unwrap_or(0).min(MAX_COLUMN_WIDTH) + 2;
        sheet.set_column_width(column as ColNum, width as f64)?;
    }
    for (row, cells) in rows.iter().enumerate() {
        for (column, (value, style)) in cells.iter().enumerate() {
            let (row, column) = (row as RowNum, column as ColNum);
            if let Some(number) = value.as_f64() {
                sheet.write_number_with_format(row, column, number, &style.format())?;
            } else if let Some(text) = value.as_str() {
                let text = printable_lines(&String::from_iter(text.chars().take(MAX_TEXT_CHARS)));
                // The text format keeps a name such as `=1+1` text, even after the cell is edited.
                sheet.write_string_with_format(
                    row,
                    column,
                    text,
                    &style.format().set_num_format("@"),
                )?;
            }
        }
    }
    Ok(sheet)
}

#[cfg(test)]
mod tests {
    use std::{fs::File, io};

    use zuma_core::rules::Ruleset;
    use zuma_tools::batch::Attempt;

    use super::*;

    #[test]
    fn a_students_name_stays_text_and_each_test_has_its_cell() {
        let attempts = [true, false].map(|fits| Attempt { fits: vec![fits], failure: None });
        let mark =
            StudentMark::new("=1+1 <b> _x0041_\u{1b}".to_owned(), &attempts, &[Ruleset::default()]);
        let folder = tempfile::tempdir().unwrap();
        let file = folder.path().join("marks.xlsx");
        write_workbook(&file, &[mark], |mark| mark, &["1.in".into(), "2.in".into()]).unwrap();

        let mut zip = zip::ZipArchive::new(File::open(file).unwrap()).unwrap();
        let mut part = |name| io::read_to_string(zip.by_name(name).unwrap()).unwrap();
        let (texts, grid) = (part("xl/sharedStrings.xml"), part("xl/worksheets/sheet2.xml"));
        assert!(texts.contains("=1+1 &lt;b&gt; _x005F_x0041_") && !texts.contains('\u{1b}'));
        assert!(texts.contains(">Passed with best reading<") && texts.contains(">Percentage<"));
        assert!(!grid.contains("<f>") && grid.contains(r#"state="frozen""#));
        let value = |cell| grid.split_once(cell).unwrap().1.split(['<', '>']).nth(3).unwrap();
        assert_eq!([r#"r="B2""#, r#"r="C2""#, r#"r="D2""#].map(value), ["1", "1", "0"]);
    }
}
