//! A lower bound on the shots that a position needs, which lets the solver rule it out unplayed.
//!
//! The bound is the cost, in shots, of an easier game, in which the board has no gaps and no edge
//! and the shots come in any order. Every real win is a win of that game, so none is ever pruned.
//!
//! Balls that vanish as one block, or as one link of a chain reaction, are a *row*: they have one
//! colour, and what stood between them went earlier. So a stretch that vanishes is made of rows
//! inside rows, and its cheapest division is found as a chart parser would, from the short
//! stretches to the long.
//!
//! A block is a run of one colour that a shot of that colour clears. In a chain reaction the balls
//! beside the new gap vanish too, if they have one colour and are three or more: each such step is
//! a link. `readings` is the chosen meaning of each ambiguous phrase of the rules.

use zuma_core::rules::{Block, Board, ChainSides, Colour, Match, Ruleset};

const COLOURS: usize = Colour::ALL.len();
/// A row of this many balls needs no more to be a link of a chain reaction.
const LINK_BALLS: u8 = 3;
/// With more balls or shots than these, parsing takes longer than it saves.
const MAX_BALLS: u32 = 48;
const MAX_SHOTS: u32 = 12;

type ShotCost = u8;

/// How many shots of each colour are left.
#[derive(Clone, Copy)]
pub(super) struct ShotCounts([u32; COLOURS]);

impl ShotCounts {
    pub fn of(colours: &[Colour]) -> Self {
        let mut counts = [0; COLOURS];
        colours.iter().for_each(|colour| counts[colour.index()] += 1);
        Self(counts)
    }

    pub fn take(&mut self, colour: Colour) {
        self.0[colour.index()] -= 1;
    }

    /// Whether each colour that has too few balls for a chain reaction has the shots that it needs.
    pub fn has_colours_for(self, board: &Board, readings: Ruleset) -> bool {
        let mut balls = [0_u32; COLOURS];
        board.balls().for_each(|(_, colour)| balls[colour.index()] += 1);
        balls.into_iter().zip(self.0).all(|(balls, shots)| match balls {
            1 => shots >= u32::from(smallest_block(readings)),
            2 => shots >= 1,
            _ => true,
        })
    }

    fn total(self) -> u32 {
        self.0.iter().sum()
    }

    /// `shots` as a cost, if that many shots of `colour` are left.
    fn afford(self, colour: u8, shots: ShotCost) -> Option<ShotCost> {
        (self.0[usize::from(colour)] >= u32::from(shots)).then_some(shots)
    }
}

fn smallest_block(readings: Ruleset) -> u8 {
    if readings.block == Block::One { 1 } else { 2 }
}

/// What is left of a stretch of the board when all but some balls of one colour have gone.
#[derive(Clone, Copy)]
struct Row {
    /// The index of the first ball after the stretch.
    end: u8,
    colour: u8,
    /// Counted up to [`LINK_BALLS`].
    balls: u8,
    /// Whether something vanished within it, which may have set a chain reaction off.
    has_inner_clear: bool,
    /// The shots spent on clearing what stood inside the row.
    cost: ShotCost,
}

impl Row {
    /// The further shots that make the row itself vanish, or `None` if the shots left cannot.
    fn cost_to_clear(self, shots_left: ShotCounts, readings: Ruleset) -> Option<ShotCost> {
        let block = smallest_block(readings);
        match self.balls {
            1 => shots_left.afford(self.colour, block),
            2 => shots_left.afford(self.colour, 1),
            _ if self.has_inner_clear || readings.chain == ChainSides::Either => Some(0),
            // With no shot of its own, it takes a block of another colour built inside it.
            _ => shots_left.afford(self.colour, 1).or(Some(block)),
        }
    }

    /// A number for the row's colour, length and flag. Of rows with one end and one kind, only the
    /// cheapest matters.
    fn kind(self) -> u8 {
        (self.colour * LINK_BALLS + self.balls - 1) * 2 + u8::from(self.has_inner_clear)
    }
}

/// The rows that start at one ball.
#[derive(Default)]
struct RowsFromBall {
    all: Vec<Row>,
    /// The rows that have only one ball.
    lone: Vec<Row>,
}

