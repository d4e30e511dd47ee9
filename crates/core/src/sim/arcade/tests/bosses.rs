//! Tests of how each boss is hurt and how it attacks, and that none of the campaign's is beaten
//! without aiming.

use std::sync::Arc;

use super::test_game::{TestGame, with_paused_chains};
use crate::{
    game::{Order, Setup, Steps},
    level::{Attack, BossKind, Level, RailSide, RailStop},
    rules::{Colour, Outcome},
    sim::{
        BossEvent, SimEvent, Simulation,
        arcade::{
            BallModifier, BossBody, BossFight, InkCloud, OctopusArm, Projectile, ShotTarget, Web,
        },
    },
    testing::arcade_levels,
    track::{Angle, Point},
};

pub(super) const FIXED_SHOOTER: &str = "shooter = [800, 700]";
pub(super) const RAIL: &str = "rail = [[100, 700], [1500, 700]]";
pub(super) const NO_ATTACKS: &str = "attacks = [[], [], []]";
/// Leaves the line from the shooter to the boss free.
const ROW_ASIDE: &str = "..A";
const ROW_IN_THE_WAY: &str = "........ABCDABCDABCD";

/// A fight just after the boss's entrance, with a straight track between the boss and the shooter.
/// `keys` and `boss` are TOML for the level and for its `[boss]` table.
fn fight(keys: &str, boss: &str, row: &str) -> TestGame {
    let track = "[[track]]\npoints = [[70, 450], [1530, 450]]";
    let text = format!(
        "version = 2\nname = 'A'\npowers = []\n{keys}\n[boss]\nhearts = 3\n{boss}\n{track}"
    );
    let mut test = with_paused_chains(Level::parse(text.as_bytes()).unwrap(), &[row]);
    test.wait_out_shield();
    test
}

impl TestGame {
    pub(super) fn fight(&self) -> &BossFight {
        self.simulation.resource().unwrap()
    }

    pub(super) fn wait_out_shield(&mut self) {
        self.step_until(|test| !test.fight().is_shielded(test.simulation.now()));
    }

    pub(super) fn body(&self, index: usize) -> &ShotTarget {
        let (entity, _) = self
            .simulation
            .entities_with::<BossBody>()
            .find(|(_, body)| body.index == index)
            .unwrap();
        self.simulation.get(entity).unwrap()
    }

    /// The tips of the arms that are up.
    fn arms(&self) -> Vec<Point> {
        let tips = self
            .simulation
            .entities_with::<OctopusArm>()
            .filter_map(|(entity, _)| self.simulation.get::<ShotTarget>(entity));
        tips.filter(|tip| !tip.is_hidden).map(|tip| tip.point).collect()
    }

    /// Shoots at a point, and returns how many hearts the boss has left.
    pub(super) fn shoot_at(&mut self, point: Point) -> u8 {
        self.shoot(Colour::F, self.aim_at(point));
        self.fight().hearts
    }

    pub(super) fn shoot_body(&mut self, index: usize) -> u8 {
        self.shoot_at(self.body(index).point)
    }

    pub(super) fn count(&self, event: BossEvent) -> usize {
        self.steps_with(|logged| *logged == SimEvent::Boss(event)).len()
    }
}

#[test]
fn a_boss_is_shielded_after_each_heart_and_the_last_one_wins() {
    let mut test = fight(
        FIXED_SHOOTER,
        &format!("kind = 'spider'\nroute = [[800, 200]]\n{NO_ATTACKS}"),
        ROW_ASIDE,
    );
    assert_eq!([test.shoot_body(0), test.shoot_body(0)], [2, 2]);
    assert!(test.chain().surge.is_some());
    for _ in 0..2 {
        test.wait_out_shield();
        test.shoot_body(0);
    }
    let events = [BossEvent::PhaseBegan(1), BossEvent::PhaseBegan(2), BossEvent::Beaten];
    assert_eq!(
        (events.map(|event| test.count(event)), test.outcome()),
        ([1; 3], Some(Outcome::Won))
    );
}

