//! Drawing one test case that is likely to end in a given way.

use std::collections::VecDeque;

use zuma_core::{
    game::Contest,
    rng::Rng,
    rules::{Board, Cell, Colour, Edge, Outcome, Ruleset, Shot, Span},
};

use super::{Dealer, roll};

/// How large a case is.
#[derive(Clone, Copy, Debug)]
pub struct Size {
    pub balls: u32,
    pub shots: u32,
}

impl Size {
    /// Of the largest case of a set.
    pub const USUAL: Self = Self { balls: 40, shots: 40 };
}

/// What a case is drawn for.
#[derive(Clone, Copy)]
pub(super) struct ExportSettings {
    pub size: Size,
    pub outcome: Option<Outcome>,
    /// Whether to allow shots that the readings resolve differently.
    pub is_disputed: bool,
    pub readings: Ruleset,
}

/// Random play seldom clears more balls than this.
const FEW_BALLS: u32 = 12;
/// How many shots are drawn for a turn, to find one that the readings agree on.
const AIMS: u32 = 200;

impl ExportSettings {
    pub fn draw(self, rng: &mut Rng) -> Contest {
        let dealer = &mut Dealer::new(rng, 3..=6);
        let Size { balls, shots } = self.size;
        // How far the edge is, and how often in a hundred a shot has the colour of what it hits.
        let (room, matching) = match self.outcome {
            Some(Outcome::Won) if balls > FEW_BALLS || dealer.rng.percent(10) => {
                return self.nests(dealer);
            }
            Some(Outcome::Won) => (2 * shots + 2, 90),
            Some(Outcome::Lost) => (dealer.within(2..=shots / 2 + 2), dealer.within(0..=20)),
            None => (dealer.within(shots + 2..=2 * shots + 2), dealer.within(10..=60)),
        };
        let (length, balls) = (balls + room, dealer.balls(balls));
        let mut contest = Contest { title: None, length, balls, shots: Vec::new() };
        let (board, front) = (contest.board(), Cell(self.size.balls));
        let mut game = Game { board, front, matching, wish: self };
        contest.shots = (0..shots).map(|_| game.play(dealer)).collect();
        contest
    }

    /// A case that may be over before it starts, with no ball, no free cell or no shot.
    pub fn draw_corner(self, rng: &mut Rng) -> Contest {
        let mut contest = self.draw(rng);
        match rng.below(3) {
            0 => contest.balls.clear(),
            1 => contest.balls.resize(contest.length as usize, Colour::A),
            _ => {}
        }
        if rng.percent(50) {
            contest.shots.clear();
        }
        contest
    }

    /// A won game of any size: blocks wrapped in chain reactions, shot from both ends of the line.
    fn nests(self, dealer: &mut Dealer<'_>) -> Contest {
        let Size { balls: count, shots: shot_count } = self.size;
        let length = count + shot_count + 2;
        let most = (count / 5).clamp(1, shot_count);
        let (mut balls, mut cores) = (Vec::new(), VecDeque::new());
        for left in (1..=dealer.within(most.div_ceil(2)..=most)).rev() {
            let size = (count - balls.len() as u32) / left;
            let (nest, core_end) = nest(size, balls.last().copied(), dealer);
            let beside = u32::from(self.is_disputed && core_end < size);
            cores.push_back((nest[core_end as usize - 1], balls.len() as u32 + core_end + beside));
            balls.extend(nest);
        }
        let shots = (1..=shot_count).map(|rolls| {
            let core = if dealer.rng.percent(50) { cores.pop_front() } else { cores.pop_back() };
            match core {
                Some((colour, cell)) => Shot { colour, cell: Cell(cell + rolls) },
                None => Shot { colour: dealer.colour(), cell: Cell(dealer.within(1..=length)) },
            }
        });
        Contest { title: None, length, balls, shots: shots.collect() }
    }
}

