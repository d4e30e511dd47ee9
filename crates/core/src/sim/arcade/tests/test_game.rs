//! [`TestGame`]: an arcade game for tests, set up from rows of letters. After every step it checks
//! what must always hold.
//!
//! A row is a board as text, from the gate: `A` to `F` is a ball, and `.` is an empty cell.

use std::sync::Arc;

use bevy_ecs::{prelude::*, system::RunSystemOnce};

use crate::{
    charm::Charm,
    game::{Order, Setup, SimVersion, Steps},
    level::{Goal, Level, Power, Tuning},
    rules::{Board, Cell, Colour, Outcome},
    sim::{
        Burst, SimEvent, Simulation,
        arcade::{
            ArcadeConfig, ArcadeState, BallModifier, Chain, ChainBall, Contact, Mechanic, Powers,
            Shooter, enabled_mechanics, powers::PowerMark, track_query::TrackQuery,
        },
        state::TrackBoard,
    },
    track::{Angle, BALL_DIAMETER, Length, Point, TrackPos},
};

/// A track of 28 cells from left to right. The shooter is below its cell 14.
pub const STRAIGHT_TRACK: &str = "points = [[70, 200], [1530, 200]]";
/// A track like [`STRAIGHT_TRACK`], but below the shooter.
pub const LOWER_TRACK: &str = "points = [[70, 800], [1530, 800]]";

/// The furthest that a ball may move in a step. A shot that wedges into the opening rush comes
/// near.
const MAX_MOVE: Length = BALL_DIAMETER.percent(75);
/// The least distance between neighbours. On the tightest bend they are 97% of a diameter apart.
const MIN_DISTANCE: Length = BALL_DIAMETER.percent(90);
/// The same if one is wedging in. A shot hits at 90%, and a fast group may run into it for a step.
const MIN_DISTANCE_ONE_WEDGING: Length = BALL_DIAMETER.percent(75);
/// The same if both are, as when two quick shots enter at one place.
const MIN_DISTANCE_BOTH_WEDGING: Length = BALL_DIAMETER.percent(55);

/// A slow level of version 1 without power-ups. Each of `tracks` is the TOML of one track.
pub fn level(tracks: &[&str]) -> Level {
    let tracks: String = tracks.iter().map(|keys| format!("[[track]]\n{keys}\n")).collect();
    let head = "version = 1\nname = 'Test'\nshooter = [800, 500]\ntempo = 0.2\npowers = []";
    Level::parse(format!("{head}\n{tracks}").as_bytes()).unwrap()
}

/// Like [`level`], but played by version 2 of the simulation.
pub fn level_v2(tracks: &[&str]) -> Level {
    Level { version: SimVersion::V2, ..level(tracks) }
}

/// Like [`TestGame::with_rows`], but the chains stand still, so that shots are easy to aim.
pub fn with_paused_chains(level: Level, rows: &[&str]) -> TestGame {
    let mut test = TestGame::with_rows(level, rows);
    (0..rows.len()).for_each(|track| test.chain_mut(track).pause = Steps::seconds(200));
    test
}

pub struct TestGame {
    pub simulation: Simulation,
    /// Every event so far, with its step.
    pub log: Vec<(Steps, SimEvent)>,
}

impl TestGame {
    /// A level as a player starts it, with the opening rush still to come.
    pub fn from_start(level: Level) -> Self {
        let tuning = Tuning::for_version(level.version);
        Self::with_tuning(level, tuning)
    }

    pub fn with_tuning(level: Level, tuning: Tuning) -> Self {
        Self::with_mechanics(level, tuning, &[])
    }

