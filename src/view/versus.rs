//! What the HUD, the attacks and the menus of Versus share: each side's colour and name, and the
//! two fields of the match that is shown.

use bevy::prelude::*;
use zuma_core::{
    game::Steps,
    versus::{Contestant, Side},
};

use crate::{
    app::{GameFrame, MatchStanding},
    locale::{Phrase, boss_name, phrase},
};

/// Jade on the left and ruby on the right, like the two scarabs.
pub(crate) fn side_colour(side: Side) -> Color {
    match side {
        Side::Left => Color::srgb(0.3, 0.95, 0.72),
        Side::Right => Color::srgb(1.0, 0.46, 0.38),
    }
}

pub(crate) fn contestant_name(contestant: &Contestant, side: Side) -> Phrase {
    match (contestant.boss, &contestant.name) {
        (Some(boss), _) => boss_name(boss),
        (None, Some(name)) => name.into(),
        (None, None) => phrase!("versus-player", number = u32::from(side.number())),
    }
}

/// One of the two shown fields of a Versus round.
pub(super) struct MatchField<'a> {
    pub frame: &'a GameFrame<'a>,
    pub standing: &'a MatchStanding,
}

impl MatchField<'_> {
    pub fn name(&self) -> Phrase {
        contestant_name(&self.standing.contestant, self.standing.side)
    }

    fn ended_at(&self) -> Option<Steps> {
        self.frame.simulation().ending().map(|ending| ending.at)
    }
}

/// The Versus round that is on screen.
pub(super) struct ShownRound<'a> {
    /// The left field and the right one.
    pub fields: [MatchField<'a>; 2],
}

impl<'a> ShownRound<'a> {
    /// `None` unless both fields of a round are among `frames`.
    pub fn among(frames: &'a [GameFrame<'a>]) -> Option<Self> {
        let [left, right] = Side::BOTH.map(|side| {
            frames.iter().find_map(|frame| {
                let standing = frame.standing.as_ref().filter(|it| it.side == side)?;
                Some(MatchField { frame, standing })
            })
        });
        Some(Self { fields: [left?, right?] })
    }

    pub fn field(&self, side: Side) -> &MatchField<'a> {
        &self.fields[side.index()]
    }

    /// The seconds that the field which is ahead has run. Over a network that is the player's own.
    pub fn seconds(&self) -> f32 {
        self.fields[0].frame.seconds().max(self.fields[1].frame.seconds())
    }

    /// The round's winner and the seconds since it ended, once both fields have.
    pub fn result(&self) -> Option<(&MatchField<'a>, f32)> {
        let end = self.fields[0].ended_at()?.max(self.fields[1].ended_at()?);
        let winner = self.fields.iter().find(|field| field.standing.wins_round)?;
        Some((winner, winner.frame.seconds_since(end)))
    }

    /// The rounds that a side has won, with this one once it is over.
    pub fn wins(&self, side: Side) -> u32 {
        let has_won = self.result().is_some_and(|(winner, _)| winner.standing.side == side);
        self.field(side).standing.earlier_wins + u32::from(has_won)
    }
}
