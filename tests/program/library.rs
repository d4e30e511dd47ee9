//! The library, as a program written against a release uses it. Nothing here is ever changed.

use std::{collections::HashSet, error::Error, fmt::Debug, hash::Hash};

use clap::ValueEnum;
use zuma::{
    Answer, Contest, Problem, Runner,
    rules::{
        Block, Board, Cell, Colour, Edge, Event, Match, Outcome, ParseBoardError, Readings, Shot,
        Span,
    },
};

fn is_value<T: Clone + Debug + Eq + Send + Sync + 'static>() {}
fn is_key<T: Copy + Debug + Eq + Hash + Send + Sync + 'static>() {}
fn is_error<T: Error + Clone + Eq + Send + Sync + 'static>() {}
fn is_shareable<T: Default + Send + Sync + 'static>() {}

/// These hold if they compile.
const _: &[fn()] = &[
    is_value::<(Answer, Contest, Board, Event)>,
    is_key::<(Cell, Colour, Shot, Span, Outcome, Readings, Match, Block, Edge)>,
    is_error::<Problem>,
    is_error::<ParseBoardError>,
    is_shareable::<Runner>,
];

#[test]
fn a_contest_is_read_run_and_written() {
    let contest = Contest::parse(b"12 5 2\nabbac\nB 3\nD 12").unwrap();
    assert_eq!(contest.to_string(), "12 5 2\nABBAC\nB 3\nD 12\n");
    assert_eq!(contest.shots()[1], Shot { colour: Colour::D, cell: Cell(12) });
    assert_eq!(contest.board().to_string(), "ABBAC.......");
    let answer = Runner::default().run(&contest, Readings::default());
    assert_eq!(answer.to_string(), "1\n..A.AC......\n");
    match answer {
        Answer::Unfinished(board) => assert_eq!((board.length(), board.ball_count()), (12, 3)),
        Answer::Won(shot) | Answer::Lost(shot) => panic!("ended at {shot}"),
    }
    let problem = Contest::parse(b"5 3 1\nABC\nD 0").unwrap_err();
    assert!(problem.line() == Some(3) && problem.to_string().starts_with("line 3, column 3: "));
}

#[test]
fn a_board_is_played_with_its_events() {
    let mut board: Board = "CAABBACC..".parse().unwrap();
    assert_eq!(board.get(Cell(1)), Colour::from_letter('c'));
    assert_eq!(board.balls().last(), Some((Cell(8), Colour::C)));
    assert_eq!(board.outcome(Edge::LastCell), None);
    let (shot, mut events) = (Shot { colour: Colour::B, cell: Cell(5) }, Vec::new());
    let outcome = board.play(shot, Readings::default(), &mut |event| events.push(event));
    let span = |first, last| Span { first: Cell(first), last: Cell(last) };
    let expected = [
        Event::Rolled { group: span(1, 8) },
        Event::Cleared { colour: Colour::B, block: span(5, 6) },
        Event::Chained { colour: Colour::A, left: span(3, 4), right: span(7, 7) },
        Event::Chained { colour: Colour::C, left: span(2, 2), right: span(8, 9) },
    ];
    assert_eq!((outcome, &events[..]), (Some(Outcome::Won), &expected[..]));
    assert_eq!(events[0].to_string(), "the group on cells 1-8 moves right");
    assert!("AXB".parse::<Board>().is_err());
    assert_eq!(String::from_iter(Colour::ALL.map(Colour::letter)), "ABCDEF");
}

#[test]
fn readings_are_built_listed_shown_stored_and_taken_from_flags() {
    let readings = Readings { matching: Match::Hit, block: Block::One, edge: Edge::PastEnd };
    assert_eq!(readings.to_string(), "--match hit --block 1 --edge past-end");
    assert_eq!(Readings::all().collect::<HashSet<_>>().len(), 12);
    assert_eq!(Readings::all().next(), Some(Readings::default()));
    assert_eq!(Readings::all().last(), Some(readings));
    let json = r#"[{"match":"hit","block":"1","edge":"past-end"},"lost"]"#;
    assert_eq!(serde_json::to_string(&(readings, Outcome::Lost)).unwrap(), json);
    assert_eq!(serde_json::from_str(json).ok(), Some((readings, Outcome::Lost)));
    assert_eq!(Match::value_variants(), [Match::Adjacent, Match::Joined, Match::Hit]);
    assert_eq!(Block::from_str("2", false), Ok(Block::Two));
    assert_eq!(Edge::from_str("last-cell", false), Ok(Edge::LastCell));
}
