//! [`ColourSupply`]: picks the colours of the shooter's balls, so that they are always of some use.
//!
//! Balls wait behind a track's *gate* until they enter it. The *opening rush* is the run at the
//! start of a game that brings the first of them in quickly.

use smallvec::SmallVec;

use super::{ArcadeConfig, Chain, ChainBall};
use crate::{rng::Rng, rules::Colour};

/// One flag for each colour, by [`Colour::index`].
type ColourFlags = [bool; Colour::ALL.len()];

/// Which colours the chains have at one moment.
#[derive(Default)]
pub(super) struct ColourSupply {
    present: ColourFlags,
    /// The colours that two consecutive balls have, so that one shot can clear them.
    paired: ColourFlags,
}

impl ColourSupply {
    /// The colours on the tracks, including the balls of an opening rush that is still to come. If
    /// there are none, the colours of the next few balls behind the gates.
    pub fn of<'a>(chains: impl Iterator<Item = &'a Chain>, config: &ArcadeConfig) -> Self {
        let (mut on_tracks, mut behind_gates) = (Self::default(), Self::default());
        for chain in chains {
            let front_to_gate = chain.balls.iter().rev().map(ChainBall::matching_colour);
            let upcoming = || chain.queue.upcoming().map(Some);
            on_tracks.add(front_to_gate.chain(upcoming().take(chain.rush_cells_left as usize)));
            behind_gates.add(upcoming().take(config.physics.shots.preview_balls));
        }
        if on_tracks.is_empty() { behind_gates } else { on_tracks }
    }

    /// Adds consecutive balls. A stone is `None`.
    fn add(&mut self, balls: impl Iterator<Item = Option<Colour>>) {
        let mut previous = None;
        for ball in balls {
            if let Some(colour) = ball {
                self.present[colour.index()] = true;
                self.paired[colour.index()] |= previous == ball;
            }
            previous = ball;
        }
    }

    pub fn is_empty(&self) -> bool {
        !self.present.contains(&true)
    }

    pub fn contains(&self, colour: Colour) -> bool {
        self.present[colour.index()]
    }

    /// A random colour for one of the shooter's two balls, given the `other` one. If the other has
    /// no pair to hit, this one does, unless there is no pair at all.
    pub fn pick(&self, rng: &mut Rng, other: Option<Colour>) -> Colour {
        let other_lacks_pair = other.is_some_and(|colour| !self.paired[colour.index()]);
        let needs_pair = other_lacks_pair && self.paired.contains(&true);
        let allowed = if needs_pair { self.paired } else { self.present };
        let choices: SmallVec<[_; Colour::ALL.len()]> =
            Colour::ALL.into_iter().filter(|colour| allowed[colour.index()]).collect();
        rng.pick(&choices).or(other).unwrap_or(Colour::A)
    }
}