/// `size` balls that one shot at the middle block clears, and how far in that block ends.
fn nest(size: u32, neighbour: Option<Colour>, dealer: &mut Dealer<'_>) -> (Vec<Colour>, u32) {
    let (mut left, mut right) = (Vec::new(), Vec::new());
    let mut colour = dealer.colour_but(&[neighbour]);
    let mut unspent = size;
    // The largest link and the smallest block.
    while unspent >= 4 + 2 {
        let link = dealer.within(3..=4);
        let on_left = dealer.within(1..=link - 1);
        left.extend((0..on_left).map(|_| colour));
        right.extend((on_left..link).map(|_| colour));
        unspent -= link;
        colour = dealer.colour_but(&[Some(colour)]);
    }
    left.extend((0..unspent).map(|_| colour));
    let core_end = left.len() as u32;
    left.extend(right.into_iter().rev());
    (left, core_end)
}

/// Random play.
struct Game {
    board: Board,
    /// The rightmost ball.
    front: Cell,
    matching: u32,
    wish: ExportSettings,
}

impl Game {
    fn play(&mut self, dealer: &mut Dealer<'_>) -> Shot {
        let length = self.board.length();
        if self.board.outcome(Edge::LastCell).is_some() {
            return self.shot(Cell(1), dealer);
        }
        let rolled = roll(&mut self.board);
        let back = rolled.first;
        self.front = self.front.max(rolled.last);
        if self.front.0 == length && !self.wish.is_disputed {
            // Pushing the ball past the end loses this turn, wherever the edge is taken to be.
            let near = [self.front, self.front.left()].map(|cell| self.board.get(cell));
            return Shot { colour: dealer.colour_but(&near), cell: self.front };
        }
        let mut shot = self.shot(back, dealer);
        // There may be no shot to agree on. The finished case is checked in any event.
        for _ in 0..AIMS {
            if self.wish.is_disputed || self.is_agreed(shot, rolled) {
                break;
            }
            shot = self.shot(back, dealer);
        }
        self.board.end_turn(shot, self.wish.readings, &mut |_| {});
        self.front = self.front.right();
        while self.front > back && self.board.get(self.front).is_none() {
            self.front = self.front.left();
        }
        shot
    }

    /// Mostly into the line of balls, at times at one of its ends or anywhere.
    fn shot(&self, back: Cell, dealer: &mut Dealer<'_>) -> Shot {
        let length = self.board.length();
        let cell = match dealer.rng.below(20) {
            0 => back.left().0,
            1 => self.front.right().0,
            2 => dealer.within(1..=length),
            _ => dealer.within(back.0..=self.front.0.max(back.0)),
        };
        let cell = Cell(cell.clamp(1, length));
        let near = [cell, cell.left(), cell.right()].map(|cell| self.board.get(cell));
        let seen = near.into_iter().flatten().next();
        let matched = seen.filter(|_| dealer.rng.percent(self.matching));
        Shot { colour: matched.unwrap_or_else(|| dealer.colour()), cell }
    }

    /// Whether every reading resolves the shot alike, which two cells on each side decide.
    fn is_agreed(&self, shot: Shot, rolled: Span) -> bool {
        let letter = |cell: Option<u32>| {
            cell.and_then(|cell| self.board.get(Cell(cell))).map_or('.', Colour::letter)
        };
        let near: String = (-2..=2).map(|by| letter(shot.cell.0.checked_add_signed(by))).collect();
        let near: Board = near.parse().expect("letters and dots are a board");
        let resolve = |readings| {
            let mut board = near.clone();
            board.impact(Shot { cell: Cell(3), ..shot }, readings, &mut |_| {});
            board
        };
        let ours = resolve(self.wish.readings);
        let is_behind_gap = shot.cell <= rolled.last
            && rolled.last < self.front
            && self.board.get(rolled.last.right()).is_none();
        let may_reach_edge = self.front.right().0 == self.board.length()
            && ours.ball_count() > near.ball_count()
            && !is_behind_gap;
        !may_reach_edge && self.wish.readings.twelve().all(|readings| resolve(readings) == ours)
    }
}
