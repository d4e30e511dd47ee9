//! The chain's own motion: the opening, the tempo, chain reactions and gaps.

use super::stage::{STRAIGHT, Stage, level};
use crate::{
    formats::{level::Level, orders::Steps},
    rules::Colour,
    sim::{Cause, Happening},
    testing::arcade_levels,
    track::{BALL, Place},
};

/// About 65 cells.
const LONG: &str = "points = [[70, 200], [1500, 200], [1500, 800], [70, 800]]\ncorners = 100";

/// How far the front moves in a second, in hundredths of a cell.
fn pace(stage: &mut Stage) -> i32 {
    let start = stage.front().place;
    stage.wait(60);
    (stage.front().place - start).0 * 100 / Place::CELL.0
}

fn at_tempo_two(row: &str) -> Stage {
    let mut stage = Stage::on(Level { tempo: 200, ..level(&[LONG]) }, &[row]);
    stage.wait(40);
    stage
}

#[test]
fn the_chain_waits_for_the_sparkle_then_rushes_in_and_eases_off() {
    let mut stage = Stage::opening(Level { tempo: 200, ..level(&[&format!("{LONG}\nrush = 30")]) });
    let sparkle = stage.until(|stage| !stage.chain().beads.is_empty());
    assert!(sparkle > Steps(stage.times(|it| *it == Happening::RushBegan)[0]));
    let paces = [(); 5].map(|()| pace(&mut stage));
    assert!(paces[0] > 1500 && paces.is_sorted_by(|a, b| a + 2 >= *b), "{paces:?}");
    assert!((195..=200).contains(&paces[4]), "{paces:?}");
    assert!((30..38).contains(&stage.front().cell.0));
}

#[test]
fn every_shipped_rush_covers_30_to_80_percent_of_its_track() {
    for level in arcade_levels() {
        for track in &level.tracks {
            assert!((30..=80).contains(&(100 * track.rush / track.path.cells())), "{}", level.name);
        }
    }
}

#[test]
fn the_chain_glides_evenly_from_cell_to_cell() {
    let mut stage = at_tempo_two("....................ABCD");
    let speed = stage.chain().speed;
    for _ in 0..200 {
        stage.step(&[]);
        assert_eq!(stage.front().place - stage.front().before.0, speed);
    }
}

/// The view spins a ball by its place, so equal places must be equal distances, and turn smoothly.
#[test]
fn a_ball_rolls_evenly_on_straights_bends_and_joins() {
    for level in arcade_levels() {
        for path in level.tracks.iter().map(|track| &track.path) {
            for [(from, a), (to, b)] in path.samples().collect::<Vec<_>>().array_windows() {
                let (before, after) = (path.heading(*from), path.heading(*to));
                assert!((BALL.percent(24)..BALL.percent(26)).contains(&a.distance(*b)));
                assert!(4 * before.cross(after).abs() < before.dot(after), "{}", level.name);
            }
        }
    }
}

#[test]
fn in_the_last_19_cells_danger_rises_and_the_tempo_falls_to_about_a_third() {
    let mut stage = at_tempo_two("....................ABCD");
    stage.until(|stage| stage.game().danger() > 0);
    assert_eq!(stage.game().cells_from_pit(), 19);
    stage.until(|stage| stage.game().danger() > 70);
    assert!((50..=100).contains(&pace(&mut stage)));
}

#[test]
fn only_the_hindmost_group_rolls_and_it_collects_the_next_without_clearing() {
    let mut stage = at_tempo_two("....................CAAA....BBB");
    assert_eq!(pace(&mut stage), 0);
    stage.wait(120);
    assert_eq!(stage.row(), "CAAABBB");
    assert!(pace(&mut stage) > 190);
}

#[test]
fn a_chain_reaction_is_settled_at_once_and_shown_link_by_link_while_the_roll_waits() {
    let mut stage = Stage::new("........DCAABBACCE");
    stage.hit(Colour::B, 4);
    assert_eq!(stage.row().replace('.', ""), "DE");
    let shown: Vec<_> =
        stage.bursts().iter().map(|it| (it.link, it.delay.0, it.beads.len())).collect();
    assert_eq!(shown, [(0, 0, 3), (1, 9, 3), (2, 18, 3)]);
    let places =
        |stage: &Stage| stage.chain().beads.iter().map(|bead| bead.place).collect::<Vec<_>>();
    let held = places(&stage);
    stage.wait(18);
    assert_eq!(places(&stage), held);
}

#[test]
fn after_a_chain_reaction_the_gap_shuts_and_the_chain_is_knocked_back() {
    let mut stage = Stage::new("..........DAABBAE");
    stage.hit(Colour::B, 3);
    stage.until(|stage| stage.row() == "DE");
    let met = stage.chain().beads[0].place;
    stage.wait(20);
    assert!(stage.chain().beads[0].place < met - Place::CELL.percent(50));
}

#[test]
fn ends_of_one_colour_snap_together_and_three_that_meet_clear() {
    let mut stage = Stage::new("....CAA.....AB");
    assert!(stage.until(|stage| !stage.row().contains('A')) < Steps(45));
    assert_eq!(stage.bursts()[0].cause, Cause::Meeting);

    let mut stage = Stage::new("....CA.....AB");
    stage.wait(45);
    assert_eq!(stage.row(), "CAAB");
    assert_eq!(stage.times(|it| matches!(it, Happening::Met(_))).len(), 1);
}

#[test]
fn ends_of_two_colours_stay_apart() {
    let mut stage = Stage::new("..........CABBDC");
    stage.hit(Colour::B, 2);
    stage.wait(60);
    assert!(stage.row().contains("A.") && stage.row().ends_with(".DC"), "{}", stage.row());
}

#[test]
fn a_ball_repeats_its_neighbour_40_to_50_percent_of_the_time_as_the_seed_has_it() {
    let queue = |seed| -> Vec<Colour> {
        let level = Level { seed, colours: 5, ..level(&[&format!("{STRAIGHT}\nballs = 5000")]) };
        Stage::opening(level).chain().queue.upcoming().collect()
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
    let level = Level { endless: true, tempo: 200, ..level(&[&format!("{LONG}\nrush = 20")]) };
    let mut stage = Stage::opening(level.clone());
    stage.wait(400);
    let early = pace(&mut stage);
    let later: Vec<_> = (0..700).filter_map(|_| stage.chain_mut(0).queue.take(&level)).collect();
    assert!(!later[..200].contains(&Colour::E) && later.contains(&Colour::F));
    stage.wait(30);
    assert!(pace(&mut stage) > early * 3 / 2);
}
