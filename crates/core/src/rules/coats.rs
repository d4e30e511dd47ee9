//! Stone and ice, which only the real-time game puts on a board.

use std::ops::Range;

use super::{Board, Cell, Colour, Event, Span};

impl Colour {
    /// What a stone is on a board. It matches nothing, not even another stone.
    pub const STONE: Self = Self(b'S');
}

/// The cells of a board's frozen balls. They follow the balls, and matching does not see them.
#[derive(Clone, Default)]
pub(super) struct Ice(Vec<Cell>);

impl Ice {
    #[inline]
    pub fn shift(&mut self, row: Span, moved: fn(Cell) -> Cell) {
        self.0.iter_mut().filter(|cell| row.contains(**cell)).for_each(|cell| *cell = moved(*cell));
    }

    /// Tells whether there was any.
    #[inline]
    pub fn crack(&mut self, row: Span) -> bool {
        !self.0.is_empty() && self.0.extract_if(.., |cell| row.contains(*cell)).count() > 0
    }
}

impl Board {
    /// The first match that the ball is part of will only crack the ice.
    pub fn freeze(&mut self, cell: Cell) {
        if self.get(cell).is_some_and(|ball| ball != Colour::STONE) && !self.is_frozen(cell) {
            self.ice.0.push(cell);
        }
    }

    pub fn is_frozen(&self, cell: Cell) -> bool {
        self.ice.0.contains(&cell)
    }

    pub fn frozen_count(&self) -> usize {
        self.ice.0.len()
    }

    #[inline]
    pub(super) fn has_ice(&self, slots: Range<u32>) -> bool {
        self.ice.0.iter().any(|cell| slots.contains(&(cell.0 - self.start)))
    }

    pub fn petrify(&mut self, cell: Cell) {
        if self.get(cell).is_some() {
            let index = cell.0 - self.start;
            self.ice.crack(Span { first: cell, last: cell });
            self.tape.clear(index..index + 1);
            self.place(cell, Colour::STONE);
        }
    }

    /// Runs a rule, after which the rows of stones at both ends of what it cleared vanish too.
    pub(super) fn crumbling(
        &mut self,
        report: &mut impl FnMut(Event),
        rule: impl FnOnce(&mut Self, &mut dyn FnMut(Event)),
    ) {
        let mut gap: Option<Span> = None;
        rule(self, &mut |event| {
            for row in event.vanished() {
                let so_far = gap.unwrap_or(row);
                gap = Some(Span {
                    first: so_far.first.min(row.first),
                    last: so_far.last.max(row.last),
                });
            }
            report(event);
        });
        for cell in gap.into_iter().flat_map(|gap| [gap.first.left(), gap.last.right()]) {
            if self.get(cell) == Some(Colour::STONE) {
                let row = self.row(cell.0 - self.start, Colour::STONE);
                report(Event::Cleared {
                    colour: Colour::STONE,
                    block: self.span(row.start, row.end),
                });
                self.tape.clear(row);
                self.trim();
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::Shot;

    /// `S` is a stone, and a small letter a frozen ball.
    fn board(text: &str) -> Board {
        let mut board: Board = text.to_uppercase().replace('S', "A").parse().unwrap();
        for (cell, letter) in (1..).map(Cell).zip(text.chars()) {
            match letter {
                'S' => board.petrify(cell),
                'a'..='f' => board.freeze(cell),
                _ => {}
            }
        }
        board
    }

    fn text(board: &Board) -> String {
        let shown = |(cell, letter): (u32, char)| match board.is_frozen(Cell(cell)) {
            true => letter.to_ascii_lowercase(),
            false => letter,
        };
        (1..).zip(board.to_string().chars()).map(shown).collect()
    }

    fn struck(before: &str, cell: u32) -> String {
        let mut board = board(before);
        board.strike(Shot { colour: Colour::A, cell: Cell(cell) }, &mut |_| {});
        text(&board)
    }

    #[test]
    fn stones_crumble_beside_a_burst_and_carry_no_chain_reaction() {
        assert_eq!(struck("BSSAASBS.", 4), "B.....BS.");
        assert_eq!(struck("CSBAABBSC.", 4), "C.......C.");
        assert_eq!(struck("BSSAASSBB.", 4), "B......BB.");
        assert_eq!(struck("SSS.", 2), "SASS");
    }

    #[test]
    fn stones_neither_attract_nor_clear_when_they_meet() {
        let mut stones = board("SSSS");
        stones.meet(Cell(3), &mut |_| {});
        assert_eq!(
            (text(&stones).as_str(), Board::attract(Colour::STONE, Colour::STONE)),
            ("SSSS", false)
        );
    }

    #[test]
    fn ice_cracks_at_the_first_match_and_stops_a_chain_reaction() {
        assert_eq!(struck("bAaAb.", 2), "bAAAb.");
        assert_eq!(struck("bAAAb.", 2), "b...b.");
        assert_eq!(struck("BbAAB.", 3), "Bb..B.");
    }

    #[test]
    fn ice_follows_its_ball() {
        assert_eq!(struck("bCd..e", 2), "bACd.e");
        let mut board = board("bC.d..");
        board.roll(&mut |_| {});
        assert_eq!(text(&board), ".bCd..");
        board.roll_back(Cell(2));
        board.roll_back(Cell(1));
        board.bomb(|cell| cell == Cell(2), &mut |_| {});
        assert_eq!((text(&board).as_str(), board.frozen_count()), ("C.....", 0));
    }
}
