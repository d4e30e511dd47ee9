//! [`Trigger`]: what a charm's rule waits for.
//!
//! A *clearing shot* is a fired ball that bursts balls, and a *link* is each further burst of the
//! chain reaction that follows.

use super::amount::Amount;
use crate::{
    level::keyword_enum,
    rules::Colour,
    track::{BALL_DIAMETER, Length},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Trigger {
    /// A second passes.
    Second,
    /// A plain ball is fired.
    Shot,
    /// A shot leaves the field, or stays in the chain.
    WastedShot,
    /// Any clearing shot.
    Clear,
    /// A clearing shot. A wasted shot starts the count again.
    Streak,
    /// A clearing shot that bursts at least this many balls, before any link.
    BigClear(u8),
    /// A clearing shot through a gap.
    GapClear,
    /// A clearing shot through a gap, or at a group that a gap has cut off from its chain.
    PastGap,
    /// A clearing shot from at least this many balls' widths away.
    FarClear(u8),
    /// A clearing shot that hits one of this many foremost balls of its chain.
    HeadClear(u8),
    /// A clearing shot with a wild ball.
    WildClear,
    /// A clearing shot with a ball that was swapped in.
    SwapClear,
    /// A clearing shot of this colour.
    Colour(ColourName),
    /// A clearing shot of the same colour as the previous one.
    SameColour,
    /// A clearing shot of a colour that the count does not have yet. Any other starts it again.
    NewColour,
    /// The link of this number, from 1, or a later one.
    Link(u8),
    /// A group of balls rolls back and closes a gap.
    GapShut,
    /// A power-up goes off.
    Power,
    /// A power-up, a weapon or a charm destroys one ball.
    BlastedBall,
    /// A gem is shot, or earned by a charm.
    Gem,
    /// The foremost ball passes this percentage of the danger zone before the pit.
    Danger(u8),
}

keyword_enum! {
    /// The balls' colours as the window draws them, in the order of [`Colour::ALL`].
    pub enum ColourName {
        Red = "red",
        Blue = "blue",
        Yellow = "yellow",
        Green = "green",
        Purple = "purple",
        White = "white",
    }
}

impl ColourName {
    pub fn colour(self) -> Colour {
        Colour::ALL[self as usize]
    }
}

/// What triggers ask about a clearing shot. The simulation describes the shots that have landed in
/// this way, and the bot those that it considers.
#[derive(Clone, Copy, Debug)]
pub struct ClearingShot {
    pub colour: Colour,
    /// How many balls burst before any link, the fired one included.
    pub balls: u32,
    pub is_through_gap: bool,
    /// From the shooter to the burst.
    pub distance: Length,
    /// Whether there is a gap in the chain behind the ball that was hit.
    pub is_cut_off: bool,
    /// How many balls of the chain are nearer to the pit than the one that was hit.
    pub balls_ahead: usize,
    pub is_wild: bool,
    /// Whether the triggers that wait for a colour count it, whatever its own colour is.
    pub is_every_colour: bool,
    pub was_swapped_in: bool,
    /// Whether the previous clearing shot had the same colour.
    pub repeats_colour: bool,
}

impl Trigger {
    /// Whether this trigger counts the shot. [`Self::NewColour`] also depends on the count so far.
    pub(crate) fn counts(self, shot: &ClearingShot) -> bool {
        match self {
            Self::Clear | Self::Streak | Self::NewColour => true,
            Self::BigClear(balls) => shot.balls >= balls.into(),
            Self::GapClear => shot.is_through_gap,
            Self::FarClear(balls) => shot.distance.0 >= BALL_DIAMETER.0 * i32::from(balls),
            Self::PastGap => shot.is_through_gap || shot.is_cut_off,
            Self::HeadClear(balls) => shot.balls_ahead < balls.into(),
            Self::WildClear => shot.is_wild,
            Self::SwapClear => shot.was_swapped_in,
            Self::Colour(name) => shot.is_every_colour || shot.colour == name.colour(),
            Self::SameColour => shot.is_every_colour || shot.repeats_colour,
            _ => false,
        }
    }

    pub(super) fn amount(self) -> Option<Amount> {
        Some(match self {
            Self::BigClear(balls) => Amount::new("big-clear", balls, 3..=20),
            Self::FarClear(balls) => Amount::new("far-clear", balls, 1..=40),
            Self::HeadClear(balls) => Amount::new("head-clear", balls, 1..=40),
            Self::Link(number) => Amount::new("link", number, 1..=9),
            Self::Danger(percent) => Amount::new("danger", percent, 1..=99),
            _ => return None,
        })
    }
}
