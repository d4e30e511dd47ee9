//! A game set up from a row of letters, and the checks that hold after every step of any game.

use std::sync::Arc;

use bevy_ecs::{prelude::*, system::RunSystemOnce};

use crate::{
    game::{Order, SimVersion, Steps},
    level::{Goal, Level, Power, Tuning},
    rules::{Board, Cell, Colour, Outcome},
    sim::{
        Burst, SimEvent, Simulation,
        arcade::{
            Arcade, ArcadeConfig, Chain, ChainBall, Coat, Mechanic, Powers, Shooter, lane::Lanes,
            mechanics_of, powers::Mark,
        },
        physics::Physics,
        state::{Cells, Tracks},
    },
    track::{Angle, BALL, Length, Point, TrackPos},
};

/// 28 cells from left to right, with the shooter below cell 14.
pub const STRAIGHT: &str = "points = [[70, 200], [1530, 200]]";
/// The same length below the shooter.
pub const LOWER: &str = "points = [[70, 800], [1530, 800]]";

/// The furthest that a ball may move in a step, when it wedges into the opening rush.
const LONGEST_MOVE: Length = BALL.percent(75);
/// Neighbours on the tightest bend are 97% of a diameter apart.
const CLOSEST: Length = BALL.percent(90);

/// A slow level without power-ups, whose tracks have these keys.
pub fn level(tracks: &[&str]) -> Level {
    let tracks: String = tracks.iter().map(|keys| format!("[[track]]\n{keys}\n")).collect();
    let head = "version = 1\nname = 'Test'\nshooter = [800, 500]\ntempo = 0.2\npowers = []";
    Level::parse(format!("{head}\n{tracks}").as_bytes()).unwrap()
}

pub fn newer(tracks: &[&str]) -> Level {
    Level { version: SimVersion::V2, ..level(tracks) }
}

/// The chain stands still, for the tests to shoot at.
pub fn still(level: Level, rows: &[&str]) -> TestGame {
    let mut test = TestGame::on(level, rows);
    (0..rows.len()).for_each(|track| test.chain_mut(track).hold = Steps::seconds(200));
    test
}

pub struct TestGame {
    pub simulation: Simulation,
    /// Everything that has happened, and when.
    pub log: Vec<(Steps, SimEvent)>,
}

impl TestGame {
    /// A level from its start.
    pub fn opening(level: Level) -> Self {
        let tuning = Tuning::of(level.version);
        Self::tuned(level, tuning)
    }

    pub fn tuned(level: Level, tuning: Tuning) -> Self {
        Self::with(level, tuning, &[])
    }

    /// Power-ups are on, so that a test can mark a ball in a level that marks none itself.
    pub fn with(level: Level, tuning: Tuning, more: &[&'static Mechanic]) -> Self {
        let mechanics = mechanics_of(&Level { powers: Power::ALL.into(), ..level.clone() });
        let (mut simulation, seed) = (Simulation::default(), level.seed);
        let config =
            ArcadeConfig { physics: Physics::of(level.version), level: Arc::new(level), tuning };
        simulation.load_arcade(config, seed, [&mechanics, more].concat());
        Self { simulation, log: Vec::new() }
    }

    /// These balls on the straight track, and none to come.
    pub fn new(row: &str) -> Self {
        Self::on(level(&[STRAIGHT]), &[row])
    }

    pub fn on(level: Level, rows: &[&str]) -> Self {
        let mut test = Self::tuned(level, Tuning { opening: 0, ..Tuning::default() });
        rows.iter().enumerate().for_each(|(track, row)| test.lay(track, row));
        test
    }

    pub fn lay(&mut self, track: usize, row: &str) {
        let config = self.game().config.clone();
        let cells = config.level.tracks[track].path.cells() as usize;
        let board: Board = format!("{row:.<cells$}").parse().unwrap();
        let mut chain = self.chain_mut(track);
        if config.level.goal != Goal::Clear {
            chain.queue.close();
        }
        while chain.queue.take(&config).is_some() {}
        chain.rush = 0;
        for (cell, colour) in board.balls() {
            let ball = chain.new_ball(colour, cell, TrackPos::of(cell));
            chain.balls.push(ball);
        }
        let world = &mut self.simulation.world;
        let entity = world.resource::<Tracks>().0[track];
        world.entity_mut(entity).insert(Cells(board));
    }

    pub fn chain_mut(&mut self, track: usize) -> Mut<'_, Chain> {
        let entity = self.simulation.world.resource::<Tracks>().0[track];
        self.simulation.world.get_mut(entity).unwrap()
    }

