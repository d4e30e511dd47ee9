//! Version 3 of the level file: a look of the level's own, and the choice of a simulation.

use std::sync::Arc;

use proptest::prelude::*;

use super::{LOOP, survives_a_replay};
use crate::{
    formats::level::LevelDocument,
    game::{GameHeader, Replay},
    level::{Level, Look, MediaContents, MediaFault, MediaHash},
    testing::mangled,
};

const SPIDER: &str = include_str!("../../../../../../tests/fixtures/version-2/levels/boss.toml");
const LOOK: &str = "version = 3\nscene = 'old-mill'\nbackground = 'art\\Back.PNG'\n\
    draw_track = false\nforeground = './over.svg'\nmusic = 'dal.ogg'";

fn spider_with_look() -> String {
    SPIDER.replace("version = 2", LOOK).replace("[boss]", "[boss]\nname = 'Aranka'")
}

fn level(text: &str) -> Level {
    Level::parse(text.as_bytes()).unwrap()
}

fn hash(text: &str) -> u64 {
    LevelDocument::parse(text.as_bytes()).unwrap().level_data().unwrap().fingerprint()
}

fn refusal(text: &str) -> String {
    Level::parse(text.as_bytes()).unwrap_err().to_string()
}

fn replay_text(level: Level) -> String {
    Replay::new(GameHeader::for_level(Arc::new(level))).to_string()
}

#[test]
fn a_look_changes_neither_the_game_nor_the_content_hash() {
    let loop_with_look = LOOP.replace("version = 1", &format!("{LOOK}\nsimulation = 1"));
    for (plain, with_look) in [(SPIDER, spider_with_look()), (LOOP, loop_with_look)] {
        let own = level(&with_look);
        let names = Vec::from_iter(own.look.files().map(|file| file.name()));
        assert_eq!(names, ["art/Back.PNG", "over.svg", "dal.ogg"]);
        assert!(!own.look.draws_track && survives_a_replay(&own));
        assert_eq!(Level { look: Look::default(), ..own }, level(plain));
        assert_eq!(hash(&with_look), hash(plain));
    }
}

#[test]
fn only_a_game_that_an_older_replay_cannot_hold_is_written_in_version_3() {
    let first_simulation = |keys| LOOP.replace("version = 1", &format!("version = 3\n{keys}"));
    for (text, first_line) in [
        (SPIDER.replace("version = 2", "version = 3"), "zuma replay 2"),
        (spider_with_look(), "zuma replay 3"),
        (first_simulation("simulation = 1"), "zuma replay 1"),
        (first_simulation("simulation = 1\nauthor = 'Ann'"), "zuma replay 3"),
        (first_simulation("simulation = 1\ntheme = 'reef'"), "zuma replay 3"),
    ] {
        assert_eq!(replay_text(level(&text)).lines().next(), Some(first_line));
        assert!(survives_a_replay(&level(&text)));
    }
}

#[test]
fn a_replay_keeps_a_files_hash_and_refuses_a_path_that_leads_out() {
    let mut own = level(&spider_with_look());
    let contents = MediaContents { bytes: [1].into(), hash: MediaHash(u64::MAX) };
    assert_eq!(own.look.load_files(|_| Ok(contents.clone())), []);
    let text = replay_text(own);
    let stored = Replay::parse(text.as_bytes()).unwrap();
    let music = stored.header.setup.level().unwrap().look.music.clone().unwrap();
    assert_eq!((music.hash(), music.bytes()), (Some(contents.hash), None));

    for (old, new) in
        [("dal.ogg", "../dal.ogg"), ("ffff", "none"), ("simulation\":2", "simulation\":1")]
    {
        let problem = Replay::parse(text.replace(old, new).as_bytes()).expect_err(new);
        assert!(problem.to_string().contains("outside the limits"), "{problem}");
    }
}

#[test]
fn a_faulty_name_is_pointed_at() {
    for (key, cause) in [
        ("background = '../a.png'", "../a.png: the path leads out of the level's folder"),
        ("background = 'a\\..\\..\\a.png'", "leads out"),
        ("background = '/a.png'", "leads out"),
        ("background = 'C:a.png'", "leads out"),
        ("background = 'file:///a.png'", "leads out"),
        ("background = '.. /a.png'", "no dot at its start"),
        ("background = ''", "up to 120 visible characters"),
        ("foreground = 'a.gif'", "PNG, JPEG or SVG"),
        ("music = 'a.png'", "Ogg Vorbis, MP3 or WAV"),
        ("scene = 'Old Mill'", "lower-case"),
        ("simulation = 9", "`simulation` must be from 1 to 3"),
        ("simulation = 1\nstone = 5", "simulation 1 has no `stone`"),
        ("simulation = 1\npowers = ['beam']", "simulation 1 has no `beam`"),
    ] {
        let refusal = refusal(&LOOP.replace("version = 1", &format!("version = 3\n{key}")));
        assert!(refusal.starts_with("line 2,") && refusal.contains(cause), "{refusal}");
    }
}

#[test]
fn a_file_that_cannot_be_read_is_a_flaw_at_its_name() {
    let text = LOOP.replace("version = 1", "version = 3\nmusic = 'a.ogg'");
    let document = LevelDocument::parse(text.as_bytes()).unwrap();
    let flaws = document.bake().unwrap().look.load_files(|_| Err(MediaFault::Missing));
    assert_eq!(
        document.problem_with(&flaws).unwrap().to_string(),
        "line 2, column 9: a.ogg: there is no such file beside the level"
    );
}

#[test]
fn older_versions_refuse_a_look_and_name_the_version_that_has_it() {
    for version in ["version = 1", "version = 2"] {
        let text = LOOP.replace("version = 1", &format!("{version}\nmusic = 'a.ogg'"));
        assert!(refusal(&text).ends_with("`version = 3` allows this"), "{}", refusal(&text));
        let (preview, _) = LevelDocument::parse(text.as_bytes()).unwrap().preview().unwrap();
        assert_eq!(preview.look, Look::default());
    }
}

proptest! {
    #[test]
    fn a_mangled_level_is_refused_or_survives_a_replay(bytes in mangled(spider_with_look())) {
        match Level::parse(&bytes) {
            Ok(level) => prop_assert!(survives_a_replay(&level)),
            Err(problem) => prop_assert!(problem.report("a.toml").starts_with("error")),
        }
    }
}
