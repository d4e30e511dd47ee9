//! Draws one random test case that is likely to end in a given way.
//!
//! A case is a row of cells, the balls on its first cells, and a list of shots. In each turn the
//! leftmost group of balls rolls one cell right, and then a shot lands. The game is won when no
//! ball is left, and lost when one reaches the edge, the right end.
//!
//! The rules are ambiguous, and a reading ([`Ruleset`]) is one way to settle them. A shot is agreed
//! if the readings resolve it alike, and disputed if not.

use std::collections::VecDeque;

use zuma_core::{
    game::Contest,
    rng::Rng,
    rules::{Board, Cell, Colour, Edge, Outcome, Ruleset, Shot, Span},
};

use super::{RandomSource, roll};

/// How large a case is.
#[derive(Clone, Copy, Debug)]
pub struct CaseSize {
    pub balls: u32,
    pub shots: u32,
}

impl CaseSize {
    /// The default size of a set's largest case.
    pub const USUAL: Self = Self { balls: 40, shots: 40 };
}

/// The kind of case to draw.
#[derive(Clone, Copy)]
pub(super) struct CaseSpec {
    pub size: CaseSize,
    /// How the game should end. `None` is unfinished.
    pub outcome: Option<Outcome>,
    /// Whether to allow shots that the readings resolve differently.
    pub is_disputed: bool,
    pub readings: Ruleset,
    /// Whether to draw exactly the cases that the first release drew for a seed.
    pub matches_first_release: bool,
}

/// Random play seldom clears more balls than this.
const MAX_RANDOM_WIN_BALLS: u32 = 12;
/// How many shots are drawn for a turn, to find one that the readings agree on.
const MAX_AIM_TRIES: u32 = 200;

impl CaseSpec {
    /// Draws a case. It is only likely to fit the spec, so the caller checks it.
    pub fn draw(self, rng: &mut Rng) -> Contest {
        let random = &mut RandomSource::new(rng, 3..=6);
        let CaseSize { balls, shots } = self.size;
        // The free cells before the edge, and the chance that a shot has the colour of what it
        // hits.
        let (free_cells, match_percent) = match self.outcome {
            Some(Outcome::Won) if balls > MAX_RANDOM_WIN_BALLS || random.rng.percent(10) => {
                return self.draw_nested(random);
            }
            Some(Outcome::Won) => (2 * shots + 2, 90),
            Some(Outcome::Lost) => (random.within(2..=shots / 2 + 2), random.within(0..=20)),
            None => (random.within(shots + 2..=2 * shots + 2), random.within(10..=60)),
        };
        let (length, balls) = (balls + free_cells, random.balls(balls));
        let mut contest = Contest { title: None, length, balls, shots: Vec::new() };
        let (board, front) = (contest.board(), Cell(self.size.balls));
        let mut game = RandomGame { board, front, match_percent, spec: self };
        contest.shots = (0..shots).map(|_| game.play(random)).collect();
        contest
    }

