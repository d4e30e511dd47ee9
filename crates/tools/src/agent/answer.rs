//! Parses an agent's answer, and turns it into the simulation's orders.
//!
//! An *agent* is an outside program that plays a level, and *orders* are a player's inputs. A
//! level's shooter stands still, *hops* between fixed *pads*, or *glides* along a *rail*.

use std::ops::RangeInclusive;

use serde::Deserialize;
use zuma_core::{
    formats::encoding,
    game::{Order, Steps},
    level::{Mount, RailSide, RailStop},
    sim::arcade::{ArcadeState, Pads},
    text::shortened,
    track::{Angle, Point, TrackPos},
};

/// The values that an answer's `steps` may have.
const WAIT_STEPS: RangeInclusive<f64> = 1.0..=3600.0;
/// The limit of a coordinate: far off any field, and well within the simulation's integers.
const MAX_COORDINATE: f64 = 20_000.0;
/// An error message shortens the agent's line, and the parser's complaint, to these lengths.
const MAX_QUOTED_LINE: usize = 60;
const MAX_QUOTED_CAUSE: usize = 160;

/// One line from the agent. The fields are the protocol's keys.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct AgentAnswer {
    hop: Option<u8>,
    glide: Option<GlideAnswer>,
    aim: Option<[f64; 2]>,
    angle: Option<f64>,
    swap: Option<bool>,
    fire: Option<bool>,
    /// A float, because many languages write a whole number as `20.0`.
    steps: Option<f64>,
}

/// A move along a rail: to `pos` cells from its start, turned towards the point `facing`.
#[derive(Clone, Copy, Deserialize)]
#[serde(deny_unknown_fields)]
struct GlideAnswer {
    pos: f32,
    facing: [f64; 2],
}

impl AgentAnswer {
    pub fn parse(line: &[u8]) -> Result<Self, String> {
        let line = encoding::decode(line).map_err(|problem| problem.to_string())?;
        let refuse = |cause: &str| {
            let line = shortened(String::from_utf8_lossy(&line).trim(), MAX_QUOTED_LINE);
            format!("`{line}` is not an answer: {}", shortened(cause, MAX_QUOTED_CAUSE))
        };
        if !line.trim_ascii_start().starts_with(b"{") {
            return Err(refuse("expected a JSON object; notes belong on standard error"));
        }
        serde_json::from_slice(&line).map_err(|error| refuse(&error.to_string()))
    }

    /// How many steps pass before the agent is asked again.
    pub fn steps(&self) -> Result<Steps, String> {
        let (steps, (fewest, most)) = (self.steps.unwrap_or(1.0), WAIT_STEPS.into_inner());
        let cause = || format!("`steps` must be whole and from {fewest} to {most}, not {steps}");
        (WAIT_STEPS.contains(&steps) && steps.fract() == 0.0)
            .then_some(Steps(steps as u32))
            .ok_or_else(cause)
    }

    /// The orders that the answer stands for, or why it does not fit this level.
    pub fn orders(&self, game: &ArcadeState<'_>) -> Result<Vec<Order>, String> {
        let mount = &game.config.level.mount;
        let has_pad = |pad: u8| matches!(mount, Mount::Pads(pads) if usize::from(pad) < pads.len());
        if let Some(pad) = self.hop.filter(|&pad| !has_pad(pad)) {
            return Err(format!("this level has no pad {pad} to hop to"));
        }
        // The hop comes first, so an aim is measured from the pad that the shooter will be on.
        let pad = self.hop.or(game.simulation.resource::<Pads>().map(|pads| pads.current));
        let from = pad.map_or(game.shooter.point, |pad| mount.pads()[usize::from(pad)]);
        let aim = match (self.aim, self.angle, self.glide, mount.rail()) {
            (None, None, None, _) => None,
            (Some(at), None, None, None) => Some(Order::Aim(Angle::from_offset(point(at)? - from))),
            (Some(at), None, None, Some(rail)) => {
                Some(Order::Glide(RailStop::nearest(rail, point(at)?)))
            }
            (None, Some(degrees), None, None) => {
                let units = degrees.rem_euclid(360.0) / 360.0 * f64::from(Angle::TURN);
                Some(Order::Aim(Angle::default().turned(units.round() as i32)))
            }
            (None, None, Some(GlideAnswer { pos, facing }), Some(rail)) => {
                let pos = TrackPos::from_cells(pos.clamp(0.0, rail.end().as_cells()));
                Some(Order::Glide(RailStop {
                    pos,
                    side: RailSide::towards(rail, pos, point(facing)?),
                }))
            }
            (None, Some(_), None, Some(_)) => {
                return Err("a shooter on a rail takes no `angle`".to_owned());
            }
            (None, None, Some(_), None) => {
                return Err("this level has no rail to `glide` on".to_owned());
            }
            _ => return Err("an answer has one of `aim`, `angle` and `glide` at most".to_owned()),
        };
        let pressed = |button: Option<bool>, order| (button == Some(true)).then_some(order);
        let orders = [
            self.hop.map(Order::Hop),
            aim,
            pressed(self.swap, Order::Swap),
            pressed(self.fire, Order::Fire),
        ];
        Ok(orders.into_iter().flatten().collect())
    }
}

/// Converts an answer's coordinates, unless they would overflow the simulation's integers.
fn point(at @ [x, y]: [f64; 2]) -> Result<Point, String> {
    let is_near = x.abs().max(y.abs()) <= MAX_COORDINATE;
    is_near
        .then(|| Point::from_units(at))
        .ok_or_else(|| format!("[{x:?}, {y:?}] is too far off the field"))
}
