//! A landmark in a replay. It is held to the level file's limits.

use serde::{Deserialize, Serialize};

use crate::{
    formats::level::v2::landmarks::{LandmarkKind, OFF_FIELD, SIZE, TURN},
    level,
    track::{Field, Length},
};

#[derive(Serialize, Deserialize)]
pub(super) struct Landmark {
    kind: LandmarkKind,
    at: [i32; 2],
    size: u16,
    turn: i16,
}

impl Landmark {
    pub fn of(&level::Landmark { kind, at, size, turn }: &level::Landmark) -> Option<Self> {
        Some(Self { kind: LandmarkKind::of(kind)?, at: at.into(), size, turn })
    }

    pub fn build(self, field: Field) -> Option<level::Landmark> {
        let Self { kind, at, size, turn } = self;
        let is_near = field.contains(at.into(), Length::units(OFF_FIELD));
        (is_near && SIZE.contains(&size) && TURN.contains(&turn)).then(|| level::Landmark {
            kind: kind.into(),
            at: at.into(),
            size,
            turn,
        })
    }
}
