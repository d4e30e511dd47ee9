//! Tests of what a boss fight gains in simulation 3: fury, knockbacks, missiles and guards.

use proptest::prelude::*;

use super::{
    bosses::{FIXED_SHOOTER, NO_ATTACKS, RAIL},
    test_game::TestGame,
};
use crate::{
    bot::{Bot, Skill},
    game::{Order, SimVersion, Steps},
    level::{Attack, Boss, BossKind, Level, PhaseRule, RailSide, RailStop},
    rng::Rng,
    sim::{
        BossEvent, SimEvent,
        arcade::{BallModifier, BossGuard, BossPressure, ContactKind, Missile, ShotTarget},
    },
    testing::{any_boss_level_v3, random_orders_v2},
    track::{Point, TrackPos},
};

/// The boss is behind cell 26 or so, far ahead of [`ROW`].
const ROUTE: &str = "route = [[1450, 150]]";
/// A shooter right below the boss, whose shots pass far ahead of every row.
const FACING_SHOOTER: &str = "shooter = [1450, 700]";
/// A row on cells 4 to 19 of 29, which is long enough not to come forward after a knockback.
const ROW: &str = "...ABCDABCDABCDABCD";
/// A row with room to surge.
const SHORT_ROW: &str = "ABCDABCD";

/// A fight just after the boss's entrance. Its chain hardly moves by itself.
fn fight(mount: &str, boss: &str, row: &str) -> TestGame {
    let head = "version = 3\nsimulation = 3\nname = 'A'\npowers = []\ntempo = 0.2";
    let track = "[[track]]\npoints = [[40, 450], [1560, 450]]";
    let text = format!("{head}\n{mount}\n[boss]\nhearts = 3\n{ROUTE}\n{boss}\n{track}");
    let mut test = TestGame::with_rows(Level::parse(text.as_bytes()).unwrap(), &[row]);
    test.chain_mut(0).pause = test.game().config.physics.bosses.entrance_duration;
    test.wait_out_shield();
    test
}

impl TestGame {
    fn pressure(&self) -> &BossPressure {
        self.simulation.resource().unwrap()
    }

    /// The points of the targets with the component `C` that a shot can hit.
    fn exposed<C: bevy_ecs::component::Component>(&self) -> Vec<Point> {
        let entities = self.simulation.entities_with::<C>();
        let targets = entities.filter_map(|(entity, _)| self.simulation.get::<ShotTarget>(entity));
        targets.filter(|target| !target.is_hidden).map(|target| target.point).collect()
    }

    /// Waits for the announced attack to land or be stopped, and then for any surge. Returns how
    /// many cells the chain has gained meanwhile.
    fn cells_lost_to_attack(&mut self) -> u32 {
        self.step_until(|test| test.fight().pending_attack.is_none());
        let before = self.front().cell.0;
        self.wait(45);
        self.front().cell.0 - before
    }
}

#[test]
fn the_last_phase_has_the_fewest_hearts_and_older_fights_keep_their_thirds() {
    for hearts in Boss::HEARTS {
        let attacks = Default::default();
        let boss = Boss { kind: BossKind::Owl, hearts, routes: vec![], rest_seconds: 8, attacks };
        let [first, middle, last] = boss.hearts_by_phase(SimVersion::V3);
        assert!(first >= middle && middle >= last && last >= 1, "{hearts}");
        assert_eq!(first + middle + last, hearts);
        let third = |phase| (0..hearts).filter(|lost| lost * 3 / hearts == phase).count() as u8;
        assert_eq!(boss.hearts_by_phase(SimVersion::V2), [0, 1, 2].map(third));
    }
}

#[test]
fn fury_rises_with_time_and_with_a_phase_and_speeds_the_chain_up() {
    let mut test =
        fight(FACING_SHOOTER, &format!("kind = 'spider'\n{NO_ATTACKS}"), "..............AB");
    test.wait(13 * 60);
    let calm_speed = test.chain().speed;
    assert_eq!(test.pressure().fury, 0);
    test.wait(3 * 60);
    assert_eq!((test.pressure().fury, test.pressure().tempo_percent), (1, 115));
    assert!(test.chain().speed > calm_speed);
    assert_eq!(test.shoot_body(0), 2);
    assert_eq!((test.pressure().fury, test.count(BossEvent::FuryRose)), (2, 2));
}

#[test]
fn a_hit_knocks_the_chain_back_and_closes_its_gap() {
    let boss = format!("kind = 'spider'\n{NO_ATTACKS}");
    let mut test = fight(FACING_SHOOTER, &boss, "..........ABCD..ABC");
    assert_eq!(test.shoot_body(0), 2);
    let before = test.front().cell.0;
    test.step_until(|test| test.pressure().knocked_back_until.is_none());
    assert_eq!(test.row(), "ABCDABC");
    assert!(test.front().cell.0 + 7 <= before, "{:?}", test.front());
}

#[test]
fn a_missile_that_lands_costs_track_and_one_that_is_shot_down_does_nothing() {
    let [mut ignored, mut answered] = [(); 2].map(|()| {
        let mut test = fight(FIXED_SHOOTER, "kind = 'scorpion'", SHORT_ROW);
        test.step_until(|test| !test.exposed::<Missile>().is_empty());
        test
    });
    answered.shoot_at(answered.exposed::<Missile>()[0]);
    let stones = |test: &TestGame| {
        test.chain().balls.iter().filter(|it| it.modifier == Some(BallModifier::Stone)).count()
    };
    assert!(ignored.cells_lost_to_attack() >= 3 && answered.cells_lost_to_attack() <= 1);
    assert_eq!([stones(&ignored), stones(&answered)], [2, 0]);
    assert_eq!(answered.count(BossEvent::AttackStopped), 1);
}

