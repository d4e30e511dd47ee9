//! Level files: defaults, errors and their lines, and the shipped campaign.

use std::sync::Arc;

use proptest::prelude::*;

use super::*;
use crate::{
    game::{Header, Replay, Setup},
    level::{Theme, Track},
    sim::Simulation,
    testing::{arcade_levels, mangled},
};

/// A loop that crosses itself, with one point a line from line 11.
const LOOP: &str = "\
version = 1
name = 'Loop'
shooter = [1000, 500]
colours = 4
tempo = 1.5
[[track]]
rush = 20
opening = 'AAB bc'
corners = 100
points = [
    [100, 800],
    [1400, 800],
    [1400, 200],
    [400, 200],
    [400, 600],
    [700, 600],
    [700, 400],
    [100, 400],
]
bridges = [[7.3, 7.7]]
tunnels = [[1.2, 1.4]]
";

fn assert_refused(old: &str, new: &str, line: usize, cause: &str) {
    assert!(LOOP.contains(old));
    let problem = Level::parse(LOOP.replacen(old, new, 1).as_bytes()).unwrap_err();
    assert!(
        problem.line() == Some(line) && problem.to_string().contains(cause),
        "{new}: {problem}"
    );
}

pub(super) fn survives_a_replay(level: &Level) -> bool {
    let replay = Replay::new(Header::of_level(Arc::new(level.clone())));
    Replay::parse(replay.to_string().as_bytes()) == Ok(replay)
}

#[test]
fn a_level_needs_only_a_name_a_shooter_and_points() {
    let text = "version = 1\nname = 'A'\nshooter = [800, 600]\n[[track]]\npoints = [[70, 200], [1530, 200]]";
    let level = Level::parse(text.as_bytes()).unwrap();
    assert_eq!(
        (level.theme, level.colours, level.repeat, level.tempo),
        (Theme::Jungle, 4, 45, 160)
    );
    assert_eq!((level.seed, level.par, level.stars), (1, 60, [2400, 3600]));
    let Track { path, balls, rush, .. } = &level.tracks[0];
    assert_eq!((path.cells(), *balls, *rush), (28, 60, 8));
    assert_eq!([2399, 2400, 3600].map(|score| level.stars_for(score)), [1, 2, 3]);
}

#[test]
fn a_level_reads_the_same_however_it_was_saved() {
    let level = Level::parse(LOOP.as_bytes()).unwrap();
    assert_eq!(String::from_iter(level.tracks[0].opening.iter().map(|it| it.letter())), "AABBC");
    let utf16 = format!("\u{feff}{LOOP}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    for saved in [format!("\u{feff}{}", LOOP.replace('\n', "\r\n")).into_bytes(), utf16] {
        assert_eq!(Level::parse(&saved).as_ref(), Ok(&level));
    }
}

#[test]
fn a_misspelt_key_is_pointed_at() {
    assert_refused("colours", "colors", 4, "unknown field `colors`");
    assert_refused("tunnels", "tunels", 21, "unknown field `tunels`");
}

#[test]
fn a_newcomers_slips_in_toml_get_the_remedy() {
    assert_refused("rush = 20", "seed = 2", 7, "move it above the file's first table");
    assert_refused("[[track]]", "[track]", 6, "write `[[track]]`");
    for word in ["frost", "tundra", "nice", "ice", "desert"] {
        assert_refused("colours = 4", &format!("theme = {word}"), 4, "quote");
    }
}

#[test]
fn a_track_off_the_field_is_pointed_at() {
    assert_refused("[1400, 200]", "[1700, 200]", 13, "off the field");
    assert_refused("[100, 400]", "[20, 400]", 18, "runs off the field");
}

#[test]
fn a_tight_bend_is_pointed_at() {
    assert_refused("[700, 400]", "[700, 520]", 16, "too tight for the balls");
}

