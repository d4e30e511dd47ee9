//! Turns the events of a turn-based game into visual effects and sounds.
//!
//! A burst is a set of balls that vanish together. Its link is its place in a chain reaction, and
//! is 0 for the balls that the shot itself clears.

use bevy::prelude::*;
use zuma_core::{
    game::Steps,
    rules::{Cell, Event, Outcome},
    sim::{SimEvent, turns::Turn},
};

use super::turn_timeline::{TimedBurst, last_turn, timed_bursts};
use crate::{
    app::{BoardLayout, Games, canvas::SCREEN_CENTRE},
    audio::SoundEffect,
    locale::phrase,
    view::{
        art::{balls::ball_tint, outline_style::OutlineStyle},
        ball::BallSprite,
        effects::{EffectAssets, EffectSpawner, Effects, TextStyle, Visual},
    },
};

/// The sound of a win or a loss begins this long before the last turn has settled.
const ENDING_SOUND_LEAD: Steps = Steps(10);

/// The ring that spreads from a shot that clears balls, in cells.
const RING_WIDTH: f32 = 4.5;
const RING_WHITENESS: f32 = 0.5;

/// Links from this one on get no lightning and no text, which would fill the screen.
const FIRST_UNANNOUNCED_LINK: u32 = 20;
const LINK_TEXT_STYLE: TextStyle = TextStyle { ink: OutlineStyle::GOLD, em: 36.0 };
/// From the cell that was hit, in screen units.
const LINK_TEXT_OFFSET: Vec2 = vec2(0.0, 110.0);

/// Plays the sounds of this frame's events, and sets off the bursts whose time has just come.
pub(super) fn react(mut games: Games<(&BoardLayout, &mut Effects)>, mut assets: EffectAssets) {
    for (frame, (layout, mut effects)) in games.iter_mut().filter(|(frame, _)| !frame.is_arcade()) {
        let mut spawner = effects.spawner(&frame, &mut assets);
        let turn = last_turn(&frame);
        for (step, event) in frame.new_events() {
            play_sound(&mut spawner, layout, turn, *step, event);
        }
        // A burst becomes an effect only when its time has come. Until then its balls are drawn
        // with the board, so a seek, which drops all effects, loses none of them.
        let Some(turn) = turn else { continue };
        for burst in timed_bursts(turn).filter(|burst| frame.has_just_reached(burst.step)) {
            show_burst(&mut spawner, layout, turn, &burst);
        }
    }
}

fn centre_of(cell: Cell, layout: &BoardLayout) -> Vec2 {
    vec2(layout.x_of(cell.0 as f32), BoardLayout::BOARD_Y)
}

/// Plays the sound of any event but a burst.
fn play_sound(
    spawner: &mut EffectSpawner,
    layout: &BoardLayout,
    last_turn: Option<&Turn>,
    step: Steps,
    event: &SimEvent,
) {
    let (sound, source) = match *event {
        SimEvent::Fired => (SoundEffect::Fire, vec2(layout.shooter_x, BoardLayout::RAIL_Y)),
        SimEvent::Undone => (SoundEffect::Undo, SCREEN_CENTRE),
        SimEvent::Rule(Event::Rolled { .. }) => (SoundEffect::Roll, SCREEN_CENTRE),
        SimEvent::Rule(Event::Wedged { pushed, .. }) => {
            (SoundEffect::Wedge, centre_of(pushed.first, layout))
        }
        SimEvent::Rule(Event::Landed { cell, .. }) => (SoundEffect::Wedge, centre_of(cell, layout)),
        SimEvent::Rule(Event::Missed { cell }) => (SoundEffect::Miss, centre_of(cell, layout)),
        SimEvent::Ended(Outcome::Won) => (SoundEffect::Won, SCREEN_CENTRE),
        SimEvent::Ended(Outcome::Lost) => (SoundEffect::Lost, SCREEN_CENTRE),
        _ => return,
    };
    let start = match (event, last_turn) {
        (SimEvent::Ended(_), Some(turn)) => step.max(turn.settled_at() - ENDING_SOUND_LEAD),
        _ => step,
    };
    spawner.sound(start, sound, source);
}

fn show_burst(spawner: &mut EffectSpawner, layout: &BoardLayout, turn: &Turn, burst: &TimedBurst) {
    let TimedBurst { step, link, colour, event } = *burst;
    let hit = centre_of(turn.shot.cell, layout);
    for cell in burst.visible_cells(layout) {
        spawner.add(step, Visual::Burst(layout.ball(colour, cell.0 as f32)));
    }
    spawner.sound(step, SoundEffect::Clear { rise: u8::try_from(link).unwrap_or(u8::MAX) }, hit);
    match event {
        Event::Cleared { .. } => {
            let ring = Visual::Ring {
                position: hit,
                width: layout.cell_width * RING_WIDTH,
                colour: ball_tint(colour).mix(&Color::WHITE, RING_WHITENESS),
            };
            spawner.add(step, ring);
            // The shot bursts too, where it touches the row from below.
            let shot = BallSprite {
                position: hit + Vec2::Y * layout.cell_width,
                ..layout.ball(colour, 0.0)
            };
            spawner.add(step, Visual::Burst(shot));
        }
        Event::Chained { left, right, .. } if link < FIRST_UNANNOUNCED_LINK => {
            let (from, to) = (centre_of(left.last, layout), centre_of(right.first, layout));
            spawner.add(step, Visual::ChainArc { from, to });
            let text = phrase!("float-chain", link = link + 1);
            spawner.text(step, &text, LINK_TEXT_STYLE, hit + LINK_TEXT_OFFSET);
        }
        _ => {}
    }
}
