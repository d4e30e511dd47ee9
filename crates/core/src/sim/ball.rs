//! [`ChainBall`]: one ball on an arcade track. Chains hold them, and events carry copies of the
//! balls that have burst.
//!
//! The rules see a track as a *board* of cells, each one ball long. A fired ball that stays in the
//! chain *wedges* in: it slides from where it hit into the room that its neighbours open.

use crate::{
    game::Steps,
    rules::{Cell, Colour},
    track::{Length, Point, TrackPos},
};

/// Identifies a ball among those of its track, for as long as the ball exists.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct BallId(pub u32);

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct ChainBall {
    pub id: BallId,
    /// A ball that has turned to stone keeps its colour here: see [`Self::matching_colour`].
    pub colour: Colour,
    pub modifier: Option<BallModifier>,
    /// Whether the ball came from the shooter rather than from the start of the track.
    pub(super) was_fired: bool,
    /// The ball's cell on the board, which is all that the rules know of its place.
    pub cell: Cell,
    /// How far along the track the ball is. It moves smoothly, so it may lag behind `cell`.
    pub pos: TrackPos,
    /// The ball's centre on the field.
    pub point: Point,
    /// `pos` and `point` one step ago.
    pub previous: (TrackPos, Point),
    /// While a fired ball wedges in: how much of a cell its neighbours have yet to open for it.
    pub(super) wedge_remaining: TrackPos,
    /// Where a fired ball touched the chain, relative to its place in it: along the track.
    pub(super) entry_along: TrackPos,
    /// Where a fired ball touched the chain: its signed distance from the track's centre line.
    pub(super) entry_aside: Length,
    /// Set on the hindmost ball of a group that is moving back to close a gap.
    pub(super) draw_back: Option<DrawBack>,
}

impl ChainBall {
    /// The colour that the ball matches, or `None` for a stone.
    pub fn matching_colour(&self) -> Option<Colour> {
        (self.modifier != Some(BallModifier::Stone)).then_some(self.colour)
    }

    /// The colour that the board holds for this ball, which is [`Colour::STONE`] for a stone.
    pub(crate) fn board_colour(&self) -> Colour {
        self.matching_colour().unwrap_or(Colour::STONE)
    }

    pub(crate) fn has_fuse(&self) -> bool {
        matches!(self.modifier, Some(BallModifier::Fuse(_)))
    }

    pub(super) fn is_wedging(&self) -> bool {
        self.wedge_remaining > TrackPos::ZERO
    }
}

/// What makes a ball differ from a plain one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BallModifier {
    /// The ball matches nothing.
    Stone,
    /// The ball's first match only cracks the ice.
    Ice,
    /// The ice has cracked. The ball looks different, but follows the rules of a plain one.
    Cracked,
    /// The chain surges forward unless the ball bursts within this time.
    Fuse(Steps),
}

/// The motion of a group towards the group behind it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct DrawBack {
    /// Which link of a chain reaction it is if the groups clear when they meet. 0 begins a new one.
    pub link: u32,
    /// Whether the group moves even if the gap's ends differ in colour, as after a chain reaction.
    pub is_forced: bool,
    pub speed: TrackPos,
}

impl DrawBack {
    pub fn new(link: u32, is_forced: bool) -> Self {
        Self { link, is_forced, speed: TrackPos::ZERO }
    }
}
