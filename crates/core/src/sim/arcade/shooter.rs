//! The shooter: aiming, firing, swapping, and colours that are always of use.

use std::collections::VecDeque;

use bevy_ecs::prelude::*;

use super::{ArcadeConfig, Chain, ChainBall, Mechanic, Projectile, lane::Lanes, weapons};
use crate::{
    game::{Order, Steps},
    level::Weapon,
    rng::Rng,
    rules::Colour,
    sim::{
        SimEvent, Simulation,
        checksum::Checksummer,
        events::EventLog,
        registry::Phase,
        state::{CurrentStep, Tracks},
    },
    track::{Angle, Length, Point},
};

pub(super) static MECHANIC: Mechanic = Mechanic {
    is_on: |_| true,
    streams: 1..2,
    register: |registry| {
        registry
            .resource::<Shooter>()
            .checksum(add_to_checksum)
            .backlog(|game| game.resource::<Shooter>().map_or(0, |shooter| shooter.triggers.len()))
            .systems(Phase::Fire, fire)
            .systems(Phase::Impact, keep_colours_fair);
    },
    load: |world, config, mut streams| {
        let tracks = world.resource::<Tracks>().0.iter();
        let stock = Stock::of(tracks.filter_map(|&track| world.get(track)));
        world.insert_resource(Shooter::new(config, &stock, streams.take()));
    },
};

#[derive(Clone, Copy)]
enum Trigger {
    Fire(Angle),
    Swap,
}

#[derive(Resource, Clone)]
pub struct Shooter {
    pub point: Point,
    /// The point one step ago.
    pub before: Point,
    pub aim: Angle,
    /// Its mount turns it, and no order does.
    pub(super) is_aimed_by_mount: bool,
    /// It is on its way, and its shots wait.
    pub is_travelling: bool,
    /// It and its shots are slow.
    pub is_webbed: bool,
    pub loaded: Colour,
    pub next: Colour,
    /// It is fired before the loaded ball.
    pub armed: Option<Armed>,
    pub shots: u32,
    pub swaps: u32,
    pub fired_at: Option<Steps>,
    pub swapped_at: Option<Steps>,
    /// The colours that it had when the last ball went, and no colour was left to deal.
    last_held: Option<[Colour; 2]>,
    muzzle: Length,
    /// A click during the reload waits here with its aim, so that none is lost.
    triggers: VecDeque<Trigger>,
    rng: Rng,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Armed {
    pub weapon: Weapon,
    pub shots: u8,
}

impl Shooter {
    fn new(config: &ArcadeConfig, stock: &Stock, mut rng: Rng) -> Self {
        let loaded = stock.deal(&mut rng, None);
        Self {
            point: config.level.mount.start(),
            before: config.level.mount.start(),
            aim: Angle::UP,
            is_aimed_by_mount: false,
            is_travelling: false,
            is_webbed: false,
            loaded,
            next: stock.deal(&mut rng, Some(loaded)),
            armed: None,
            shots: 0,
            swaps: 0,
            fired_at: None,
            swapped_at: None,
            last_held: None,
            muzzle: config.physics.shots.muzzle,
            triggers: VecDeque::new(),
            rng,
        }
    }

    pub fn weapon(&self) -> Option<Weapon> {
        self.armed.map(|armed| armed.weapon)
    }

    pub(super) fn move_to(&mut self, point: Point) {
        self.before = std::mem::replace(&mut self.point, point);
    }

    /// Where the loaded ball is, and so where a shot and the aim guide begin.
    pub fn muzzle(&self, aim: Angle) -> Point {
        self.point + aim.direction().times(self.muzzle)
    }

    /// The loaded ball and the next, as a player should see them. A win changes `loaded` and
    /// `next`, which version 1's checksums hold it to.
    pub fn held(&self) -> [Colour; 2] {
        self.last_held.unwrap_or([self.loaded, self.next])
    }
}

fn add_to_checksum(simulation: &Simulation, sum: &mut Checksummer) {
    if let Some(Shooter { aim, loaded, next, rng, .. }) = simulation.resource() {
        let aim = Angle::default().turn_to(*aim) as u32;
        for word in [aim, loaded.index() as u32, next.index() as u32, rng.fingerprint()] {
            sum.add(word);
        }
    }
}

/// Which colours are in play, and which of them have a pair to shoot at.
#[derive(Default)]
struct Stock {
    present: [bool; 6],
    paired: [bool; 6],
}

impl Stock {
    fn of<'a>(chains: impl Iterator<Item = &'a Chain>) -> Self {
        let (mut stock, mut coming) = (Self::default(), Self::default());
        for chain in chains {
            let on_board = chain.balls.iter().map(ChainBall::live_colour);
            // The opening rush counts as there already.
            let upcoming = || chain.queue.upcoming().map(Some);
            stock.add(on_board.rev().chain(upcoming().take(chain.rush as usize)));
            coming.add(upcoming().take(chain.config.physics.shots.balls_foreseen));
        }
        if stock.present.contains(&true) { stock } else { coming }
    }

