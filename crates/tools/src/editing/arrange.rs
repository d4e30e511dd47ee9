//! Moving, turning, scaling and mirroring points, alone or with their images.

use std::{collections::BTreeSet, mem::discriminant};

use bevy_math::{DAffine2, DMat2, DVec2, dvec2};
use zuma_core::formats::level::{LevelData, NumberKey};

use super::{EditParts, Handle, Part};

/// Two points are each other's images if they miss by less than rounding does.
const MISS: f64 = 1.5;

/// What is drawn is drawn a second time, as its image about the field's middle.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Symmetry {
    #[default]
    Off,
    LeftRight,
    TopBottom,
    HalfTurn,
}

impl Symmetry {
    pub fn next(self) -> Self {
        match self {
            Self::Off => Self::LeftRight,
            Self::LeftRight => Self::TopBottom,
            Self::TopBottom => Self::HalfTurn,
            Self::HalfTurn => Self::Off,
        }
    }

    /// From a point to its image.
    pub fn map(self, keys: &LevelData) -> Option<DAffine2> {
        let signs = match self {
            Self::Off => return None,
            Self::LeftRight => dvec2(-1.0, 1.0),
            Self::TopBottom => dvec2(1.0, -1.0),
            Self::HalfTurn => DVec2::NEG_ONE,
        };
        Some(about(keys.size() / 2.0, DMat2::from_diagonal(signs)))
    }

    pub fn image(self, keys: &LevelData, point: DVec2) -> Option<DVec2> {
        self.map(keys).map(|map| map.transform_point2(point))
    }

    /// Another point of the same kind that stands at this one's image.
    pub(super) fn twin(self, keys: &LevelData, handle: Handle) -> Option<Handle> {
        let image = self.image(keys, keys.point(handle)?)?;
        let mut alike =
            keys.parts().filter(|part| discriminant(part) == discriminant(&handle.part));
        let is_twin = |&(other, at): &(Handle, DVec2)| other != handle && at.distance(image) < MISS;
        alike.find_map(|part| keys.handles_of(part).find(is_twin)).map(|(twin, _)| twin)
    }
}

pub(super) fn about(centre: DVec2, matrix: DMat2) -> DAffine2 {
    DAffine2::from_mat2_translation(matrix, centre - matrix * centre)
}

/// The two corners of the box round some points.
pub fn bounds(keys: &LevelData, handles: &BTreeSet<Handle>) -> Option<[DVec2; 2]> {
    let points = keys.handles().filter(|(handle, _)| handles.contains(handle));
    points.map(|(_, at)| [at, at]).reduce(|[min, max], [at, _]| [min.min(at), max.max(at)])
}

/// Twins that are not among the handles do the same in their mirror.
pub(super) fn transform(
    keys: &LevelData,
    handles: &BTreeSet<Handle>,
    symmetry: Symmetry,
    change: DAffine2,
) -> LevelData {
    let mut new = keys.clone();
    for &handle in handles {
        apply(keys, &mut new, handle, change);
        let twin = symmetry.twin(keys, handle).filter(|twin| !handles.contains(twin));
        if let Some((twin, mirror)) = twin.zip(symmetry.map(keys)) {
            apply(keys, &mut new, twin, mirror * change * mirror);
        }
    }
    new
}

/// A pool and a landmark also grow, and a landmark turns.
fn apply(old: &LevelData, new: &mut LevelData, handle: Handle, change: DAffine2) {
    let Some(point) = old.point(handle) else { return };
    new.set_point(handle, change.transform_point2(point));
    if change.matrix2 == DMat2::IDENTITY {
        return;
    }
    let scaled = |key: NumberKey, size: f64| {
        (size * change.matrix2.determinant().abs().sqrt())
            .clamp(*key.range().start(), *key.range().end())
            .round()
    };
    match (handle.part, &mut new.tide) {
        (Part::Pools, Some(tide)) => {
            let radius = &mut tide.pools[handle.index][2];
            *radius = scaled(NumberKey::PoolRadius(handle.index), *radius);
        }
        (Part::Landmarks, _) => {
            let landmark = &mut new.landmarks[handle.index];
            let size =
                scaled(NumberKey::LandmarkSize(handle.index), landmark.size.unwrap_or(100.0));
            let up =
                DVec2::from_angle(landmark.turn.unwrap_or(0.0).to_radians()).rotate(DVec2::NEG_Y);
            let turn = DVec2::NEG_Y.angle_to(change.matrix2 * up).to_degrees().round();
            (landmark.size, landmark.turn) =
                ((size != 100.0).then_some(size), (turn != 0.0).then_some(turn));
        }
        _ => {}
    }
}
