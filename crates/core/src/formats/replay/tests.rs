//! Replays as text: whole, cut short and damaged.

use std::sync::Arc;

use proptest::prelude::*;

use crate::{
    formats::{
        ProblemCause,
        error::{ReplayDamage, ReplayError},
    },
    game::{Contest, GameHeader, Order, PlayerName, Replay, Setup, Steps},
    level::{Level, LevelPart},
    rng::Rng,
    rules::{Cell, Outcome, Ruleset},
    sim::Simulation,
    testing::{mangled, random_orders},
    track::Angle,
};

const LEVEL: &[u8] = b"version = 1\nname = 'Short'\nshooter = [600, 400]\n\
    [[track]]\npoints = [[70, 200], [1130, 200]]\ntunnels = [[1.2, 1.3]]\n";

/// A replay of 250 steps of random orders.
fn recorded(setup: Setup) -> Replay {
    let (mut simulation, mut rng) = (Simulation::new(&setup), Rng::new(1, 0));
    let mut replay = Replay::new(GameHeader { title: "Short".to_owned(), mode_key: None, setup });
    for _ in 0..250 {
        simulation.step_recorded(&random_orders(&mut rng, 10), &mut replay);
    }
    simulation.add_final_check(&mut replay);
    replay
}

/// Every order of a replay, with its step.
fn orders(replay: &Replay) -> Vec<(Steps, Order)> {
    replay.orders_in(Steps::ZERO, Replay::MAX_LENGTH).collect()
}

fn arcade() -> Replay {
    recorded(Setup::arcade(Arc::new(Level::parse(LEVEL).unwrap())))
}

fn turns() -> Replay {
    let contest = Contest::parse(b"20 5 3\nABBAC\nB 3\nD 12\nA 4\n").unwrap();
    recorded(Setup::turns(Arc::new(contest), Ruleset::default()))
}

#[test]
fn a_contest_is_version_2_only_under_a_reading_that_version_1_lacks() {
    let contest = Arc::new(Contest::parse(b"20 6 2\nAAABBC\nB 5\nA 4\n").unwrap());
    for (index, readings) in Ruleset::all().enumerate() {
        let replay = recorded(Setup::turns(contest.clone(), readings));
        let text = replay.to_string();
        assert_eq!(text.starts_with("zuma replay 1\n"), index < 12, "{readings}");
        assert_eq!(Replay::parse(text.as_bytes()).as_ref(), Ok(&replay));
        assert!(Simulation::default().verify(&replay).is_ok());
    }
}

/// The message with which `text` is refused.
fn error(text: &str) -> String {
    Replay::parse(text.as_bytes()).unwrap_err().to_string()
}

#[test]
fn a_replay_reads_back_as_it_was_written_with_any_line_ends() {
    for replay in [arcade(), turns()] {
        for line_end in ["\n", "\r\n"] {
            let text = replay.to_string().replace('\n', line_end);
            assert!(Replay::has_signature(text.as_bytes()));
            assert_eq!(Replay::parse(text.as_bytes()).as_ref(), Ok(&replay));
        }
    }
}

#[test]
fn a_line_holds_each_steps_orders_and_then_the_check() {
    let head = Replay::new(turns().header).to_string();
    let line = "+100f,,-30s,p7u, 4 120 00c0ffee won\n";
    let replay = Replay::parse(format!("{head}{line}").as_bytes()).unwrap();
    let aim = |turn| Order::Aim(Angle::default().turned(turn));
    let point = Order::SelectCell(Cell(7));
    let expected = [
        (1, aim(100)),
        (1, Order::Fire),
        (3, aim(70)),
        (3, Order::Swap),
        (4, point),
        (4, Order::Undo),
    ];
    assert_eq!(orders(&replay), expected.map(|(step, order)| (Steps(step), order)));
    assert_eq!(
        (replay.length(), replay.score(), replay.outcome()),
        (Steps(4), 120, Some(Outcome::Won))
    );
    assert_eq!(replay.lines_from(0).to_string(), line);
}

