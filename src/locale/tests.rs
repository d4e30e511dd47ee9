//! Tests that the translation files agree with each other, and with the code that uses them.

use std::{
    collections::{BTreeMap, BTreeSet},
    io,
    path::Path,
};

use zuma_core::{
    charm::{CharmCatalogue, CharmFamily},
    formats::{DerivedTitle, TomlFormat},
    game::{Contest, GameMode, Language, Settings},
    generator::{Family, Scene},
    level::Theme,
};
use zuma_tools::storage::{FileError, FileOperation, PackError};

use super::{files, fluent_file::FluentFile, *};
use crate::{assets, campaign, testing};

/// The prefixes of the messages that `Phrase::of_keyword` names, with a theme for the keyword.
const THEME_PREFIXES: [&str; 3] = ["world-", "motto-", "theme-"];

/// Each message's id, with the variables and the other messages that it refers to.
fn messages_of(language: Language) -> BTreeMap<String, BTreeSet<String>> {
    let mut messages = BTreeMap::<String, BTreeSet<String>>::new();
    for path in files::fluent_paths(language) {
        let text = String::from_utf8(assets::read(&path).unwrap().into_owned()).unwrap();
        assert_eq!(FluentFile::from_text(text.clone()).err(), None, "{}", path.display());
        let mut id = "";
        for line in text.lines().filter(|line| !line.is_empty() && !line.starts_with('#')) {
            if line.starts_with(|first: char| first.is_ascii_lowercase()) {
                id = line.split(" =").next().unwrap();
                assert!(!messages.contains_key(id), "{id} is defined twice in {language:?}");
            }
            let references = line.split("{ ").skip(1).filter_map(|rest| rest.split(' ').next());
            messages.entry(id.to_owned()).or_default().extend(references.map(str::to_owned));
        }
    }
    messages
}

#[test]
fn every_language_has_the_same_messages_with_the_same_variables() {
    let english = messages_of(Language::English);
    for language in Language::ALL {
        let translated = messages_of(language);
        for id in english.keys().chain(translated.keys()) {
            assert_eq!(translated.get(id), english.get(id), "{id} in {language:?}");
        }
    }
}

#[test]
fn every_message_is_used_and_none_is_missing() {
    let (code, messages) = (testing::sources(), messages_of(Language::English));
    let calls = code.iter().flat_map(|(_, text)| text.split(concat!("phrase", "!(")).skip(1));
    let mut in_code: BTreeSet<_> =
        calls.filter_map(|call| call.split('"').nth(1)).map(str::to_owned).collect();
    for theme in Theme::ALL {
        in_code.extend(THEME_PREFIXES.map(|prefix| format!("{prefix}{}", theme.keyword())));
    }
    for achievement in zuma_core::awards::Achievement::all() {
        in_code.extend(["achievement", "how-to-earn"].map(|it| format!("{it}-{}", achievement.id)));
    }
    let charms = CharmCatalogue::built_in().entries().iter().map(|entry| &entry.charm);
    let of_charms = charms.flat_map(|charm| [charm_name(charm), charm_sentence(charm)]);
    let phrases = of_charms.chain(CharmFamily::ALL.map(charm_family_name));
    in_code.extend(phrases.map(|phrase| phrase.name().to_string()));
    let missing = Vec::from_iter(in_code.iter().filter(|&id| !messages.contains_key(id)));
    let is_used = |id: &String| {
        in_code.contains(id) || messages.values().any(|references| references.contains(id))
    };
    let unused = Vec::from_iter(messages.keys().filter(|id| !is_used(id)));
    assert!(missing.is_empty() && unused.is_empty(), "missing: {missing:?}, unused: {unused:?}");
}

