//! Tests of a chain's own motion: the opening rush, the tempo, chain reactions and gaps.

use super::test_game::{STRAIGHT_TRACK, TestGame, level};
use crate::{
    game::Steps,
    level::{Goal, Level},
    rules::Colour,
    sim::{BurstCause, SimEvent},
    testing::arcade_levels,
    track::{BALL_DIAMETER, TrackPos},
};

/// About 65 cells.
const LONG_TRACK: &str = "points = [[70, 200], [1500, 200], [1500, 800], [70, 800]]\ncorners = 100";

/// Steps for a second, and returns how far the foremost ball moved, in hundredths of a cell.
fn speed_over_a_second(test: &mut TestGame) -> i32 {
    let start = test.front().pos;
    test.wait(60);
    (test.front().pos - start).0 * 100 / TrackPos::CELL.0
}

fn at_tempo_two(row: &str) -> TestGame {
    let mut test = TestGame::with_rows(Level { tempo: 200, ..level(&[LONG_TRACK]) }, &[row]);
    test.wait(40);
    test
}

#[test]
fn the_chain_waits_then_rushes_in_and_eases_off() {
    let mut test =
        TestGame::from_start(Level { tempo: 200, ..level(&[&format!("{LONG_TRACK}\nrush = 30")]) });
    let wait_for_first_ball = test.step_until(|test| !test.chain().balls.is_empty());
    assert!(wait_for_first_ball > Steps(test.steps_with(|event| *event == SimEvent::RushBegan)[0]));
    let speeds = [(); 5].map(|()| speed_over_a_second(&mut test));
    assert!(speeds[0] > 1500 && speeds.is_sorted_by(|a, b| a + 2 >= *b), "{speeds:?}");
    assert!((195..=200).contains(&speeds[4]), "{speeds:?}");
    assert!((30..38).contains(&test.front().cell.0));
}

#[test]
fn every_shipped_rush_covers_30_to_80_percent_of_its_track() {
    for level in arcade_levels() {
        for track in &level.tracks {
            assert!(
                (30..=80).contains(&(100 * track.rush_cells / track.path.cells())),
                "{}",
                level.name
            );
        }
    }
}

#[test]
fn the_chain_glides_evenly_from_cell_to_cell() {
    let mut test = at_tempo_two("....................ABCD");
    let speed = test.chain().speed;
    for _ in 0..200 {
        test.step(&[]);
        assert_eq!(test.front().pos - test.front().previous.0, speed);
    }
}

/// The view spins a ball by its position on the track. So equal steps of position must be equal
/// distances, and the heading must turn smoothly.
#[test]
fn a_ball_rolls_evenly_on_straights_bends_and_joins() {
    for level in arcade_levels() {
        for path in level.tracks.iter().map(|track| &track.path) {
            for [(from, a), (to, b)] in path.samples().collect::<Vec<_>>().array_windows() {
                let (before, after) = (path.heading(*from), path.heading(*to));
                assert!(
                    (BALL_DIAMETER.percent(24)..BALL_DIAMETER.percent(26))
                        .contains(&a.distance(*b))
                );
                assert!(4 * before.cross(after).abs() < before.dot(after), "{}", level.name);
            }
        }
    }
}

#[test]
fn in_the_last_19_cells_danger_rises_and_the_tempo_falls_to_about_a_third() {
    let mut test = at_tempo_two("....................ABCD");
    test.step_until(|test| test.game().danger() > 0);
    assert_eq!(test.cells_from_pit(), 19);
    test.step_until(|test| test.game().danger() > 70);
    assert!((50..=100).contains(&speed_over_a_second(&mut test)));
}

#[test]
fn only_the_hindmost_group_rolls_and_it_collects_the_next_without_clearing() {
    let mut test = at_tempo_two("....................CAAA....BBB");
    assert_eq!(speed_over_a_second(&mut test), 0);
    test.wait(120);
    assert_eq!(test.row(), "CAAABBB");
    assert!(speed_over_a_second(&mut test) > 190);
}

#[test]
fn a_chain_reaction_is_settled_at_once_and_shown_link_by_link_while_the_roll_waits() {
    let mut test = TestGame::new("........DCAABBACCE");
    test.shoot_ball(Colour::B, 4);
    assert_eq!(test.row().replace('.', ""), "DE");
    let shown: Vec<_> =
        test.bursts().iter().map(|burst| (burst.link, burst.delay.0, burst.balls.len())).collect();
    assert_eq!(shown, [(0, 0, 3), (1, 9, 3), (2, 18, 3)]);
    let places =
        |test: &TestGame| test.chain().balls.iter().map(|ball| ball.pos).collect::<Vec<_>>();
    let held = places(&test);
    test.wait(18);
    assert_eq!(places(&test), held);
}

#[test]
fn after_a_chain_reaction_the_gap_shuts_and_the_chain_is_knocked_back() {
    let mut test = TestGame::new("..........DAABBAE");
    test.shoot_ball(Colour::B, 3);
    test.step_until(|test| test.row() == "DE");
    let met = test.chain().balls[0].pos;
    test.wait(20);
    assert!(test.chain().balls[0].pos < met - TrackPos::CELL.percent(50));
}

#[test]
fn ends_of_one_colour_snap_together_and_three_that_meet_clear() {
    let mut test = TestGame::new("....CAA.....AB");
    assert!(test.step_until(|test| !test.row().contains('A')) < Steps(45));
    assert_eq!(test.bursts()[0].cause, BurstCause::GapClosed);

    let mut test = TestGame::new("....CA.....AB");
    test.wait(45);
    assert_eq!(test.row(), "CAAB");
    assert_eq!(test.steps_with(|event| matches!(event, SimEvent::BallsCollided(_))).len(), 1);
}

#[test]
fn ends_of_two_colours_stay_apart() {
    let mut test = TestGame::new("..........CABBDC");
    test.shoot_ball(Colour::B, 2);
    test.wait(60);
    assert!(test.row().contains("A.") && test.row().ends_with(".DC"), "{}", test.row());
}

#[test]
fn a_ball_repeats_its_neighbour_40_to_50_percent_of_the_time_as_the_seed_has_it() {
    let queue = |seed| -> Vec<Colour> {
        let level =
            Level { seed, colours: 5, ..level(&[&format!("{STRAIGHT_TRACK}\nballs = 5000")]) };
        TestGame::from_start(level).chain().queue.upcoming().collect()
    };
    let balls = queue(1);
    let repeats = balls.array_windows().filter(|[a, b]| a == b).count();
    assert!((2000..=2500).contains(&repeats), "{repeats}");
    assert!(
        Colour::ALL.map(|colour| balls.contains(&colour)) == [true, true, true, true, true, false]
    );
    assert!(balls == queue(1) && balls != queue(2));
}

#[test]
fn an_endless_chain_gains_tempo_and_colours() {
    let level =
        Level { goal: Goal::Survive, tempo: 200, ..level(&[&format!("{LONG_TRACK}\nrush = 20")]) };
    let mut test = TestGame::from_start(level);
    let config = test.game().config.clone();
    test.wait(400);
    let early = speed_over_a_second(&mut test);
    let later: Vec<_> = (0..700).filter_map(|_| test.chain_mut(0).queue.take(&config)).collect();
    assert!(!later[..200].contains(&Colour::E) && later.contains(&Colour::F));
    test.wait(30);
    assert!(speed_over_a_second(&mut test) > early * 3 / 2);
}
