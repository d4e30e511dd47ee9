//! The format of `awards.toml`: achievements, statistics and marathons.

mod v1;

use super::{
    TomlFormat,
    versioned::{VersionReader, read_as},
};
use crate::awards::Awards;

impl TomlFormat for Awards {
    const READERS: &[VersionReader<Self>] = &[read_as::<v1::Awards, _>];

    fn to_toml(&self) -> Result<String, toml::ser::Error> {
        toml::to_string(&v1::Awards::from(self))
    }
}

#[cfg(test)]
mod tests {
    use jiff::civil::date;
    use proptest::prelude::*;

    use super::*;
    use crate::{
        awards::Measure,
        game::{GameMode, LevelId, MarathonKind, Steps},
        testing::mangled,
    };

    const FIXTURE: &str = include_str!("../../../../../tests/fixtures/awards-1.toml");

    #[test]
    fn version_1_opens_whole() {
        let awards = Awards::parse(FIXTURE.as_bytes()).unwrap();
        assert_eq!((awards.earned["domino"], awards.earned_count()), (date(2026, 12, 25), 3));
        assert_eq!(awards.statistics.get(Measure::Balls), 25_310);
        assert_eq!(awards.statistics.most_lost_level(), Some((LevelId { world: 5, index: 9 }, 7)));
        let rush = awards.marathon(MarathonKind::BossRush);
        let third_boss = GameMode::Marathon { kind: MarathonKind::BossRush, stage: 2 };
        assert_eq!(rush.under_way().unwrap().next_game(), Some((third_boss, 503)));
        assert_eq!(rush.best[0].total.time, Steps(52_110));
        let gauntlet = awards.marathon(MarathonKind::Gauntlet);
        assert_eq!((gauntlet.under_way(), gauntlet.best[0].splits.len()), (None, 3));
    }

    #[test]
    fn saving_keeps_everything_even_the_names_of_a_later_release() {
        let written = Awards::parse(FIXTURE.as_bytes()).unwrap().to_toml().unwrap();
        assert_eq!(written.parse::<toml::Table>(), FIXTURE.parse::<toml::Table>());
        assert_eq!(Awards::default().to_toml().unwrap(), "version = 1\n");
    }

    #[test]
    fn a_newer_version_and_a_bad_date_are_named() {
        let error = |text: &str| Awards::parse(text.as_bytes()).unwrap_err().to_string();
        assert!(error("version = 2").contains("from a newer zuma"));
        assert!(error("version = 1\ncounted_since = '2026-02-30'").contains("line 2"));
    }

    proptest! {
        #[test]
        fn a_mangled_file_is_refused_or_is_saved_as_it_was_read(bytes in mangled(FIXTURE)) {
            if let Ok(awards) = Awards::parse(&bytes) {
                prop_assert_eq!(Awards::parse(awards.to_toml().unwrap().as_bytes()), Ok(awards));
            }
        }
    }
}
