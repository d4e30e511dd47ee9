//! The target ball: every few seconds one ball in the shooter's sight is marked with an attack, which
//! a match that bursts it in time sends. That takes no foresight, so a beginner can play for it.

use bevy_ecs::prelude::*;

use crate::{
    game::{AttackKind, Steps, VersusAttack},
    rng::Rng,
    sim::{
        Burst, SimEvent, VersusEvent,
        arcade::{
            ArcadeConfig, BallId, Chain, ChainBall, Powers, Shooter,
            raycast::{self, ShotRay},
            track_query::TrackQuery,
        },
        state::CurrentStep,
    },
    track::{Angle, Point},
};

/// Exists only in a field of a Versus round.
#[derive(Resource, Clone)]
pub struct TargetBall {
    pub mark: Option<TargetMark>,
    /// The step from which the pause before the next mark is counted.
    paused_since: Steps,
    rng: Rng,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TargetMark {
    pub track: usize,
    pub ball: BallId,
    pub attack: VersusAttack,
    pub appeared_at: Steps,
    pub fades_at: Steps,
}

impl TargetBall {
    pub(super) fn new(rng: Rng) -> Self {
        Self { mark: None, paused_since: Steps::ZERO, rng }
    }

    /// The target ball's attack, if `burst` has that ball.
    pub(super) fn attack_in(&self, burst: &Burst) -> Option<VersusAttack> {
        let mark = self.mark.filter(|mark| mark.track == burst.track)?;
        burst.balls.iter().any(|ball| ball.id == mark.ball).then_some(mark.attack)
    }
}

impl TargetMark {
    /// The marked ball, if `chain` has it and it can still match.
    pub fn ball_in<'a>(&self, chain: &'a Chain) -> Option<&'a ChainBall> {
        let index = chain.index_of(self.ball).filter(|_| chain.track == self.track)?;
        Some(&chain.balls[index]).filter(|ball| ball.matching_colour().is_some())
    }
}

/// Ends a mark whose time is up or whose ball has gone, and marks another ball after the pause.
pub(super) fn update_target_ball(
    target: ResMut<TargetBall>,
    tracks: TrackQuery,
    (shooter, powers): (Res<Shooter>, Option<Res<Powers>>),
    config: Res<ArcadeConfig>,
    mut step: ResMut<CurrentStep>,
) {
    let Some(rules) = config.versus.as_ref().and_then(|it| it.rules.target_ball.as_ref()) else {
        return;
    };
    let (target, now) = (target.into_inner(), step.now);
    if let Some(mark) = target.mark {
        if now >= mark.fades_at || tracks.chains().all(|chain| mark.ball_in(chain).is_none()) {
            (target.mark, target.paused_since) = (None, now);
        }
        return;
    }
    if now < target.paused_since + rules.pause_steps.steps() {
        return;
    }
    let mut candidates = Vec::new();
    for chain in tracks.chains().filter(|chain| chain.rush_cells_left == 0) {
        let can_be_marked = |ball: &&ChainBall| {
            ball.modifier.is_none()
                && powers.as_ref().is_none_or(|it| it.mark_on(chain.track, ball).is_none())
                && first_ball_towards(ball.point, shooter.point, &tracks, &config)
                    == Some((chain.track, ball.id))
        };
        candidates.extend(chain.balls.iter().filter(can_be_marked).map(|it| (chain.track, it)));
    }
    target.paused_since = now;
    let attacks = AttackKind::ALL.into_iter().zip(rules.strengths).filter(|(_, it)| it.get() > 0);
    let attacks = attacks.map(|(kind, it)| VersusAttack { kind, strength: it.get() as u8 });
    if let Some(attack) = target.rng.pick(&Vec::from_iter(attacks))
        && let Some((track, ball)) = target.rng.pick(&candidates)
    {
        let fades_at = now + rules.stay_steps.steps();
        target.mark = Some(TargetMark { track, ball: ball.id, attack, appeared_at: now, fades_at });
        step.log.push(SimEvent::Versus(VersusEvent::TargetAppeared(ball.point)));
    }
}

/// The track and the ball that a straight shot at `goal` would hit.
fn first_ball_towards(
    goal: Point,
    shooter: Point,
    tracks: &TrackQuery,
    config: &ArcadeConfig,
) -> Option<(usize, BallId)> {
    let direction = Angle::from_offset(goal - shooter).direction();
    let ray = ShotRay::new(shooter, direction, shooter.distance(goal));
    let place =
        raycast::cast(ray, tracks.chains(), std::iter::empty(), config)?.insertion_point()?;
    Some((place.track, place.ball))
}
