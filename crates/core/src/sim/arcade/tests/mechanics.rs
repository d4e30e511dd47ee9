//! Tests of what every mechanic must keep to, and of a game's config. [`GONG`] is a small but
//! complete example of a mechanic.

use std::{any::TypeId, sync::Arc};

use bevy_ecs::prelude::*;

use super::test_game::{STRAIGHT_TRACK, TestGame, level};
use crate::{
    bot::{self, Bot, Skill},
    charm::CharmCatalogue,
    game::{AttackKind, Contest, Order, Setup, SimVersion, Steps, VersusAttack},
    level::{Level, Power, Tuning},
    rng::Rng,
    rules::{Colour, Ruleset},
    sim::{
        Simulation,
        arcade::{
            ArcadeConfig, ContactKind, MECHANICS, Mechanic, Powers, ShotTarget, enabled_mechanics,
        },
        registry::Phase,
        state::{CurrentStep, game_entities},
        wakeup::Wakeup,
    },
    testing::{all_levels, random_orders, short_match},
    track::{Angle, Length, Point, TrackPos},
    versus::Side,
};

/// A gong above the shooter, which counts its hits and moves aside after each.
static GONG: Mechanic = Mechanic {
    is_enabled: |_| true,
    rng_streams: 99..100,
    register: |registry| {
        _ = registry.component::<Gong>().systems(Phase::Impact, count_hits_and_move)
    },
    load: |world, _, mut streams| {
        let point = Point::from_units([800.0, 350.0]);
        let target = ShotTarget::new(point, Length::units(30));
        world.spawn((target, Gong { hit_count: 0, rng: streams.next_rng() }));
    },
};

#[derive(Component, Clone)]
struct Gong {
    hit_count: usize,
    rng: Rng,
}

fn count_hits_and_move(mut gongs: Query<(&mut Gong, &mut ShotTarget)>) {
    for (mut gong, mut target) in &mut gongs {
        gong.hit_count += target.hits.len();
        if !target.hits.is_empty() {
            target.point.x += gong.rng.below(100) as i32;
        }
    }
}

/// Like [`GONG`], but it does not register its component, which a test must notice.
static UNREGISTERED_GONG: Mechanic = Mechanic {
    is_enabled: |_| true,
    rng_streams: 99..100,
    register: |registry| _ = registry.systems(Phase::Impact, count_hits_and_move),
    load: GONG.load,
};

fn game_with(mechanic: &'static Mechanic) -> TestGame {
    let mut test =
        TestGame::with_mechanics(level(&[STRAIGHT_TRACK]), Default::default(), &[mechanic]);
    test.place_balls(0, "..........ABCDEFAB");
    test
}

/// The gong's number of hits, and its point.
fn gong(simulation: &Simulation) -> (usize, Point) {
    let (entity, gong) = simulation.entities_with::<Gong>().next().unwrap();
    (gong.hit_count, simulation.world.get::<ShotTarget>(entity).unwrap().point)
}

/// The types in the world that are neither registered nor Bevy's own.
fn unregistered(simulation: &Simulation) -> Vec<TypeId> {
    let types = |world: &World| {
        let archetypes = world.archetypes().iter().filter(|archetype| !archetype.is_empty());
        let ids = archetypes.flat_map(|archetype| archetype.components());
        Vec::from_iter(ids.filter_map(|&id| world.components().get_info(id)?.type_id()))
    };
    let mut empty_world = World::new();
    Schedule::default().add_systems(|| {}).run(&mut empty_world);
    let (bevys_own, mut found) = (types(&empty_world), types(&simulation.world));
    found.retain(|id| !simulation.registered.types.contains(id) && !bevys_own.contains(id));
    found
}

#[test]
fn a_target_stops_the_guide_and_the_shot_before_the_chain() {
    let mut test = game_with(&GONG);
    let guide = test.predict_hit(Angle::UP).unwrap();
    assert!(matches!(guide.kind, ContactKind::Target(_)));
    assert_eq!(guide.point.as_units(), [800.0, 406.0]);
    test.shoot(Colour::A, Angle::UP);
    assert_eq!((gong(&test.simulation).0, test.row().as_str()), (1, "ABCDEFAB"));
}

#[test]
fn registering_is_enough_for_a_mechanic_to_be_restored_and_unloaded() {
    let (mut test, mut other) = (game_with(&GONG), Simulation::default());
    test.shoot(Colour::A, Angle::UP);
    other.restore(&test.simulation.snapshot());
    for simulation in [&mut test.simulation, &mut other] {
        (0..40).for_each(|_| simulation.step(&[Order::Fire]));
    }
    assert!(gong(&other).0 > 1 && gong(&other) == gong(&test.simulation));
    other.load(&Setup::arcade(Arc::new(level(&[STRAIGHT_TRACK]))));
    assert_eq!(game_entities(&other.world).len(), 1);
}

