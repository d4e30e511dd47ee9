//! Weapons: in the shooter, in the air, and as they strike.

use std::f32::consts::TAU;

use bevy::prelude::*;

use crate::{
    app::canvas::field,
    game::{Steps, Weapon},
    sim::{
        Cause, SimEvent,
        arcade::{Arcade, Armed},
    },
    sound::Effect,
    track::Angle,
    view::{
        art::{atlas::Piece, balls::weapon_tint},
        effects::{EffectSpawner, Shape},
        painter::{Layer, Painter},
    },
};

impl Painter {
    pub(super) fn orb(&mut self, weapon: Weapon, at: Vec2, heading: f32, alpha: f32) {
        self.piece(Layer::Shots, Piece::Glow, at)
            .wide(140.0)
            .tinted(weapon_tint(weapon))
            .faded(alpha);
        let turn = if weapon == Weapon::Cannon { heading + TAU / 4.0 } else { 0.0 };
        self.piece(Layer::Shots, Piece::Orb(weapon), at).turned(turn).faded(alpha);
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
        }
        SimEvent::WeaponStruck { weapon, at } => {
            let (at, is_lightning) = (field(at), weapon == Weapon::Lightning);
            let width = if is_lightning { 520.0 } else { 130.0 };
            effects.add(now, Shape::Wave { at, width, colour: weapon_tint(weapon) });
            if is_lightning {
                effects.sound(now, Effect::Wipe, at);
            }
        }
        // Lightning leaps from ball to ball, and so does a colour wipe.
        SimEvent::Burst(ref burst) if burst.cause == Cause::Power => {
            let leaps = burst
                .balls
                .array_windows()
                .filter(|[a, b]| a.colour == b.colour && a.cell.right() < b.cell);
            for [from, to] in leaps {
                effects.add(now, Shape::Arc { from: field(from.point), to: field(to.point) });
            }
        }
        _ => {}
    }
}
