//! What a shot is worth, judged from the colours on screen as a player would.

use crate::{
    rules::Colour,
    sim::arcade::{Arcade, Bead, Chain},
    track::Angle,
};

const CLEAR: i32 = 100;
const BALL: i32 = 10;
const LINK: i32 = 70;
const POWER: i32 = 60;
const PAIR: i32 = 40;
const SPLIT_PAIR: i32 = -30;
/// The most that a clear gains by being near the pit.
const URGENCY: i32 = 50;

/// One side of a ball.
#[derive(Clone, Copy)]
pub(super) struct Seam<'a> {
    pub chain: &'a Chain,
    index: usize,
    pub is_ahead: bool,
}

/// The worth of firing along `aim` if the balls stood still, or `None` for a miss.
pub(super) fn of_shot(game: &Arcade<'_>, aim: Angle, colour: Colour, links: u32) -> Option<i32> {
    let contact = game.sight(aim)?;
    let chain = game.chains[contact.track];
    let seam = Seam { chain, index: contact.index(chain)?, is_ahead: contact.is_ahead };
    Some(seam.worth(colour, links))
}

impl<'a> Seam<'a> {
    pub fn all(chain: &'a Chain) -> impl Iterator<Item = Self> {
        let sides = move |index| [false, true].map(|is_ahead| Self { chain, index, is_ahead });
        (0..chain.beads.len()).flat_map(sides)
    }

    pub fn bead(&self) -> &Bead {
        &self.chain.beads[self.index]
    }

    /// The worth of putting `colour` here, foreseeing at most `links` links.
    pub fn worth(&self, colour: Colour, links: u32) -> i32 {
        let beads = &self.chain.beads;
        let at = self.index + usize::from(self.is_ahead);
        let is_inside = (1..beads.len()).contains(&at) && !self.chain.has_gap_behind(at);
        let behind = if is_inside || self.is_ahead { self.row_behind(at, colour) } else { 0 };
        let ahead = if is_inside || !self.is_ahead { self.row_ahead(at, colour) } else { 0 };
        match behind + ahead {
            0 if is_inside && beads[at - 1].colour == beads[at].colour => return SPLIT_PAIR,
            0 => return 0,
            1 => return PAIR,
            _ => {}
        }
        let (mut gone, mut worth) = (at - behind..at + ahead, CLEAR);
        for _ in 0..links {
            let Some(&Bead { colour, .. }) = beads.get(gone.end) else { break };
            let (behind, ahead) =
                (self.row_behind(gone.start, colour), self.row_ahead(gone.end, colour));
            if behind == 0 || behind + ahead < 3 {
                // Two that meet are at least a new pair.
                worth += if behind > 0 { PAIR / 2 } else { 0 };
                break;
            }
            gone = gone.start - behind..gone.end + ahead;
            worth += LINK;
        }
        let marks = beads[gone.clone()].iter().filter(|bead| bead.mark.is_some()).count();
        let urgency = URGENCY * self.bead().place.0 / self.chain.path().end().0;
        worth + BALL * gone.len() as i32 + POWER * marks as i32 + urgency
    }

    /// How many touching balls of `colour` end just before the index `at`.
    fn row_behind(&self, at: usize, colour: Colour) -> usize {
        let belongs = |&index: &usize| {
            self.chain.beads[index].colour == colour
                && (index + 1 == at || !self.chain.has_gap_behind(index + 1))
        };
        (0..at).rev().take_while(belongs).count()
    }

    /// How many touching balls of `colour` begin at the index `at`.
    fn row_ahead(&self, at: usize, colour: Colour) -> usize {
        let belongs = |&index: &usize| {
            self.chain.beads[index].colour == colour
                && (index == at || !self.chain.has_gap_behind(index))
        };
        (at..self.chain.beads.len()).take_while(belongs).count()
    }
}
