//! The keys that hold a number: the limits of each, and its place in a blueprint.

use std::ops::RangeInclusive;

use super::{
    LevelData,
    v2::{self, LIMITS, boss, landmarks, world_rules},
};
use crate::level::Level;

/// An index counts tracks, pools or landmarks from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NumberKey {
    /// Width, then height.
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
    /// The second star, then the third.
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

fn wide<T: Into<f64>>(range: RangeInclusive<T>) -> RangeInclusive<f64> {
    let (least, most) = range.into_inner();
    least.into()..=most.into()
}

impl NumberKey {
    /// What the newest version allows.
    pub fn range(self) -> RangeInclusive<f64> {
        match self {
            Self::Field(0) => wide(LIMITS.widths),
            Self::Field(_) => wide(LIMITS.heights),
            Self::Colours => wide(LIMITS.colours),
            Self::Tempo => {
                let (least, most) = wide(LIMITS.tempo).into_inner();
                least / 100.0..=most / 100.0
            }
            Self::Repeat => wide(LIMITS.repeat),
            Self::Seed | Self::Stars(_) => wide(0..=u32::MAX),
            Self::Stone | Self::Frost | Self::Fuse => wide(world_rules::SHARE),
            Self::Quota => wide(v2::QUOTA),
            Self::Seconds => wide(v2::SECONDS),
            Self::Par => wide(LIMITS.par),
            Self::Hearts => wide(boss::HEARTS),
            Self::Rest => wide(boss::REST),
            Self::TideSeconds => wide(world_rules::TIDE_SECONDS),
            Self::Balls(_) => wide(LIMITS.balls),
            Self::Rush(_) => wide(0..=*LIMITS.cells.end()),
            Self::Corners(_) => LIMITS.corners,
            Self::PoolRadius(_) => {
                let (least, most) = world_rules::POOL_RADIUS.into_inner();
                wide(least.as_units()..=most.as_units())
            }
            Self::LandmarkSize(_) => wide(landmarks::SIZE),
            Self::LandmarkTurn(_) => wide(landmarks::TURN),
        }
    }

    /// What the blueprint says, or else the default, which `level` was baked with.
    pub fn get(self, level_data: &LevelData, level: &Level) -> f64 {
        self.slot(&mut level_data.clone(), level).map_or(0.0, |number| *number)
    }

    /// Sets the nearest number that is allowed.
    pub fn set(self, level_data: &mut LevelData, level: &Level, number: f64) {
        let parts = if self == Self::Tempo { 100.0 } else { 1.0 };
        let (least, most) = self.range().into_inner();
        if let Some(slot) = self.slot(level_data, level).filter(|_| number.is_finite()) {
            *slot = (number.clamp(least, most) * parts).round() / parts;
        }
    }

    /// Gives the key its default if it is missing. `None` if its table is.
    fn slot<'a>(self, keys: &'a mut LevelData, level: &Level) -> Option<&'a mut f64> {
        let (slot, default): (_, f64) = match self {
            Self::Field(axis) => {
                let default = [level.field.width, level.field.height].map(f64::from);
                return keys.field.get_or_insert(default).get_mut(axis);
            }
            Self::Stars(star) => {
                return keys.stars.get_or_insert(level.stars.map(f64::from)).get_mut(star);
            }
            Self::PoolRadius(pool) => {
                return Some(&mut keys.tide.as_mut()?.pools.get_mut(pool)?[2]);
            }
            Self::Colours => (&mut keys.colours, level.colours.into()),
            Self::Tempo => (&mut keys.tempo, f64::from(level.tempo) / 100.0),
            Self::Repeat => (&mut keys.repeat, level.repeat.into()),
            Self::Seed => (&mut keys.seed, level.seed.into()),
            Self::Stone => (&mut keys.stone, 0.0),
            Self::Frost => (&mut keys.frost, 0.0),
            Self::Fuse => (&mut keys.fuse, 0.0),
            Self::Quota => return keys.quota.as_mut(),
            Self::Seconds => return keys.seconds.as_mut(),
            Self::Par => (&mut keys.par, level.par.into()),
            Self::Hearts => (&mut keys.boss.as_mut()?.hearts, boss::USUAL_HEARTS.into()),
            Self::Rest => (&mut keys.boss.as_mut()?.rest, boss::USUAL_REST.into()),
            Self::TideSeconds => {
                (&mut keys.tide.as_mut()?.seconds, world_rules::USUAL_TIDE_SECONDS.into())
            }
            Self::Balls(track) => {
                (&mut keys.tracks.get_mut(track)?.balls, LIMITS.defaults.balls.into())
            }
            Self::Rush(track) => {
                let default = level.tracks.get(track).map_or(0, |track| track.rush);
                (&mut keys.tracks.get_mut(track)?.rush, default.into())
            }
            Self::Corners(track) => return keys.tracks.get_mut(track)?.corners.as_mut(),
            Self::LandmarkSize(index) => (&mut keys.landmarks.get_mut(index)?.size, 100.0),
            Self::LandmarkTurn(index) => (&mut keys.landmarks.get_mut(index)?.turn, 0.0),
        };
        Some(slot.get_or_insert(default))
    }
}
