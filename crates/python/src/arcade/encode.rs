//! Writes an [`Observation`] into arrays of a fixed size. A row that holds nothing is all zeros.

use zuma_arcade::{Ball, Layout, Observation, Power, Spot, Vector};
use zuma_core::{game::Steps, rules::Colour};

use super::{
    columns::{AimRow, BallRow, GameRow, ObjectRow},
    sight::Circles,
    stage::Stage,
};

/// Lengths are in thousands of field units, and velocities in those a second, so that most values
/// lie near 1, as neural networks like them.
const LENGTH_SCALE: f32 = 0.001;
const VELOCITY_SCALE: f32 = LENGTH_SCALE * Steps::PER_SECOND as f32;
const PERCENT: f32 = 0.01;
const STEPS_PER_MINUTE: f32 = Steps::seconds(60).0 as f32;

/// The `target` of an aim at something that is worth a shot, and at something that only stops one.
const WORTH_A_SHOT: f32 = 1.0;
const WASTES_A_SHOT: f32 = -1.0;

/// One game's rows of each array. They hold anything until they are written.
pub struct Rows<'a> {
    pub aims: &'a mut [[f32; AimRow::WIDTH]],
    pub balls: &'a mut [[f32; BallRow::WIDTH]],
    pub objects: &'a mut [[f32; ObjectRow::WIDTH]],
    pub game: &'a mut [[f32; GameRow::WIDTH]],
}

/// The values of the `kind` column.
#[derive(Clone, Copy)]
enum ObjectKind {
    Shot = 1,
    Gem,
    Boss,
    Arm,
    Guard,
    Missile,
    Cloud,
    Web,
    AnnouncedSpot,
}

/// Anything on the field but the shooter and the balls on the tracks.
struct Object {
    kind: ObjectKind,
    at: Vector,
    velocity: Vector,
    radius: f64,
    colour: Option<Colour>,
    /// The `target` of a direct shot at it, and of one off a mirror. `None` if shots pass over it.
    target: Option<[f32; 2]>,
}

impl Object {
    /// An object that stands still, and that shots pass over.
    fn new(kind: ObjectKind, at: Vector, radius: f64) -> Self {
        Self { kind, at, velocity: [0.0; 2], radius, colour: None, target: None }
    }

    /// An object that stands still, and that any shot destroys.
    fn destructible(kind: ObjectKind, at: Vector, radius: f64) -> Self {
        Self { target: Some([WORTH_A_SHOT; 2]), ..Self::new(kind, at, radius) }
    }
}

pub fn encode(observation: &Observation, stage: &Stage, rows: &mut Rows<'_>) {
    let objects = objects(observation, &stage.layout);
    write_aims(observation, &objects, stage, rows.aims);
    write_balls(observation, &stage.layout, rows.balls);
    rows.objects.as_flattened_mut().fill(0.0);
    for (row, object) in rows.objects.iter_mut().zip(&objects) {
        *row = object_row(object).to_array();
    }
    rows.game.fill(game_row(observation, &stage.layout).to_array());
}

/// The objects that are in sight, the most important first.
fn objects(observation: &Observation, layout: &Layout) -> Vec<Object> {
    use ObjectKind::*;
    let mut objects = Vec::new();
    if let Some(boss) = &observation.boss {
        let worth = |counts: bool| if counts { WORTH_A_SHOT } else { WASTES_A_SHOT };
        objects.extend(boss.bodies.iter().filter(|it| it.exposed).map(|body| Object {
            velocity: body.velocity,
            target: Some([worth(body.vulnerable), worth(body.vulnerable_if_banked)]),
            ..Object::new(Boss, body.at, body.radius)
        }));
        let moving = |kind, at, radius, velocity| Object {
            velocity,
            ..Object::destructible(kind, at, radius)
        };
        let arms = boss.arms.iter().filter(|it| it.up);
        objects.extend(arms.map(|it| moving(Arm, it.at, it.radius, it.velocity)));
        if let Some(pressure) = &boss.pressure {
            let guards = pressure.guards.iter().filter(|it| it.exposed);
            objects.extend(guards.map(|it| moving(Guard, it.at, it.radius, it.velocity)));
            let missiles = pressure.missiles.iter().filter(|it| it.exposed);
            objects.extend(missiles.map(|it| Object::destructible(Missile, it.at, it.radius)));
        }
        let spots = boss.threat.iter().flat_map(|threat| &threat.spots);
        objects.extend(spots.map(|&at| Object::new(AnnouncedSpot, at, 0.0)));
    }
    let spot =
        |kind, spot: &Spot, target| Object { target, ..Object::new(kind, spot.at, spot.radius) };
    objects.extend(observation.gems.iter().map(|it| spot(Gem, it, Some([WORTH_A_SHOT; 2]))));
    objects.extend(observation.clouds.iter().map(|it| spot(Cloud, it, Some([WASTES_A_SHOT; 2]))));
    objects.extend(observation.webs.iter().map(|it| spot(Web, it, None)));
    objects.extend(observation.shots.iter().map(|shot| Object {
        velocity: shot.velocity,
        colour: shot.colour,
        ..Object::new(Shot, shot.at, layout.ball_diameter / 2.0)
    }));
    objects
}