#[test]
fn the_glossary_has_exactly_the_campaigns_texts_and_the_words_of_generated_names() {
    let levels = campaign::level_ids().map(GameMode::Level).chain([GameMode::Endless(0)]);
    let puzzles = (0..).map_while(|index| campaign::header(GameMode::Puzzle(index)));
    let mut texts = BTreeSet::new();
    for header in levels.filter_map(campaign::header).chain(puzzles) {
        texts
            .extend(header.setup.level().iter().flat_map(|it| &it.hints).map(|it| it.text.clone()));
        texts.extend(campaign::puzzle_of(&header).and_then(|puzzle| puzzle.lesson));
        texts.insert(match DerivedTitle::parse(&header.title) {
            Some(DerivedTitle::Endless(name)) => name.to_owned(),
            _ => header.title,
        });
    }
    texts.insert(zuma_tools::expedition::PUZZLE_TITLE.to_owned());
    texts.extend(zuma_tools::versus::built_in().tracks.iter().map(|track| track.name.clone()));
    let first_words = Theme::ALL.into_iter().flat_map(Scene::all_of).flat_map(|it| it.words);
    texts.extend(first_words.map(|word| format!("{word} *")));
    texts.extend(Family::ALL.into_iter().flat_map(Family::words).map(|word| format!("* {word}")));
    let translated = BTreeSet::from_iter(files::read(Language::Hungarian).1.0.into_keys());
    assert_eq!(Vec::from_iter(texts.symmetric_difference(&translated)), Vec::<&String>::new());
}

#[test]
fn hungarian_has_its_own_numbers_and_titles_and_leaves_users_names_alone() {
    let locale = Locale::new(Language::Hungarian);
    let numbers = [999, 1200, 12_000].map(|number| locale.text(&Phrase::number(number)));
    assert_eq!(numbers, ["999", "1200", "12\u{a0}000"]);
    let titles = ["Hard: First Light", "Daily 2026-12-25", "Daily Bread", "Hard: my { $name }"];
    assert_eq!(
        titles.map(|title| locale.text(&Phrase::level_text(title))),
        ["Nehéz: Hajnalfény", "Napi pálya 2026-12-25", "Daily Bread", "Nehéz: my { $name }"]
    );
    assert_eq!(
        ["Mossy Coil", "Crystal Maze", "Mossy Bread", "Mossy *"]
            .map(|name| locale.text(&Phrase::level_text(name))),
        ["Mohás tekercs", "Kristályútvesztő", "Mossy Bread", "Mossy *"]
    );
    assert_eq!(locale.text(&Phrase::user_name("First Light", 20)), "First Light");
    let tags = ["hu_HU.UTF-8", "en-GB", "hun", "C"].map(Language::from_tag);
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

#[test]
fn an_error_is_worded_in_each_language_with_its_figures() {
    let path = Path::new("a");
    let [english, hungarian] = Language::ALL.map(Locale::new);
    for (error, in_english, in_hungarian) in [
        (
            FileError::new(path, Contest::parse(b"9 4 0\nABC").unwrap_err()),
            "a: line 1, column 3: the header says p = 4, but the file has 3 balls",
            "a: 1. sor, 3. oszlop: a fejléc szerint p = 4, de a fájlban 3 golyó van",
        ),
        (
            FileError::new(path, Settings::parse(b"version = 2\nmusic = 101").unwrap_err()),
            "a: line 2, column 9: a percentage is from 0 to 100",
            "a: 2. sor, 9. oszlop: a százalék 0 és 100 között lehet",
        ),
        (
            FileError::io(path, FileOperation::Write, &io::ErrorKind::StorageFull.into()),
            "a: cannot write it: the disk is full",
            "a: nem írható: megtelt a lemez",
        ),
        (
            FileError::new(path, PackError::PathEscapesPack { name: "../\x1b".to_owned() }),
            r"a: the path ../\u{1b} leads out of the pack",
            r"a: ez az útvonal kivezet a csomagból: ../\u{1b}",
        ),
    ] {
        let phrase = Phrase::from(error);
        assert_eq!([english.text(&phrase), hungarian.text(&phrase)], [in_english, in_hungarian]);
    }
}

#[test]
fn a_syntax_error_in_a_translation_has_its_line() {
    let error = FluentFile::from_text("play = Play\nback = { \n".to_owned()).err().unwrap();
    assert!(error.starts_with("line 3: "), "{error}");
}
