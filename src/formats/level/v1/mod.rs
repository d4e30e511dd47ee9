//! The level file, version 1: its keys, and what a missing one means.

mod bake;
pub(in crate::formats) mod limits;

use serde::{Deserialize, Serialize};
use toml::Spanned;

pub(super) use self::bake::bake;
use super::flaw::Pair;
use crate::game::{self, Goal, Hint, HintEnd, Steps};

mod defaults {
    use super::Power;

    pub const SEED: u32 = 1;
    pub const COLOURS: u8 = 4;
    pub const REPEAT: u8 = 45;
    pub const TEMPO: f64 = 1.6;
    pub const POWERS: [Power; 4] = [Power::Bomb, Power::Slow, Power::Reverse, Power::Wipe];
    pub const STAR_POINTS_PER_BALL: [u32; 2] = [40, 60];
    pub const BALLS: u32 = 60;
    pub const RUSH_PERCENT: u32 = 30;
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct LevelFile {
    #[serde(rename = "version")]
    _version: i64,
    name: Spanned<String>,
    #[serde(default)]
    theme: Theme,
    #[serde(default)]
    hints: Vec<Spanned<String>>,
    seed: Option<Spanned<i64>>,
    shooter: Pair<f64>,
    colours: Option<Spanned<i64>>,
    repeat: Option<Spanned<i64>>,
    tempo: Option<Spanned<f64>>,
    powers: Option<Vec<Power>>,
    par: Option<Spanned<i64>>,
    stars: Option<Pair<u32>>,
    #[serde(default)]
    endless: bool,
    track: Spanned<Vec<TrackFile>>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct TrackFile {
    points: Spanned<Vec<Pair<f64>>>,
    corners: Option<Spanned<f64>>,
    #[serde(default)]
    tunnels: Vec<Pair<f64>>,
    #[serde(default)]
    bridges: Vec<Pair<f64>>,
    balls: Option<Spanned<i64>>,
    opening: Option<Spanned<String>>,
    rush: Option<Spanned<i64>>,
}

/// A list of names that stays as it is when the game's own enum grows.
macro_rules! frozen_enum {
    ($(#[$attribute:meta])* $name:ident { $($(#[$default:meta])? $variant:ident),* }) => {
        #[derive(Clone, Copy, Serialize, Deserialize)]
        #[serde(rename_all = "kebab-case")]
        $(#[$attribute])*
        pub(in crate::formats) enum $name {
            $($(#[$default])? $variant),*
        }

        impl From<$name> for game::$name {
            fn from(stored: $name) -> Self {
                match stored {
                    $($name::$variant => Self::$variant),*
                }
            }
        }

        impl $name {
            /// `None` for one that came after this version.
            pub fn of(live: game::$name) -> Option<Self> {
                [$(Self::$variant),*].into_iter().find(|&stored| live == stored.into())
            }
        }
    };
}

frozen_enum!(
    #[derive(Default)]
    Theme {
        #[default]
        Jungle,
        Desert,
        Frost,
        Ember
    }
);
frozen_enum!(Power { Bomb, Slow, Reverse, Wipe });

pub(in crate::formats) fn goal(is_endless: bool) -> Goal {
    if is_endless { Goal::Survive } else { Goal::Clear }
}

/// A lone hint stays ten seconds. Of several, the first waits for a clear, the second for a swap
/// or five clears, and each later one for three clears more.
pub(in crate::formats) fn hints(lines: Vec<String>) -> Vec<Hint> {
    let is_lone = lines.len() == 1;
    let end = |index: u32| match index {
        _ if is_lone => HintEnd::Time(Steps::seconds(10)),
        0 => HintEnd::Clears(1),
        1 => HintEnd::SwapOrClears(5),
        _ => HintEnd::Clears(2 + 3 * index),
    };
    (0..).zip(lines).map(|(index, text)| Hint { text, end: end(index) }).collect()
}
