//! From a fight's events to effects and sounds.

use bevy::prelude::*;
use zuma_core::{
    game::Steps,
    level::{Attack, BossKind, Gait},
    sim::{
        BossEvent, SimEvent,
        arcade::{Arcade, Body, Fight, Threat},
    },
};

use super::{attacks::marks, body::SHIELD, defeat, with_targets};
use crate::{
    app::{Active, ShownGame, canvas::field},
    audio::{BossSound, Effect},
    locale::phrase,
    view::{
        arcade::{
            coats::{DUST, FLAME},
            powers::COLD,
        },
        art::{ink::Ink, props::Prop},
        effects::{EffectSpawner, Shape},
        theme,
    },
};

const INK: Color = Color::srgb(0.24, 0.1, 0.42);
/// A boss that a new phase angers roars once it has stopped flinching.
const ROARS_AFTER: Steps = Steps(42);

/// The colour of what flies off it.
pub(super) fn paint(kind: BossKind) -> Color {
    match kind {
        BossKind::Spider => Color::srgb(0.66, 0.36, 0.9),
        BossKind::Scorpion => Color::srgb(0.25, 0.55, 1.0),
        BossKind::Owl => Color::srgb(0.88, 0.95, 1.0),
        BossKind::Dragons => FLAME,
        BossKind::Octopus => Color::srgb(1.0, 0.4, 0.58),
        BossKind::Moth => Color::srgb(0.62, 0.95, 0.85),
    }
}

fn bodies(game: &Arcade) -> Vec<Vec2> {
    let mut bodies = Vec::from_iter(with_targets::<Body>(game));
    bodies.sort_by_key(|(body, _)| body.index);
    bodies.into_iter().map(|(_, target)| field(target.point)).collect()
}

pub(in crate::view::arcade) fn react(
    effects: &mut EffectSpawner,
    game: &Arcade,
    now: Steps,
    event: &SimEvent,
) {
    let Some(fight) = game.simulation.resource::<Fight>() else { return };
    let (kind, bodies) = (fight.boss.kind, bodies(game));
    let event = match *event {
        SimEvent::Boss(event) => event,
        SimEvent::RushBegan => return roar(effects, now, &bodies, kind),
        _ => return,
    };
    let first = bodies.first().copied().unwrap_or_default();
    let (sound, at) = match event {
        BossEvent::Began => return,
        BossEvent::PhaseBegan(_) => return roar(effects, now + ROARS_AFTER, &bodies, kind),
        BossEvent::Hurt(at) => {
            let (at, colour) = (field(at), Color::WHITE);
            blow(effects, now, at, 300.0, kind);
            effects
                .add(now, Shape::Scatter { prop: Prop::Heart, at, reach: 200.0, count: 5, colour });
            effects.add(now, Shape::Jolt(10.0));
            (BossSound::Hurt, at)
        }
        BossEvent::Wounded(at) => {
            blow(effects, now, field(at), 220.0, kind);
            effects.words(now, &phrase!("float-other-dragon"), Ink::GOLD, 30.0, field(at));
            (BossSound::Wound, field(at))
        }
        BossEvent::ArmHit(at) => {
            blow(effects, now, field(at), 160.0, kind);
            (BossSound::Wound, field(at))
        }
        BossEvent::Deflected(at) => {
            let at = field(at);
            let why = match kind {
                _ if fight.is_shielded(now) => phrase!("float-shielded"),
                BossKind::Octopus => phrase!("float-arms-first"),
                BossKind::Moth => phrase!("float-bank-it"),
                _ => phrase!("float-other-dragon"),
            };
            effects.add(now, Shape::Flash { at, width: 120.0, colour: SHIELD });
            effects.add(
                now,
                Shape::Scatter { prop: Prop::Shard, at, reach: 80.0, count: 5, colour: SHIELD },
            );
            effects.remark(now, &why, Ink::CREAM, 26.0, at);
            (BossSound::Deflect, at)
        }
        BossEvent::Healed(at) => {
            let at = field(at);
            effects.add(now, Shape::Wave { at, width: 340.0, colour: theme::MINT });
            effects.add(now, Shape::Sparks { at, reach: 140.0 });
            effects.words(now, &phrase!("float-healed"), Ink::MINT, 34.0, at);
            (BossSound::Heal, at)
        }
        BossEvent::ArmsRose => {
            effects.add(now, Shape::Wave { at: first, width: 420.0, colour: SHIELD });
            (BossSound::Heal, first)
        }
        BossEvent::Left(at) | BossEvent::Arrived(at) => {
            let (colour, sound) = match kind.gait() {
                Gait::Burrow => (DUST, BossSound::Dig),
                _ => (Color::WHITE.with_alpha(0.25), BossSound::Flap),
            };
            effects.add(now, Shape::Smoke { at: field(at) + Vec2::Y * 80.0, reach: 62.0, colour });
            (sound, field(at))
        }
        BossEvent::Announced(_) => (BossSound::Threat, first),
        BossEvent::Struck(attack) => {
            effects.add(now, Shape::Jolt(4.0));
            (BossSound::Strike(attack), first)
        }
        BossEvent::Dispersed(at) => {
            effects.add(now, Shape::Smoke { at: field(at), reach: 100.0, colour: INK });
            (BossSound::Disperse, field(at))
        }
        BossEvent::Beaten => {
            for blast in 1..defeat::BLASTS {
                effects.sound(now + Steps(defeat::BLAST_EVERY.0 * blast), Effect::Cannon, first);
            }
            effects.sound(now + defeat::BURSTS_AFTER, Effect::Bomb, first);
            (BossSound::Wail, first)
        }
    };
    effects.sound(now, Effect::Boss(sound), at);
}

