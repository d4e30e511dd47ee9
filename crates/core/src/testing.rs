//! What the unit tests share.

use std::fs;

use proptest::{
    prelude::*,
    sample::{Index, select, subsequence},
};

use crate::{
    game::Order,
    level::{Level, RailStop, Side},
    rng::Rng,
    rules::Cell,
    track::{Angle, TrackPos},
};

/// A file with a few stretches cut out or replaced by awkward bytes.
pub fn mangled(clean: impl Into<Vec<u8>>) -> impl Strategy<Value = Vec<u8>> {
    let clean = clean.into();
    let awkward = prop_oneof![
        prop::collection::vec(any::<u8>(), 0..4),
        "[-0-9 A-Ga#,\r\n\u{a0}é]{0,5}".prop_map(String::into_bytes),
        "[0-9]{1,24}".prop_map(String::into_bytes),
        Just(b"\xFF\xFE".to_vec()),
    ];
    prop::collection::vec((any::<Index>(), 0..4_usize, awkward), 1..5).prop_map(move |edits| {
        let mut bytes = clean.clone();
        for (at, cut, insert) in edits {
            let at = at.index(bytes.len() + 1);
            bytes.splice(at..bytes.len().min(at + cut), insert);
        }
        bytes
    })
}

/// The shipped arcade levels, in the order of their file names.
pub fn arcade_levels() -> Vec<Level> {
    levels_in("arcade")
}

/// Those, and the samples of what the campaign does not use.
pub fn all_levels() -> Vec<Level> {
    [arcade_levels(), levels_in("samples")].concat()
}

pub fn levels_in(folder: &str) -> Vec<Level> {
    let folder =
        fs::read_dir(format!("{}/../../levels/{folder}", env!("CARGO_MANIFEST_DIR"))).unwrap();
    let mut files: Vec<_> = folder.map(|entry| entry.unwrap().path()).collect();
    files.sort_by(|a, b| natord::compare(&a.to_string_lossy(), &b.to_string_lossy()));
    files.iter().map(|file| Level::parse(&fs::read(file).unwrap()).unwrap()).collect()
}

/// A level of version 2 with any mount, goal and boss, and any mix of the other mechanics.
pub fn any_mix() -> impl Strategy<Value = Level> {
    const MOUNTS: [&str; 3] = [
        "shooter = [800, 560]",
        "rail = [[200, 560], [1400, 560]]",
        "pads = [[500, 560], [1100, 560]]",
    ];
    const ROUTE: &str = "hearts = 3\nrest = 3\nroute = [[500, 130], [1100, 150]]";
    const KEYS: [&str; 6] = [
        "stone = 15",
        "frost = 20",
        "fuse = 10",
        "gems = [[300, 150], [1300, 130]]",
        "powers = []",
        "tide = { seconds = 4, pools = [[500, 300, 150], [1100, 800, 200]] }",
    ];
    let boss = |kind: &str| format!("[boss]\n{ROUTE}\nkind = {kind}");
    let bosses = [
        "'spider'",
        "'scorpion'",
        "'owl'",
        "'dragons'\ntwin = [[1400, 130]]",
        "'octopus'",
        "'moth'",
    ];
    let goals = [
        ["", "quota = 1500", "seconds = 50", "endless = true"].map(str::to_owned).to_vec(),
        bosses.map(boss).to_vec(),
    ]
    .concat();
    let parts = (select(&MOUNTS[..]), subsequence(&KEYS[..], 0..=KEYS.len()), select(goals));
    (parts, any::<[bool; 2]>(), any::<u32>()).prop_map(|((mount, keys, goal), [mirrors, twin], seed)| {
let mirrors = if mirrors || goal.contains("moth") { "[[200, 30], [1400, 30]], [[1580, 100], [1580, 800]]" } else { "" };
let upper = "[[track]]\ncorners = 60\npoints = [[-60, 280], [1480, 280], [1480, 420], [100, 420]]";
let lower = "[[track]]\ncorners = 60\npoints = [[100, 840], [1480, 840], [1480, 700], [100, 700]]";
let (keys, lower) = (keys.join("\n"), if twin { lower } else { "" });
let head = format!("version = 2\nname = 'Mix'\nseed = {seed}\ntempo = 0.7\nmirrors = [{mirrors}]");
Level::parse(format!("{head}\n{mount}\n{keys}\n{goal}\n{upper}\n{lower}").as_bytes()).unwrap()
})
}

/// One step's orders of every kind, each given with a chance of `percent`.
pub fn random_orders(rng: &mut Rng, percent: u32) -> Vec<Order> {
    let aim = Order::Aim(Angle::UP.turned(rng.below(Angle::TURN as u32) as i32));
    let point = Order::Point(Cell(rng.below(30)));
    let orders = [aim, point, Order::Fire, Order::Swap, Order::Fire, Order::Undo];
    orders.into_iter().filter(|_| rng.percent(percent)).collect()
}

/// The same, and orders that move the shooter, which only version 2 stores.
pub fn random_moves(rng: &mut Rng, percent: u32) -> Vec<Order> {
    let side = rng.pick(&[Side::Left, Side::Right]).unwrap();
    let glide = Order::Glide(RailStop { pos: TrackPos(rng.below(200_000) as i32), side });
    let moves =
        [glide, Order::Hop(rng.below(4) as u8)].into_iter().filter(|_| rng.percent(percent));
    [Vec::from_iter(moves), random_orders(rng, percent)].concat()
}