#[test]
fn a_crossing_without_a_whole_bridge_is_pointed_at() {
    assert_refused("bridges = [[7.3, 7.7]]", "", 14, "overlaps itself");
    assert_refused("[7.3, 7.7]", "[7.3, 7.45]", 14, "overlaps itself");
}

#[test]
fn a_rush_longer_than_its_track_is_pointed_at() {
    assert_refused("rush = 20", "rush = 200", 7, "must be shorter than its track");
}

#[test]
fn every_other_limit_is_pointed_at() {
    assert_refused("version = 1", "version = 3", 1, "from a newer zuma");
    assert_refused("version = 1", "", 1, "the version is missing");
    assert_refused("'Loop'", "''", 2, "1 to 28 characters");
    assert_refused("[1000, 500]", "[1000, 500, 3]", 3, "expected two numbers");
    assert_refused("[1000, 500]", "[1300, 700]", 12, "too close to the shooter");
    assert_refused("colours = 4", "colours = 7", 4, "from 2 to 6");
    assert_refused("colours = 4", "stars = [9, 1]", 4, "cannot cost less");
    assert_refused("tempo = 1.5", "tempo = nan", 5, "from 0.2 to 10");
    assert_refused("rush = 20", "balls = 4", 8, "the whole chain only 4");
    assert_refused("AAB bc", "AAF", 8, "the letters are A to D");
    assert_refused("[400, 600]", "[400, 200]", 15, "repeats the one before it");
    assert_refused("[1.2, 1.4]", "[1.2, 9]", 21, "point numbers from 1 to 8");
    assert_refused("[1.2, 1.4]", "[7.4, 7.5]", 21, "cannot be on a bridge");
}

#[test]
fn all_flaws_are_found_at_once_each_with_its_place_and_figures() {
    let text =
        [("'Loop'", "''"), ("1.5", "15"), ("[1000, 500]", "[1300, 500]"), ("[7.3, 7.7]", "")]
            .into_iter()
            .fold(LOOP.to_owned(), |text, (old, new)| text.replacen(old, new, 1));
    let document = LevelDocument::parse(text.as_bytes()).unwrap();
    let flaws = document.preview().unwrap().1;
    let expected = [
        ("''", "1 to 28 characters", false),
        ("15", "from 0.2 to 10", false),
        ("[1400, 800]", "125 apart, not 100", true),
        ("[400, 200]", "overlaps itself: keep the two parts 74 apart, not", true),
    ];
    assert_eq!(flaws.len(), expected.len(), "{flaws:#?}");
    for (flaw, (marked, cause, is_on_field)) in flaws.iter().zip(expected) {
        assert_eq!((&text[flaw.span.clone()], flaw.near.is_some()), (marked, is_on_field));
        assert!(flaw.cause.contains(cause), "{flaw:?}");
    }
    assert_eq!(document.bake().unwrap_err().report("a.toml").matches("error: ").count(), 4);
}

#[test]
fn a_document_is_changed_and_saved_with_its_comments_order_and_line_ends() {
    let file = format!("# Mine\n{}", LOOP.replace("tempo = 1.5", "tempo = 1.5 # calm"))
        .replace('\n', "\r\n");
    let document = LevelDocument::parse(file.as_bytes()).unwrap();
    let mut keys = document.level_data().unwrap();
    assert_eq!(document.with(&keys).unwrap().to_bytes(), file.as_bytes());
    keys.tempo = Some(2.5);
    let track = &mut keys.tracks[0];
    (track.balls, track.rush, track.points[0]) = (Some(70.0), None, [120.0, 810.0]);
    let document = document.with(&keys).unwrap();
    let expected = file
        .replace("1.5 #", "2.5 #")
        .replace("rush = 20\r\n", "")
        .replace("[100, 800]", "[120, 810]");
    assert_eq!(String::from_utf8_lossy(document.to_bytes()), expected + "balls = 70\r\n");
    let level = document.bake().unwrap();
    assert_eq!((level.tempo, level.tracks[0].balls), (250, 70));

    let mut more = keys.clone();
    more.tracks
        .push(TrackData { points: vec![[70.0, 130.0], [1530.0, 130.0]], ..Default::default() });
    let crowded = document.with(&more).unwrap();
    assert!(crowded.preview().unwrap().1[0].cause.contains("overlaps the other"));
    assert_eq!(crowded.with(&keys).unwrap().to_bytes(), document.to_bytes());
}

