//! From a turn's events to effects and sounds.

use bevy::prelude::*;

use super::Layout;
use crate::{
    formats::orders::Steps,
    rules::{Cell, Event, Outcome},
    sim::{Happening, turns::Turn},
    sound::Effect,
    view::{
        Stage,
        art::{balls::tint, ink::Ink},
        canvas::MIDDLE,
        effects::{Shape, Show},
        figures::Ball,
    },
};

/// Each of a turn's events, with the step in which it is shown.
pub(super) fn link_starts(turn: &Turn) -> impl Iterator<Item = (Steps, Event)> {
    let (impact, links, mut link) = (turn.fired_at + Turn::FLIGHT, turn.links().max(1), 0);
    let all_links = turn.link_time().0;
    turn.events.iter().map(move |&event| {
        link += u32::from(matches!(event, Event::Chained { .. }));
        (impact + Steps(all_links * link / links), event)
    })
}

pub(super) fn react(
    stage: Res<Stage>,
    layout: Res<Layout>,
    mut shown: Local<Steps>,
    mut show: Show,
) {
    let Some(turns) = stage.simulation().turns() else { return };
    let (turn, now) = (turns.history.last(), stage.simulation().now());
    let at = |cell: Cell| vec2(layout.x(cell.0 as f32), Layout::BOARD);
    for &(now, ref happening) in &stage.fresh {
        let settled = turn.map_or(now, |turn| turn.settled_at() - Steps(10)).max(now);
        match *happening {
            Happening::Fired => show.sound(now, Effect::Fire, vec2(layout.shooter, 0.0)),
            Happening::Undone => show.sound(now, Effect::Undo, MIDDLE),
            Happening::Rule(Event::Rolled { .. }) => show.sound(now, Effect::Roll, MIDDLE),
            Happening::Rule(Event::Wedged { pushed, .. }) => {
                show.sound(now, Effect::Wedge, at(pushed.first))
            }
            Happening::Rule(Event::Landed { cell, .. }) => show.sound(now, Effect::Wedge, at(cell)),
            Happening::Rule(Event::Missed { cell }) => show.sound(now, Effect::Miss, at(cell)),
            Happening::Ended(Outcome::Won) => show.sound(settled, Effect::Won, MIDDLE),
            Happening::Ended(Outcome::Lost) => show.sound(settled, Effect::Lost, MIDDLE),
            _ => {}
        }
    }

    // Until its link starts, a cleared ball is the board's to draw, so a seek loses none.
    let last_frame = std::mem::replace(&mut *shown, now);
    let since = if stage.has_jumped { now } else { last_frame };
    let Some(turn) = turn else { return };
    let mut link = 0;
    for (starts, event) in link_starts(turn) {
        let (Event::Cleared { colour, .. } | Event::Chained { colour, .. }) = event else {
            continue;
        };
        link += u32::from(matches!(event, Event::Chained { .. }));
        if starts <= since || starts > now {
            continue;
        }
        let cells = event
            .vanished()
            .flat_map(|row| row.cells())
            .filter(|cell| layout.visible().contains(&cell.0));
        cells.for_each(|cell| show.add(starts, Shape::Burst(layout.ball(colour, cell.0 as f32))));
        let middle = at(turn.shot.cell);
        show.sound(starts, Effect::Clear { link: link.min(255) as u8 }, middle);
        match event {
            Event::Chained { left, right, .. } if link < 20 => {
                show.add(starts, Shape::Arc { from: at(left.last), to: at(right.first) });
                show.words(
                    starts,
                    &format!("CHAIN ×{}", link + 1),
                    Ink::GOLD,
                    36.0,
                    middle + vec2(0.0, 110.0),
                );
            }
            Event::Cleared { .. } => {
                show.add(
                    starts,
                    Shape::Wave {
                        at: middle,
                        width: layout.pitch * 4.5,
                        colour: tint(colour).mix(&Color::WHITE, 0.5),
                    },
                );
                show.add(
                    starts,
                    Shape::Burst(Ball {
                        at: middle + vec2(0.0, layout.pitch),
                        ..layout.ball(colour, 0.0)
                    }),
                );
            }
            _ => {}
        }
    }
}
