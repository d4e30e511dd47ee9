//! A charm's name and sentence. The messages are in `charms.ftl`, and their numbers come from the
//! charm's data, so tuning a charm never leaves its sentence wrong.

use zuma_core::charm::{Charm, CharmFamily};

use super::phrase::Phrase;

pub(crate) fn charm_name(charm: &Charm) -> Phrase {
    Phrase::of_keyword("charm", &charm.id)
}

pub(crate) fn charm_sentence(charm: &Charm) -> Phrase {
    let arguments = charm.numbers().into_iter().map(|(key, number)| (key, number.into())).collect();
    Phrase::Message { id: format!("charm-{}-text", charm.id).into(), arguments }
}

pub(crate) fn charm_family_name(family: CharmFamily) -> Phrase {
    Phrase::of_keyword("charm-family", family.keyword())
}

#[cfg(test)]
mod tests {
    use zuma_core::{charm::CharmCatalogue, game::Language};

    use super::*;
    use crate::locale::Locale;

    #[test]
    fn every_sentence_has_all_the_numbers_that_it_quotes() {
        for locale in Language::ALL.map(Locale::new) {
            for entry in CharmCatalogue::built_in().entries() {
                let sentence = locale.text(&charm_sentence(&entry.charm));
                assert!(sentence.ends_with('.') && !sentence.contains('{'), "{sentence}");
            }
        }
    }

    #[test]
    fn a_sentence_follows_its_charms_data() {
        let mut charm = CharmCatalogue::built_in().get("abacus").unwrap().charm.clone();
        let mut sentence = |every| {
            charm.rules[0].every = every;
            Locale::default().text(&charm_sentence(&charm))
        };
        assert!(sentence(1).starts_with("Every link "));
        assert!(sentence(3).starts_with("Every third link "));
    }
}
