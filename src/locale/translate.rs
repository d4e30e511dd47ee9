//! [`Locale`]: one language's messages and glossary, which turn a [`Phrase`] into text.

use std::sync::{Arc, LazyLock};

use bevy::prelude::*;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue, concurrent::FluentBundle};
use zuma_core::{
    formats::DerivedTitle,
    game::{Language, Settings},
    text::{printable, thousands},
};

use super::{
    files,
    fluent_file::FluentFile,
    glossary::Glossary,
    phrase::{MessageArgument, Phrase, phrase},
    text_width::shortened_to_fit,
};

/// The language that the player chose, or else the first of the system's that the game has.
pub(crate) fn language_of(settings: &Settings) -> Language {
    static OF_SYSTEM: LazyLock<Language> = LazyLock::new(|| {
        sys_locale::get_locales().find_map(|tag| Language::from_tag(&tag)).unwrap_or_default()
    });
    settings.language.unwrap_or_else(|| *OF_SYSTEM)
}

/// Code that stores translated text must translate it again when this resource changes.
#[derive(Resource)]
pub(crate) struct Locale {
    pub language: Language,
    messages: FluentBundle<Arc<FluentResource>>,
    glossary: Glossary,
}

impl Default for Locale {
    fn default() -> Self {
        Self::new(Language::English)
    }
}

impl Locale {
    /// Reads the language's files now. The window has its own kept up to date by `locale::plugin`.
    pub fn new(language: Language) -> Self {
        let (messages, glossary) = files::read(language);
        Self::from_files(language, messages, glossary)
    }

    pub(super) fn from_files(
        language: Language,
        files: impl IntoIterator<Item = FluentFile>,
        glossary: Glossary,
    ) -> Self {
        let code = language.code().parse().expect("an ISO 639-1 code is a language identifier");
        let mut messages = FluentBundle::new_concurrent(vec![code]);
        // The font has no glyphs for the marks that would isolate each argument's direction.
        messages.set_use_isolating(false);
        files.into_iter().for_each(|file| messages.add_resource_overriding(file.0));
        Self { language, messages, glossary }
    }

    pub fn text(&self, phrase: &Phrase) -> String {
        match phrase {
            Phrase::Message { id, arguments } => self.message(id, arguments),
            Phrase::LevelText { text, room: None } => printable(&self.level_text(text)),
            Phrase::LevelText { text, room: Some(room) } => {
                shortened_to_fit(&self.level_text(text), *room)
            }
            Phrase::UserName { text, room } => shortened_to_fit(text, *room),
            Phrase::Verbatim(text) => text.clone(),
        }
    }

    /// A missing message shows as its id.
    fn message(&self, id: &str, arguments: &[(&'static str, MessageArgument)]) -> String {
        let Some(pattern) = self.messages.get_message(id).and_then(|message| message.value())
        else {
            return id.to_owned();
        };
        let value = |argument: &MessageArgument| match argument {
            // Fluent writes no marks between thousands, so a large number goes in as text. Text
            // selects the `other` plural form, which is right for large numbers in our languages.
            &MessageArgument::Number(small @ ..1000) => FluentValue::from(small),
            &MessageArgument::Number(large) => FluentValue::from(self.large_number(large)),
            MessageArgument::Phrase(phrase) => FluentValue::from(self.text(phrase)),
        };
        let arguments: FluentArgs = arguments.iter().map(|(name, it)| (*name, value(it))).collect();
        self.messages.format_pattern(pattern, Some(&arguments), &mut Vec::new()).into_owned()
    }

    fn large_number(&self, number: u64) -> String {
        match self.language {
            Language::English => thousands(number),
            Language::Hungarian if number < 10_000 => number.to_string(),
            Language::Hungarian => thousands(number).replace(',', "\u{a0}"),
        }
    }

    /// Translates a name, a hint or a lesson of the campaign, or the title of a derived level.
    fn level_text(&self, english: &str) -> String {
        let translated = |text| self.glossary.translate(text);
        let title = match DerivedTitle::parse(english) {
            Some(DerivedTitle::Hard(name)) => phrase!("title-hard", name = translated(name)),
            Some(DerivedTitle::Easier(name)) => phrase!("title-easier", name = translated(name)),
            Some(DerivedTitle::Challenge(name)) => {
                phrase!("title-challenge", name = translated(name))
            }
            Some(DerivedTitle::Endless(name)) => phrase!("title-endless", name = translated(name)),
            Some(DerivedTitle::Daily(date)) => phrase!("title-daily", date = date.to_string()),
            None => return translated(english),
        };
        self.text(&title)
    }
}
