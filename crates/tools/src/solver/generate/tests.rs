//! Tests of the generated test sets and puzzles.

use zuma_core::{
    game::{Answer, Contest},
    rules::{ChainSides, Ruleset},
    sim::Runner,
};

use super::{
    coverage::{Branch, branches},
    *,
};
use crate::solver::{Budget, Search, solve};

const SIZE: CaseSize = CaseSize { balls: 40, shots: 40 };

fn is_disputed(contest: &Contest, readings: Ruleset) -> bool {
    let mut runner = Runner::default();
    let answers: Vec<_> = readings
        .with_each_readings()
        .map(|readings| runner.run_with_ruleset(contest, readings))
        .collect();
    answers.iter().any(|answer| *answer != answers[0])
}

#[test]
fn each_branch_is_seen_where_it_happens_and_not_in_a_near_miss() {
    use Branch::*;
    for (branch, taken, not_taken) in [
        (StartsAtEdge, "3 3 0/ABC", "4 3 0/ABC"),
        (ShotsAfterEnd, "9 2 2/AA/A 2/A 2", "9 2 1/AA/A 2"),
        (GroupStands, "12 4 2/ABBC/B 3/D 12", "12 4 2/BBAC/B 3/D 12"),
        (GroupsJoin, "12 4 3/ABBC/B 3/D 12/D 12", "12 4 2/ABBC/B 3/D 12"),
        (ColoursMeet, "14 7 5/AACCBBA/C 4/B 6/D 14/D 14/D 14", "12 4 3/ABBA/B 3/D 12/D 12"),
        (FatalRoll, "4 3 1/AAA/A 3", "5 3 1/ABC/D 2"),
        (FatalImpact, "5 3 1/ABC/D 2", "4 3 1/AAA/A 3"),
        (BlockOnLeft, "9 4 1/CAAB/A 5", "9 4 1/CAAB/A 4"),
        (BlockOnRight, "9 4 1/CAAB/A 2", "9 4 1/CAAB/A 3"),
        (TwoBlocks, "9 5 1/AABAA/A 4", "9 5 1/AABAA/A 3"),
        (LongChain, "10 8 1/CAABBACC/B 5", "10 5 1/AABBA/B 5"),
        (TwoAcrossGap, "10 4 1/ABBA/B 3", "10 5 1/AABBA/B 5"),
        (ThreeOnOneSide, "10 6 1/AAABBC/B 5", "10 5 1/AABBC/B 5"),
        (OlderGap, "12 7 2/AACCBBA/C 4/B 6", "12 7 2/DDCCBBA/C 4/B 6"),
        (WedgeAtOwnColour, "10 3 1/ABC/B 3", "10 3 1/ABC/D 3"),
        (PushStops, "12 4 2/ABBC/B 3/D 3", "12 5 2/ABBBC/B 3/D 3"),
        (LandingBehind, "10 2 1/AB/C 1", "10 2 1/AB/C 4"),
        (LandingAtBlock, "10 2 1/AA/A 4", "10 2 1/BA/A 4"),
        (Miss, "10 2 1/AB/C 5", "10 2 1/AB/C 4"),
    ] {
        let takes = |file: &str| {
            let contest = Contest::parse(file.replace('/', "\n").as_bytes()).unwrap();
            branches(&contest, Ruleset::default()).contains(&branch)
        };
        assert_eq!((takes(taken), takes(not_taken)), (true, false), "{branch:?}");
    }
}

#[test]
fn a_test_set_covers_every_branch_with_cases_of_its_kind() {
    let one_sided = Ruleset { chain: ChainSides::Either, ..Ruleset::default() };
    let kinds = Ruleset::default()
        .with_each_readings()
        .chain([one_sided])
        .flat_map(|readings| [(readings, false), (readings, true)]);
    for (seed, (readings, disputed)) in (1..).zip(kinds) {
        let mut set = TestSet::new(20, SIZE, disputed, seed, readings);
        assert_eq!(set.by_ref().filter(|case| is_disputed(case, readings) == disputed).count(), 20);
        for cover in set.coverage() {
            assert_eq!(cover.files > 0, cover.is_possible, "seed {seed}: {}", cover.name);
        }
    }
}

#[test]
fn cases_of_any_size_are_valid_files_and_grow_to_the_size_asked_for() {
    for (balls, shots) in [(2, 2), (2, 300), (300, 2), (20_000, 5_000)] {
        let set = TestSet::new(7, CaseSize { balls, shots }, false, 1, Ruleset::default());
        let cases: Vec<_> = set.collect();
        for case in &cases {
            assert_eq!(Contest::parse(case.to_string().as_bytes()).as_ref(), Ok(case));
        }
        let sizes = cases.iter().map(|case| (case.balls.len() as u32, case.shots.len() as u32));
        assert_eq!((cases.len(), sizes.max()), (7, Some((balls, shots))));
    }
}

#[test]
fn puzzles_have_their_par_under_the_chosen_readings() {
    for (par, readings) in (1..=4).cycle().zip(Ruleset::all()) {
        for puzzle in Puzzles::new(par, 1, readings).take(2) {
            assert_eq!(Runner::default().run_with_ruleset(&puzzle, readings), Answer::Won(par));
            let fewer = &puzzle.shot_colours()[..par as usize - 1];
            let found = solve(&puzzle.board(), fewer, readings, Budget::positions(u64::MAX));
            assert_eq!(found, Search::Impossible, "{puzzle}");
        }
    }
}

/// A changed checksum means that a seed no longer gives the files that it gave.
#[test]
fn a_seed_gives_the_same_files_everywhere() {
    let checksum = |files: &mut dyn Iterator<Item = Contest>| {
        crc32fast::hash(files.map(|file| file.to_string()).collect::<String>().as_bytes())
    };
    let mut set: Vec<_> = TestSet::new(20, SIZE, false, 1, Ruleset::default()).collect();
    // The fifth case replaces one with an empty board. The checksum is of the others.
    assert!(!set.remove(4).balls.is_empty());
    let set = checksum(&mut set.into_iter());
    let puzzles = checksum(&mut Puzzles::new(5, 1, Ruleset::default()).take(3));
    assert_eq!((set, puzzles), (1_587_111_330, 793_862_418));
}
