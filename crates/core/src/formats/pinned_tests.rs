//! Pins the content hashes and the keywords that a release stored in its players' files. A change
//! that fails here would lose their stars, or write levels that cannot be read.

use std::fs;

use super::{level::LevelDocument, puzzle::PuzzleDocument};
use crate::{
    game::{ContentHash, GameMode},
    level::{Attack, BossKind, LandmarkKind, Power, Theme},
};

fn fixture(name: &str) -> String {
    fs::read_to_string(format!("{}/../../tests/fixtures/{name}", env!("CARGO_MANIFEST_DIR")))
        .expect(name)
}

/// Each line of the list is a level's file and its key.
#[test]
fn a_players_own_level_keeps_its_key() {
    let released = fixture("own/level-keys.txt");
    let line_today = |line: &str| {
        let (name, _) = line.split_once(' ').unwrap();
        let data = LevelDocument::parse(fixture(name).as_bytes()).unwrap().level_data().unwrap();
        format!("{name} {}\n", GameMode::Custom(ContentHash(data.fingerprint())).key())
    };
    assert_eq!(released.lines().count(), 45);
    let today: String = released.lines().map(line_today).collect();
    assert!(today == released, "the keys are now:\n{today}");
}

/// Each line of the list is a puzzle's file, a par, its key, and its key with that par.
#[test]
fn a_players_own_puzzle_keeps_its_key() {
    let released = fixture("own/puzzle-keys.txt");
    let line_today = |line: &str| {
        let mut words = line.split(' ');
        let (name, par) = (words.next().unwrap(), words.next().unwrap().parse().unwrap());
        let contest = PuzzleDocument::parse(fixture(name).as_bytes()).unwrap().contest;
        let hash = ContentHash(contest.fingerprint());
        format!(
            "{name} {par} {} {}\n",
            GameMode::Custom(hash).key(),
            GameMode::CustomPuzzle { hash, par }.key()
        )
    };
    assert_eq!(released.lines().count(), 4);
    let today: String = released.lines().map(line_today).collect();
    assert!(today == released, "the keys are now:\n{today}");
}

#[test]
fn themes_keep_their_keywords() {
    use Theme::*;
    assert_eq!(
        [Jungle, Desert, Frost, Ember, Reef, Temple].map(Theme::keyword),
        ["jungle", "desert", "frost", "ember", "reef", "temple"]
    );
}

/// The editor writes powers in the order of `Power::ALL`, and a level's key depends on that order.
#[test]
fn powers_keep_their_keywords_and_their_order() {
    assert_eq!(
        Power::ALL.map(Power::keyword),
        ["bomb", "slow", "reverse", "wipe", "cannon", "beam", "wild", "lightning"]
    );
}

#[test]
fn bosses_keep_their_keywords() {
    use BossKind::*;
    assert_eq!(
        [Spider, Scorpion, Owl, Dragons, Octopus, Moth].map(BossKind::keyword),
        ["spider", "scorpion", "owl", "dragons", "octopus", "moth"]
    );
}

#[test]
fn attacks_keep_their_keywords() {
    use Attack::*;
    assert_eq!(
        [Web, Stone, Frost, Fuse, Ink].map(Attack::keyword),
        ["web", "stone", "frost", "fuse", "ink"]
    );
}

#[test]
fn landmarks_keep_their_keywords() {
    use LandmarkKind::*;
    let kinds = [
        Log, Idol, Pond, Ruin, Stump, Bloom, Waterfall, Toadstools, Bones, Oasis, Pyramid, Obelisk,
        Sphinx, Camp, Cacti, Narwhal, Pines, Mammoth, Igloo, Longboat, Cabin, Crystals, Lavafall,
        Crater, Skull, Forge, Geode, Cart, Rift, Wreck, Corals, Anchor, Treasure, Lagoon, Turtle,
        Amphorae, Shrine, Koi, Moondial, Blossom, Garden, Pagoda, Fox,
    ];
    let words = "log idol pond ruin stump bloom waterfall toadstools bones oasis pyramid obelisk \
        sphinx camp cacti narwhal pines mammoth igloo longboat cabin crystals lavafall crater \
        skull forge geode cart rift wreck corals anchor treasure lagoon turtle amphorae shrine \
        koi moondial blossom garden pagoda fox";
    assert_eq!(kinds.map(LandmarkKind::keyword).join(" "), words);
}
