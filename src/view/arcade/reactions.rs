//! From the arcade's events to effects and sounds.

use bevy::prelude::*;
use zuma_core::{
    game::Steps,
    rules::Outcome,
    sim::{Bonus, Burst, Cause, SimEvent, arcade::Arcade},
};

use super::{chains, coats::DUST};
use crate::{
    app::canvas::{MIDDLE, field},
    audio::{Effect, RuleSound},
    locale::phrase,
    view::{
        art::{balls::tint, ink::Ink},
        effects::{EffectSpawner, Shape},
        theme,
    },
};

pub(super) fn react(effects: &mut EffectSpawner, game: &Arcade, now: Steps, event: &SimEvent) {
    let shooter = field(game.shooter.point);
    match *event {
        SimEvent::Fired => effects.sound(now, Effect::Fire, shooter),
        SimEvent::Swapped => effects.sound(now, Effect::Swap, shooter),
        SimEvent::Missed => effects.sound(now, Effect::Miss, shooter),
        SimEvent::RushBegan => effects.sound(now, Effect::Rush, MIDDLE),
        SimEvent::Wedged(at) => effects.sound(now, Effect::Wedge, field(at)),
        SimEvent::Met(at) => {
            effects.sound(now, Effect::Meet, field(at));
            effects.add(now, Shape::Sparks { at: field(at), reach: 46.0 });
        }
        SimEvent::Burst(ref burst) => self::burst(effects, game, burst, now + burst.delay),
        SimEvent::Bonus { kind, points: points @ 1.., at } => {
            let words = match kind {
                Bonus::Streak(shots) => phrase!("float-streak", shots = shots, points = points),
                Bonus::Gap(gaps) => phrase!("float-gap", gaps = gaps, points = points),
                Bonus::Gem => phrase!("float-gem", points = points),
                Bonus::Bank => phrase!("float-bank", points = points),
                Bonus::Fuse => phrase!("float-defused", points = points),
                Bonus::Boss => return effects.tally(now, points, 0, field(at)),
            };
            effects.words(now + Steps(8), &words, Ink::MINT, 27.0, field(at));
            effects.sound(now + Steps(8), Effect::Bonus, field(at));
        }
        SimEvent::MultiplierRose(times) => {
            let words = phrase!("multiplier", times = times);
            effects.remark(now + Steps(12), &words, Ink::CREAM, 40.0, shooter);
            effects.sound(now + Steps(12), Effect::Multiplier { times: times as u8 }, shooter);
        }
        SimEvent::Ended(Outcome::Won) => effects.sound(now + Steps(20), Effect::Won, MIDDLE),
        SimEvent::Ended(Outcome::Lost) => {
            effects.sound(now, Effect::Lost, MIDDLE);
            effects.add(now, Shape::Jolt(13.0));
            let Some(worst) = game.chains.iter().max_by_key(|chain| chain.danger()) else { return };
            let at = field(worst.path().point(worst.path().end()));
            for starts in [now, now + Steps(22)] {
                effects.add(starts, Shape::Wave { at, width: 700.0, colour: theme::ALARM });
            }
        }
        _ => {}
    }
}

fn burst(effects: &mut EffectSpawner, game: &Arcade, burst: &Burst, starts: Steps) {
    let (Some(first), Some(last)) = (burst.balls.first(), burst.balls.last()) else { return };
    for ball in &burst.balls {
        let figure =
            chains::figure(game.chains[burst.track], ball, ball.pos.as_cells(), field(ball.point));
        effects.add(starts, Shape::Burst(figure));
    }
    let mut at = field(burst.middle());
    let gap = burst.balls.array_windows().find(|[behind, ahead]| behind.cell.right() < ahead.cell);
    match (burst.cause, gap) {
        (Cause::Link, Some([behind, ahead])) => {
            let (from, to) = (field(behind.point), field(ahead.point));
            effects.add(starts - Steps(7), Shape::Arc { from, to });
            at = from.midpoint(to);
        }
        (Cause::Power, _) => {}
        (Cause::Crumble, _) => {
            for ball in &burst.balls {
                effects
                    .add(starts, Shape::Smoke { at: field(ball.point), reach: 50.0, colour: DUST });
            }
            effects.sound(starts, Effect::Rule(RuleSound::Crumble), at);
            return effects.tally(starts, burst.points, 0, at);
        }
        _ => {
            let width = field(first.point).distance(field(last.point)).min(200.0) + 130.0;
            effects.add(
                starts,
                Shape::Wave {
                    at,
                    width,
                    colour: tint(first.colour).mix(&Color::WHITE, 0.5).with_alpha(0.5),
                },
            );
        }
    }
    // Each link, and each step of the multiplier, is a note higher.
    let rise = (burst.link + game.score.multiplier).saturating_sub(1).min(255) as u8;
    effects.sound(starts, Effect::Clear { rise }, at);
    effects.tally(starts, burst.points, burst.link, at);
    if burst.link > 0 {
        effects.add(starts, Shape::Jolt(2.0 * burst.link.min(5) as f32));
    }
}
