//! Turns the events of a boss fight into effects, messages and sounds.
//!
//! A boss's hearts are its health. A hit on one of the two dragons only wounds it, and it heals
//! unless the other is hit in time. The boss roars as the chains first roll in, and at each new
//! phase.

use bevy::prelude::*;
use zuma_core::{
    game::Steps,
    level::{BossKind, BossMovement},
    sim::{
        BossEvent, SimEvent,
        arcade::{ArcadeState, BossFight},
    },
};

use super::{
    body_animation::ROAR_DELAY,
    boss_colours::{INK, SHIELD, THREAT, body_colour},
    defeat,
    fight_frame::bodies_in_order,
};
use crate::{
    app::canvas::to_vec2,
    audio::{BossSound, HazardSound, RoarPitch, SoundEffect},
    locale::phrase,
    view::{
        arcade::colours::DUST,
        art::{outline_style::OutlineStyle, props::Prop},
        effects::{EffectSpawner, TextStyle, Visual},
        ui_style,
    },
};

/// The widths of the flash of a hit that costs a heart, that wounds a dragon, and on an arm,
/// a guard or a missile.
const HEART_HIT_WIDTH: f32 = 300.0;
const WOUND_HIT_WIDTH: f32 = 220.0;
const ARM_HIT_WIDTH: f32 = 160.0;

const WOUND_TEXT: TextStyle = TextStyle { ink: OutlineStyle::GOLD, em: 30.0 };
const HEAL_TEXT: TextStyle = TextStyle { ink: OutlineStyle::MINT, em: 34.0 };
const THREAT_TEXT: TextStyle = TextStyle { ink: OutlineStyle::RED, em: 40.0 };
const DEFLECTION_TEXT: TextStyle = TextStyle { ink: OutlineStyle::CREAM, em: 26.0 };

pub(in crate::view::arcade) fn react(
    effects: &mut EffectSpawner,
    game: &ArcadeState,
    now: Steps,
    event: &SimEvent,
) {
    let Some(fight) = game.simulation.resource::<BossFight>() else { return };
    match *event {
        SimEvent::RushBegan => spawn_roar(effects, game, fight.boss.kind, now),
        SimEvent::Boss(event) => react_to_boss_event(effects, game, fight, now, event),
        _ => {}
    }
}

/// Where an event that has no position of its own is seen and heard.
fn first_body(game: &ArcadeState) -> Vec2 {
    bodies_in_order(game).next().map_or(Vec2::ZERO, |(_, target)| to_vec2(target.point))
}

/// The position of each chain's foremost ball.
fn chain_fronts(game: &ArcadeState) -> Vec<Vec2> {
    game.chains.iter().filter_map(|chain| Some(to_vec2(chain.balls.last()?.point))).collect()
}

