//! From a turn's events to effects and sounds.

use bevy::prelude::*;
use zuma_core::{
    game::Steps,
    rules::{Cell, Event, Outcome},
    sim::{SimEvent, turns::Turn},
};

use crate::{
    app::{BoardLayout, Games, canvas::MIDDLE},
    audio::Effect,
    locale::phrase,
    view::{
        art::{balls::tint, ink::Ink},
        effects::{EffectAssets, Effects, TextStyle, Visual},
        figures::Ball,
    },
};

/// Each of a turn's events, with the step in which it is shown.
pub(super) fn link_starts(turn: &Turn) -> impl Iterator<Item = (Steps, Event)> {
    let (impact, links, mut link) = (turn.lands_at(), turn.links.max(1), 0);
    let all_links = turn.link_time().0;
    turn.events.iter().map(move |&event| {
        link += u32::from(event.is_link());
        (impact + Steps(all_links * link / links), event)
    })
}

pub(super) fn react(
    mut games: Games<(&BoardLayout, &mut Effects)>,
    mut shown: Local<Steps>,
    mut assets: EffectAssets,
) {
    let Some((active, (layout, mut effects))) = games.iter_mut().next() else { return };
    let mut effects = effects.spawner(&active, &mut assets);
    let Some(turns) = active.simulation().turns() else { return };
    let (turn, now) = (turns.history.last(), active.simulation().now());
    let at = |cell: Cell| vec2(layout.x(cell.0 as f32), BoardLayout::BOARD_Y);
    for &(now, ref event) in active.new_events() {
        let settled = turn.map_or(now, |turn| turn.settled_at() - Steps(10)).max(now);
        match *event {
            SimEvent::Fired => effects.sound(now, Effect::Fire, vec2(layout.shooter_x, 0.0)),
            SimEvent::Undone => effects.sound(now, Effect::Undo, MIDDLE),
            SimEvent::Rule(Event::Rolled { .. }) => effects.sound(now, Effect::Roll, MIDDLE),
            SimEvent::Rule(Event::Wedged { pushed, .. }) => {
                effects.sound(now, Effect::Wedge, at(pushed.first))
            }
            SimEvent::Rule(Event::Landed { cell, .. }) => {
                effects.sound(now, Effect::Wedge, at(cell))
            }
            SimEvent::Rule(Event::Missed { cell }) => effects.sound(now, Effect::Miss, at(cell)),
            SimEvent::Ended(Outcome::Won) => effects.sound(settled, Effect::Won, MIDDLE),
            SimEvent::Ended(Outcome::Lost) => effects.sound(settled, Effect::Lost, MIDDLE),
            _ => {}
        }
    }

    // Until its link starts, a cleared ball is the board's to draw, so a seek loses none.
    let last_frame = std::mem::replace(&mut *shown, now);
    let since = if active.has_jumped { now } else { last_frame };
    let Some(turn) = turn else { return };
    let mut link = 0;
    for (starts, event) in link_starts(turn) {
        let Some(colour) = event.vanished_colour() else {
            continue;
        };
        link += u32::from(event.is_link());
        if starts <= since || starts > now {
            continue;
        }
        let cells = event
            .vanished()
            .flat_map(|row| row.cells())
            .filter(|cell| layout.visible_cells().contains(&cell.0));
        cells.for_each(|cell| {
            effects.add(starts, Visual::Burst(layout.ball(colour, cell.0 as f32)))
        });
        let middle = at(turn.shot.cell);
        effects.sound(starts, Effect::Clear { rise: link.min(255) as u8 }, middle);
        match event {
            Event::Chained { left, right, .. } if link < 20 => {
                effects.add(starts, Visual::ChainArc { from: at(left.last), to: at(right.first) });
                effects.text(
                    starts,
                    &phrase!("float-chain", link = link + 1),
                    TextStyle { ink: Ink::GOLD, em: 36.0 },
                    middle + vec2(0.0, 110.0),
                );
            }
            Event::Cleared { .. } => {
                effects.add(
                    starts,
                    Visual::Ring {
                        position: middle,
                        width: layout.pitch * 4.5,
                        colour: tint(colour).mix(&Color::WHITE, 0.5),
                    },
                );
                effects.add(
                    starts,
                    Visual::Burst(Ball {
                        at: middle + vec2(0.0, layout.pitch),
                        ..layout.ball(colour, 0.0)
                    }),
                );
            }
            _ => {}
        }
    }
}
