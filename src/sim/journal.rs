//! What the simulation tells the view, the trace and the timeline.

use bevy_ecs::prelude::*;

use super::arcade::Bead;
use crate::{
    formats::{level::Power, orders::Steps},
    rules::{Event, Outcome},
    track::Point,
};

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Happening {
    Fired,
    Ended(Outcome),
    /// Turn-based: a rule applied.
    Rule(Event),
    Undone,
    RushBegan,
    Swapped,
    /// A shot stayed in the chain.
    Wedged(Point),
    /// A shot left the field.
    Missed,
    /// A gap snapped shut.
    Met(Point),
    Burst(Burst),
    Bonus {
        kind: Bonus,
        points: u32,
        at: Point,
    },
    PowerAppeared(Point),
    PowerUsed {
        power: Power,
        at: Point,
        delay: Steps,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Bonus {
    /// This many clearing shots in a row.
    Streak(u32),
    Gap,
}

/// Balls that vanish together.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Burst {
    pub track: usize,
    pub beads: Vec<Bead>,
    pub cause: Cause,
    /// How many links of its chain reaction came before it.
    pub link: u32,
    /// The rules settle a chain reaction at once; this is when the link is to be seen.
    pub delay: Steps,
    pub points: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Cause {
    /// With the width, in cells, of the gap that the shot flew through.
    Shot {
        gap: Option<u32>,
    },
    /// The rows on both sides of a new gap.
    Link,
    Meeting,
    Power,
}

impl Burst {
    /// Where the middle ball was.
    pub fn middle(&self) -> Point {
        self.beads.get(self.beads.len() / 2).map(|bead| bead.point).unwrap_or_default()
    }
}

/// The last step's happenings. A headless contest keeps none: one shot may have millions.
#[derive(Resource)]
pub(super) struct Journal {
    entries: Vec<Happening>,
    is_kept: bool,
}

impl Journal {
    pub fn new(is_kept: bool) -> Self {
        Self { entries: Vec::new(), is_kept }
    }

    #[inline]
    pub fn note(&mut self, happening: Happening) {
        if self.is_kept {
            self.entries.push(happening);
        }
    }

    pub fn entries(&self) -> &[Happening] {
        &self.entries
    }

    pub fn turn_page(&mut self) {
        self.entries.clear();
    }
}
