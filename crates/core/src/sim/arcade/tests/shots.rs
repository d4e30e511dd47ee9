//! Tests of firing, swapping, a shot's flight and where it lands, and of the shooter's colours.

use super::test_game::{LOWER_TRACK, STRAIGHT_TRACK, TestGame, level};
use crate::{
    game::{Order, Steps},
    level::Tuning,
    rules::Colour,
    sim::{
        SimEvent,
        arcade::{Chain, Shooter},
    },
    track::{Angle, BALL_DIAMETER, Field, Length, TrackPos},
};

const HALF_TURN: i32 = Angle::TURN / 2;

fn is_fired(event: &SimEvent) -> bool {
    *event == SimEvent::Fired
}

#[test]
fn a_ball_is_about_a_seventeenth_of_the_fields_height() {
    assert_eq!(Length::units(Field::STANDARD.height).0 / BALL_DIAMETER.0, 17);
}

#[test]
fn a_shot_leaves_the_loaded_ball_on_the_step_of_the_click() {
    let mut test = TestGame::new("ABCD");
    let next = test.game().shooter.next;
    test.fire(Colour::A, Angle::UP);
    let [shot] = &test.simulation.projectiles()[..] else { panic!("one shot is in the air") };
    assert_eq!(
        (shot.colour, shot.previous_point),
        (Colour::A, test.game().shooter.muzzle(Angle::UP))
    );
    assert!(shot.previous_point.distance(shot.point).0 * 60 >= 19 * BALL_DIAMETER.0);
    assert_eq!(test.game().shooter.loaded, next);
}

#[test]
fn clicks_during_the_reload_wait_with_their_aim_and_none_is_lost_or_doubled() {
    let mut test = TestGame::new("ABCD");
    let aims = [0, 100, HALF_TURN].map(|turn| Angle::default().turned(turn));
    aims.iter().for_each(|&aim| test.step(&[Order::Aim(aim), Order::Fire]));
    test.step(&[Order::Aim(Angle::UP)]);
    test.wait(16);
    let flying: Vec<_> = test.simulation.projectiles().iter().map(|shot| shot.direction).collect();
    assert_eq!(flying, aims.map(Angle::direction));
    test.wait(60);
    assert_eq!(test.steps_with(is_fired), [1, 10, 19]);
}

#[test]
fn a_swap_exchanges_the_two_balls() {
    let mut test = TestGame::new("ABCDEF");
    test.load_colour(Colour::F);
    let next = test.game().shooter.next;
    test.step(&[Order::Swap]);
    assert_eq!((test.game().shooter.loaded, test.game().shooter.next), (next, Colour::F));
}

#[test]
fn swaps_that_follow_a_waiting_shot_wait_for_it() {
    for swaps in [2, 3] {
        let mut test = TestGame::new("ABCDEF");
        test.fire(Colour::A, Angle::default());
        let Shooter { loaded, next, .. } = *test.game().shooter;
        test.step(&[vec![Order::Fire], vec![Order::Swap; swaps]].concat());
        assert_eq!(test.game().shooter.swaps, 0);
        test.step_until(|test| test.game().shooter.shots == 2);
        let shooter = test.game().shooter;
        assert_eq!(test.simulation.projectiles()[1].colour, loaded);
        assert_eq!([shooter.loaded, shooter.next][swaps % 2], next);
        assert_eq!(shooter.swaps, swaps as u32);
        assert_eq!(test.steps_with(|event| *event == SimEvent::Swapped), [10]);
    }
}

#[test]
fn the_guide_runs_from_the_loaded_ball_to_where_the_shot_lands() {
    for index in 0..12 {
        let mut test = TestGame::new("........ABCDABCDABCD");
        test.chain_mut(0).pause = Steps::seconds(9);
        let aim = test.aim_near_ball(index, 20);
        let guide = test.predict_hit(aim).unwrap();
        let muzzle = test.game().shooter.muzzle(aim);
        let muzzle_distance = muzzle.distance(test.game().shooter.point);
        assert!(muzzle_distance.0.abs_diff(test.game().config.physics.shots.muzzle.0) <= 2);
        assert_eq!(muzzle + aim.direction().times(guide.distance), guide.point);
        let place = guide.insertion_point().unwrap();
        let cell =
            test.chain().cell_beside(test.chain().index_of(place.ball).unwrap(), place.is_ahead);
        test.shoot(Colour::F, aim);
        let landed = test.chain().balls.iter().find(|ball| ball.colour == Colour::F).unwrap();
        assert_eq!(landed.cell, cell);
        assert!(landed.point.is_within(Length::units(2), guide.point));
    }
}

#[test]
fn a_shot_lands_on_the_side_of_the_ball_that_it_touches() {
    for (side, row) in [(-25, "AFBC"), (25, "ABFC")] {
        let mut test = TestGame::new("............ABC");
        test.shoot(Colour::F, test.aim_near_ball(1, side));
        assert_eq!(test.row(), row);
    }
}

#[test]
fn a_shot_at_the_border_of_two_colours_clears_its_own_from_either_side() {
    for (colour, row) in [(Colour::A, "C..BBD"), (Colour::B, "CAA..D")] {
        for side in [20, 50, 80] {
            let mut test = TestGame::new("...........CAABBD");
            test.shoot(colour, test.aim_near_ball(2, side));
            assert_eq!(test.row().replace("...", ".."), row);
        }
    }
}

