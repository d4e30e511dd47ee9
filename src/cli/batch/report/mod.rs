//! `--report`: a study's results as one web page that needs no other file.

mod field;
mod scores;

use std::fmt::{self, Display, Formatter};

use zuma_core::text::counted;
use zuma_tools::batch::{Row, Trial};

use super::table::player_name;
use crate::cli::output::escaped;

/// One level's file, and its trials.
struct Subject<'a> {
    file: &'a str,
    trials: Vec<&'a Trial>,
}

pub(super) fn page(rows: &[Row]) -> String {
    let files = rows.chunk_by(|a, b| a.file == b.file).map(|rows| Subject {
        file: &rows[0].file,
        trials: rows.iter().filter_map(|row| row.trial.as_ref()).collect(),
    });
    let subjects: Vec<_> = files.filter(|subject| !subject.trials.is_empty()).collect();
    let games: usize = rows.iter().flat_map(|row| &row.trial).map(|it| it.games.len()).sum();
    let (levels, games) = (counted(subjects.len(), "level"), counted(games, "game"));
    let body = fmt::from_fn(|f| {
        errors(f, rows)?;
        win_rates(f, &subjects)?;
        (1..).zip(&subjects).try_for_each(|(number, subject)| details(f, number, subject))
    });
    format!(
        r#"<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>Zuma: {levels}, {games}</title>
<style>
{}</style>
<h1>{levels}, {games}</h1>
<p>These figures measure programs, not people.</p>
{body}</html>
"#,
        include_str!("style.css")
    )
}

fn errors(f: &mut Formatter<'_>, rows: &[Row]) -> fmt::Result {
    let errors: Vec<_> = rows.iter().filter_map(|row| row.error.as_ref()).collect();
    if errors.is_empty() {
        return Ok(());
    }
    writeln!(f, "<section><h2>Errors</h2><ul>")?;
    errors.iter().try_for_each(|error| writeln!(f, "<li>{}</li>", escaped(&error.to_string())))?;
    writeln!(f, "</ul></section>")
}

/// A row for each variant of each level, and a column for each player.
fn win_rates(f: &mut Formatter<'_>, subjects: &[Subject<'_>]) -> fmt::Result {
    write!(f, "<section><h2>Win rates</h2><table><thead><tr><td></td>")?;
    for trial in subjects.iter().flat_map(Subject::variants).next().unwrap_or_default() {
        write!(f, "<th>{}</th>", player_name(&trial.player))?;
    }
    writeln!(f, "</tr></thead>")?;
    for (number, subject) in (1..).zip(subjects) {
        for trials in subject.variants() {
            let variant = escaped(trials[0].variant.as_deref().unwrap_or_default());
            write!(
                f,
                r##"<tr><th><a href="#level-{number}">{}</a> {variant}</th>"##,
                subject.title()
            )?;
            for trial in trials {
                let (wins, games) = (trial.wins(), trial.games.len());
                let rate = (200 * wins + games) / (2 * games);
                write!(
                    f,
                    r#"<td class="rate" style="--rate:{rate}%"><b>{rate}%</b> <small>{wins}/{games}</small></td>"#
                )?;
            }
            writeln!(f, "</tr>")?;
        }
    }
    writeln!(f, "</table></section>")
}

fn details(f: &mut Formatter<'_>, number: usize, subject: &Subject<'_>) -> fmt::Result {
    writeln!(f, r#"<section id="level-{number}"><h2>{}</h2>"#, subject.title())?;
    scores::chart(f, &subject.trials)?;
    field::pictures(f, &subject.trials)?;
    writeln!(f, "</section>")
}

impl Subject<'_> {
    fn title(&self) -> impl Display {
        format!("{} <small>{}</small>", escaped(&self.trials[0].level.name), escaped(self.file))
    }

    fn variants(&self) -> impl Iterator<Item = &[&Trial]> {
        self.trials.chunk_by(|a, b| a.variant == b.variant)
    }
}

fn label(trial: &Trial) -> String {
    let variant = trial.variant.as_ref().map(|variant| format!("{variant}, "));
    escaped(&(variant.unwrap_or_default() + &player_name(&trial.player)))
}
