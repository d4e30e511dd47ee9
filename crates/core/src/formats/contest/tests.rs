//! Tests of the contest parser: the forms that it accepts, and its errors.

use proptest::prelude::*;

use super::*;

const CLEAN: &str = "12 5 2\nABBAC\nB 3\nD 12\n";

/// Parses a file and writes it again, without its title.
fn normalised(bytes: &[u8]) -> String {
    let contest = Contest::parse(bytes).unwrap_or_else(|e| panic!("{}: {e}", bytes.escape_ascii()));
    Contest { title: None, ..contest }.to_string()
}

#[test]
fn files_as_people_save_them_read_like_clean_ones() {
    for saved in [
        &b"12 5 2\r\nABBAC\r\nB 3\r\nD 12"[..],
        b"12 5 2\rABBAC\rB 3\rD 12\r",
        b"\xEF\xBB\xBF12 5 2\nabbac\nb3\nd12\n",
        b"\n\n12\t5\t2\n\nA B B\nA C\n\nB\t3\nD  12  \n\n",
        b"12;5;2;;\nA;B;B;A;C\n;;;;\nB,3,,,\nD,12,,,\n",
        b"12\xC2\xA05\xA02\nABBAC\nB\xE2\x80\xAF3\nD 012\n",
        b"# 1 2 3\n12 5 2 # h p k\nABBAC # 5 goly\xF3\nB 3#\nD 12\n",
        b"Els\xF5 feladat, 2015\n12 5 2\nABBAC\nB 3\nD 12\n",
        b"\xCF\xF0\xE8\xEC\xE5\xF0 1\n12 5 2\nABBAC\nB 3\nD 12\n",
    ] {
        assert_eq!(normalised(saved), CLEAN);
    }
}

#[test]
fn utf16_is_read_in_both_orders_with_or_without_a_bom() {
    for start in ["", "\u{feff}", "祖玛游戏的第一个例子\n"] {
        for unit in [u16::to_le_bytes, u16::to_be_bytes] {
            let bytes: Vec<u8> = format!("{start}{CLEAN}").encode_utf16().flat_map(unit).collect();
            assert_eq!(normalised(&bytes), CLEAN);
        }
    }
}

#[test]
fn a_fault_is_named_with_its_line_and_column() {
    for (text, expected) in [
        ("", "line 1, column 1: the file is empty"),
        ("PK\x03\x04\0\0", "line 1, column 5: this is a binary file"),
        ("12 5/ABBAC", "line 1, column 1: expected the header"),
        ("12 5 2x/ABBAC", "line 1, column 6: expected the header"),
        ("12 5 0 7/ABBAC", "line 1, column 8: expected the header"),
        ("One/Two/5 0 0", "line 2, column 1: expected the header"),
        ("0 0 0", "line 1, column 1: the number of cells, h, must be at least 1"),
        ("5 -1 0", "line 1, column 3: the number of balls, p, cannot be negative"),
        ("100000001 0 0", "line 1, column 1: the number of cells, h, is too large"),
        ("5 0 99999999999999999999999", "line 1, column 5: the number of shots, k, is too large"),
        ("3 4 0/ABCD", "line 1, column 3: p = 4 balls do not fit on a board of h = 3"),
        ("9 4 0/ABC", "line 1, column 3: the header says p = 4, but the file has 3 balls"),
        ("9 1 2/A/A 1", "line 1, column 5: the header says k = 2, but the file has 1 shot"),
        ("9 1 0/A/A 1/A 2", "line 1, column 5: the header says k = 0, but the file has 2 shots"),
        ("9 3 0/AGC", "line 2, column 2: `G` is not a colour"),
        ("9 3 0/Aé", "line 2, column 2: `é` is not a colour"),
        ("9 1 1\r\nA\r\n\rA 0", "line 4, column 3: there is no cell 0: cells count from 1"),
        ("9 1 1/A/A 10", "line 3, column 3: cell `10` is beyond the board"),
        ("9 1 1/A/A -2", "line 3, column 3: a cell cannot be negative"),
        ("9 1 1/A/3 A", "line 3, column 1: a shot is one colour and then one cell"),
        ("9 1 1/A/A 1.5", "line 3, column 3: a shot is"),
        ("9 1 2/A/A 1 B 2", "line 3, column 5: a shot is"),
        ("9 1 2/A/A 1/B", "line 4, column 1: a shot is"),
    ] {
        let found = Contest::parse(text.replace('/', "\n").as_bytes()).unwrap_err().to_string();
        assert!(found.starts_with(expected), "{text}: {found}");
    }
}

#[test]
fn a_report_clips_a_huge_line_and_spells_out_control_characters() {
    let text = format!("2000001 2000001 0\n{0}\x1b{0}\n", "A".repeat(1_000_000));
    let report = Contest::parse(text.as_bytes()).unwrap_err().report("big.in");
    assert!(report.contains("big.in:2:1000001") && report.contains(r"A\u{1b}A"), "{report}");
    assert!(report.len() < 400 && !report.contains('\x1b'));
}

#[test]
fn comparing_answers_ignores_line_ends_and_trailing_space() {
    let differ = |given: &str| first_difference(b"1\n.AB.\n", given.as_bytes());
    for same in ["1\r\n.AB.", "1 \r.AB.\t\r\r", "1\n.AB.\u{a0} \n\n"] {
        assert_eq!(differ(same), None);
    }
    for (given, message) in [
        ("1\n.AC.\n", "line 2, column 3: expected `.AB.`, found `.AC.`"),
        ("1\n", "line 2, column 1: expected `.AB.`, found nothing"),
        ("1\n.AB.\n\nx", "line 4, column 1: expected nothing, found `x`"),
    ] {
        assert_eq!(differ(given).unwrap().to_string(), message);
    }
}

proptest! {
    #![proptest_config(ProptestConfig::with_cases(20_000))]

    #[test]
    fn a_mangled_file_is_read_or_refused_but_never_panics(bytes in crate::testing::mangled(CLEAN)) {
        match Contest::parse(&bytes) {
            Ok(contest) => {
                let again = Contest::parse(contest.to_string().as_bytes()).unwrap();
                prop_assert_eq!((again.board(), again.shots), (contest.board(), contest.shots));
            }
            Err(problem) => {
                let report = problem.report("file");
                prop_assert!(!report.contains(|c: char| c.is_control() && c != '\n'));
            }
        }
    }
}
