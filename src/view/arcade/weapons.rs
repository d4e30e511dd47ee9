//! Weapons: in the shooter, in the air, and as they strike.

use std::f32::consts::TAU;

use bevy::prelude::*;
use zuma_core::{
    game::Steps,
    level::Weapon,
    sim::{
        SimEvent,
        arcade::{Arcade, Armed},
    },
    track::Angle,
};

use super::powers::wiped;
use crate::{
    app::canvas::field,
    audio::Effect,
    view::{
        art::{atlas::Piece, balls::weapon_tint, props::Prop},
        effects::{EffectSpawner, Shape},
        painter::{Layer, Painter},
    },
};

fn rainbow(share: f32) -> Color {
    Color::hsl(300.0 * share, 1.0, 0.6)
}

impl Painter {
    /// What a weapon leaves behind it in the air, from the orb at `at` back to `tail`.
    pub(super) fn wake(&mut self, weapon: Weapon, at: Vec2, tail: Vec2, alpha: f32) {
        let (colour, side) = (weapon_tint(weapon), (at - tail).perp().normalize_or_zero());
        let along = (0..8_u8).rev().map(|index| f32::from(index) / 8.0);
        match weapon {
            Weapon::Beam => self.ray(tail, at, colour, alpha),
            Weapon::Cannon => {
                for t in along {
                    let at = at.lerp(tail, t * 0.6);
                    self.prop(Layer::Guide, Prop::Fire, at)
                        .with_width(84.0 * (1.0 - t))
                        .rotated(at.x)
                        .faded(alpha);
                }
            }
            Weapon::Wild => {
                for t in along {
                    let aside = side * (t - 0.44) * 44.0;
                    self.piece(Layer::Guide, Piece::Glow, at.lerp(tail, 0.3) + aside)
                        .with_size(vec2(at.distance(tail) * 1.3, 17.0))
                        .rotated((at - tail).to_angle())
                        .tinted(rainbow(t))
                        .faded(alpha);
                }
            }
            Weapon::Lightning => {
                let zigzag = along.zip([14.0, -10.0].into_iter().cycle());
                let joints: Vec<_> =
                    zigzag.map(|(t, aside)| at.lerp(tail, t * 0.7) + side * aside).collect();
                self.lightning(&joints, 4.0, colour, alpha);
            }
        }
    }

    pub(super) fn orb(&mut self, weapon: Weapon, at: Vec2, heading: f32, alpha: f32) {
        self.piece(Layer::Shots, Piece::Glow, at)
            .with_width(140.0)
            .tinted(weapon_tint(weapon))
            .faded(alpha);
        let turn = if weapon == Weapon::Cannon { heading + TAU / 4.0 } else { 0.0 };
        self.piece(Layer::Shots, Piece::Orb(weapon), at).rotated(turn).faded(alpha);
    }

    /// At the muzzle, with the shots that are left, and the cannon's outer lines.
    pub(super) fn armed(&mut self, game: &Arcade, at: Vec2, aim: Angle, seconds: f32) {
        let Some(Armed { weapon, shots }) = game.shooter.armed else { return };
        self.orb(weapon, at, aim.radians(), 1.0);
        if weapon == Weapon::Beam {
            self.piece(Layer::Effects, Piece::Digit(shots), at + vec2(32.0, -26.0)).scaled(1.3);
        }
        for side in [-1, 1].into_iter().filter(|_| weapon == Weapon::Cannon) {
            let forward =
                Vec2::from_angle(aim.turned(side * game.config.physics.weapons.fan).radians());
            self.dots(at + forward * 40.0, at + forward * 340.0, weapon_tint(weapon), seconds);
        }
    }
}

pub(super) fn react(effects: &mut EffectSpawner, game: &Arcade, now: Steps, event: &SimEvent) {
    let shooter = field(game.shooter.point);
    match *event {
        SimEvent::WeaponFired(weapon) => {
            let sound = match weapon {
                Weapon::Cannon => Effect::Cannon,
                Weapon::Beam | Weapon::Lightning => Effect::Zap,
                Weapon::Wild => Effect::PowerAppears,
            };
            effects.sound(now, sound, shooter);
            let at = field(game.shooter.muzzle(game.shooter.aim));
            effects.add(now, Shape::Flash { at, width: 170.0, colour: weapon_tint(weapon) });
            if weapon == Weapon::Cannon {
                effects.add(
                    now,
                    Shape::Smoke { at, reach: 60.0, colour: Color::srgb(0.8, 0.78, 0.75) },
                );
                effects.add(now, Shape::Jolt(6.0));
            }
        }
        SimEvent::WeaponStruck { weapon, at } => {
            let (at, colour) = (field(at), weapon_tint(weapon));
            effects.add(now, Shape::Flash { at, width: 150.0, colour });
            match weapon {
                Weapon::Cannon => effects.add(now, Shape::Blast { at, reach: 46.0 }),
                Weapon::Beam => {}
                Weapon::Wild => {
                    for ring in 0..5_u8 {
                        let (width, colour) =
                            (160.0 + 36.0 * f32::from(ring), rainbow(f32::from(ring) / 5.0));
                        effects.add(now, Shape::Wave { at, width, colour });
                    }
                }
                Weapon::Lightning => lightning(effects, now, at),
            }
        }
        _ => {}
    }
}

/// It leaps from the ball that was hit to the nearest of its colour, and on from each.
fn lightning(effects: &mut EffectSpawner, now: Steps, at: Vec2) {
    let mut balls: Vec<_> = wiped(effects, now).iter().map(|ball| field(ball.point)).collect();
    balls.sort_by_key(|ball| ball.distance(at) as u32);
    let mut struck = vec![at];
    for to in balls {
        let from = struck.iter().copied().min_by_key(|it| it.distance(to) as u32).unwrap_or(at);
        effects.add(now, Shape::Bolt { from, to, colour: weapon_tint(Weapon::Lightning) });
        struck.push(to);
    }
    effects.add(now, Shape::Jolt(8.0));
    effects.sound(now, Effect::Wipe, at);
}
