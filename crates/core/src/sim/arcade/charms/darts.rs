//! Darts: the charms' missiles, each of which flies to one chosen ball and bursts it.

use std::cmp::Reverse;

use bevy_ecs::prelude::*;

use super::state::{Charms, Dart, Spot};
use crate::{
    charm::Effect,
    game::Steps,
    rules::{Colour, MatchSize},
    sim::{
        BurstCause,
        arcade::{
            ArcadeConfig, Chain, ChainBall, Powers,
            raycast::{self, ShotRay},
            track_query::TrackQuery,
        },
        state::CurrentStep,
    },
    track::{Angle, BALL_DIAMETER, Length, Point},
};

const FLIGHT_TIME: Steps = Steps(22);
/// The time between the darts of one effect.
const STAGGER: Steps = Steps(3);
/// The search for what a ball hides begins this far behind it, clear of its own neighbours, and
/// goes on for `HIDDEN_RANGE`.
const HIDDEN_FROM: Length = BALL_DIAMETER.percent(150);
const HIDDEN_RANGE: Length = Length::units(900);

/// A ball, with the index of its track.
pub(super) type BallOnTrack = (usize, ChainBall);

/// The balls that an effect would send darts at, the best first, and how many darts it has.
pub(super) struct RankedTargets {
    balls: Vec<BallOnTrack>,
    count: u8,
}

pub(super) fn all_balls<'a>(tracks: &'a TrackQuery) -> impl Iterator<Item = BallOnTrack> + 'a {
    tracks.chains().flat_map(|chain| chain.balls.iter().map(|&ball| (chain.track, ball)))
}

/// Of two balls that suit an effect equally, the one nearer to its pit comes first. A dart reaches
/// only the balls that a shot could.
pub(super) fn ranked_targets(
    effect: Effect,
    spot: Spot,
    tracks: &TrackQuery,
    powers: &Powers,
    config: &ArcadeConfig,
) -> RankedTargets {
    let ranked = |count, merit: &dyn Fn(&Chain, usize) -> Option<i32>| {
        let mut balls = Vec::new();
        for chain in tracks.chains() {
            let exposed = chain.balls.iter().enumerate().filter(|(_, it)| chain.is_exposed(it.pos));
            balls.extend(exposed.filter_map(|(index, &ball)| {
                let rank = (Reverse(merit(chain, index)?), chain.path().end() - ball.pos);
                Some((rank, (chain.track, ball)))
            }));
        }
        balls.sort_by_key(|&(rank, _)| rank);
        RankedTargets { balls: balls.into_iter().map(|(_, ball)| ball).collect(), count }
    };
    match effect {
        Effect::Darts(count) => ranked(count, &|_, _| Some(0)),
        Effect::Hunt(count) => ranked(count, &|chain, index| {
            let alike = neighbours_of_colour(chain, index, spot.colour);
            (chain.balls[index].matching_colour() == Some(spot.colour))
                .then_some(-(alike[0] + alike[1]))
        }),
        Effect::Pluck(count) => {
            ranked(count, &|chain, index| match_kept_apart(chain, index, config.rules.gap_match))
        }
        Effect::Detonate(count) => ranked(count, &|chain, index| {
            powers.mark_on(chain.track, &chain.balls[index]).map(|_| 0)
        }),
        Effect::Cut(count) => {
            let middles = ranked(count, &|chain, index| {
                let point = chain.balls[index].point;
                let hides = hides_a_ball(spot.point, point, tracks, config);
                Some(if hides { HIDDEN_RANGE.0 } else { 0 } - point.distance(spot.point).0)
            });
            let row = middles.balls.first().map(|&middle| row_around(middle, tracks));
            RankedTargets { balls: row.unwrap_or_default(), count }
        }
        _ => RankedTargets { balls: Vec::new(), count: 0 },
    }
}

/// How many touching balls of `colour` follow the ball at `index`, behind it and ahead of it.
fn neighbours_of_colour(chain: &Chain, index: usize, colour: Colour) -> [i32; 2] {
    let cell = chain.balls[index].cell;
    let continues_run = |&(distance, ball): &(u32, &ChainBall)| {
        ball.cell.0.abs_diff(cell.0) == distance && ball.matching_colour() == Some(colour)
    };
    let behind = (1..).zip(chain.balls[..index].iter().rev()).take_while(continues_run).count();
    let ahead = (1..).zip(&chain.balls[index + 1..]).take_while(continues_run).count();
    [behind as i32, ahead as i32]
}

/// The size of the match that the balls on both sides of this one would make without it.
fn match_kept_apart(chain: &Chain, index: usize, smallest: MatchSize) -> Option<i32> {
    let colour = chain.balls.get(index + 1)?.matching_colour()?;
    let [behind, ahead] = neighbours_of_colour(chain, index, colour);
    let is_between = behind > 0 && ahead > 0 && chain.balls[index].board_colour() != colour;
    (is_between && behind + ahead >= smallest.balls() as i32).then_some(behind + ahead)
}

/// Whether the line from `from` through `point` meets another ball beyond it.
fn hides_a_ball(from: Point, point: Point, tracks: &TrackQuery, config: &ArcadeConfig) -> bool {
    let direction = Angle::from_offset(point - from).direction();
    let ray = ShotRay::new(point + direction.times(HIDDEN_FROM), direction, HIDDEN_RANGE);
    let contact = raycast::cast(ray, tracks.chains(), std::iter::empty(), config);
    contact.is_some_and(|contact| contact.insertion_point().is_some())
}

/// The balls of `middle`'s track, the nearest to it first.
fn row_around((track, middle): BallOnTrack, tracks: &TrackQuery) -> Vec<BallOnTrack> {
    let mut row = Vec::from_iter(all_balls(tracks).filter(|&(on, _)| on == track));
    row.sort_by_key(|(_, ball)| ball.cell.0.abs_diff(middle.cell.0));
    row
}

impl Charms {
    /// Sends darts at the best targets that have none coming yet, and returns those targets.
    pub(super) fn launch_darts(
        &mut self,
        charm: usize,
        from: Point,
        RankedTargets { mut balls, count }: RankedTargets,
        now: Steps,
    ) -> Vec<BallOnTrack> {
        balls.retain(|&(track, ball)| {
            self.darts.iter().all(|dart| (dart.track, dart.ball) != (track, ball.id))
        });
        balls.truncate(count.into());
        for (place, &(track, ball)) in (0..).zip(&balls) {
            let launched_at = now + Steps(STAGGER.0 * place);
            let (to, ball, lands_at) = (ball.point, ball.id, launched_at + FLIGHT_TIME);
            self.darts.push(Dart { charm, from, to, launched_at, lands_at, track, ball });
        }
        balls
    }
}

/// Keeps each dart on its ball, and bursts that ball when the dart lands.
pub(super) fn fly_darts(
    mut charms: ResMut<Charms>,
    mut tracks: TrackQuery,
    mut step: ResMut<CurrentStep>,
) {
    let CurrentStep { now, ref mut log, .. } = *step;
    charms.darts.retain_mut(|dart| {
        let has_landed = now >= dart.lands_at;
        if let Some(mut track) = tracks.get_mut(dart.track).filter(|track| !track.is_lost())
            && let Some(index) = track.chain.index_of(dart.ball)
        {
            let ball = track.chain.balls[index];
            dart.to = ball.point;
            if has_landed {
                track.blast(BurstCause::Charm, Steps::ZERO, log, |board, mut report| {
                    board.remove_cells(|cell| cell == ball.cell, &mut report);
                });
            }
        }
        !has_landed
    });
}
