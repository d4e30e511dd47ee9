//! Makes a failing test smaller, for as long as the student's program still fails on it.
//!
//! A test, or case, is a contest file: a row of cells, the balls on its first cells, and a list of
//! shots. In each turn the leftmost group of balls rolls one cell right, and then a shot lands. A
//! ball at the edge, the right end, loses the game. `readings` is the chosen meaning of each
//! ambiguous phrase of the rules.
//!
//! A cut is a smaller version of a case. Each strategy offers cuts until none of them fails any
//! more, and the search ends when no strategy makes progress.
//!
//! Removing a ball or a shot moves everything that later shots were aimed at. So each cut also
//! moves their cells, and the largest cuts start from a board that the rules have played up to.

use std::{collections::HashSet, iter, ops::Range};

use zuma_core::{
    game::Contest,
    rules::{Board, Cell, Colour, Ruleset, Shot},
};

/// How many of a long game's shots are tried as a start.
const MAX_START_POINTS: usize = 64;

/// Smaller versions of a case, the most promising first.
type Candidates<'a> = Box<dyn Iterator<Item = Contest> + 'a>;

/// Calls `fails` with ever smaller cases. The last for which it returned `Some(true)` is the
/// smallest; it returns `None` to stop the search.
pub(super) fn shrink(
    mut case: Contest,
    readings: Ruleset,
    mut fails: impl FnMut(&Contest) -> Option<bool>,
) {
    let strategies: [fn(&Contest, Ruleset) -> Candidates<'_>; 6] =
        [single_shots, fewer_shots, later_starts, fewer_balls, shorter_boards, renamed_colours];
    let (mut tried, mut strategies_without_progress) = (HashSet::new(), 0);
    for cuts in strategies.into_iter().cycle() {
        strategies_without_progress += 1;
        loop {
            let mut smaller = None;
            for cut in cuts(&case, readings) {
                if is_playable(&cut) && size(&cut) < size(&case) && tried.insert(cut.to_string()) {
                    let Some(still_fails) = fails(&cut) else { return };
                    if still_fails {
                        smaller = Some(cut);
                        break;
                    }
                }
            }
            let Some(smaller) = smaller else { break };
            (case, strategies_without_progress) = (smaller, 1);
        }
        if strategies_without_progress == strategies.len() {
            return;
        }
    }
}

/// Orders cases by how hard they are to read.
fn size(case: &Contest) -> impl Ord {
    let letters: Vec<_> = colours(case).map(Colour::index).collect();
    (case.shots.len(), case.balls.len(), case.length, letters)
}

fn colours(case: &Contest) -> impl Iterator<Item = Colour> {
    case.balls.iter().copied().chain(case.shots.iter().map(|shot| shot.colour))
}

/// Whether a cut is still a real game. One that is over before it starts would fail for another
/// reason.
fn is_playable(case: &Contest) -> bool {
    (1..case.length as usize).contains(&case.balls.len())
        && !case.shots.is_empty()
        && case.shots.iter().all(|shot| (1..=case.length).contains(&shot.cell.0))
}

/// The board before some of the shots, each with that shot's index.
fn boards_before_shots(case: &Contest, readings: Ruleset) -> impl Iterator<Item = (usize, Board)> {
    let (mut board, stride) = (case.board(), case.shots.len().div_ceil(MAX_START_POINTS));
    let before = case.shots.iter().enumerate().map_while(move |(index, &shot)| {
        board.outcome(readings.edge).is_none().then(|| {
            let kept = (index % stride == 0).then(|| (index, board.clone()));
            board.play_with_ruleset(shot, readings, &mut |_| {});
            kept
        })
    });
    before.flatten()
}

/// Cases of one shot and only the group that it meets: once with room ahead, and once as near the
/// edge as it was.
fn single_shots(case: &Contest, readings: Ruleset) -> Candidates<'_> {
    Box::new(boards_before_shots(case, readings).flat_map(move |(index, mut board)| {
        let shot = case.shots[index];
        board.begin_turn(readings, &mut |_| {});
        let is_ball = |cell: &u32| board.get(Cell(*cell)).is_some();
        let first = (1..shot.cell.0).rev().take_while(is_ball).last().unwrap_or(shot.cell.0);
        let last = (shot.cell.0 + 1..).take_while(is_ball).last().unwrap_or(shot.cell.0);
        let balls: Vec<_> = (first..=last).filter_map(|cell| board.get(Cell(cell))).collect();
        let start = first + u32::from(!is_ball(&first));
        // The group moves from `start` to cell 1, and has rolled to cell 2 when the shot lands.
        let shot = Shot { cell: Cell(shot.cell.0 + 2 - start), ..shot };
        [3, case.length.saturating_sub(last) + 1].map(|free_cells| Contest {
            title: None,
            length: balls.len() as u32 + free_cells,
            balls: balls.clone(),
            shots: vec![shot],
        })
    }))
}

