//! A slow and simple model of the contest's rules, on a plain array. It was written from the prose
//! in `docs/rules.md`, and shares no code with `rules`.
//!
//! As in that prose, `h` is the board's length and `t` the number of a time unit.

use crate::{
    game::Contest,
    rules::{Block, ChainSides, Edge, LostAt, Match, Ruleset},
};

/// The answer file for a contest.
pub fn answer(contest: &Contest, readings: Ruleset) -> String {
    let h = contest.length as usize;
    // Cell 0 and the cells after `h` are margins.
    let mut cells = vec![b'.'; h + 3];
    for (cell, ball) in cells[1..].iter_mut().zip(&contest.balls) {
        *cell = ball.letter() as u8;
    }
    let edge = if readings.edge == Edge::LastCell { h } else { h + 1 };
    let final_answer = |cells: &[u8], t: usize| {
        if cells[edge] != b'.' {
            Some(format!("-1\n{t}\n"))
        } else {
            cells.iter().all(|&cell| cell == b'.').then(|| format!("0\n{t}\n"))
        }
    };
    let played = final_answer(&cells, 0).or_else(|| {
        (1..).zip(&contest.shots).find_map(|(t, shot)| {
            let first = cells.iter().position(|&cell| cell != b'.').unwrap();
            push(&mut cells, first, b'.');
            let shown = if readings.lost_at == LostAt::Landed { t - 1 } else { t };
            final_answer(&cells, shown).or_else(|| {
                impact(&mut cells, shot.cell.0 as usize, shot.colour.letter() as u8, readings);
                final_answer(&cells, t)
            })
        })
    });
    played.unwrap_or_else(|| format!("1\n{}\n", String::from_utf8_lossy(&cells[1..=h])))
}

/// Moves the balls from `from` up to the next empty cell one cell right, and fills `from`.
fn push(cells: &mut [u8], from: usize, new_content: u8) {
    let empty = from + cells[from..].iter().position(|&cell| cell == b'.').unwrap();
    cells.copy_within(from..empty, from + 1);
    cells[from] = new_content;
}

/// The first and last cell of the one-colour row through `at`.
fn row(cells: &[u8], at: usize) -> (usize, usize) {
    let same = |cell: &usize| cells[*cell] == cells[at];
    ((0..=at).rev().take_while(same).last().unwrap(), (at..).take_while(same).last().unwrap())
}

fn impact(cells: &mut [u8], at: usize, colour: u8, readings: Ruleset) {
    if cells[at] == b'.' {
        if cells[at - 1] != b'.' || cells[at + 1] != b'.' {
            cells[at] = colour;
        }
        return;
    }
    let looked_at = match readings.matching {
        Match::Adjacent => at - 1..=at + 1,
        Match::Joined => at - 1..=at,
        Match::Hit => at..=at,
    };
    let mut blocks: Vec<_> =
        looked_at.filter(|&cell| cells[cell] == colour).map(|cell| row(cells, cell)).collect();
    blocks.retain(|(first, last)| readings.block == Block::One || first < last);
    blocks.dedup();
    if blocks.is_empty() {
        return push(cells, at, colour);
    }
    blocks.iter().for_each(|&(first, last)| cells[first..=last].fill(b'.'));
    for (mut first, mut last) in blocks {
        loop {
            let left = if cells[first - 1] == b'.' { 0 } else { first - row(cells, first - 1).0 };
            let right = if cells[last + 1] == b'.' { 0 } else { row(cells, last + 1).1 - last };
            let together = cells[first - 1] == cells[last + 1] && left + right >= 3;
            let vanishes = |balls| together || (readings.chain == ChainSides::Either && balls >= 3);
            let [left, right] = [left, right].map(|balls| if vanishes(balls) { balls } else { 0 });
            if left + right == 0 {
                break;
            }
            (first, last) = (first - left, last + right);
            cells[first..=last].fill(b'.');
        }
    }
}
