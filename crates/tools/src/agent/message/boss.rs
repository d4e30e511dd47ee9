//! The `boss`, `webs` and `clouds` of the state message to an agent, an outside program that plays:
//! a boss, the attack that it announces, and what its attacks leave on the field. Times are in
//! steps from now, and a *banked* shot is one that has bounced off a mirror. `docs/agents.md` has
//! every key.

use bevy_ecs::component::Component;
use serde_json::{Value, json};
use zuma_core::{
    game::Steps,
    sim::{
        Simulation,
        arcade::{
            ArcadeState, BossBody, BossFight, BossGuard, BossPressure, InkCloud, Missile,
            OctopusArm, PendingAttack, ShotTarget, Web,
        },
    },
};

use super::keywords;

/// The message's `boss` object. `None` if the level has no boss.
pub(super) fn describe(simulation: &Simulation) -> Option<Value> {
    let (fight, now) = (simulation.resource::<BossFight>()?, simulation.now());
    let steps_until = |until: Option<Steps>| until.map(|until| (until - now).0);
    let body = |body: &BossBody, target: &ShotTarget| {
        json!({
            "at": target.point.as_units(),
            "velocity": (target.point - body.previous_point).as_units(),
            "radius": target.radius.as_units(),
            "exposed": !target.is_hidden,
            "vulnerable": fight.can_hurt(body, false, now),
            "vulnerable_if_banked": fight.can_hurt(body, true, now),
            "heals": steps_until(body.wounded_until),
            "bound_for": body.is_travelling(now).then(|| body.trip.to.as_units()),
        })
    };
    let arm = |arm: &OctopusArm, tip: &ShotTarget| {
        json!({
            "at": tip.point.as_units(),
            "velocity": (tip.point - arm.previous_point).as_units(),
            "radius": tip.radius.as_units(),
            "up": !tip.is_hidden,
        })
    };
    let mut boss = json!({
        "kind": keywords::boss_kind(fight.boss.kind),
        "hearts": fight.hearts,
        "phase": fight.phase(),
        "shield": (fight.shielded_until - now).0,
        "arms_rise": steps_until(fight.arms_rise_at),
        "bodies": targets(simulation, |body: &BossBody, _| body.index, body),
        "arms": targets(simulation, |arm: &OctopusArm, _| arm.index, arm),
        "threat": fight.pending_attack.as_ref().map(|attack| pending_attack(attack, now)),
    });
    if let Some(pressure) = simulation.resource::<BossPressure>() {
        boss["pressure"] = describe_pressure(simulation, pressure);
    }
    Some(boss)
}

/// What a fight gains in simulation 3. The key is left out of older fights' messages.
fn describe_pressure(simulation: &Simulation, pressure: &BossPressure) -> Value {
    let missile = |_: &Missile, target: &ShotTarget| {
        let (at, radius) = (target.point.as_units(), target.radius.as_units());
        json!({ "at": at, "radius": radius, "exposed": !target.is_hidden })
    };
    let guard = |guard: &BossGuard, target: &ShotTarget| {
        json!({
            "at": target.point.as_units(),
            "velocity": (target.point - guard.previous_point).as_units(),
            "radius": target.radius.as_units(),
            "exposed": !target.is_hidden,
        })
    };
    let from_left = |_: &Missile, target: &ShotTarget| (target.point.x, target.point.y);
    json!({
        "fury": pressure.fury,
        "fury_rises": (pressure.fury_rises_at - simulation.now()).0,
        "tempo_percent": pressure.tempo_percent,
        "missiles": targets(simulation, from_left, missile),
        "guards": targets(simulation, |guard: &BossGuard, _| guard.index, guard),
    })
}

fn pending_attack(pending: &PendingAttack, now: Steps) -> Value {
    let balls = pending.balls.iter().map(|(track, ball)| json!({ "track": track, "id": ball.0 }));
    json!({
        "attack": keywords::attack(pending.attack),
        "lands": (pending.lands_at - now).0,
        "spots": Vec::from_iter(pending.spots.iter().map(|spot| spot.as_units())),
        "balls": Vec::from_iter(balls),
    })
}

pub(super) fn webs(game: &ArcadeState<'_>) -> Vec<Value> {
    let (now, radius) = (game.simulation.now(), game.config.physics.bosses.attacks.web_radius);
    let mut webs: Vec<&Web> = game.simulation.entities_with().map(|(_, web)| web).collect();
    webs.sort_by_key(|web| (web.landed_at, web.point.x, web.point.y));
    let web = |web: &Web| {
        let (at, fades) = (web.point.as_units(), web.fades_at - now);
        json!({ "at": at, "radius": radius.as_units(), "fades": fades.0 })
    };
    webs.into_iter().map(web).collect()
}

pub(super) fn clouds(simulation: &Simulation) -> Vec<Value> {
    let order =
        |cloud: &InkCloud, target: &ShotTarget| (cloud.landed_at, target.point.x, target.point.y);
    targets(simulation, order, |cloud, target| {
        let (at, fades) = (target.point.as_units(), cloud.fades_at - simulation.now());
        json!({ "at": at, "radius": target.radius.as_units(), "fades": fades.0 })
    })
}

/// Describes the targets that have the component `C`. They are sorted by `order`, since the order
/// of entities is not the same in every run.
fn targets<C: Component, K: Ord>(
    simulation: &Simulation,
    order: impl Fn(&C, &ShotTarget) -> K,
    describe: impl Fn(&C, &ShotTarget) -> Value,
) -> Vec<Value> {
    let mut all: Vec<(&C, &ShotTarget)> = simulation
        .entities_with()
        .filter_map(|(entity, component)| Some((component, simulation.get(entity)?)))
        .collect();
    all.sort_by_key(|(component, target)| order(component, target));
    all.into_iter().map(|(component, target)| describe(component, target)).collect()
}
