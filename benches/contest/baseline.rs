//! The benchmark's baseline, the best simple solution: one byte a cell, `memchr` and `memmove`. It
//! knows only clean files and the default reading of the rules.

use std::ops::Range;

const EMPTY: u8 = b'.';

/// `cells[0]` and the last cell are never filled, so no scan needs a bound of its own.
struct Board {
    cells: Vec<u8>,
    /// No ball is left of this cell.
    first: usize,
    balls: usize,
}

impl Board {
    /// Moves the balls from `cell` up to the first empty cell one to the right, and puts `behind`
    /// in `cell`.
    fn push(&mut self, cell: usize, behind: u8) {
        let group = memchr::memchr(EMPTY, &self.cells[cell..]).expect("the last cell is empty");
        self.cells.copy_within(cell..cell + group, cell + 1);
        self.cells[cell] = behind;
    }

    fn roll(&mut self) {
        while self.cells[self.first] == EMPTY {
            self.first += 1;
        }
        self.push(self.first, EMPTY);
    }

    /// `cells` with the balls of `colour` that touch them on both sides.
    fn widened(&self, mut cells: Range<usize>, colour: u8) -> Range<usize> {
        while self.cells[cells.start - 1] == colour {
            cells.start -= 1;
        }
        while self.cells[cells.end] == colour {
            cells.end += 1;
        }
        cells
    }

    /// The row of two or more balls of `colour` that covers `cell`.
    fn block(&self, cell: usize, colour: u8) -> Option<Range<usize>> {
        let row = (self.cells[cell] == colour).then(|| self.widened(cell..cell + 1, colour));
        row.filter(|row| row.len() >= 2)
    }

    /// Clears the rows of three or more that meet across the gap that `block` left.
    fn chain_reaction(&mut self, block: Range<usize>) {
        let mut gap = block.clone();
        loop {
            let colour = self.cells[gap.start - 1];
            if colour == EMPTY || colour != self.cells[gap.end] {
                break;
            }
            let wider = self.widened(gap.clone(), colour);
            if wider.len() - gap.len() < 3 {
                break;
            }
            gap = wider;
        }
        self.balls -= gap.len() - block.len();
        self.cells[gap].fill(EMPTY);
    }

    fn impact(&mut self, colour: u8, cell: usize) {
        let blocks = match self.cells[cell] {
            EMPTY if self.cells[cell - 1] == EMPTY && self.cells[cell + 1] == EMPTY => return,
            EMPTY => [None, None],
            hit if hit == colour => [self.block(cell, colour), None],
            _ => [self.block(cell - 1, colour), self.block(cell + 1, colour)],
        };
        if blocks == [None, None] {
            self.push(cell, colour);
            self.first = self.first.min(cell);
            self.balls += 1;
        }
        for block in blocks.iter().flatten() {
            self.balls -= block.len();
            self.cells[block.clone()].fill(EMPTY);
        }
        blocks.into_iter().flatten().for_each(|block| self.chain_reaction(block));
    }
}

fn number(digits: &[u8]) -> usize {
    digits.iter().fold(0, |number, digit| number * 10 + usize::from(digit - b'0'))
}

/// The answer file for a contest file.
pub fn answer(file: &[u8]) -> Vec<u8> {
    let mut start = 0;
    let mut lines = memchr::memchr_iter(b'\n', file)
        .map(|end| &file[std::mem::replace(&mut start, end + 1)..end]);
    let header = lines.next().expect("a header");
    let length = header.split(|&byte| byte == b' ').next().map_or(0, number);
    let balls = lines.next().expect("a line of balls");
    let mut board = Board { cells: vec![EMPTY; length + 2], first: 1, balls: balls.len() };
    board.cells[1..=balls.len()].copy_from_slice(balls);

    let mut fired = 0;
    while board.balls > 0 && board.cells[length] == EMPTY {
        let Some(shot) = lines.next() else {
            return [b"1\n", &board.cells[1..=length], b"\n"].concat();
        };
        fired += 1;
        board.roll();
        if board.cells[length] == EMPTY {
            board.impact(shot[0], number(&shot[2..]));
        }
    }
    format!("{}\n{fired}\n", if board.balls == 0 { 0 } else { -1 }).into_bytes()
}
