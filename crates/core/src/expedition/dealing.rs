//! Deals the offers of drafts, shops and shrines, from the run's seed and the charms that it holds.

use super::{ByRarity, Goods, GoodsRule, Offer, Prize, Rulebook, Rules, map::shuffle};
use crate::{
    charm::{CatalogueEntry, Charm, CharmFamily},
    rng::Rng,
};

const ONLY_RARE: ByRarity = ByRarity { common: 0, uncommon: 0, rare: 1 };
const EVEN_ODDS: ByRarity = ByRarity { common: 1, uncommon: 1, rare: 1 };

/// Deals the offers of one stop.
pub(super) struct Dealer<'a> {
    pub rulebook: &'a Rulebook,
    pub held: &'a [Charm],
    /// The chance that a charm is of the family of a held one.
    pub held_family_percent: u32,
    /// The charms that are on offer already.
    pub dealt: Vec<Charm>,
    pub rng: Rng,
}

impl<'a> Dealer<'a> {
    pub fn draft(mut self, prize: Prize) -> Vec<Offer> {
        let charms = (0..prize.offers).filter_map(|_| self.any_charm(prize.odds));
        charms.map(|entry| Offer::new(None, Goods::Charm(entry.charm.clone()))).collect()
    }

    /// A shop's charms, then a life, then a restock, whose price rises with each of the `restocks`
    /// so far.
    pub fn shop(mut self, price_percent: u32, restocks: u8) -> Vec<Offer> {
        let rulebook = self.rulebook;
        let rules = &rulebook.rules;
        let ware = |price: u32, goods| {
            Offer::new(Some(Goods::Gems((price * price_percent).div_ceil(100).max(1))), goods)
        };
        let mut wares = Vec::new();
        for _ in 0..rules.shop_charms {
            let Some(entry) = self.any_charm(rules.shop_odds) else { break };
            let price = rules.charm_prices.get(entry.rarity);
            wares.push(ware(price, Goods::Charm(entry.charm.clone())));
        }
        wares.push(ware(rules.life_price.into(), Goods::Life));
        wares
            .push(ware(u32::from(rules.restock_price) * (u32::from(restocks) + 1), Goods::Restock));
        wares
    }

    /// A shrine's trades. It prefers those that pass `is_possible`.
    pub fn shrine(mut self, is_possible: impl Fn(&Offer) -> bool) -> Vec<Offer> {
        let Rules { trades, shrine_trades, .. } = &self.rulebook.rules;
        let (mut trades, count) = (trades.clone(), usize::from(*shrine_trades));
        shuffle(&mut trades, &mut self.rng);
        let offers = trades.into_iter().filter_map(|trade| {
            Some(Offer::new(Some(self.goods(trade.give)?), self.goods(trade.get)?))
        });
        let mut offers = Vec::from_iter(offers);
        offers.sort_by_key(|offer| !is_possible(offer));
        offers.truncate(count);
        offers
    }

    fn goods(&mut self, rule: GoodsRule) -> Option<Goods> {
        Some(match rule {
            GoodsRule::Gems(gems) => Goods::Gems(gems.into()),
            GoodsRule::Life => Goods::Life,
            GoodsRule::Slot => Goods::Slot,
            GoodsRule::Tempo(percent) => Goods::Tempo(percent),
            GoodsRule::HeldCharm => Goods::Charm(self.held_charm()?),
            GoodsRule::RareCharm => Goods::Charm(self.new_charm(ONLY_RARE, None)?.charm.clone()),
            GoodsRule::FamilyCharm => {
                let family = main_family(self.held)?;
                Goods::Charm(self.new_charm(EVEN_ODDS, Some(family))?.charm.clone())
            }
        })
    }

    fn held_charm(&mut self) -> Option<Charm> {
        self.held.get(self.rng.below(self.held.len() as u32) as usize).cloned()
    }

    /// `None` only if every charm that has any odds is held or on offer.
    fn any_charm(&mut self, odds: ByRarity) -> Option<&'a CatalogueEntry> {
        let follows_held = self.rng.percent(self.held_family_percent);
        let family = self.held_charm().filter(|_| follows_held).map(|charm| charm.family);
        self.new_charm(odds, family).or_else(|| self.new_charm(odds, None))
    }

    /// A charm that is neither held nor on offer.
    fn new_charm(
        &mut self,
        odds: ByRarity,
        family: Option<CharmFamily>,
    ) -> Option<&'a CatalogueEntry> {
        let is_wanted = |charm: &Charm| {
            family.is_none_or(|family| charm.family == family)
                && self.held.iter().chain(&self.dealt).all(|other| other.id != charm.id)
        };
        let entries = self.rulebook.catalogue.offered();
        let candidates = Vec::from_iter(entries.filter(|entry| is_wanted(&entry.charm)));
        let ticket = self.rng.below(candidates.iter().map(|entry| odds.get(entry.rarity)).sum());
        let mut tickets = 0;
        let entry = candidates.into_iter().find(|entry| {
            tickets += odds.get(entry.rarity);
            ticket < tickets
        })?;
        self.dealt.push(entry.charm.clone());
        Some(entry)
    }
}

/// The family with the most of these charms. Of equals, it is the one that was taken first.
pub(super) fn main_family(charms: &[Charm]) -> Option<CharmFamily> {
    let count = |family: &CharmFamily| charms.iter().filter(|it| it.family == *family).count();
    charms.iter().rev().map(|charm| charm.family).max_by_key(count)
}
