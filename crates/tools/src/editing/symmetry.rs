//! Symmetric editing, in which every change is repeated on the other side of the field.

use bevy_math::{DAffine2, DMat2, DVec2, dvec2};
use zuma_core::formats::level::LevelData;

use super::{EditObjects, PointId};

/// How far a point may be from another's exact reflection and still be its counterpart. Points are
/// rounded to whole units, which can put them this far apart.
const COUNTERPART_TOLERANCE: f64 = 1.5;

/// How changes are reflected about the field's centre.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Symmetry {
    #[default]
    Off,
    LeftRight,
    TopBottom,
    /// Both of the above at once, which is a rotation by 180 degrees.
    HalfTurn,
}

impl Symmetry {
    /// The setting that the toolbar's button switches to.
    pub fn next(self) -> Self {
        match self {
            Self::Off => Self::LeftRight,
            Self::LeftRight => Self::TopBottom,
            Self::TopBottom => Self::HalfTurn,
            Self::HalfTurn => Self::Off,
        }
    }

    /// The transform from a position to its reflection. `None` while symmetry is off.
    pub(super) fn reflection(self, data: &LevelData) -> Option<DAffine2> {
        let signs = match self {
            Self::Off => return None,
            Self::LeftRight => dvec2(-1.0, 1.0),
            Self::TopBottom => dvec2(1.0, -1.0),
            Self::HalfTurn => DVec2::NEG_ONE,
        };
        let centre = data.field_size() / 2.0;
        Some(DAffine2::from_mat2_translation(DMat2::from_diagonal(signs), centre - signs * centre))
    }

    pub fn reflect(self, data: &LevelData, position: DVec2) -> Option<DVec2> {
        Some(self.reflection(data)?.transform_point2(position))
    }

    /// Another point, of the same kind of object, that lies at this point's reflection.
    pub(super) fn counterpart(self, data: &LevelData, point: PointId) -> Option<PointId> {
        let reflected = self.reflect(data, data.position(point)?)?;
        data.objects()
            .filter(|object| object.is_same_kind(point.object))
            .flat_map(|object| data.points_of(object))
            .find(|&(other, at)| other != point && at.distance(reflected) < COUNTERPART_TOLERANCE)
            .map(|(other, _)| other)
    }
}
