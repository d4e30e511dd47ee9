//! Power-ups: the marks on balls, and their going off.

use std::f32::consts::PI;

use bevy::prelude::*;
use zuma_core::{
    game::Steps,
    level::Power,
    sim::{
        Cause, SimEvent,
        arcade::{Arcade, Chain, ChainBall, Powers},
    },
};

use super::chains::{self, flow};
use crate::{
    app::{Active, ShownGame, ViewOptions, canvas::field},
    audio::Effect,
    locale::{Phrase, phrase},
    view::{
        art::{
            atlas::Piece,
            balls::{tint, weapon_tint},
            ink::Ink,
            picture::smooth,
            props::Prop,
        },
        effects::{EffectSpawner, Shape},
        painter::{Layer, Painter},
        theme,
    },
};

pub(super) const COLD: Color = Color::srgb(0.62, 0.9, 1.0);

pub(crate) fn power_name(power: Power) -> Phrase {
    match power {
        Power::Bomb => phrase!("power-bomb"),
        Power::Slow => phrase!("power-slow"),
        Power::Reverse => phrase!("power-reverse"),
        Power::Wipe => phrase!("power-wipe"),
        Power::Cannon => phrase!("power-cannon"),
        Power::Beam => phrase!("power-beam"),
        Power::Wild => phrase!("power-wild"),
        Power::Lightning => phrase!("power-lightning"),
    }
}

pub(super) fn draw(
    active: Active<&ShownGame>,
    options: Res<ViewOptions>,
    mut painter: Active<&mut Painter>,
) {
    let simulation = active.simulation();
    let Some((game, powers)) = simulation.arcade().zip(simulation.resource::<Powers>()) else {
        return;
    };
    for mark in powers.marks.iter().filter(|_| simulation.ending().is_none()) {
        let chain = game.chains[mark.track];
        let Some(marked) = chain.index_of(mark.ball).map(|index| &chain.balls[index]) else {
            continue;
        };
        let Some(ball) = chains::as_seen(&active, chain, marked) else { continue };
        // A mark blinks for its last two seconds.
        let left = (mark.fades_at - simulation.now()).as_seconds();
        let alpha = if left < 2.0 { 0.6 + 0.4 * (left * 12.0).cos() } else { 1.0 };
        let layer = if chain.is_exposed(marked.pos) { Layer::Guide } else { ball.layer };
        painter
            .piece(layer, Piece::Wave, ball.at)
            .with_width(72.0 + 5.0 * chains::pulse(&active, &options))
            .tinted(Color::srgb(1.0, 0.88, 0.45))
            .faded(alpha);
        painter.piece(layer, Piece::Badge(mark.power), ball.at + vec2(18.0, -20.0)).faded(alpha);
    }
    if simulation.ending().is_none() {
        let seconds = flow(&active, &options);
        for chain in &game.chains {
            frost(
                &mut painter,
                &active,
                chain,
                smooth(0.0, 0.6, powers.slow.as_seconds()),
                seconds,
            );
            let strength = smooth(0.0, 0.4, powers.reverse.as_seconds());
            let front = chain.balls.last().map_or(0.0, |ball| ball.pos.as_cells());
            painter.arrows(
                chain,
                0.0..front + 3.0,
                -seconds,
                Color::srgba(0.72, 1.0, 0.94, strength),
                |pos| chain.is_exposed(pos),
            );
        }
    }
}

/// A slowed chain wears caps of snow, and snow falls along it.
fn frost(painter: &mut Painter, active: &ShownGame, chain: &Chain, strength: f32, seconds: f32) {
    for ball in chain.balls.iter().filter(|_| strength > 0.0) {
        let Some(figure) = chains::as_seen(active, chain, ball) else { continue };
        painter.prop(figure.layer, Prop::Rime, figure.at).faded(strength);
        if ball.id.0 % 3 == 0 && chain.is_exposed(ball.pos) {
            let fallen = (seconds * 0.5 + ball.id.0 as f32 * 0.37).fract();
            let at = figure.at + vec2(16.0 * (fallen * 6.0).sin(), 50.0 * fallen - 74.0);
            painter
                .prop(Layer::Effects, Prop::Snowflake, at)
                .scaled(0.7 * strength * (fallen * PI).sin())
                .rotated(fallen * 2.0);
        }
    }
}

pub(super) fn react(effects: &mut EffectSpawner, game: &Arcade, now: Steps, event: &SimEvent) {
    match *event {
        SimEvent::PowerAppeared(at) => {
            effects.sound(now, Effect::PowerAppears, field(at));
            effects.add(now, Shape::Sparks { at: field(at), reach: 70.0 });
        }
        SimEvent::LastBalls => {
            used(effects, game, Power::Beam, field(game.shooter.point), now, now)
        }
        SimEvent::PowerUsed { power, at, delay } => {
            used(effects, game, power, field(at), now, now + delay);
        }
        _ => {}
    }
}

fn used(
    effects: &mut EffectSpawner,
    game: &Arcade,
    power: Power,
    at: Vec2,
    now: Steps,
    starts: Steps,
) {
    let (words, sound) = match power {
        Power::Bomb => (phrase!("float-bomb"), Effect::Bomb),
        Power::Slow => (phrase!("float-slow"), Effect::Slow),
        Power::Reverse => (phrase!("float-reverse"), Effect::Reverse),
        Power::Wipe => (phrase!("float-wipe"), Effect::Wipe),
        _ => (phrase!("float-loaded", weapon = power_name(power)), Effect::Armed),
    };
    effects.sound(starts, sound, at);
    effects.words(starts, &words, Ink::CREAM, 38.0, at);
    match (power, power.weapon()) {
        (_, Some(weapon)) => {
            let (to, colour) = (field(game.shooter.point), weapon_tint(weapon));
            effects.add(starts, Shape::Wave { at: to, width: 300.0, colour });
            effects.add(starts, Shape::Sparks { at: to, reach: 130.0 });
        }
        (Power::Bomb, _) => {
            let reach = game.config.tuning.bomb_reach.into();
            effects.add(starts, Shape::Blast { at, reach });
            effects.add(starts, Shape::Jolt(11.0));
        }
        (Power::Slow, _) => {
            let (prop, colour) = (Prop::Snowflake, Color::WHITE);
            effects.add(starts, Shape::Wave { at, width: 520.0, colour: COLD });
            effects.add(starts, Shape::Scatter { prop, at, reach: 220.0, count: 16, colour });
        }
        (Power::Reverse, _) => {
            effects.add(starts, Shape::Wave { at, width: 520.0, colour: theme::MINT });
        }
        _ => {
            for ball in wiped(effects, now) {
                let (to, colour) = (field(ball.point), tint(ball.colour));
                effects.add(starts, Shape::Ray { from: at, to, colour });
                effects.add(starts, Shape::Wave { at: to, width: 150.0, colour });
                effects.add(starts, Shape::Flash { at: to, width: 190.0, colour });
            }
            effects.add(starts, Shape::Flash { at, width: 300.0, colour: Color::WHITE });
            effects.add(starts, Shape::Jolt(6.0));
        }
    }
}

/// The balls that a colour wipe or lightning took in a step.
pub(super) fn wiped(effects: &EffectSpawner, now: Steps) -> Vec<ChainBall> {
    let bursts = effects.events_of(now).filter_map(|event| match event {
        SimEvent::Burst(burst) if burst.cause == Cause::Power => Some(&burst.balls),
        _ => None,
    });
    let of_one_colour =
        bursts.filter(|balls| balls.array_windows().all(|[a, b]| a.colour == b.colour));
    of_one_colour.flatten().copied().collect()
}