/// The parser's tables, kept so that they are allocated once.
#[derive(Default)]
pub(super) struct LowerBound {
    /// The colour index of each ball, from the left.
    balls: Vec<u8>,
    /// The finished rows, by the index at which their stretch starts.
    from: Vec<RowsFromBall>,
    /// The rows that are still to be grown.
    agenda: CheapestRows,
}

/// The cheapest row of each kind, by its end, for the start that is being parsed.
#[derive(Default)]
struct CheapestRows {
    by_end: Vec<Vec<Row>>,
    /// The shots that are left. A row that costs more is dropped.
    limit: ShotCost,
}

impl CheapestRows {
    fn offer(&mut self, row: Row) {
        if row.cost <= self.limit {
            let same_end = &mut self.by_end[usize::from(row.end)];
            match same_end.iter_mut().find(|other| other.kind() == row.kind()) {
                Some(other) => other.cost = other.cost.min(row.cost),
                None => same_end.push(row),
            }
        }
    }
}

impl LowerBound {
    /// False only if no order and no aims of `shots_left` empty `board`, which is not empty.
    pub fn may_clear(&mut self, board: &Board, shots_left: ShotCounts, readings: Ruleset) -> bool {
        if shots_left.total() == 0 || !shots_left.has_colours_for(board, readings) {
            return false;
        }
        if board.ball_count() > MAX_BALLS || shots_left.total() > MAX_SHOTS {
            return true;
        }
        self.balls.clear();
        board.balls().for_each(|(_, colour)| self.balls.push(colour.index() as u8));
        let count = self.balls.len();
        if self.from.len() <= count {
            self.from.resize_with(count + 1, RowsFromBall::default);
            self.agenda.by_end.resize_with(count + 1, Vec::new);
        }
        for rows in &mut self.from[..=count] {
            rows.all.clear();
            rows.lone.clear();
        }
        self.agenda.limit = shots_left.total() as ShotCost;
        let mut whole = None;
        for start in (0..count).rev() {
            whole = self.parse_from(start, shots_left, readings);
        }
        whole.is_some_and(|cost| cost <= self.agenda.limit)
    }

    /// Finds the rows that begin at `start`, and returns the cost of clearing from there to the
    /// front.
    fn parse_from(
        &mut self,
        start: usize,
        shots_left: ShotCounts,
        readings: Ruleset,
    ) -> Option<ShotCost> {
        // The least cost of clearing all from `start` up to `index`, if that can be done.
        let mut cleared = Some(0);
        for (index, end) in (start..self.balls.len()).zip(start as u8 + 1..) {
            if let Some(cost) = cleared.take() {
                let colour = self.balls[index];
                self.agenda.offer(Row { end, colour, balls: 1, has_inner_clear: false, cost });
            }
            while let Some(row) = self.agenda.by_end[usize::from(end)].pop() {
                let cost = row.cost_to_clear(shots_left, readings).map(|more| row.cost + more);
                cleared = cleared.into_iter().chain(cost).min();
                self.grow(row, shots_left, readings);
                self.from[start].all.push(row);
                if row.balls == 1 {
                    self.from[start].lone.push(row);
                }
            }
        }
        cleared
    }

    /// Adds to the agenda what `row` can become with the next ball that stays.
    fn grow(&mut self, row: Row, shots_left: ShotCounts, readings: Ruleset) {
        let missing = |side: Row| smallest_block(readings).saturating_sub(side.balls);
        for &next in &self.from[usize::from(row.end)].lone {
            let cost = row.cost + next.cost;
            if next.colour == row.colour {
                let has_inner_clear = row.has_inner_clear || next.end > row.end + 1;
                let balls = LINK_BALLS.min(row.balls + 1);
                self.agenda.offer(Row { balls, has_inner_clear, cost, ..next });
            } else if readings.matching == Match::Adjacent && cost < self.agenda.limit {
                // One shot at `next` takes a block on each side of it, and leaves it standing.
                for &other in &self.from[usize::from(next.end)].all {
                    if other.colour == row.colour
                        && let Some(more) =
                            shots_left.afford(row.colour, 1 + missing(row) + missing(other))
                    {
                        let cost = cost + other.cost + more;
                        self.agenda.offer(Row {
                            end: other.end,
                            has_inner_clear: true,
                            cost,
                            ..next
                        });
                    }
                }
            }
        }
    }
}