fn react_to_boss_event(
    effects: &mut EffectSpawner,
    game: &ArcadeState,
    fight: &BossFight,
    now: Steps,
    event: BossEvent,
) {
    let kind = fight.boss.kind;
    // Each case spawns its visuals, and gives its sound with that sound's position.
    let (sound, position) = match event {
        BossEvent::FightBegan => return,
        BossEvent::PhaseBegan(_) => return spawn_roar(effects, game, kind, now + ROAR_DELAY),
        BossEvent::Hurt(point) => {
            let (position, prop, colour) = (to_vec2(point), Prop::Heart, Color::WHITE);
            spawn_hit(effects, kind, position, HEART_HIT_WIDTH, now);
            effects.add(now, Visual::Debris { prop, position, radius: 200.0, count: 5, colour });
            effects.add(now, Visual::Shake { strength: 10.0 });
            (BossSound::Hurt, position)
        }
        BossEvent::Wounded(point) => {
            let position = to_vec2(point);
            spawn_hit(effects, kind, position, WOUND_HIT_WIDTH, now);
            effects.text(now, &phrase!("float-other-dragon"), WOUND_TEXT, position);
            (BossSound::Wound, position)
        }
        BossEvent::ArmHit(point) | BossEvent::GuardDestroyed(point) => {
            spawn_hit(effects, kind, to_vec2(point), ARM_HIT_WIDTH, now);
            (BossSound::Wound, to_vec2(point))
        }
        BossEvent::Deflected(point) => {
            spawn_deflection(effects, fight, to_vec2(point), now);
            (BossSound::Deflect, to_vec2(point))
        }
        BossEvent::Healed(point) => {
            let position = to_vec2(point);
            effects.add(now, Visual::Ring { position, width: 340.0, colour: ui_style::MINT });
            effects.add(now, Visual::Sparks { position, radius: 140.0 });
            effects.text(now, &phrase!("float-healed"), HEAL_TEXT, position);
            (BossSound::Heal, position)
        }
        BossEvent::ArmsRose => {
            let position = first_body(game);
            effects.add(now, Visual::Ring { position, width: 420.0, colour: SHIELD });
            (BossSound::Heal, position)
        }
        BossEvent::Departed(point) | BossEvent::Arrived(point) => {
            const AIR: Color = Color::linear_rgba(1.0, 1.0, 1.0, 0.25);
            let (colour, sound) = match kind.movement() {
                BossMovement::Burrow => (DUST, BossSound::Dig),
                _ => (AIR, BossSound::Flap),
            };
            let position = to_vec2(point);
            effects.add(now, Visual::Smoke { position, radius: 62.0, colour });
            (sound, position)
        }
        BossEvent::AttackAnnounced(_) => (BossSound::AttackWarning, first_body(game)),
        BossEvent::AttackLanded(attack) => {
            effects.add(now, Visual::Shake { strength: 4.0 });
            (BossSound::AttackLands(attack), first_body(game))
        }
        BossEvent::MissileDestroyed(point) => {
            let position = to_vec2(point);
            spawn_hit(effects, kind, position, ARM_HIT_WIDTH, now);
            effects.optional_text(now, &phrase!("float-shot-down"), HEAL_TEXT, position);
            (BossSound::Deflect, position)
        }
        BossEvent::AttackStopped => (BossSound::AttackStopped, first_body(game)),
        BossEvent::ChainsSurged => {
            effects.add(now, Visual::Shake { strength: 7.0 });
            for position in chain_fronts(game) {
                effects.add(now, Visual::Ring { position, width: 300.0, colour: THREAT });
                effects.text(now, &phrase!("float-surge"), THREAT_TEXT, position);
            }
            let blast = SoundEffect::Hazard(HazardSound::FuseBlast);
            return effects.sound(now, blast, first_body(game));
        }
        // A new phase has a roar and a speech of its own.
        BossEvent::FuryRose if fight.hurt_at == Some(now) => return,
        BossEvent::FuryRose => {
            let position = first_body(game);
            effects.add(now, Visual::Ring { position, width: 520.0, colour: THREAT });
            effects.text(now, &phrase!("float-faster"), THREAT_TEXT, position);
            (BossSound::Fury, position)
        }
        BossEvent::CloudDestroyed(point) => {
            let position = to_vec2(point);
            effects.add(now, Visual::Smoke { position, radius: 100.0, colour: INK });
            (BossSound::InkCleared, position)
        }
        BossEvent::Beaten => {
            let position = first_body(game);
            // The first explosion has the sound of the hit itself.
            for &delay in &defeat::EXPLOSION_DELAYS[1..] {
                effects.sound(now + delay, SoundEffect::Cannon, position);
            }
            effects.sound(now + defeat::BURST_DELAY, SoundEffect::Bomb, position);
            (BossSound::Defeat, position)
        }
    };
    effects.sound(now, SoundEffect::Boss(sound), position);
}

fn spawn_roar(effects: &mut EffectSpawner, game: &ArcadeState, kind: BossKind, starts: Steps) {
    const RING_DELAYS: [Steps; 3] = [Steps(0), Steps(12), Steps(24)];
    for (_, target) in bodies_in_order(game) {
        let (position, colour) = (to_vec2(target.point), body_colour(kind));
        for delay in RING_DELAYS {
            effects.add(starts + delay, Visual::Ring { position, width: 640.0, colour });
        }
    }
    effects.add(starts, Visual::Shake { strength: 10.0 });
    let pitch = match kind {
        BossKind::Owl | BossKind::Moth => RoarPitch::High,
        BossKind::Spider | BossKind::Scorpion => RoarPitch::Middle,
        BossKind::Dragons | BossKind::Octopus => RoarPitch::Low,
    };
    effects.sound(starts, SoundEffect::Boss(BossSound::Roar(pitch)), first_body(game));
}

/// A flash of `width`, with a ring and shards in proportion to it.
fn spawn_hit(effects: &mut EffectSpawner, kind: BossKind, position: Vec2, width: f32, now: Steps) {
    const RING_SCALE: f32 = 1.4;
    const SHARDS_SCALE: f32 = 0.7;
    effects.add(now, Visual::Flash { position, width, colour: ui_style::CREAM });
    effects.add(now, Visual::Ring { position, width: width * RING_SCALE, colour: ui_style::GOLD });
    let (radius, colour) = (width * SHARDS_SCALE, body_colour(kind));
    effects.add(now, Visual::Debris { prop: Prop::Shard, position, radius, count: 12, colour });
}

/// A shot glances off the boss, and a message says why.
fn spawn_deflection(effects: &mut EffectSpawner, fight: &BossFight, position: Vec2, now: Steps) {
    let reason = match fight.boss.kind {
        _ if fight.is_shielded(now) => phrase!("float-shielded"),
        BossKind::Octopus => phrase!("float-arms-first"),
        BossKind::Moth => phrase!("float-bank-it"),
        _ => phrase!("float-other-dragon"),
    };
    let (prop, colour) = (Prop::Shard, SHIELD);
    effects.add(now, Visual::Flash { position, width: 120.0, colour });
    effects.add(now, Visual::Debris { prop, position, radius: 80.0, count: 5, colour });
    effects.optional_text(now, &reason, DEFLECTION_TEXT, position);
}
