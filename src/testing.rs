//! What the unit tests share.

use proptest::{
    prelude::*,
    sample::Index,
    test_runner::{Config, RngSeed},
};

/// Property tests try the same cases on every run.
pub(crate) fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(382), failure_persistence: None, ..Config::default() }
}

/// A file with a few stretches cut out or replaced by awkward bytes.
pub(crate) fn mangled(clean: impl Into<Vec<u8>>) -> impl Strategy<Value = Vec<u8>> {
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
