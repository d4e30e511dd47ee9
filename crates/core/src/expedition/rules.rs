//! [`Rules`]: Expedition's numbers, twists, trades, scarabs and ladder, as `assets/expedition.toml`
//! gives them. That file says what each key does.
//!
//! Every stored run holds the text of its rules, so a released key keeps its meaning.

use std::{
    collections::{BTreeMap, BTreeSet},
    ops::RangeInclusive,
};

use super::{LevelChange, StopKind};
use crate::{
    charm::{Charm, CharmCatalogue, Rarity},
    level::Theme,
};

/// All the data that a run is played by.
#[derive(Debug)]
pub struct Rulebook {
    pub rules: Rules,
    pub catalogue: CharmCatalogue,
    /// The files that the two were read from, which a run's file repeats.
    pub(crate) rules_text: String,
    pub(crate) charms_text: String,
}

impl PartialEq for Rulebook {
    fn eq(&self, other: &Self) -> bool {
        self.rules_text == other.rules_text && self.charms_text == other.charms_text
    }
}

/// A number for each rarity of charms.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ByRarity {
    pub common: u8,
    pub uncommon: u8,
    pub rare: u8,
}

impl ByRarity {
    pub fn get(self, rarity: Rarity) -> u32 {
        match rarity {
            Rarity::Common => self.common.into(),
            Rarity::Uncommon => self.uncommon.into(),
            Rarity::Rare => self.rare.into(),
        }
    }
}

#[derive(Debug, PartialEq, Eq)]
pub struct Rules {
    pub lives: u8,
    pub slots: u8,
    pub skip_gems: u8,
    pub held_family_percent: u8,
    pub shop_charms: u8,
    pub shop_odds: ByRarity,
    pub charm_prices: ByRarity,
    pub life_price: u8,
    pub restock_price: u8,
    pub shrine_trades: u8,
    pub puzzle_gems: u8,
    pub puzzle_par_gems: u8,
    pub level_prize: Prize,
    pub hard_prize: Prize,
    pub boss_prize: Prize,
    /// The ids of the burdens that make a level a harder one.
    pub twists: Vec<String>,
    pub layouts: Vec<Vec<Vec<StopKind>>>,
    /// By a world's keyword.
    pub arenas: BTreeMap<String, LevelChange>,
    pub acts: Vec<ActRules>,
    pub trades: Vec<TradeRule>,
    pub scarabs: Vec<Scarab>,
    /// The handicap that each step of the ladder adds, from the second step on.
    pub handicaps: Vec<Handicap>,
}

/// What winning a game earns, besides the gems that were shot in it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Prize {
    pub gems: u8,
    /// How many charms the draft offers.
    pub offers: u8,
    /// How likely one charm of each rarity is to be offered, compared with the others.
    pub odds: ByRarity,
}

#[derive(Debug, PartialEq, Eq)]
pub struct ActRules {
    /// The act is set in one of these.
    pub worlds: Vec<Theme>,
    /// The generator's difficulty in the map's first row.
    pub difficulty: u8,
    pub difficulty_per_row: u8,
    /// How long a level should take the average bot.
    pub seconds: u8,
    pub puzzle_par: u8,
    pub level: LevelChange,
    pub boss: LevelChange,
}

/// A trade that a shrine may offer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TradeRule {
    pub give: GoodsRule,
    pub get: GoodsRule,
}

/// One side of a trade. It becomes [`Goods`](super::Goods) when the player comes to the shrine.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum GoodsRule {
    Gems(u8),
    Life,
    Slot,
    /// One of the charms that are held.
    HeldCharm,
    RareCharm,
    /// A charm of the family of which most are held.
    FamilyCharm,
    /// In percent.
    Tempo(i8),
}

#[derive(Debug, PartialEq, Eq)]
pub struct Scarab {
    pub id: String,
    /// The campaign stars that open it.
    pub stars: u16,
    /// The id of the charm that it starts with.
    pub charm: String,
    pub with: Modifiers,
}

#[derive(Debug, PartialEq, Eq)]
pub struct Handicap {
    pub id: String,
    pub with: Modifiers,
}

/// How a scarab or a handicap alters a run. Each number is added to the run's own.
#[derive(Debug, PartialEq, Eq)]
pub struct Modifiers {
    pub lives: i8,
    pub slots: i8,
    /// To the charms of each draft.
    pub offers: i8,
    /// The gems to start with.
    pub gems: i8,
    /// To a shop's prices, in percent.
    pub prices: i8,
    /// To the chance, in percent, that an offered charm is of a family that is held.
    pub held_family_percent: i8,
    /// Gives the ordinary levels a twist too.
    pub twists: bool,
    /// The id of a burden that every level and fight has.
    pub burden: Option<String>,
    pub level: LevelChange,
    pub boss: LevelChange,
}

