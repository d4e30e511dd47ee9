//! The shooter: aiming, firing, swapping, and colours that are always of use.

use std::collections::VecDeque;

use bevy_ecs::prelude::*;

use super::{Arena, Chain, Projectile, lane::Lanes};
use crate::{
    chance::Chance,
    formats::orders::{Order, Steps},
    rules::Colour,
    sim::{
        Happening,
        journal::Journal,
        state::{Clock, Orders},
    },
    track::{Angle, Length, Point},
};

#[derive(Clone, Copy)]
enum Trigger {
    Fire(Angle),
    Swap,
}

#[derive(Resource, Clone)]
pub(crate) struct Shooter {
    pub point: Point,
    pub aim: Angle,
    pub loaded: Colour,
    pub next: Colour,
    pub shots: u32,
    pub swaps: u32,
    pub fired_at: Option<Steps>,
    pub swapped_at: Option<Steps>,
    /// A click during the reload waits here with its aim, so that none is lost.
    triggers: VecDeque<Trigger>,
    chance: Chance,
}

impl Shooter {
    /// From the shooter's centre to the loaded ball's.
    pub const MUZZLE: Length = Length::units(44);

    pub(super) fn new(point: Point, seed: u64, chains: &[Chain]) -> Self {
        let (mut chance, stock) = (Chance::new(seed, 1), Stock::of(chains.iter()));
        let loaded = stock.deal(&mut chance, None);
        Self {
            point,
            aim: Angle::UP,
            loaded,
            next: stock.deal(&mut chance, Some(loaded)),
            shots: 0,
            swaps: 0,
            fired_at: None,
            swapped_at: None,
            triggers: VecDeque::new(),
            chance,
        }
    }

    /// Where the loaded ball is, and so where a shot and the aim guide begin.
    pub fn muzzle(&self, aim: Angle) -> Point {
        self.point + aim.direction().times(Self::MUZZLE)
    }

    pub(in crate::sim) fn fingerprint(&self) -> [u32; 4] {
        let aim = Angle::default().turn_to(self.aim) as u32;
        [aim, self.loaded.index() as u32, self.next.index() as u32, self.chance.fingerprint()]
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
            let on_board = chain.beads.iter().map(|bead| bead.colour);
            // The opening rush counts as there already.
            stock.add(on_board.rev().chain(chain.queue.upcoming().take(chain.rush as usize)));
            coming.add(chain.queue.upcoming().take(4));
        }
        if stock.present.contains(&true) { stock } else { coming }
    }

    fn add(&mut self, row: impl Iterator<Item = Colour>) {
        let mut last = None;
        for colour in row {
            self.present[colour.index()] = true;
            self.paired[colour.index()] |= last.replace(colour) == Some(colour);
        }
    }

    /// Never two balls in a row without a pair to hit, while there is a pair.
    fn deal(&self, chance: &mut Chance, other: Option<Colour>) -> Colour {
        let other_is_useless = other.is_some_and(|colour| !self.paired[colour.index()]);
        let must_pair = other_is_useless && self.paired.contains(&true);
        let allowed = if must_pair { self.paired } else { self.present };
        let choices: Vec<_> =
            Colour::ALL.into_iter().filter(|colour| allowed[colour.index()]).collect();
        chance.pick(&choices).or(other).unwrap_or(Colour::A)
    }
}

pub(super) fn fire(
    mut commands: Commands,
    orders: Res<Orders>,
    mut shooter: ResMut<Shooter>,
    lanes: Lanes,
    arena: Res<Arena>,
    clock: Res<Clock>,
    mut journal: ResMut<Journal>,
) {
    let shooter = &mut *shooter;
    for &order in &orders.0 {
        match order {
            Order::Aim(aim) => shooter.aim = aim,
            Order::Fire => shooter.triggers.push_back(Trigger::Fire(shooter.aim)),
            Order::Swap => shooter.triggers.push_back(Trigger::Swap),
            Order::Point(_) | Order::Undo => {}
        }
    }
    let reload = Steps(arena.tuning.reload.max(1).into());
    while let Some(&trigger) = shooter.triggers.front() {
        match trigger {
            Trigger::Fire(_) if shooter.fired_at.is_some_and(|at| clock.0 < at + reload) => break,
            Trigger::Fire(aim) => {
                commands.spawn(Projectile::new(
                    shooter.shots,
                    shooter.loaded,
                    shooter.muzzle(aim),
                    aim.direction(),
                ));
                shooter.loaded = shooter.next;
                shooter.next =
                    Stock::of(lanes.chains()).deal(&mut shooter.chance, Some(shooter.loaded));
                shooter.shots += 1;
                shooter.fired_at = Some(clock.0);
                journal.note(Happening::Fired);
            }
            Trigger::Swap => {
                std::mem::swap(&mut shooter.loaded, &mut shooter.next);
                shooter.swaps += 1;
                shooter.swapped_at = Some(clock.0);
                journal.note(Happening::Swapped);
            }
        }
        shooter.triggers.pop_front();
    }
}

/// A ball whose colour has left the boards changes.
pub(super) fn keep_colours_fair(mut shooter: ResMut<Shooter>, lanes: Lanes) {
    let Shooter { loaded, next, chance, .. } = &mut *shooter;
    let is_on_board =
        |colour| lanes.chains().any(|chain| chain.beads.iter().any(|bead| bead.colour == colour));
    if is_on_board(*loaded) && is_on_board(*next) {
        return;
    }
    let stock = Stock::of(lanes.chains());
    if !stock.present[loaded.index()] {
        *loaded = stock.deal(chance, Some(*next));
    }
    if !stock.present[next.index()] {
        *next = stock.deal(chance, Some(*loaded));
    }
}
