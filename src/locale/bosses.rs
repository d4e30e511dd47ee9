//! The bosses' own names.

use zuma_core::level::BossKind;

use super::phrase::{Phrase, phrase};

pub(crate) fn boss_name(kind: BossKind) -> Phrase {
    match kind {
        BossKind::Spider => phrase!("boss-spider"),
        BossKind::Scorpion => phrase!("boss-scorpion"),
        BossKind::Owl => phrase!("boss-owl"),
        BossKind::Dragons => phrase!("boss-dragons"),
        BossKind::Octopus => phrase!("boss-octopus"),
        BossKind::Moth => phrase!("boss-moth"),
    }
}