#[test]
fn a_file_cut_at_any_byte_runs_to_its_last_whole_line() {
    let mut simulation = Simulation::default();
    for whole in [arcade(), turns()] {
        let (text, head) = (whole.to_string(), Replay::new(whole.header.clone()).to_string().len());
        for cut in 0..text.len() {
            let Ok(replay) = Replay::parse(&text.as_bytes()[..cut]) else {
                assert!(cut < head);
                continue;
            };
            assert_eq!(replay.checks, whole.checks[..text[head..=cut].matches('\n').count()]);
            assert!(orders(&replay).into_iter().eq(whole.orders_in(Steps::ZERO, replay.length())));
            if cut % 50 == 0 {
                assert_eq!(simulation.verify(&replay), Ok(()));
            }
        }
    }
}

#[test]
fn damage_is_named_with_its_line() {
    let text = arcade().to_string();
    let mut lines: Vec<_> = text.split_inclusive('\n').collect();
    lines.remove(3);
    let head = lines[..2].concat();
    for (text, line, cause) in [
        (String::new(), 1, "this is not a replay"),
        (text.replace("replay 1", "replay 4"), 1, "from a newer zuma"),
        ("zuma replay 1\n".to_owned(), 2, "it ends before its level does"),
        (text.replace("\"tempo\"", "\"pace\""), 2, "missing field `tempo`"),
        (lines.concat(), 4, "the steps do not add up"),
        (format!("{head}x, 1 0 0 -\n"), 3, "an unknown order"),
        (format!("{head}, 1 0 0 drawn\n"), 3, "the state is not"),
        (format!("{head}, 9999999 0 0 -\n"), 3, "the limit of 24 hours"),
    ] {
        let error = error(&text);
        assert!(error.starts_with(&format!("line {line},")) && error.contains(cause), "{error}");
    }
    assert!(error(&text.replace("\"colours\":4", "\"colours\":0")).contains("outside the limits"));
}

#[test]
fn a_header_that_no_game_can_have_written_is_refused_with_the_cause() {
    let text = arcade().to_string();
    let points = text.split_once("\"points\":").unwrap().1.split_once(",\"tunnels\"").unwrap().0;
    let knot =
        format!("[{}[9150,6000]]", "[9150,6000],[9000,6150],[8850,6000],[9000,5850],".repeat(20));
    let tunnels = format!("\"tunnels\":[{}", "[0,8192],".repeat(9));
    let long = |key: &str, end: &str| format!("{key}\"{}\"{end}", "a".repeat(99));
    for (old, new, cause) in [
        (points, knot.as_str(), "the bend is too tight"),
        ("\"tunnels\":[", &tunnels, "the number of a track's tunnels"),
        ("\"hints\":[]", &long("\"hints\":[", "]"), "a hint is outside"),
        ("\"campaign\":null", &long("\"campaign\":", ""), "`campaign` is outside"),
        ("\"shot_speed\":24", "\"shot_speed\":1", "`shot_speed` and `reload` are outside"),
    ] {
        let error = error(&text.replace(old, new));
        assert!(error.contains(cause), "{error}");
    }
}

#[test]
fn a_stored_level_is_held_to_the_limits_of_a_level_file() {
    let file = "version = 2\nname = 'A'\npads = [[500, 600], [900, 600]]\ngems = [[300, 100]]\n\
        mirrors = [[[100, 800], [300, 800]]]\ntide.pools = [[800, 200, 100]]\nstone = 5\n\
        landmarks = [{ kind = 'log', at = [9, 9] }]\nboss = { kind = 'owl', route = [[800, 50]] }\n\
        [[track]]\npoints = [[100, 200], [1500, 200]]";
    let level = Arc::new(Level::parse(file.as_bytes()).unwrap());
    let text = Replay::new(GameHeader::for_level(level)).to_string();
    for (old, new, part) in [
        ("\"field\":[1600", "\"field\":[9000", LevelPart::Field),
        ("[14400,9600]", "[8100,9600]", LevelPart::Pads),
        ("[4800,1600]", "[4800,3100]", LevelPart::Gems),
        ("\"size\":100", "\"size\":1", LevelPart::Landmarks),
        ("\"tempo\":160", "\"tempo\":19", LevelPart::General),
        ("\"balls\":60", "\"balls\":0", LevelPart::TrackChain),
        ("\"stone\":5", "\"stone\":31", LevelPart::Modifiers),
        ("[4800,12800]", "[1700,12800]", LevelPart::MirrorLength),
        ("\"seconds\":7", "\"seconds\":0", LevelPart::Tide),
        ("\"owl\"", "\"dragons\"", LevelPart::Boss),
        ("[[[12800,800]]]", "[]", LevelPart::Boss),
    ] {
        let problem = Replay::parse(text.replace(old, new).as_bytes()).expect_err(new);
        let damage = ReplayDamage::LevelOutsideLimits(part);
        assert_eq!(problem.cause(), &ProblemCause::Replay(ReplayError::Damaged(damage)), "{new}");
    }
}

