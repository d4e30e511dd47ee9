//! The words for a run's scarabs, stops, handicaps and goods. A sentence that holds one of the rules'
//! numbers is made from the rules, so it stays true when they are tuned.

use zuma_core::expedition::{Goods, Modifiers, Rulebook, Run, StopKind};

use crate::locale::{Phrase, charm_name, charm_sentence, phrase};

/// The name of the scarab at `index` of the rules.
pub(super) fn scarab_name(index: usize) -> Phrase {
    match index {
        1 => phrase!("scarab-amber"),
        2 => phrase!("scarab-lapis"),
        3 => phrase!("scarab-ruby"),
        _ => phrase!("scarab-jade"),
    }
}

pub(super) fn world_name(run: &Run, act: usize) -> Phrase {
    Phrase::of_keyword("world", run.acts()[act].world.keyword())
}

pub(super) fn stop_name(kind: StopKind) -> Phrase {
    match kind {
        StopKind::Level => phrase!("stop-level"),
        StopKind::Hard => phrase!("stop-hard"),
        StopKind::Shop => phrase!("stop-shop"),
        StopKind::Shrine => phrase!("stop-shrine"),
        StopKind::Puzzle => phrase!("stop-puzzle"),
        StopKind::Boss => phrase!("stop-boss"),
    }
}

fn magnitude(change: impl Into<i16>) -> u32 {
    let change: i16 = change.into();
    change.unsigned_abs().into()
}

/// Says how much faster or slower the chains roll.
pub(super) fn tempo_change(percent: impl Into<i16>) -> Phrase {
    let percent: i16 = percent.into();
    match percent > 0 {
        true => phrase!("run-chains-faster", percent = magnitude(percent)),
        false => phrase!("run-chains-slower", percent = magnitude(percent)),
    }
}

/// What a scarab or a step of the ladder changes, as one sentence for each change.
pub(super) fn describe_modifiers(with: &Modifiers, rulebook: &Rulebook) -> Phrase {
    let either = |change: i8, more: fn(u32) -> Phrase, less: fn(u32) -> Phrase| {
        let words = if change > 0 { more } else { less };
        (change != 0).then(|| words(magnitude(change)))
    };
    let more =
        |change: i8, words: fn(u32) -> Phrase| (change > 0).then(|| words(magnitude(change)));
    let sentences = [
        more(with.held_family_percent, |_| phrase!("with-held-families")),
        more(with.gems, |gems| phrase!("with-gems", gems = gems)),
        either(
            with.prices,
            |percent| phrase!("with-dearer-shops", percent = percent),
            |percent| phrase!("with-cheaper-shops", percent = percent),
        ),
        more(with.slots, |slots| phrase!("with-more-slots", slots = slots)),
        either(
            with.offers,
            |offers| phrase!("with-more-offers", offers = offers),
            |offers| phrase!("with-fewer-offers", offers = offers),
        ),
        either(
            with.lives,
            |lives| phrase!("with-more-lives", lives = lives),
            |lives| phrase!("with-fewer-lives", lives = lives),
        ),
        (with.level.tempo != 0)
            .then(|| phrase!("with-tempo", change = tempo_change(with.level.tempo))),
        more(with.boss.hearts, |hearts| phrase!("with-boss-hearts", hearts = hearts)),
        with.twists.then(|| phrase!("with-twists")),
        with.burden.as_ref().and_then(|id| rulebook.charm(id)).map(charm_sentence),
    ];
    let join =
        |first: Phrase, second: Phrase| phrase!("two-sentences", first = first, second = second);
    sentences.into_iter().flatten().reduce(join).unwrap_or_default()
}

pub(super) fn goods_name(goods: &Goods) -> Phrase {
    match *goods {
        Goods::Charm(ref charm) => charm_name(charm),
        Goods::Gems(gems) => phrase!("goods-gems", gems = gems),
        Goods::Life => phrase!("goods-life"),
        Goods::Slot => phrase!("goods-slot"),
        Goods::Tempo(percent) => tempo_change(percent),
        Goods::Restock => phrase!("goods-restock"),
    }
}

pub(super) fn goods_sentence(goods: &Goods) -> Phrase {
    match goods {
        Goods::Charm(charm) => charm_sentence(charm),
        Goods::Gems(_) => phrase!("goods-gems-does"),
        Goods::Life => phrase!("goods-life-does"),
        Goods::Slot => phrase!("goods-slot-does"),
        Goods::Tempo(_) => phrase!("goods-tempo-does"),
        Goods::Restock => phrase!("goods-restock-does"),
    }
}

#[cfg(test)]
mod tests {
    use zuma_tools::expedition::rulebook;

    use super::*;

    #[test]
    fn every_scarab_has_its_own_name_and_every_modifier_is_described() {
        let rulebook = rulebook();
        let rules = &rulebook.rules;
        for (index, scarab) in rules.scarabs.iter().enumerate() {
            assert_eq!(scarab_name(index).name().as_str(), format!("scarab-{}", scarab.id));
        }
        let scarabs = rules.scarabs.iter().map(|scarab| &scarab.with);
        for with in scarabs.chain(rules.handicaps.iter().map(|handicap| &handicap.with)) {
            assert_ne!(describe_modifiers(with, &rulebook), Phrase::default(), "{with:?}");
        }
    }
}
