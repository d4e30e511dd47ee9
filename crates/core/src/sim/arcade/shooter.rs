//! The mechanic of the [`Shooter`]: aiming, firing, swapping and reloading.
//!
//! The shooter holds two balls, which the player can swap. *Orders* are the player's inputs. Its
//! *mount* is what it stands on: one spot, a rail to glide along, or pads to hop between.

use bevy_ecs::prelude::*;

use super::{
    ArcadeConfig, Chain, Mechanic, Projectile, colour_supply::ColourSupply, track_query::TrackQuery,
};
use crate::{
    game::{Order, Steps},
    level::Weapon,
    rng::Rng,
    rules::Colour,
    sim::{
        SimEvent, Simulation, backlog::Backlog, checksum::Checksummer, conditional::RunAgain,
        events::EventLog, registry::Phase, state::CurrentStep, wakeup::WakeReason,
    },
    track::{Angle, Length, Point},
};

pub(super) static MECHANIC: Mechanic = Mechanic {
    is_enabled: |_| true,
    rng_streams: 1..2,
    register: |registry| {
        registry
            .resource::<Shooter>()
            .checksum(add_to_checksum)
            .backlog(|game| game.resource::<Shooter>().map_or(0, Shooter::queued_shots))
            .repeating_system(WakeReason::Orders, Phase::Fire, take_orders_and_fire)
            .conditional_system(WakeReason::BallsChanged, Phase::Impact, replace_vanished_colours);
    },
    load: |world, config, mut streams| {
        let supply = ColourSupply::of(world.query::<&Chain>().iter(world), config);
        world.insert_resource(Shooter::new(config, &supply, streams.next_rng()));
    },
};

#[derive(Resource, Clone)]
pub struct Shooter {
    /// The shooter's centre on the field.
    pub point: Point,
    /// `point` one step ago.
    pub previous_point: Point,
    pub aim: Angle,
    /// Set on a rail, which decides the aim. Orders to aim are then ignored.
    pub(super) is_aimed_by_mount: bool,
    /// Gliding or hopping. Shots wait until the shooter has arrived.
    pub is_travelling: bool,
    /// Caught in a web, which slows the shooter and its shots.
    pub is_webbed: bool,
    /// The colour of the ball that is fired next. To show it, use [`Self::visible_colours`].
    pub loaded: Colour,
    /// The colour of the ball after that.
    pub next: Colour,
    /// The colour of the ball after `next`, if a charm gives the shooter a third.
    pub third: Option<Colour>,
    /// A weapon whose shots are fired before the loaded ball.
    pub loaded_weapon: Option<LoadedWeapon>,
    /// How many times the shooter has fired.
    pub shots: u32,
    /// How many times its balls have been swapped.
    pub swaps: u32,
    /// `swaps` at the time of the latest shot.
    swaps_at_last_shot: u32,
    /// Whether the latest shot was a ball that had been swapped in.
    pub(super) fired_swapped_ball: bool,
    /// The step of the latest shot.
    pub fired_at: Option<Steps>,
    /// The step of the latest swap.
    pub swapped_at: Option<Steps>,
    /// `loaded` and `next` as they were when the last ball of the level vanished.
    final_colours: Option<[Colour; 2]>,
    muzzle_distance: Length,
    /// The shots that were ordered while the shooter could not fire, so that no click is lost.
    queued: Backlog<QueuedShot>,
    rng: Rng,
}

#[derive(Clone, Copy)]
struct QueuedShot {
    /// The aim at the time of the order.
    aim: Angle,
    /// How many swaps were ordered between this shot and the next.
    swaps_after: u32,
}

/// A weapon in the shooter, with the number of shots that it has left.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct LoadedWeapon {
    pub weapon: Weapon,
    pub shots: u8,
}

impl LoadedWeapon {
    /// A weapon with all its shots.
    pub(super) fn full(weapon: Weapon, config: &ArcadeConfig) -> Self {
        let shots = if weapon == Weapon::Beam { config.physics.weapons.beam_shots } else { 1 };
        Self { weapon, shots }
    }
}

impl Shooter {
    fn new(config: &ArcadeConfig, supply: &ColourSupply, mut rng: Rng) -> Self {
        let loaded = supply.pick(&mut rng, None);
        let next = supply.pick(&mut rng, Some(loaded));
        Self {
            point: config.level.mount.start(),
            previous_point: config.level.mount.start(),
            aim: Angle::UP,
            is_aimed_by_mount: false,
            is_travelling: false,
            is_webbed: false,
            loaded,
            next,
            third: config.rules.has_third_ball.then(|| supply.pick(&mut rng, Some(next))),
            loaded_weapon: None,
            shots: 0,
            swaps: 0,
            swaps_at_last_shot: 0,
            fired_swapped_ball: false,
            fired_at: None,
            swapped_at: None,
            final_colours: None,
            muzzle_distance: config.physics.shots.muzzle,
            queued: Backlog::new(),
            rng,
        }
    }

    pub fn weapon(&self) -> Option<Weapon> {
        self.loaded_weapon.map(|loaded| loaded.weapon)
    }

    /// How many ordered shots wait for the shooter to reload, or to arrive.
    pub fn queued_shots(&self) -> usize {
        self.queued.len()
    }

    pub(super) fn move_to(&mut self, point: Point) {
        self.previous_point = self.point;
        self.point = point;
    }

    /// Where the loaded ball is for this aim, and so where a shot and the aim guide begin.
    pub fn muzzle(&self, aim: Angle) -> Point {
        self.point + aim.direction().times(self.muzzle_distance)
    }

