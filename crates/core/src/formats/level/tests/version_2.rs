//! Version 2 of the level file: its further keys and freer tracks, and the campaign that uses them.

use std::sync::Arc;

use proptest::prelude::*;

use super::survives_a_replay;
use crate::{
    formats::{Problem, level::LevelDocument},
    game::{Setup, SimVersion},
    level::{Level, Mount, Theme},
    sim::Simulation,
    testing::{any_level, arcade_levels, levels_in, mangled},
    track::{Field, Length, TrackPos},
};

const FIXTURE: &str =
    include_str!("../../../../../../tests/fixtures/version-2/levels/everything.toml");

/// A version 2 level with these top-level keys, and a `[[track]]` with each of `tracks`' keys.
fn level(keys: &str, tracks: &[&str]) -> Result<Level, Problem> {
    let tracks: String = tracks.iter().map(|keys| format!("[[track]]\n{keys}\n")).collect();
    Level::parse(format!("version = 2\nname = 'A'\n{keys}\n{tracks}").as_bytes())
}

#[test]
fn versions_1_and_2_are_read_side_by_side_each_with_its_own_keys_and_limits() {
    let first = include_str!("../../../../../../tests/fixtures/level.toml");
    let [old, new] = [first.to_owned(), first.replace("version = 1", "version = 2")]
        .map(|text| Level::parse(text.as_bytes()).unwrap());
    assert_eq!((new.version, &new.tracks, &new.mount), (SimVersion::V2, &old.tracks, &old.mount));
    assert_eq!(Setup::arcade(Arc::new(old)).version(), SimVersion::V1);

    let second = Level::parse(FIXTURE.as_bytes()).unwrap();
    assert_eq!((second.field, second.tracks.len()), (Field { width: 2000, height: 1100 }, 3));
    assert!(matches!(second.mount, Mount::Rail(_)) && second.author.is_some());
    let refused = Level::parse(FIXTURE.replace("version = 2", "version = 1").as_bytes());
    let refused = refused.unwrap_err().to_string();
    assert!(refused.contains("unknown field `author`") && refused.contains("`version = 2` allows"));
    assert!(levels_in("samples").iter().chain([&second]).all(survives_a_replay));
}

#[test]
fn only_version_2_has_aimed_power_ups() {
    let powers = |version, keys| {
        let track = "[[track]]\npoints = [[100, 200], [1500, 200]]";
        let text =
            format!("version = {version}\nname = 'A'\nshooter = [800, 600]\n{keys}\n{track}");
        Level::parse(text.as_bytes()).ok().map(|level| level.powers.len())
    };
    assert_eq!([powers(1, ""), powers(2, "")], [Some(4), Some(8)]);
    assert_eq!([1, 2].map(|version| powers(version, "powers = ['beam']")), [None, Some(1)]);
}

#[test]
fn landmarks_have_defaults_survive_a_replay_and_show_all_their_flaws_at_once() {
    let with = |landmarks: &str| {
        let track = "[[track]]\npoints = [[100, 200], [1500, 200]]";
        let keys = format!("shooter = [800, 600]\nlandmarks = [{landmarks}]");
        LevelDocument::parse(format!("version = 2\nname = 'A'\n{keys}\n{track}").as_bytes())
            .unwrap()
    };
    let log = "{ kind = 'log', at = [700, 200] },";
    let koi = "{ kind = 'koi', at = [-50, 0], size = 180, turn = -30 }";
    let good = with(&[log, koi].concat()).bake().unwrap();
    let poses = Vec::from_iter(
        good.landmarks.iter().map(|landmark| (landmark.size_percent, landmark.rotation_degrees)),
    );
    assert!(poses == [(100, 0), (180, -30)] && survives_a_replay(&good));

    let faulty = "{ kind = 'log', at = [9000, 0], size = 1, turn = 400 }";
    for (landmarks, cause) in [
        (faulty, "more than 200 off the field"),
        (faulty, "`size` must be from 30 to 250"),
        (faulty, "`turn` must be from -360 to 360"),
        ("{ kind = 'tower', at = [0, 0] }", "`log`"),
        (&log.repeat(13), "up to 12 landmarks, not 13"),
    ] {
        let flaws = with(landmarks).bake().unwrap_err().report("a.toml");
        assert!(flaws.contains(cause), "{flaws}");
    }
}

