//! Estimates what each charm is worth from the games of many runs, by least squares.
//!
//! A game's outcome is modelled as a number for its stop (the act, the row and the kind, or the
//! boss), plus one for each charm and burden that it had. So a charm gets no credit for being held
//! early, when the levels are easy, or beside a strong one.

use std::collections::BTreeMap;

use zuma_core::expedition::StopKind;

use super::GameSample;

/// Added to the diagonal, so that charms which were always held together still have a solution.
const RIDGE: f64 = 0.5;

/// What holding a charm adds to a game.
#[derive(Clone, Debug, PartialEq)]
pub struct CharmWorth {
    pub id: String,
    /// The games that it was held in.
    pub games: usize,
    /// To the percent of the track that the chain never reaches.
    pub spare_percent: f64,
    /// The standard error of `spare_percent`.
    pub spare_error: f64,
    /// To the chance of winning the game, in percent.
    pub win_percent: f64,
    /// To the gems that the game gives.
    pub gems: f64,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Factor<'a> {
    Level { act: usize, row: usize },
    Boss { world: &'static str },
    Charm(&'a str),
}

fn factors(game: &GameSample) -> impl Iterator<Item = Factor<'_>> {
    let stop = match game.kind {
        StopKind::Boss => Factor::Boss { world: game.world.keyword() },
        _ => Factor::Level { act: game.place.act, row: game.place.row },
    };
    game.charms.iter().map(|id| Factor::Charm(id)).chain([stop])
}

/// The worth of every charm and burden that any of the games had, in the order of their ids.
pub fn charm_worths(games: &[&GameSample]) -> Vec<CharmWorth> {
    let mut columns =
        BTreeMap::from_iter(games.iter().flat_map(|it| factors(it)).map(|it| (it, 0)));
    columns.values_mut().enumerate().for_each(|(index, column)| *column = index);
    let rows = games.iter().map(|game| Vec::from_iter(factors(game).map(|it| columns[&it])));
    let (rows, size) = (Vec::from_iter(rows), columns.len());
    let mut products = vec![vec![0.0; size]; size];
    for row in &rows {
        row.iter().for_each(|&a| row.iter().for_each(|&b| products[a][b] += 1.0));
    }
    let inverse = invert_with_ridge(products);
    // Returns each factor's effect on `outcome`, and the variance that the factors leave unexplained.
    let fit = |outcome: fn(&GameSample) -> f64| {
        let mut sums = vec![0.0; size];
        for (game, row) in games.iter().zip(&rows) {
            row.iter().for_each(|&column| sums[column] += outcome(game));
        }
        let dot = |line: &Vec<f64>| line.iter().zip(&sums).map(|(a, b)| a * b).sum::<f64>();
        let effects = Vec::from_iter(inverse.iter().map(dot));
        let residuals = games.iter().zip(&rows).map(|(game, row)| {
            outcome(game) - row.iter().map(|&column| effects[column]).sum::<f64>()
        });
        let squares: f64 = residuals.map(|residual| residual * residual).sum();
        (effects, squares / games.len().saturating_sub(size).max(1) as f64)
    };
    let (spare, variance) = fit(|game| game.spare_percent);
    let (wins, _) = fit(|game| if game.is_won { 100.0 } else { 0.0 });
    let (gems, _) = fit(|game| game.gems.into());
    let worth = |(&factor, &column): (&Factor<'_>, &usize)| {
        let Factor::Charm(id) = factor else { return None };
        Some(CharmWorth {
            id: id.to_owned(),
            games: rows.iter().filter(|row| row.contains(&column)).count(),
            spare_percent: spare[column],
            spare_error: (variance * inverse[column][column]).sqrt(),
            win_percent: wins[column],
            gems: gems[column],
        })
    };
    columns.iter().filter_map(worth).collect()
}

/// Gauss-Jordan elimination in place. The ridge makes the matrix positive definite, so it needs no
/// pivoting.
fn invert_with_ridge(mut matrix: Vec<Vec<f64>>) -> Vec<Vec<f64>> {
    matrix.iter_mut().enumerate().for_each(|(index, row)| row[index] += RIDGE);
    for index in 0..matrix.len() {
        let mut pivot_row = std::mem::take(&mut matrix[index]);
        let pivot = std::mem::replace(&mut pivot_row[index], 1.0);
        pivot_row.iter_mut().for_each(|value| *value /= pivot);
        for row in matrix.iter_mut().filter(|row| !row.is_empty()) {
            let factor = std::mem::take(&mut row[index]);
            row.iter_mut().zip(&pivot_row).for_each(|(value, pivot)| *value -= factor * pivot);
        }
        matrix[index] = pivot_row;
    }
    matrix
}

#[cfg(test)]
mod tests {
    use zuma_core::{expedition::Place, game::Steps, level::Theme};

    use super::*;

    #[test]
    fn a_charm_gets_no_credit_for_easy_stops_or_good_company() {
        let game = |act, charms: &[&str], spare_percent| GameSample {
            place: Place { act, ..Place::default() },
            kind: StopKind::Level,
            world: Theme::Jungle,
            charms: charms.iter().map(|&id| id.to_owned()).collect(),
            is_won: true,
            length: Steps::ZERO,
            gems: 0,
            spare_percent,
        };
        let kinds = [
            game(0, &[], 40.0),
            game(0, &["idle"], 40.0),
            game(0, &["idle", "strong"], 50.0),
            game(1, &[], 10.0),
            game(1, &["strong"], 20.0),
        ];
        let worths = charm_worths(&Vec::from_iter(kinds.iter().cycle().take(5000)));
        let found = worths.iter().map(|it| (it.id.as_str(), it.games, it.spare_percent.round()));
        assert_eq!(Vec::from_iter(found), [("idle", 2000, 0.0), ("strong", 2000, 10.0)]);
    }
}
