//! The power-ups that are aimed.

use super::test_game::{STRAIGHT, TestGame, level};
use crate::{
    game::{SimVersion, Steps},
    level::{Level, Weapon},
    rules::Colour,
    sim::SimEvent,
    track::Angle,
};

/// Chains that stand still, and a weapon that was earned from the pair at the first one's front.
fn armed(weapon: Weapon, near: &str, far: &str) -> TestGame {
    let tracks = level(&["points = [[70, 320], [1530, 320]]", STRAIGHT]);
    let mut test =
        TestGame::on(Level { version: SimVersion::V2, ..tracks }, &[&format!("{near}FF"), far]);
    (0..2).for_each(|track| test.chain_mut(track).hold = Steps::seconds(200));
    let front = test.chain().balls.len() - 1;
    test.mark(front, weapon.power());
    test.hit(Colour::F, front);
    test.wait(10);
    assert_eq!(test.game().shooter.weapon(), Some(weapon));
    test
}

fn rows(test: &TestGame) -> Vec<String> {
    test.simulation.boards().map(|board| board.to_string().trim_matches('.').into()).collect()
}

#[test]
fn the_cannon_pierces_both_chains_in_a_fan_and_is_no_miss() {
    let mut test = armed(Weapon::Cannon, "..........CABABABD", "..........CABABABD");
    test.shoot(Colour::A, Angle::UP);
    assert_eq!(rows(&test), ["CA...ABD", "CA...ABD"]);
    assert!(
        test.times(|it| *it == SimEvent::Missed).is_empty() && test.game().shooter.armed.is_none()
    );
}

#[test]
fn the_beam_picks_off_four_single_balls_and_keeps_the_loaded_one() {
    let mut test = armed(Weapon::Beam, "..........ABCDEABC", "A");
    for _ in 0..4 {
        assert!(test.game().shooter.armed.is_some());
        test.shoot(Colour::A, test.aim_at_cell(test.chain().balls[2].cell.0));
        test.wait(10);
    }
    let shooter = test.game().shooter;
    assert_eq!((test.row().as_str(), shooter.armed, shooter.loaded), ("AB....BC", None, Colour::A));
}

#[test]
fn a_wild_ball_takes_the_colour_that_it_hits() {
    let mut test = armed(Weapon::Wild, "...........ACCDB", "A");
    test.hit(Colour::A, 2);
    assert_eq!(test.row(), "A..DB");
}

#[test]
fn lightning_bursts_its_colour_on_every_track() {
    let mut test = armed(Weapon::Lightning, "...........BACBD", "..BDCB");
    test.hit(Colour::A, 3);
    assert_eq!(rows(&test), ["AC.D", "DC"]);
}
