//! The report's tables of what each charm and totem is worth, and of what each burden costs.

use std::fmt::{self, Formatter};

use zuma_core::{
    charm::{CatalogueEntry, CharmFamily},
    expedition::Rulebook,
};
use zuma_tools::expedition::{CharmWorth, GameSample, charm_worths};

use crate::cli::{
    expedition::run_record::{RunRecord, percent},
    output::escape_html,
};

/// A chart's whiskers reach this many standard errors, which holds the true value 19 times in 20.
const WHISKER_ERRORS: f64 = 1.96;

const METHOD: &str = "A bar shows how much more of the track stays free of balls in a game with \
    the charm, in percent of the track's length; a lost game counts as none. Its whisker is the \
    95% interval, and a pale bar's reaches across zero. The figures come from a least-squares fit \
    over all games, which allows for the stop and for the other charms. They are fairest with \
    <code>--draft random</code>.";

const TOTEMS: &str = "A totem wakes while enough charms of its family are held. Its bar shows what \
    such a build gains beyond the sum of its charms, and beyond any smaller totem.";

/// Maps percents of the track to percents of a chart's width.
struct Scale {
    low: f64,
    high: f64,
}

impl Scale {
    fn x(&self, value: f64) -> f64 {
        (100.0 * (value - self.low) / (self.high - self.low)).clamp(0.0, 100.0)
    }
}

pub(super) fn write_sections(
    f: &mut Formatter<'_>,
    runs: &[RunRecord],
    games: &[&GameSample],
    rulebook: &Rulebook,
) -> fmt::Result {
    let mut worths = charm_worths(games);
    worths.sort_by(|a, b| b.spare_percent.total_cmp(&a.spare_percent));
    let rows = worths.iter().filter_map(|worth| Some((worth, rulebook.catalogue.get(&worth.id)?)));
    let (burdens, charms): (Vec<_>, Vec<_>) =
        rows.partition(|(_, entry)| entry.charm.family == CharmFamily::Burden);
    let (totems, charms): (Vec<_>, Vec<_>) =
        charms.into_iter().partition(|(_, entry)| entry.wakes_at.is_some());
    let won = Vec::from_iter(runs.iter().filter(|run| run.is_won()));

    writeln!(f, "<section><h2>What each charm is worth</h2><p>{METHOD}</p>")?;
    write_table(f, &charms, Some(&won))?;
    let ids = rulebook.catalogue.offered().map(|entry| entry.charm.id.as_str());
    let unplayed = Vec::from_iter(ids.filter(|&id| worths.iter().all(|worth| worth.id != id)));
    if !unplayed.is_empty() {
        writeln!(f, "<p>Never held in a game: {}.</p>", escape_html(&unplayed.join(", ")))?;
    }
    writeln!(f, "</section>")?;
    if !totems.is_empty() {
        writeln!(f, "<section><h2>What each totem adds</h2><p>{TOTEMS}</p>")?;
        write_table(f, &totems, Some(&won))?;
        writeln!(f, "</section>")?;
    }
    if !burdens.is_empty() {
        writeln!(f, "<section><h2>What each twist costs</h2>")?;
        write_table(f, &burdens, None)?;
        writeln!(f, "</section>")?;
    }
    Ok(())
}

/// With `won`, the won runs, the table says how many of them ended with each charm.
fn write_table(
    f: &mut Formatter<'_>,
    rows: &[(&CharmWorth, &CatalogueEntry)],
    won: Option<&[&RunRecord]>,
) -> fmt::Result {
    const MARGIN: f64 = 3.0;
    let values = || rows.iter().map(|(worth, _)| worth.spare_percent);
    let scale = Scale {
        low: values().fold(0.0, f64::min) - MARGIN,
        high: values().fold(0.0, f64::max) + MARGIN,
    };
    write!(
        f,
        r#"<table class="worth"><thead><tr><td></td><td></td><th colspan="2">Track kept free</th>"#
    )?;
    let last_heading = if won.is_some() { "<th>In won runs</th>" } else { "" };
    writeln!(f, "<th>Wins</th><th>Gems</th><th>Games</th>{last_heading}</tr></thead>")?;
    for (worth, entry) in rows {
        let CharmWorth { id, games, spare_percent, win_percent, gems, .. } = worth;
        let family = entry.charm.family.keyword();
        let kind = match entry.wakes_at {
            Some(count) => format!("{family}, {count} charms"),
            None if entry.charm.family == CharmFamily::Burden => family.to_owned(),
            None => format!("{family}, {}", entry.rarity),
        };
        write!(f, r#"<tr class="{family}"><th>{}</th>"#, escape_html(id))?;
        write!(f, r#"<td class="kind"><small>{kind}</small></td>"#)?;
        write_bar(f, worth, &scale)?;
        write!(f, "<td><b>{spare_percent:+.1}</b></td><td>{win_percent:+.0}%</td>")?;
        write!(f, "<td>{gems:+.1}</td><td>{games}</td>")?;
        if let Some(won) = won {
            let with_it = won.iter().filter(|it| it.charms.contains(id) || it.totems.contains(id));
            let share = percent(with_it.count(), won.len());
            write!(f, r#"<td class="share" style="--share:{share}%">{share}%</td>"#)?;
        }
        writeln!(f, "</tr>")?;
    }
    writeln!(f, "</table>")
}

fn write_bar(f: &mut Formatter<'_>, worth: &CharmWorth, scale: &Scale) -> fmt::Result {
    let (value, reach) = (worth.spare_percent, WHISKER_ERRORS * worth.spare_error);
    let [zero, end, low, high] = [0.0, value, value - reach, value + reach].map(|it| scale.x(it));
    let (left, width) = (zero.min(end), (end - zero).abs());
    let class = if value.abs() > reach { "sure" } else { "unsure" };
    write!(
        f,
        r#"<td class="chart"><svg height="22" role="img" aria-label="{value:+.1} ± {reach:.1}">
<rect class="{class}" x="{left:.1}%" y="4" width="{width:.1}%" height="14" rx="2"/>
<line class="zero" x1="{zero:.1}%" x2="{zero:.1}%" y1="0" y2="22"/>
<line x1="{low:.1}%" x2="{high:.1}%" y1="11" y2="11"/></svg></td>"#
    )
}
