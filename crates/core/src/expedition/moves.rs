//! [`Move`]: all that can happen to a run, which is a choice of the player or a game's result.

use crate::{game::Steps, rules::Outcome, sim::Simulation};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Move {
    Choice(Choice),
    Game(GameResult),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Choice {
    /// Goes to one of [`Run::next_places`](super::Run::next_places), by its lane.
    Go { lane: usize },
    /// Takes one of [`Run::offers`](super::Run::offers). `give_up` is the slot of the charm to give
    /// up for it, and is set exactly if [`Run::needs_slot`](super::Run::needs_slot).
    Take { offer: usize, give_up: Option<usize> },
    /// Skips a draft for gems, leaves a shop or a shrine, or gives a puzzle up.
    Leave,
    /// Ends the run as lost.
    Abandon,
}

/// What a run keeps of a game that has ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct GameResult {
    pub outcome: Outcome,
    pub length: Steps,
    /// The points of an arcade game, or the shots of a puzzle.
    pub score: u32,
    /// The gems that were shot.
    pub gems: u32,
}

impl GameResult {
    /// `None` while the game is going on. A lost puzzle goes on, because Undo can take that back.
    pub fn of(simulation: &Simulation) -> Option<Self> {
        let ending = simulation.ending()?;
        let is_final = ending.outcome == Outcome::Won || simulation.turns().is_none();
        is_final.then(|| Self {
            outcome: ending.outcome,
            length: ending.at,
            score: simulation.score(),
            gems: simulation.gems(),
        })
    }
}

/// Why a run refuses a move. The run stays as it was.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum IllegalMove {
    #[error("the run is not at a point where that can be done")]
    WrongStage,
    #[error("no path leads to that stop")]
    NoPath,
    #[error("there is no such offer, or it has been taken")]
    NoSuchOffer,
    #[error("there are too few gems")]
    TooFewGems,
    #[error("the last life cannot be given")]
    LastLife,
    #[error("there is no room for another life or slot")]
    AtTheLimit,
    #[error("a charm is given up when all slots are full, and only then")]
    WrongSlot,
}