    fn add(&mut self, row: impl Iterator<Item = Option<Colour>>) {
        let mut last = None;
        for ball in row {
            let before = std::mem::replace(&mut last, ball);
            let Some(colour) = ball else { continue };
            self.present[colour.index()] = true;
            self.paired[colour.index()] |= before == ball;
        }
    }

    /// Never two balls in a row without a pair to hit, while there is a pair.
    fn deal(&self, rng: &mut Rng, other: Option<Colour>) -> Colour {
        let other_is_useless = other.is_some_and(|colour| !self.paired[colour.index()]);
        let must_pair = other_is_useless && self.paired.contains(&true);
        let allowed = if must_pair { self.paired } else { self.present };
        let choices: Vec<_> =
            Colour::ALL.into_iter().filter(|colour| allowed[colour.index()]).collect();
        rng.pick(&choices).or(other).unwrap_or(Colour::A)
    }
}

fn fire(
    mut commands: Commands,
    mut shooter: ResMut<Shooter>,
    lanes: Lanes,
    config: Res<ArcadeConfig>,
    step: Res<CurrentStep>,
    mut log: ResMut<EventLog>,
) {
    let shooter = &mut *shooter;
    for &order in &step.orders {
        match order {
            Order::Aim(aim) if !shooter.is_aimed_by_mount => shooter.aim = aim,
            Order::Fire => shooter.triggers.push_back(Trigger::Fire(shooter.aim)),
            Order::Swap => shooter.triggers.push_back(Trigger::Swap),
            _ => {}
        }
    }
    let reload = Steps(config.tuning.reload.max(1).into());
    while let Some(&trigger) = shooter.triggers.front() {
        match trigger {
            Trigger::Fire(_) if shooter.fired_at.is_some_and(|at| step.now < at + reload) => break,
            Trigger::Fire(_) if shooter.is_travelling => break,
            Trigger::Fire(aim) => {
                let aim = if shooter.is_aimed_by_mount { shooter.aim } else { aim };
                let mut shot = Projectile::new(
                    shooter.shots,
                    shooter.loaded,
                    shooter.muzzle(aim),
                    aim.direction(),
                );
                shot.is_webbed = shooter.is_webbed;
                if let Some(Armed { weapon, shots }) = shooter.armed {
                    shooter.armed = (shots > 1).then_some(Armed { weapon, shots: shots - 1 });
                    commands.spawn_batch(weapons::volley(weapon, &shot, aim, config.physics));
                    log.push(SimEvent::WeaponFired(weapon));
                } else {
                    commands.spawn(shot);
                    shooter.loaded = shooter.next;
                    shooter.next =
                        Stock::of(lanes.chains()).deal(&mut shooter.rng, Some(shooter.loaded));
                }
                shooter.shots += 1;
                shooter.fired_at = Some(step.now);
                log.push(SimEvent::Fired);
            }
            Trigger::Swap => {
                std::mem::swap(&mut shooter.loaded, &mut shooter.next);
                shooter.swaps += 1;
                // One event stands for all of a step's swaps, however many a file holds.
                if shooter.swapped_at.replace(step.now) != Some(step.now) {
                    log.push(SimEvent::Swapped);
                }
            }
        }
        shooter.triggers.pop_front();
    }
}

/// A ball whose colour has left the boards changes.
fn keep_colours_fair(mut shooter: ResMut<Shooter>, lanes: Lanes) {
    let Shooter { loaded, next, last_held, rng, .. } = &mut *shooter;
    let is_on_board = |colour| {
        lanes.chains().any(|chain| chain.balls.iter().any(|ball| ball.on_board() == colour))
    };
    if is_on_board(*loaded) && is_on_board(*next) {
        return;
    }
    let stock = Stock::of(lanes.chains());
    *last_held = (!stock.present.contains(&true)).then_some([*loaded, *next]);
    if !stock.present[loaded.index()] {
        *loaded = stock.deal(rng, Some(*next));
    }
    if !stock.present[next.index()] {
        *next = stock.deal(rng, Some(*loaded));
    }
}
