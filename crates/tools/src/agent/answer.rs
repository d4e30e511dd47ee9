//! Parses an agent's answer, and turns it into the simulation's orders.
//!
//! An *agent* is an outside program that plays a level, and *orders* are a player's inputs. A
//! level's shooter stands still, *hops* between fixed *pads*, or *glides* along a *rail*.

use std::ops::RangeInclusive;

use serde::Deserialize;
use zuma_arcade::{Order, internal::convert_orders};
use zuma_core::{
    formats::encoding,
    game::{self, Steps},
    sim::arcade::ArcadeState,
    text::shortened,
};

/// The values that an answer's `steps` may have.
const WAIT_STEPS: RangeInclusive<f64> = 1.0..=3600.0;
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
    events: Option<bool>,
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

    /// Whether the next message is to have the events from now until then.
    pub fn asks_for_events(&self) -> bool {
        self.events == Some(true)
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
    pub fn orders(&self, game: &ArcadeState<'_>) -> Result<Vec<game::Order>, String> {
        let aim = match (self.aim, self.angle, self.glide) {
            (None, None, None) => None,
            (Some(at), None, None) => Some(Order::Aim(at)),
            (None, Some(degrees), None) => Some(Order::Angle(degrees)),
            (None, None, Some(GlideAnswer { pos, facing })) => {
                Some(Order::Glide { pos: pos.into(), facing })
            }
            _ => return Err("an answer has one of `aim`, `angle` and `glide` at most".to_owned()),
        };
        let pressed = |button: Option<bool>, order| (button == Some(true)).then_some(order);
        let orders = [
            self.hop.map(|pad| Order::Hop(pad.into())),
            aim,
            pressed(self.swap, Order::Swap),
            pressed(self.fire, Order::Fire),
        ];
        convert_orders(&Vec::from_iter(orders.into_iter().flatten()), game)
            .map_err(|error| error.to_string())
    }
}
