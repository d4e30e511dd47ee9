//! The effects and sounds of events that every level has: shots, bonuses, and the game's end.
//!
//! The rush is the chains' rolling in at the start. A shot wedges when it stays in the chain, and a
//! bank is a clearing shot off a mirror. The pit is the hole at a track's end, which loses the
//! game.

use bevy::prelude::*;
use zuma_core::{
    game::Steps,
    rules::Outcome,
    sim::{Bonus, SimEvent, arcade::ArcadeState},
};

use crate::{
    app::canvas::{SCREEN_CENTRE, to_vec2},
    audio::{SoundEffect, VersusSound},
    locale::phrase,
    view::{
        art::outline_style::OutlineStyle,
        effects::{EffectSpawner, TextStyle, Visual},
        ui_style,
    },
};

/// These two wait a moment, so that they are not lost in the burst that caused them.
const BONUS_DELAY: Steps = Steps(8);
const FANFARE_DELAY: Steps = Steps(20);
const BONUS_TEXT: TextStyle = TextStyle { ink: OutlineStyle::MINT, em: 27.0 };
/// At a loss, the pit sends out a ring after each of these delays.
const LOSS_RING_DELAYS: [Steps; 2] = [Steps(0), Steps(22)];

pub(super) fn react(effects: &mut EffectSpawner, game: &ArcadeState, now: Steps, event: &SimEvent) {
    let shooter = to_vec2(game.shooter.point);
    match *event {
        SimEvent::Fired => effects.sound(now, SoundEffect::Fire, shooter),
        SimEvent::Swapped => effects.sound(now, SoundEffect::Swap, shooter),
        SimEvent::Missed => effects.sound(now, SoundEffect::Miss, shooter),
        SimEvent::RushBegan => effects.sound(now, SoundEffect::Rush, SCREEN_CENTRE),
        SimEvent::Wedged(point) => effects.sound(now, SoundEffect::Wedge, to_vec2(point)),
        SimEvent::BallsCollided(point) => {
            let position = to_vec2(point);
            effects.sound(now, SoundEffect::GapClosed, position);
            effects.add(now, Visual::Sparks { position, radius: 46.0 });
        }
        SimEvent::Bonus { kind, points, at } if points > 0 => {
            spawn_bonus(effects, kind, points, to_vec2(at), now);
        }
        SimEvent::Ended(Outcome::Won) => {
            effects.sound(now + FANFARE_DELAY, SoundEffect::Won, SCREEN_CENTRE);
        }
        SimEvent::Ended(Outcome::Lost) => spawn_loss(effects, game, now),
        _ => {}
    }
}

fn spawn_bonus(effects: &mut EffectSpawner, kind: Bonus, points: u32, position: Vec2, now: Steps) {
    let text = match kind {
        Bonus::Streak(shots) => phrase!("float-streak", shots = shots, points = points),
        Bonus::Gap(gaps) => phrase!("float-gap", gaps = gaps, points = points),
        Bonus::Gem => phrase!("float-gem", points = points),
        Bonus::Bank => phrase!("float-bank", points = points),
        Bonus::Fuse => phrase!("float-defused", points = points),
        // A hit on a boss has effects and sounds of its own, and needs only the number.
        Bonus::Boss => return effects.points(now, points, 0, position),
    };
    effects.text(now + BONUS_DELAY, &text, BONUS_TEXT, position);
    effects.sound(now + BONUS_DELAY, SoundEffect::Bonus, position);
}

fn spawn_loss(effects: &mut EffectSpawner, game: &ArcadeState, now: Steps) {
    // In Versus the winner's fanfare follows at once, so the loss must be brief.
    let sound = match effects.frame.standing {
        Some(_) => SoundEffect::Versus(VersusSound::Knockout),
        None => SoundEffect::Lost,
    };
    effects.sound(now, sound, SCREEN_CENTRE);
    effects.add(now, Visual::Shake { strength: 13.0 });
    let Some(chain) = game.chains.iter().max_by_key(|chain| chain.danger()) else { return };
    let position = to_vec2(chain.path().point(chain.path().end()));
    for delay in LOSS_RING_DELAYS {
        effects
            .add(now + delay, Visual::Ring { position, width: 700.0, colour: ui_style::WARNING });
    }
}
