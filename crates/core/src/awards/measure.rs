//! [`Measure`]: each thing that is counted in a game, for achievements and statistics.
//!
//! A *burst* is a set of balls that vanish together. A *clearing shot* matches balls, and so starts
//! a burst. The *danger zone* is the last stretch of a track.

use crate::{
    level::{Power, keyword_enum},
    rules::Colour,
};

keyword_enum! {
    /// `awards.toml` and `achievements.toml` name a measure by its keyword.
    pub enum Measure {
        /// The length of an arcade game.
        Steps = "steps",
        Wins = "wins",
        Losses = "losses",
        BossesBeaten = "bosses-beaten",
        Shots = "shots",
        ClearingShots = "clearing-shots",
        /// Shots that stayed in the chain, or left the field.
        WastedShots = "wasted-shots",
        Swaps = "swaps",
        /// Balls that burst, stones included.
        Balls = "balls",
        RedBalls = "red-balls",
        BlueBalls = "blue-balls",
        YellowBalls = "yellow-balls",
        GreenBalls = "green-balls",
        PurpleBalls = "purple-balls",
        WhiteBalls = "white-balls",
        ChainReactions = "chain-reactions",
        /// Bursts of balls that met as a gap closed.
        GapClosures = "gap-closures",
        GapShots = "gap-shots",
        BankShots = "bank-shots",
        /// Clearing shots that came off a mirror and also flew through a gap.
        BankedGapShots = "banked-gap-shots",
        Gems = "gems",
        Fuses = "fuses",
        /// Balls that burst in the last second of their fuse.
        LateFuses = "late-fuses",
        CrackedIce = "cracked-ice",
        Stones = "stones",
        /// How often the chain was driven out of the danger zone.
        Escapes = "escapes",
        /// Hearts that were taken from a boss while the shooter was in a web.
        WebbedHits = "webbed-hits",
        /// How often one dragon was hit right after the other.
        TwinStrikes = "twin-strikes",
        PowersOffered = "powers-offered",
        PowersUsed = "powers-used",
        Bombs = "bombs",
        Slows = "slows",
        Reverses = "reverses",
        Wipes = "wipes",
        Cannons = "cannons",
        Beams = "beams",
        Wilds = "wilds",
        Lightnings = "lightnings",
        /// The shots of a turn-based game, those that were undone included.
        PuzzleShots = "puzzle-shots",
        Undos = "undos",

        // From here on, a measure is the most that was reached, and not a count.
        Score = "score",
        Seconds = "seconds",
        /// The bursts of one chain reaction.
        ChainLength = "chain-length",
        /// Clearing shots in a row.
        Streak = "streak",
        /// Clearing shots in a row, with a hop to another pad before each.
        HopStreak = "hop-streak",
        /// Gems shot, with none between them that faded.
        GemStreak = "gem-streak",
        GapsInAShot = "gaps-in-a-shot",
        BallsAtOnce = "balls-at-once",
        StonesAtOnce = "stones-at-once",
        IceAtOnce = "ice-at-once",
        PowersAtOnce = "powers-at-once",
        PowerKinds = "power-kinds",
        Multiplier = "multiplier",
        /// An unbroken stay at the highest multiplier.
        TopMultiplierSeconds = "top-multiplier-seconds",
        /// How far the chain came into the danger zone, in percent.
        Danger = "danger",
        /// The percentage of clearing shots among those that cleared or were wasted, at a win.
        Accuracy = "accuracy",
        /// The percentage of the par time that was left at a win.
        SpareTime = "spare-time",
        Stars = "stars",
    }
}

impl Measure {
    /// Whether a lifetime's figure is the sum over all games. Otherwise it is the best game's.
    pub fn is_count(self) -> bool {
        (self as usize) < Self::Score as usize
    }

    /// The count of burst balls of a colour. `None` for a colour that no level has.
    pub fn of_colour(colour: Colour) -> Option<Self> {
        Some(match colour {
            Colour::A => Self::RedBalls,
            Colour::B => Self::BlueBalls,
            Colour::C => Self::YellowBalls,
            Colour::D => Self::GreenBalls,
            Colour::E => Self::PurpleBalls,
            Colour::F => Self::WhiteBalls,
            _ => return None,
        })
    }

    /// The count of a power-up's uses.
    pub fn of_power(power: Power) -> Self {
        match power {
            Power::Bomb => Self::Bombs,
            Power::Slow => Self::Slows,
            Power::Reverse => Self::Reverses,
            Power::Wipe => Self::Wipes,
            Power::Cannon => Self::Cannons,
            Power::Beam => Self::Beams,
            Power::Wild => Self::Wilds,
            Power::Lightning => Self::Lightnings,
        }
    }
}
