//! The modifiers that act during a game, and the reports that a modifier has made a difference.
//! `configure.rs` applies the others before the game begins.

use bevy_ecs::prelude::*;

use super::state::Charms;
use crate::{
    charm::Modifier,
    level::Weapon,
    rules::MatchSize,
    sim::{
        BurstCause, CharmAct, SimEvent,
        arcade::{
            ArcadeConfig, Chain, Projectile, Shooter, roll_speed::RollModifiers,
            track_query::TrackQuery,
        },
        state::CurrentStep,
    },
    track::Point,
};

/// The limits of the chains' speed under all tempo modifiers together, in percent.
const SLOWEST_PERCENT: i32 = 10;
const FASTEST_PERCENT: i32 = 400;

pub(super) fn set_tempo(
    mut charms: ResMut<Charms>,
    mut roll: ResMut<RollModifiers>,
    tracks: TrackQuery,
) {
    let has_gap =
        |chain: &Chain| !chain.balls.is_empty() && chain.is_cut_off(chain.balls.len() - 1);
    charms.has_gap = tracks.chains().any(has_gap);
    let changes = charms.modifiers().filter_map(|(_, modifier)| match modifier {
        Modifier::Tempo(change) => Some(change),
        Modifier::TempoWithGap(change) if charms.has_gap => Some(change),
        _ => None,
    });
    let percent = changes.fold(100, |percent, change| {
        (percent * (100 + i32::from(change)) / 100).clamp(SLOWEST_PERCENT, FASTEST_PERCENT)
    });
    roll.charm_tempo_change = if charms.stop_left.count_down() { -100 } else { percent - 100 };
}

/// Makes a ball wild once it has bounced, or is clear of a gap, if a charm says so.
pub(super) fn turn_shots_wild(
    mut charms: ResMut<Charms>,
    mut shots: Query<&mut Projectile>,
    config: Res<ArcadeConfig>,
    mut step: ResMut<CurrentStep>,
) {
    let CurrentStep { now, ref mut log, .. } = *step;
    let mut balls = Vec::from_iter(shots.iter_mut().filter(|shot| shot.weapon.is_none()));
    balls.sort_by_key(|shot| shot.firing_order);
    for mut shot in balls {
        let graze_radius = config.physics.shots.graze_radius;
        let first_gap = shot.crossed_gaps.first();
        let is_past_gap = first_gap.is_some_and(|gap| !gap.at.is_within(graze_radius, shot.point));
        let cause = charms.modifiers().find(|(_, modifier)| match modifier {
            Modifier::WildThroughGap => is_past_gap,
            Modifier::WildOffMirror => shot.banks > 0,
            _ => false,
        });
        if let Some((charm, _)) = cause {
            shot.weapon = Some(Weapon::Wild);
            charms.report(CharmAct::of_modifier(charm, shot.point), now, log);
        }
    }
}

/// Reports each charm whose modifier lies behind one of this step's events.
pub(super) fn report_modifiers(
    mut charms: ResMut<Charms>,
    shooter: Res<Shooter>,
    mut step: ResMut<CurrentStep>,
) {
    let CurrentStep { now, ref mut log, .. } = *step;
    let mut acts = Vec::new();
    for event in log.entries() {
        acts.extend(charms.modifiers().filter_map(|(charm, modifier)| {
            Some(CharmAct::of_modifier(charm, shown_at(modifier, event, shooter.point)?))
        }));
    }
    acts.dedup();
    for act in acts {
        charms.report(act, now, log);
    }
}

/// Where `event` shows the modifier at work, if it does. A modifier that is at work all the time is
/// reported once, as the chains roll in.
fn shown_at(modifier: Modifier, event: &SimEvent, shooter: Point) -> Option<Point> {
    match (modifier, event) {
        (Modifier::PairsBurst | Modifier::PairsLink, SimEvent::Burst(burst)) => {
            let is_its_match = match burst.cause {
                BurstCause::Shot { .. } => modifier == Modifier::PairsBurst,
                BurstCause::GapClosed => modifier == Modifier::PairsLink,
                _ => false,
            };
            (is_its_match && burst.balls.len() == MatchSize::Two.balls()).then(|| burst.middle())
        }
        (Modifier::GapsClose, &SimEvent::BallsCollided(at))
        | (Modifier::PowerRate(1..), &SimEvent::PowerAppeared(at))
        | (Modifier::GemRate(1..), &SimEvent::GemAppeared(at)) => Some(at),
        (Modifier::ThirdBall, SimEvent::Swapped) => Some(shooter),
        (
            Modifier::PairsBurst
            | Modifier::PairsLink
            | Modifier::GapsClose
            | Modifier::PowerRate(1..)
            | Modifier::GemRate(1..)
            | Modifier::ThirdBall
            | Modifier::WildThroughGap
            | Modifier::WildOffMirror,
            _,
        ) => None,
        (_, SimEvent::RushBegan) => Some(shooter),
        _ => None,
    }
}
