//! The keywords of version 1 of a charm. Once they are released, they never change.

use crate::{
    charm::{CharmFamily, ColourName, Effect, Modifier, Rarity, Trigger},
    formats::level::{frozen_keywords::frozen_keywords, v2::PowerV2},
    level::Weapon,
};

frozen_keywords! {
    CharmFamilyV1 for CharmFamily {
        Gaps = "gaps",
        Chains = "chains",
        Colours = "colours",
        Powers = "powers",
        Shooter = "shooter",
        Risk = "risk",
        Burden = "burden",
    }
}

frozen_keywords! {
    RarityV1 for Rarity {
        Common = "common",
        Uncommon = "uncommon",
        Rare = "rare",
    }
}

frozen_keywords! {
    ColourNameV1 for ColourName {
        Red = "red",
        Blue = "blue",
        Yellow = "yellow",
        Green = "green",
        Purple = "purple",
        White = "white",
    }
}

frozen_keywords! {
    WeaponV1 for Weapon {
        Cannon = "cannon",
        Beam = "beam",
        Wild = "wild",
        Lightning = "lightning",
    }
}

frozen_keywords! {
    TriggerV1 for Trigger {
        Second = "second",
        Shot = "shot",
        WastedShot = "wasted-shot",
        Clear = "clear",
        Streak = "streak",
        BigClear(amount: u8) = "big-clear",
        GapClear = "gap-clear",
        PastGap = "past-gap",
        FarClear(amount: u8) = "far-clear",
        HeadClear(amount: u8) = "head-clear",
        WildClear = "wild-clear",
        SwapClear = "swap-clear",
        Colour(name: ColourNameV1) = "colour",
        SameColour = "same-colour",
        NewColour = "new-colour",
        Link(amount: u8) = "link",
        GapShut = "gap-shut",
        Power = "power",
        BlastedBall = "blasted-ball",
        Gem = "gem",
        Danger(amount: u8) = "danger",
    }
}

frozen_keywords! {
    EffectV1 for Effect {
        Blast(amount: u8) = "blast",
        Burn(amount: u8) = "burn",
        Paint(amount: u8) = "paint",
        Wipe = "wipe",
        Shards(amount: u8) = "shards",
        Darts(amount: u8) = "darts",
        Hunt(amount: u8) = "hunt",
        Pluck(amount: u8) = "pluck",
        Cut(amount: u8) = "cut",
        Detonate(amount: u8) = "detonate",
        PushBack(amount: u8) = "push-back",
        Stop(amount: u8) = "stop",
        Surge(amount: u8) = "surge",
        Load(weapon: WeaponV1) = "load",
        Mark(power: PowerV2) = "mark",
        MarkAny = "mark-any",
        Gems(amount: u8) = "gems",
    }
}

frozen_keywords! {
    ModifierV1 for Modifier {
        Tempo(amount: i16) = "tempo",
        TempoWithGap(amount: i16) = "tempo-with-gap",
        ShotSpeed(amount: i16) = "shot-speed",
        PowerRate(amount: i16) = "power-rate",
        GemRate(amount: i16) = "gem-rate",
        Colours(amount: i8) = "colours",
        Repeat(amount: i8) = "repeat",
        Stone(amount: u8) = "stone",
        Frost(amount: u8) = "frost",
        Fuse(amount: u8) = "fuse",
        NoPowers = "no-powers",
        NoSwap = "no-swap",
        ThirdBall = "third-ball",
        PairsBurst = "pairs-burst",
        PairsLink = "pairs-link",
        GapsClose = "gaps-close",
        EdgesBank = "edges-bank",
        WildThroughGap = "wild-through-gap",
        WildOffMirror = "wild-off-mirror",
        WildIsEveryColour = "wild-is-every-colour",
    }
}
