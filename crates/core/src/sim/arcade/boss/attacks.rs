//! A boss's attacks: each is announced where it will land, and lands a while later.

use bevy_ecs::prelude::*;

use super::{Body, Cloud, Fight, Web};
use crate::{
    game::Steps,
    level::Attack,
    rng::Rng,
    sim::{
        BossEvent, SimEvent,
        arcade::{ArcadeConfig, BallId, ChainBall, Coat, Shooter, Target, lane::Lanes},
        events::EventLog,
        state::CurrentStep,
    },
    track::{Length, Point, TrackPos},
};

/// Stones, fuses and clouds land this far apart, so that no attack walls the chain off.
const SPREAD: Length = Length::units(150);

/// An attack on its way.
#[derive(Clone)]
pub struct Threat {
    pub attack: Attack,
    /// The index of the body that makes it.
    pub body: usize,
    pub announced: Steps,
    pub lands: Steps,
    /// Where webs and clouds will land.
    pub spots: Vec<Point>,
    /// The balls that will change, with their tracks. One that has burst is safe.
    pub balls: Vec<(usize, BallId)>,
}

pub(super) fn announce(
    mut fight: ResMut<Fight>,
    bodies: Query<(&Body, &Target)>,
    lanes: Lanes,
    shooter: Res<Shooter>,
    (config, step): (Res<ArcadeConfig>, Res<CurrentStep>),
    mut log: ResMut<EventLog>,
) {
    let (fight, physics, now) = (&mut *fight, &config.physics.bosses.attacks, step.now);
    if now < fight.next_attack || fight.hearts == 0 {
        return;
    }
    let (phase, turn) = (fight.phase(), fight.attacks_made);
    let Some(&attack) = fight.boss.attacks[phase].iter().cycle().nth(turn) else { return };
    let body = turn % fight.boss.routes.len();
    let attacker = bodies.iter().find(|(it, target)| it.index == body && !target.is_hidden);
    let Some((_, &Target { point: from, .. })) = attacker else { return };

    let open = open_balls(&lanes, shooter.point, from);
    let victims = match attack {
        Attack::Web => Vec::new(),
        Attack::Stone => spread(open, physics.stones[phase]),
        Attack::Frost => open.into_iter().take(physics.frozen[phase]).collect(),
        Attack::Fuse => spread(shuffled(open, &mut fight.rng), physics.fuses[phase]),
        Attack::Ink => spread(shuffled(open, &mut fight.rng), physics.clouds[phase]),
    };
    let (spots, balls) = match attack {
        Attack::Web => (web_spots(shooter.point, physics.webs[phase], &config), Vec::new()),
        Attack::Ink => (victims.iter().map(|(_, ball)| ball.point).collect(), Vec::new()),
        _ => (Vec::new(), victims.iter().map(|&(track, ball)| (track, ball.id)).collect()),
    };
    if spots.is_empty() && balls.is_empty() {
        return;
    }
    let lands = now + if attack == Attack::Web { physics.web_warning } else { physics.warning };
    let rest = Steps(Steps::seconds(fight.boss.rest.into()).0 * physics.rest_percent[phase] / 100);
    fight.threat = Some(Threat { attack, body, announced: now, lands, spots, balls });
    fight.next_attack = (now + rest).max(lands);
    fight.attacks_made += 1;
    log.push(SimEvent::Boss(BossEvent::Announced(attack)));
}

type Victim<'a> = (usize, &'a ChainBall);

/// The plain balls that can be hit, the nearest to the line from the shooter to the boss first.
fn open_balls<'a>(lanes: &'a Lanes, shooter: Point, boss: Point) -> Vec<Victim<'a>> {
    let mut balls = Vec::new();
    for chain in lanes.chains() {
        let is_open = |ball: &&ChainBall| {
            matches!(ball.coat, None | Some(Coat::Cracked)) && chain.is_exposed(ball.pos)
        };
        balls.extend(chain.balls.iter().filter(is_open).map(|ball| (chain.track, ball)));
    }
    balls.sort_by_cached_key(|(_, ball)| {
        ball.point.distance(ball.point.nearest_between(shooter, boss))
    });
    balls
}

fn shuffled<'a>(mut balls: Vec<Victim<'a>>, rng: &mut Rng) -> Vec<Victim<'a>> {
    for index in 1..balls.len() {
        balls.swap(index, rng.below(index as u32 + 1) as usize);
    }
    balls
}

/// The first that are well apart.
fn spread(balls: Vec<Victim>, count: usize) -> Vec<Victim> {
    let mut chosen: Vec<Victim> = Vec::new();
    for (track, ball) in balls {
        if chosen.len() < count
            && !chosen.iter().any(|(_, it)| it.point.is_within(SPREAD, ball.point))
        {
            chosen.push((track, ball));
        }
    }
    chosen
}

/// One on the shooter, and on a rail more to its sides, with room to stand between them.
fn web_spots(shooter: Point, count: usize, config: &ArcadeConfig) -> Vec<Point> {
    let Some(rail) = config.level.mount.rail() else { return vec![shooter] };
    let (pos, apart) = (rail.nearest(shooter), config.physics.bosses.attacks.between_webs);
    let places = [0, 1, -1, 2, -2].map(|webs| pos + apart.percent(100 * webs));
    let on_rail = places.into_iter().filter(|it| (TrackPos::ZERO..=rail.end()).contains(it));
    on_rail.take(count).map(|pos| rail.point(pos)).collect()
}

pub(super) fn strike(
    mut commands: Commands,
    mut fight: ResMut<Fight>,
    mut lanes: Lanes,
    (config, step): (Res<ArcadeConfig>, Res<CurrentStep>),
    mut log: ResMut<EventLog>,
) {
    let (physics, now) = (&config.physics.bosses.attacks, step.now);
    let Some(threat) = fight.threat.take_if(|threat| now >= threat.lands) else { return };
    log.push(SimEvent::Boss(BossEvent::Struck(threat.attack)));
    let coat = match threat.attack {
        Attack::Web => {
            let web = move |point| Web { point, landed: now, fades_at: now + physics.web_lasts };
            return commands.spawn_batch(threat.spots.into_iter().map(web));
        }
        Attack::Ink => {
            let cloud = Cloud { landed: now, fades_at: now + physics.cloud_lasts };
            let at = move |point| (cloud, Target::new(point, physics.cloud_radius));
            return commands.spawn_batch(threat.spots.into_iter().map(at));
        }
        Attack::Stone => Coat::Stone,
        Attack::Frost => Coat::Ice,
        Attack::Fuse => Coat::Fuse(config.physics.fuses.lasts),
    };
    for (track, ball) in threat.balls {
        if let Some(mut lane) = lanes.get(track)
            && let Some(index) = lane.chain.index_of(ball)
        {
            lane.coat(index, coat);
        }
    }
}
