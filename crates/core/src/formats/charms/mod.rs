//! The file of a charm catalogue, which `docs/charms.md` describes.

mod keywords_v1;
mod v1;

use std::sync::LazyLock;

use self::v1::CatalogueFileV1;
pub(super) use self::v1::CharmV1;
use super::{
    Problem, encoding,
    versioned::{read_as, version},
};
use crate::charm::CharmCatalogue;

const NEWEST_VERSION: usize = 1;

impl CharmCatalogue {
    /// The size of the largest catalogue file that is read.
    pub const MAX_BYTES: u64 = 1 << 20;

    pub fn parse(bytes: &[u8]) -> Result<Self, Problem> {
        let text = encoding::text(bytes)?;
        version(&text, NEWEST_VERSION)?;
        read_as::<CatalogueFileV1, _>(&text)
    }

    /// The game's own charms. The file is compiled in here, because the build without a window has
    /// no asset system.
    pub fn built_in() -> &'static Self {
        static BUILT_IN: LazyLock<CharmCatalogue> = LazyLock::new(|| {
            CharmCatalogue::parse(include_bytes!("../../../../../assets/charms.toml"))
                .unwrap_or_else(|problem| panic!("assets/charms.toml: {problem}"))
        });
        &BUILT_IN
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::{
        charm::{Charm, CharmFamily},
        testing::mangled,
    };

    const EVERY_KEYWORD: &str = include_str!("../../../../../tests/fixtures/charms-1.toml");

    #[test]
    fn each_family_has_at_least_eight_charms_and_two_totems() {
        for family in CharmFamily::OFFERED {
            let offered = CharmCatalogue::built_in().offered();
            assert!(offered.filter(|entry| entry.charm.family == family).count() >= 8, "{family}");
            let totems = CharmCatalogue::built_in().totems().filter(|it| it.charm.family == family);
            assert_eq!(Vec::from_iter(totems.filter_map(|it| it.wakes_at)), [3, 5], "{family}");
        }
    }

    #[test]
    fn every_keyword_survives_being_stored_as_in_a_replay() {
        for entry in CharmCatalogue::parse(EVERY_KEYWORD.as_bytes()).unwrap().entries() {
            let stored = CharmV1::from_current(&entry.charm).unwrap();
            let read: CharmV1 =
                serde_json::from_str(&serde_json::to_string(&stored).unwrap()).unwrap();
            assert_eq!(Charm::from(read), entry.charm);
        }
    }

    #[test]
    fn a_faulty_charm_is_refused_with_the_reason() {
        const HEAD: &str = "[[charm]]\nfamily = 'risk'\n";
        const VALID: &str = "id = 'a'\nmodifiers = ['no-swap']\n";
        let totem = |id| format!("id = '{id}'\ntotem = 3\nmodifiers = ['no-swap']\n");
        for (keys, reason) in [
            ("id = '../a'\nmodifiers = ['no-swap']", "small letters"),
            ("id = 'a'", "1 to 4 modifiers and rules"),
            ("id = 'a'\nmodifiers = [{ tempo = -100 }]", "`tempo` must be from -80 to 200"),
            ("id = 'a'\nrules = [{ when = 'shot', every = 0, effect = 'wipe' }]", "`every` must"),
            ("id = 'a'\nrules = [{ when = 'shots', effect = 'wipe' }]", "unknown variant `shots`"),
            (&format!("{VALID}{HEAD}{VALID}"), "two charms have the id `a`"),
            (&format!("{VALID}totem = 2"), "`totem` must be from 3 to 7"),
            (&["a", "b", "c"].map(totem).join(HEAD), "at most 2 totems"),
        ] {
            let text = format!("version = 1\n{HEAD}{keys}");
            let problem = CharmCatalogue::parse(text.as_bytes()).unwrap_err();
            assert!(problem.to_string().contains(reason), "{problem}");
        }
    }

    proptest! {
        #[test]
        fn a_mangled_catalogue_is_refused_or_has_charms(bytes in mangled(EVERY_KEYWORD)) {
            if let Ok(catalogue) = CharmCatalogue::parse(&bytes) {
                prop_assert!(!catalogue.entries().is_empty());
            }
        }
    }
}
