//! Tests of one field of a Versus round: what earns an attack, and what an attack does.

use super::test_game::{STRAIGHT_TRACK, TestGame, level};
use crate::{
    bot::{Bot, Skill},
    game::{
        AttackKind::{self, Balls, Stones, Surge},
        Bounded, Order, SimVersion, Steps, TargetBallRules, VersusAttack, VersusRules,
    },
    level::{Level, Tuning},
    rng::Rng,
    rules::{Colour, Outcome},
    sim::{
        SimEvent, Simulation, VersusEvent,
        arcade::{Attacks, TargetBall},
    },
    testing::short_match,
    track::Angle,
    versus::{Contestant, MatchSetup, Side},
};

/// The wait of `short_match`, which is the shortest that any rules can have.
const WAIT: u32 = 90;

fn game_of(setup: &MatchSetup) -> TestGame {
    TestGame { simulation: Simulation::new(&setup.header(0, Side::Left).setup), log: Vec::new() }
}

/// A field with one slow row on each track.
fn field(contestant: Contestant, tracks: &[&str], rows: &[&str]) -> TestGame {
    field_in(short_match(1), contestant, tracks, rows)
}

fn field_in(setup: MatchSetup, contestant: Contestant, tracks: &[&str], rows: &[&str]) -> TestGame {
    let level = Level { version: SimVersion::V3, ..level(tracks) }.into();
    let tuning = Tuning { opening_steps: 0, ..Tuning::default() };
    let mut setup = MatchSetup { level, tuning, ..setup };
    setup.contestants[0] = contestant;
    let mut test = game_of(&setup);
    rows.iter().enumerate().for_each(|(track, row)| test.place_balls(track, row));
    test
}

fn with_row(row: &str) -> TestGame {
    field(Contestant::default(), &[STRAIGHT_TRACK], &[row])
}

fn attack(kind: AttackKind, strength: u8) -> Order {
    Order::Attack(VersusAttack { kind, strength })
}

fn sent(test: &TestGame) -> Vec<(AttackKind, u8)> {
    let sent = test.log.iter().filter_map(|(_, event)| match event {
        SimEvent::Versus(VersusEvent::Sent(attack, _)) => Some((attack.kind, attack.strength)),
        _ => None,
    });
    sent.collect()
}

fn attacks(test: &TestGame) -> &Attacks {
    test.simulation.resource().unwrap()
}

#[test]
fn chain_reactions_send_balls_and_large_bursts_a_surge() {
    for (row, expected) in [
        ("..........DBCAABCD", vec![]),
        ("..........DBBAABCD", vec![(Balls, 2)]),
        ("........DCCBBAABCD", vec![(Balls, 2 + 3)]),
        ("..........DBAAAACD", vec![(Surge, 3)]),
        (".........DBBBAABBBD", vec![(Balls, 2), (Surge, 3 + 1)]),
    ] {
        let mut test = with_row(row);
        let pair = test.row().find("AA").unwrap();
        test.shoot(Colour::A, test.aim_near_ball(pair, 45));
        assert!(!test.bursts().is_empty(), "{row}");
        assert_eq!(sent(&test), expected, "{row}");
    }
}

#[test]
fn a_shot_through_a_gap_sends_stones() {
    let tracks = ["points = [[70, 320], [1530, 320]]", STRAIGHT_TRACK];
    let mut test = field(Contestant::default(), &tracks, &["...........C...D", "............AAAB"]);
    test.shoot(Colour::A, Angle::UP);
    assert_eq!(sent(&test), [(Stones, 4)]);
}

/// A field whose target ball carries 7 stones, stays for 120 steps, and comes after a pause of 30.
fn with_target_ball(tracks: &[&str], rows: &[&str]) -> TestGame {
    let mut setup = short_match(1);
    std::sync::Arc::make_mut(&mut setup.rules).target_ball = Some(TargetBallRules {
        strengths: [0, 7, 0].map(Bounded::clamped),
        stay_steps: Bounded::clamped(120),
        pause_steps: Bounded::clamped(30),
    });
    let mut test = field_in(setup, Contestant::default(), tracks, rows);
    (0..rows.len()).for_each(|track| test.chain_mut(track).pause = Steps::seconds(1000));
    test
}

/// The target ball's track and index.
fn target(test: &TestGame) -> Option<(usize, usize)> {
    let mark = test.simulation.resource::<TargetBall>()?.mark?;
    Some((mark.track, test.game().chains[mark.track].index_of(mark.ball)?))
}

#[test]
fn only_the_burst_that_takes_the_target_ball_sends_its_attack() {
    for hits_target in [true, false] {
        let mut test = with_target_ball(&[STRAIGHT_TRACK], &["............AABB"]);
        test.wait(30);
        let is_a = (target(&test).unwrap().1 < 2) == hits_target;
        let (colour, index) = if is_a { (Colour::A, 0) } else { (Colour::B, 2) };
        test.shoot(colour, test.aim_near_ball(index, 45));
        assert_eq!(test.bursts().len(), 1);
        assert_eq!(sent(&test), Vec::from_iter(hits_target.then_some((Stones, 7))));
    }
}

#[test]
fn a_target_ball_is_in_the_shooters_sight_and_gives_way_to_another_when_its_time_is_up() {
    let tracks = ["points = [[70, 320], [1530, 320]]", STRAIGHT_TRACK];
    let mut test = with_target_ball(&tracks, &[".......ABCDABCDABCDAB", "...........ABCDAB"]);
    for _ in 0..6 {
        test.wait(30);
        assert_eq!(target(&test).map(|(track, _)| track), Some(0));
        test.wait(120);
        assert_eq!(target(&test), None);
    }
}

