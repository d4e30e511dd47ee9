//! [`Charms`]: the state of a game's charms.

use std::sync::Arc;

use bevy_ecs::prelude::*;

use crate::{
    charm::{Charm, CharmRule, ClearingShot, Effect, Modifier, Trigger},
    game::Steps,
    rules::Colour,
    sim::{CharmAct, SimEvent, arcade::BallId, events::EventLog},
    track::{Point, TrackPos},
};

/// A charm is named by its index in [`Self::held`].
#[derive(Resource, Clone)]
pub struct Charms {
    pub held: Arc<[Charm]>,
    /// When each charm last acted.
    pub acted_at: Vec<Option<Steps>>,
    pub darts: Vec<Dart>,
    /// How much longer the chains stand still.
    pub stop_left: Steps,
    /// Whether any chain has a gap.
    pub has_gap: bool,
    /// The rules of all charms, in order.
    pub(super) rules: Vec<RuleState>,
    pub(super) pending: Vec<PendingEffect>,
    /// How far into the danger zone the foremost ball was after the previous step, in percent.
    pub(super) danger: i32,
    pub(super) landing: Landing,
    /// The colour of the latest clearing shot.
    pub(crate) cleared_colour: Option<Colour>,
    /// How many shards have been fired, which gives each its place in the order of shots.
    pub(super) shards_fired: u32,
}

#[derive(Clone)]
pub(super) struct RuleState {
    pub charm: usize,
    pub rule: CharmRule,
    /// How often the trigger has happened towards the next effect.
    pub count: u32,
    /// The colours that a [`Trigger::NewColour`] has counted, by [`Colour::index`].
    pub colours: [bool; Colour::ALL.len()],
    pub acts: u32,
    pub acts_since_shot: u32,
}

/// The facts of a [`ClearingShot`] that its burst no longer shows, for the latest ball to hit a
/// chain.
#[derive(Clone, Copy, Default)]
pub(super) struct Landing {
    pub is_cut_off: bool,
    pub balls_ahead: usize,
    pub is_wild: bool,
}

/// Where a trigger happened, and with which colour.
#[derive(Clone, Copy)]
pub(super) struct Spot {
    pub point: Point,
    /// The track's index and the place on it, for a burst.
    pub on_track: Option<(usize, TrackPos)>,
    pub colour: Colour,
}

#[derive(Clone, Copy)]
pub(super) struct PendingEffect {
    pub charm: usize,
    pub effect: Effect,
    pub spot: Spot,
    pub due_at: Steps,
}

/// A charm's missile, which follows one ball and bursts it. Nothing can get in its way.
#[derive(Clone, Copy)]
pub struct Dart {
    pub charm: usize,
    pub from: Point,
    /// Where its ball is, or last was.
    pub to: Point,
    pub launched_at: Steps,
    pub lands_at: Steps,
    pub(super) track: usize,
    pub(super) ball: BallId,
}

/// How near a charm is to its next effect.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct CharmCounter {
    pub count: u32,
    pub needed: u32,
}

impl RuleState {
    pub fn is_used_up(&self) -> bool {
        self.rule.times.is_some_and(|times| self.acts >= times.into())
    }

    /// Whether the rule counts its trigger at this danger.
    pub fn is_counting(&self, danger: i32) -> bool {
        !self.is_used_up() && (danger > 0 || !self.rule.needs_danger)
    }

    pub fn needed(&self) -> u32 {
        self.rule.every.max(1).into()
    }
}

impl Charms {
    pub(super) fn new(held: Arc<[Charm]>) -> Self {
        let rules = held.iter().enumerate().flat_map(|(charm, data)| {
            data.rules.iter().map(move |&rule| RuleState {
                charm,
                rule,
                count: 0,
                colours: Default::default(),
                acts: 0,
                acts_since_shot: 0,
            })
        });
        Self {
            rules: rules.collect(),
            acted_at: vec![None; held.len()],
            darts: Vec::new(),
            stop_left: Steps::ZERO,
            has_gap: false,
            pending: Vec::new(),
            danger: 0,
            landing: Landing::default(),
            cleared_colour: None,
            shards_fired: 0,
            held,
        }
    }

    /// The counter of a charm's first rule that needs its trigger more than once.
    pub fn counter(&self, charm: usize) -> Option<CharmCounter> {
        let rule = self.rules_of(charm).find(|rule| rule.needed() > 1)?;
        Some(CharmCounter { count: rule.count, needed: rule.needed() })
    }

    /// Whether a charm can do nothing more in this game.
    pub fn is_used_up(&self, charm: usize) -> bool {
        self.held[charm].modifiers.is_empty() && self.rules_of(charm).all(RuleState::is_used_up)
    }

    /// Whether a charm that works only at times, in danger or while there is a gap, works now.
    pub fn is_switched_on(&self, charm: usize) -> bool {
        let needs_gap = |modifier: &Modifier| matches!(modifier, Modifier::TempoWithGap(_));
        (self.has_gap && self.held[charm].modifiers.iter().any(needs_gap))
            || self.rules_of(charm).any(|it| it.rule.needs_danger && it.is_counting(self.danger))
    }

    fn rules_of(&self, charm: usize) -> impl Iterator<Item = &RuleState> {
        self.rules.iter().filter(move |rule| rule.charm == charm)
    }

    /// The effects that a clearing shot with this many links would bring nearer, each with how
    /// many such shots it still needs.
    pub(crate) fn advanced_by(
        &self,
        shot: ClearingShot,
        links: u32,
    ) -> impl Iterator<Item = (Effect, u32)> {
        let is_advanced = move |state: &&RuleState| match state.rule.when {
            Trigger::NewColour => !state.colours[shot.colour.index()],
            Trigger::Link(number) => links >= number.into(),
            trigger => trigger.counts(&shot),
        };
        let rules = self.rules.iter().filter(|rule| rule.is_counting(self.danger));
        rules.filter(is_advanced).map(|state| (state.rule.effect, state.needed() - state.count))
    }

    /// Whether the triggers that wait for a colour count every burst of a wild ball.
    pub(crate) fn is_wild_every_colour(&self) -> bool {
        self.modifiers().any(|(_, modifier)| modifier == Modifier::WildIsEveryColour)
    }

    /// Every modifier, with its charm.
    pub(super) fn modifiers(&self) -> impl Iterator<Item = (usize, Modifier)> {
        let charms = self.held.iter().enumerate();
        charms.flat_map(|(charm, data)| data.modifiers.iter().map(move |&it| (charm, it)))
    }

    pub(super) fn report(&mut self, act: CharmAct, now: Steps, log: &mut EventLog) {
        self.acted_at[act.charm] = Some(now);
        log.push(SimEvent::CharmActed(act));
    }
}
