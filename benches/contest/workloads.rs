//! The contest files that the speed targets are stated on.

use std::{fmt::Write, iter::repeat_with};

use rand_pcg::{Pcg32, rand_core::Rng};

const COLOURS: [char; 6] = ['A', 'B', 'C', 'D', 'E', 'F'];

/// Makes a file from a number of balls and a number of shots.
pub type Workload = fn(usize, usize) -> String;

/// A seeded generator, so that every run times the same files.
struct Random(Pcg32);

impl Random {
    fn new(stream: u64) -> Self {
        Self(Pcg32::new(382, stream))
    }

    fn below(&mut self, bound: usize) -> usize {
        (self.0.next_u64() % bound as u64) as usize
    }

    fn colour(&mut self) -> char {
        COLOURS[self.below(COLOURS.len())]
    }

    /// Random balls, and shots of random colours at the cells that the rolling balls cover.
    fn game(&mut self, length: usize, balls: usize, shots: usize) -> String {
        let row: String = repeat_with(|| self.colour()).take(balls).collect();
        file(length, &row, (1..=shots).map(|t| (self.colour(), t + 1 + self.below(balls))))
    }
}

/// The text of a contest file. Each shot is a colour and a cell.
fn file(length: usize, balls: &str, shots: impl Iterator<Item = (char, usize)>) -> String {
    let (mut lines, mut count) = (String::new(), 0);
    for (colour, cell) in shots {
        writeln!(lines, "{colour} {cell}").expect("a string takes any text");
        count += 1;
    }
    format!("{length} {} {count}\n{balls}\n{lines}", balls.len())
}

/// The length of a board on which no ball can reach the edge.
fn safe_length(balls: usize, shots: usize) -> usize {
    balls + 2 * shots + 2
}

/// Nothing ever clears, so one huge group rolls and is pushed on every shot.
pub fn wedge(balls: usize, shots: usize) -> String {
    let mut random = Random::new(0);
    let mut places: Vec<_> = (3..balls).step_by(3).collect();
    for chosen in 0..shots {
        let other = chosen + random.below(places.len() - chosen);
        places.swap(chosen, other);
    }
    places.truncate(shots);
    places.sort_unstable();
    // Each missile goes in left of all the earlier ones, as the colour farthest from its neighbours.
    let fired = (1..).zip(places.iter().rev()).map(|(t, at)| (COLOURS[(at + 3) % 6], at + t + 1));
    file(safe_length(balls, shots), &COLOURS.iter().cycle().take(balls).collect::<String>(), fired)
}

/// Random colours at random cells: clears, chain reactions and many gaps.
pub fn mixed(balls: usize, shots: usize) -> String {
    Random::new(0).game(safe_length(balls, shots), balls, shots)
}

/// A pair is set down beside a huge one-colour row and cleared, again and again.
pub fn wall(balls: usize, shots: usize) -> String {
    file(safe_length(balls, shots), &"A".repeat(balls), (1..=shots).map(|t| ('B', balls + t + 1)))
}

/// The first shot sets off one chain reaction through the whole board.
pub fn cascade(balls: usize, shots: usize) -> String {
    let half: String = "AABBCC".chars().cycle().take(balls / 4 * 2).collect();
    let row: String = half.chars().chain(half.chars().rev()).collect();
    let shot = (half.chars().next_back().expect("there are balls"), half.len() + 1);
    file(safe_length(row.len(), shots), &row, std::iter::repeat_n(shot, shots))
}

/// A file like a teacher's: up to 60 balls and 50 shots, on a board that some games outgrow.
pub fn small(seed: u64) -> String {
    let mut random = Random::new(seed);
    let (balls, shots) = (1 + random.below(60), 1 + random.below(50));
    let length = balls + shots + 1 + random.below(shots);
    random.game(length, balls, shots)
}
