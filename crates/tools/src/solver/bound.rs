//! Ruling a position out without playing it.
//!
//! The bound is the price, in shots, of an easier game, in which the board has no gaps and no edge
//! and the shots come in any order. Every real win is a win of that game, so none is ever pruned.
//!
//! Balls that vanish as one block, or as one link of a chain reaction, are a *row*: they have one
//! colour, and what stood between them went earlier. So a stretch that vanishes is made of rows
//! inside rows, and the cheapest way to cut it up is found as a parser would, from the short
//! stretches to the long.

use zuma_core::rules::{Block, Board, ChainSides, Colour, Match, Ruleset};

const COLOURS: usize = Colour::ALL.len();
/// A row of this many balls needs no more to be a link of a chain reaction.
const LINK: u8 = 3;
/// With more balls or shots than these, parsing takes longer than it saves.
const MOST_BALLS: u32 = 48;
const MOST_SHOTS: u32 = 12;

type Price = u8;

/// How many shots of each colour are left.
#[derive(Clone, Copy)]
pub(super) struct Stock([u32; COLOURS]);

impl Stock {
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

    /// `shots` as a price, if there are as many of `colour`.
    fn pay(self, colour: u8, shots: Price) -> Option<Price> {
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
    /// Counted up to [`LINK`].
    balls: u8,
    /// Whether something vanished within it, which may have set a chain reaction off.
    is_parted: bool,
    /// The shots that it took.
    price: Price,
}

impl Row {
    /// The shots that it takes, besides its price, to make it vanish.
    fn toll(self, stock: Stock, readings: Ruleset) -> Option<Price> {
        let block = smallest_block(readings);
        match self.balls {
            1 => stock.pay(self.colour, block),
            2 => stock.pay(self.colour, 1),
            _ if self.is_parted || readings.chain == ChainSides::Either => Some(0),
            // With no shot of its own, it takes a block of another colour built inside it.
            _ => stock.pay(self.colour, 1).or(Some(block)),
        }
    }

    /// Rows with one end and one kind differ only in price.
    fn kind(self) -> u8 {
        (self.colour * LINK + self.balls - 1) * 2 + u8::from(self.is_parted)
    }
}

/// The rows that start at one ball.
#[derive(Default)]
struct Rows {
    all: Vec<Row>,
    /// Those of one ball.
    lone: Vec<Row>,
}

/// The parser's tables, kept so that they are allocated once.
#[derive(Default)]
pub(super) struct Bound {
    balls: Vec<u8>,
    from: Vec<Rows>,
    agenda: Agenda,
}

/// The cheapest row of each kind, by its end, for the start that is being parsed.
#[derive(Default)]
struct Agenda {
    by_end: Vec<Vec<Row>>,
    limit: Price,
}

impl Agenda {
    fn offer(&mut self, row: Row) {
        if row.price <= self.limit {
            let rivals = &mut self.by_end[usize::from(row.end)];
            match rivals.iter_mut().find(|rival| rival.kind() == row.kind()) {
                Some(rival) => rival.price = rival.price.min(row.price),
                None => rivals.push(row),
            }
        }
    }
}

impl Bound {
    /// False only if no order and no aims of `stock` empty `board`, which is not empty.
    pub fn may_clear(&mut self, board: &Board, stock: Stock, readings: Ruleset) -> bool {
        if stock.total() == 0 || !stock.has_colours_for(board, readings) {
            return false;
        }
        if board.ball_count() > MOST_BALLS || stock.total() > MOST_SHOTS {
            return true;
        }
        self.balls.clear();
        board.balls().for_each(|(_, colour)| self.balls.push(colour.index() as u8));
        let count = self.balls.len();
        if self.from.len() <= count {
            self.from.resize_with(count + 1, Rows::default);
            self.agenda.by_end.resize_with(count + 1, Vec::new);
        }
        for rows in &mut self.from[..=count] {
            rows.all.clear();
            rows.lone.clear();
        }
        self.agenda.limit = stock.total() as Price;
        let mut whole = None;
        for start in (0..count).rev() {
            whole = self.parse_from(start, stock, readings);
        }
        whole.is_some_and(|price| price <= self.agenda.limit)
    }

    /// Finds the rows that begin at `start`, and the price of clearing from there to the front.
    fn parse_from(&mut self, start: usize, stock: Stock, readings: Ruleset) -> Option<Price> {
        let mut cleared = Some(0);
        for (index, end) in (start..self.balls.len()).zip(start as u8 + 1..) {
            if let Some(price) = cleared.take() {
                let colour = self.balls[index];
                self.agenda.offer(Row { end, colour, balls: 1, is_parted: false, price });
            }
            while let Some(row) = self.agenda.by_end[usize::from(end)].pop() {
                let price = row.toll(stock, readings).map(|toll| row.price + toll);
                cleared = cleared.into_iter().chain(price).min();
                self.grow(row, stock, readings);
                self.from[start].all.push(row);
                if row.balls == 1 {
                    self.from[start].lone.push(row);
                }
            }
        }
        cleared
    }

    /// Offers what `row` can become with the next ball that stays.
    fn grow(&mut self, row: Row, stock: Stock, readings: Ruleset) {
        let missing = |side: Row| smallest_block(readings).saturating_sub(side.balls);
        for &next in &self.from[usize::from(row.end)].lone {
            let price = row.price + next.price;
            if next.colour == row.colour {
                let is_parted = row.is_parted || next.end > row.end + 1;
                let balls = LINK.min(row.balls + 1);
                self.agenda.offer(Row { balls, is_parted, price, ..next });
            } else if readings.matching == Match::Adjacent && price < self.agenda.limit {
                // One shot at `next` takes a block on each side of it, and leaves it standing.
                for &other in &self.from[usize::from(next.end)].all {
                    if other.colour == row.colour
                        && let Some(toll) = stock.pay(row.colour, 1 + missing(row) + missing(other))
                    {
                        let price = price + other.price + toll;
                        self.agenda.offer(Row { end: other.end, is_parted: true, price, ..next });
                    }
                }
            }
        }
    }
}