#[test]
fn the_scorpion_cannot_be_hit_on_his_way_to_another_den() {
    let mut test =
        fight(FIXED_SHOOTER, "kind = 'scorpion'\nroute = [[800, 200], [850, 200]]", ROW_ASIDE);
    assert_eq!(test.shoot_body(0), 3);
    test.step_until(|test| !test.body(0).is_hidden);
    assert_eq!((test.body(0).point.as_units(), test.shoot_body(0)), ([850.0, 200.0], 2));
}

#[test]
fn a_dragons_wound_heals_unless_the_other_is_hit() {
    let boss =
        format!("kind = 'dragons'\nroute = [[600, 200]]\ntwin = [[1000, 200]]\n{NO_ATTACKS}");
    let mut test = fight(FIXED_SHOOTER, &boss, ROW_ASIDE);
    assert_eq!([test.shoot_body(0), test.shoot_body(0)], [3, 3]);
    test.wait(12 * 60);
    assert_eq!(test.count(BossEvent::Healed(test.body(0).point)), 1);
    assert_eq!([test.shoot_body(1), test.shoot_body(0)], [3, 2]);
}

#[test]
fn the_octopus_is_hurt_only_with_his_arms_down_and_then_has_one_more() {
    let mut test = fight(
        FIXED_SHOOTER,
        &format!("kind = 'octopus'\nroute = [[800, 200]]\n{NO_ATTACKS}"),
        ROW_ASIDE,
    );
    assert_eq!((test.arms().len(), test.shoot_body(0)), (2, 3));
    while let Some(&tip) = test.arms().first() {
        assert_eq!(test.shoot_at(tip), 3);
    }
    assert_eq!(test.shoot_body(0), 2);
    test.wait_out_shield();
    assert_eq!(test.arms().len(), 3);
}

#[test]
fn only_a_banked_shot_hurts_the_moth() {
    let keys = format!("{FIXED_SHOOTER}\nmirrors = [[[600, 850], [1400, 850]]]");
    let mut test =
        fight(&keys, &format!("kind = 'moth'\nroute = [[1400, 150]]\n{NO_ATTACKS}"), ROW_ASIDE);
    let image = test.game().config.level.mirrors[0].reflection_of(test.body(0).point);
    assert_eq!([test.shoot_body(0), test.shoot_at(image)], [3, 2]);
}

/// A fight in the step in which the boss announces `attack`.
fn with_announced_attack(mount: &str, attack: &str) -> TestGame {
    let boss = format!("kind = 'spider'\nroute = [[800, 200]]\nattacks = [['{attack}'], [], []]");
    let mut test = fight(mount, &boss, ROW_IN_THE_WAY);
    test.step_until(|test| test.fight().pending_attack.is_some());
    test
}

/// Steps until the announced attack has landed, and returns how long its warning lasted.
fn wait_for_attack(test: &mut TestGame) -> Steps {
    let warning = test.step_until(|test| test.fight().pending_attack.is_none());
    test.wait(1);
    warning
}

#[test]
fn every_attack_is_announced_long_before_it_lands() {
    let count_modified = |test: &TestGame, is_wanted: fn(BallModifier) -> bool| {
        test.chain().balls.iter().filter(|ball| ball.modifier.is_some_and(is_wanted)).count()
    };
    let landed = ["web", "stone", "frost", "fuse", "ink"].map(|attack| {
        let mut test = with_announced_attack(RAIL, attack);
        assert!(wait_for_attack(&mut test) >= Steps::from_seconds(0.7));
        test
    });
    let [web, stone, frost, fuse, ink] = &landed;
    assert!(web.game().shooter.is_webbed && web.count(BossEvent::AttackLanded(Attack::Web)) == 1);
    assert_eq!(count_modified(stone, |modifier| modifier == BallModifier::Stone), 2);
    assert_eq!(count_modified(frost, |modifier| modifier == BallModifier::Ice), 5);
    assert_eq!(count_modified(fuse, |modifier| matches!(modifier, BallModifier::Fuse(_))), 1);
    assert_eq!(ink.simulation.entities_with::<InkCloud>().count(), 1);
}

