//! The report's SVG chart of a level's scores against its stars: a strip for each trial, and a dot
//! for each game.
//!
//! A trial is one player's games on one variant of the level. Sizes are in the SVG's units.

use std::fmt::{self, Formatter};

use zuma_core::{rules::Outcome, text::thousands};
use zuma_tools::batch::Trial;

use super::trial_label;

const WIDTH: f32 = 1000.0;
const STRIP_HEIGHT: f32 = 44.0;
/// The room above the strips for the stars' labels, and below them for the axis.
const MARGIN: f32 = 22.0;
/// About the width of one of a label's letters.
const LETTER_WIDTH: f32 = 7.4;

/// Writes the axis, and then for each trial its label, the scores that earn stars, its dots and its
/// median.
pub(super) fn write_chart(f: &mut Formatter<'_>, trials: &[&Trial]) -> fmt::Result {
    let scores =
        trials.iter().flat_map(|it| it.games.iter().map(|game| game.score).chain(stars(it)));
    let highest = scores.max().unwrap_or(0).max(10);
    let tick = tick_interval(highest);
    let ticks = highest / tick + 1;
    let longest_label = trials.iter().map(|trial| trial_label(trial).len()).max().unwrap_or(0);
    let label_width = (longest_label as f32 * LETTER_WIDTH + 16.0).min(WIDTH / 2.0);
    let x_of = |score: f32| {
        (label_width + score / (ticks as f32 * tick as f32) * (WIDTH - label_width - 36.0)).round()
    };
    let bottom = MARGIN + trials.len() as f32 * STRIP_HEIGHT;

    writeln!(
        f,
        r#"<h3>Scores</h3><p>A game is <span class="won">● won</span>, <span class="lost">○ lost</span>, or grey if it was stopped. The bar is the median of the wins, or of all games if there is none.</p>"#
    )?;
    writeln!(
        f,
        r#"<svg class="scores" viewBox="0 0 {WIDTH} {}" role="img" aria-label="Each game's score">"#,
        bottom + MARGIN
    )?;
    for score in (0..=ticks).map(|count| u64::from(count) * u64::from(tick)) {
        let (x, y, score) = (x_of(score as f32), bottom + 16.0, thousands(score));
        writeln!(
            f,
            r#"<line x1="{x}" x2="{x}" y1="{MARGIN}" y2="{bottom}"/><text x="{x}" y="{y}" text-anchor="middle">{score}</text>"#
        )?;
    }
    for (index, trial) in trials.iter().enumerate() {
        let top = MARGIN + index as f32 * STRIP_HEIGHT;
        let (middle, end) = (top + STRIP_HEIGHT / 2.0, top + STRIP_HEIGHT);
        writeln!(
            f,
            r#"<text x="{}" y="{}" text-anchor="end">{}</text>"#,
            label_width - 12.0,
            middle + 4.0,
            trial_label(trial)
        )?;
        for (score, (name, anchor)) in stars(trial).zip([("★★", "end"), ("★★★", "start")])
        {
            let x = x_of(score as f32);
            writeln!(f, r#"<line class="star" x1="{x}" x2="{x}" y1="{top}" y2="{end}"/>"#)?;
            if index == 0 {
                writeln!(
                    f,
                    r#"<text class="star" x="{x}" y="15" text-anchor="{anchor}">{name} {}</text>"#,
                    thousands(score)
                )?;
            }
        }
        for (count, game) in trial.games.iter().enumerate() {
            let class = match game.outcome {
                Some(Outcome::Won) => "won",
                Some(Outcome::Lost) => "lost",
                None => "open",
            };
            // Steps of the golden ratio spread any number of dots evenly.
            let y = middle + ((count as f32 * 0.618 + 0.5).fract() - 0.5) * STRIP_HEIGHT * 0.6;
            let note = format!(
                "seed {}: {} after {}",
                game.seed,
                thousands(game.score),
                game.length.format_clock()
            );
            writeln!(
                f,
                r#"<circle class="{class}" cx="{}" cy="{y:.0}" r="4"><title>{note}</title></circle>"#,
                x_of(game.score as f32)
            )?;
        }
        let x = x_of(trial.median(|game| game.score) as f32);
        writeln!(
            f,
            r#"<line class="median" x1="{x}" x2="{x}" y1="{}" y2="{}"/>"#,
            top + 5.0,
            end - 5.0
        )?;
    }
    writeln!(f, "</svg>")
}

/// The scores that earn two and three stars. An endless level has none.
fn stars(trial: &Trial) -> impl Iterator<Item = u32> {
    trial.level.star_scores.into_iter().filter(|_| !trial.level.is_endless())
}

/// The points between the axis's ticks: 1, 2 or 5 times a power of ten, so that there are fewer
/// than ten.
fn tick_interval(highest: u32) -> u32 {
    let power = 10_u32.pow(highest.ilog10());
    match highest / power {
        1 => power / 5,
        2..=4 => power / 2,
        _ => power,
    }
}
