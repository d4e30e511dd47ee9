//! Tests of the power-ups that load a weapon: Cannon, Beam, Wild ball and Lightning.

use super::test_game::{STRAIGHT_TRACK, TestGame, level};
use crate::{
    game::{SimVersion, Steps},
    level::{Level, Weapon},
    rules::Colour,
    sim::SimEvent,
    track::Angle,
};

/// A game with the rows `near` and `far` on two paused tracks, and with `weapon` loaded. The weapon
/// was earned by clearing a marked pair at the front of `near`.
fn with_weapon(weapon: Weapon, near: &str, far: &str) -> TestGame {
    let tracks = level(&["points = [[70, 320], [1530, 320]]", STRAIGHT_TRACK]);
    let mut test = TestGame::with_rows(
        Level { version: SimVersion::V2, ..tracks },
        &[&format!("{near}FF"), far],
    );
    (0..2).for_each(|track| test.chain_mut(track).pause = Steps::seconds(200));
    let front = test.chain().balls.len() - 1;
    test.add_power(front, weapon.power());
    test.shoot_ball(Colour::F, front);
    test.wait(10);
    assert_eq!(test.game().shooter.weapon(), Some(weapon));
    test
}

fn rows(test: &TestGame) -> Vec<String> {
    test.simulation.boards().map(|board| board.to_string().trim_matches('.').into()).collect()
}

#[test]
fn the_cannon_pierces_both_chains_in_a_fan_and_is_no_miss() {
    let mut test = with_weapon(Weapon::Cannon, "..........CABABABD", "..........CABABABD");
    test.shoot(Colour::A, Angle::UP);
    assert_eq!(rows(&test), ["CA...ABD", "CA...ABD"]);
    assert!(
        test.steps_with(|event| *event == SimEvent::Missed).is_empty()
            && test.game().shooter.loaded_weapon.is_none()
    );
}

#[test]
fn the_beam_picks_off_four_single_balls_and_keeps_the_loaded_one() {
    let mut test = with_weapon(Weapon::Beam, "..........ABCDEABC", "A");
    for _ in 0..4 {
        assert!(test.game().shooter.loaded_weapon.is_some());
        test.shoot(Colour::A, test.aim_at_cell(test.chain().balls[2].cell.0));
        test.wait(10);
    }
    let shooter = test.game().shooter;
    assert_eq!(
        (test.row().as_str(), shooter.loaded_weapon, shooter.loaded),
        ("AB....BC", None, Colour::A)
    );
}

#[test]
fn a_wild_ball_takes_the_colour_that_it_hits() {
    let mut test = with_weapon(Weapon::Wild, "...........ACCDB", "A");
    test.shoot_ball(Colour::A, 2);
    assert_eq!(test.row(), "A..DB");
}

#[test]
fn lightning_bursts_its_colour_on_every_track() {
    let mut test = with_weapon(Weapon::Lightning, "...........BACBD", "..BDCB");
    test.shoot_ball(Colour::A, 3);
    assert_eq!(rows(&test), ["AC.D", "DC"]);
}
