//! Words why a replay is refused. The messages are in `level-errors.ftl`.

use zuma_core::{
    formats::error::{MatchDamage, ReplayDamage, ReplayError},
    level::LevelPart,
};

use crate::locale::phrase::{Phrase, phrase};

impl From<&ReplayError> for Phrase {
    fn from(error: &ReplayError) -> Self {
        match *error {
            ReplayError::NotAReplay { newest } => {
                phrase!("replay-error-not-a-replay", newest = newest)
            }
            ReplayError::Damaged(ref damage) => {
                phrase!("replay-error-damaged", damage = Self::from(damage))
            }
            ReplayError::TooManyCells { count, max } => {
                phrase!("replay-error-too-many-cells", count = count, max = max)
            }
            ReplayError::TooManyShots { count, max } => {
                phrase!("replay-error-too-many-shots", count = count, max = max)
            }
        }
    }
}

impl From<&ReplayDamage> for Phrase {
    fn from(damage: &ReplayDamage) -> Self {
        use ReplayDamage::*;
        match damage {
            NoHeader => phrase!("replay-damage-no-header"),
            UnreadableHeader(detail) => {
                phrase!("replay-damage-header", detail = Self::quoted(detail))
            }
            CampaignKeyTooLong => phrase!("replay-damage-campaign"),
            LevelOutsideLimits(part) => phrase!("replay-damage-limits", part = part_name(*part)),
            LevelLayout(flaw) => phrase!("replay-damage-layout", flaw = Self::from(flaw)),
            ShotsOverlap => phrase!("replay-damage-shots-overlap"),
            Charms => phrase!("replay-damage-charms"),
            Match(MatchDamage::NoVersion) => phrase!("match-damage-version"),
            Match(MatchDamage::NotVersus) => phrase!("match-damage-not-versus"),
            Match(MatchDamage::UnknownLine) => phrase!("match-damage-line"),
            Match(MatchDamage::RoundOutOfPlace) => phrase!("match-damage-round"),
            Match(MatchDamage::OrdersOutOfPlace) => phrase!("match-damage-orders"),
            WrongWordCount => phrase!("replay-damage-word-count"),
            BadStep => phrase!("replay-damage-step"),
            BadScore => phrase!("replay-damage-score"),
            BadChecksum => phrase!("replay-damage-checksum"),
            BadState => phrase!("replay-damage-state"),
            TooLong => phrase!("replay-damage-too-long"),
            NoFinalComma => phrase!("replay-damage-no-comma"),
            UnknownOrder => phrase!("replay-damage-unknown-order"),
            StepsMissing => phrase!("replay-damage-steps-missing"),
        }
    }
}

fn part_name(part: LevelPart) -> Phrase {
    use LevelPart::*;
    match part {
        Field => phrase!("level-part-field"),
        Name | Author | Hints => phrase!("level-part-texts"),
        Rail | Pads => phrase!("level-part-mount"),
        Gems => phrase!("level-part-gems"),
        Landmarks => phrase!("level-part-landmarks"),
        Goal => phrase!("level-part-goal"),
        General | Modifiers => phrase!("level-part-settings"),
        TrackShape | TunnelsAndBridges | TrackChain | Layout => phrase!("level-part-tracks"),
        Mirrors | MirrorLength => phrase!("level-part-mirrors"),
        Tide => phrase!("level-part-tide"),
        Boss => phrase!("level-part-boss"),
        Look => phrase!("level-part-look"),
    }
}
