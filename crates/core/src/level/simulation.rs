//! The `simulation` key, with which a level chooses the version of the simulation that plays it.
//! A level can so move to a newer file format, and still play as it did.

use super::{FlawKind, Goal, Level, LevelPart, Located, Mount, validator::Validator};
use crate::{sim_version::SimVersion, track::Field};

/// The simulation that the key names. `None` if there is no key, or no such simulation.
pub(super) fn named_by(key: Option<&Located<i64>>) -> Option<SimVersion> {
    SimVersion::from_number(key?.value.try_into().ok()?)
}

/// Checks the key's range, and that its simulation can play everything in `level`.
pub(super) fn validate(parsed: &Option<Located<i64>>, level: &Level, validator: &mut Validator) {
    validator.begin(LevelPart::General);
    validator.number("simulation", parsed, SimVersion::V1.number()..=SimVersion::NEWEST.number());
    if let Some(parsed) = parsed
        && level.version == SimVersion::V1
        && let Some(key) = first_key_of_version_2(level)
    {
        let simulation = level.version.number();
        validator.report(parsed, None, FlawKind::NotInThisSimulation { key, simulation });
    }
}

fn first_key_of_version_2(level: &Level) -> Option<&'static str> {
    let shares = level.modifier_shares;
    let aimed_power = level.powers.iter().find(|power| power.weapon().is_some());
    [
        ("field", level.field != Field::STANDARD),
        ("rail", matches!(level.mount, Mount::Rail(_))),
        ("pads", matches!(level.mount, Mount::Pads(_))),
        ("quota", matches!(level.goal, Goal::Quota(_))),
        ("seconds", matches!(level.goal, Goal::Timed(_))),
        ("boss", level.goal == Goal::Boss),
        ("gems", !level.gems.is_empty()),
        ("stone", shares.stone > 0),
        ("frost", shares.frost > 0),
        ("fuse", shares.fuse > 0),
        ("tide", level.tide.is_some()),
        ("mirrors", !level.mirrors.is_empty()),
    ]
    .into_iter()
    .find_map(|(key, is_used)| is_used.then_some(key))
    .or(aimed_power.map(|power| power.keyword()))
}