#[test]
fn a_hit_on_the_boss_stops_its_attack() {
    let mut test = fight(FACING_SHOOTER, "kind = 'spider'\nattacks = [['ink'], [], []]", ROW);
    test.step_until(|test| test.fight().pending_attack.is_some());
    assert_eq!(test.shoot_body(0), 2);
    test.wait(5 * 60);
    assert_eq!(test.simulation.entities_with::<Missile>().count(), 0);
    let events = [BossEvent::AttackStopped, BossEvent::AttackLanded(Attack::Ink)];
    assert_eq!(events.map(|event| test.count(event)), [1, 0]);
}

#[test]
fn a_web_costs_track_only_if_it_catches_the_shooter() {
    let [mut caught, mut dodging] = [(); 2].map(|()| {
        let mut test = fight(RAIL, "kind = 'spider'", SHORT_ROW);
        test.step_until(|test| test.fight().pending_attack.is_some());
        test
    });
    dodging.step(&[Order::Glide(RailStop { pos: TrackPos::ZERO, side: RailSide::Left })]);
    assert!(caught.cells_lost_to_attack() >= 4 && dodging.cells_lost_to_attack() <= 1);
}

#[test]
fn guards_come_with_their_phase_and_each_stops_one_shot() {
    let mut test = fight(FIXED_SHOOTER, &format!("kind = 'spider'\n{NO_ATTACKS}"), "AB");
    assert!(test.exposed::<BossGuard>().is_empty());
    test.shoot_body(0);
    assert_eq!(test.fight().phase_rules(), [PhaseRule::Guards]);
    test.chain_mut(0).pause = Steps::seconds(200);
    test.wait_out_shield();
    assert_eq!(test.exposed::<BossGuard>().len(), 3);
    // Shots that pass beside the boss can only meet its guards.
    let beside = test.body(0).point - Point::from_units([80.0, 80.0]);
    for _ in 0..60 {
        assert_eq!(test.shoot_at(beside), 2);
    }
    let is_guard = |event: &SimEvent| matches!(event, SimEvent::Boss(BossEvent::GuardDestroyed(_)));
    assert_eq!((test.steps_with(is_guard).len(), test.exposed::<BossGuard>().len()), (3, 0));
}

/// Whether a shot at `missile` from some place of the shooter hits a target, and no ball or mirror.
fn can_be_shot(test: &TestGame, missile: Point) -> bool {
    let game = test.game();
    game.config.level.mount.firing_poses(72).into_iter().any(|(from, aim)| {
        game.predict_hit(from, aim).is_some_and(|contact| match contact.kind {
            ContactKind::Target(entity) => {
                test.simulation.get::<ShotTarget>(entity).is_some_and(|it| it.point == missile)
            }
            _ => false,
        })
    })
}

/// Plays for up to a minute, and asserts after each step what must hold in every fight.
fn play(mut test: TestGame, mut orders: impl FnMut(&TestGame) -> Vec<Order>) {
    let mut announced_at = None;
    while test.outcome().is_none() && test.simulation.now() < Steps::seconds(60) {
        let tempo_before = test.pressure().tempo_percent;
        test.step(&orders(&test));
        let (now, events) = (test.simulation.now(), test.simulation.events());
        assert!(test.pressure().tempo_percent >= tempo_before);
        for event in events {
            match event {
                SimEvent::Boss(BossEvent::AttackAnnounced(_)) => announced_at = Some(now),
                SimEvent::Boss(BossEvent::AttackLanded(_)) => {
                    assert!(now - announced_at.take().unwrap() > Steps::seconds(1));
                }
                _ => {}
            }
        }
        let missiles = Vec::from_iter(test.simulation.entities_with::<Missile>());
        assert!(missiles.is_empty() || test.fight().pending_attack.is_some());
        if missiles.iter().any(|(_, missile)| missile.arrives_at == now) {
            assert!(test.exposed::<Missile>().into_iter().all(|it| can_be_shot(&test, it)));
        }
        if test.fight().hurt_at == Some(now) {
            assert!(test.pressure().knocked_back_until.is_some());
            assert!(test.fight().pending_attack.is_none());
        }
        assert!(test.simulation.entities_with::<BossGuard>().count() <= 3);
    }
}

proptest! {
    #![proptest_config(ProptestConfig { max_shrink_iters: 0, ..ProptestConfig::with_cases(24) })]

    #[test]
    fn in_a_bots_fight_every_attack_is_announced_and_can_be_answered(
        level in any_boss_level_v3(),
        skill in prop::sample::select(&Skill::ALL[..]),
    ) {
        let mut bot = Bot::new(skill, level.seed);
        play(TestGame::from_start(level), |test| bot.orders(&test.simulation));
    }

    #[test]
    fn under_random_orders_every_attack_is_announced_and_can_be_answered(
        level in any_boss_level_v3(),
    ) {
        let mut rng = Rng::new(level.seed.into(), 0);
        play(TestGame::from_start(level), |_| random_orders_v2(&mut rng, 8));
    }
}
