//! Helpers that the crate's unit tests share: the shipped levels, and random levels, orders and
//! damaged files.

use std::fs;

use proptest::{
    prelude::*,
    sample::{Index, select, subsequence},
};

use crate::{
    game::{Order, SimVersion, VersusRules},
    level::{Boss, Level, RailSide, RailStop},
    rng::Rng,
    rules::Cell,
    track::{Angle, TrackPos},
    versus::MatchSetup,
};

/// A valid file in which a few ranges are cut out, or replaced by bytes that trouble parsers.
pub fn mangled(valid: impl Into<Vec<u8>>) -> impl Strategy<Value = Vec<u8>> {
    let valid = valid.into();
    let replacement = prop_oneof![
        prop::collection::vec(any::<u8>(), 0..4),
        "[-0-9 A-Ga#,\r\n\u{a0}é]{0,5}".prop_map(String::into_bytes),
        "[0-9]{1,24}".prop_map(String::into_bytes),
        Just(b"\xFF\xFE".to_vec()),
    ];
    prop::collection::vec((any::<Index>(), 0..4_usize, replacement), 1..5).prop_map(move |edits| {
        let mut bytes = valid.clone();
        for (start, cut_length, replacement) in edits {
            let start = start.index(bytes.len() + 1);
            bytes.splice(start..bytes.len().min(start + cut_length), replacement);
        }
        bytes
    })
}

/// The campaign's levels, in the order of their file names.
pub fn arcade_levels() -> Vec<Level> {
    levels_in("arcade")
}

/// The campaign's levels, and the samples of features that the campaign does not use.
pub fn all_levels() -> Vec<Level> {
    [arcade_levels(), levels_in("samples")].concat()
}

/// The levels in a subfolder of `levels`, in the order of their file names.
pub fn levels_in(folder: &str) -> Vec<Level> {
    let folder =
        fs::read_dir(format!("{}/../../levels/{folder}", env!("CARGO_MANIFEST_DIR"))).unwrap();
    let mut files: Vec<_> = folder.map(|entry| entry.unwrap().path()).collect();
    files.sort_by(|a, b| natord::compare(&a.to_string_lossy(), &b.to_string_lossy()));
    files.iter().map(|file| Level::parse(&fs::read(file).unwrap()).unwrap()).collect()
}

/// A level of version 2 with any mount (a fixed shooter, a rail or pads), any goal or boss, and any
/// mix of the other mechanics.
pub fn any_level() -> impl Strategy<Value = Level> {
    const MOUNTS: [&str; 3] = [
        "shooter = [800, 560]",
        "rail = [[200, 560], [1400, 560]]",
        "pads = [[500, 560], [1100, 560]]",
    ];
    const OPTIONAL_KEYS: [&str; 6] = [
        "stone = 15",
        "frost = 20",
        "fuse = 10",
        "gems = [[300, 150], [1300, 130]]",
        "powers = []",
        "tide = { seconds = 4, pools = [[500, 300, 150], [1100, 800, 200]] }",
    ];
    const GOALS: [&str; 4] = ["", "quota = 1500", "seconds = 50", "endless = true"];
    const BOSS_TABLE: &str = "[boss]\nhearts = 3\nrest = 3\nroute = [[500, 130], [1100, 150]]";
    const BOSS_KINDS: [&str; 6] = [
        "'spider'",
        "'scorpion'",
        "'owl'",
        "'dragons'\ntwin = [[1400, 130]]",
        "'octopus'",
        "'moth'",
    ];
    const MIRRORS: &str = "[[200, 30], [1400, 30]], [[1580, 100], [1580, 800]]";
    const UPPER_TRACK: &str =
        "[[track]]\ncorners = 60\npoints = [[-60, 280], [1480, 280], [1480, 420], [100, 420]]";
    const LOWER_TRACK: &str =
        "[[track]]\ncorners = 60\npoints = [[100, 840], [1480, 840], [1480, 700], [100, 700]]";

    let bosses = BOSS_KINDS.map(|kind| format!("{BOSS_TABLE}\nkind = {kind}"));
    let goals = [&GOALS.map(str::to_owned)[..], &bosses].concat();
    let keys = subsequence(&OPTIONAL_KEYS[..], 0..=OPTIONAL_KEYS.len());
    let choices = ((select(&MOUNTS[..]), keys, select(goals)), any::<[bool; 2]>(), any::<u32>());
    choices.prop_map(|((mount, keys, goal), [has_mirrors, has_two_tracks], seed)| {
        // Only a shot off a mirror hurts the moth.
        let mirrors = if has_mirrors || goal.contains("moth") { MIRRORS } else { "" };
        let lines = [
            "version = 2\nname = 'Mix'\ntempo = 0.7",
            &format!("seed = {seed}\nmirrors = [{mirrors}]"),
            mount,
            &keys.join("\n"),
            &goal,
            UPPER_TRACK,
            if has_two_tracks { LOWER_TRACK } else { "" },
        ];
        Level::parse(lines.join("\n").as_bytes()).unwrap()
    })
}

/// A boss fight of [`any_level`], played by simulation 3, with enough hearts for a few hits a phase.
pub fn any_boss_level_v3() -> impl Strategy<Value = Level> {
    (any_level(), 3..10_u8).prop_filter_map("it has no boss", |(level, hearts)| {
        let boss = Some(Boss { hearts, ..level.boss.clone()? });
        Some(Level { version: SimVersion::V3, boss, ..level })
    })
}

/// Random orders (player inputs) for one step, of the kinds that a version 1 replay stores. Each
/// has a chance of `percent`.
pub fn random_orders(rng: &mut Rng, percent: u32) -> Vec<Order> {
    let aim = Order::Aim(Angle::UP.turned(rng.below(Angle::TURN as u32) as i32));
    let select_cell = Order::SelectCell(Cell(rng.below(30)));
    let orders = [aim, select_cell, Order::Fire, Order::Swap, Order::Fire, Order::Undo];
    orders.into_iter().filter(|_| rng.percent(percent)).collect()
}

/// Like [`random_orders`], but also with the moves that only version 2 stores: glides along a rail,
/// and hops between pads.
pub fn random_orders_v2(rng: &mut Rng, percent: u32) -> Vec<Order> {
    let side = rng.pick(&[RailSide::Left, RailSide::Right]).unwrap();
    let glide = Order::Glide(RailStop { pos: TrackPos(rng.below(200_000) as i32), side });
    let moves =
        [glide, Order::Hop(rng.below(4) as u8)].into_iter().filter(|_| rng.percent(percent));
    [Vec::from_iter(moves), random_orders(rng, percent)].concat()
}

/// A Versus match whose rounds are short, by rules that tuning never changes.
pub fn short_match(seed: u32) -> MatchSetup {
    let file = |name: &str| {
        fs::read(format!("{}/../../tests/fixtures/versus-1/{name}", env!("CARGO_MANIFEST_DIR")))
            .unwrap()
    };
    let level = Level::parse(&file("tracks/jungle.toml")).unwrap();
    let rules = VersusRules::parse(&file("rules.toml")).unwrap();
    MatchSetup::new(level.into(), seed, rules.into(), Default::default())
}
