//! Checks the solver against brute force, and proves the par of every shipped puzzle.

use std::collections::HashSet;

use proptest::prelude::*;
use zuma_core::{game::Answer, rules::Shot, sim::Runner};

use super::{
    bound::{LowerBound, ShotCounts},
    moves::after,
    *,
};

fn magazine(letters: &str) -> Vec<Colour> {
    letters.chars().map(|letter| Colour::from_letter(letter).unwrap()).collect()
}

fn board(balls: &str, length: usize) -> Board {
    format!("{balls:.<length$}").parse().unwrap()
}

fn solved(balls: &str, length: usize, shots: &str, budget: Budget) -> Search {
    solve(&board(balls, length), &magazine(shots), Ruleset::default(), budget)
}

fn unlimited() -> Budget {
    Budget::positions(u64::MAX)
}

/// The board after a shot at each of its cells.
fn every_shot(board: &Board, colour: Colour, readings: Ruleset) -> impl Iterator<Item = Board> {
    (1..=board.length()).map(move |cell| after(board, Shot { colour, cell: Cell(cell) }, readings))
}

/// The fewest shots that win, from firing at every cell of every position.
fn brute_force(start: &Board, colours: &[Colour], readings: Ruleset) -> Option<usize> {
    let mut layer = vec![start.clone()];
    for fired in 0.. {
        if layer.iter().any(|board| board.outcome(readings.edge) == Some(Outcome::Won)) {
            return Some(fired);
        }
        let (colour, mut seen) = (*colours.get(fired)?, HashSet::new());
        let open = layer.iter().filter(|board| board.outcome(readings.edge).is_none());
        let next = open.flat_map(|board| every_shot(board, colour, readings));
        layer = next.filter(|board| seen.insert(moves::BoardKey::of(board))).collect();
    }
    None
}

/// Whether firing `colours` at `cells` clears the board.
fn wins(board: &Board, colours: &[Colour], cells: &[Cell], readings: Ruleset) -> bool {
    let shots = colours.iter().zip(cells).map(|(&colour, &cell)| Shot { colour, cell });
    let end = shots.fold(board.clone(), |board, shot| after(&board, shot, readings));
    end.ball_count() == 0 && cells.iter().all(|cell| (1..=board.length()).contains(&cell.0))
}

/// Any position of a small game, with gaps and with the edge near or far.
fn games() -> impl Strategy<Value = (Board, Vec<Colour>, Ruleset)> {
    let readings = prop::sample::select(Ruleset::all().collect::<Vec<_>>());
    ("(A|AA|B|BB|CC|C|\\.){1,7}\\.{0,9}", "[ABC]{0,4}", readings)
        .prop_map(|(cells, shots, readings)| (cells.parse().unwrap(), magazine(&shots), readings))
}

proptest! {
    #![proptest_config(ProptestConfig::with_cases(3000))]

    #[test]
    fn the_solver_agrees_with_brute_force((board, colours, readings) in games()) {
        let fewest = brute_force(&board, &colours, readings);
        match solve(&board, &colours, readings, unlimited()) {
            Search::Shortest(cells) => {
                prop_assert_eq!(Some(cells.len()), fewest);
                prop_assert!(wins(&board, &colours, &cells, readings));
            }
            other => prop_assert_eq!((other, fewest), (Search::Impossible, None)),
        }
    }

    #[test]
    fn a_small_budget_never_gives_a_wrong_result(
        (board, colours, readings) in games(),
        positions in 0..2000_u64,
        memory in 0..12_000_usize,
    ) {
        let budget = Budget::positions(positions).with_memory(memory);
        match (solve(&board, &colours, readings, budget), solve(&board, &colours, readings, unlimited())) {
            (Search::OutOfBudget { best }, _) => {
                prop_assert!(best.is_none_or(|cells| wins(&board, &colours, &cells, readings)));
            }
            (Search::Shortest(cells), Search::Shortest(fewest)) => {
                prop_assert_eq!(cells.len(), fewest.len());
            }
            (limited, full) => prop_assert_eq!(limited, full),
        }
    }
}

proptest! {
    #![proptest_config(ProptestConfig::with_cases(20_000))]

    /// Brute force is too slow beyond four shots, so this finds longer wins by random play. The
    /// lower bound must never rule one of them out.
    #[test]
    fn the_bound_allows_every_win_that_play_finds(
        balls in "(A|AA|AA|B|BB|BB|CC){1,9}",
        aims in prop::collection::vec((0..40_u32, 0..9_usize), 12),
        readings in prop::sample::select(Ruleset::all().collect::<Vec<_>>()),
    ) {
        let mut boards = vec![board(&balls, 60)];
        let mut fired = Vec::new();
        for (ball_index, colour_index) in aims {
            let now = boards.last().unwrap();
            let Some((cell, _)) = now.balls().nth((ball_index % now.ball_count().max(1)) as usize) else {
                break;
            };
            let shots = magazine("ABC").into_iter().map(|colour| Shot { colour, cell: cell.right() });
            let best = shots.clone().min_by_key(|&shot| after(now, shot, readings).ball_count());
            let shot = shots.clone().nth(colour_index).or(best).unwrap();
            fired.push(shot.colour);
            boards.push(after(now, shot, readings));
        }
        if boards.pop().unwrap().ball_count() == 0 {
            let mut bound = LowerBound::default();
            for (turn, board) in boards.iter().enumerate() {
                prop_assert!(bound.may_clear(board, ShotCounts::of(&fired[turn..]), readings), "{board}");
            }
        }
    }
}

