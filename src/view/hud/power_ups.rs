//! Tells the HUD which power-ups are in effect, and how much of each is left.

use zuma_core::{
    game::Steps,
    level::Power,
    sim::{Simulation, arcade::Powers},
};

/// The share of a power-up's time or shots that is left, or `None` if it is not in effect.
pub(super) fn share_left(simulation: &Simulation, power: Power) -> Option<f32> {
    let timers = simulation.resource::<Powers>().filter(|_| simulation.ending().is_none())?;
    let game = simulation.arcade()?;
    let time_left = |left: Steps, duration: u16| {
        (left > Steps::ZERO).then(|| left.0 as f32 / f32::from(duration))
    };
    let weapon = game.shooter.armed.filter(|armed| armed.weapon.power() == power);
    match power {
        Power::Slow => time_left(timers.slow, game.config.tuning.slow_lasts),
        Power::Reverse => time_left(timers.reverse, game.config.tuning.reverse_lasts),
        Power::Beam => {
            let full = f32::from(game.config.physics.weapons.beam_shots);
            Some((f32::from(weapon?.shots) / full).min(1.0))
        }
        _ => weapon.map(|_| 1.0),
    }
}
