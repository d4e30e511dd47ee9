//! [`Forecasts`]: what the bot expects shots to clear. The rules play each shot on a copy of the
//! board, and the bot counts as much of the result as its skill foresees.
//!
//! The board is a chain as the rules see it: a row of cells. A link is each further clear of a chain
//! reaction.

use std::cell::RefCell;

use smallvec::SmallVec;

use crate::{
    rules::{Board, Cell, Colour, Event, Shot, Span},
    sim::arcade::ArcadeRules,
};

#[derive(Clone, Copy)]
pub(super) enum Forecast {
    Wedges,
    CracksIce,
    Clears(Clear),
}

#[derive(Clone, Copy)]
pub(super) struct Clear {
    /// How many balls burst.
    pub balls: u32,
    pub links: u32,
    /// From the first to the last cell that is cleared before any gap closes.
    cells: Span,
    /// The extra value of the balls on those cells.
    pub special_value: i32,
    /// Whether the last gap closes without a clear, and so makes a new pair.
    pub leaves_pair: bool,
}

/// A track's index, a shot at its board, and the most links that count.
type Question = (usize, Shot, u32);

/// Remembers the forecasts of one moment of a game, since many places in a chain share one.
#[derive(Default)]
pub(super) struct Forecasts(RefCell<SmallVec<[(Question, Forecast); 16]>>);

impl Forecasts {
    /// What `shot` does to the `board` of a `track`. At most `max_links` links count.
    /// `special_value` gives [`Clear::special_value`].
    #[inline]
    pub fn of(
        &self,
        (track, board): (usize, &Board),
        shot: Shot,
        rules: &ArcadeRules,
        max_links: u32,
        special_value: impl FnOnce(Span) -> i32,
    ) -> Forecast {
        // A shot into a row of its own colour does the same wherever in the row it lands.
        let in_row = (1..=shot.cell.0).rev().map(Cell);
        let first = in_row.take_while(|&cell| board.get(cell) == Some(shot.colour)).last();
        let question = (track, Shot { cell: first.unwrap_or(shot.cell), ..shot }, max_links);
        let mut known = self.0.borrow_mut();
        if let Some(&(_, forecast)) = known.iter().rfind(|(asked, _)| *asked == question) {
            return forecast;
        }
        let mut forecast = play(board, shot, rules, max_links);
        if let Forecast::Clears(clear) = &mut forecast {
            clear.special_value = special_value(clear.cells);
        }
        known.push((question, forecast));
        forecast
    }
}

fn play(before: &Board, shot: Shot, rules: &ArcadeRules, max_links: u32) -> Forecast {
    let mut board = before.clone();
    let cells = Span { first: shot.cell, last: shot.cell };
    let mut clear = Clear { balls: 0, links: 0, cells, special_value: 0, leaves_pair: false };
    board.arcade_impact(shot, rules.shot_match, &mut |event| match event {
        Event::Chained { .. } => clear.add_link(event, max_links),
        _ => clear.add_balls(event),
    });
    if clear.balls == 0 {
        let has_cracked_ice = board.frozen_count() < before.frozen_count();
        return if has_cracked_ice { Forecast::CracksIce } else { Forecast::Wedges };
    }
    // The new gap may close by itself and clear again, which counts as a further link.
    let (cells, mut gap) = (clear.cells, shot.cell);
    while clear.links < max_links && !clear.leaves_pair {
        let balls_before = clear.balls;
        let add_link = &mut |event| clear.add_link(event, max_links);
        let Some(closed_at) = board.close_gap(gap, rules.gap_match, add_link) else { break };
        (gap, clear.leaves_pair) = (closed_at, clear.balls == balls_before);
    }
    Forecast::Clears(Clear { cells, ..clear })
}

impl Clear {
    /// Counts a clear that follows the shot's own, if the bot can foresee one more. Crumbling
    /// stones are no link.
    fn add_link(&mut self, event: Event, max_links: u32) {
        if let Event::Cleared { colour: Colour::STONE, .. } = event {
            self.add_balls(event);
        } else if self.links < max_links {
            self.links += 1;
            self.add_balls(event);
        }
    }

    fn add_balls(&mut self, event: Event) {
        for row in event.vanished_rows() {
            self.balls += row.count();
            self.cells.first = self.cells.first.min(row.first);
            self.cells.last = self.cells.last.max(row.last);
        }
    }
}
