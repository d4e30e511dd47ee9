//! The heartbeat that is heard while a chain of balls is near the pit at its track's end. The
//! warning visuals pulse in time with it.
//!
//! `danger` is how near the foremost ball is to a pit: 0 outside the danger zone, 100 at the pit.

use zuma_core::{game::Steps, sim::arcade::ArcadeState};

use crate::{
    app::GameFrame,
    audio::SoundEffect,
    view::{
        animation::{Envelope, Ramp},
        effects::EffectSpawner,
    },
};

/// The time between two beats while the danger is below [`FAST_FROM_DANGER`].
const SLOW_INTERVAL: Steps = Steps(52);
/// Half of [`SLOW_INTERVAL`], so that every slow beat is a fast one too, and the rhythm is kept.
const FAST_INTERVAL: Steps = Steps(SLOW_INTERVAL.0 / 2);
const FAST_FROM_DANGER: i32 = 55;
/// The shape of one beat, by the share of the interval that has passed.
const BEAT: Envelope = Envelope { rise: Ramp::up(0.0, 0.1), fall: Ramp::down(0.1, 0.95) };
/// With reduced motion, the warning visuals do not pulse, and stay at this strength.
const STEADY_STRENGTH: f32 = 0.5;

fn interval(danger: i32) -> Steps {
    if danger < FAST_FROM_DANGER { SLOW_INTERVAL } else { FAST_INTERVAL }
}

/// The strength of the visuals' pulse: from 1 just after a beat to 0 before the next.
pub(super) fn strength(frame: &GameFrame, game: &ArcadeState) -> f32 {
    if frame.options.reduced_motion {
        return STEADY_STRENGTH;
    }
    BEAT.at((frame.seconds() / interval(game.danger()).as_seconds()).fract())
}

/// Plays the latest beat, if it fell after `previous_step`, the step that the last frame showed.
pub(super) fn play(effects: &mut EffectSpawner, game: &ArcadeState, previous_step: Steps) {
    let interval = interval(game.danger()).0;
    let latest_beat = Steps(game.simulation.now().0 / interval * interval);
    if game.danger() > 0 && latest_beat > previous_step {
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
