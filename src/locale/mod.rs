//! Translates the window's text. Code makes a [`Phrase`], and the [`Locale`] turns it into the
//! player's language with the Fluent files and the glossary in `assets/locales`.

mod bosses;
mod charms;
mod errors;
mod files;
mod fluent_file;
mod glossary;
mod phrase;
mod race;
mod reload;
mod run_captions;
#[cfg(test)]
mod tests;
mod text_width;
mod translate;

pub(crate) use self::{
    bosses::boss_name,
    charms::{charm_family_name, charm_name, charm_sentence},
    phrase::{Phrase, phrase},
    race::table_refusal,
    reload::plugin,
    run_captions::{run_end_caption, run_game_caption},
    text_width::text_width_in_ems,
    translate::{Locale, language_of},
};
