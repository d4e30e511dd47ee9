//! Shots in the air.

use bevy_ecs::prelude::*;

use super::{
    ArcadeConfig, Chain, Contact, Mechanic, Target, impact,
    lane::Lanes,
    sight::{self, Ray},
};
use crate::{
    level::Weapon,
    rules::Colour,
    sim::{
        SimEvent, Simulation, checksum::Checksummer, events::EventLog, physics::Shots,
        registry::Phase,
    },
    track::{BALL, Direction, Length, Point, TrackPos},
};

pub(super) static MECHANIC: Mechanic = Mechanic {
    is_on: |_| true,
    streams: 0..0,
    register: |registry| {
        registry
            .component::<Projectile>()
            .component::<Target>()
            .checksum(add_to_checksum)
            .systems(Phase::Flight, fly)
            .systems(Phase::Impact, impact::impact);
    },
    load: |_, _, _| {},
};

#[derive(Component, Clone, Debug)]
pub struct Projectile {
    /// Shots are resolved in the order of firing, and those of one volley by their place in it.
    pub serial: (u32, u8),
    /// With one, it is no ball, and its colour means nothing.
    pub weapon: Option<Weapon>,
    pub colour: Colour,
    pub point: Point,
    /// The point one step ago.
    pub before: Point,
    pub direction: Direction,
    /// What it touched in this step.
    pub(super) contact: Option<Contact>,
    /// Those that it flew through, in order.
    pub(super) gaps: Vec<Gap>,
    is_over_gap: bool,
    /// The mirrors that it has come off.
    pub banks: u8,
    /// It was fired from a web that still holds the shooter.
    pub is_webbed: bool,
}

/// An opening between two groups, where a shot came over it.
#[derive(Clone, Copy, Debug)]
pub(super) struct Gap {
    /// In cells.
    pub width: u32,
    pub at: Point,
}

impl Projectile {
    pub(super) fn new(serial: u32, colour: Colour, point: Point, direction: Direction) -> Self {
        Self {
            serial: (serial, 0),
            weapon: None,
            colour,
            point,
            before: point,
            direction,
            contact: None,
            gaps: Vec::new(),
            is_over_gap: false,
            banks: 0,
            is_webbed: false,
        }
    }

    /// The weapon that it is, unless it wedges in as a ball does.
    pub(super) fn blast(&self) -> Option<Weapon> {
        self.weapon.filter(|&weapon| weapon != Weapon::Wild)
    }

    fn speed(&self, config: &ArcadeConfig) -> Length {
        config.speed_of(self.weapon, self.is_webbed)
    }
}

impl Simulation {
    /// The shots in the air, oldest first.
    pub fn projectiles(&self) -> Vec<&Projectile> {
        let mut shots: Vec<_> = self.all::<Projectile>().map(|(_, shot)| shot).collect();
        shots.sort_by_key(|shot| shot.serial);
        shots
    }
}

fn add_to_checksum(simulation: &Simulation, sum: &mut Checksummer) {
    for shot in simulation.projectiles() {
        sum.add(shot.point.x as u32);
        sum.add(shot.point.y as u32);
    }
}

fn fly(
    mut commands: Commands,
    mut projectiles: Query<(Entity, &mut Projectile)>,
    targets: Query<(Entity, &Target)>,
    lanes: Lanes,
    config: Res<ArcadeConfig>,
    mut log: ResMut<EventLog>,
) {
    let physics = &config.physics.shots;
    let mut in_order = Vec::from_iter(&mut projectiles);
    in_order.sort_by_key(|(_, shot)| shot.serial);
    for (entity, mut shot) in in_order {
        let speed = shot.speed(&config);
        let ray =
            Ray { from: shot.point, direction: shot.direction, range: speed, banks: shot.banks };
        shot.before = shot.point;
        shot.contact = sight::cast(ray, lanes.chains(), targets.iter(), &config);
        if let Some(contact) = shot.contact {
            shot.point = contact.point;
            if let Some(Ray { direction, banks, .. }) = ray.banked(contact) {
                (shot.direction, shot.banks, shot.contact) = (direction, banks, None);
                log.push(SimEvent::Banked(contact.point));
            }
            continue;
        }
        shot.point = shot.point + shot.direction.times(speed);
        let at = shot.point;
        let width = lanes.chains().find_map(|chain| gap_under(chain, at, physics));
        if !std::mem::replace(&mut shot.is_over_gap, width.is_some()) {
            shot.gaps.extend(width.map(|width| Gap { width, at }));
        }
        if !config.level.field.contains(shot.point, BALL) {
            commands.entity(entity).despawn();
            // The cannon's shots always end here.
            if shot.weapon != Some(Weapon::Cannon) {
                log.push(SimEvent::Missed);
            }
        }
    }
}

/// Once the game is over, the balls stand and the shots in the air fly off over them.
pub(super) fn coast(
    mut commands: Commands,
    mut projectiles: Query<(Entity, &mut Projectile)>,
    mut chains: Query<&mut Chain>,
    config: Res<ArcadeConfig>,
) {
    chains.iter_mut().for_each(|mut chain| chain.remember_positions());
    for (entity, mut shot) in &mut projectiles {
        shot.before = shot.point;
        shot.point = shot.point + shot.direction.times(shot.speed(&config));
        if !config.level.field.contains(shot.point, BALL) {
            commands.entity(entity).despawn();
        }
    }
}

/// The width of the gap between two groups that `point` is over.
fn gap_under(chain: &Chain, point: Point, physics: &Shots) -> Option<u32> {
    chain.balls.array_windows().find_map(|[behind, ahead]| {
        let width = ahead.cell.0 - behind.cell.0 - 1;
        let is_over = |cells| {
            let pos = behind.pos + TrackPos::cells(cells);
            chain.is_exposed(pos) && chain.path().point(pos).is_within(physics.over_gap, point)
        };
        (width <= physics.widest_gap && (1..=width as i32).any(is_over)).then_some(width)
    })
}