    /// A game with `extra` mechanics after the level's own. Those of power-ups are always on, so
    /// that a test can mark a ball in a level that marks none itself.
    pub fn with_mechanics(level: Level, tuning: Tuning, extra: &[&'static Mechanic]) -> Self {
        let (seed, version) = (level.seed, level.version);
        let config = |level| ArcadeConfig::new(Arc::new(level), tuning, version);
        let mechanics =
            enabled_mechanics(&config(Level { powers: Power::ALL.into(), ..level.clone() }));
        let mut simulation = Simulation::default();
        simulation.load_arcade(config(level), seed, [&mechanics, extra].concat());
        Self { simulation, log: Vec::new() }
    }

    /// A level as a player with these charms starts it, but with no pause before the opening rush.
    pub fn with_charms(level: Level, charms: &[Charm]) -> Self {
        let mut setup = Setup::arcade(Arc::new(level)).with_charms(charms.to_vec());
        if let Setup::Arcade { tuning, .. } = &mut setup {
            tuning.opening_steps = 0;
        }
        Self { simulation: Simulation::new(&setup), log: Vec::new() }
    }

    /// A game with `row` on [`STRAIGHT_TRACK`], and no balls to come.
    pub fn new(row: &str) -> Self {
        Self::with_rows(level(&[STRAIGHT_TRACK]), &[row])
    }

    /// A game that skips its opening, with one row on each of the first tracks.
    pub fn with_rows(level: Level, rows: &[&str]) -> Self {
        let mut test = Self::with_tuning(level, Tuning { opening_steps: 0, ..Tuning::default() });
        rows.iter().enumerate().for_each(|(track, row)| test.place_balls(track, row));
        test
    }

    /// Puts `row` on an empty track, and discards the balls behind its gate.
    pub fn place_balls(&mut self, track: usize, row: &str) {
        let config = self.game().config.clone();
        let cells = config.level.tracks[track].path.cells() as usize;
        let board: Board = format!("{row:.<cells$}").parse().unwrap();
        let mut chain = self.chain_mut(track);
        if config.level.goal != Goal::Clear {
            chain.queue.close();
        }
        while chain.queue.take(&config).is_some() {}
        chain.rush_cells_left = 0;
        for (cell, colour) in board.balls() {
            let ball = chain.new_ball(colour, cell, TrackPos::from_cell(cell));
            chain.balls.push(ball);
        }
        chain.find_groups();
        self.simulation.world.entity_mut(self.track_entity(track)).insert(TrackBoard(board));
    }

    fn track_entity(&self, track: usize) -> Entity {
        let mut chains = self.simulation.entities_with::<Chain>();
        chains.find(|(_, chain)| chain.track == track).unwrap().0
    }

    pub fn chain_mut(&mut self, track: usize) -> Mut<'_, Chain> {
        self.simulation.world.get_mut(self.track_entity(track)).unwrap()
    }