    /// The loaded ball and the next, as the player should see them. When the last ball vanishes,
    /// `loaded` and `next` change for no visible reason, but existing replays' checksums need that.
    pub fn visible_colours(&self) -> [Colour; 2] {
        self.final_colours.unwrap_or([self.loaded, self.next])
    }

    /// Whether swaps have changed the loaded ball since the latest shot.
    pub(crate) fn is_swapped(&self) -> bool {
        !(self.swaps - self.swaps_at_last_shot).is_multiple_of(self.ball_count())
    }

    fn ball_count(&self) -> u32 {
        2 + u32::from(self.third.is_some())
    }

    /// Moves each ball up by one place, and the loaded ball to the back.
    fn rotate_balls(&mut self) {
        std::mem::swap(&mut self.loaded, &mut self.next);
        if let Some(third) = &mut self.third {
            std::mem::swap(&mut self.next, third);
        }
    }

    /// Moves each ball up by one place, and puts a new one at the back.
    fn reload(&mut self, supply: &ColourSupply) {
        self.rotate_balls();
        match &mut self.third {
            Some(third) => *third = supply.pick(&mut self.rng, Some(self.next)),
            None => self.next = supply.pick(&mut self.rng, Some(self.loaded)),
        }
    }

    fn can_fire(&self, config: &ArcadeConfig, now: Steps) -> bool {
        let reload = Steps(config.tuning.reload_steps.max(1).into());
        !self.is_travelling && self.fired_at.is_none_or(|fired_at| now >= fired_at + reload)
    }

    /// Swaps the balls `count` times. One event stands for all the swaps of a step.
    fn swap(&mut self, count: u32, now: Steps, log: &mut EventLog) {
        (0..count % self.ball_count()).for_each(|_| self.rotate_balls());
        self.swaps += count;
        if count > 0 && self.swapped_at != Some(now) {
            self.swapped_at = Some(now);
            log.push(SimEvent::Swapped);
        }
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

/// Carries out the step's orders in their sequence, and fires the oldest queued shot if it can.
fn take_orders_and_fire(
    mut commands: Commands,
    shooter: ResMut<Shooter>,
    tracks: TrackQuery,
    config: Res<ArcadeConfig>,
    mut step: ResMut<CurrentStep>,
) -> RunAgain {
    let CurrentStep { now, ref orders, ref mut log, .. } = *step;
    let shooter = shooter.into_inner();
    for order in orders.iter() {
        match order {
            Order::Aim(aim) if !shooter.is_aimed_by_mount => shooter.aim = aim,
            Order::Fire => {
                shooter.queued.push_back(QueuedShot { aim: shooter.aim, swaps_after: 0 })
            }
            Order::Swap if config.rules.can_swap => match shooter.queued.back_mut() {
                Some(queued) => queued.swaps_after += 1,
                None => shooter.swap(1, now, log),
            },
            _ => {}
        }
    }
    let queued = shooter.can_fire(&config, now).then(|| shooter.queued.pop_front()).flatten();
    let run_again = RunAgain(shooter.queued_shots() > 0);
    let Some(queued) = queued else { return run_again };
    log.wakeup.this_step(WakeReason::NewShot);

    let aim = if shooter.is_aimed_by_mount { shooter.aim } else { queued.aim };
    let mut shot = Projectile::new(shooter.shots, shooter.loaded, shooter.muzzle(aim), aim);
    shot.is_webbed = shooter.is_webbed;
    if let Some(LoadedWeapon { weapon, shots }) = shooter.loaded_weapon {
        shooter.loaded_weapon = (shots > 1).then_some(LoadedWeapon { weapon, shots: shots - 1 });
        commands.spawn_batch(shot.as_weapon(weapon, aim, &config));
        log.push(SimEvent::WeaponFired(weapon));
    } else {
        commands.spawn(shot);
        shooter.reload(&ColourSupply::of(tracks.chains(), &config));
    }
    shooter.fired_swapped_ball = shooter.is_swapped();
    shooter.swaps_at_last_shot = shooter.swaps;
    shooter.shots += 1;
    shooter.fired_at = Some(now);
    log.push(SimEvent::Fired);
    shooter.swap(queued.swaps_after, now, log);
    run_again
}

/// Gives a ball in the shooter a new colour if no ball of its colour is left to match.
fn replace_vanished_colours(
    mut shooter: ResMut<Shooter>,
    tracks: TrackQuery,
    config: Res<ArcadeConfig>,
    mut step: ResMut<CurrentStep>,
) {
    let Shooter { loaded, next, third, final_colours, rng, .. } = &mut *shooter;
    let is_on_a_track = |colour| {
        tracks.chains().any(|chain| chain.balls.iter().any(|ball| ball.board_colour() == colour))
    };
    if is_on_a_track(*loaded) && is_on_a_track(*next) && third.is_none_or(is_on_a_track) {
        return;
    }
    // While no colour at all is left, the balls are drawn anew in every step.
    step.log.wakeup.next_step(WakeReason::BallsChanged);
    let supply = ColourSupply::of(tracks.chains(), &config);
    *final_colours = supply.is_empty().then_some([*loaded, *next]);
    if !supply.contains(*loaded) {
        *loaded = supply.pick(rng, Some(*next));
    }
    if !supply.contains(*next) {
        *next = supply.pick(rng, Some(*loaded));
    }
    if let Some(third) =
        third.as_mut().filter(|third| !supply.is_empty() && !supply.contains(**third))
    {
        *third = supply.pick(rng, Some(*next));
    }
}
