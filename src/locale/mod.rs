//! The window's words. They live in `assets/locales`, in Fluent files.

mod phrase;
#[cfg(test)]
mod tests;

use bevy::prelude::*;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue, concurrent::FluentBundle};

use self::phrase::Argument;
pub(crate) use self::phrase::{Phrase, phrase};
use crate::text::thousands;

const ENGLISH: &str = concat!(
    include_str!("../../assets/locales/en/window.ftl"),
    include_str!("../../assets/locales/en/video.ftl"),
    include_str!("../../assets/locales/en/arcade.ftl"),
    include_str!("../../assets/locales/en/editor.ftl")
);

#[derive(Resource)]
pub(crate) struct Locale(FluentBundle<FluentResource>);

impl Default for Locale {
    fn default() -> Self {
        const TESTED: &str = "the built-in messages are tested";
        let mut bundle = FluentBundle::new_concurrent(vec!["en".parse().expect(TESTED)]);
        // The font has no glyphs for the marks that would isolate each argument's direction.
        bundle.set_use_isolating(false);
        bundle.set_formatter(Some(|value, _| match value {
            FluentValue::Number(number) => Some(thousands(number.value as u64)),
            _ => None,
        }));
        let messages = FluentResource::try_new(ENGLISH.to_owned()).expect(TESTED);
        bundle.add_resource(messages).expect(TESTED);
        Self(bundle)
    }
}

impl Locale {
    /// A missing message shows as its id.
    pub fn text(&self, phrase: &Phrase) -> String {
        let (id, arguments) = match phrase {
            Phrase::Verbatim(text) => return text.clone(),
            Phrase::Message { id, arguments } => (*id, arguments),
        };
        let Some(pattern) = self.0.get_message(id).and_then(|message| message.value()) else {
            return id.to_owned();
        };
        let value = |argument: &Argument| match argument {
            Argument::Number(number) => FluentValue::from(*number),
            Argument::Phrase(phrase) => FluentValue::from(self.text(phrase)),
        };
        let arguments: FluentArgs = arguments.iter().map(|(name, it)| (*name, value(it))).collect();
        self.0.format_pattern(pattern, Some(&arguments), &mut Vec::new()).into_owned()
    }
}