    /// A case that may be over before it starts, with no ball, no free cell or no shot.
    pub fn draw_corner_case(self, rng: &mut Rng) -> Contest {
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

    /// A won game of any size. The line is a series of nests, each of which one shot at its core,
    /// the middle block, clears by a chain reaction. They are shot from both ends of the line, so
    /// the rest stays one group and rolls a cell each turn.
    fn draw_nested(self, random: &mut RandomSource<'_>) -> Contest {
        let CaseSize { balls: count, shots: shot_count } = self.size;
        let length = count + shot_count + 2;
        let max_nests = (count / 5).clamp(1, shot_count);
        let (mut balls, mut cores) = (Vec::new(), VecDeque::new());
        for nests_left in (1..=random.within(max_nests.div_ceil(2)..=max_nests)).rev() {
            let size = (count - balls.len() as u32) / nests_left;
            let (nest, core_end) = nested_chain(size, balls.last().copied(), random);
            // A disputed case aims just past the core, which only some readings count as a hit.
            let beside = u32::from(self.is_disputed && core_end < size);
            cores.push_back((nest[core_end as usize - 1], balls.len() as u32 + core_end + beside));
            balls.extend(nest);
        }
        let shots = (1..=shot_count).map(|rolls| {
            let core = if random.rng.percent(50) { cores.pop_front() } else { cores.pop_back() };
            match core {
                Some((colour, cell)) => Shot { colour, cell: Cell(cell + rolls) },
                None => Shot { colour: random.colour(), cell: Cell(random.within(1..=length)) },
            }
        });
        Contest { title: None, length, balls, shots: shots.collect() }
    }
}

/// Returns `size` balls that one shot at the middle block clears by a chain reaction, and the
/// position of that block's last ball. The first ball differs from `neighbour`.
fn nested_chain(
    size: u32,
    neighbour: Option<Colour>,
    random: &mut RandomSource<'_>,
) -> (Vec<Colour>, u32) {
    let (mut left, mut right) = (Vec::new(), Vec::new());
    let mut colour = random.colour_except(&[neighbour]);
    let mut balls_left = size;
    // Each link leaves room for the middle block: a link has up to 4 balls, and a block at least 2.
    while balls_left >= 4 + 2 {
        let link = random.within(3..=4);
        let on_left = random.within(1..=link - 1);
        left.extend((0..on_left).map(|_| colour));
        right.extend((on_left..link).map(|_| colour));
        balls_left -= link;
        colour = random.colour_except(&[Some(colour)]);
    }
    left.extend((0..balls_left).map(|_| colour));
    let core_end = left.len() as u32;
    left.extend(right.into_iter().rev());
    (left, core_end)
}

/// A game that is played with random shots, to draw a case's shots one by one.
struct RandomGame {
    board: Board,
    /// The rightmost ball.
    front: Cell,
    /// The chance that a shot takes the colour of a ball at or beside its cell.
    match_percent: u32,
    spec: CaseSpec,
}

impl RandomGame {
    /// Rolls the board, draws a shot for this turn and plays it.
    fn play(&mut self, random: &mut RandomSource<'_>) -> Shot {
        let length = self.board.length();
        if self.board.outcome(Edge::LastCell).is_some() {
            return self.shot(Cell(1), random);
        }
        let rolled = roll(&mut self.board);
        let leftmost = rolled.first;
        self.front = self.front.max(rolled.last);
        if self.front.0 == length && !self.spec.is_disputed {
            // Pushing the ball past the end loses this turn, wherever the edge is taken to be.
            let near = [self.front, self.front.left()].map(|cell| self.board.get(cell));
            return Shot { colour: random.colour_except(&near), cell: self.front };
        }
        let mut shot = self.shot(leftmost, random);
        // There may be no shot to agree on. The finished case is checked in any event.
        for _ in 0..MAX_AIM_TRIES {
            if self.spec.is_disputed || self.is_agreed(shot, rolled) {
                break;
            }
            shot = self.shot(leftmost, random);
        }
        if self.spec.matches_first_release {
            // The first release let this shot land even after a fatal roll. A shot that then
            // cleared the last cell changed which shots were drawn after it.
            self.board.impact(shot, self.spec.readings, &mut |_| {});
        } else {
            self.board.end_turn(shot, self.spec.readings, &mut |_| {});
        }
        self.front = self.front.right();
        while self.front > leftmost && self.board.get(self.front).is_none() {
            self.front = self.front.left();
        }
        shot
    }

    /// A random shot: mostly into the line of balls, at times at one of its ends or anywhere.
    fn shot(&self, leftmost: Cell, random: &mut RandomSource<'_>) -> Shot {
        let length = self.board.length();
        let cell = match random.rng.below(20) {
            0 => leftmost.left().0,
            1 => self.front.right().0,
            2 => random.within(1..=length),
            _ => random.within(leftmost.0..=self.front.0.max(leftmost.0)),
        };
        let cell = Cell(cell.clamp(1, length));
        let near = [cell, cell.left(), cell.right()].map(|cell| self.board.get(cell));
        let seen = near.into_iter().flatten().next();
        let matched = seen.filter(|_| random.rng.percent(self.match_percent));
        Shot { colour: matched.unwrap_or_else(|| random.colour()), cell }
    }

    /// Whether every reading resolves the shot alike. Only the two cells on each side can make a
    /// difference, unless a ball reaches the edge.
    fn is_agreed(&self, shot: Shot, rolled: Span) -> bool {
        let letter = |cell: Option<u32>| {
            cell.and_then(|cell| self.board.get(Cell(cell))).map_or('.', Colour::letter)
        };
        let near: String =
            (-2..=2).map(|offset| letter(shot.cell.0.checked_add_signed(offset))).collect();
        let near: Board = near.parse().expect("letters and dots are a board");
        let resolve = |readings| {
            let mut board = near.clone();
            board.impact(Shot { cell: Cell(3), ..shot }, readings, &mut |_| {});
            board
        };
        let ours = resolve(self.spec.readings);
        let is_behind_gap = shot.cell <= rolled.last
            && rolled.last < self.front
            && self.board.get(rolled.last.right()).is_none();
        let may_reach_edge = self.front.right().0 == self.board.length()
            && ours.ball_count() > near.ball_count()
            && !is_behind_gap;
        !may_reach_edge
            && self.spec.readings.with_each_readings().all(|readings| resolve(readings) == ours)
    }
}
