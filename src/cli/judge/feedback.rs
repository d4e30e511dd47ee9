//! `--feedback`: a web page for each student, which says nothing of the others.

use std::{collections::HashSet, path::Path};

use zuma_tools::{
    judge::{Judgement, Verdict},
    storage::{FileError, user::slug, write},
};

use super::findings::{Finding, findings, headline};
use crate::cli::output::escape_html;

/// A later run writes the same names, and so replaces the pages.
pub(super) fn write_pages(
    folder: &Path,
    judgements: &[Judgement],
    tests: &[String],
) -> Result<(), FileError> {
    let mut used = HashSet::new();
    for judgement in judgements {
        let stem = Some(slug(&judgement.mark.student)).filter(|stem| !stem.is_empty());
        let stem = stem.as_deref().unwrap_or("student");
        let mut name = format!("{stem}.html");
        for copy in 2.. {
            if used.insert(name.clone()) {
                break;
            }
            name = format!("{stem}_{copy}.html");
        }
        write::with_folder(&folder.join(name), page(judgement, tests).as_bytes())?;
    }
    Ok(())
}

fn page(judgement: &Judgement, tests: &[String]) -> String {
    let finding = |finding| match finding {
        Finding::Sentence(sentence) => format!("<p>{}</p>\n", escape_html(&sentence)),
        Finding::Quote { heading, text } => {
            format!("<h2>{heading}</h2>\n<pre>{}</pre>\n", escape_html(text))
        }
    };
    let test = |(name, &passed): (&String, &bool)| {
        let (class, sign) = if passed { ("passed", '✓') } else { ("failed", '✗') };
        format!("<li class=\"{class}\">{sign} {}</li>\n", escape_html(name))
    };
    let mut body = String::from_iter(findings(judgement).into_iter().map(finding));
    if judgement.verdict != Verdict::NotMarked {
        let items = String::from_iter(tests.iter().zip(&judgement.mark.passes).map(test));
        body += &format!("<h2>The tests</h2>\n<ul>\n{items}</ul>\n");
    }
    let (student, headline) = (escape_html(&judgement.mark.student), headline(judgement));
    format!(
        r#"<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>I. 382: {student}</title>
<style>
{}</style>
<h1>{student}</h1>
<p class="headline">Problem I. 382, Zuma: {headline}</p>
{body}</html>
"#,
        include_str!("feedback.css")
    )
}
