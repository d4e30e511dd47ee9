//! Version 1 of the level file: its defaults, and the line and the text of each error.

use std::sync::Arc;

use proptest::prelude::*;

use super::{LOOP, survives_a_replay};
use crate::{
    formats::level::LevelDocument,
    game::Setup,
    level::{Level, Theme, Track},
    sim::Simulation,
    testing::mangled,
};

/// Asserts that `LOOP` with `old` replaced by `new` is refused for `cause`, on the line `line`.
fn assert_refused(old: &str, new: &str, line: usize, cause: &str) {
    assert!(LOOP.contains(old));
    let problem = Level::parse(LOOP.replacen(old, new, 1).as_bytes()).unwrap_err();
    assert!(
        problem.line() == Some(line) && problem.to_string().contains(cause),
        "{new}: {problem}"
    );
}

#[test]
fn a_level_needs_only_a_name_a_shooter_and_points() {
    let text = "version = 1\nname = 'A'\nshooter = [800, 600]\n[[track]]\npoints = [[70, 200], [1530, 200]]";
    let level = Level::parse(text.as_bytes()).unwrap();
    assert_eq!(
        (level.theme, level.colours, level.repeat_percent, level.tempo),
        (Theme::Jungle, 4, 45, 160)
    );
    assert_eq!((level.seed, level.par_seconds, level.star_scores), (1, 60, [2400, 3600]));
    let Track { path, balls, rush_cells, .. } = &level.tracks[0];
    assert_eq!((path.cells(), *balls, *rush_cells), (28, 60, 8));
    assert_eq!([2399, 2400, 3600].map(|score| level.stars_for(score)), [1, 2, 3]);
}

#[test]
fn a_level_reads_the_same_however_it_was_saved() {
    let level = Level::parse(LOOP.as_bytes()).unwrap();
    assert_eq!(
        String::from_iter(level.tracks[0].opening.iter().map(|colour| colour.letter())),
        "AABBC"
    );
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
fn common_toml_mistakes_are_explained() {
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
    assert_refused("version = 1", "version = 4", 1, "from a newer zuma");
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
        assert!(flaw.to_string().contains(cause), "{flaw:?}");
    }
    assert_eq!(document.bake().unwrap_err().report("a.toml").matches("error: ").count(), 4);
}

#[test]
fn a_name_may_hold_a_joined_emoji() {
    let name = "Family 👩\u{200d}👩\u{200d}👧";
    assert_eq!(Level::parse(LOOP.replace("Loop", name).as_bytes()).unwrap().name, name);
}

proptest! {
    #![proptest_config(ProptestConfig::with_cases(2000))]

    #[test]
    fn a_mangled_level_is_refused_or_can_be_played(
        bytes in prop_oneof![mangled(LOOP), mangled(include_str!("../../../../../../levels/arcade/1-5.toml"))],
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
