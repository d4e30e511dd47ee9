//! An agent's state message: the game at one step. The field names are the protocol's keys.
//!
//! An *agent* is an outside program that plays. Times are in steps from now, and velocities are per
//! step. `docs/agents.md` has every key.

use serde::Serialize;
use serde_json::{Value, json};
use zuma_core::{
    game::Steps,
    level::Goal,
    sim::arcade::{
        ArcadeState, BallModifier, Chain, ChainBall, Gates, Gem, Multiplier, Pads, Powers,
        Projectile, Rail, ShotTarget,
    },
};

use super::{boss, keywords};

#[derive(Serialize)]
pub(super) struct StateMessage {
    step: u32,
    score: u32,
    multiplier: u32,
    /// Progress towards the next multiplier, in percent.
    multiplier_bar: Option<i32>,
    /// `None` while the number of balls still to come is open.
    balls_left: Option<usize>,
    /// Whether the score has reached the level's quota, so that no more balls enter.
    gates_closed: bool,
    /// The quota, once it has fallen below the level's.
    #[serde(skip_serializing_if = "Option::is_none")]
    quota: Option<u32>,
    /// The time left of the slow power-up, and below of the reverse one.
    slow: u32,
    reverse: u32,
    shooter: Value,
    chains: Vec<Vec<BallMessage>>,
    shots: Vec<Value>,
    gems: Vec<Value>,
    pools: Vec<Value>,
    webs: Vec<Value>,
    clouds: Vec<Value>,
    boss: Option<Value>,
}

/// A ball of a chain. Balls are most of a message, so they are a struct, which is faster to write
/// than a `Value`.
#[derive(Serialize)]
struct BallMessage {
    id: u32,
    colour: Option<char>,
    cell: u32,
    at: [f32; 2],
    velocity: [f32; 2],
    /// Whether a shot can hit the ball, which it cannot in a tunnel, for example.
    exposed: bool,
    /// Stone, ice, cracked ice or a fuse.
    #[serde(skip_serializing_if = "Option::is_none")]
    coat: Option<&'static str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    fuse: Option<u32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    power: Option<&'static str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    power_fades: Option<u32>,
}

impl StateMessage {
    pub fn of(game: &ArcadeState<'_>) -> Self {
        let (simulation, level) = (game.simulation, &game.config.level);
        let (now, powers) = (simulation.now(), simulation.resource::<Powers>());
        let gates_closed =
            simulation.resource::<Gates>().is_some_and(|gates| gates.closed_at.is_some());
        let quota = simulation.resource::<Gates>().map(|gates| gates.quota);
        let balls = |chain: &&Chain| {
            chain.balls.iter().map(|ball| BallMessage::of(ball, chain, powers, now)).collect()
        };
        let gem = |(entity, gem): (_, &Gem)| {
            let ShotTarget { point, radius, .. } = simulation.get(entity)?;
            let fades = gem.fades_at - now;
            Some(json!({ "at": point.as_units(), "radius": radius.as_units(), "fades": fades.0 }))
        };
        let pools = level.tide.iter().flat_map(|tide| {
            tide.pools.iter().enumerate().map(move |(index, pool)| {
                let water = tide.water_level(index, now);
                json!({
                    "at": pool.centre.as_units(),
                    "radius": pool.radius.as_units(),
                    "flooded": water.is_high,
                    "turns": water.until.0,
                })
            })
        });
        Self {
            step: now.0,
            score: game.score.total(),
            multiplier: game.score.multiplier,
            multiplier_bar: simulation.resource::<Multiplier>().map(|bar| bar.progress),
            balls_left: (level.goal == Goal::Clear || gates_closed).then(|| game.balls_left()),
            gates_closed,
            quota: quota.filter(|&quota| matches!(level.goal, Goal::Quota(whole) if quota < whole)),
            slow: powers.map_or(0, |powers| powers.slow_left(game.simulation.now()).0),
            reverse: powers.map_or(0, |powers| powers.reverse_left(game.simulation.now()).0),
            shooter: shooter(game),
            chains: game.chains.iter().map(balls).collect(),
            shots: simulation.projectiles().into_iter().map(shot).collect(),
            gems: simulation.entities_with().filter_map(gem).collect(),
            pools: pools.collect(),
            webs: boss::webs(game),
            clouds: boss::clouds(simulation),
            boss: boss::describe(simulation),
        }
    }
}

impl BallMessage {
    fn of(ball: &ChainBall, chain: &Chain, powers: Option<&Powers>, now: Steps) -> Self {
        let mark = powers.and_then(|powers| powers.mark_on(chain.track, ball));
        let fuse = match ball.modifier {
            Some(BallModifier::Fuse(time_left)) => Some(time_left.0),
            _ => None,
        };
        Self {
            id: ball.id.0,
            colour: ball.matching_colour().map(|colour| colour.letter()),
            cell: ball.cell.0,
            at: ball.point.as_units(),
            velocity: (ball.point - ball.previous.1).as_units(),
            exposed: chain.is_exposed(ball.pos),
            coat: ball.modifier.map(keywords::ball_modifier),
            fuse,
            power: mark.map(|mark| keywords::power(mark.power)),
            power_fades: mark.map(|mark| (mark.fades_at - now).0),
        }
    }
}

fn shooter(game: &ArcadeState<'_>) -> Value {
    let (shooter, simulation) = (game.shooter, game.simulation);
    let [loaded, next] = shooter.visible_colours().map(|colour| colour.letter());
    let weapon = shooter.loaded_weapon.map(
        |loaded| json!({ "kind": keywords::power(loaded.weapon.power()), "shots": loaded.shots }),
    );
    // Where a shot would hit if everything stood still.
    let guide = game.predict_hit(shooter.point, shooter.aim);
    json!({
        "at": shooter.point.as_units(),
        "angle": shooter.aim.radians().to_degrees(),
        "muzzle": shooter.muzzle(shooter.aim).as_units(),
        "loaded": loaded,
        "next": next,
        "weapon": weapon,
        "pad": simulation.resource::<Pads>().map(|pads| pads.current),
        "pos": simulation.resource::<Rail>().map(|rail| rail.at.pos.as_cells()),
        "travelling": shooter.is_travelling,
        "webbed": shooter.is_webbed,
        "guide": guide.map(|contact| contact.point.as_units()),
    })
}

fn shot(shot: &Projectile) -> Value {
    json!({
        "at": shot.point.as_units(),
        "velocity": (shot.point - shot.previous_point).as_units(),
        "colour": shot.weapon.is_none().then(|| shot.colour.letter()),
        "weapon": shot.weapon.map(|weapon| keywords::power(weapon.power())),
        "banks": shot.banks,
    })
}
