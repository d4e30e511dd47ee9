//! Moves, rotates, scales and flips a set of points.
//!
//! With symmetry on, a point's *counterpart* is the point at its reflection. A *pool* is a circle
//! that the tide floods, and a *landmark* is a piece of scenery.

use std::collections::BTreeSet;

use bevy_math::{DAffine2, DMat2, DVec2};
use zuma_core::{
    formats::level::{LandmarkData, LevelData, NumberKey},
    level::Landmark,
};

use super::{EditObjects, FieldObject, PointId, Symmetry};

/// The size in percent of a landmark that has no `size` key.
const DEFAULT_LANDMARK_SIZE: f64 = Landmark::DEFAULT_SIZE as f64;

/// Applies `transform` to `points`, and its reflection to their counterparts under `symmetry`.
pub(super) fn transform_points(
    data: &mut LevelData,
    points: &BTreeSet<PointId>,
    symmetry: Symmetry,
    transform: DAffine2,
) {
    // Counterparts are found by position, so they must be found before anything moves.
    let counterparts: BTreeSet<_> =
        points.iter().filter_map(|&point| symmetry.counterpart(data, point)).collect();
    for &point in points {
        transform_point(data, point, transform);
    }
    if let Some(reflection) = symmetry.reflection(data) {
        for &point in counterparts.difference(points) {
            // Reflect to the original's side, transform there, and reflect back.
            transform_point(data, point, reflection * transform * reflection);
        }
    }
}

/// Besides moving, a pool changes its radius, and a landmark its size and its angle.
fn transform_point(data: &mut LevelData, point: PointId, transform: DAffine2) {
    let Some(position) = data.position(point) else { return };
    data.move_point(point, transform.transform_point2(position));
    let (matrix, index) = (transform.matrix2, point.index);
    if matrix == DMat2::IDENTITY {
        return;
    }
    match (point.object, &mut data.tide) {
        (FieldObject::Pools, Some(tide)) => {
            let [_, _, radius] = &mut tide.pools[index];
            *radius = scale_within_range(*radius, matrix, NumberKey::PoolRadius(index));
        }
        (FieldObject::Landmarks, _) => {
            transform_landmark(&mut data.landmarks[index], index, matrix)
        }
        _ => {}
    }
}

/// A size or an angle that ends up at its default is left out of the file.
fn transform_landmark(landmark: &mut LandmarkData, index: usize, matrix: DMat2) {
    let old_size = landmark.size.unwrap_or(DEFAULT_LANDMARK_SIZE);
    let size = scale_within_range(old_size, matrix, NumberKey::LandmarkSize(index));
    landmark.size = (size != DEFAULT_LANDMARK_SIZE).then_some(size);

    // The new angle is wherever the matrix takes the landmark's up direction.
    let up = DVec2::from_angle(landmark.turn.unwrap_or(0.0).to_radians()).rotate(DVec2::NEG_Y);
    let degrees = DVec2::NEG_Y.angle_to(matrix * up).to_degrees().round();
    landmark.turn = (degrees != 0.0).then_some(degrees);
}

/// Scales a length as `matrix` does on average, to a whole number that `key` allows.
fn scale_within_range(length: f64, matrix: DMat2, key: NumberKey) -> f64 {
    let (min, max) = key.range().into_inner();
    (length * matrix.determinant().abs().sqrt()).clamp(min, max).round()
}
