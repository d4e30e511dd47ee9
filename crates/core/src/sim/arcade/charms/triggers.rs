//! Counts each step's events for the charms' rules, and queues the effects that are due.
//!
//! A *clearing shot* is a fired ball that bursts balls, and a *link* is each further burst of the
//! chain reaction that follows.

use bevy_ecs::prelude::*;

use super::state::{Charms, Landing, PendingEffect, RuleState, Spot};
use crate::{
    charm::{ClearingShot, Effect, Trigger},
    game::Steps,
    level::Weapon,
    sim::{
        Bonus, Burst, BurstCause, CharmAct, SimEvent,
        arcade::{ArcadeConfig, Chain, Projectile, Shooter, track_query::TrackQuery},
        state::CurrentStep,
    },
};

/// How often one rule can act between two of the player's shots. Charms may trigger each other, and
/// this limit is what makes every such loop end. It does not apply to a rule that counts seconds,
/// which no charm can trigger.
pub(in crate::sim::arcade) const MAX_ACTS_PER_SHOT: u32 = 6;

/// Something that a trigger may count.
#[derive(Clone, Copy)]
enum Occurrence {
    /// One that a trigger without a number stands for.
    Plain(Trigger),
    Clear(ClearingShot),
    /// A link, with its number from 1.
    Link(u32),
    /// This many balls were destroyed without a match.
    Blast(u32),
    /// The danger rose between these percentages.
    Danger {
        from: i32,
        to: i32,
    },
}

/// Looks at the ball that is about to enter a chain, while that chain is still whole.
pub(super) fn note_landing(
    mut charms: ResMut<Charms>,
    shots: Query<&Projectile>,
    tracks: TrackQuery,
) {
    let balls = shots.iter().filter(|shot| shot.destructive_weapon().is_none());
    let landing = balls.filter_map(|shot| Some((shot, shot.contact?.insertion_point()?)));
    if let Some((shot, place)) = landing.min_by_key(|(shot, _)| shot.firing_order)
        && let Some(chain) = tracks.chains().nth(place.track)
        && let Some(index) = chain.index_of(place.ball)
    {
        charms.landing = Landing {
            is_cut_off: chain.is_cut_off(index),
            balls_ahead: chain.balls.len() - 1 - index,
            is_wild: shot.weapon == Some(Weapon::Wild),
        };
    }
}

pub(super) fn count_triggers(
    charms: ResMut<Charms>,
    tracks: TrackQuery,
    shooter: Res<Shooter>,
    config: Res<ArcadeConfig>,
    step: Res<CurrentStep>,
) {
    let (charms, now) = (charms.into_inner(), step.now);
    let spot_at = |point| Spot { point, on_track: None, colour: shooter.loaded };
    let at_shooter = spot_at(shooter.point);
    let most_in_danger = tracks.chains().max_by_key(|chain| chain.danger());
    let danger = most_in_danger.map_or(0, Chain::danger);

    // The shot that ends a danger still counts as fired in it.
    let from = charms.danger;
    charms.danger = from.max(danger);
    if danger > from
        && let Some(head) = most_in_danger.and_then(|chain| chain.balls.last())
    {
        charms.count(Occurrence::Danger { from, to: danger }, spot_at(head.point), now);
    }
    if now.0.is_multiple_of(Steps::PER_SECOND) {
        charms.count(Occurrence::Plain(Trigger::Second), at_shooter, now);
    }
    for event in step.log.entries() {
        let (trigger, spot, delay) = match *event {
            SimEvent::Fired => {
                charms.rules.iter_mut().for_each(|rule| rule.acts_since_shot = 0);
                if step.log.entries().iter().any(|event| matches!(event, SimEvent::WeaponFired(_)))
                {
                    continue;
                }
                (Trigger::Shot, at_shooter, Steps::ZERO)
            }
            SimEvent::Missed => (Trigger::WastedShot, at_shooter, Steps::ZERO),
            SimEvent::Wedged(at) => (Trigger::WastedShot, spot_at(at), Steps::ZERO),
            SimEvent::BallsCollided(at) => (Trigger::GapShut, spot_at(at), Steps::ZERO),
            SimEvent::PowerUsed { at, delay, .. } => (Trigger::Power, spot_at(at), delay),
            SimEvent::Bonus { kind: Bonus::Gem, at, .. } => {
                (Trigger::Gem, spot_at(at), Steps::ZERO)
            }
            SimEvent::CharmActed(CharmAct { effect: Some(Effect::Gems(gems)), at, .. }) => {
                for _ in 0..gems {
                    charms.count(Occurrence::Plain(Trigger::Gem), spot_at(at), now);
                }
                continue;
            }
            SimEvent::Burst(ref burst) => {
                let Some(chain) = tracks.chains().nth(burst.track) else { continue };
                count_burst(charms, burst, chain, &shooter, now + config.physics.blast_delay);
                continue;
            }
            _ => continue,
        };
        charms.count(Occurrence::Plain(trigger), spot, now + delay);
    }
    charms.danger = danger;
}

