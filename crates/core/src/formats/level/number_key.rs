//! [`NumberKey`] names one number of a level file, so that the editor can show, limit and change
//! any of them with the same control.

use std::ops::RangeInclusive;

use super::LevelData;
use crate::level::{
    Boss, ChainSettings, Goal, LARGEST_FIELD, Landmark, Level, ModifierShares, PAR_SECONDS,
    SMALLEST_FIELD, Tide, Track, TrackLimits,
};

/// Each variant stands for a key of the level file, which `docs/levels.md` explains. Its index
/// counts the level's tracks, tide pools or landmarks from 0, unless it says otherwise.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NumberKey {
    /// 0 is the field's width, and 1 its height.
    Field(usize),
    Colours,
    Tempo,
    Repeat,
    Seed,
    Stone,
    Frost,
    Fuse,
    Quota,
    Seconds,
    Par,
    /// 0 is the score for two stars, and 1 that for three.
    Stars(usize),
    Hearts,
    Rest,
    TideSeconds,
    Balls(usize),
    Rush(usize),
    Corners(usize),
    PoolRadius(usize),
    LandmarkSize(usize),
    LandmarkTurn(usize),
}

fn to_floats<T: Into<f64>>(range: RangeInclusive<T>) -> RangeInclusive<f64> {
    let (min, max) = range.into_inner();
    min.into()..=max.into()
}

impl NumberKey {
    /// What the newest version of the level format allows.
    pub fn range(self) -> RangeInclusive<f64> {
        match self {
            Self::Field(0) => to_floats(SMALLEST_FIELD.width..=LARGEST_FIELD.width),
            Self::Field(_) => to_floats(SMALLEST_FIELD.height..=LARGEST_FIELD.height),
            Self::Colours => to_floats(ChainSettings::COLOURS),
            Self::Tempo => ChainSettings::TEMPO,
            Self::Repeat => to_floats(ChainSettings::REPEAT_PERCENT),
            Self::Seed | Self::Stars(_) => to_floats(0..=u32::MAX),
            Self::Stone | Self::Frost | Self::Fuse => to_floats(ModifierShares::PERCENT),
            Self::Quota => to_floats(Goal::QUOTA),
            Self::Seconds => to_floats(Goal::SECONDS),
            Self::Par => to_floats(PAR_SECONDS),
            Self::Hearts => to_floats(Boss::HEARTS),
            Self::Rest => to_floats(Boss::REST_SECONDS),
            Self::TideSeconds => to_floats(Tide::SECONDS),
            Self::Balls(_) => to_floats(Track::BALLS),
            Self::Rush(_) => to_floats(0..=Track::MAX_CELLS),
            Self::Corners(_) => TrackLimits::NEWEST.corner_radius,
            Self::PoolRadius(_) => Tide::POOL_RADIUS,
            Self::LandmarkSize(_) => to_floats(Landmark::SIZE),
            Self::LandmarkTurn(_) => to_floats(Landmark::ROTATION),
        }
    }

    /// The number in `data`. If the key is missing, this is its default. Some defaults are read
    /// from `level`, the playable level that was built from `data`.
    pub fn get(self, data: &LevelData, level: &Level) -> f64 {
        self.get_or_insert(&mut data.clone(), level).map_or(0.0, |number| *number)
    }

    /// Sets the key to the allowed number that is nearest to `number`.
    pub fn set(self, data: &mut LevelData, level: &Level, number: f64) {
        // The tempo is in hundredths, and every other number is whole.
        let scale = if self == Self::Tempo { ChainSettings::TEMPO_SCALE } else { 1.0 };
        let (min, max) = self.range().into_inner();
        if let Some(value) = self.get_or_insert(data, level)
            && number.is_finite()
        {
            *value = (number.clamp(min, max) * scale).round() / scale;
        }
    }

    /// The key's number in `data`, which is set to its default if it was missing. `None` if the
    /// key has no default, or if its table is missing.
    fn get_or_insert<'a>(self, data: &'a mut LevelData, level: &Level) -> Option<&'a mut f64> {
        let (value, default): (_, f64) = match self {
            Self::Field(axis) => {
                let default = [level.field.width, level.field.height].map(f64::from);
                return data.field.get_or_insert(default).get_mut(axis);
            }
            Self::Stars(star) => {
                return data.stars.get_or_insert(level.star_scores.map(f64::from)).get_mut(star);
            }
            Self::PoolRadius(pool) => {
                let [_, _, radius] = data.tide.as_mut()?.pools.get_mut(pool)?;
                return Some(radius);
            }
            Self::Quota => return data.quota.as_mut(),
            Self::Seconds => return data.seconds.as_mut(),
            Self::Corners(track) => return data.tracks.get_mut(track)?.corners.as_mut(),
            Self::Colours => (&mut data.colours, level.colours.into()),
            Self::Tempo => (&mut data.tempo, f64::from(level.tempo) / ChainSettings::TEMPO_SCALE),
            Self::Repeat => (&mut data.repeat, level.repeat_percent.into()),
            Self::Seed => (&mut data.seed, level.seed.into()),
            Self::Stone => (&mut data.stone, 0.0),
            Self::Frost => (&mut data.frost, 0.0),
            Self::Fuse => (&mut data.fuse, 0.0),
            Self::Par => (&mut data.par, level.par_seconds.into()),
            Self::Hearts => (&mut data.boss.as_mut()?.hearts, Boss::DEFAULT_HEARTS.into()),
            Self::Rest => (&mut data.boss.as_mut()?.rest, Boss::DEFAULT_REST_SECONDS.into()),
            Self::TideSeconds => (&mut data.tide.as_mut()?.seconds, Tide::DEFAULT_SECONDS.into()),
            Self::Balls(track) => {
                (&mut data.tracks.get_mut(track)?.balls, Track::DEFAULT_BALLS.into())
            }
            Self::Rush(track) => {
                let default = level.tracks.get(track).map_or(0, |track| track.rush_cells);
                (&mut data.tracks.get_mut(track)?.rush, default.into())
            }
            Self::LandmarkSize(index) => {
                (&mut data.landmarks.get_mut(index)?.size, Landmark::DEFAULT_SIZE.into())
            }
            Self::LandmarkTurn(index) => (&mut data.landmarks.get_mut(index)?.turn, 0.0),
        };
        Some(value.get_or_insert(default))
    }
}
