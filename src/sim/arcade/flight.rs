//! Shots in the air.

use bevy_ecs::prelude::*;

use super::{Arena, Chain, Contact, Score, lane::Lanes, sight};
use crate::{
    rules::Colour,
    sim::{Happening, journal::Journal},
    track::{BALL, Direction, Place, Point},
};

/// A wider opening is no longer a gap worth a bonus.
const WIDEST_GAP: u32 = 12;

#[derive(Component, Clone, Debug)]
pub(crate) struct Projectile {
    /// Shots are resolved in the order of firing.
    pub serial: u32,
    pub colour: Colour,
    pub point: Point,
    /// The point one step ago.
    pub before: Point,
    pub direction: Direction,
    pub(super) contact: Option<Contact>,
    /// The width in cells of the first gap that it flew through, and where.
    pub(super) gap: Option<(u32, Point)>,
}

impl Projectile {
    pub(super) fn new(serial: u32, colour: Colour, point: Point, direction: Direction) -> Self {
        Self { serial, colour, point, before: point, direction, contact: None, gap: None }
    }
}

pub(super) fn fly(
    mut commands: Commands,
    mut projectiles: Query<(Entity, &mut Projectile)>,
    lanes: Lanes,
    arena: Res<Arena>,
    mut score: ResMut<Score>,
    mut journal: ResMut<Journal>,
) {
    let speed = arena.shot_speed();
    for (entity, mut shot) in &mut projectiles {
        shot.before = shot.point;
        shot.contact =
            sight::cast(lanes.chains(), shot.point, shot.direction, speed, arena.hit_reach());
        if let Some(contact) = shot.contact {
            shot.point = contact.point;
            continue;
        }
        shot.point = shot.point + shot.direction.times(speed);
        if shot.gap.is_none() {
            let width = lanes.chains().find_map(|chain| gap_under(chain, shot.point));
            shot.gap = width.map(|width| (width, shot.point));
        }
        if !shot.point.is_on_field(BALL) {
            commands.entity(entity).despawn();
            score.streak = 0;
            journal.note(Happening::Missed);
        }
    }
}

/// Once the game is over, the balls stand and the shots in the air fly off over them.
pub(super) fn coast(
    mut commands: Commands,
    mut projectiles: Query<(Entity, &mut Projectile)>,
    mut chains: Query<&mut Chain>,
    arena: Res<Arena>,
) {
    chains.iter_mut().for_each(|mut chain| chain.remember_places());
    for (entity, mut shot) in &mut projectiles {
        shot.before = shot.point;
        shot.point = shot.point + shot.direction.times(arena.shot_speed());
        if !shot.point.is_on_field(BALL) {
            commands.entity(entity).despawn();
        }
    }
}

/// The width of the gap between two groups that `point` is over.
fn gap_under(chain: &Chain, point: Point) -> Option<u32> {
    chain.beads.array_windows().find_map(|[behind, ahead]| {
        let width = ahead.cell.0 - behind.cell.0 - 1;
        let is_over = |cells| {
            let place = behind.place + Place::cells(cells);
            chain.is_exposed(place) && chain.path().point(place).is_within(BALL.percent(60), point)
        };
        (width <= WIDEST_GAP && (1..=width as i32).any(is_over)).then_some(width)
    })
}
