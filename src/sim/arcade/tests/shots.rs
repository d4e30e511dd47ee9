//! Firing, flying and wedging in.

use super::stage::{LOWER, STRAIGHT, Stage, level};
use crate::{
    formats::{
        orders::{Order, Steps},
        tuning::Tuning,
    },
    rules::Colour,
    sim::{
        Happening,
        arcade::{Chain, Shooter},
    },
    track::{Angle, BALL, FIELD, Length, Place},
};

const DOWN: i32 = Angle::TURN / 2;

fn is_fired(happening: &Happening) -> bool {
    *happening == Happening::Fired
}

#[test]
fn a_ball_is_about_a_seventeenth_of_the_fields_height() {
    assert_eq!(Length::units(FIELD[1]).0 / BALL.0, 17);
}

#[test]
fn a_shot_leaves_the_loaded_ball_on_the_step_of_the_click() {
    let mut stage = Stage::new("ABCD");
    let next = stage.game().shooter.next;
    stage.fire(Colour::A, Angle::UP);
    let [shot] = &stage.simulation.projectiles()[..] else { panic!("one shot is in the air") };
    assert_eq!((shot.colour, shot.before), (Colour::A, stage.game().shooter.muzzle(Angle::UP)));
    assert!(shot.before.distance(shot.point).0 * 60 >= 19 * BALL.0);
    assert_eq!(stage.game().shooter.loaded, next);
}

#[test]
fn clicks_during_the_reload_wait_with_their_aim_and_none_is_lost_or_doubled() {
    let mut stage = Stage::new("ABCD");
    let aims = [0, 100, DOWN].map(|turn| Angle::default().turned(turn));
    aims.iter().for_each(|&aim| stage.step(&[Order::Aim(aim), Order::Fire]));
    stage.step(&[Order::Aim(Angle::UP)]);
    stage.wait(16);
    let flying: Vec<_> = stage.simulation.projectiles().iter().map(|shot| shot.direction).collect();
    assert_eq!(flying, aims.map(Angle::direction));
    stage.wait(60);
    assert_eq!(stage.times(is_fired), [1, 10, 19]);
}

#[test]
fn a_swap_exchanges_the_two_balls() {
    let mut stage = Stage::new("ABCDEF");
    stage.load(Colour::F);
    let next = stage.game().shooter.next;
    stage.step(&[Order::Swap]);
    assert_eq!((stage.game().shooter.loaded, stage.game().shooter.next), (next, Colour::F));
}

#[test]
fn the_guide_runs_from_the_loaded_ball_to_where_the_shot_lands() {
    for index in 0..12 {
        let mut stage = Stage::new("........ABCDABCDABCD");
        stage.chain_mut(0).hold = Steps::seconds(9);
        let aim = stage.aim_by(index, 20);
        let guide = stage.game().sight(aim).unwrap();
        let muzzle = stage.game().shooter.muzzle(aim);
        assert!(muzzle.distance(stage.game().shooter.point).0.abs_diff(Shooter::MUZZLE.0) <= 2);
        assert_eq!(muzzle + aim.direction().times(guide.distance), guide.point);
        let cell = guide.cell(stage.chain()).unwrap();
        stage.shoot(Colour::F, aim);
        let landed = stage.chain().beads.iter().find(|bead| bead.colour == Colour::F).unwrap();
        assert_eq!(landed.cell, cell);
        assert!(landed.point.is_within(Length::units(2), guide.point));
    }
}

#[test]
fn a_shot_lands_on_the_side_of_the_ball_that_it_touches() {
    for (side, row) in [(-25, "AFBC"), (25, "ABFC")] {
        let mut stage = Stage::new("............ABC");
        stage.shoot(Colour::F, stage.aim_by(1, side));
        assert_eq!(stage.row(), row);
    }
}