/// `earliest` is when an effect would be due if the burst were shown at once.
fn count_burst(
    charms: &mut Charms,
    burst: &Burst,
    chain: &Chain,
    shooter: &Shooter,
    earliest: Steps,
) {
    let Some(middle) = burst.balls.get(burst.balls.len() / 2) else { return };
    let (colour, balls) = (middle.colour, burst.balls.len() as u32);
    let spot = Spot { point: middle.point, on_track: Some((burst.track, middle.pos)), colour };
    let (occurrence, delay) = match burst.cause {
        BurstCause::Shot { gap, .. } => {
            let Landing { is_cut_off, balls_ahead, is_wild } = charms.landing;
            let shot = ClearingShot {
                colour,
                balls,
                is_through_gap: gap.is_some(),
                distance: shooter.point.distance(middle.point),
                is_cut_off,
                balls_ahead,
                is_wild,
                is_every_colour: is_wild && charms.is_wild_every_colour(),
                was_swapped_in: shooter.fired_swapped_ball,
                repeats_colour: charms.cleared_colour.replace(colour) == Some(colour),
            };
            // The chain pauses while the shot's links are shown, and the effect waits for them too.
            (Occurrence::Clear(shot), chain.pause)
        }
        // A gap that no shot has opened begins its chain reaction at 0.
        BurstCause::Link | BurstCause::GapClosed => {
            (Occurrence::Link(burst.link.max(1)), burst.delay)
        }
        BurstCause::Power | BurstCause::Charm => (Occurrence::Blast(balls), burst.delay),
        BurstCause::Crumble => return,
    };
    charms.count(occurrence, spot, earliest + delay);
}

impl Charms {
    /// Shows an occurrence to every rule, and queues an effect for each count that it completes.
    fn count(&mut self, occurrence: Occurrence, spot: Spot, due_at: Steps) {
        let danger = self.danger;
        for state in self.rules.iter_mut().filter(|state| state.is_counting(danger)) {
            state.add(occurrence);
            while state.count >= state.needed() {
                state.count -= state.needed();
                state.colours = Default::default();
                let (charm, effect) = (state.charm, state.rule.effect);
                // A weapon waits until the shooter is free, and a charm keeps only one waiting.
                let is_waiting = matches!(effect, Effect::Load(_))
                    && self.pending.iter().any(|it| (it.charm, it.effect) == (charm, effect));
                if state.can_act() && !is_waiting {
                    state.acts += 1;
                    state.acts_since_shot += 1;
                    self.pending.push(PendingEffect { charm, effect, spot, due_at });
                }
            }
        }
    }
}

impl RuleState {
    fn add(&mut self, occurrence: Occurrence) {
        let times = match (self.rule.when, occurrence) {
            (Trigger::Streak, Occurrence::Plain(Trigger::WastedShot)) => {
                self.count = 0;
                0
            }
            (Trigger::NewColour, Occurrence::Clear(shot)) => {
                if self.colours[shot.colour.index()] {
                    (self.count, self.colours) = Default::default();
                }
                self.colours[shot.colour.index()] = true;
                1
            }
            (trigger, Occurrence::Plain(other)) => (trigger == other).into(),
            (trigger, Occurrence::Clear(shot)) => trigger.counts(&shot).into(),
            (Trigger::Link(first), Occurrence::Link(number)) => (number >= first.into()).into(),
            (Trigger::BlastedBall, Occurrence::Blast(balls)) => balls,
            (Trigger::Danger(percent), Occurrence::Danger { from, to }) => {
                (from + 1..=to).contains(&i32::from(percent)).into()
            }
            _ => 0,
        };
        self.count += times;
    }

    fn can_act(&self) -> bool {
        !self.is_used_up()
            && (self.rule.when == Trigger::Second || self.acts_since_shot < MAX_ACTS_PER_SHOT)
    }
}
