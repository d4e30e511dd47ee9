//! Running a contest file's shots through the schedule.

use std::{
    cell::RefCell,
    io::{self, Write},
};

use crate::{
    game::{Answer, Contest, Order},
    rules::{Outcome, Readings, Ruleset},
    sim::{SimEvent, Simulation, turns::Pace},
};

/// How many shots have their cells fetched from memory together.
const LOOK_AHEAD: usize = 32;

/// Runs contest files on the game's own ECS schedule. Keep one for many files.
#[derive(Default)]
pub struct Runner {
    pub simulation: Simulation,
}

impl Runner {
    /// Plays the shots until the game or the file ends.
    pub fn run(&mut self, contest: &Contest, readings: Readings) -> Answer {
        self.run_by(contest, readings.into())
    }

    pub fn run_by(&mut self, contest: &Contest, readings: Ruleset) -> Answer {
        self.simulation.load_turns(contest, readings, Pace::Instant);
        for shots in contest.shots().chunks(LOOK_AHEAD) {
            // Asking costs more than the few shots that a finished game ignores.
            if self.simulation.ending().is_some() {
                break;
            }
            self.simulation.boards().for_each(|board| board.warm(shots));
            for shot in shots {
                self.simulation.step(&[Order::Point(shot.cell), Order::Fire]);
            }
        }
        self.simulation.take_answer().expect("a turn-based game is loaded")
    }

    /// Lends this thread's own. `job` must not wait for other jobs, which may need it too.
    pub fn of_thread<T>(job: impl FnOnce(&mut Self) -> T) -> T {
        thread_local!(static RUNNER: RefCell<Runner> = RefCell::default());
        RUNNER.with_borrow_mut(job)
    }

    /// Writes each time unit's board after the roll and after the impact, with the rules that applied.
    pub fn trace(
        &mut self,
        contest: &Contest,
        readings: Ruleset,
        to: &mut impl Write,
    ) -> io::Result<()> {
        self.simulation.load_turns(contest, readings, Pace::Traced);
        writeln!(to, "readings: {readings}")?;
        self.show("start", to)?;
        let mut played = 0;
        for shot in contest.shots() {
            if self.simulation.ending().is_some() {
                break;
            }
            played += 1;
            writeln!(to, "t={played}: shot {} {}", shot.colour, shot.cell)?;
            self.simulation.step(&[Order::Point(shot.cell), Order::Fire]);
            self.show("roll", to)?;
            if self.simulation.ending().is_some() {
                writeln!(to, "  the roll was fatal, so the missile does not land")?;
                break;
            }
            self.simulation.step(&[]);
            self.show("impact", to)?;
        }
        match self.simulation.ending().map(|ending| ending.outcome) {
            Some(Outcome::Won) => writeln!(to, "won at t={played}: no ball is left"),
            Some(Outcome::Lost) => writeln!(to, "lost at t={played}: a ball has reached the edge"),
            None => writeln!(to, "unfinished at t={played}: no shot is left"),
        }
    }

    fn show(&self, label: &str, to: &mut impl Write) -> io::Result<()> {
        let board = self.simulation.boards().next().map(ToString::to_string).unwrap_or_default();
        write!(to, "  {label:<7}{board}")?;
        let mut separator = "  ";
        for event in self.simulation.events() {
            if let SimEvent::Rule(event) = event {
                write!(to, "{}{event}", std::mem::replace(&mut separator, "; "))?;
            }
        }
        writeln!(to)
    }
}

#[cfg(test)]
mod tests {
    use std::sync::Arc;

    use super::*;
    use crate::{game::Setup, level::Level};

    #[test]
    fn one_runner_serves_contests_before_and_after_an_arcade_game() {
        let contest = Contest::parse(b"12 5 2\nABBAC\nB 3\nD 12").unwrap();
        let level = "version = 1\nname = 'Line'\nshooter = [800, 600]\n\
                     [[track]]\npoints = [[100, 200], [1500, 200]]";
        let level = Arc::new(Level::parse(level.as_bytes()).unwrap());
        let setup = Setup::arcade(level);
        let play = |simulation: &mut Simulation| {
            (0..300).for_each(|_| simulation.step(&[Order::Fire]));
            assert!(simulation.boards().all(|board| board.ball_count() > 0));
            simulation.checksum()
        };

        let mut runner = Runner::default();
        let answer = runner.run(&contest, Readings::default());
        runner.simulation.load(&setup);
        assert_eq!(play(&mut runner.simulation), play(&mut Simulation::new(&setup)));
        assert_eq!(runner.run(&contest, Readings::default()), answer);
    }
}
