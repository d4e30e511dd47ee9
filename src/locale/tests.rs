//! The messages against the code that uses them.

use std::collections::{BTreeMap, BTreeSet};

use zuma_core::game::GameMode;

use super::*;
use crate::{
    campaign::{self, PUZZLES, WORLDS},
    testing,
};

/// Each message's id, with the variables and the other messages that it names.
fn defined(language: Language) -> BTreeMap<&'static str, BTreeSet<&'static str>> {
    let (mut messages, mut id) = (BTreeMap::<_, BTreeSet<_>>::new(), "");
    for line in
        sources(language).0.lines().filter(|line| !line.is_empty() && !line.starts_with('#'))
    {
        if line.starts_with(|first: char| first.is_ascii_lowercase()) {
            id = line.split(" =").next().unwrap();
        }
        let named = line.split("{ ").skip(1).filter_map(|rest| rest.split(' ').next());
        messages.entry(id).or_default().extend(named);
    }
    messages
}

#[test]
fn every_message_is_used_and_none_is_missing() {
    let (code, english) = (testing::sources(), defined(Language::English));
    let calls = code.iter().flat_map(|(_, text)| text.split(concat!("phrase", "!(")).skip(1));
    let used: BTreeSet<_> = calls.filter_map(|call| call.split('"').nth(1)).collect();
    for language in Language::ALL {
        let own = defined(language);
        let differences =
            Vec::from_iter(used.symmetric_difference(&own.keys().copied().collect()).copied());
        assert!(differences.is_empty(), "missing or unused in {language:?}: {differences:?}");
        own.iter().for_each(|(id, named)| assert_eq!(named, &english[id], "{id} in {language:?}"));
    }
}

#[test]
fn the_glossary_has_every_name_hint_and_lesson_and_nothing_that_is_not_said() {
    let modes = campaign::level_ids()
        .flat_map(|id| [GameMode::Level, GameMode::Hard, GameMode::Challenge].map(|mode| mode(id)));
    let modes = modes
        .chain((0..WORLDS.len()).map(GameMode::Endless))
        .chain((0..PUZZLES).map(GameMode::Puzzle));
    let mut said = BTreeSet::new();
    for header in modes.chain([campaign::todays_daily()]).filter_map(campaign::header) {
        said.extend(header.game.level().iter().flat_map(|it| &it.hints).map(|it| it.text.clone()));
        said.extend(campaign::puzzle_of(&header).and_then(|puzzle| puzzle.lesson));
        said.insert(header.title);
    }
    let glossary = Locale::new(Language::Hungarian).glossary;
    for text in &said {
        let name = text.rsplit(": ").next().unwrap();
        assert!(
            glossary.0.contains_key(text)
                || glossary.translate(name) != name
                || glossary.0.contains_key(name),
            "{text}"
        );
    }
    // The rest is what the code says of a level, which is shown with a capital and without backticks.
    let code = String::from_iter(testing::sources().into_iter().map(|it| it.1))
        .replace('`', "")
        .to_lowercase();
    for (english, own) in &glossary.0 {
        let is_in_code = |words: &str| {
            words.split([':', ',']).all(|it| code.contains(&it.trim().to_lowercase()))
        };
        assert!(said.contains(english) || english.split("{}").all(is_in_code), "unused: {english}");
        assert_eq!(english.matches("{}").count(), own.matches("{}").count(), "{english}");
    }
}

#[test]
fn hungarian_has_its_own_numbers_and_names_and_leaves_a_strangers_alone() {
    let locale = Locale::new(Language::Hungarian);
    let numbers = [999, 1200, 12_000].map(|number| locale.text(&Phrase::number(number)));
    assert_eq!(numbers, ["999", "1200", "12\u{a0}000"]);
    let names = ["Hard: First Light", "Hard: my {} level", "Привет"]
        .map(|it| locale.text(&Phrase::authored(it)));
    assert_eq!(names, ["Nehéz: Hajnalfény", "Nehéz: my {} level", "Привет"]);
    let tags = ["hu_HU.UTF-8", "en-GB", "hun", "C"].map(Language::of_tag);
    assert_eq!(tags, [Some(Language::Hungarian), Some(Language::English), None, None]);
}

#[test]
fn numbers_choose_the_plural_and_users_text_stays_text() {
    let locale = Locale::default();
    let undo = |shots: u32| locale.text(&phrase!("hint-undo", shots = shots));
    assert_eq!([undo(1), undo(1200)], ["Undo 1 shot", "Undo 1,200 shots"]);
    let saved = phrase!("export-saved", path = "{ $path }".to_owned());
    assert_eq!(locale.text(&saved), "Saved { $path }");
}
