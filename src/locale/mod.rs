//! The window's words. They live in `assets/locales`, in Fluent files.

mod authored;
mod phrase;
#[cfg(test)]
mod tests;

use bevy::prelude::*;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue, concurrent::FluentBundle};
use zuma_core::{
    game::{Language, Settings},
    text::{shortened, thousands},
};

pub(crate) use self::phrase::{Phrase, phrase};
use self::{authored::Glossary, phrase::Argument};

const TESTED: &str = "the built-in messages are tested";

macro_rules! messages {
    ($code:literal) => {
        concat!(
            include_str!(concat!("../../assets/locales/", $code, "/window.ftl")),
            include_str!(concat!("../../assets/locales/", $code, "/video.ftl")),
            include_str!(concat!("../../assets/locales/", $code, "/arcade.ftl")),
            include_str!(concat!("../../assets/locales/", $code, "/editor.ftl")),
        )
    };
}

/// A language's Fluent messages, its glossary, and how it writes a number.
fn sources(language: Language) -> (&'static str, &'static str, fn(u64) -> String) {
    match language {
        Language::English => (messages!("en"), "", thousands),
        Language::Hungarian => {
            // Four digits stay together.
            let number = |number| {
                thousands(number).replace(',', if number < 10_000 { "" } else { "\u{a0}" })
            };
            (messages!("hu"), include_str!("../../assets/locales/hu/glossary.toml"), number)
        }
    }
}

/// The one that the player chose, or else the first of the system's that there is.
pub(crate) fn language_of(settings: &Settings) -> Language {
    static OF_SYSTEM: std::sync::LazyLock<Language> = std::sync::LazyLock::new(|| {
        sys_locale::get_locales().find_map(|tag| Language::of_tag(&tag)).unwrap_or_default()
    });
    settings.language.unwrap_or_else(|| *OF_SYSTEM)
}

#[derive(Resource)]
pub(crate) struct Locale {
    pub language: Language,
    messages: FluentBundle<FluentResource>,
    glossary: Glossary,
    number: fn(u64) -> String,
}

impl Default for Locale {
    fn default() -> Self {
        Self::new(Language::English)
    }
}

impl Locale {
    pub fn new(language: Language) -> Self {
        let (text, glossary, number) = sources(language);
        let mut messages =
            FluentBundle::new_concurrent(vec![language.code().parse().expect(TESTED)]);
        // The font has no glyphs for the marks that would isolate each argument's direction.
        messages.set_use_isolating(false);
        messages
            .add_resource(FluentResource::try_new(text.to_owned()).expect(TESTED))
            .expect(TESTED);
        Self { language, messages, glossary: Glossary::parse(glossary).expect(TESTED), number }
    }

    /// A missing message shows as its id.
    pub fn text(&self, phrase: &Phrase) -> String {
        let (id, arguments) = match phrase {
            Phrase::Verbatim(text) => return text.clone(),
            Phrase::Authored { text, longest } => {
                return shortened(&self.glossary.translate(text), *longest);
            }
            Phrase::Message { id, arguments } => (*id, arguments),
        };
        let Some(pattern) = self.messages.get_message(id).and_then(|message| message.value())
        else {
            return id.to_owned();
        };
        let value = |argument: &Argument| match argument {
            // Our languages count every large number alike, so only the small ones choose a form.
            &Argument::Number(small @ ..1000) => FluentValue::from(small),
            &Argument::Number(large) => FluentValue::from((self.number)(large)),
            Argument::Phrase(phrase) => FluentValue::from(self.text(phrase)),
        };
        let arguments: FluentArgs = arguments.iter().map(|(name, it)| (*name, value(it))).collect();
        self.messages.format_pattern(pattern, Some(&arguments), &mut Vec::new()).into_owned()
    }
}
