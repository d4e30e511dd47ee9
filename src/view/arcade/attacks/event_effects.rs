//! The effects and sounds of an attack that is sent, arrives, is cancelled or lands, of a new
//! target ball, and of the rising tempo.

use bevy::prelude::*;
use zuma_core::{
    game::{AttackKind, Steps},
    sim::{
        SimEvent, VersusEvent,
        arcade::{ArcadeState, Attacks},
    },
};

use super::waiting::dish_position;
use crate::{
    app::canvas::{field_size, to_vec2},
    audio::{SoundEffect, VersusSound},
    locale::phrase,
    view::{
        arcade::colours::FLAME,
        art::{outline_style::OutlineStyle, props::Prop},
        effects::{EffectSpawner, TextStyle, Visual},
        ui_style,
        versus::side_colour,
    },
};

const BLOCKED_TEXT: TextStyle = TextStyle { ink: OutlineStyle::MINT, em: 38.0 };
const LANDED_TEXT: TextStyle = TextStyle { ink: OutlineStyle::RED, em: 36.0 };
const TEMPO_TEXT: TextStyle = TextStyle { ink: OutlineStyle::GOLD, em: 46.0 };
/// Text about a dish floats this many field units below it.
const TEXT_DROP: f32 = 130.0;
const DUST_COLOUR: Color = Color::srgb(0.62, 0.57, 0.5);

pub(in crate::view::arcade) fn react(
    effects: &mut EffectSpawner,
    game: &ArcadeState,
    now: Steps,
    event: &SimEvent,
) {
    let (&SimEvent::Versus(event), Some(standing)) = (event, &effects.frame.standing) else {
        return;
    };
    let [own, other] = [standing.side, standing.side.other()].map(side_colour);
    let waiting = game.simulation.resource::<Attacks>().map_or(0, |it| it.waiting.len());
    let first_dish = dish_position(effects.frame, 0, waiting);
    match event {
        VersusEvent::Sent(_, from) => {
            let position = to_vec2(from);
            effects.sound(now, SoundEffect::Versus(VersusSound::Sent), position);
            effects.add(now, Visual::Ring { position, width: 300.0, colour: own });
        }
        VersusEvent::Arrived(_) => {
            let position = dish_position(effects.frame, waiting.saturating_sub(1), waiting);
            effects.sound(now, SoundEffect::Versus(VersusSound::Arrived), position);
            effects.add(now, Visual::Ring { position, width: 260.0, colour: other });
            effects.add(now, Visual::Sparks { position, radius: 90.0 });
        }
        VersusEvent::Cancelled { strength, at } => {
            spawn_cancelling(effects, now, strength, [to_vec2(at), first_dish], own);
        }
        VersusEvent::Landed(attack) => spawn_landing(effects, game, now, attack.kind, first_dish),
        VersusEvent::BallAdded(point) | VersusEvent::TurnedToStone(point) => {
            let position = to_vec2(point);
            effects.sound(now, SoundEffect::Wedge, position);
            effects.add(now, Visual::Ray { from: first_dish, to: position, colour: other });
            effects.add(now, Visual::Ring { position, width: 150.0, colour: other });
            if matches!(event, VersusEvent::TurnedToStone(_)) {
                effects.add(now, Visual::Smoke { position, radius: 44.0, colour: DUST_COLOUR });
            }
        }
        VersusEvent::TargetAppeared(point) => {
            effects.sound(now, SoundEffect::Versus(VersusSound::TargetAppeared), to_vec2(point));
        }
        VersusEvent::TempoRose => {
            let centre = field_size(game.config.level.field) / 2.0;
            effects.sound(now, SoundEffect::Versus(VersusSound::TempoRose), centre);
            effects.text(now, &phrase!("float-faster"), TEMPO_TEXT, centre);
        }
    }
}

/// Lightning strikes from the burst to the first dish, which shatters.
fn spawn_cancelling(
    effects: &mut EffectSpawner,
    now: Steps,
    strength: u8,
    [from, position]: [Vec2; 2],
    colour: Color,
) {
    effects.sound(now, SoundEffect::Versus(VersusSound::Cancelled), position);
    effects.add(now, Visual::Bolt { from, to: position, colour });
    effects.add(now, Visual::Flash { position, width: 220.0, colour });
    let (prop, colour) = (Prop::Shard, ui_style::GOLD);
    effects.add(now, Visual::Debris { prop, position, radius: 130.0, count: 12, colour });
    let text = phrase!("versus-blocked", strength = u32::from(strength));
    effects.text(now, &text, BLOCKED_TEXT, position + Vec2::Y * TEXT_DROP);
}

fn spawn_landing(
    effects: &mut EffectSpawner,
    game: &ArcadeState,
    now: Steps,
    kind: AttackKind,
    dish: Vec2,
) {
    effects.sound(now, SoundEffect::Versus(VersusSound::Landed(kind)), dish);
    effects.add(now, Visual::Flash { position: dish, width: 200.0, colour: FLAME });
    effects.add(now, Visual::Shake { strength: 6.0 });
    if kind != AttackKind::Surge {
        return;
    }
    for chain in &game.chains {
        let Some(front) = chain.balls[..chain.rolling_count()].last() else { continue };
        let position = to_vec2(front.point);
        effects.add(now, Visual::Bolt { from: dish, to: position, colour: FLAME });
        effects.text(now, &phrase!("float-surge"), LANDED_TEXT, position);
    }
}