fn write_aims(
    observation: &Observation,
    objects: &[Object],
    Stage { layout, aims, .. }: &Stage,
    rows: &mut [[f32; AimRow::WIDTH]],
) {
    let (shooter, count) = (&observation.shooter, ball_count(observation) + objects.len());
    let mut circles = Circles::with_capacity(count);
    // For each circle, the row of an aim that hits it, and the `target` of one off a mirror.
    let mut circle_rows: Vec<(AimRow, f32)> = Vec::with_capacity(count);
    for (chain, track) in observation.chains.iter().zip(&layout.tracks) {
        for run in chain.chunk_by(|a, b| a.colour == b.colour && a.cell + 1 == b.cell) {
            let run_of =
                |colour| if run[0].colour == Some(colour) { run.len() as f32 } else { 0.0 };
            let (loaded_run, next_run) = (run_of(shooter.loaded), run_of(shooter.next));
            for ball in run.iter().filter(|ball| ball.exposed) {
                let (progress, power) = (progress(ball, track.cells), flag(ball.power.is_some()));
                circles.push(ball.at, layout.hit_distance);
                let row = AimRow { progress, loaded_run, next_run, power, ..AimRow::default() };
                circle_rows.push((row, 0.0));
            }
        }
    }
    for object in objects {
        if let Some([target, banked_target]) = object.target {
            circles.push(object.at, object.radius + layout.ball_diameter / 2.0);
            circle_rows.push((AimRow { target, ..AimRow::default() }, banked_target));
        }
    }
    aims.sight(shooter.pad).cast(&circles, rows, |hit| {
        let Some(hit) = hit else { return [0.0; AimRow::WIDTH] };
        let (row, banked_target) = circle_rows[hit.circle];
        let target = if hit.is_banked { banked_target } else { row.target };
        AimRow { distance: hit.distance * LENGTH_SCALE, target, ..row }.to_array()
    });
}

/// Writes each track's balls from the pit backwards. If they do not all fit, each track leaves out
/// the same share of its hindmost ones.
fn write_balls(observation: &Observation, layout: &Layout, rows: &mut [[f32; BallRow::WIDTH]]) {
    let (room, count) = (rows.len(), ball_count(observation).max(rows.len()));
    let mut rest = rows;
    for (index, (chain, track)) in observation.chains.iter().zip(&layout.tracks).enumerate() {
        let own;
        (own, rest) = rest.split_at_mut(chain.len() * room / count);
        for (row, ball) in own.iter_mut().zip(chain.iter().rev()) {
            let [x, y] = scaled(ball.at, LENGTH_SCALE);
            let [velocity_x, velocity_y] = scaled(ball.velocity, VELOCITY_SCALE);
            let values = BallRow {
                x,
                y,
                velocity_x,
                velocity_y,
                progress: progress(ball, track.cells),
                track: index as f32 + 1.0,
                colour: colour_code(ball.colour),
                exposed: flag(ball.exposed),
                coat: ball.coat.map_or(0.0, |coat| f32::from(coat as u8 + 1)),
                power: power_code(ball.power),
            };
            *row = values.to_array();
        }
    }
    rest.as_flattened_mut().fill(0.0);
}

fn object_row(object: &Object) -> ObjectRow {
    let [x, y] = scaled(object.at, LENGTH_SCALE);
    let [velocity_x, velocity_y] = scaled(object.velocity, VELOCITY_SCALE);
    ObjectRow {
        kind: f32::from(object.kind as u8),
        x,
        y,
        velocity_x,
        velocity_y,
        radius: object.radius as f32 * LENGTH_SCALE,
        colour: colour_code(object.colour),
    }
}

fn game_row(observation: &Observation, layout: &Layout) -> GameRow {
    let shooter = &observation.shooter;
    let [x, y] = scaled(shooter.at, LENGTH_SCALE);
    let fronts = observation.chains.iter().zip(&layout.tracks);
    let fronts = fronts.filter_map(|(chain, track)| Some(progress(chain.last()?, track.cells)));
    GameRow {
        x,
        y,
        loaded: colour_code(Some(shooter.loaded)),
        next: colour_code(Some(shooter.next)),
        weapon: power_code(shooter.weapon.as_ref().map(|weapon| weapon.kind)),
        queued: flag(shooter.queued > 0),
        webbed: flag(shooter.webbed),
        multiplier: observation.multiplier as f32,
        multiplier_bar: observation.multiplier_bar.unwrap_or_default() as f32 * PERCENT,
        progress: fronts.fold(0.0, f32::max),
        balls_left: observation.balls_left.unwrap_or_default() as f32 * PERCENT,
        gates_closed: flag(observation.gates_closed),
        slow: flag(observation.slow > 0),
        reverse: flag(observation.reverse > 0),
        hearts: observation.boss.as_ref().map_or(0.0, |boss| boss.hearts as f32),
        minutes: observation.step as f32 / STEPS_PER_MINUTE,
    }
}

fn ball_count(observation: &Observation) -> usize {
    observation.chains.iter().map(Vec::len).sum()
}

/// How far along its track a ball is, from 0 at the gate to 1 at the pit.
fn progress(ball: &Ball, track_cells: u32) -> f32 {
    ball.cell as f32 / track_cells as f32
}

fn scaled(vector: Vector, scale: f32) -> [f32; 2] {
    vector.map(|value| value as f32 * scale)
}

fn flag(is_set: bool) -> f32 {
    f32::from(is_set)
}

fn colour_code(colour: Option<Colour>) -> f32 {
    colour.map_or(0.0, |colour| f32::from(colour.index() as u8 + 1))
}

fn power_code(power: Option<Power>) -> f32 {
    power.map_or(0.0, |power| f32::from(power as u8 + 1))
}
