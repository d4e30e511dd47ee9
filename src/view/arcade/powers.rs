//! Power-ups: the marks on balls, and their going off.

use bevy::prelude::*;

use super::{chains, reactions::off_chain};
use crate::{
    app::{ActiveGame, ViewOptions, canvas::field},
    game::{Power, Steps},
    locale::{Phrase, phrase},
    sim::{
        SimEvent,
        arcade::{Arcade, Powers},
    },
    sound::Effect,
    view::{
        art::{atlas::Piece, ink::Ink},
        effects::{EffectSpawner, Shape},
        painter::{Layer, Painter},
    },
};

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
    active: Res<ActiveGame>,
    options: Res<ViewOptions>,
    mut painter: ResMut<Painter>,
) {
    let simulation = active.simulation();
    let Some((game, powers)) = simulation.arcade().zip(simulation.resource::<Powers>()) else {
        return;
    };
    for mark in powers.marks.iter().filter(|_| chains::drained(&active).is_none()) {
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
            .wide(72.0 + 5.0 * chains::pulse(&active, &options))
            .tinted(Color::srgb(1.0, 0.88, 0.45))
            .faded(alpha);
        painter.piece(layer, Piece::Badge(mark.power), ball.at + vec2(18.0, -20.0)).faded(alpha);
    }
}

pub(super) fn react(effects: &mut EffectSpawner, game: &Arcade, now: Steps, event: &SimEvent) {
    match *event {
        SimEvent::PowerAppeared(at) => {
            effects.sound(now, Effect::PowerAppears, field(at));
            effects.add(now, Shape::Sparks { at: field(at), reach: 70.0 });
        }
        SimEvent::PowerUsed { power, at, delay } => {
            let blast = 2.4 * f32::from(game.config.tuning.bomb_reach);
            let (words, sound, width, [red, green, blue]) = match power {
                Power::Bomb => (phrase!("float-bomb"), Effect::Bomb, blast, [1.0, 0.55, 0.15]),
                Power::Slow => (phrase!("float-slow"), Effect::Slow, 420.0, [0.5, 0.85, 1.0]),
                Power::Reverse => {
                    (phrase!("float-reverse"), Effect::Reverse, 420.0, [0.5, 1.0, 0.7])
                }
                Power::Wipe => (phrase!("float-wipe"), Effect::Wipe, 520.0, [1.0; 3]),
                Power::Cannon | Power::Beam | Power::Wild | Power::Lightning => (
                    phrase!("float-loaded", weapon = power_name(power)),
                    Effect::Armed,
                    300.0,
                    [1.0, 0.88, 0.45],
                ),
            };
            let (at, starts) = (field(at), now + delay);
            effects.sound(starts, sound, at);
            effects.add(starts, Shape::Wave { at, width, colour: Color::srgb(red, green, blue) });
            effects.add(starts, Shape::Sparks { at, reach: width / 2.0 });
            effects.words(starts, &words, Ink::CREAM, 32.0, off_chain(game, at));
        }
        _ => {}
    }
}