    pub fn game(&self) -> ArcadeState<'_> {
        self.simulation.arcade().unwrap()
    }

    /// The first track's chain. The methods below that take a ball's index mean this chain.
    pub fn chain(&self) -> &Chain {
        self.game().chains[0]
    }

    /// The first track's foremost ball.
    pub fn front(&self) -> ChainBall {
        *self.chain().balls.last().unwrap()
    }

    pub fn cells_from_pit(&self) -> u32 {
        self.chain().path().cells() - self.front().cell.0
    }

    pub fn outcome(&self) -> Option<Outcome> {
        self.simulation.ending().map(|ending| ending.outcome)
    }

    /// The first track's row, from its first ball to its last.
    pub fn row(&self) -> String {
        self.simulation.boards().next().unwrap().to_string().trim_matches('.').to_owned()
    }

    /// Marks the ball at `index` with a power-up.
    pub fn add_power(&mut self, index: usize, power: Power) {
        let ball = self.chain().balls[index].id;
        let mark = PowerMark { track: 0, ball, power, fades_at: Steps::seconds(60) };
        self.simulation.world.resource_mut::<Powers>().marks.push(mark);
    }

    pub fn set_modifier(&mut self, index: usize, modifier: BallModifier) {
        let system =
            move |mut tracks: TrackQuery| tracks.get_mut(0).unwrap().set_modifier(index, modifier);
        self.simulation.world.run_system_once(system).unwrap();
    }

    pub fn powers(&self) -> &Powers {
        self.simulation.resource().unwrap()
    }

    pub fn load_colour(&mut self, colour: Colour) {
        self.simulation.world.resource_mut::<Shooter>().loaded = colour;
    }

    pub fn aim_at(&self, point: Point) -> Angle {
        Angle::from_offset(point - self.game().shooter.point)
    }

    /// The aim at the point that is `percent` of a cell ahead of the ball at `index`.
    pub fn aim_near_ball(&self, index: usize, percent: i32) -> Angle {
        let pos = self.chain().balls[index].pos + TrackPos::CELL.percent(percent);
        self.aim_at(self.chain().path().point(pos))
    }

    pub fn aim_at_cell(&self, cell: u32) -> Angle {
        self.aim_at(self.chain().path().point(TrackPos::from_cell(Cell(cell))))
    }

    /// Where the aim guide would end.
    pub fn predict_hit(&self, aim: Angle) -> Option<Contact> {
        self.game().predict_hit(self.game().shooter.point, aim)
    }

    /// Runs one step in which a ball of `colour` is fired.
    pub fn fire(&mut self, colour: Colour, aim: Angle) {
        self.load_colour(colour);
        self.step(&[Order::Aim(aim), Order::Fire]);
    }

    /// Fires, and steps until no shot is in the air.
    pub fn shoot(&mut self, colour: Colour, aim: Angle) {
        self.fire(colour, aim);
        self.step_until(|test| test.simulation.projectiles().is_empty());
    }

    /// Shoots at the centre of the ball at `index`.
    pub fn shoot_ball(&mut self, colour: Colour, index: usize) {
        self.shoot(colour, self.aim_near_ball(index, 0));
    }

    pub fn wait(&mut self, steps: u32) {
        (0..steps).for_each(|_| self.step(&[]));
    }

    /// Steps until `condition` holds, and returns how long that took.
    pub fn step_until(&mut self, condition: impl Fn(&Self) -> bool) -> Steps {
        let start = self.simulation.now();
        while !condition(self) {
            assert!(self.simulation.now() < start + Steps::seconds(300), "stuck at {}", self.row());
            self.step(&[]);
        }
        self.simulation.now() - start
    }

    /// Every burst so far.
    pub fn bursts(&self) -> Vec<&Burst> {
        let bursts = self.log.iter().filter_map(|(_, event)| match event {
            SimEvent::Burst(burst) => Some(burst),
            _ => None,
        });
        bursts.collect()
    }

    /// The step of each event so far that `is_wanted` accepts.
    pub fn steps_with(&self, is_wanted: impl Fn(&SimEvent) -> bool) -> Vec<u32> {
        self.log.iter().filter(|(_, event)| is_wanted(event)).map(|(step, _)| step.0).collect()
    }

    /// Runs one step, and asserts that each chain still agrees with its board, and that no ball has
    /// jumped or overlaps another.
    pub fn step(&mut self, orders: &[Order]) {
        let old_balls: Vec<_> = self.simulation.chains().map(|chain| chain.balls.clone()).collect();
        self.simulation.step(orders);
        let now = self.simulation.now();
        self.log.extend(self.simulation.events().iter().map(|event| (now, event.clone())));
        for ((chain, board), old_balls) in
            self.simulation.chains().zip(self.simulation.boards()).zip(old_balls)
        {
            assert_chain_matches_board(chain, board, now);
            assert_no_ball_jumped(chain, &old_balls, now);
            assert_no_balls_overlap(chain, now);
        }
    }
}

fn assert_chain_matches_board(chain: &Chain, board: &Board, now: Steps) {
    let balls = chain.balls.iter().map(|ball| (ball.cell, ball.board_colour()));
    assert!(balls.eq(board.balls()), "the balls are not {board} at {now:?}");
    let frozen = chain.balls.iter().filter(|ball| ball.modifier == Some(BallModifier::Ice));
    assert!(frozen.clone().all(|ball| board.is_frozen(ball.cell)));
    assert_eq!(frozen.count(), board.frozen_count());
}

fn assert_no_ball_jumped(chain: &Chain, old_balls: &[ChainBall], now: Steps) {
    for ball in &chain.balls {
        let Some(old) = old_balls.iter().find(|old| old.id == ball.id) else { continue };
        assert!(old.point.distance(ball.point) <= MAX_MOVE, "{ball:?} jumps at {now:?}");
        assert_eq!(ball.previous, (old.pos, old.point));
    }
}

fn assert_no_balls_overlap(chain: &Chain, now: Steps) {
    for pair @ [behind, ahead] in chain.balls.array_windows() {
        let min_distance = match pair.map(|ball| ball.is_wedging()) {
            [false, false] => MIN_DISTANCE,
            [true, true] => MIN_DISTANCE_BOTH_WEDGING,
            _ => MIN_DISTANCE_ONE_WEDGING,
        };
        // A shot that passes over a tunnel or a bridge may seem to overlap a ball beneath it.
        let is_covered = || {
            let around =
                |ball: &ChainBall| [-1, 0, 1].map(|cells| ball.pos + TrackPos::cells(cells));
            pair.iter().flat_map(around).any(|pos| !chain.is_exposed(pos))
        };
        let distance = behind.point.distance(ahead.point);
        assert!(distance >= min_distance || is_covered(), "{pair:?} overlap at {now:?}");
    }
}