    pub fn game(&self) -> Arcade<'_> {
        self.simulation.arcade().unwrap()
    }

    pub fn chain(&self) -> &Chain {
        self.game().chains[0]
    }

    pub fn front(&self) -> ChainBall {
        *self.chain().balls.last().unwrap()
    }

    pub fn outcome(&self) -> Option<Outcome> {
        self.simulation.ending().map(|ending| ending.outcome)
    }

    /// The first board, from its first ball to its last.
    pub fn row(&self) -> String {
        self.simulation.boards().next().unwrap().to_string().trim_matches('.').to_owned()
    }

    pub fn mark(&mut self, index: usize, power: Power) {
        let mark = Mark {
            track: 0,
            ball: self.chain().balls[index].id,
            power,
            fades_at: Steps::seconds(60),
        };
        self.simulation.world.resource_mut::<Powers>().marks.push(mark);
    }

    pub fn coat(&mut self, index: usize, coat: Coat) {
        let apply = move |mut lanes: Lanes| lanes.get(0).unwrap().coat(index, coat);
        self.simulation.world.run_system_once(apply).unwrap();
    }

    pub fn powers(&self) -> &Powers {
        self.simulation.resource().unwrap()
    }

    pub fn load(&mut self, colour: Colour) {
        self.simulation.world.resource_mut::<Shooter>().loaded = colour;
    }

    pub fn aim_at(&self, point: Point) -> Angle {
        Angle::of(point - self.game().shooter.point)
    }

    /// The aim at so many hundredths of a cell ahead of a ball of the first track.
    pub fn aim_by(&self, index: usize, hundredths: i32) -> Angle {
        let pos = self.chain().balls[index].pos + TrackPos::CELL.percent(hundredths);
        self.aim_at(self.chain().path().point(pos))
    }

    pub fn aim_at_cell(&self, cell: u32) -> Angle {
        self.aim_at(self.chain().path().point(TrackPos::of(Cell(cell))))
    }

    pub fn fire(&mut self, colour: Colour, aim: Angle) {
        self.load(colour);
        self.step(&[Order::Aim(aim), Order::Fire]);
    }

    /// Fires, and waits until the shot has landed or left.
    pub fn shoot(&mut self, colour: Colour, aim: Angle) {
        self.fire(colour, aim);
        self.until(|test| test.simulation.projectiles().is_empty());
    }

    /// Shoots at the middle of a ball.
    pub fn hit(&mut self, colour: Colour, index: usize) {
        self.shoot(colour, self.aim_by(index, 0));
    }

    pub fn wait(&mut self, steps: u32) {
        (0..steps).for_each(|_| self.step(&[]));
    }

    /// Steps until something holds, and tells how long that took.
    pub fn until(&mut self, holds: impl Fn(&Self) -> bool) -> Steps {
        let start = self.simulation.now();
        while !holds(self) {
            assert!(self.simulation.now() < start + Steps::seconds(300), "stuck at {}", self.row());
            self.step(&[]);
        }
        self.simulation.now() - start
    }

    pub fn bursts(&self) -> Vec<&Burst> {
        let events = self.log.iter().map(|(_, event)| event);
        events.filter_map(|h| if let SimEvent::Burst(b) = h { Some(b) } else { None }).collect()
    }

    /// The steps in which a kind of thing happened.
    pub fn times(&self, is_it: impl Fn(&SimEvent) -> bool) -> Vec<u32> {
        self.log.iter().filter(|(_, event)| is_it(event)).map(|(at, _)| at.0).collect()
    }

    /// One step, after which the balls are the boards' balls, and none has jumped or overlaps.
    pub fn step(&mut self, orders: &[Order]) {
        let before: Vec<_> = self.game().chains.iter().map(|chain| chain.balls.clone()).collect();

        self.simulation.step(orders);
        let now = self.simulation.now();
        self.log.extend(self.simulation.events().iter().map(|it| (now, it.clone())));
        let chains = self.game().chains;
        for ((chain, board), before) in chains.iter().zip(self.simulation.boards()).zip(before) {
            let balls = chain.balls.iter().map(|ball| (ball.cell, ball.on_board()));
            let frozen = chain.balls.iter().filter(|ball| ball.coat == Some(Coat::Ice));
            assert!(frozen.clone().all(|ball| board.is_frozen(ball.cell)));
            assert_eq!(frozen.count(), board.frozen_count());
            assert!(balls.eq(board.balls()), "the balls are not {board} at {now:?}");
            let old = |ball: &ChainBall| before.iter().find(|old| old.id == ball.id);
            for (ball, old) in chain.balls.iter().filter_map(|ball| Some((ball, old(ball)?))) {
                let moved = old.point.distance(ball.point);
                assert!(moved <= LONGEST_MOVE, "{ball:?} jumps at {now:?}");
                assert_eq!(ball.before, (old.pos, old.point));
            }
            for pair @ [behind, ahead] in chain.balls.array_windows() {
                let least = match pair.map(|ball| ball.squeeze > TrackPos::ZERO) {
                    [false, false] => CLOSEST,
                    // Two shots in quick succession can meet in one seam.
                    [true, true] => BALL.percent(55),
                    // A shot hits at 90%, and a fast group can run into it for one step.
                    _ => BALL.percent(75),
                };
                // Bridges and tunnels lie between a ball and whatever passes over it.
                let is_covered = || {
                    let near =
                        |it: &ChainBall| [-1, 0, 1].map(|cells| it.pos + TrackPos::cells(cells));
                    pair.iter().flat_map(near).any(|pos| !chain.is_exposed(pos))
                };
                let apart = behind.point.distance(ahead.point);
                assert!(apart >= least || is_covered(), "{pair:?} overlap at {now:?}");
            }
        }
    }
}