#[test]
fn three_in_a_row_clear_at_a_groups_ends_and_in_a_gap_of_one_cell() {
    for (row, cell, left) in [
        ("..........CBAA", 15, "CB"),
        ("..............AABC", 14, "BC"),
        ("...........CA.AB", 14, "C...B"),
    ] {
        let mut test = TestGame::new(row);
        test.chain_mut(0).pause = Steps::seconds(9);
        let towards = if row.as_bytes()[cell - 2] == b'A' { -40 } else { 40 };
        let pos = TrackPos::cells(cell as i32) + TrackPos::CELL.percent(towards);
        test.shoot(Colour::A, test.aim_at(test.chain().path().point(pos)));
        assert_eq!(test.row(), left);
    }
}

#[test]
fn neighbours_ease_apart_for_a_wedge_in_a_fifth_of_a_second() {
    let mut test = TestGame::new("..........ABCDAB");
    test.chain_mut(0).pause = Steps::seconds(9);
    let start = test.front().pos;
    test.shoot_ball(Colour::F, 3);
    let took = test.step_until(|test| test.front().pos >= start + TrackPos::CELL.percent(90));
    assert!((Steps(8)..=Steps(14)).contains(&took), "{took:?}");
    test.wait(12);
    assert_eq!(test.front().pos, start + TrackPos::CELL);
}

#[test]
fn a_shot_just_ahead_of_the_front_ball_does_not_move_the_chain() {
    let [mut shot_at, mut left_alone] = [(); 2].map(|()| TestGame::new("..........ABCD"));
    shot_at.shoot(Colour::F, shot_at.aim_near_ball(3, 70));
    shot_at.wait(30);
    left_alone.wait(shot_at.simulation.now().0);
    assert_eq!(shot_at.row(), "ABCDF");
    assert_eq!(shot_at.chain().balls[..4], left_alone.chain().balls);
}

#[test]
fn the_fastest_shot_does_not_pass_through_the_chain() {
    for percent in (0..1500).step_by(23) {
        let tuning = Tuning { shot_speed: u8::MAX, ..Tuning::default() };
        let mut test = TestGame::with_tuning(level(&[STRAIGHT_TRACK]), tuning);
        test.place_balls(0, ".....ABCDABCDABCDABCD");
        test.shoot(Colour::F, test.aim_near_ball(0, percent));
        assert!(test.row().contains('F'), "at {percent}");
    }
}

#[test]
fn a_shot_that_misses_leaves_the_field_in_any_direction() {
    let mut test =
        TestGame::with_rows(level(&[&format!("{STRAIGHT_TRACK}\ntunnels = [[1, 2]]")]), &["AB"]);
    for sixteenth in 0..16 {
        test.shoot(Colour::A, Angle::UP.turned(sixteenth * Angle::TURN / 16));
    }
    test.step_until(|test| test.steps_with(|event| *event == SimEvent::Missed).len() == 16);
    assert_eq!(test.row(), "AB");
}

#[test]
fn a_shot_flies_over_a_tunnel_and_hits_what_lies_beyond() {
    let near = "points = [[70, 320], [1530, 320]]\ntunnels = [[1.4, 1.6]]";
    let row = "...........ABCDAB";
    let mut test = TestGame::with_rows(level(&[near, STRAIGHT_TRACK]), &[row, row]);
    test.shoot(Colour::F, Angle::UP);
    let hit: Vec<_> = test.simulation.boards().map(|board| board.ball_count()).collect();
    assert_eq!(hit, [6, 7]);
}

#[test]
fn a_bridge_shelters_the_track_beneath_it_and_not_its_own() {
    let across =
        "points = [[300, 120], [300, 850], [1500, 850]]\ncorners = 60\nbridges = [[1.1, 1.5]]";
    let test = TestGame::from_start(level(&["points = [[70, 330], [1530, 330]]", across]));
    let [below, above] = test.game().chains[..] else { panic!("there are two tracks") };
    let sheltered = |chain: &Chain| -> Vec<i32> {
        (2..20).filter(|&cell| !chain.is_exposed(TrackPos::cells(cell))).collect()
    };
    assert_eq!((sheltered(below), sheltered(above)), (vec![4, 5], vec![]));
}

#[test]
fn two_shots_in_the_air_land_on_their_own_tracks() {
    let row = "............ABC";
    let mut test = TestGame::with_rows(level(&[STRAIGHT_TRACK, LOWER_TRACK]), &[row, row]);
    test.fire(Colour::A, Angle::UP);
    test.shoot(Colour::A, Angle::UP.turned(HALF_TURN));
    test.wait(30);
    assert!(test.simulation.boards().all(|board| board.ball_count() == 4));
}

#[test]
fn a_held_ball_whose_colour_is_gone_changes() {
    let mut test = TestGame::new("...........BAABC");
    test.fire(Colour::A, test.aim_near_ball(1, 50));
    test.load_colour(Colour::A);
    test.step_until(|test| !test.row().contains('A'));
    assert_ne!(test.game().shooter.loaded, Colour::A);
}

#[test]
fn there_is_no_run_of_useless_colours() {
    let mut test = TestGame::new("ABCDEFF");
    test.chain_mut(0).pause = Steps::seconds(999);
    for _ in 0..100 {
        test.step(&[Order::Aim(Angle::default()), Order::Fire]);
        test.wait(9);
        let Shooter { loaded, next, .. } = test.game().shooter;
        assert!([loaded, next].contains(&&Colour::F));
    }
}