#[test]
fn a_web_slows_only_a_shooter_that_did_not_dodge() {
    let glide = |test: &mut TestGame| {
        let rail = test.game().config.level.mount.rail().unwrap();
        test.step(&[Order::Glide(RailStop { pos: rail.end(), side: RailSide::Left })]);
        test.step_until(|test| !test.game().shooter.is_travelling)
    };
    let [mut dodging, mut caught] = [(); 2].map(|()| with_announced_attack(RAIL, "web"));
    let free = glide(&mut dodging);
    [&mut dodging, &mut caught].into_iter().for_each(|test| _ = wait_for_attack(test));
    assert!(!dodging.game().shooter.is_webbed && glide(&mut caught) > free + Steps(25));
}

#[test]
fn a_cloud_stops_one_shot() {
    let mut test = with_announced_attack(FIXED_SHOOTER, "ink");
    let spot = test.fight().pending_attack.as_ref().unwrap().spots[0];
    wait_for_attack(&mut test);
    test.shoot_at(spot);
    assert_eq!(
        (test.simulation.entities_with::<InkCloud>().count(), test.chain().balls.len()),
        (0, 12)
    );
}

#[test]
fn stalling_a_boss_past_par_earns_nothing() {
    let boss = format!("kind = 'spider'\nroute = [[800, 200]]\n{NO_ATTACKS}");
    let mut test = fight(&format!("{FIXED_SHOOTER}\npar = 5"), &boss, "..B..........AAA");
    test.shoot(Colour::A, Angle::UP);
    assert_eq!((test.row().as_str(), test.game().score.total()), ("B", 0));
    test.wait(10);
    test.shoot_body(0);
    assert_eq!(test.game().score.total(), 500);
}

/// The orders for a coarse sample of all the places and aims that the shooter can have.
fn poses(level: &Level) -> Vec<[Order; 2]> {
    if let Some(rail) = level.mount.rail() {
        let stops = |index| {
            [RailSide::Left, RailSide::Right]
                .map(|side| RailStop { pos: rail.end().percent(index * 10), side })
        };
        return (0..=10).flat_map(stops).map(|stop| [Order::Glide(stop); 2]).collect();
    }
    let aims = |pad| {
        (0..24).map(move |index| {
            [Order::Hop(pad), Order::Aim(Angle::UP.turned(index * Angle::TURN / 24))]
        })
    };
    (0..level.mount.pads().len() as u8).flat_map(aims).collect()
}

#[test]
fn no_boss_of_the_campaign_is_beaten_by_holding_still_and_clicking() {
    let levels = Vec::from_iter(
        arcade_levels().into_iter().filter(|level| level.boss.is_some()).map(Arc::new),
    );
    let kinds = Vec::from_iter(levels.iter().flat_map(|level| &level.boss).map(|boss| boss.kind));
    use BossKind::*;
    assert_eq!(kinds, [Spider, Scorpion, Owl, Dragons, Octopus, Moth]);
    let mut simulation = Simulation::default();
    for level in levels {
        for (pose, interval) in poses(&level).into_iter().flat_map(|pose| [(pose, 10), (pose, 45)])
        {
            simulation.load(&Setup::arcade(level.clone()));
            simulation.step(&pose);
            while simulation.ending().is_none() && simulation.now() < Steps::seconds(900) {
                let is_click = simulation.now().0.is_multiple_of(interval);
                simulation.step(is_click.then_some(Order::Fire).as_slice());
            }
            assert_eq!(
                simulation.ending().map(|ending| ending.outcome),
                Some(Outcome::Lost),
                "{} {pose:?}",
                level.name
            );
        }
    }
}

#[test]
fn a_shot_from_a_web_comes_free_with_its_shooter() {
    let mut test = with_announced_attack(RAIL, "web");
    wait_for_attack(&mut test);
    let fades_at = test.simulation.entities_with::<Web>().next().unwrap().1.fades_at;
    test.step_until(|test| test.simulation.now() + Steps(3) >= fades_at);
    let webbed = |test: &TestGame| {
        Vec::from_iter(
            test.simulation.entities_with::<Projectile>().map(|(_, shot)| shot.is_webbed),
        )
    };
    test.step(&[Order::Fire]);
    assert_eq!(webbed(&test), [true]);
    test.step_until(|test| !test.game().shooter.is_webbed);
    assert_eq!(webbed(&test), [false]);
}
