//! [`PuzzleGame`]: a contest file played as a puzzle. The file gives the board and the colours of the
//! shots, and the player chooses each shot's cell.

use std::sync::Arc;

use include_dir::{Dir, include_dir};
use numpy::PyArray1;
use pyo3::prelude::*;
use zuma_core::{
    formats::{Problem, replay::check_contest_size},
    game::{Contest, GameHeader, Setup},
    rules::{Board, Cell, Colour, Outcome, Readings, Shot},
    sim::replay::record_contest,
};

use crate::source::Source;

static PUZZLES_FOLDER: Dir = include_dir!("$CARGO_MANIFEST_DIR/../../levels/puzzles");

/// The name that stands for all the built-in puzzles.
const ANY: &str = "any";
/// Every built-in puzzle fits into these, so all have observations of one size.
const MIN_CELLS: usize = 32;
const MIN_SHOTS: usize = 16;
/// What an observation holds for a cell beyond the board's end.
const OFF_BOARD: i8 = -1;

type Row<'py> = Bound<'py, PyArray1<i8>>;

#[pyclass(module = "zuma._native")]
pub struct PuzzleGame {
    /// The puzzles that a reset chooses from. There is at least one.
    puzzles: Vec<Contest>,
    current: usize,
    board: Board,
    fired: Vec<Shot>,
    /// The length of an observation's board.
    #[pyo3(get)]
    cells: usize,
    /// The length of an observation's list of shots.
    #[pyo3(get)]
    shots: usize,
}

#[pymethods]
impl PuzzleGame {
    #[new]
    fn new(source: Source) -> PyResult<Self> {
        let mut puzzles = source.name().map(built_in_puzzles).unwrap_or_default();
        if puzzles.is_empty() {
            let names = format!("'1' to '{}', and '{ANY}'", built_in_puzzles(ANY).len());
            puzzles.push(source.parse_file(Contest::MAX_BYTES, &names, parse_puzzle)?);
        }
        Ok(Self {
            cells: puzzles.iter().map(|it| it.length as usize).fold(MIN_CELLS, usize::max),
            shots: puzzles.iter().map(|it| it.shots.len()).fold(MIN_SHOTS, usize::max),
            current: 0,
            board: puzzles[0].board(),
            fired: Vec::new(),
            puzzles,
        })
    }

    /// Starts one of the puzzles again. `choice` is any number.
    fn reset(&mut self, choice: usize) {
        self.current = choice % self.puzzles.len();
        self.board = self.puzzles[self.current].board();
        self.fired.clear();
    }

    /// Fires the next shot at a cell, counted from 0. Returns whether the game is over, and whether
    /// it is won.
    fn step(&mut self, index: u32) -> (bool, bool) {
        let cell = Cell(index.saturating_add(1).min(self.board.length()));
        let Some(shot) = self.shots_left().first().map(|next| Shot { cell, ..*next }) else {
            return (true, false);
        };
        self.fired.push(shot);
        let outcome = self.board.play(shot, Readings::default(), &mut |_| {});
        (outcome.is_some() || self.shots_left().is_empty(), outcome == Some(Outcome::Won))
    }

    /// The colour on each cell, and that of each shot that is left.
    fn observe<'py>(&self, py: Python<'py>) -> (Row<'py>, Row<'py>) {
        let code = |colour: Option<Colour>| colour.map_or(0, |colour| colour.index() as i8 + 1);
        let cells = (1..=self.board.length()).map(|cell| code(self.board.get(Cell(cell))));
        let mut board = Vec::from_iter(cells);
        board.resize(self.cells, OFF_BOARD);
        let mut shots = Vec::from_iter(self.shots_left().iter().map(|it| code(Some(it.colour))));
        shots.resize(self.shots, code(None));
        (PyArray1::from_vec(py, board), PyArray1::from_vec(py, shots))
    }

    /// The text of a replay file of the shots so far.
    fn replay(&self) -> String {
        let played = Contest { shots: self.fired.clone(), ..self.puzzles[self.current].clone() };
        let title = played.name_and_lesson().0.unwrap_or("Puzzle").to_owned();
        let setup = Setup::turns(Arc::new(played), Readings::default());
        record_contest(GameHeader { title, mode_key: None, setup }).to_string()
    }
}

impl PuzzleGame {
    fn shots_left(&self) -> &[Shot] {
        &self.puzzles[self.current].shots[self.fired.len()..]
    }
}

/// The built-in puzzles that `name` stands for, in playing order.
fn built_in_puzzles(name: &str) -> Vec<Contest> {
    let numbered = (1..).map_while(|number: u32| {
        Some((number, PUZZLES_FOLDER.get_file(format!("{number:02}.in"))?.contents()))
    });
    numbered
        .filter(|&(number, _)| name == ANY || name.parse() == Ok(number))
        .map(|(_, bytes)| parse_puzzle(bytes).expect("built-in puzzles are tested"))
        .collect()
}

/// Refuses a file that no replay can hold, or in which there is nothing to play.
fn parse_puzzle(bytes: &[u8]) -> Result<Contest, Problem> {
    let (contest, _) = Contest::parse_puzzle(bytes)?;
    check_contest_size(&contest)?;
    if contest.shots.is_empty() || contest.board().outcome(Readings::default().edge).is_some() {
        return Err(Problem::new("its game is over before the first shot".to_owned()));
    }
    Ok(contest)
}
