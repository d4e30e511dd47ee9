//! The `gems` key: the spots where a gem may appear, for a shot to collect.

use super::{
    ClearanceSubject, LevelPart, LimitedList, Numbers, keep_clear::KeepClear, validator::Validator,
};
use crate::track::{Length, Point};

pub const MAX_GEMS: usize = 12;
/// The least distance from a gem's spot to any track and to the shooter.
const CLEARANCE: Length = Length::units(60);

/// The spots that are on the field. Their clearance is only queued here, and is checked once the
/// tracks are known.
pub(super) fn validate(parsed: &[Numbers], validator: &mut Validator) -> Vec<Point> {
    validator.begin(LevelPart::Gems);
    let mut spots = Vec::new();
    for numbers in validator.at_most(MAX_GEMS, LimitedList::Gems, parsed) {
        let Some(spot) = validator.point(numbers) else { continue };
        validator.keep_clear.push(KeepClear {
            object: ClearanceSubject::Gem,
            needed: CLEARANCE,
            points: vec![spot],
            span: numbers.span.clone(),
        });
        spots.push(spot);
    }
    spots
}
