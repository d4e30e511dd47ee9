//! Carries out the charms' effects when they are due.

use bevy_ecs::{prelude::*, system::SystemParam};

use super::{
    darts::{self, BallOnTrack},
    state::{Charms, PendingEffect, Spot},
};
use crate::{
    charm::Effect,
    game::Steps,
    level::Power,
    rules::Colour,
    sim::{
        BurstCause, CharmAct,
        arcade::{
            ArcadeConfig, ChainBall, LoadedWeapon, Powers, Projectile, Score, Shooter,
            chain::Surge,
            track_query::{TrackMut, TrackQuery},
        },
        state::CurrentStep,
        wakeup::WakeReason,
    },
    track::{Angle, BALL_DIAMETER, Point, TrackPos},
};

/// Stops add up, but to no more than this.
const MAX_STOP: Steps = Steps::seconds(10);
/// Pushes add up, but to no more than this.
const MAX_PUSH: TrackPos = TrackPos::cells(40);
/// No more shards are fired while this many shots are in the air.
const MAX_SHOTS_IN_THE_AIR: usize = 48;
/// The balls beside a burst are no further than this from its middle. Any others are across a gap.
const NEIGHBOUR_REACH: TrackPos = TrackPos::cells(12);

/// All that an effect can change.
#[derive(SystemParam)]
pub(super) struct EffectParams<'w, 's> {
    commands: Commands<'w, 's>,
    charms: ResMut<'w, Charms>,
    tracks: TrackQuery<'w, 's>,
    shooter: ResMut<'w, Shooter>,
    powers: ResMut<'w, Powers>,
    score: ResMut<'w, Score>,
    config: Res<'w, ArcadeConfig>,
    step: ResMut<'w, CurrentStep>,
}

pub(super) fn carry_out_effects(mut game: EffectParams, shots: Query<(), With<Projectile>>) {
    // A ball that has reached the pit in this step is past saving.
    if game.charms.pending.is_empty() || game.tracks.is_any_lost() {
        return;
    }
    let (now, mut shots_in_the_air) = (game.step.now, shots.iter().len());
    for pending in std::mem::take(&mut game.charms.pending) {
        let PendingEffect { charm, effect, spot, due_at } = pending;
        if now < due_at || (matches!(effect, Effect::Load(_)) && game.shooter.weapon().is_some()) {
            game.charms.pending.push(pending);
            continue;
        }
        if let Effect::Shards(count) = effect {
            if shots_in_the_air >= MAX_SHOTS_IN_THE_AIR {
                continue;
            }
            shots_in_the_air += usize::from(count);
        }
        if let Some(targets) = game.carry_out(pending) {
            let Spot { point: at, colour, .. } = spot;
            let act = CharmAct { charm, at, effect: Some(effect), colour: Some(colour), targets };
            game.charms.report(act, now, &mut game.step.log);
        }
    }
}

impl EffectParams<'_, '_> {
    /// Returns the points of the balls that the effect touched, or `None` if it had nothing to do.
    fn carry_out(&mut self, pending: PendingEffect) -> Option<Vec<Point>> {
        let (PendingEffect { charm, effect, spot, .. }, now) = (pending, self.step.now);
        let balls = match effect {
            Effect::Blast(balls) => {
                // Half a ball more, so that the last ball in reach does not depend on rounding.
                let reach = BALL_DIAMETER.percent(100 * i32::from(balls) + 50);
                self.burst(self.balls_where(|ball| ball.point.is_within(reach, spot.point)))
            }
            Effect::Burn(count) => self.burst(self.neighbours(spot, count.into())?),
            Effect::Wipe => {
                self.burst(self.balls_where(|ball| ball.matching_colour() == Some(spot.colour)))
            }
            Effect::Paint(count) => self.paint(self.neighbours(spot, count.into())?, spot.colour),
            Effect::Darts(_)
            | Effect::Hunt(_)
            | Effect::Pluck(_)
            | Effect::Cut(_)
            | Effect::Detonate(_) => {
                let (tracks, config) = (&self.tracks, &self.config);
                let ranked = darts::ranked_targets(effect, spot, tracks, &self.powers, config);
                self.charms.launch_darts(charm, spot.point, ranked, now)
            }
            Effect::Mark(power) => return self.mark(&[power]),
            Effect::MarkAny => {
                let level = self.config.level.clone();
                return self.mark(if level.powers.is_empty() {
                    &Power::ALL
                } else {
                    &level.powers
                });
            }
            Effect::Shards(count) => {
                self.fire_shards(spot, count.into());
                return Some(Vec::new());
            }
            Effect::PushBack(cells) => {
                self.tracks.for_each(|TrackMut { chain, .. }| {
                    chain.push_left =
                        (chain.push_left + TrackPos::cells(cells.into())).min(MAX_PUSH);
                });
                self.rolling_fronts()
            }
            Effect::Surge(cells) => {
                self.tracks.for_each(|TrackMut { chain, .. }| {
                    let limit = chain.path().end() - chain.shape.danger_zone;
                    chain.surge.get_or_insert(Surge { cells_left: 0, limit }).cells_left +=
                        u32::from(cells);
                });
                self.rolling_fronts()
            }
            Effect::Stop(seconds) => {
                let stop = self.charms.stop_left + Steps::seconds(seconds.into());
                self.charms.stop_left = stop.min(MAX_STOP);
                self.rolling_fronts()
            }
            Effect::Load(weapon) => {
                self.shooter.loaded_weapon = Some(LoadedWeapon::full(weapon, &self.config));
                return Some(Vec::new());
            }
            Effect::Gems(gems) => {
                self.score.gem_count += u32::from(gems);
                return Some(Vec::new());
            }
        };
        (!balls.is_empty()).then(|| balls.iter().map(|(_, ball)| ball.point).collect())
    }

