//! [`Attacks`]: what a Versus field earns, cancels, sends and receives.
//!
//! A *link* is each further burst of a chain reaction, and a *large burst* has many balls.

use bevy_ecs::prelude::*;

use super::TargetBall;
use crate::{
    game::{AttackKind, Order, Steps, StrengthRules, VersusAttack, VersusRules},
    sim::{Burst, BurstCause, SimEvent, VersusEvent, arcade::ArcadeConfig, state::CurrentStep},
    track::Point,
};

/// Exists only in a field of a Versus round.
#[derive(Resource, Clone)]
pub struct Attacks {
    /// The other field's attacks that have arrived and not yet landed, the oldest first.
    pub waiting: Vec<WaitingAttack>,
    /// This field's attacks that are still flying to the other.
    pub sent: Vec<SentAttack>,
    /// The chains' speed, in percent of what it was at the start.
    pub tempo_percent: u32,
    pub tempo_rises_at: Steps,
    /// All that was sent in this round, in the order of [`AttackKind::ALL`].
    pub strength_sent: [u32; AttackKind::ALL.len()],
    /// All that this field has cancelled in this round.
    pub strength_cancelled: u32,
    /// The fraction of a point of strength that a handicap has left over, in hundredths.
    carried_hundredths: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct WaitingAttack {
    /// What is left of it after the handicap and any cancelling.
    pub attack: VersusAttack,
    pub arrived_at: Steps,
    pub lands_at: Steps,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SentAttack {
    pub attack: VersusAttack,
    /// The burst that earned it.
    pub from: Point,
    pub sent_at: Steps,
    pub arrives_at: Steps,
}

impl Attacks {
    pub(super) fn new(rules: &VersusRules) -> Self {
        Self {
            waiting: Vec::new(),
            sent: Vec::new(),
            tempo_percent: 100,
            tempo_rises_at: rules.tempo.rise_steps.steps(),
            strength_sent: Default::default(),
            strength_cancelled: 0,
            carried_hundredths: 0,
        }
    }

    pub fn strength_waiting(&self) -> u32 {
        self.waiting.iter().map(|waiting| u32::from(waiting.attack.strength)).sum()
    }

    /// Takes up to `strength` off the waiting attacks, the oldest first, and returns how much it
    /// took.
    fn cancel(&mut self, strength: u8) -> u8 {
        let mut left = strength;
        self.waiting.retain_mut(|WaitingAttack { attack, .. }| {
            let taken = attack.strength.min(left);
            (attack.strength, left) = (attack.strength - taken, left - taken);
            attack.strength > 0
        });
        self.strength_cancelled += u32::from(strength - left);
        strength - left
    }
}

/// Queues the attacks among the step's orders, weakened by the field's handicap.
pub(super) fn receive_attacks(
    mut attacks: ResMut<Attacks>,
    config: Res<ArcadeConfig>,
    mut step: ResMut<CurrentStep>,
) {
    /// No round between real players comes near this. It bounds the work that a file can cause.
    const MAX_WAITING: usize = 64;
    let CurrentStep { now, ref orders, ref mut log, .. } = *step;
    let Some(terms) = &config.versus else { return };
    for order in orders.iter() {
        let Order::Attack(VersusAttack { kind, strength }) = order else { continue };
        let hundredths =
            attacks.carried_hundredths + u32::from(strength) * terms.handicap().attacks.get();
        attacks.carried_hundredths = hundredths % 100;
        let attack = VersusAttack { kind, strength: (hundredths / 100) as u8 };
        if attack.strength > 0 && attacks.waiting.len() < MAX_WAITING {
            let lands_at = now + terms.rules.delivery.wait_steps.steps();
            attacks.waiting.push(WaitingAttack { attack, arrived_at: now, lands_at });
            log.push(SimEvent::Versus(VersusEvent::Arrived(attack)));
        }
    }
}

/// Turns the step's bursts into at most one attack for each kind of feat. Each first cancels what is
/// waiting, and only the rest is sent.
pub(super) fn send_attacks(
    mut attacks: ResMut<Attacks>,
    target: Res<TargetBall>,
    config: Res<ArcadeConfig>,
    mut step: ResMut<CurrentStep>,
) {
    let CurrentStep { now, ref mut log, .. } = *step;
    let Some(terms) = &config.versus else { return };
    attacks.sent.retain(|sent| now < sent.arrives_at);
    for kind in AttackKind::ALL {
        let earned = log.entries().iter().filter_map(|event| match event {
            SimEvent::Burst(burst) => {
                Some((strength_of(burst, kind, &terms.rules.strength, &target), burst.middle()))
            }
            _ => None,
        });
        let earned = earned.filter(|&(strength, _)| strength > 0);
        let Some((strength, from)) = earned.reduce(|(sum, from), (more, _)| (sum + more, from))
        else {
            continue;
        };
        let strength = u8::try_from(strength).unwrap_or(u8::MAX);
        let cancelled = attacks.cancel(strength);
        if cancelled > 0 {
            log.push(SimEvent::Versus(VersusEvent::Cancelled { strength: cancelled, at: from }));
        }
        if cancelled < strength {
            let kind = terms.sends.unwrap_or(kind);
            let attack = VersusAttack { kind, strength: strength - cancelled };
            let arrives_at = now + terms.rules.delivery.flight_steps.steps();
            attacks.sent.push(SentAttack { attack, from, sent_at: now, arrives_at });
            attacks.strength_sent[kind as usize] += u32::from(attack.strength);
            log.push(SimEvent::Versus(VersusEvent::Sent(attack, from)));
        }
    }
}

/// What a burst earns of one kind of attack. Only matches earn any, and power-ups' blasts do not.
fn strength_of(burst: &Burst, kind: AttackKind, rules: &StrengthRules, target: &TargetBall) -> u32 {
    let gaps = match burst.cause {
        BurstCause::Shot { gap: Some(_), further_gaps, .. } => 1 + further_gaps,
        BurstCause::Shot { gap: None, .. } | BurstCause::Link | BurstCause::GapClosed => 0,
        BurstCause::Power | BurstCause::Charm | BurstCause::Crumble => return 0,
    };
    let for_feat = match kind {
        AttackKind::Balls => rules.of_link(burst.link),
        AttackKind::Stones => rules.of_gaps(gaps),
        AttackKind::Surge => rules.of_burst(burst.balls.len() as u32),
    };
    let carried = target.attack_in(burst).filter(|attack| attack.kind == kind);
    for_feat + carried.map_or(0, |attack| attack.strength.into())
}
