//! How a boss comes onto the field: it drops in from above, or rises out of the ground or water.

use zuma_core::{game::Steps, level::BossKind, sim::arcade::BossBody};

use super::fight_frame::FightFrame;
use crate::view::animation::{Ramp, ease_out};

const ENTRANCE_SECONDS: f32 = 0.9;

/// The step at which the boss has arrived, and the chain rushes in.
pub(super) fn arrival_step(frame: &FightFrame) -> Steps {
    Steps(frame.game.config.tuning.opening_steps.into())
}

/// From 0 before the entrance to 1 after it.
pub(super) fn progress(frame: &FightFrame) -> f32 {
    (1.0 - frame.seconds_until(arrival_step(frame)) / ENTRANCE_SECONDS).clamp(0.0, 1.0)
}

fn rises_from_below(kind: BossKind) -> bool {
    matches!(kind, BossKind::Scorpion | BossKind::Octopus)
}

/// The share of its drop that the boss has yet to fall. It is 0 for one that rises from below.
pub(super) fn drop_remaining(frame: &FightFrame) -> f32 {
    if rises_from_below(frame.fight.boss.kind) { 0.0 } else { 1.0 - ease_out(progress(frame)) }
}

/// How much of a body is above the ground or the water, from 0 to 1. The scorpion also goes under
/// for each of its trips.
pub(super) fn above_ground(frame: &FightFrame, body: &BossBody) -> f32 {
    /// The share above the ground, by the entrance's progress.
    const RISING: Ramp = Ramp::up(0.65, 1.0);
    /// The same share, by the seconds since a trip to another place began, or until it ends.
    const DIGGING: Ramp = Ramp::down(0.0, 0.3);

    let (kind, until_arrival) = (frame.fight.boss.kind, frame.seconds_until(body.trip.ends_at));
    if kind == BossKind::Scorpion && frame.is_running() && until_arrival > 0.0 {
        DIGGING.at(frame.seconds_since(body.trip.began_at)).max(DIGGING.at(until_arrival))
    } else if rises_from_below(kind) {
        RISING.at(progress(frame))
    } else {
        1.0
    }
}