#[test]
fn a_sharp_corner_is_rounded_off_and_the_ends_stay() {
    let track = "corners = 0\npoints = [[100, 100], [900, 100], [900, 500], [500, 250]]";
    let level = level("shooter = [1300, 700]", &[track]).unwrap();
    let path = &level.tracks[0].path;
    let ends = [path.points[0], path.points[path.points.len() - 1]].map(|end| end.as_units());
    assert_eq!(ends, [[100.0, 100.0], [500.0, 250.0]]);
    // On a radius of 26, balls that are a cell apart along the track are 43.8 apart.
    let apart = |(pos, at)| path.point(pos + TrackPos::CELL).distance(at);
    let inner = path.samples().filter(|&(pos, _)| pos + TrackPos::CELL <= path.end());
    assert!(inner.map(apart).min() >= Some(Length::units(42)));
}

#[test]
fn a_crossing_gets_a_bridge_on_the_later_track_unless_that_has_a_tunnel_or_one_is_named() {
    let bridges = |first: &str, second: &str| {
        let across = format!("points = [[100, 400], [1500, 400]]\n{first}");
        let down = format!("points = [[800, 0], [800, 850]]\n{second}");
        let level = level("shooter = [300, 700]", &[&across, &down]).unwrap();
        Vec::from_iter(level.paths().map(|path| path.bridges.len()))
    };
    assert_eq!(bridges("", ""), [0, 1]);
    assert_eq!(bridges("", "tunnels = [[1.3, 1.7]]"), [1, 0]);
    assert_eq!(bridges("bridges = [[1.4, 1.6]]", ""), [1, 0]);
}

#[test]
fn a_track_keeps_its_height_between_crossings_that_are_close_together() {
    let [left, right] = [800, 900].map(|x| format!("points = [[{x}, 0], [{x}, 850]]"));
    let across = "points = [[100, 400], [1500, 400]]";
    let level = level("shooter = [300, 700]", &[&left, across, &right]).unwrap();
    assert_eq!(Vec::from_iter(level.paths().map(|path| path.bridges.len())), [0, 1, 0]);
}

#[test]
fn tracks_may_touch_and_balls_off_the_field_cannot_be_hit() {
    let tracks = ["points = [[-200, 200], [1500, 200]]", "points = [[100, 252], [1800, 252]]"];
    let level = level("shooter = [800, 330]", &tracks).unwrap();
    let simulation = Simulation::new(&Setup::arcade(Arc::new(level)));
    let chains = simulation.arcade().unwrap().chains;
    let exposed = |track: usize, cells| chains[track].is_exposed(TrackPos::cells(cells));
    assert_eq!(
        [exposed(0, 3), exposed(0, 4), exposed(1, 28), exposed(1, 29)],
        [false, true, true, false]
    );
}