/// Cases that start from a later board, the latest first, with its gaps closed.
fn later_starts(case: &Contest, readings: Ruleset) -> Candidates<'_> {
    let case_from = move |(index, board): (usize, Board)| {
        let (cells, balls): (Vec<_>, Vec<_>) = board.balls().unzip();
        // Moves a cell left by the number of empty cells before the nearest ball on its left.
        let without_gaps = |cell: Cell| {
            let balls_before = cells.partition_point(|&ball| ball < cell);
            let last = balls_before.saturating_sub(1);
            Cell(cell.0.saturating_sub(cells[last].0 - 1 - last as u32).max(1))
        };
        let shots =
            case.shots[index..].iter().map(|shot| Shot { cell: without_gaps(shot.cell), ..*shot });
        Contest {
            title: None,
            length: without_gaps(Cell(case.length)).0,
            shots: shots.collect(),
            balls,
        }
    };
    Box::new(Vec::from_iter(boards_before_shots(case, readings)).into_iter().rev().map(case_from))
}

/// Ranges of `count` items: halves, quarters and so on down to single items, each size from the
/// end.
fn ranges_to_remove(count: usize) -> impl Iterator<Item = Range<usize>> {
    let lengths =
        iter::successors(Some(count.div_ceil(2).max(1)), |&it| (it > 1).then(|| it.div_ceil(2)));
    lengths.flat_map(move |length| {
        (1..=count).rev().step_by(length).map(move |end| end.saturating_sub(length)..end)
    })
}

/// Cases with some shots removed. Each shot less is a roll less, so the later shots are also tried
/// further back.
fn fewer_shots(case: &Contest, _: Ruleset) -> Candidates<'_> {
    Box::new(ranges_to_remove(case.shots.len()).flat_map(move |removed| {
        let rolls = removed.len() as u32;
        [(rolls, rolls), (rolls, 0), (0, 0)].map(|(aim_shift, cells_dropped)| {
            let mut cut = case.clone();
            cut.shots.drain(removed.clone());
            cut.length = cut.length.saturating_sub(cells_dropped).max(1);
            for (index, shot) in cut.shots.iter_mut().enumerate() {
                let aim_shift = if index < removed.start { 0 } else { aim_shift };
                shot.cell = Cell(shot.cell.0.saturating_sub(aim_shift).clamp(1, cut.length));
            }
            cut
        })
    }))
}

/// Cases with some balls removed, also from both ends at once, since a chain reaction needs both
/// sides.
fn fewer_balls(case: &Contest, _: Ruleset) -> Candidates<'_> {
    let count = case.balls.len();
    let one = ranges_to_remove(count).flat_map(move |removed| {
        [0, 1].map(|cells_per_turn| without_balls(case, removed.clone(), cells_per_turn))
    });
    let ends = [(1, 1), (1, 2), (2, 1), (2, 2)]
        .into_iter()
        .filter(move |(off_back, off_front)| off_back + off_front < count);
    let both = ends.map(move |(off_back, off_front)| {
        without_balls(&without_balls(case, count - off_front..count, 1), 0..off_back, 1)
    });
    Box::new(one.chain(both))
}

/// The case without a range of its balls, with the shots moved to match. `cells_per_turn` is how
/// far the balls are assumed to move with each shot.
fn without_balls(case: &Contest, removed: Range<usize>, cells_per_turn: u32) -> Contest {
    let mut cut = case.clone();
    cut.balls.drain(removed.clone());
    cut.length -= removed.len() as u32;
    for (turn, shot) in (1..).zip(&mut cut.shots) {
        // A shot moves left by one cell for each removed ball that would be left of it by then.
        let passed = shot.cell.0.saturating_sub(removed.start as u32 + 1 + turn * cells_per_turn);
        shot.cell = Cell((shot.cell.0 - passed.min(removed.len() as u32)).min(cut.length));
    }
    cut
}

/// Cases with fewer free cells before the edge.
fn shorter_boards(case: &Contest, _: Ruleset) -> Candidates<'_> {
    let free_cells = case.length - case.balls.len() as u32;
    Box::new(iter::successors(Some(free_cells), |&cut| (cut > 1).then_some(cut / 2)).map(|cut| {
        let mut shorter = Contest { length: case.length - cut, ..case.clone() };
        shorter.shots.iter_mut().for_each(|shot| shot.cell.0 = shot.cell.0.min(shorter.length));
        shorter
    }))
}

/// The case with its colours renamed from A, in the order in which they appear.
fn renamed_colours(case: &Contest, _: Ruleset) -> Candidates<'_> {
    let (mut renamed, mut seen) = (case.clone(), Vec::new());
    for colour in
        renamed.balls.iter_mut().chain(renamed.shots.iter_mut().map(|shot| &mut shot.colour))
    {
        let index = seen.iter().position(|other| other == colour).unwrap_or(seen.len());
        if index == seen.len() {
            seen.push(*colour);
        }
        *colour = Colour::ALL[index];
    }
    Box::new(iter::once(renamed))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::solver::generate::{Branch, CaseSize, TestSet, branches};

    #[test]
    fn any_case_with_a_chain_reaction_shrinks_to_five_balls_and_a_shot() {
        let readings = Ruleset::default();
        let chains = |case: &Contest| branches(case, readings).contains(&Branch::Chain);
        let cases: Vec<_> =
            TestSet::new(60, CaseSize::USUAL, false, 5, readings).filter(chains).collect();
        assert!(cases.len() > 10);
        for case in cases {
            let mut smallest = case.clone();
            shrink(case, readings, |cut| {
                if chains(cut) {
                    smallest = cut.clone();
                }
                Some(chains(cut))
            });
            assert_eq!((smallest.balls.len(), smallest.shots.len()), (5, 1), "{smallest}");
        }
    }
}
