//! The level file, version 1: its keys, and what a missing one means.

use serde::{Deserialize, Serialize};
use toml::Spanned;

use super::{
    bake::{self, Keys},
    flaw::Pair,
    limits::{Defaults, Limits},
};
use crate::{
    game::{SimVersion, Steps},
    level::{self, CoatShares, Goal, Hint, HintEnd, Mount},
    track::{Clearances, Field, Length, Point},
};

pub(in crate::formats) const LIMITS: Limits = Limits {
    version: SimVersion::V1,
    widths: 1600..=1600,
    heights: 900..=900,
    off_field: 0,
    tracks: 1..=2,
    points: 2..=200,
    cells: 20..=400,
    cells_per_stretch: 4,
    corners: 60.0..=800.0,
    mends_to_radius: None,
    clearances: |_| Clearances {
        // The top is kept free for the HUD.
        across: 50..=1550,
        down: 120..=850,
        tightest_bend: Length::units(60),
        between_tracks: Length::units(74),
        slack: Length(0),
        round_ends: Length::units(92),
        ends_may_meet: None,
        round_shooter: Length::units(125),
    },
    colours: 2..=6,
    repeat: 0..=90,
    balls: 1..=5000,
    tempo: 20..=1000,
    par: 0..=3600,
    longest_name: 28,
    longest_hint: 90,
    defaults: Defaults {
        seed: 1,
        colours: 4,
        repeat: 45,
        tempo: 1.6,
        powers: &[
            level::Power::Bomb,
            level::Power::Slow,
            level::Power::Reverse,
            level::Power::Wipe,
        ],
        par_and_stars: |_, balls| (balls, [40 * balls, 60 * balls]),
        balls: 60,
        rush_percent: 30,
    },
};

pub(super) fn bake(text: &str) -> bake::Baked {
    bake::level(text, &LIMITS, |file: LevelFile, flaws| {
        let (field, author) = (Field::STANDARD, None);
        let mount = flaws.point(&file.shooter, field, 0).map(Point::from_units).map(Mount::Fixed);
        Keys {
            name: file.name,
            author,
            theme: file.theme.into(),
            hints: file.hints,
            seed: file.seed,
            field,
            mount,
            colours: file.colours,
            repeat: file.repeat,
            tempo: file.tempo,
            powers: file.powers.map(|powers| powers.into_iter().map(Into::into).collect()),
            par: file.par,
            stars: file.stars,
            goal: goal(file.endless),
            gems: Vec::new(),
            coats: CoatShares::default(),
            tide: None,
            mirrors: Vec::new(),
            landmarks: Vec::new(),
            boss: None,
            keep_clear: Vec::new(),
            track: file.track,
        }
    })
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
pub(super) struct TrackFile {
    pub points: Spanned<Vec<Pair<f64>>>,
    pub corners: Option<Spanned<f64>>,
    #[serde(default)]
    pub tunnels: Vec<Pair<f64>>,
    #[serde(default)]
    pub bridges: Vec<Pair<f64>>,
    pub balls: Option<Spanned<i64>>,
    pub opening: Option<Spanned<String>>,
    pub rush: Option<Spanned<i64>>,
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

        impl From<$name> for $crate::level::$name {
            fn from(stored: $name) -> Self {
                match stored {
                    $($name::$variant => Self::$variant),*
                }
            }
        }

        impl $name {
            /// `None` for one that came after this version.
            pub fn of(live: $crate::level::$name) -> Option<Self> {
                [$(Self::$variant),*].into_iter().find(|&stored| live == stored.into())
            }
        }
    };
}

pub(super) use frozen_enum;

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
