//! A boss's attacks. Each is first announced, which shows where it will land, and lands a while
//! later, so that the player can react.
//!
//! A web slows the shooter, and a cloud of ink hides balls. The other attacks turn balls to stone,
//! freeze them, or give them a fuse. Their strength depends on the fight's *phase*, which rises as
//! the boss loses hearts.

use bevy_ecs::prelude::*;

use super::{BossBody, BossFight, InkCloud, Web};
use crate::{
    game::Steps,
    level::Attack,
    rng::Rng,
    sim::{
        BossEvent, SimEvent,
        arcade::{
            ArcadeConfig, BallId, BallModifier, ChainBall, Shooter, ShotTarget,
            track_query::TrackQuery,
        },
        state::CurrentStep,
    },
    track::{Length, Point, TrackPos},
};

/// An attack that has been announced and has not landed yet.
#[derive(Clone)]
pub struct PendingAttack {
    pub attack: Attack,
    /// The index of the boss's body that attacks.
    pub body: usize,
    pub announced_at: Steps,
    pub lands_at: Steps,
    /// Where the webs or the clouds of ink will land.
    pub spots: Vec<Point>,
    /// The balls that will turn to stone, freeze or get a fuse, each with the index of its track.
    pub balls: Vec<(usize, BallId)>,
}

/// A ball, with the index of its track.
type BallOnTrack<'a> = (usize, &'a ChainBall);

/// Announces the next attack when it is due. It is put off while the attacking body is under the
/// ground, or while there is nothing to attack.
pub(super) fn announce_attack(
    fight: ResMut<BossFight>,
    bodies: Query<(&BossBody, &ShotTarget)>,
    tracks: TrackQuery,
    shooter: Res<Shooter>,
    config: Res<ArcadeConfig>,
    mut step: ResMut<CurrentStep>,
) {
    let CurrentStep { now, ref mut log, .. } = *step;
    let (fight, params) = (fight.into_inner(), &config.physics.bosses.attacks);
    let landing = fight.pending_attack.as_ref().map(|pending| pending.lands_at);
    log.wakeup
        .at(landing.map_or(fight.next_attack_at, |landing| landing.min(fight.next_attack_at)));
    if now < fight.next_attack_at || fight.hearts == 0 {
        return;
    }
    // The phase's attacks take turns, and so do the boss's bodies.
    let (phase, turn) = (fight.phase(), fight.attacks_in_phase);
    let Some(&attack) = fight.boss.attacks[phase].iter().cycle().nth(turn) else { return };
    let body = turn % fight.boss.routes.len();
    let attacker = bodies.iter().find(|(other, target)| other.index == body && !target.is_hidden);
    let Some((_, attacker)) = attacker else { return };

    let candidates = attackable_balls(&tracks, shooter.point, attacker.point);
    let spaced = |balls, count| spaced_apart(balls, count, params.min_spacing);
    let chosen = match attack {
        Attack::Web => Vec::new(),
        Attack::Stone => spaced(candidates, params.stone_count[phase]),
        Attack::Frost => candidates.into_iter().take(params.frost_count[phase]).collect(),
        Attack::Fuse => spaced(shuffled(candidates, &mut fight.rng), params.fuse_count[phase]),
        Attack::Ink => spaced(shuffled(candidates, &mut fight.rng), params.cloud_count[phase]),
    };
    let (spots, balls) = match attack {
        Attack::Web => (web_spots(shooter.point, params.web_count[phase], &config), Vec::new()),
        Attack::Ink => (chosen.iter().map(|(_, ball)| ball.point).collect(), Vec::new()),
        Attack::Stone | Attack::Frost | Attack::Fuse => {
            (Vec::new(), chosen.iter().map(|&(track, ball)| (track, ball.id)).collect())
        }
    };
    if spots.is_empty() && balls.is_empty() {
        return;
    }
    let landing = now + if attack == Attack::Web { params.web_warning } else { params.warning };
    let rest =
        Steps(Steps::seconds(fight.boss.rest_seconds.into()).0 * params.rest_percent[phase] / 100);
    fight.pending_attack =
        Some(PendingAttack { attack, body, announced_at: now, lands_at: landing, spots, balls });
    fight.next_attack_at = (now + rest).max(landing);
    fight.attacks_in_phase += 1;
    log.push(SimEvent::Boss(BossEvent::AttackAnnounced(attack)));
}

