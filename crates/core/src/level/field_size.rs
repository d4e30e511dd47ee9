//! The `field` key: the size of a level's playing field.

use super::{FlawKind, LevelPart, Numbers, PairForm, validator::Validator};
use crate::track::Field;

pub(crate) const SMALLEST_FIELD: Field = Field { width: 800, height: 600 };
pub(crate) const LARGEST_FIELD: Field = Field { width: 2400, height: 1400 };

/// A size with a flaw gives the largest field, so that no point is wrongly reported as off it.
pub(super) fn validate(parsed: Option<&Numbers<i32>>, validator: &mut Validator) -> Field {
    validator.begin(LevelPart::Field);
    let Some(parsed) = parsed else { return Field::STANDARD };
    let Some([width, height]) = validator.pair(parsed, PairForm::Size) else {
        return LARGEST_FIELD;
    };
    let (min, max, given) = (SMALLEST_FIELD, LARGEST_FIELD, Field { width, height });
    let fits =
        (min.width..=max.width).contains(&width) && (min.height..=max.height).contains(&height);
    validator.require(fits, parsed, FlawKind::FieldSize { min, max, given });
    if fits { given } else { LARGEST_FIELD }
}
