//! The editor's tools, and which objects each one works on.

use super::{FieldObject, StretchKind};

/// Decides what a click or a drag on the field does.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Tool {
    /// Selects, moves, rotates and scales anything.
    #[default]
    Select,
    /// Draws a track freehand.
    Draw,
    /// Lays a track point by point, or extends a track or the rail.
    Points,
    Tunnel,
    Bridge,
    /// Places a shooter that stands still.
    Shooter,
    /// Draws the rail, a line that the shooter slides on, freehand.
    Rail,
    /// Places the spots that the shooter hops between.
    Pads,
    /// Places a spot where bonus targets appear.
    Gem,
    /// Drags out a wall that shots bounce off.
    Mirror,
    /// Drags out a circle that the tide floods.
    Pool,
    /// Adds points to the boss's route.
    Boss,
    /// Places a piece of scenery.
    Landmark,
}

impl Tool {
    pub const ALL: [Self; 13] = [
        Self::Select,
        Self::Draw,
        Self::Points,
        Self::Tunnel,
        Self::Bridge,
        Self::Shooter,
        Self::Rail,
        Self::Pads,
        Self::Gem,
        Self::Mirror,
        Self::Pool,
        Self::Boss,
        Self::Landmark,
    ];

    /// Whether this tool shows the points of `object`, and lets the pointer drag them.
    pub fn edits(self, object: FieldObject) -> bool {
        matches!(
            (self, object),
            (Self::Select, _)
                | (Self::Draw | Self::Points, FieldObject::Track(_))
                | (Self::Points | Self::Rail, FieldObject::Rail)
                | (Self::Shooter, FieldObject::Shooter)
                | (Self::Pads, FieldObject::Pads)
                | (Self::Gem, FieldObject::Gems)
                | (Self::Mirror, FieldObject::Mirror(_))
                | (Self::Pool, FieldObject::Pools)
                | (Self::Boss, FieldObject::BossRoute | FieldObject::TwinRoute)
                | (Self::Landmark, FieldObject::Landmarks)
        )
    }

    /// The kind of stretch that this tool adds to a track, if it adds one.
    pub fn stretch_kind(self) -> Option<StretchKind> {
        match self {
            Self::Tunnel => Some(StretchKind::Tunnel),
            Self::Bridge => Some(StretchKind::Bridge),
            _ => None,
        }
    }

    /// Whether crossings show a switch, which changes which track is on top.
    pub fn flips_crossings(self) -> bool {
        matches!(self, Self::Select | Self::Draw | Self::Bridge)
    }
}