#[test]
fn a_level_that_a_mode_derived_may_have_a_long_name_and_fewer_colours_than_its_opening() {
    let level = Level::parse(&[LEVEL, b"opening = 'ABCD'"].concat()).unwrap();
    let name = "Endless: A Level With A Long Name".to_owned();
    let replay = Replay::new(GameHeader::for_level(Arc::new(Level { name, colours: 3, ..level })));
    assert_eq!(Replay::parse(replay.to_string().as_bytes()), Ok(replay));
}

#[test]
fn a_released_replay_is_written_again_byte_for_byte() {
    let folder = concat!(env!("CARGO_MANIFEST_DIR"), "/../../tests/fixtures/version-1/replays");
    for file in std::fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()) {
        let text = std::fs::read_to_string(&file).unwrap();
        assert!(Replay::parse(text.as_bytes()).unwrap().to_string() == text, "{file:?}");
    }
}

proptest! {
    #![proptest_config(ProptestConfig::with_cases(1500))]

    #[test]
    fn a_mangled_replay_is_refused_or_runs(
        bytes in prop_oneof![mangled(arcade().to_string()), mangled(turns().to_string())],
    ) {
        match Replay::parse(&bytes) {
            Ok(replay) => {
                let mut simulation = Simulation::default();
                let is_verified = simulation.verify(&replay).is_ok();
                prop_assert!(!is_verified || simulation.now() == replay.length());
            }
            Err(problem) => prop_assert!(problem.report("a.replay").starts_with("error")),
        }
    }
}

proptest! {
    #![proptest_config(ProptestConfig::with_cases(100))]

    #[test]
    fn any_stored_tuning_can_be_played_unless_its_shots_would_overlap(
        values in prop::collection::vec(prop_oneof![Just(0), Just(255), any::<u8>()], 32),
    ) {
        let text = Replay::new(arcade().header).to_string();
        let (first_line, header) = text.split_once('\n').unwrap();
        let mut header: serde_json::Value = serde_json::from_str(header).unwrap();
        let tuning = header["game"]["arcade"]["tuning"].as_object_mut().unwrap();
        for (field, value) in tuning.values_mut().zip(values) {
            *field = value.into();
        }
        match Replay::parse(format!("{first_line}\n{header}\n").as_bytes()) {
            Ok(stored) => {
                let replay = recorded(stored.header.setup);
                prop_assert_eq!(Simulation::default().verify(&replay), Ok(()));
            }
            Err(problem) => prop_assert!(problem.to_string().contains("`shot_speed` and `reload`")),
        }
    }
}

#[test]
fn a_players_name_needs_version_3_and_is_checked_when_it_is_read() {
    let mut replay = arcade();
    replay.player = PlayerName::new("\"Zsófi\\");
    let text = replay.to_string();
    assert!(text.starts_with("zuma replay 3\n"));
    assert_eq!(Replay::parse(text.as_bytes()), Ok(replay));
    for forged in ["\\u001b[2J", "A name that is far too long"] {
        let message = error(&text.replace("Zsófi", forged));
        assert!(message.starts_with("line 2") && message.contains("a name is one"), "{message}");
    }
}
