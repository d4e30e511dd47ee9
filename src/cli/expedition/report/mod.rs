//! `zuma expedition --report`: the bots' runs, as one web page that needs no other file.

mod charms;

use std::fmt::{self, Formatter};

use zuma_core::{
    charm::CharmFamily,
    expedition::{Rulebook, StopKind},
    game::Steps,
    level::Theme,
    text::{counted, thousands},
};
use zuma_tools::expedition::GameSample;

use super::run_record::{RunRecord, median_win, percent};
use crate::cli::output::{REPORT_STYLE, escape_html};

/// The whole page, in HTML. There is at least one run.
pub(super) fn page(runs: &[RunRecord], rulebook: &Rulebook) -> String {
    let games = Vec::from_iter(runs.iter().flat_map(|run| &run.games));
    let RunRecord { skill, draft, step, code, .. } = &runs[0];
    let title = format!("Expedition: {}", counted(runs.len(), "run"));
    let body = fmt::from_fn(|f| {
        write_headline(f, runs, games.len())?;
        charms::write_sections(f, runs, &games, rulebook)?;
        writeln!(f, r#"<div class="columns">"#)?;
        let families = CharmFamily::OFFERED.iter().map(|family| family.keyword());
        write_run_groups(f, "Main family", families, runs, |run| run.family)?;
        let scarabs = rulebook.rules.scarabs.iter().map(|scarab| scarab.id.as_str());
        write_run_groups(f, "Scarab", scarabs, runs, |run| Some(run.scarab.as_str()))?;
        writeln!(f, "</div>")?;
        write_stops(f, &games, rulebook)
    });
    format!(
        r#"<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>Zuma {title}</title>
<style>
{REPORT_STYLE}{}</style>
<h1>{title}</h1>
<p>The {skill} bot with <code>--draft {}</code>, on step {step} of the ladder, from the seed {code} on.
These figures measure programs, not people.</p>
{body}</html>
"#,
        include_str!("style.css"),
        draft.name(),
    )
}

fn write_headline(f: &mut Formatter<'_>, runs: &[RunRecord], games: usize) -> fmt::Result {
    let wins = runs.iter().filter(|run| run.is_won()).count();
    let figures = [
        (format!("{}%", percent(wins, runs.len())), format!("won: {wins} of {}", runs.len())),
        (median_win(runs).map_or("–".into(), Steps::format_clock), "a won run, median".into()),
        (thousands(games as u64), "levels and fights".into()),
    ];
    write!(f, r#"<div class="headline">"#)?;
    for (figure, meaning) in figures {
        write!(f, "<section><b>{figure}</b><small>{meaning}</small></section>")?;
    }
    writeln!(f, "</div>")
}

/// A table cell with a bar that is as long as the share of wins.
fn write_rate(f: &mut Formatter<'_>, wins: usize, all: usize) -> fmt::Result {
    if all == 0 {
        return write!(f, "<td><small>none</small></td>");
    }
    let rate = percent(wins, all);
    write!(
        f,
        r#"<td class="share" style="--share:{rate}%"><b>{rate}%</b> <small>{wins}/{all}</small></td>"#
    )
}

/// The share of won runs in each of some groups. `group_of` names a run's group.
fn write_run_groups<'a>(
    f: &mut Formatter<'_>,
    heading: &str,
    groups: impl Iterator<Item = &'a str>,
    runs: &[RunRecord],
    group_of: fn(&RunRecord) -> Option<&str>,
) -> fmt::Result {
    writeln!(
        f,
        "<section><h2>{heading}</h2><table><thead><tr><td></td><th>Runs won</th></tr></thead>"
    )?;
    for group in groups {
        let members = Vec::from_iter(runs.iter().filter(|run| group_of(run) == Some(group)));
        write!(f, r#"<tr class="{0}"><th>{0}</th>"#, escape_html(group))?;
        write_rate(f, members.iter().filter(|run| run.is_won()).count(), members.len())?;
        writeln!(f, "</tr>")?;
    }
    writeln!(f, "</table></section>")
}

/// Where lives are lost: a row for each world of each act.
fn write_stops(f: &mut Formatter<'_>, games: &[&GameSample], rulebook: &Rulebook) -> fmt::Result {
    write!(f, "<section><h2>Games won</h2><table><thead><tr><td></td>")?;
    writeln!(f, "<th>Levels</th><th>Harder levels</th><th>The boss</th></tr></thead>")?;
    for (act, rules) in rulebook.rules.acts.iter().enumerate() {
        for world in Theme::ALL.into_iter().filter(|world| rules.worlds.contains(world)) {
            write!(f, "<tr><th>Act {} <small>{world}</small></th>", act + 1)?;
            for kind in [StopKind::Level, StopKind::Hard, StopKind::Boss] {
                let played = || {
                    games
                        .iter()
                        .filter(|it| (it.place.act, it.world, it.kind) == (act, world, kind))
                };
                write_rate(f, played().filter(|game| game.is_won).count(), played().count())?;
            }
            writeln!(f, "</tr>")?;
        }
    }
    writeln!(f, "</table></section>")
}
