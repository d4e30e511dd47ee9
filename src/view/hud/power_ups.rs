//! Tells the HUD which power-ups are in effect, and how much of each is left.

use bevy::prelude::*;
use zuma_core::{
    game::Steps,
    level::Power,
    sim::arcade::{ArcadeState, Powers},
};

use crate::app::ShownGame;

/// The power-ups that are in effect in a game, each with the share of it that is left, from 0 to 1.
/// This is not a part of `HudState`, because it changes in every step while a timer runs.
#[derive(Component, Default)]
pub(super) struct ActivePowerUps(Vec<(Power, f32)>);

impl ActivePowerUps {
    /// `None` if the power-up is not in effect.
    pub fn share_left(&self, power: Power) -> Option<f32> {
        self.0.iter().find(|&&(active, _)| active == power).map(|&(_, share)| share)
    }
}

pub(super) fn update_power_ups(mut games: Query<(&ShownGame, &mut ActivePowerUps)>) {
    for (game, mut power_ups) in &mut games {
        power_ups.0.clear();
        let simulation = game.simulation();
        let Some(game) = simulation.arcade().filter(|_| simulation.ending().is_none()) else {
            continue;
        };
        let with_share = |power| Some((power, share_left(&game, power)?));
        power_ups.0.extend(Power::ALL.into_iter().filter_map(with_share));
    }
}

/// The share of a power-up's time or shots that is left, or `None` if it is not in effect.
fn share_left(game: &ArcadeState, power: Power) -> Option<f32> {
    let (timers, now) = (game.simulation.resource::<Powers>()?, game.simulation.now());
    let time_left = |left: Steps, duration: u16| {
        (left > Steps::ZERO).then(|| left.0 as f32 / f32::from(duration))
    };
    let weapon = game.shooter.loaded_weapon.filter(|loaded| loaded.weapon.power() == power);
    match power {
        Power::Slow => time_left(timers.slow_left(now), game.config.tuning.slow_steps),
        Power::Reverse => time_left(timers.reverse_left(now), game.config.tuning.reverse_steps),
        Power::Beam => {
            let full = f32::from(game.config.physics.weapons.beam_shots);
            Some((f32::from(weapon?.shots) / full).min(1.0))
        }
        // Any other power-up is a weapon, which counts as full for as long as it is loaded.
        _ => weapon.map(|_| 1.0),
    }
}
