//! Tests of each kind of points, under the scoring of version 1.

use super::test_game::{STRAIGHT_TRACK, TestGame, level};
use crate::{game::Steps, level::Level, rules::Colour, track::Angle};

#[test]
fn a_ball_is_worth_10_and_each_link_100_more_than_the_last() {
    let mut test = TestGame::new("........DCAABBACCE");
    test.shoot_ball(Colour::B, 4);
    let points: Vec<_> = test.bursts().iter().map(|burst| burst.points).collect();
    assert_eq!(points, [30, 130, 230]);
    assert_eq!((test.game().score.total(), test.game().score.longest_chain), (390, 3));
}

#[test]
fn a_streak_pays_from_the_fifth_clearing_shot_and_a_miss_ends_it() {
    let mut test = TestGame::new(".......FAABBCCAABBCC");
    let mut paid = Vec::new();
    while test.row() != "F" {
        test.shoot(test.front().colour, test.aim_near_ball(test.chain().balls.len() - 1, -50));
        paid.push(test.game().score.streaks);
    }
    assert_eq!(paid, [0, 0, 0, 0, 100, 210]);
    test.shoot(Colour::F, Angle::default());
    assert_eq!(test.game().score.streak, 0);
}

#[test]
fn a_clearing_shot_through_a_gap_pays_more_the_narrower_the_gap() {
    let gap_points_through = |near: &str| {
        let tracks = ["points = [[70, 320], [1530, 320]]", STRAIGHT_TRACK];
        let mut test = TestGame::with_rows(level(&tracks), &[near, "............AAAB"]);
        test.shoot(Colour::A, Angle::UP);
        assert_eq!(test.bursts().len(), 1);
        test.game().score.gaps
    };
    assert_eq!(gap_points_through("...........C...D"), 450);
    assert_eq!(gap_points_through(".........C.......D"), 250);
    assert_eq!(gap_points_through(".........CD"), 0);
}

#[test]
fn a_win_pays_for_spare_track_and_for_time_under_par() {
    let mut test = TestGame::with_rows(
        Level { par_seconds: 10, ..level(&[STRAIGHT_TRACK]) },
        &["............AA"],
    );
    test.shoot(Colour::A, test.aim_at_cell(14));
    assert!(test.simulation.now() < Steps::seconds(1));
    let score = test.game().score;
    assert_eq!((score.balls, score.spare_track, score.spare_time), (30, 14 * 10, 9 * 25));
}