#[test]
fn each_limit_is_named_with_the_needed_and_the_measured_figure() {
    let (line, at) = ("points = [[100, 200], [1500, 200]]", "shooter = [800, 600]");
    for (keys, tracks, cause) in [
        ("", &[line][..], "just one of `shooter`, `rail` and `pads`"),
        ("shooter = [9, 9]\npads = [[1, 1]]", &[line], "just one of"),
        ("field = [3000, 900]\nshooter = [800, 600]", &[line], "to 2400 by 1400, not 3000 by 900"),
        ("pads = [[400, 600]]", &[line], "2 or 3 pads, not 1"),
        ("pads = [[400, 600], [500, 600]]", &[line], "140 apart, not 100"),
        ("rail = [[400, 600], [450, 600]]", &[line], "the rail is 0 cells long, but must be 2 to"),
        ("rail = [[400, 260], [900, 260]]", &[line], "rail or pads: keep them 78 apart, not 60"),
        (
            "shooter = [800, 600]\ngems = [[800, 240]]",
            &[line],
            "60 from every track and from the shooter, not 40",
        ),
        (
            "shooter = [800, 600]\ngems = [800, 100]",
            &[line],
            "a pair of square brackets is missing",
        ),
        ("shooter = [800, 600]\nquota = 5", &[line], "`quota` must be from 100 to"),
        ("shooter = [800, 600]\nquota = 500\nseconds = 60", &[line], "`seconds` at most"),
        ("shooter = [800, 600]\nendless = true\nseconds = 60", &[line], "`seconds` at most"),
        (at, &[line, "points = [[100, 240], [1500, 240]]"], "52 apart, not 40"),
        (at, &["points = [[-400, 200], [1500, 200]]"], "more than 300 off the field"),
        (at, &["points = [[100, 200], [500, 200]]"], "7 cells long, but must be 10 to 400"),
        (at, &[line; 7], "1 to 6 tracks, not 7"),
    ] {
        let problem = level(keys, tracks).unwrap_err().to_string();
        assert!(problem.contains(cause), "{problem}");
    }
}

proptest! {
    #![proptest_config(ProptestConfig::with_cases(600))]

    #[test]
    fn any_points_are_refused_or_make_a_level_that_is_played_and_stored(
        points in prop::collection::vec([-100..1700_i32, -100..700_i32], 2..7),
        rail in prop::collection::vec([0..1600_i32, 780..900_i32], 2..5),
        corners in prop::sample::select(&["", "corners = 0", "corners = 90"][..]),
    ) {
        if let Ok(level) = level(&format!("rail = {rail:?}"), &[&format!("{corners}\npoints = {points:?}")]) {
            prop_assert!(survives_a_replay(&level));
            let mut simulation = Simulation::new(&Setup::arcade(Arc::new(level)));
            (0..200).for_each(|_| simulation.step(&[]));
        }
    }

    #[test]
    fn a_mangled_level_is_refused_or_can_be_stored(bytes in mangled(FIXTURE)) {
        match Level::parse(&bytes) {
            Ok(level) => prop_assert!(survives_a_replay(&level)),
            Err(problem) => prop_assert!(problem.report("a.toml").starts_with("error")),
        }
    }
}

#[test]
fn every_flaw_of_modifiers_mirrors_tide_and_boss_is_reported_at_once_with_its_figures() {
    let keys = "shooter = [800, 600]\nstone = 31\nmirrors = [[[100, 400], [150, 400]], [[300, 230], [300, 400]], [[1, 1]]]
        [tide]\nseconds = 2\npools = [[800, 200, 20], [800, 200]]
        [boss]\nkind = 'dragons'\nhearts = 2\nroute = [[500, 400], [500, 280]]\nattacks = [['web'], []]";
    let refused =
        level(keys, &["points = [[100, 200], [1500, 200]]"]).unwrap_err().report("a.toml");
    for cause in [
        "`stone` must be from 0 to 30",
        "at least 80 long, not 50",
        "a mirror must be 45 from every track and from the shooter, not 30",
        "a mirror's two ends",
        "`seconds` must be from 3 to 30",
        "from 60 to 400, not 20",
        "[x, y, radius]",
        "`hearts` must be from 3 to 30",
        "have a `twin`",
        "way must be 90 from every track and from the shooter, not 80",
        "cannot dodge a web",
        "three lists",
    ] {
        assert!(refused.contains(cause), "{cause} is not in {refused}");
    }
}

proptest! {
    #![proptest_config(ProptestConfig::with_cases(60))]

    #[test]
    fn any_mix_of_mechanics_survives_a_replay(level in any_level()) {
        assert!(survives_a_replay(&level));
    }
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
    assert!(count(|level| level.mount.rail().is_some()) >= 10);
    assert!(
        count(|level| level.mount.pads().len() > 1) >= 6
            && count(|level| level.tracks.len() > 1) >= 6
    );
}