/// The plain balls that a shot can hit, sorted by their distance from the line between the shooter
/// and the boss.
fn attackable_balls<'a>(
    tracks: &'a TrackQuery,
    shooter: Point,
    boss: Point,
) -> Vec<BallOnTrack<'a>> {
    let mut balls = Vec::new();
    for chain in tracks.chains() {
        let is_attackable = |ball: &&ChainBall| {
            matches!(ball.modifier, None | Some(BallModifier::Cracked))
                && chain.is_exposed(ball.pos)
        };
        balls.extend(chain.balls.iter().filter(is_attackable).map(|ball| (chain.track, ball)));
    }
    balls.sort_by_cached_key(|(_, ball)| {
        ball.point.distance(ball.point.nearest_on_segment(shooter, boss))
    });
    balls
}

/// A Fisher-Yates shuffle.
fn shuffled<'a>(mut balls: Vec<BallOnTrack<'a>>, rng: &mut Rng) -> Vec<BallOnTrack<'a>> {
    for index in 1..balls.len() {
        balls.swap(index, rng.below(index as u32 + 1) as usize);
    }
    balls
}

/// The first `count` balls, skipping any that is within `spacing` of one already chosen.
fn spaced_apart(balls: Vec<BallOnTrack>, count: usize, spacing: Length) -> Vec<BallOnTrack> {
    let mut chosen: Vec<BallOnTrack> = Vec::new();
    for (track, ball) in balls {
        if chosen.len() < count
            && !chosen.iter().any(|(_, other)| other.point.is_within(spacing, ball.point))
        {
            chosen.push((track, ball));
        }
    }
    chosen
}

/// Where `count` webs land. The first lands on the shooter. Further ones land only on a rail, on
/// alternate sides, with room to stand between them.
fn web_spots(shooter: Point, count: usize, config: &ArcadeConfig) -> Vec<Point> {
    let Some(rail) = config.level.mount.rail() else { return vec![shooter] };
    let (middle, spacing) = (rail.nearest(shooter), config.physics.bosses.attacks.web_spacing);
    let places = [0, 1, -1, 2, -2].map(|times| middle + TrackPos(spacing.0 * times));
    let on_rail = places.into_iter().filter(|pos| (TrackPos::ZERO..=rail.end()).contains(pos));
    on_rail.take(count).map(|pos| rail.point(pos)).collect()
}

/// Carries out the announced attack when its warning is over.
pub(super) fn land_attack(
    mut commands: Commands,
    mut fight: ResMut<BossFight>,
    mut tracks: TrackQuery,
    config: Res<ArcadeConfig>,
    mut step: ResMut<CurrentStep>,
) {
    let CurrentStep { now, ref mut log, .. } = *step;
    let params = &config.physics.bosses.attacks;
    let Some(pending) = fight.pending_attack.take_if(|pending| now >= pending.lands_at) else {
        return;
    };
    log.push(SimEvent::Boss(BossEvent::AttackLanded(pending.attack)));
    let modifier = match pending.attack {
        Attack::Web => {
            let fades_at = now + params.web_duration;
            let web_at = move |point| Web { point, landed_at: now, fades_at };
            return commands.spawn_batch(pending.spots.into_iter().map(web_at));
        }
        Attack::Ink => {
            let cloud = InkCloud { landed_at: now, fades_at: now + params.cloud_duration };
            let radius = params.cloud_radius;
            let cloud_at = move |point| (cloud, ShotTarget::new(point, radius));
            return commands.spawn_batch(pending.spots.into_iter().map(cloud_at));
        }
        Attack::Stone => BallModifier::Stone,
        Attack::Frost => BallModifier::Ice,
        Attack::Fuse => BallModifier::Fuse(config.physics.fuses.duration),
    };
    for (track, ball) in pending.balls {
        // The player may have burst the ball during the warning.
        if let Some(mut track) = tracks.get_mut(track)
            && let Some(index) = track.chain.index_of(ball)
        {
            track.set_modifier(index, modifier);
        }
    }
}