#[test]
fn all_state_of_every_game_is_registered() {
    assert_eq!(unregistered(&game_with(&UNREGISTERED_GONG).simulation), [TypeId::of::<Gong>()]);

    let contest = Contest::parse(b"30 5 3\nAABBA\nC 1\nB 5\nA 3").unwrap();
    let mut levels = Vec::from_iter(all_levels().into_iter().map(Arc::new).map(Setup::arcade));
    let charms = CharmCatalogue::built_in().offered().map(|entry| entry.charm.clone());
    levels.push(levels[0].clone().with_charms(charms));
    levels.push(short_match(1).header(0, Side::Left).setup);
    let configs = Vec::from_iter(
        levels.iter().map(|setup| Simulation::new(setup).arcade().unwrap().config.clone()),
    );
    let is_played = |mechanic: &&Mechanic| configs.iter().any(mechanic.is_enabled);
    assert!(MECHANICS.iter().all(is_played), "a mechanic that no level has would go unchecked");
    for game in levels.into_iter().chain([Setup::turns(Arc::new(contest), Ruleset::default())]) {
        let (mut simulation, mut bot) = (Simulation::new(&game), Bot::new(Skill::Expert, 1));
        let mut rng = Rng::new(1, 0);
        while simulation.ending().is_none() && simulation.now() < Steps::seconds(120) {
            simulation.step(&[bot.orders(&simulation), random_orders(&mut rng, 2)].concat());
            assert_eq!(unregistered(&simulation), [], "a mechanic must register all its state");
        }
    }
}

#[test]
fn skipping_the_systems_that_are_not_woken_changes_no_game() {
    let levels = all_levels().into_iter().map(Arc::new).map(Setup::arcade);
    let charms = Vec::from_iter(CharmCatalogue::built_in().offered().map(|it| it.charm.clone()));
    let with_charms =
        levels.clone().zip(charms.chunks(4)).map(|(game, held)| game.with_charms(held.to_vec()));
    let versus = (1..4).map(|seed| short_match(seed).header(0, Side::Left).setup);
    for game in levels.chain(with_charms).chain(versus) {
        let [mut skipping, mut always_awake] = [(); 2].map(|()| Simulation::new(&game));
        let mut bot = Bot::new(Skill::Average, 1);
        while skipping.ending().is_none() && skipping.now() < Steps::seconds(100) {
            let (mut orders, now) = (bot.orders(&skipping), skipping.now().0 as usize);
            if game.versus().is_some() && now % 400 == 0 {
                let kind = AttackKind::ALL[now % AttackKind::ALL.len()];
                orders.push(Order::Attack(VersusAttack { kind, strength: 3 }));
            }
            always_awake.world.resource_mut::<CurrentStep>().log.wakeup = Wakeup::default();
            skipping.step(&orders);
            always_awake.step(&orders);
            assert_eq!(skipping.events(), always_awake.events());
            assert_eq!(skipping.state_check(), always_awake.state_check());
            let progress = |game: &Simulation| game.arcade().unwrap().multiplier_progress();
            assert_eq!(progress(&skipping), progress(&always_awake));
        }
    }
}

#[test]
fn a_level_switches_a_mechanic_on() {
    let has_powers = |powers| {
        let level = Arc::new(Level { powers, ..level(&[STRAIGHT_TRACK]) });
        Simulation::new(&Setup::arcade(level)).resource::<Powers>().is_some()
    };
    assert_eq!([vec![], vec![Power::Slow]].map(has_powers), [false, true]);
}

#[test]
fn a_game_follows_its_own_config_also_after_a_restore() {
    let level = Arc::new(level(&[STRAIGHT_TRACK]));
    let config = |version| ArcadeConfig::new(level.clone(), Tuning::default(), version);
    let mut changed = config(SimVersion::V1);
    changed.physics.roll.top_speed = TrackPos(10);
    changed.physics.multiplier = config(SimVersion::V2).physics.multiplier;

    let speed_and_multiplier = |config: ArcadeConfig| {
        let (mut original, mut restored) = (Simulation::default(), Simulation::default());
        let mechanics = enabled_mechanics(&config);
        original.load_arcade(config, 1, mechanics);
        restored.restore(&original.snapshot());
        (0..100).for_each(|_| restored.step(&[]));
        let speed = restored.chains().next().unwrap().speed;
        (speed, restored.arcade().unwrap().multiplier_progress().is_some())
    };
    assert_eq!(speed_and_multiplier(changed), (TrackPos(10), true));
    let (usual_speed, has_multiplier) = speed_and_multiplier(config(SimVersion::V1));
    assert!(usual_speed > TrackPos(10) && !has_multiplier);
}

#[test]
fn no_two_mechanics_share_a_random_stream() {
    let streams = MECHANICS.iter().flat_map(|mechanic| mechanic.rng_streams.clone());
    let mut streams = Vec::from_iter(streams.chain([bot::RNG_STREAM]));
    streams.sort();
    assert!(streams.array_windows().all(|[a, b]| a != b), "{streams:?}");
}