#[test]
fn the_bound_counts_the_shots_of_each_kind_of_row() {
    for (balls, enough, too_few) in [
        ("A", "AA", "ABBB"),
        ("AABB", "AB", "AA"),
        ("CAABBACC", "B", "A"),
        ("ABBA", "AB", "BB"),
        ("BBAABAA", "A", "C"),
        ("AABAACC", "ABBC", "ABC"),
    ] {
        let may_clear = |shots| {
            let counts = ShotCounts::of(&magazine(shots));
            LowerBound::default().may_clear(&board(balls, 20), counts, Ruleset::default())
        };
        assert_eq!((may_clear(enough), may_clear(too_few)), (true, false), "{balls}");
    }
}

#[test]
fn a_finished_game_needs_no_budget() {
    assert_eq!(solved("", 5, "A", Budget::positions(0)), Search::Shortest(Vec::new()));
    assert_eq!(solved("..AAA", 5, "A", Budget::positions(0)), Search::Impossible);
}

#[test]
fn a_hopeless_board_is_settled_however_many_shots_there_are() {
    let shots = "ABC".repeat(33_333);
    assert_eq!(solved("ABCABCABCABC", 17, &shots, Budget::positions(100_000)), Search::Impossible);
    assert_eq!(solved("AAF", 10_000, &shots, Budget::positions(100)), Search::Impossible);
}

#[test]
fn a_win_too_long_to_prove_is_still_offered() {
    let (balls, shots) = ("AABBCCDDEEFF".repeat(10), "ABCDEF".repeat(16_666));
    let found = solved(&balls, 10_000, &shots, Budget::positions(50_000));
    let Search::OutOfBudget { best: Some(cells) } = found else { panic!("{found:?}") };
    assert!(wins(&board(&balls, 10_000), &magazine(&shots), &cells, Ruleset::default()));
}

#[test]
fn a_board_of_thousands_of_balls_gets_a_win() {
    let mut rng = zuma_core::rng::Rng::new(1, 0);
    let mut letters =
        |count| String::from_iter((0..count).filter_map(|_| rng.pick(&['A', 'B', 'C', 'D'])));
    let (balls, shots) = (letters(3000), letters(6000));
    let found = solved(&balls, 10_000, &shots, Budget::positions(12_000));
    let Search::OutOfBudget { best: Some(cells) } = found else { panic!("{found:?}") };
    assert!(wins(&board(&balls, 10_000), &magazine(&shots), &cells, Ruleset::default()));
}

#[test]
fn the_clock_and_the_memory_cap_each_end_a_search() {
    let nothing = Search::OutOfBudget { best: None };
    assert_eq!(solved("AABB", 9, "AB", Budget::time(std::time::Duration::ZERO)), nothing);
    assert_eq!(solved("AABB", 9, "AB", unlimited().with_memory(100)), nothing);
}

/// The shipped puzzles, each with its par.
fn puzzles() -> impl Iterator<Item = (Contest, usize)> {
    (1..=40).map(|number| {
        let file = format!("{}/../../levels/puzzles/{number:02}", env!("CARGO_MANIFEST_DIR"));
        let puzzle = Contest::parse(&std::fs::read(format!("{file}.in")).unwrap()).unwrap();
        let answer = Runner::default().run_with_ruleset(&puzzle, Ruleset::default());
        assert_eq!(std::fs::read_to_string(format!("{file}.out")).unwrap(), answer.text());
        let Answer::Won(par) = answer else { panic!("{file} is not won") };
        (puzzle, par as usize)
    })
}

#[test]
fn every_par_is_the_fewest_shots_and_they_rise() {
    let mut pars = Vec::new();
    for (puzzle, par) in puzzles() {
        let found = solve_file(&puzzle, Ruleset::default(), unlimited());
        assert!(
            matches!(&found, Search::Shortest(cells) if cells.len() == par),
            "{puzzle}{found:?}"
        );
        assert!(puzzle.shots.len() > par, "no spare shot in {puzzle}");
        pars.push(par);
    }
    assert!(pars.is_sorted() && pars[0] == 1 && pars[39] >= 7, "{pars:?}");
}

/// Whether a player can win who always takes the biggest clear, when there is any.
fn greedy_play_wins(board: &Board, colours: &[Colour], bound: &mut LowerBound) -> bool {
    let readings = Ruleset::default();
    if let Some(outcome) = board.outcome(readings.edge) {
        return outcome == Outcome::Won;
    }
    if !bound.may_clear(board, ShotCounts::of(colours), readings) {
        return false;
    }
    let mut next: Vec<_> = every_shot(board, colours[0], readings).collect();
    let fewest = next.iter().map(Board::ball_count).min().unwrap();
    next.retain(|next| fewest >= board.ball_count() || next.ball_count() == fewest);
    next.dedup();
    next.iter().any(|next| greedy_play_wins(next, &colours[1..], bound))
}

#[test]
fn greedy_clearing_misses_par_in_the_second_half() {
    let reaches_par = puzzles().map(|(puzzle, par)| {
        greedy_play_wins(&puzzle.board(), &puzzle.shot_colours()[..par], &mut LowerBound::default())
    });
    let reaches_par: Vec<_> = reaches_par.collect();
    assert_eq!(reaches_par[..5], [true; 5]);
    assert_eq!(reaches_par[20..], [false; 20]);
}

#[test]
fn every_puzzle_has_its_own_name_and_fits_the_window() {
    let mut names = HashSet::new();
    for (puzzle, _) in puzzles() {
        let title = puzzle.title.unwrap();
        let (name, lesson) = title.split_once(": ").unwrap_or((&title, ""));
        assert!(name.len() <= 22 && lesson.len() <= 100 && puzzle.length <= 30, "{title}");
        assert!(names.insert(name.to_owned()), "{name}");
    }
}
