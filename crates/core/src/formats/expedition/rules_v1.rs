//! The wire types of version 1 of `expedition.toml`, which every run of version 1 holds too. Once
//! they are released, they never change. `assets/expedition.toml` says what each key does.

use std::collections::BTreeMap;

use serde::{Deserialize, de::IgnoredAny};

use crate::{
    expedition::{
        ActRules, ByRarity, GoodsRule, Handicap, LevelChange, Modifiers, Prize, Rules, Scarab,
        StopKind, TradeRule,
    },
    formats::level::{frozen_keywords::frozen_keywords, v2::ThemeV2},
};

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct RulesFileV1 {
    #[serde(rename = "version")]
    _version: IgnoredAny,
    lives: u8,
    slots: u8,
    skip_gems: u8,
    held_family_percent: u8,
    shop_charms: u8,
    shop_odds: ByRarityV1,
    charm_prices: ByRarityV1,
    life_price: u8,
    restock_price: u8,
    shrine_trades: u8,
    puzzle_gems: u8,
    puzzle_par_gems: u8,
    level_prize: PrizeV1,
    hard_prize: PrizeV1,
    boss_prize: PrizeV1,
    twists: Vec<String>,
    layouts: Vec<Vec<Vec<StopKindV1>>>,
    #[serde(default)]
    arenas: BTreeMap<String, LevelChangeV1>,
    act: Vec<ActV1>,
    trade: Vec<TradeV1>,
    scarab: Vec<ScarabV1>,
    #[serde(default)]
    handicap: Vec<HandicapV1>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct ByRarityV1 {
    common: u8,
    uncommon: u8,
    rare: u8,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct PrizeV1 {
    gems: u8,
    offers: u8,
    odds: ByRarityV1,
}

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct LevelChangeV1 {
    tempo: i16,
    balls: i16,
    hearts: i8,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct ActV1 {
    worlds: Vec<ThemeV2>,
    difficulty: u8,
    difficulty_per_row: u8,
    seconds: u8,
    puzzle_par: u8,
    #[serde(default)]
    level: LevelChangeV1,
    #[serde(default)]
    boss: LevelChangeV1,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct TradeV1 {
    give: GoodsV1,
    get: GoodsV1,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct ScarabV1 {
    id: String,
    stars: u16,
    charm: String,
    #[serde(default)]
    with: ModifiersV1,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct HandicapV1 {
    id: String,
    with: ModifiersV1,
}

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct ModifiersV1 {
    lives: i8,
    slots: i8,
    offers: i8,
    gems: i8,
    prices: i8,
    held_family_percent: i8,
    twists: bool,
    burden: Option<String>,
    level: LevelChangeV1,
    boss: LevelChangeV1,
}

frozen_keywords! {
    StopKindV1 for StopKind {
        Level = "level",
        Hard = "hard",
        Shop = "shop",
        Shrine = "shrine",
        Puzzle = "puzzle",
        Boss = "boss",
    }
}

frozen_keywords! {
    GoodsV1 for GoodsRule {
        Gems(gems: u8) = "gems",
        Life = "life",
        Slot = "slot",
        HeldCharm = "held-charm",
        RareCharm = "rare-charm",
        FamilyCharm = "family-charm",
        Tempo(percent: i8) = "tempo",
    }
}

fn converted<Wire: Into<T>, T>(list: Vec<Wire>) -> Vec<T> {
    list.into_iter().map(Into::into).collect()
}

impl From<RulesFileV1> for Rules {
    fn from(file: RulesFileV1) -> Self {
        let trade = |TradeV1 { give, get }| TradeRule { give: give.into(), get: get.into() };
        let scarab =
            |ScarabV1 { id, stars, charm, with }| Scarab { id, stars, charm, with: with.into() };
        let handicap = |HandicapV1 { id, with }| Handicap { id, with: with.into() };
        let layout = |rows: Vec<Vec<StopKindV1>>| Vec::from_iter(rows.into_iter().map(converted));
        Self {
            lives: file.lives,
            slots: file.slots,
            skip_gems: file.skip_gems,
            held_family_percent: file.held_family_percent,
            shop_charms: file.shop_charms,
            shop_odds: file.shop_odds.into(),
            charm_prices: file.charm_prices.into(),
            life_price: file.life_price,
            restock_price: file.restock_price,
            shrine_trades: file.shrine_trades,
            puzzle_gems: file.puzzle_gems,
            puzzle_par_gems: file.puzzle_par_gems,
            level_prize: file.level_prize.into(),
            hard_prize: file.hard_prize.into(),
            boss_prize: file.boss_prize.into(),
            twists: file.twists,
            layouts: file.layouts.into_iter().map(layout).collect(),
            arenas: file.arenas.into_iter().map(|(world, it)| (world, it.into())).collect(),
            acts: converted(file.act),
            trades: file.trade.into_iter().map(trade).collect(),
            scarabs: file.scarab.into_iter().map(scarab).collect(),
            handicaps: file.handicap.into_iter().map(handicap).collect(),
        }
    }
}

impl From<ByRarityV1> for ByRarity {
    fn from(ByRarityV1 { common, uncommon, rare }: ByRarityV1) -> Self {
        Self { common, uncommon, rare }
    }
}

impl From<PrizeV1> for Prize {
    fn from(PrizeV1 { gems, offers, odds }: PrizeV1) -> Self {
        Self { gems, offers, odds: odds.into() }
    }
}

impl From<LevelChangeV1> for LevelChange {
    fn from(LevelChangeV1 { tempo, balls, hearts }: LevelChangeV1) -> Self {
        Self { tempo, balls, hearts }
    }
}

impl From<ActV1> for ActRules {
    fn from(act: ActV1) -> Self {
        let ActV1 { difficulty, difficulty_per_row, seconds, puzzle_par, .. } = act;
        let (worlds, level, boss) = (converted(act.worlds), act.level.into(), act.boss.into());
        Self { worlds, difficulty, difficulty_per_row, seconds, puzzle_par, level, boss }
    }
}

impl From<ModifiersV1> for Modifiers {
    fn from(with: ModifiersV1) -> Self {
        let ModifiersV1 { lives, slots, offers, gems, prices, held_family_percent, twists, .. } =
            with;
        let (burden, level, boss) = (with.burden, with.level.into(), with.boss.into());
        Self {
            lives,
            slots,
            offers,
            gems,
            prices,
            held_family_percent,
            twists,
            burden,
            level,
            boss,
        }
    }
}
