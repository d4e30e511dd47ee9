//! The rules for stones and frozen balls, which only an arcade game puts on a board.
//!
//! A stone matches nothing, but crumbles when the balls beside it clear. A frozen ball takes two
//! matches, because the first only cracks its ice.

use std::ops::Range;

use super::{Board, Cell, Colour, Event, Span};

impl Colour {
    /// The colour that a stone has on a board. It matches nothing, not even another stone.
    pub(crate) const STONE: Self = Self(b'S');
}

impl Board {
    /// Puts the ball on `cell` in ice. The first match that includes it will only crack the ice.
    pub(crate) fn freeze(&mut self, cell: Cell) {
        if self.get(cell).is_some_and(|ball| ball != Colour::STONE) && !self.is_frozen(cell) {
            self.frozen.0.push(cell);
        }
    }

    pub(crate) fn is_frozen(&self, cell: Cell) -> bool {
        self.frozen.0.contains(&cell)
    }

    pub(crate) fn frozen_count(&self) -> usize {
        self.frozen.0.len()
    }

    /// Whether any ball in these slots of the tree is frozen.
    #[inline]
    pub(super) fn has_ice(&self, slots: Range<u32>) -> bool {
        self.frozen.0.iter().any(|cell| slots.contains(&(cell.0 - self.first_cell)))
    }

    pub(crate) fn turn_to_stone(&mut self, cell: Cell) {
        self.frozen.thaw(Span { first: cell, last: cell });
        self.repaint(cell, Colour::STONE);
    }

    /// Applies `rule`, and then clears the runs of stones that touch either end of what it cleared.
    pub(super) fn with_crumbling_stones(
        &mut self,
        report: &mut impl FnMut(Event),
        rule: impl FnOnce(&mut Self, &mut dyn FnMut(Event)),
    ) {
        let mut gap: Option<Span> = None;
        rule(self, &mut |event| {
            for row in event.vanished_rows() {
                let so_far = gap.unwrap_or(row);
                gap = Some(Span {
                    first: so_far.first.min(row.first),
                    last: so_far.last.max(row.last),
                });
            }
            report(event);
        });
        let Some(gap) = gap else { return };
        for cell in [gap.first.left(), gap.last.right()] {
            if self.get(cell) == Some(Colour::STONE) {
                let row = self.run_at(cell.0 - self.first_cell, Colour::STONE);
                report(Event::Cleared {
                    colour: Colour::STONE,
                    block: self.span(row.start, row.end),
                });
                self.slots.clear(row);
                self.trim();
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::{MatchSize, Shot};

    /// Parses a board in which `S` is a stone, and a small letter is a frozen ball.
    fn board(text: &str) -> Board {
        let mut board: Board = text.to_uppercase().replace('S', "A").parse().unwrap();
        for (cell, letter) in (1..).map(Cell).zip(text.chars()) {
            match letter {
                'S' => board.turn_to_stone(cell),
                'a'..='f' => board.freeze(cell),
                _ => {}
            }
        }
        board
    }

    /// The inverse of [`board`].
    fn text(board: &Board) -> String {
        let shown = |(cell, letter): (u32, char)| match board.is_frozen(Cell(cell)) {
            true => letter.to_ascii_lowercase(),
            false => letter,
        };
        (1..).zip(board.to_string().chars()).map(shown).collect()
    }

    fn after_firing_a(before: &str, cell: u32) -> String {
        let mut board = board(before);
        board.arcade_impact(
            Shot { colour: Colour::A, cell: Cell(cell) },
            MatchSize::Three,
            &mut |_| {},
        );
        text(&board)
    }

    #[test]
    fn stones_crumble_beside_a_burst_and_carry_no_chain_reaction() {
        assert_eq!(after_firing_a("BSSAASBS.", 4), "B.....BS.");
        assert_eq!(after_firing_a("CSBAABBSC.", 4), "C.......C.");
        assert_eq!(after_firing_a("BSSAASSBB.", 4), "B......BB.");
        assert_eq!(after_firing_a("SSS.", 2), "SASS");
    }

    #[test]
    fn stones_neither_attract_nor_clear_when_they_meet() {
        let mut stones = board("SSSS");
        stones.clear_at_closed_gap(Cell(3), MatchSize::Three, &mut |_| {});
        assert_eq!(
            (text(&stones).as_str(), Board::attracts(Colour::STONE, Colour::STONE)),
            ("SSSS", false)
        );
    }

    #[test]
    fn ice_cracks_at_the_first_match_and_stops_a_chain_reaction() {
        assert_eq!(after_firing_a("bAaAb.", 2), "bAAAb.");
        assert_eq!(after_firing_a("bAAAb.", 2), "b...b.");
        assert_eq!(after_firing_a("BbAAB.", 3), "Bb..B.");
    }

    #[test]
    fn ice_follows_its_ball() {
        assert_eq!(after_firing_a("bCd..e", 2), "bACd.e");
        let mut board = board("bC.d..");
        board.roll(&mut |_| {});
        assert_eq!(text(&board), ".bCd..");
        board.roll_back(Cell(2));
        board.roll_back(Cell(1));
        board.remove_cells(|cell| cell == Cell(2), &mut |_| {});
        assert_eq!((text(&board).as_str(), board.frozen_count()), ("C.....", 0));
    }
}
