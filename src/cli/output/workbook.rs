//! The marks as an Excel workbook: a summary, and a grid of students by tests.

use std::{
    fmt::Write as _,
    io::{Cursor, Write},
    path::Path,
};

use serde::Serialize;
use serde_json::Value;
use unicode_width::UnicodeWidthStr;
use zip::{ZipWriter, write::SimpleFileOptions};
use zuma_tools::{
    batch::Mark,
    storage::{FileError, write},
};

use super::{
    escaped,
    sheet::{Fields, Sheet},
};

/// Excel's limits. A cell may hold 32,767 UTF-16 units, and spelling characters out lengthens a text.
const MOST_COLUMNS: usize = 16_384;
const LONGEST_TEXT: usize = 3000;
const WIDEST_COLUMN: usize = 60;

const SCHEMAS: &str = "http://schemas.openxmlformats.org";

/// The styles of `styles.xml`, in its order.
#[derive(Clone, Copy)]
enum Style {
    Plain,
    Text,
    Heading,
    Passed,
    Failed,
}

type Row = Vec<(Value, Style)>;

/// `mark` finds the mark in a record.
pub(in crate::cli) fn write_workbook<R: Serialize>(
    file: &Path,
    records: &[R],
    mark: fn(&R) -> &Mark,
    tests: &[String],
) -> Result<(), FileError> {
    let build = || -> Sheet {
        if tests.len() + 2 > MOST_COLUMNS {
            return Err("a workbook has too few columns for so many tests".into());
        }
        package([("Summary", summary(records)?), ("Tests", grid(records.iter().map(mark), tests))])
    };
    write::whole(file, &build().map_err(|cause| FileError::because(file, cause))?)
}

fn summary(records: &[impl Serialize]) -> serde_json::Result<Vec<Row>> {
    let mut rows = Vec::new();
    for record in records {
        let Fields(fields) = Fields::of(record)?;
        if rows.is_empty() {
            rows.push(headings(fields.iter().map(|(name, _)| name.as_str())));
        }
        let style = |value: &Value| if value.is_string() { Style::Text } else { Style::Plain };
        rows.push(fields.iter().map(|(_, value)| (value.clone(), style(value))).collect());
    }
    Ok(rows)
}

fn grid<'a>(marks: impl Iterator<Item = &'a Mark>, tests: &[String]) -> Vec<Row> {
    let row = |mark: &Mark| {
        let cell = |&passed: &bool| {
            (u8::from(passed).into(), if passed { Style::Passed } else { Style::Failed })
        };
        let student =
            [(mark.student.clone().into(), Style::Text), (mark.passed.into(), Style::Plain)];
        student.into_iter().chain(mark.passes.iter().map(cell)).collect()
    };
    let names = ["student", "passed"].into_iter().chain(tests.iter().map(String::as_str));
    [headings(names)].into_iter().chain(marks.map(row)).collect()
}

fn headings<'a>(names: impl Iterator<Item = &'a str>) -> Row {
    names.map(|name| (name.into(), Style::Heading)).collect()
}

/// `A` to `Z`, and then `AA`.
fn column_name(index: usize) -> String {
    let letter = char::from(b'A' + (index % 26) as u8);
    (index / 26).checked_sub(1).map(column_name).unwrap_or_default()
        + letter.encode_utf8(&mut [0; 4])
}

