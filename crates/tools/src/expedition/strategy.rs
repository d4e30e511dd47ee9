//! How a bot chooses its way, its charms, its wares and its trades. It sees only what a player
//! sees: the map, the offers and what it holds.
//!
//! Everything is weighed in the points of `assets/expedition-bot.toml`.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use zuma_core::{
    charm::Charm,
    expedition::{Choice, Goods, Offer, Place, Run, SeedCode, Stage, StopKind},
    rng::Rng,
};

/// A random draft takes the offer with the lowest of random numbers below this.
const TIE_BREAKS: u32 = 1 << 20;

/// How a bot picks charms. It finds its way, buys lives and trades the same with each.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Draft {
    /// Takes no charm, and so has only its scarab's.
    None,
    /// Takes any charm, and gives any up for it.
    Random,
    /// Takes the charm that adds most to those that it holds.
    Best,
}

impl Draft {
    pub const ALL: [Self; 3] = [Self::None, Self::Random, Self::Best];

    /// The word on the command line and in reports.
    pub fn name(self) -> &'static str {
        match self {
            Self::None => "none",
            Self::Random => "random",
            Self::Best => "best",
        }
    }
}

/// What things are worth to a bot. `assets/expedition-bot.toml` says what each key is.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Preferences {
    gem: i16,
    life: i16,
    slot: i16,
    tempo: i16,
    same_family: i16,
    unknown_charm: i16,
    level_stop: i16,
    hard_stop: i16,
    shrine_stop: i16,
    puzzle_stop: i16,
    shop_stop_per_gem: i16,
    pub(super) charms: BTreeMap<String, i16>,
}

pub(super) struct Strategy<'a> {
    draft: Draft,
    preferences: &'a Preferences,
    rng: Rng,
}

impl<'a> Strategy<'a> {
    pub fn new(draft: Draft, preferences: &'a Preferences, seed: SeedCode) -> Self {
        Self { draft, preferences, rng: Rng::new(seed.number().into(), 0) }
    }

    /// A legal choice for a run that is waiting for one.
    pub fn choose(&mut self, run: &Run) -> Choice {
        if run.stage() == Stage::Map {
            let best = run.next_places().into_iter().max_by_key(|&it| self.route_worth(run, it));
            return best.map_or(Choice::Abandon, |place| Choice::Go { lane: place.lane });
        }
        let skip_gems = if run.stage() == Stage::Draft { run.rules().skip_gems } else { 0 };
        let mut best = (self.worth_of_gems(run, skip_gems.into()), Choice::Leave);
        for (index, offer) in run.offers().iter().enumerate() {
            if run.can_take(offer).is_ok()
                && let Some((worth, give_up)) = self.weigh(run, offer)
                && worth > best.0
            {
                best = (worth, Choice::Take { offer: index, give_up });
            }
        }
        match best.1 {
            Choice::Leave => self.restock(run).unwrap_or(Choice::Leave),
            choice => choice,
        }
    }

    /// Has a shop's charms dealt anew, if the gems would still buy any charm after that.
    fn restock(&self, run: &Run) -> Option<Choice> {
        let dearest = u32::from(run.rules().charm_prices.rare);
        let is_affordable = |offer: &Offer| match (&offer.cost, &offer.goods) {
            (Some(Goods::Gems(price)), Goods::Restock) => price + dearest <= run.gems(),
            _ => false,
        };
        let offer = run.offers().iter().position(is_affordable)?;
        (self.draft == Draft::Best).then_some(Choice::Take { offer, give_up: None })
    }

    /// The worth of a stop, and of the best way on from it to the act's boss.
    fn route_worth(&self, run: &Run, place: Place) -> i32 {
        /// A shop's worth grows with the gems to spend there, up to this many.
        const SPENDABLE_GEMS: u32 = 40;
        let (stop, preferences) = (run.stop(place), self.preferences);
        let own = match stop.kind {
            StopKind::Level => preferences.level_stop.into(),
            // The better prize is worth its risk only with a life to spare.
            StopKind::Hard if run.lives() >= run.rules().lives => preferences.hard_stop.into(),
            StopKind::Hard | StopKind::Boss => 0,
            StopKind::Shrine => preferences.shrine_stop.into(),
            StopKind::Puzzle => preferences.puzzle_stop.into(),
            StopKind::Shop => {
                run.gems().min(SPENDABLE_GEMS) as i32 * i32::from(preferences.shop_stop_per_gem)
            }
        };
        let onward = stop.next.iter().map(|&lane| Place { row: place.row + 1, lane, ..place });
        own + onward.map(|next| self.route_worth(run, next)).max().unwrap_or(0)
    }

