//! Tests of each rule on small boards, which are written as text.

use super::*;

fn board(text: &str) -> Board {
    text.parse().unwrap()
}

/// Parses a shot such as `B 3`.
fn shot(text: &str) -> Shot {
    let colour = Colour::from_letter(text.chars().next().unwrap()).unwrap();
    Shot { colour, cell: Cell(text[2..].parse().unwrap()) }
}

/// The text of a board after a change.
fn after(text: &str, change: impl FnOnce(&mut Board)) -> String {
    let mut board = board(text);
    change(&mut board);
    board.to_string()
}

#[test]
fn a_time_unit_rolls_and_then_resolves_the_impact() {
    for (before, fired, rolled, resolved) in [
        ("ABBC......", "B 3", ".ABBC.....", ".A..C....."),
        ("ABC.......", "D 3", ".ABC......", ".ADBC....."),
        ("ABC.......", "B 3", ".ABC......", ".ABBC....."),
        ("AB...CD...", "E 2", ".AB..CD...", ".EAB.CD..."),
        ("AB.CD.....", "E 2", ".ABCD.....", ".EABCD...."),
        ("CAABBACC..", "B 5", ".CAABBACC.", ".........."),
        ("ABBA......", "B 3", ".ABBA.....", ".A..A....."),
        ("AAABBC....", "B 5", ".AAABBC...", ".AAA..C..."),
        ("AA..BBA...", "B 5", ".AA.BBA...", ".AA...A..."),
        ("AA........", "A 4", ".AA.......", ".AAA......"),
        ("..AB......", "C 3", "...AB.....", "..CAB....."),
        ("AB........", "C 6", ".AB.......", ".AB......."),
        ("AA.A......", "B 9", ".AAA......", ".AAA......"),
    ] {
        assert_eq!(after(before, |board| board.roll(&mut |_| {})), rolled);
        let mut played = board(before);
        played.play_with_ruleset(shot(fired), Ruleset::default(), &mut |_| {});
        assert_eq!(played.to_string(), resolved, "{before} {fired}");
    }
}

#[test]
fn each_match_reading_picks_its_own_blocks() {
    for (rolled, fired, results) in [
        (".CAAB....", "A 3", [".C..B....", ".C..B....", ".C..B...."]),
        (".CAAB....", "A 5", [".C..B....", ".C..B....", ".CAAAB..."]),
        (".BAAC....", "A 2", [".B..C....", ".ABAAC...", ".ABAAC..."]),
        (".AABAA...", "A 4", ["...B.....", "...BAA...", ".AAABAA.."]),
        (".ABA.....", "A 3", [".AABA....", ".AABA....", ".AABA...."]),
        (".CBBAABAACC...", "A 7", [".C.......CC...", ".C.....AACC...", ".CBBAAABAACC.."]),
    ] {
        for (matching, result) in
            [Match::Adjacent, Match::Joined, Match::Hit].into_iter().zip(results)
        {
            let readings = Ruleset { matching, ..Ruleset::default() };
            let found = after(rolled, |board| board.impact(shot(fired), readings, &mut |_| {}));
            assert_eq!(found, result, "{rolled} {fired} {matching:?}");
        }
    }
}

#[test]
fn a_block_of_one_clears_but_a_chain_still_needs_three() {
    let readings = Ruleset { block: Block::One, ..Ruleset::default() };
    let fire = |text| after(text, |board| board.impact(shot("B 4"), readings, &mut |_| {}));
    assert_eq!(fire("..ABA.."), "..A.A..");
    assert_eq!(fire(".AABA.."), ".......");
}

#[test]
fn a_chain_reaction_is_reported_link_by_link() {
    let mut events = Vec::new();
    let outcome =
        board("CAABBACC..")
            .play_with_ruleset(shot("B 5"), Ruleset::default(), &mut |event| events.push(event));
    let expected = [
        Event::Rolled { group: Span::new(1, 8) },
        Event::Cleared { colour: Colour::B, block: Span::new(5, 6) },
        Event::Chained { colour: Colour::A, left: Span::new(3, 4), right: Span::new(7, 7) },
        Event::Chained { colour: Colour::C, left: Span::new(2, 2), right: Span::new(8, 9) },
    ];
    assert_eq!((events.as_slice(), outcome), (expected.as_slice(), Some(Outcome::Won)));
}

