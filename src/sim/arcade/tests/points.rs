//! Each kind of points.

use super::stage::{STRAIGHT, Stage, level};
use crate::{
    formats::{level::Level, orders::Steps},
    rules::Colour,
    track::Angle,
};

#[test]
fn a_ball_is_worth_10_and_each_link_100_more_than_the_last() {
    let mut stage = Stage::new("........DCAABBACCE");
    stage.hit(Colour::B, 4);
    let points: Vec<_> = stage.bursts().iter().map(|burst| burst.points).collect();
    assert_eq!(points, [30, 130, 230]);
    assert_eq!((stage.game().score.total(), stage.game().score.longest_chain), (390, 3));
}

#[test]
fn a_streak_pays_from_the_fifth_clearing_shot_and_a_miss_ends_it() {
    let mut stage = Stage::new(".......FAABBCCAABBCC");
    let mut paid = Vec::new();
    while stage.row() != "F" {
        stage.shoot(stage.front().colour, stage.aim_by(stage.chain().beads.len() - 1, -50));
        paid.push(stage.game().score.streaks);
    }
    assert_eq!(paid, [0, 0, 0, 0, 100, 210]);
    stage.shoot(Colour::F, Angle::default());
    assert_eq!(stage.game().score.streak, 0);
}

#[test]
fn a_clearing_shot_through_a_gap_pays_more_the_narrower_the_gap() {
    let through = |near: &str| {
        let tracks = ["points = [[70, 320], [1530, 320]]", STRAIGHT];
        let mut stage = Stage::on(level(&tracks), &[near, "............AAAB"]);
        stage.shoot(Colour::A, Angle::UP);
        assert_eq!(stage.bursts().len(), 1);
        stage.game().score.gaps
    };
    assert_eq!(through("...........C...D"), 450);
    assert_eq!(through(".........C.......D"), 250);
    assert_eq!(through(".........CD"), 0);
}

#[test]
fn a_win_pays_for_spare_track_and_for_time_under_par() {
    let mut stage = Stage::on(Level { par: 10, ..level(&[STRAIGHT]) }, &["............AA"]);
    stage.shoot(Colour::A, stage.aim_at_cell(14));
    assert!(stage.simulation.now() < Steps::seconds(1));
    let score = stage.game().score;
    assert_eq!((score.balls, score.spare_track, score.spare_time), (30, 14 * 10, 9 * 25));
}