/// The first row and column stay in view.
fn worksheet(rows: &[Row]) -> Result<String, std::fmt::Error> {
    let mut xml = format!(
        r#"<worksheet xmlns="{SCHEMAS}/spreadsheetml/2006/main"><sheetViews><sheetView workbookViewId="0"><pane xSplit="1" ySplit="1" topLeftCell="B2" activePane="bottomRight" state="frozen"/></sheetView></sheetViews><cols>"#
    );
    for column in 0..rows.first().map_or(1, Vec::len) {
        let widths = rows.iter().filter_map(|row| Some(row.get(column)?.0.as_str()?.width()));
        let (number, width) = (column + 1, widths.max().unwrap_or(0).min(WIDEST_COLUMN) + 2);
        write!(xml, r#"<col min="{number}" max="{number}" width="{width}" customWidth="1"/>"#)?;
    }
    xml += "</cols><sheetData>";
    for (number, row) in (1..).zip(rows) {
        write!(xml, r#"<row r="{number}">"#)?;
        for (column, (value, style)) in row.iter().enumerate().filter(|(_, cell)| !cell.0.is_null())
        {
            write!(xml, r#"<c r="{}{number}" s="{}""#, column_name(column), *style as u8)?;
            match value.as_str().map(|text| String::from_iter(text.chars().take(LONGEST_TEXT))) {
                Some(text) => write!(
                    xml,
                    r#" t="inlineStr"><is><t xml:space="preserve">{}</t></is></c>"#,
                    literal(&text)
                )?,
                None => write!(xml, "><v>{value}</v></c>")?,
            }
        }
        xml += "</row>";
    }
    Ok(xml + "</sheetData></worksheet>")
}

/// Excel reads `_x0041_` as an `A`, unless its first sign is itself written so.
fn literal(text: &str) -> String {
    let mut text = escaped(text);
    let is_code = |at: &usize| {
        let code = text.as_bytes().get(at + 2..at + 7);
        code.is_some_and(|code| code[..4].iter().all(u8::is_ascii_hexdigit) && code[4] == b'_')
    };
    for at in Vec::from_iter(text.rmatch_indices("_x").map(|(at, _)| at).filter(is_code)) {
        text.insert_str(at, "_x005F");
    }
    text
}

fn package(sheets: [(&str, Vec<Row>); 2]) -> Sheet {
    let kind = "application/vnd.openxmlformats-officedocument.spreadsheetml";
    let relation = |id: &str, kind: &str, target: &str| {
        format!(
            r#"<Relationship Id="{id}" Type="{SCHEMAS}/officeDocument/2006/relationships/{kind}" Target="{target}"/>"#
        )
    };
    let relations = |all: &str| {
        format!(
            r#"<Relationships xmlns="{SCHEMAS}/package/2006/relationships">{all}</Relationships>"#
        )
    };
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    let mut add = |name: &str, xml: &str| -> zip::result::ZipResult<()> {
        zip.start_file(name, SimpleFileOptions::default())?;
        Ok(write!(zip, r#"<?xml version="1.0" encoding="UTF-8" standalone="yes"?>{xml}"#)?)
    };
    let (mut types, mut listed, mut related) =
        (String::new(), String::new(), relation("styles", "styles", "styles.xml"));
    for (number, (name, _)) in (1..).zip(&sheets) {
        write!(
            types,
            r#"<Override PartName="/xl/worksheets/sheet{number}.xml" ContentType="{kind}.worksheet+xml"/>"#
        )?;
        write!(listed, r#"<sheet name="{name}" sheetId="{number}" r:id="sheet{number}"/>"#)?;
        related += &relation(
            &format!("sheet{number}"),
            "worksheet",
            &format!("worksheets/sheet{number}.xml"),
        );
    }
    add(
        "[Content_Types].xml",
        &format!(
            r#"<Types xmlns="{SCHEMAS}/package/2006/content-types"><Default Extension="rels" ContentType="application/vnd.openxmlformats-package.relationships+xml"/><Default Extension="xml" ContentType="application/xml"/><Override PartName="/xl/workbook.xml" ContentType="{kind}.sheet.main+xml"/><Override PartName="/xl/styles.xml" ContentType="{kind}.styles+xml"/>{types}</Types>"#
        ),
    )?;
    add("_rels/.rels", &relations(&relation("book", "officeDocument", "xl/workbook.xml")))?;
    add(
        "xl/workbook.xml",
        &format!(
            r#"<workbook xmlns="{SCHEMAS}/spreadsheetml/2006/main" xmlns:r="{SCHEMAS}/officeDocument/2006/relationships"><bookViews><workbookView/></bookViews><sheets>{listed}</sheets></workbook>"#
        ),
    )?;
    add("xl/_rels/workbook.xml.rels", &relations(&related))?;
    add("xl/styles.xml", include_str!("styles.xml"))?;
    for (number, (_, rows)) in (1..).zip(&sheets) {
        add(&format!("xl/worksheets/sheet{number}.xml"), &worksheet(rows)?)?;
    }
    Ok(zip.finish()?.into_inner())
}
