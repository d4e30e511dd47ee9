//! The heartbeat that is heard while a chain is near its pit, and that the danger's visuals follow.
//!
//! The simulation's danger runs from 0, outside the danger zone, to 100 at the pit.

use zuma_core::{game::Steps, sim::arcade::ArcadeState};

use crate::{
    app::GameFrame,
    audio::SoundEffect,
    view::{
        animation::{Envelope, Ramp},
        effects::EffectSpawner,
    },
};

const SLOW_INTERVAL: Steps = Steps(52);
/// Half the slow one, so that the rhythm does not stumble when it changes.
const FAST_INTERVAL: Steps = Steps(SLOW_INTERVAL.0 / 2);
const FAST_FROM_DANGER: i32 = 55;
/// The shape of one beat, by the share of the interval that has passed.
const BEAT: Envelope = Envelope { rise: Ramp::up(0.0, 0.1), fall: Ramp::down(0.1, 0.95) };
/// With reduced motion, what follows the heartbeat stays at this strength.
const STEADY_STRENGTH: f32 = 0.5;

fn interval(danger: i32) -> Steps {
    if danger < FAST_FROM_DANGER { SLOW_INTERVAL } else { FAST_INTERVAL }
}

/// From 1 just after a beat to 0 before the next.
pub(super) fn strength(frame: &GameFrame, game: &ArcadeState) -> f32 {
    if frame.options.reduced_motion {
        return STEADY_STRENGTH;
    }
    BEAT.at((frame.seconds() / interval(game.danger()).as_seconds()).fract())
}

/// Plays the latest beat, if it fell after the step of the previous frame.
pub(super) fn play(effects: &mut EffectSpawner, game: &ArcadeState, previous_frame: Steps) {
    let interval = interval(game.danger()).0;
    let latest_beat = Steps(game.simulation.now().0 / interval * interval);
    if game.danger() > 0 && latest_beat > previous_frame {
        effects.sound(latest_beat, SoundEffect::Heartbeat, effects.frame.field_view.centre);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Three flashes a second is the limit for people who are sensitive to flashing.
    #[test]
    fn the_heart_quickens_but_never_beats_three_times_a_second() {
        assert!(interval(100) < interval(1));
        assert!(interval(100).as_seconds() > 1.0 / 3.0);
    }
}
