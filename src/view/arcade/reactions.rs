//! From the arcade's happenings to effects and sounds.

use bevy::prelude::*;

use super::chains;
use crate::{
    formats::{level::Power, orders::Steps, text::thousands},
    rules::Outcome,
    sim::{Bonus, Burst, Cause, Happening, arcade::Arcade},
    sound::Effect,
    view::{
        Audience, Stage,
        art::{balls::tint, ink::Ink},
        canvas::{MIDDLE, field},
        effects::{Shape, Show},
    },
};

pub(super) fn react(stage: Res<Stage>, mut show: Show) {
    let Some(game) = stage.simulation().arcade() else { return };
    let (shooter, has_words) = (field(game.shooter.point), stage.audience != Audience::Backdrop);
    for &(now, ref happening) in &stage.fresh {
        match *happening {
            Happening::Fired => show.sound(now, Effect::Fire, shooter),
            Happening::Swapped => show.sound(now, Effect::Swap, shooter),
            Happening::Missed => show.sound(now, Effect::Miss, shooter),
            Happening::RushBegan => show.sound(now, Effect::Rush, MIDDLE),
            Happening::Wedged(at) => show.sound(now, Effect::Wedge, field(at)),
            Happening::Met(at) => {
                show.sound(now, Effect::Meet, field(at));
                show.add(now, Shape::Sparks { at: field(at), reach: 46.0 });
            }
            Happening::Burst(ref burst) => {
                self::burst(&mut show, &game, burst, now + burst.delay, has_words)
            }
            Happening::Bonus { kind, points, at } if has_words => {
                let text = match kind {
                    Bonus::Streak(shots) => format!("STREAK ×{shots}  +{points}"),
                    Bonus::Gap => format!("GAP SHOT  +{points}"),
                };
                show.words(now + Steps(8), &text, Ink::MINT, 27.0, off_chain(&game, field(at)));
                show.sound(now + Steps(8), Effect::Bonus, field(at));
            }
            Happening::PowerAppeared(at) => {
                show.sound(now, Effect::PowerAppears, field(at));
                show.add(now, Shape::Sparks { at: field(at), reach: 70.0 });
            }
            Happening::PowerUsed { power, at, delay } => {
                let blast = 2.4 * f32::from(game.arena.tuning.bomb_reach);
                let (name, effect, width, colour) = match power {
                    Power::Bomb => ("BOMB!", Effect::Bomb, blast, Color::srgb(1.0, 0.55, 0.15)),
                    Power::Slow => ("SLOW!", Effect::Slow, 420.0, Color::srgb(0.5, 0.85, 1.0)),
                    Power::Reverse => {
                        ("REVERSE!", Effect::Reverse, 420.0, Color::srgb(0.5, 1.0, 0.7))
                    }
                    Power::Wipe => ("COLOUR WIPE!", Effect::Wipe, 520.0, Color::WHITE),
                };
                let (at, starts) = (field(at), now + delay);
                show.sound(starts, effect, at);
                show.add(starts, Shape::Wave { at, width, colour });
                show.add(starts, Shape::Sparks { at, reach: width / 2.0 });
                if has_words {
                    show.words(starts, name, Ink::CREAM, 32.0, off_chain(&game, at));
                }
            }
            Happening::Ended(Outcome::Won) => show.sound(now + Steps(20), Effect::Won, MIDDLE),
            Happening::Ended(Outcome::Lost) => show.sound(now, Effect::Lost, MIDDLE),
            Happening::Bonus { .. } | Happening::Rule(_) | Happening::Undone => {}
        }
    }
}

/// Words go on the shooter's side of the track, where they hide fewer of the balls that are left.
fn off_chain(game: &Arcade, at: Vec2) -> Vec2 {
    at + (field(game.shooter.point) - at).normalize_or_zero() * vec2(130.0, 70.0) + vec2(0.0, 20.0)
}

fn burst(show: &mut Show, game: &Arcade, burst: &Burst, starts: Steps, has_words: bool) {
    let (Some(first), Some(last)) = (burst.beads.first(), burst.beads.last()) else { return };
    for bead in &burst.beads {
        let ball =
            chains::ball(game.chains[burst.track], bead, bead.place.as_cells(), field(bead.point));
        show.add(starts, Shape::Burst(ball));
    }
    let mut at = field(burst.middle());
    let gap = burst.beads.array_windows().find(|[behind, ahead]| behind.cell.right() < ahead.cell);
    match (burst.cause, gap) {
        (Cause::Link, Some([behind, ahead])) => {
            let (from, to) = (field(behind.point), field(ahead.point));
            show.add(starts - Steps(7), Shape::Arc { from, to });
            at = from.midpoint(to);
        }
        (Cause::Power, _) => {}
        _ => {
            let width = field(first.point).distance(field(last.point)).min(200.0) + 130.0;
            show.add(
                starts,
                Shape::Wave { at, width, colour: tint(first.colour).mix(&Color::WHITE, 0.5) },
            );
        }
    }
    show.sound(starts, Effect::Clear { link: burst.link.min(255) as u8 }, at);
    if has_words {
        let points = thousands(burst.points);
        let text = if burst.link == 0 {
            format!("+{points}")
        } else {
            format!("CHAIN ×{}  +{points}", burst.link + 1)
        };
        show.words(
            starts,
            &text,
            Ink::GOLD,
            34.0 + 3.0 * burst.link.min(5) as f32,
            off_chain(game, at),
        );
    }
}
