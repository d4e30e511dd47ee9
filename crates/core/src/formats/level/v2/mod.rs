//! The level file, version 2: a field of any size, a shooter that moves, and freer tracks.

pub(in crate::formats) mod boss;
pub(in crate::formats) mod landmarks;
pub(in crate::formats) mod world_rules;

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};
use toml::Spanned;

use self::{boss::BossFile, landmarks::LandmarkFile, world_rules::TideFile};
use super::{
    bake::{self, KeepClear, Keys, curve},
    flaw::{Flaws, Pair},
    limits::{Defaults, Limits},
    v1::{self, TrackFile, frozen_enum},
};
use crate::{
    game::SimVersion,
    level::{self, Goal, Mount},
    track::{Clearances, Field, Length, Point, TrackPos},
};

const OFF_FIELD: i32 = 300;
pub(in crate::formats) const RAIL_CELLS: RangeInclusive<u32> = 2..=400;
pub(in crate::formats) const PADS: RangeInclusive<usize> = 2..=3;
pub(in crate::formats) const QUOTA: RangeInclusive<u32> = 100..=1_000_000;
pub(in crate::formats) const SECONDS: RangeInclusive<u16> = 10..=1800;
pub(in crate::formats) const MOST_GEMS: usize = 12;
const ROUND_GEMS: Length = Length::units(60);
/// So that a click is on one of them at most.
const BETWEEN_PADS: Length = Length::units(140);

pub(in crate::formats) const LIMITS: Limits = Limits {
    version: SimVersion::V2,
    widths: 800..=2400,
    heights: 600..=1400,
    off_field: OFF_FIELD,
    tracks: 1..=6,
    points: 2..=500,
    cells: 10..=400,
    corners: 0.0..=800.0,
    mends_to_radius: Some(25.5),
    clearances: |field| Clearances {
        across: -OFF_FIELD..=field.width + OFF_FIELD,
        down: -OFF_FIELD..=field.height + OFF_FIELD,
        // What is left of a rounded bend's radius between baked points.
        tightest_bend: Length::units(21),
        between_tracks: Length::units(52),
        slack: Length::units(1),
        round_ends: Length(0),
        ends_may_meet: Some(TrackPos::cells(2)),
        round_shooter: Length::units(78),
    },
    defaults: Defaults {
        powers: {
            use level::Power::*;
            &[Bomb, Slow, Reverse, Wipe, Cannon, Beam, Wild, Lightning]
        },
        par_and_stars: |goal, balls| match goal {
            Goal::Clear | Goal::Survive => (balls, [60 * balls, 90 * balls]),
            Goal::Quota(quota) => (quota / 50, [15, 18].map(|tenths| quota * tenths / 10)),
            Goal::Boss => (150, [20_000, 32_000]),
            Goal::Timed(seconds) => (0, [150, 280].map(|points| points * u32::from(seconds))),
        },
        rush_percent: 33,
        ..v1::LIMITS.defaults
    },
    ..v1::LIMITS
};

frozen_enum!(
    #[derive(Default)]
    Theme {
        #[default]
        Jungle,
        Desert,
        Frost,
        Ember,
        Reef,
        Temple
    }
);
frozen_enum!(Power { Bomb, Slow, Reverse, Wipe, Cannon, Beam, Wild, Lightning });

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct LevelFile {
    version: Spanned<i64>,
    name: Spanned<String>,
    author: Option<Spanned<String>>,
    #[serde(default)]
    theme: Theme,
    #[serde(default)]
    hints: Vec<Spanned<String>>,
    seed: Option<Spanned<i64>>,
    field: Option<Pair<i32>>,
    shooter: Option<Pair<f64>>,
    rail: Option<Spanned<Vec<Pair<f64>>>>,
    pads: Option<Spanned<Vec<Pair<f64>>>>,
    colours: Option<Spanned<i64>>,
    repeat: Option<Spanned<i64>>,
    tempo: Option<Spanned<f64>>,
    powers: Option<Vec<Power>>,
    par: Option<Spanned<i64>>,
    stars: Option<Pair<u32>>,
    #[serde(default)]
    endless: bool,
    quota: Option<Spanned<i64>>,
    seconds: Option<Spanned<i64>>,
    #[serde(default)]
    gems: Vec<Pair<f64>>,
    stone: Option<Spanned<i64>>,
    frost: Option<Spanned<i64>>,
    fuse: Option<Spanned<i64>>,
    tide: Option<TideFile>,
    #[serde(default)]
    mirrors: Vec<Spanned<Vec<Pair<f64>>>>,
    boss: Option<Spanned<BossFile>>,
    #[serde(default)]
    landmarks: Vec<Spanned<LandmarkFile>>,
    track: Spanned<Vec<TrackFile>>,
}