    /// What taking an offer gains, and the slot to give up for it. `None` if the bot would never
    /// take it.
    fn weigh(&mut self, run: &Run, offer: &Offer) -> Option<(i32, Option<usize>)> {
        let mut held = Vec::from_iter(run.charms());
        let before = self.build_worth(run, &held);
        let cost = match &offer.cost {
            Some(Goods::Charm(given)) => {
                held.retain(|charm| charm.id != given.id);
                0
            }
            // What a life costs is what it would be worth with one fewer.
            Some(Goods::Life) => self.worth_of_life(run.lives() - 1),
            Some(goods) => self.worth_of(run, goods).abs(),
            None => 0,
        };
        let Some(charm) = offer.charm() else {
            let gain = self.worth_of(run, &offer.goods) + self.build_worth(run, &held) - before;
            return (offer.goods != Goods::Restock).then_some((gain - cost, None));
        };
        let with_charm = |give_up: Option<usize>| {
            let kept = held.iter().enumerate().filter(|&(slot, _)| Some(slot) != give_up);
            Vec::from_iter(kept.map(|(_, &kept)| kept).chain([charm]))
        };
        let slots = Vec::from_iter((0..held.len()).filter(|_| run.needs_slot(offer)));
        match self.draft {
            Draft::None => None,
            // No draft is skipped. A charm is bought only for an empty slot.
            Draft::Random if offer.cost.is_none() => {
                Some((i32::MAX - self.rng.below(TIE_BREAKS) as i32, self.rng.pick(&slots)))
            }
            Draft::Random => {
                let gain = self.build_worth(run, &with_charm(None)) - before;
                slots.is_empty().then_some((gain - cost, None))
            }
            Draft::Best => {
                let worth = |give_up| self.build_worth(run, &with_charm(give_up));
                let give_up = slots.into_iter().max_by_key(|&slot| worth(Some(slot)));
                Some((worth(give_up) - before - cost, give_up))
            }
        }
    }

    /// What a set of charms is worth: each on its own, the totems that they wake, and a bonus for
    /// each pair of one family, which brings a totem nearer.
    fn build_worth(&self, run: &Run, charms: &[&Charm]) -> i32 {
        let Preferences { unknown_charm, same_family, charms: worths, .. } = self.preferences;
        if self.draft != Draft::Best {
            return charms.len() as i32 * i32::from(*unknown_charm);
        }
        let own = |charm: &Charm| i32::from(*worths.get(&charm.id).unwrap_or(unknown_charm));
        let with_pairs = |(index, charm): (usize, &&Charm)| {
            let pairs = charms[..index].iter().filter(|other| other.family == charm.family).count();
            own(charm) + pairs as i32 * i32::from(*same_family)
        };
        let totems = run.rulebook().catalogue.awake_totems(charms.iter().copied());
        charms.iter().enumerate().map(with_pairs).chain(totems.map(own)).sum()
    }

    /// The worth of goods other than a charm.
    fn worth_of(&self, run: &Run, goods: &Goods) -> i32 {
        match *goods {
            Goods::Gems(gems) => self.worth_of_gems(run, gems),
            Goods::Life => self.worth_of_life(run.lives()),
            Goods::Slot if self.draft != Draft::None => self.preferences.slot.into(),
            Goods::Tempo(percent) => -i32::from(percent) * i32::from(self.preferences.tempo),
            Goods::Slot | Goods::Charm(_) | Goods::Restock => 0,
        }
    }

    /// The fewer lives there are, the more another is worth.
    fn worth_of_life(&self, lives: u8) -> i32 {
        i32::from(self.preferences.life) * 4 / (i32::from(lives) + 1)
    }

    /// Gems are worth nothing once the map has no shop or shrine left.
    fn worth_of_gems(&self, run: &Run, gems: u32) -> i32 {
        let here = run.place().unwrap_or_default();
        let rows = run.acts()[here.act..].iter().flat_map(|act| &act.rows).skip(here.row + 1);
        let can_spend =
            rows.flatten().any(|stop| matches!(stop.kind, StopKind::Shop | StopKind::Shrine));
        if can_spend { gems as i32 * i32::from(self.preferences.gem) } else { 0 }
    }
}