#[test]
fn a_shot_off_the_board_misses() {
    let readings = Ruleset { edge: Edge::PastEnd, ..Ruleset::default() };
    for cell in [0, 4, u32::MAX] {
        let fired = Shot { colour: Colour::A, cell: Cell(cell) };
        let mut full = board("ABC");
        full.impact(fired, readings, &mut |event| assert!(matches!(event, Event::Missed { .. })));
        assert_eq!(full, board("ABC"));
    }
}

#[test]
fn an_arcade_shot_clears_wherever_it_makes_three_in_a_row() {
    for (before, fired, result) in [
        (".BAA....", "A 5", ".B......"),
        ("..AAB...", "A 2", "....B..."),
        (".BA.AC..", "A 4", ".B...C.."),
        (".BA.AC..", "A 3", ".B...C.."),
        (".BA..C..", "A 4", ".BAA.C.."),
        ("BBA.AB..", "A 4", "........"),
    ] {
        assert_eq!(
            after(before, |board| board.arcade_impact(shot(fired), MatchSize::Three, &mut |_| {})),
            result
        );
    }
}

#[test]
fn feeding_pushes_only_a_group_on_the_first_cell() {
    for (before, result) in [("....", "F..."), ("AB.C.", "FABC."), ("...A.", "F..A.")] {
        assert_eq!(after(before, |board| board.push_from_gate(Colour::F, &mut |_| {})), result);
    }
}

#[test]
fn a_group_rolls_back_alone_and_leaves_by_the_first_cell() {
    for (before, first, result) in [
        ("A..BC.D", 4, "A.BC..D"),
        ("..AB.C.", 3, ".AB..C."),
        ("AB.C...", 1, "B..C..."),
        ("A..C...", 1, "...C..."),
        ("A.BC", 3, "ABC."),
        (".ABC.", 3, ".ABC."),
    ] {
        assert_eq!(after(before, |board| _ = board.roll_back(Cell(first))), result);
    }
}

#[test]
fn three_that_meet_clear_and_two_do_not() {
    let meet = |text| {
        after(text, |board| board.clear_at_closed_gap(Cell(4), MatchSize::Three, &mut |_| {}))
    };
    assert_eq!(meet("BAAAC."), "B...C.");
    assert_eq!(meet("BCAAC."), "BCAAC.");
    assert_eq!(meet("BCBAAA"), "BCBAAA");
}

#[test]
fn a_bomb_and_a_wipe_start_no_chain_reaction() {
    let near = |cell: Cell| (3..=4).contains(&cell.0);
    assert_eq!(after("AABCAA.", |board| board.remove_cells(near, &mut |_| {})), "AA..AA.");
    assert_eq!(after("BAABAA.", |board| board.remove_colour(Colour::B, &mut |_| {})), ".AA.AA.");
}

#[test]
fn each_chain_reading_picks_its_own_rows() {
    for (rolled, fired, results) in [
        (".AAABBC...", "B 5", [".AAA..C...", "......C..."]),
        (".AAABBCCC.", "B 5", [".AAA..CCC.", ".........."]),
        (".CAAABBCC.", "B 6", [".CAAA..CC.", ".........."]),
        (".AABBCC...", "B 4", [".AA..CC...", ".AA..CC..."]),
    ] {
        for (chain, result) in ChainSides::ALL.into_iter().zip(results) {
            let readings = Ruleset { chain, ..Ruleset::default() };
            let found = after(rolled, |board| board.impact(shot(fired), readings, &mut |_| {}));
            assert_eq!(found, result, "{rolled} {fired} {chain:?}");
        }
    }
}
