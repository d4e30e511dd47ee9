//! [`CurrentStep`]: the resource through which systems get a step's input and report its events.

use bevy_ecs::prelude::*;

use super::events::EventLog;
use crate::game::{PackedOrders, Steps};

/// The number, the orders and the events of the step that is running. Between steps, those of the
/// latest one. Nearly every system needs two of them, and each resource takes time to fetch.
#[derive(Resource, Default)]
pub(super) struct CurrentStep {
    pub now: Steps,
    pub orders: PackedOrders,
    pub log: EventLog,
    /// Whether, after this step's roll, any ball has yet to enter a track through the gate at its start.
    pub has_balls_to_come: bool,
}