    fn balls_where(&self, is_wanted: impl Fn(&ChainBall) -> bool) -> Vec<BallOnTrack> {
        darts::all_balls(&self.tracks).filter(|(_, ball)| is_wanted(ball)).collect()
    }

    /// The foremost ball of each chain's rolling group, or else its hindmost ball.
    fn rolling_fronts(&self) -> Vec<BallOnTrack> {
        let fronts = self.tracks.chains().filter_map(|chain| {
            Some((chain.track, *chain.balls.get(chain.rolling_count().saturating_sub(1))?))
        });
        fronts.collect()
    }

    /// Up to `count` balls on each side of the spot. A spot off the tracks stands for the nearest
    /// ball.
    fn neighbours(&self, spot: Spot, count: usize) -> Option<Vec<BallOnTrack>> {
        let (track, pos) = spot.on_track.or_else(|| {
            let balls = darts::all_balls(&self.tracks);
            let (track, ball) = balls.min_by_key(|(_, ball)| ball.point.distance(spot.point))?;
            Some((track, ball.pos))
        })?;
        let balls = &self.tracks.chains().nth(track)?.balls;
        let ahead = balls.partition_point(|ball| ball.pos < pos);
        let row = &balls[ahead.saturating_sub(count)..balls.len().min(ahead + count)];
        let near = row.iter().filter(|ball| (ball.pos - pos).0.abs() <= NEIGHBOUR_REACH.0);
        Some(near.map(|&ball| (track, ball)).collect())
    }

    fn burst(&mut self, balls: Vec<BallOnTrack>) -> Vec<BallOnTrack> {
        let log = &mut self.step.log;
        self.tracks.for_each(|mut track| {
            let index = track.chain.track;
            track.blast(BurstCause::Charm, Steps::ZERO, log, |board, mut report| {
                let is_hit =
                    |cell| balls.iter().any(|(on, ball)| (*on, ball.cell) == (index, cell));
                board.remove_cells(is_hit, &mut report);
            });
        });
        balls
    }

    /// Returns the balls that have changed their colour.
    fn paint(&mut self, mut balls: Vec<BallOnTrack>, colour: Colour) -> Vec<BallOnTrack> {
        balls.retain(|(_, ball)| ball.matching_colour().is_some_and(|old| old != colour));
        for (track, ball) in &balls {
            if let Some(mut track) = self.tracks.get_mut(*track)
                && let Some(index) = track.chain.index_of(ball.id)
            {
                track.repaint(index, colour);
            }
        }
        balls
    }

    fn mark(&mut self, choices: &[Power]) -> Option<Vec<Point>> {
        let Self { powers, tracks, config, step, .. } = self;
        Some(vec![powers.mark_random_ball(choices, tracks, config, step.now, &mut step.log)?])
    }

    fn fire_shards(&mut self, spot: Spot, count: i32) {
        let onward = Angle::from_offset(spot.point - self.shooter.point);
        for place in 0..count {
            let aim = onward.turned(Angle::TURN * place / count);
            self.charms.shards_fired += 1;
            let shard = Projectile::shard(self.charms.shards_fired, spot.colour, spot.point, aim);
            self.commands.spawn(shard);
        }
        self.step.log.wakeup.next_step(WakeReason::NewShot);
    }
}