fn roar(effects: &mut EffectSpawner, starts: Steps, bodies: &[Vec2], kind: BossKind) {
    for &at in bodies {
        for ring in [Steps(0), Steps(12), Steps(24)] {
            effects.add(starts + ring, Shape::Wave { at, width: 640.0, colour: paint(kind) });
        }
    }
    effects.add(starts, Shape::Jolt(10.0));
    let size = match kind {
        BossKind::Owl | BossKind::Moth => 0,
        BossKind::Spider | BossKind::Scorpion => 1,
        BossKind::Dragons | BossKind::Octopus => 2,
    };
    effects.sound(
        starts,
        Effect::Boss(BossSound::Roar { size }),
        bodies.first().copied().unwrap_or_default(),
    );
}

fn blow(effects: &mut EffectSpawner, now: Steps, at: Vec2, width: f32, kind: BossKind) {
    effects.add(now, Shape::Flash { at, width, colour: theme::CREAM });
    effects.add(now, Shape::Wave { at, width: width * 1.4, colour: theme::GOLD });
    effects.add(
        now,
        Shape::Scatter {
            prop: Prop::Shard,
            at,
            reach: width * 0.7,
            count: 12,
            colour: paint(kind),
        },
    );
}

/// The rules forget an attack as it lands, so this keeps the one that was announced.
pub(in crate::view::arcade) fn land(
    active: Active<&ShownGame>,
    mut announced: Local<Option<Threat>>,
    mut effects: EffectSpawner,
) {
    let simulation = active.simulation();
    let Some((game, fight)) = simulation.arcade().zip(simulation.resource::<Fight>()) else {
        return;
    };
    for (now, event) in active.new_events() {
        let SimEvent::Boss(BossEvent::Struck(attack)) = *event else { continue };
        for at in announced.take().iter().flat_map(|threat| marks(&game, threat)) {
            effects.add(*now, splash(attack, at));
        }
    }
    announced.clone_from(&fight.threat);
}

fn splash(attack: Attack, at: Vec2) -> Shape {
    match attack {
        Attack::Web => Shape::Wave { at, width: 280.0, colour: Color::WHITE },
        Attack::Stone => Shape::Smoke { at, reach: 56.0, colour: DUST },
        Attack::Frost => {
            Shape::Scatter { prop: Prop::Snowflake, at, reach: 70.0, count: 3, colour: COLD }
        }
        Attack::Fuse => Shape::Blast { at, reach: 36.0 },
        Attack::Ink => Shape::Smoke { at, reach: 110.0, colour: INK },
    }
}
