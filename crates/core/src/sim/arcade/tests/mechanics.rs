//! What it takes to be a mechanic, shown on one that is written here in full.

use std::{any::TypeId, sync::Arc};

use bevy_ecs::prelude::*;

use super::test_game::{STRAIGHT, TestGame, level};
use crate::{
    bot::{self, Bot, Skill},
    game::{Contest, Order, Setup, Steps},
    level::{Level, Power},
    rng::Rng,
    rules::{Colour, Ruleset},
    sim::{
        Simulation,
        arcade::{MECHANICS, Mechanic, Powers, Target, Touched},
        registry::Phase,
        snapshot::game_entities,
    },
    testing::{all_levels, random_orders},
    track::{Angle, Length, Point},
};

/// A gong above the shooter, which counts its hits and moves aside after each.
static GONG: Mechanic = Mechanic {
    is_on: |_| true,
    streams: 99..100,
    register: |registry| _ = registry.component::<Gong>().systems(Phase::Impact, ring),
    load: |world, _, mut streams| {
        let point = Point::from_units([800.0, 350.0]);
        let target = Target::new(point, Length::units(30));
        world.spawn((target, Gong { rung: 0, rng: streams.take() }));
    },
};

#[derive(Component, Clone)]
struct Gong {
    rung: usize,
    rng: Rng,
}

fn ring(mut gongs: Query<(&mut Gong, &mut Target)>) {
    for (mut gong, mut target) in &mut gongs {
        gong.rung += target.hits.len();
        if !target.hits.is_empty() {
            target.point.x += gong.rng.below(100) as i32;
        }
    }
}

/// The same, but its author forgot to register its state.
static LEAKY_GONG: Mechanic = Mechanic {
    is_on: |_| true,
    streams: 99..100,
    register: |registry| _ = registry.systems(Phase::Impact, ring),
    load: GONG.load,
};

fn with(mechanic: &'static Mechanic) -> TestGame {
    let mut test = TestGame::with(level(&[STRAIGHT]), Default::default(), &[mechanic]);
    test.lay(0, "..........ABCDEFAB");
    test
}

fn gong(simulation: &Simulation) -> (usize, Point) {
    let (entity, gong) = simulation.all::<Gong>().next().unwrap();
    (gong.rung, simulation.world.get::<Target>(entity).unwrap().point)
}

/// The types in the world that are neither registered nor Bevy's own.
fn unregistered(simulation: &Simulation) -> Vec<TypeId> {
    let types = |world: &World| {
        let archetypes = world.archetypes().iter().filter(|archetype| !archetype.is_empty());
        let ids = archetypes.flat_map(|archetype| archetype.components());
        Vec::from_iter(ids.filter_map(|&id| world.components().get_info(id)?.type_id()))
    };
    let mut bare = World::new();
    Schedule::default().add_systems(|| {}).run(&mut bare);
    let (bevys, mut found) = (types(&bare), types(&simulation.world));
    found.retain(|id| !simulation.state.types.contains(id) && !bevys.contains(id));
    found
}

#[test]
fn a_target_stops_the_guide_and_the_shot_before_the_chain() {
    let mut test = with(&GONG);
    let guide = test.game().sight(Angle::UP).unwrap();
    assert!(matches!(guide.touched, Touched::Target(_)));
    assert_eq!(guide.point.as_units(), [800.0, 406.0]);
    test.shoot(Colour::A, Angle::UP);
    assert_eq!((gong(&test.simulation).0, test.row().as_str()), (1, "ABCDEFAB"));
}

#[test]
fn a_new_mechanic_is_sought_and_cleared_without_being_named_anywhere() {
    let (mut test, mut other) = (with(&GONG), Simulation::default());
    test.shoot(Colour::A, Angle::UP);
    other.restore(&test.simulation.snapshot());
    for simulation in [&mut test.simulation, &mut other] {
        (0..40).for_each(|_| simulation.step(&[Order::Fire]));
    }
    assert!(gong(&other).0 > 1 && gong(&other) == gong(&test.simulation));
    other.load(&Setup::arcade(Arc::new(level(&[STRAIGHT]))));
    assert_eq!(game_entities(&other.world).len(), 1);
}

#[test]
fn all_state_of_every_game_is_registered() {
    assert_eq!(unregistered(&with(&LEAKY_GONG).simulation), [TypeId::of::<Gong>()]);

    let contest = Contest::parse(b"30 5 3\nAABBA\nC 1\nB 5\nA 3").unwrap();
    let levels = all_levels();
    let is_played = |mechanic: &&Mechanic| levels.iter().any(mechanic.is_on);
    assert!(MECHANICS.iter().all(is_played), "a mechanic that no level has would go unchecked");
    let levels = levels.into_iter().map(Arc::new).map(Setup::arcade);
    for game in levels.chain([Setup::turns(Arc::new(contest), Ruleset::default())]) {
        let (mut simulation, mut bot) = (Simulation::new(&game), Bot::new(Skill::Expert, 1));
        let mut rng = Rng::new(1, 0);
        while simulation.ending().is_none() && simulation.now() < Steps::seconds(120) {
            simulation.step(&[bot.orders(&simulation), random_orders(&mut rng, 2)].concat());
            assert_eq!(unregistered(&simulation), [], "a mechanic must register all its state");
        }
    }
}

#[test]
fn a_level_switches_a_mechanic_on() {
    let has_powers = |powers| {
        let level = Arc::new(Level { powers, ..level(&[STRAIGHT]) });
        Simulation::new(&Setup::arcade(level)).resource::<Powers>().is_some()
    };
    assert_eq!([vec![], vec![Power::Slow]].map(has_powers), [false, true]);
}

#[test]
fn no_two_share_a_random_stream() {
    let streams = MECHANICS.iter().flat_map(|mechanic| mechanic.streams.clone());
    let mut streams = Vec::from_iter(streams.chain([bot::STREAM]));
    streams.sort();
    assert!(streams.array_windows().all(|[a, b]| a != b), "{streams:?}");
}
