//! The effects and sounds of a weapon as it is fired, and as it hits.

use bevy::prelude::*;
use zuma_core::{
    game::Steps,
    level::Weapon,
    sim::{SimEvent, arcade::ArcadeState},
};

use super::{power_effects::wiped_balls, weapons::rainbow};
use crate::{
    app::canvas::to_vec2,
    audio::SoundEffect,
    view::{
        animation::Tween,
        art::balls::weapon_tint,
        effects::{EffectSpawner, Visual},
    },
};

const CANNON_SMOKE: Color = Color::srgb(0.8, 0.78, 0.75);

pub(super) fn react(effects: &mut EffectSpawner, game: &ArcadeState, now: Steps, event: &SimEvent) {
    match *event {
        SimEvent::WeaponFired(weapon) => spawn_firing(effects, game, weapon, now),
        SimEvent::WeaponStruck { weapon, at } => spawn_hit(effects, weapon, to_vec2(at), now),
        _ => {}
    }
}

fn spawn_firing(effects: &mut EffectSpawner, game: &ArcadeState, weapon: Weapon, now: Steps) {
    let sound = match weapon {
        Weapon::Cannon => SoundEffect::Cannon,
        Weapon::Beam | Weapon::Lightning => SoundEffect::Zap,
        Weapon::Wild => SoundEffect::PowerAppears,
    };
    effects.sound(now, sound, to_vec2(game.shooter.point));
    let position = to_vec2(game.shooter.muzzle(game.shooter.aim));
    effects.add(now, Visual::Flash { position, width: 170.0, colour: weapon_tint(weapon) });
    if weapon == Weapon::Cannon {
        effects.add(now, Visual::Smoke { position, radius: 60.0, colour: CANNON_SMOKE });
        effects.add(now, Visual::Shake { strength: 6.0 });
    }
}

fn spawn_hit(effects: &mut EffectSpawner, weapon: Weapon, position: Vec2, now: Steps) {
    effects.add(now, Visual::Flash { position, width: 150.0, colour: weapon_tint(weapon) });
    match weapon {
        Weapon::Cannon => effects.add(now, Visual::Explosion { position, radius: 46.0 }),
        Weapon::Beam => {}
        Weapon::Wild => spawn_rainbow_rings(effects, position, now),
        Weapon::Lightning => spawn_bolts(effects, position, now),
    }
}

fn spawn_rainbow_rings(effects: &mut EffectSpawner, position: Vec2, now: Steps) {
    const RINGS: u8 = 5;
    const WIDTH: Tween = Tween { from: 160.0, to: 340.0 };
    for ring in 0..RINGS {
        let share = f32::from(ring) / f32::from(RINGS);
        effects.add(now, Visual::Ring { position, width: WIDTH.at(share), colour: rainbow(share) });
    }
}

/// The lightning spreads from the hit: each cleared ball gets a bolt from the nearest point that
/// has been struck already.
fn spawn_bolts(effects: &mut EffectSpawner, hit: Vec2, now: Steps) {
    let balls = wiped_balls(effects.frame, now);
    let mut targets: Vec<Vec2> = balls.iter().map(|ball| to_vec2(ball.point)).collect();
    targets.sort_by_key(|target| target.distance(hit) as u32);
    let mut struck = vec![hit];
    for to in targets {
        let nearest = struck.iter().copied().min_by_key(|point| point.distance(to) as u32);
        let from = nearest.unwrap_or(hit);
        effects.add(now, Visual::Bolt { from, to, colour: weapon_tint(Weapon::Lightning) });
        struck.push(to);
    }
    effects.add(now, Visual::Shake { strength: 8.0 });
    effects.sound(now, SoundEffect::Wipe, hit);
}