#[test]
fn a_boss_can_send_all_that_it_earns_as_one_kind() {
    let scorpion = Contestant { sends: Some(Stones), ..Contestant::default() };
    let mut test = field(scorpion, &[STRAIGHT_TRACK], &["..........DBBAABCD"]);
    test.shoot(Colour::A, test.aim_near_ball(3, 45));
    assert_eq!(sent(&test), [(Stones, 2)]);
}

#[test]
fn an_attack_waits_in_sight_and_then_lands() {
    const ROW: &str = "AABBCCDDAABB";
    for kind in AttackKind::ALL {
        let mut test = with_row(&format!("...{ROW}"));
        test.step(&[attack(kind, 3)]);
        test.wait(WAIT - 1);
        assert_eq!((attacks(&test).strength_waiting(), test.row().as_str()), (3, ROW));
        let front = test.front().cell.0;
        test.wait(40);
        let (row, moved) = (test.row(), test.front().cell.0 - front);
        let stones = test.chain().balls.iter().filter(|it| it.matching_colour().is_none()).count();
        assert_eq!(attacks(&test).strength_waiting(), 0);
        match kind {
            Balls => {
                let pairs = row.as_bytes().chunk_by(|a, b| a == b).filter(|run| run.len() == 2);
                assert_eq!((row.len(), pairs.count()), (ROW.len() + 3, 6), "{row}");
            }
            Stones => assert_eq!((row.len(), stones), (ROW.len(), 3)),
            Surge => assert!(row == ROW && (3..=5).contains(&moved), "{row} moved by {moved}"),
        }
    }
}

#[test]
fn a_stone_breaks_up_a_pair_or_a_row_of_three_and_takes_no_other_ball() {
    let mut test = with_row("...ABBCDDDABBBBC");
    test.step(&[attack(Stones, 5)]);
    test.wait(WAIT + 60);
    let balls = &test.chain().balls;
    let stones = (0..balls.len()).filter(|&index| balls[index].matching_colour().is_none());
    assert_eq!(Vec::from_iter(stones), [2, 5]);
}

#[test]
fn own_attacks_cancel_the_oldest_that_wait_and_only_the_rest_is_sent() {
    for (waiting, left, expected) in [
        (vec![attack(Stones, 2)], vec![], vec![(Balls, 3)]),
        (vec![attack(Surge, 4), attack(Stones, 4)], vec![attack(Stones, 3)], vec![]),
    ] {
        let mut test = with_row("........DCCBBAABCD");
        test.step(&waiting);
        test.shoot(Colour::A, test.aim_near_ball(5, 45));
        let still_waiting = attacks(&test).waiting.iter().map(|it| Order::Attack(it.attack));
        assert_eq!((Vec::from_iter(still_waiting), sent(&test)), (left, expected));
    }
}

#[test]
fn no_attack_pushes_a_ball_into_the_pit() {
    for kind in [Balls, Surge] {
        let mut test = with_row(".........ABCDABCDABCD");
        test.step(&[attack(kind, 30)]);
        test.wait(WAIT + 150);
        assert!((1..=4).contains(&test.cells_from_pit()), "{kind}: {}", test.cells_from_pit());
    }
}

#[test]
fn a_handicap_slows_the_chain_and_weakens_attacks_without_rounding_them_away() {
    let [even, helped] = [0, 4].map(|handicap| {
        let mut test =
            field(Contestant { handicap, ..Contestant::default() }, &[STRAIGHT_TRACK], &["ABCD"]);
        (0..60).for_each(|step| test.step(&Vec::from_iter((step < 6).then(|| attack(Stones, 1)))));
        (attacks(&test).strength_waiting(), test.chain().speed.0)
    });
    assert_eq!((even.0, helped.0), (6, 3));
    assert!((helped.1 * 2 - even.1).abs() <= 1, "{even:?} and {helped:?}");
}

#[test]
fn the_tempo_rises_in_steps() {
    let mut test = with_row("ABCD");
    test.wait(200);
    let first_speed = test.chain().speed.0;
    test.wait(560);
    let rises = test.steps_with(|event| *event == SimEvent::Versus(VersusEvent::TempoRose));
    assert_eq!((rises, attacks(&test).tempo_percent), (vec![240, 480, 720], 219));
    assert!(test.chain().speed.0 > 2 * first_speed);
}

#[test]
fn a_field_that_nothing_ends_is_lost_when_the_time_is_up() {
    let mut test = with_row("ABCD");
    test.chain_mut(0).pause = Steps::seconds(1000);
    (0..VersusRules::MAX_ROUND.0).for_each(|_| test.simulation.step(&[]));
    let ending = test.simulation.ending().unwrap();
    assert_eq!((ending.outcome, ending.at), (Outcome::Lost, VersusRules::MAX_ROUND));
}

/// `TestGame` checks in every step that no ball jumps or overlaps, and that the board agrees.
#[test]
fn attacks_land_smoothly_among_a_bots_shots() {
    let mut added = 0;
    for seed in 0..6 {
        let (mut test, mut bot) = (game_of(&short_match(seed)), Bot::new(Skill::Expert, seed));
        let mut rng = Rng::new(seed.into(), 0);
        while test.outcome().is_none() {
            let mut orders = bot.orders(&test.simulation);
            if rng.below(90) == 0 {
                orders.push(attack(rng.pick(&AttackKind::ALL).unwrap(), 6));
            }
            test.step(&orders);
        }
        added +=
            test.steps_with(|it| matches!(it, SimEvent::Versus(VersusEvent::BallAdded(_)))).len();
    }
    assert!(added > 20, "{added}");
}
