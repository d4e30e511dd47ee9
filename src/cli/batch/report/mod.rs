//! `zuma batch --report`: the bots' results on arcade levels, as one web page that needs no other
//! file.
//!
//! A trial is one player's games on one variant of a level, and a variant is one combination of the
//! numbers that `--set` tries.

mod field;
mod scores;

use std::fmt::{self, Display, Formatter};

use zuma_core::text::counted;
use zuma_tools::batch::{BatchRow, Trial};

use super::table::player_name;
use crate::cli::output::{REPORT_STYLE, escape_html};

/// One level's file, with a trial for each of its variants and players.
struct LevelResults<'a> {
    file: &'a str,
    trials: Vec<&'a Trial>,
}

/// The whole page, in HTML.
pub(super) fn page(rows: &[BatchRow]) -> String {
    let files = rows.chunk_by(|a, b| a.file == b.file).map(|rows| LevelResults {
        file: &rows[0].file,
        trials: rows.iter().filter_map(|row| row.trial.as_ref()).collect(),
    });
    let levels: Vec<_> = files.filter(|level| !level.trials.is_empty()).collect();
    let games: usize = rows.iter().flat_map(|row| &row.trial).map(|it| it.games.len()).sum();
    let title = format!("{}, {}", counted(levels.len(), "level"), counted(games, "game"));
    let body = fmt::from_fn(|f| {
        write_errors(f, rows)?;
        write_win_rates(f, &levels)?;
        (1..).zip(&levels).try_for_each(|(number, level)| write_level_section(f, number, level))
    });
    format!(
        r#"<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>Zuma: {title}</title>
<style>
{REPORT_STYLE}</style>
<h1>{title}</h1>
<p>These figures measure programs, not people.</p>
{body}</html>
"#
    )
}

fn write_errors(f: &mut Formatter<'_>, rows: &[BatchRow]) -> fmt::Result {
    let errors: Vec<_> = rows.iter().filter_map(|row| row.error.as_ref()).collect();
    if errors.is_empty() {
        return Ok(());
    }
    writeln!(f, "<section><h2>Errors</h2><ul>")?;
    errors
        .iter()
        .try_for_each(|error| writeln!(f, "<li>{}</li>", escape_html(&error.to_string())))?;
    writeln!(f, "</ul></section>")
}

/// A row for each variant of each level, and a column for each player.
fn write_win_rates(f: &mut Formatter<'_>, levels: &[LevelResults<'_>]) -> fmt::Result {
    write!(f, "<section><h2>Win rates</h2><table><thead><tr><td></td>")?;
    for trial in levels.iter().flat_map(LevelResults::variants).next().unwrap_or_default() {
        write!(f, "<th>{}</th>", player_name(&trial.player))?;
    }
    writeln!(f, "</tr></thead>")?;
    for (number, level) in (1..).zip(levels) {
        for trials in level.variants() {
            let variant = escape_html(trials[0].variant.as_deref().unwrap_or_default());
            write!(
                f,
                r##"<tr><th><a href="#level-{number}">{}</a> {variant}</th>"##,
                level.title()
            )?;
            for trial in trials {
                let (wins, games) = (trial.wins(), trial.games.len());
                // The percentage of wins, rounded to the nearest whole number.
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

fn write_level_section(
    f: &mut Formatter<'_>,
    number: usize,
    level: &LevelResults<'_>,
) -> fmt::Result {
    writeln!(f, r#"<section id="level-{number}"><h2>{}</h2>"#, level.title())?;
    scores::write_chart(f, &level.trials)?;
    field::write_pictures(f, &level.trials)?;
    writeln!(f, "</section>")
}

impl LevelResults<'_> {
    fn title(&self) -> impl Display {
        format!(
            "{} <small>{}</small>",
            escape_html(&self.trials[0].level.name),
            escape_html(self.file)
        )
    }

    fn variants(&self) -> impl Iterator<Item = &[&Trial]> {
        self.trials.chunk_by(|a, b| a.variant == b.variant)
    }
}

/// A trial's variant and player, as HTML.
fn trial_label(trial: &Trial) -> String {
    let variant = trial.variant.as_ref().map(|variant| format!("{variant}, "));
    escape_html(&(variant.unwrap_or_default() + &player_name(&trial.player)))
}
