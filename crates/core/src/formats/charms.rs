//! The file of a charm catalogue, which `docs/charms.md` describes.

use std::sync::LazyLock;

use serde::{Deserialize, de::IgnoredAny};

use super::{
    Problem, encoding,
    versioned::{read_as, version},
};
use crate::charm::CharmCatalogue;

const NEWEST_VERSION: usize = 1;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct CatalogueFileV1 {
    #[serde(rename = "version")]
    _version: IgnoredAny,
    charm: CharmCatalogue,
}

impl From<CatalogueFileV1> for CharmCatalogue {
    fn from(file: CatalogueFileV1) -> Self {
        file.charm
    }
}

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
            CharmCatalogue::parse(include_bytes!("../../../../assets/charms.toml"))
                .unwrap_or_else(|problem| panic!("assets/charms.toml: {problem}"))
        });
        &BUILT_IN
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::{charm::CharmFamily, testing::mangled};

    const EVERY_KEYWORD: &str = include_str!("../../../../tests/fixtures/charms-1.toml");

    #[test]
    fn each_family_has_at_least_eight_charms() {
        for family in CharmFamily::OFFERED {
            let offered = CharmCatalogue::built_in().offered();
            assert!(offered.filter(|entry| entry.charm.family == family).count() >= 8, "{family}");
        }
    }

    #[test]
    fn a_catalogue_of_every_keyword_survives_being_stored_as_json() {
        let catalogue = CharmCatalogue::parse(EVERY_KEYWORD.as_bytes()).unwrap();
        let json = serde_json::to_string(&catalogue).unwrap();
        assert_eq!(serde_json::from_str::<CharmCatalogue>(&json).unwrap(), catalogue);
    }

    #[test]
    fn a_faulty_charm_is_refused_with_the_reason() {
        const HEAD: &str = "[[charm]]\nfamily = 'risk'\n";
        const VALID: &str = "id = 'a'\nmodifiers = ['no-swap']\n";
        for (keys, reason) in [
            ("id = '../a'\nmodifiers = ['no-swap']", "small letters"),
            ("id = 'a'", "1 to 4 modifiers and rules"),
            ("id = 'a'\nmodifiers = [{ tempo = -100 }]", "`tempo` must be from -80 to 200"),
            ("id = 'a'\nrules = [{ when = 'shot', every = 0, effect = 'wipe' }]", "`every` must"),
            ("id = 'a'\nrules = [{ when = 'shots', effect = 'wipe' }]", "unknown variant `shots`"),
            (&format!("{VALID}{HEAD}{VALID}"), "two charms have the id `a`"),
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