pub(super) fn bake(text: &str) -> bake::Baked {
    bake::level(text, &LIMITS, |file: LevelFile, flaws| {
        let field = file.field(flaws);
        let (mount, goal, mut keep_clear) =
            (file.mount(flaws, field), file.goal(flaws), Vec::new());
        let gems = file.gems(flaws, field, &mut keep_clear);
        let coats = file.coats(flaws);
        let tide = file.tide.as_ref().and_then(|tide| tide.bake(flaws, field));
        let mirrors = file.mirrors(flaws, field, &mut keep_clear);
        let boss = file
            .boss
            .as_ref()
            .and_then(|boss| boss::bake(boss, &file, flaws, field, &mut keep_clear));
        let author = file.author.map(|author| flaws.line(&author, LIMITS.longest_name));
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
            goal,
            gems,
            coats,
            tide,
            mirrors,
            landmarks: landmarks::bake(&file.landmarks, flaws, field),
            boss,
            keep_clear,
            track: file.track,
        }
    })
}

impl LevelFile {
    /// A size out of range gives way to the largest, on which no point is wrongly called off it.
    fn field(&self, flaws: &mut Flaws) -> Field {
        let Some(value) = &self.field else { return Field::STANDARD };
        let ((narrowest, widest), (lowest, highest)) =
            (LIMITS.widths.into_inner(), LIMITS.heights.into_inner());
        let size = flaws.pair(value, "[width, height]").and_then(|[width, height]| {
            let cause = format!(
                "a field is from {narrowest} by {lowest} to {widest} by {highest}, not {width} by {height}"
            );
            let fits = LIMITS.widths.contains(&width) && LIMITS.heights.contains(&height);
            flaws.require(fits, value, cause).map(|()| Field { width, height })
        });
        size.unwrap_or(Field { width: widest, height: highest })
    }

    fn goal(&self, flaws: &mut Flaws) -> Goal {
        let mut given = [&self.quota, &self.seconds].into_iter().flatten();
        if let Some(extra) = given.nth(usize::from(!self.endless)) {
            flaws.add(extra, None, "a level has one of `endless`, `quota` and `seconds` at most");
        }
        let quota = flaws.within("quota", &self.quota, QUOTA).map(Goal::Quota);
        let timed = flaws.within("seconds", &self.seconds, SECONDS).map(Goal::Timed);
        if let Some(boss) = &self.boss {
            let is_alone = !self.endless && self.quota.is_none() && self.seconds.is_none();
            flaws.require(
                is_alone,
                boss,
                "a level with a boss has no `endless`, `quota` or `seconds`",
            );
            return Goal::Boss;
        }
        quota.or(timed).unwrap_or(v1::goal(self.endless))
    }

    fn gems(&self, flaws: &mut Flaws, field: Field, clear: &mut Vec<KeepClear>) -> Vec<Point> {
        let given = flaws.at_most(MOST_GEMS, "spots for gems", &self.gems);
        let spot = |value| {
            let spot = Point::from_units(flaws.point(value, field, 0)?);
            clear.push(KeepClear::new("a gem", ROUND_GEMS, value, vec![spot]));
            Some(spot)
        };
        given.iter().filter_map(spot).collect()
    }

    fn mount(&self, flaws: &mut Flaws, field: Field) -> Option<Mount> {
        const ONE: &str = "a level has just one of `shooter`, `rail` and `pads`";
        match (&self.shooter, &self.rail, &self.pads) {
            (Some(at), None, None) => {
                flaws.point(at, field, 0).map(Point::from_units).map(Mount::Fixed)
            }
            (None, Some(rail), None) => {
                let curve = curve(flaws, rail, None, "rail", (field, 0), &RAIL_CELLS, &LIMITS)?;
                let path = curve.bake(Vec::new(), Vec::new());
                let cause =
                    "the rail swings far off the field, or doubles back: give it more points";
                flaws.require(path.is_valid(field, Length::units(OFF_FIELD)), rail, cause)?;
                Some(Mount::Rail(path))
            }
            (None, None, Some(pads)) => self::pads(flaws, pads, field).map(Mount::Pads),
            (_, _, Some(extra)) | (_, Some(extra), _) => flaws.require(false, extra, ONE).and(None),
            (None, None, None) => flaws.require(false, &self.version, ONE).and(None),
        }
    }
}

fn pads(flaws: &mut Flaws, value: &Spanned<Vec<Pair<f64>>>, field: Field) -> Option<Vec<Point>> {
    let (given, (fewest, most)) = (value.get_ref(), PADS.into_inner());
    let cause = format!("there are {fewest} or {most} pads, not {}", given.len());
    flaws.require(PADS.contains(&given.len()), value, cause)?;
    let mut pads: Vec<Point> = Vec::new();
    for value in given {
        let Some(pad) = flaws.point(value, field, 0).map(Point::from_units) else { continue };
        if let Some(apart) =
            pads.iter().map(|other| other.distance(pad)).min().filter(|&it| it < BETWEEN_PADS)
        {
            let (needed, apart) = (BETWEEN_PADS.as_units(), apart.as_units().floor());
            flaws.add(value, Some(pad), format!("pads must be {needed} apart, not {apart}"));
        }
        pads.push(pad);
    }
    (pads.len() == given.len()).then_some(pads)
}