#[test]
fn a_shot_at_the_border_of_two_colours_clears_its_own_from_either_side() {
    for (colour, row) in [(Colour::A, "C..BBD"), (Colour::B, "CAA..D")] {
        for side in [20, 50, 80] {
            let mut stage = Stage::new("...........CAABBD");
            stage.shoot(colour, stage.aim_by(2, side));
            assert_eq!(stage.row().replace("...", ".."), row);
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
        let mut stage = Stage::new(row);
        stage.chain_mut(0).hold = Steps::seconds(9);
        let towards = if row.as_bytes()[cell - 2] == b'A' { -40 } else { 40 };
        let place = Place::cells(cell as i32) + Place::CELL.percent(towards);
        stage.shoot(Colour::A, stage.aim_at(stage.chain().path().point(place)));
        assert_eq!(stage.row(), left);
    }
}

#[test]
fn neighbours_ease_apart_for_a_wedge_in_a_fifth_of_a_second() {
    let mut stage = Stage::new("..........ABCDAB");
    stage.chain_mut(0).hold = Steps::seconds(9);
    let start = stage.front().place;
    stage.hit(Colour::F, 3);
    let took = stage.until(|stage| stage.front().place >= start + Place::CELL.percent(90));
    assert!((Steps(8)..=Steps(14)).contains(&took), "{took:?}");
    stage.wait(12);
    assert_eq!(stage.front().place, start + Place::CELL);
}

#[test]
fn a_shot_just_ahead_of_the_front_ball_does_not_move_the_chain() {
    let [mut shot_at, mut left_alone] = [(); 2].map(|()| Stage::new("..........ABCD"));
    shot_at.shoot(Colour::F, shot_at.aim_by(3, 70));
    shot_at.wait(30);
    left_alone.wait(shot_at.simulation.now().0);
    assert_eq!(shot_at.row(), "ABCDF");
    assert_eq!(shot_at.chain().beads[..4], left_alone.chain().beads);
}

#[test]
fn the_fastest_shot_does_not_pass_through_the_chain() {
    for hundredths in (0..1500).step_by(23) {
        let tuning = Tuning { shot_speed: u8::MAX, ..Tuning::default() };
        let mut stage = Stage::tuned(level(&[STRAIGHT]), tuning);
        stage.lay(0, ".....ABCDABCDABCDABCD");
        stage.shoot(Colour::F, stage.aim_by(0, hundredths));
        assert!(stage.row().contains('F'), "at {hundredths}");
    }
}

#[test]
fn a_shot_that_misses_leaves_the_field_in_any_direction() {
    let mut stage = Stage::on(level(&[&format!("{STRAIGHT}\ntunnels = [[1, 2]]")]), &["AB"]);
    for sixteenth in 0..16 {
        stage.shoot(Colour::A, Angle::UP.turned(sixteenth * Angle::TURN / 16));
    }
    stage.until(|stage| stage.times(|it| *it == Happening::Missed).len() == 16);
    assert_eq!(stage.row(), "AB");
}

#[test]
fn a_shot_flies_over_a_tunnel_and_hits_what_lies_beyond() {
    let near = "points = [[70, 320], [1530, 320]]\ntunnels = [[1.4, 1.6]]";
    let row = "...........ABCDAB";
    let mut stage = Stage::on(level(&[near, STRAIGHT]), &[row, row]);
    stage.shoot(Colour::F, Angle::UP);
    let hit: Vec<_> = stage.simulation.boards().map(|board| board.ball_count()).collect();
    assert_eq!(hit, [6, 7]);
}

#[test]
fn a_bridge_shelters_the_track_beneath_it_and_not_its_own() {
    let across =
        "points = [[300, 120], [300, 850], [1500, 850]]\ncorners = 60\nbridges = [[1.1, 1.5]]";
    let stage = Stage::opening(level(&["points = [[70, 330], [1530, 330]]", across]));
    let [below, above] = stage.game().chains[..] else { panic!("there are two tracks") };
    let sheltered = |chain: &Chain| -> Vec<i32> {
        (2..20).filter(|&cell| !chain.is_exposed(Place::cells(cell))).collect()
    };
    assert_eq!((sheltered(below), sheltered(above)), (vec![4, 5], vec![]));
}

#[test]
fn two_shots_in_the_air_land_on_their_own_tracks() {
    let row = "............ABC";
    let mut stage = Stage::on(level(&[STRAIGHT, LOWER]), &[row, row]);
    stage.fire(Colour::A, Angle::UP);
    stage.shoot(Colour::A, Angle::UP.turned(DOWN));
    stage.wait(30);
    assert!(stage.simulation.boards().all(|board| board.ball_count() == 4));
}

#[test]
fn a_held_ball_whose_colour_is_gone_changes() {
    let mut stage = Stage::new("...........BAABC");
    stage.fire(Colour::A, stage.aim_by(1, 50));
    stage.load(Colour::A);
    stage.until(|stage| !stage.row().contains('A'));
    assert_ne!(stage.game().shooter.loaded, Colour::A);
}

#[test]
fn there_is_no_run_of_useless_colours() {
    let mut stage = Stage::new("ABCDEFF");
    stage.chain_mut(0).hold = Steps::seconds(999);
    for _ in 0..100 {
        stage.step(&[Order::Aim(Angle::default()), Order::Fire]);
        stage.wait(9);
        let Shooter { loaded, next, .. } = stage.game().shooter;
        assert!([loaded, next].contains(&&Colour::F));
    }
}
