//! The effects, sounds and messages of a power-up that appears or goes off.

use bevy::prelude::*;
use zuma_core::{
    game::Steps,
    level::{Power, Weapon},
    sim::{
        BurstCause, SimEvent,
        arcade::{ArcadeState, ChainBall},
    },
};

use crate::{
    app::{ShownGame, canvas::to_vec2},
    audio::SoundEffect,
    locale::{Phrase, phrase},
    view::{
        art::{
            balls::{ball_tint, weapon_tint},
            outline_style::OutlineStyle,
            props::Prop,
        },
        effects::{EffectSpawner, TextStyle, Visual},
        ui_style,
    },
};

const MESSAGE: TextStyle = TextStyle { ink: OutlineStyle::CREAM, em: 38.0 };

pub(crate) fn power_name(power: Power) -> Phrase {
    match power {
        Power::Bomb => phrase!("power-bomb"),
        Power::Slow => phrase!("power-slow"),
        Power::Reverse => phrase!("power-reverse"),
        Power::Wipe => phrase!("power-wipe"),
        Power::Cannon => phrase!("power-cannon"),
        Power::Beam => phrase!("power-beam"),
        Power::Wild => phrase!("power-wild"),
        Power::Lightning => phrase!("power-lightning"),
    }
}

/// Marks a power-up that appears. One that goes off gets its message, its sound and its own
/// visuals. The cannon, the beam, the wild ball and lightning load a weapon, so theirs show at the
/// shooter.
pub(super) fn react(effects: &mut EffectSpawner, game: &ArcadeState, now: Steps, event: &SimEvent) {
    let (power, position, starts) = match *event {
        SimEvent::PowerAppeared(point) => {
            let position = to_vec2(point);
            effects.sound(now, SoundEffect::PowerAppears, position);
            effects.add(now, Visual::Sparks { position, radius: 70.0 });
            return;
        }
        // The player is given a weapon for a level's last balls.
        SimEvent::FinishingBeamLoaded => (Power::Beam, to_vec2(game.shooter.point), now),
        SimEvent::FinishingLightningLoaded => (Power::Lightning, to_vec2(game.shooter.point), now),
        // The lightning that ends a level stays loaded, so no other weapon is announced.
        SimEvent::PowerUsed { power, .. } if is_overruled_by_lightning(power, game) => return,
        SimEvent::PowerUsed { power, at, delay } => (power, to_vec2(at), now + delay),
        _ => return,
    };
    announce(effects, power, position, starts);
    match power {
        Power::Bomb => {
            let radius = game.config.tuning.bomb_radius.into();
            effects.add(starts, Visual::Explosion { position, radius });
            effects.add(starts, Visual::Shake { strength: 11.0 });
        }
        Power::Slow => {
            let (prop, colour) = (Prop::Hourglass, Color::WHITE);
            effects.add(starts, Visual::Ring { position, width: 520.0, colour: ui_style::GOLD });
            effects
                .add(starts, Visual::Debris { prop, position, radius: 220.0, count: 10, colour });
        }
        Power::Reverse => {
            effects.add(starts, Visual::Ring { position, width: 520.0, colour: ui_style::MINT });
        }
        Power::Wipe => {
            let balls = wiped_balls(effects.frame, now);
            spawn_wipe(effects, position, &balls, starts);
        }
        Power::Cannon | Power::Beam | Power::Wild | Power::Lightning => {
            let position = to_vec2(game.shooter.point);
            let colour = power.weapon().map_or(Color::WHITE, weapon_tint);
            effects.add(starts, Visual::Ring { position, width: 300.0, colour });
            effects.add(starts, Visual::Sparks { position, radius: 130.0 });
        }
    }
}

fn is_overruled_by_lightning(power: Power, game: &ArcadeState) -> bool {
    game.shooter.weapon() == Some(Weapon::Lightning)
        && power.weapon().is_some_and(|weapon| weapon != Weapon::Lightning)
}

fn announce(effects: &mut EffectSpawner, power: Power, position: Vec2, starts: Steps) {
    let (message, sound) = match power {
        Power::Bomb => (phrase!("float-bomb"), SoundEffect::Bomb),
        Power::Slow => (phrase!("float-slow"), SoundEffect::Slow),
        Power::Reverse => (phrase!("float-reverse"), SoundEffect::Reverse),
        Power::Wipe => (phrase!("float-wipe"), SoundEffect::Wipe),
        Power::Cannon | Power::Beam | Power::Wild | Power::Lightning => {
            (phrase!("float-loaded", weapon = power_name(power)), SoundEffect::WeaponLoaded)
        }
    };
    effects.sound(starts, sound, position);
    // With charms, a dozen power-ups can go off at once.
    if !effects.is_crowded_with_text(starts) {
        effects.text(starts, &message, MESSAGE, position);
    }
}

/// A ray from the power-up to each ball that it clears.
fn spawn_wipe(effects: &mut EffectSpawner, origin: Vec2, balls: &[ChainBall], starts: Steps) {
    for ball in balls {
        let (position, colour) = (to_vec2(ball.point), ball_tint(ball.colour));
        effects.add(starts, Visual::Ray { from: origin, to: position, colour });
        effects.add(starts, Visual::Ring { position, width: 150.0, colour });
        effects.add(starts, Visual::Flash { position, width: 190.0, colour });
    }
    effects.add(starts, Visual::Flash { position: origin, width: 300.0, colour: Color::WHITE });
    effects.add(starts, Visual::Shake { strength: 6.0 });
}

/// The balls that a colour wipe or lightning cleared in one of this frame's steps. A burst does not
/// say which power-up caused it, so these are told from a bomb's by being all of one colour.
pub(super) fn wiped_balls(game: &ShownGame, step: Steps) -> Vec<ChainBall> {
    let bursts = game.new_events().iter().filter_map(|(at, event)| match event {
        SimEvent::Burst(burst) if *at == step && burst.cause == BurstCause::Power => {
            Some(&burst.balls)
        }
        _ => None,
    });
    let of_one_colour =
        bursts.filter(|balls| balls.array_windows().all(|[a, b]| a.colour == b.colour));
    of_one_colour.flatten().copied().collect()
}