/// Why rules cannot be played by.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum RulesError {
    #[error("{what} must be from {min} to {max}")]
    OutOfRange { what: &'static str, min: usize, max: usize },
    #[error("there is no charm `{0}`")]
    NoSuchCharm(String),
    #[error("there is no world `{0}`")]
    NoSuchWorld(String),
    #[error("`{0}` is used twice, or is not 1 to 32 small letters, digits and dashes")]
    BadId(String),
    #[error("a layout has no boss: one follows its last row")]
    BossInLayout,
    #[error(
        "a trade can `give` only gems, a life, a held charm or tempo, and not `get` a held charm"
    )]
    ImpossibleTrade,
}

impl Rules {
    pub const MAX_LIVES: u8 = 5;
    pub const MAX_SLOTS: u8 = 7;
    /// The most charms of a draft or a shop.
    pub const MAX_OFFERS: u8 = 4;
    /// The most stops in a row of a map.
    pub const MAX_LANES: usize = 4;
    /// The most entries of any list of the rules.
    const MAX_ENTRIES: usize = 255;

    pub fn ladder_steps(&self) -> u8 {
        self.handicaps.len() as u8 + 1
    }

    /// The handicaps of a step of the ladder, which is counted from 1.
    pub fn handicaps_at(&self, step: u8) -> impl Iterator<Item = &Handicap> {
        self.handicaps.iter().take(usize::from(step.saturating_sub(1)))
    }
}

impl Rulebook {
    pub fn charm(&self, id: &str) -> Option<&Charm> {
        self.catalogue.get(id).map(|entry| &entry.charm)
    }

    /// Checks all that a run relies on.
    pub(crate) fn validate(&self) -> Result<(), RulesError> {
        let within = |what, value: usize, limits: RangeInclusive<usize>| {
            let (min, max) = (*limits.start(), *limits.end());
            limits.contains(&value).then_some(()).ok_or(RulesError::OutOfRange { what, min, max })
        };
        let rules = &self.rules;
        within("the number of acts", rules.acts.len(), 1..=6)?;
        within("the number of layouts", rules.layouts.len(), 1..=Rules::MAX_ENTRIES)?;
        within("the number of twists", rules.twists.len(), 1..=Rules::MAX_ENTRIES)?;
        within("the number of trades", rules.trades.len(), 1..=Rules::MAX_ENTRIES)?;
        within("the number of scarabs", rules.scarabs.len(), 1..=8)?;
        within("the number of handicaps", rules.handicaps.len(), 0..=11)?;
        within("`shop_charms`", rules.shop_charms.into(), 1..=Rules::MAX_OFFERS.into())?;
        within("`shrine_trades`", rules.shrine_trades.into(), 1..=3)?;
        for act in &rules.acts {
            within("the number of an act's worlds", act.worlds.len(), 1..=Theme::ALL.len())?;
            within("`seconds`", act.seconds.into(), 45..=240)?;
            within("`puzzle_par`", act.puzzle_par.into(), 1..=5)?;
        }
        for layout in &rules.layouts {
            within("the number of a layout's rows", layout.len(), 1..=6)?;
            for row in layout {
                within("the number of a row's stops", row.len(), 1..=Rules::MAX_LANES)?;
            }
        }
        if rules.layouts.iter().flatten().flatten().any(|&kind| kind == StopKind::Boss) {
            return Err(RulesError::BossInLayout);
        }
        if !rules.trades.iter().all(|trade| trade.is_possible()) {
            return Err(RulesError::ImpossibleTrade);
        }
        if let Some(world) = rules.arenas.keys().find(|it| Theme::from_keyword(it).is_none()) {
            return Err(RulesError::NoSuchWorld(world.clone()));
        }
        let scarabs = rules.scarabs.iter().map(|scarab| &scarab.with);
        let modifiers = scarabs.chain(rules.handicaps.iter().map(|handicap| &handicap.with));
        let mut charm_ids = modifiers
            .flat_map(|with| &with.burden)
            .chain(rules.scarabs.iter().map(|scarab| &scarab.charm))
            .chain(&rules.twists);
        if let Some(id) = charm_ids.find(|id| self.charm(id).is_none()) {
            return Err(RulesError::NoSuchCharm(id.clone()));
        }
        check_ids(rules.handicaps.iter().map(|handicap| &handicap.id))?;
        check_ids(rules.scarabs.iter().map(|scarab| &scarab.id))
    }
}

impl TradeRule {
    fn is_possible(self) -> bool {
        use GoodsRule::{Gems, HeldCharm, Life, Tempo};
        matches!(self.give, Gems(_) | Life | HeldCharm | Tempo(_)) && self.get != HeldCharm
    }
}

fn check_ids<'a>(mut ids: impl Iterator<Item = &'a String>) -> Result<(), RulesError> {
    let mut seen = BTreeSet::new();
    let is_plain = |id: &str| {
        (1..=32).contains(&id.len())
            && id.bytes().all(|byte| matches!(byte, b'a'..=b'z' | b'0'..=b'9' | b'-'))
    };
    let bad = ids.find(|&id| !is_plain(id) || !seen.insert(id));
    bad.map_or(Ok(()), |id| Err(RulesError::BadId(id.clone())))
}