#[test]
fn a_comment_among_the_points_outlasts_its_neighbours() {
    let file = "version = 2\nname = 'A'\n[[track]]\npoints = [\n  [1, 1], # gate\n  [2, 2], # bend\n  [3, 3],\n]\n";
    let mut document = LevelDocument::parse(file.as_bytes()).unwrap();
    let mut keys = document.level_data().unwrap();
    for _ in 0..2 {
        keys.tracks[0].points.remove(1);
        document = document.with(&keys).unwrap();
        assert_eq!(document.level_data().unwrap(), keys);
        assert_eq!(String::from_utf8_lossy(document.to_bytes()).matches("# ").count(), 2);
    }
}

#[test]
fn lines_that_cannot_be_read_become_comments() {
    for (faulty, kept) in [
        (LOOP.replace("tempo = 1.5", "tempo = fast"), "# tempo = fast"),
        (LOOP.replace("tempo", "tmepo"), "# tmepo = 1.5"),
        (LOOP.replace("version = 1", ""), "version = 2"),
        (format!("{LOOP}tunnels = [[1, 2]"), "# tunnels = [[1, 2]"),
    ] {
        let (document, fault) = LevelDocument::salvage(faulty.as_bytes()).unwrap();
        assert!(fault.is_some() && document.bake().is_ok(), "{faulty}");
        assert!(String::from_utf8_lossy(document.to_bytes()).contains(kept), "{faulty}");
    }
    for other in ["[package]\nname = 'zuma'", &LOOP.replace("version = 1", "version = 9")] {
        assert!(LevelDocument::salvage(other.as_bytes()).is_err());
    }
}

#[test]
fn a_name_may_hold_a_joined_emoji() {
    let name = "Family 👩\u{200d}👩\u{200d}👧";
    assert_eq!(Level::parse(LOOP.replace("Loop", name).as_bytes()).unwrap().name, name);
}

#[test]
fn the_campaign_is_six_worlds_of_ten_levels_each_on_its_own_track() {
    let mut levels = arcade_levels();
    assert!(levels.iter().all(survives_a_replay));
    assert!(levels.pop().unwrap().is_endless());
    let themes =
        [Theme::Jungle, Theme::Desert, Theme::Frost, Theme::Ember, Theme::Reef, Theme::Temple];
    assert!(
        levels.iter().map(|level| level.theme).eq(themes.iter().flat_map(|&theme| [theme; 10]))
    );
    for (index, level) in levels.iter().enumerate() {
        assert_eq!(level.boss.is_some(), index % 10 == 9);
        assert!(
            levels[..index]
                .iter()
                .all(|other| other.tracks[0].path.points != level.tracks[0].path.points)
        );
    }
    let count = |is: fn(&&Level) -> bool| levels.iter().filter(is).count();
    assert!(count(|it| it.mount.rail().is_some()) >= 10);
    assert!(count(|it| it.mount.pads().len() > 1) >= 6 && count(|it| it.tracks.len() > 1) >= 6);
}

proptest! {
    #![proptest_config(ProptestConfig::with_cases(2000))]

    #[test]
    fn a_mangled_level_is_refused_or_can_be_played(
        bytes in prop_oneof![mangled(LOOP), mangled(include_str!("../../../../../levels/arcade/1-5.toml"))],
    ) {
        match Level::parse(&bytes) {
            Ok(level) => {
                prop_assert!(survives_a_replay(&level));
                let mut simulation = Simulation::new(&Setup::arcade(Arc::new(level)));
                (0..120).for_each(|_| simulation.step(&[]));
            }
            Err(problem) => prop_assert!(problem.report("a.toml").starts_with("error")),
        }
    }
}
