//! The messages against the code that uses them.

use std::collections::BTreeSet;

use super::*;
use crate::testing::sources;

#[test]
fn every_message_is_used_and_none_is_missing() {
    let is_id = |id: &&str| id.starts_with(|first: char| first.is_ascii_lowercase());
    let defined: BTreeSet<_> =
        ENGLISH.lines().filter_map(|line| Some(line.split_once(" =")?.0)).filter(is_id).collect();
    let sources = sources();
    let calls = sources.iter().flat_map(|(_, text)| text.split(concat!("phrase", "!(")).skip(1));
    let used: BTreeSet<_> = calls.filter_map(|call| call.split('"').nth(1)).collect();
    let differences: Vec<_> = used.symmetric_difference(&defined).collect();
    assert!(differences.is_empty(), "missing or unused: {differences:?}");
}

#[test]
fn numbers_choose_the_plural_and_users_text_stays_text() {
    let locale = Locale::default();
    let undo = |shots: u32| locale.text(&phrase!("hint-undo", shots = shots));
    assert_eq!([undo(1), undo(1200)], ["Undo 1 shot", "Undo 1,200 shots"]);
    let saved = phrase!("export-saved", path = "{ $path }".to_owned());
    assert_eq!(locale.text(&saved), "Saved { $path }");
}
