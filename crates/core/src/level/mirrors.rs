//! The `mirrors` key: straight walls that shots bounce off. Their geometry is [`Mirror`].

use super::{
    ClearanceSubject, FlawKind, LevelPart, LimitedList, PointList, keep_clear::KeepClear,
    validator::Validator,
};
use crate::track::{Length, Mirror};

pub const MAX_MIRRORS: usize = 8;
pub const MIN_MIRROR_LENGTH: Length = Length::units(80);
/// The least distance from a mirror to any track and to the shooter.
const CLEARANCE: Length = Length::units(45);

pub(super) fn validate(parsed: &[PointList], validator: &mut Validator) -> Vec<Mirror> {
    validator.begin(LevelPart::Mirrors);
    let parsed = validator.at_most(MAX_MIRRORS, LimitedList::Mirrors, parsed);
    parsed.iter().filter_map(|ends| validate_mirror(ends, validator)).collect()
}

fn validate_mirror(ends: &PointList, validator: &mut Validator) -> Option<Mirror> {
    validator.begin(LevelPart::Mirrors);
    let [from, to] = ends.value.as_slice() else {
        validator.report(ends, None, FlawKind::NotAMirror);
        return None;
    };
    let (from, to) = (validator.point(from), validator.point(to));
    let mirror = Mirror::new([from?, to?]);

    validator.begin(LevelPart::MirrorLength);
    let (needed, length) = (MIN_MIRROR_LENGTH, mirror.length());
    let too_short = FlawKind::MirrorTooShort { needed, length };
    validator.require_at(length >= needed, ends, mirror.ends[0], too_short)?;
    validator.keep_clear.push(KeepClear {
        object: ClearanceSubject::Mirror,
        needed: CLEARANCE,
        points: mirror.ends.into(),
        span: ends.span.clone(),
    });
    Some(mirror)
}
