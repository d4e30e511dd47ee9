//! The report's SVG pictures of a level's tracks, with how far the chains came and where games were
//! lost.
//!
//! There is a picture for each trial: one player's games on one variant of the level. A game is
//! lost when a chain of balls reaches the pit at the end of its track. A cell is one ball's place
//! on a track.

use std::{
    collections::BTreeMap,
    fmt::{self, Formatter},
};

use zuma_core::{
    game::Steps,
    rules::Cell,
    track::{Point, TrackPath, TrackPos},
};
use zuma_tools::batch::{GameResult, Loss, Trial};

use super::trial_label;

pub(super) fn write_pictures(f: &mut Formatter<'_>, trials: &[&Trial]) -> fmt::Result {
    let seconds = Loss::LOOK_BACK.0 / Steps::PER_SECOND;
    writeln!(
        f,
        r#"<h3>Where games were lost</h3><p>Each pit counts the games that ended in it. <span class="lost">○</span> is where that chain's front was {seconds} seconds before, and <span class="won">●</span> how far a chain came in a game that was won. A larger mark is more games.</p><div class="tracks">"#
    )?;
    for trial in trials {
        writeln!(f, "<figure>")?;
        write_picture(f, trial)?;
        writeln!(
            f,
            "<figcaption><b>{}</b><br>{}</figcaption></figure>",
            trial_label(trial),
            caption(trial)
        )?;
    }
    writeln!(f, "</div>")
}

/// How many games were lost, and how long those lasted.
fn caption(trial: &Trial) -> String {
    let lost = trial.games.iter().filter(|game| game.loss.is_some());
    let mut lengths: Vec<_> = lost.map(|game| game.length).collect();
    lengths.sort_unstable();
    let count = format!("{} of {} lost", lengths.len(), trial.games.len());
    match lengths[..] {
        [] => count,
        [only] => format!("{count}, after {}", only.format_clock()),
        [first, .., last] => {
            let [first, median, last] =
                [first, lengths[lengths.len() / 2], last].map(Steps::format_clock);
            format!("{count}, after {first} to {last}; the median is {median}")
        }
    }
}

/// Draws the tracks, the rail or the pads that the shooter stands on, and each track's markers and
/// pit. Coordinates and radii are in the level's own units.
fn write_picture(f: &mut Formatter<'_>, Trial { level, games, .. }: &Trial) -> fmt::Result {
    let (width, height) = (level.field.width, level.field.height);
    writeln!(
        f,
        r#"<svg class="field" viewBox="0 0 {width} {height}" role="img" aria-label="The tracks">"#
    )?;
    for path in level.paths() {
        writeln!(f, r#"<polyline points="{}"/>"#, polyline_points(path))?;
    }
    match level.mount.rail() {
        Some(rail) => {
            writeln!(f, r#"<polyline class="mount" points="{}"/>"#, polyline_points(rail))?
        }
        None => {
            level.mount.pads().iter().try_for_each(|&pad| write_circle(f, "mount", pad, 36.0))?
        }
    }
    for (track, path) in level.paths().enumerate() {
        let lost_here = || games.iter().filter_map(|game| game.loss).filter(|it| it.track == track);
        let reach =
            games.iter().filter(|game| game.is_won()).map(|game: &GameResult| game.reach[track]);
        write_cell_markers(f, "won", path, reach, games.len())?;
        write_cell_markers(
            f,
            "lost",
            path,
            lost_here().map(|loss| loss.front_before),
            games.len(),
        )?;
        let (pit, losses) = (path.point(path.end()), lost_here().count());
        if losses == 0 {
            write_circle(f, "pit", pit, 36.0)?;
        } else {
            write_circle(f, "fatal", pit, 56.0)?;
            let [x, y] = pit.as_units();
            writeln!(f, r#"<text x="{x:.0}" y="{y:.0}">{losses}</text>"#)?;
        }
    }
    writeln!(f, "</svg>")
}

/// Draws a circle on each of `cells`. Its area shows what share of the games had that cell.
fn write_cell_markers(
    f: &mut Formatter<'_>,
    class: &str,
    path: &TrackPath,
    cells: impl Iterator<Item = Cell>,
    games: usize,
) -> fmt::Result {
    let mut counts = BTreeMap::<Cell, f32>::new();
    cells.for_each(|cell| *counts.entry(cell).or_default() += 1.0);
    counts.into_iter().try_for_each(|(cell, count)| {
        let radius = (90.0 * (count / games as f32).sqrt()).clamp(9.0, 44.0);
        write_circle(f, class, path.point(TrackPos::from_cell(cell)), radius)
    })
}

fn write_circle(f: &mut Formatter<'_>, class: &str, at: Point, radius: f32) -> fmt::Result {
    let [x, y] = at.as_units();
    writeln!(f, r#"<circle class="{class}" cx="{x:.0}" cy="{y:.0}" r="{radius:.0}"/>"#)
}

fn polyline_points(path: &TrackPath) -> String {
    let every_other = path.points.iter().step_by(2).map(|point| point.as_units());
    every_other.map(|[x, y]| format!("{x:.0},{y:.0} ")).collect()
}
