//! Ice that cracks, fuses that burn down, and the surge of a chain.

use bevy::prelude::*;
use zuma_core::{
    game::Steps,
    sim::{
        SimEvent,
        arcade::{Arcade, Coat},
    },
};

use super::{
    chains::{as_seen, flow, pulse},
    powers::COLD,
};
use crate::{
    app::{Active, ShownGame, ViewOptions, canvas::field},
    audio::{Effect, RuleSound},
    locale::phrase,
    view::{
        art::{atlas::Piece, ink::Ink, picture::smooth, props::Prop},
        effects::{EffectSpawner, Shape},
        figures::Ball,
        painter::{Layer, Painter},
        theme,
    },
};

pub(super) const DUST: Color = Color::srgba(0.85, 0.76, 0.62, 0.8);
pub(super) const FLAME: Color = Color::srgb(1.0, 0.58, 0.14);
/// A fuse glows and ticks for its last seconds.
const URGENT: u32 = 3;
/// From a ball's middle to the end of its wick.
const WICK: Vec2 = vec2(-31.0, -30.0);

pub(super) fn draw(
    active: Active<&ShownGame>,
    options: Res<ViewOptions>,
    mut painter: Active<&mut Painter>,
) {
    let simulation = active.simulation();
    let Some(game) = simulation.arcade().filter(|_| simulation.ending().is_none()) else { return };
    let (seconds, pulse) = (flow(&active, &options), pulse(&active, &options));
    for chain in &game.chains {
        for ball in chain.balls.iter().filter(|ball| chain.is_exposed(ball.pos)) {
            if let Some(Coat::Fuse(left)) = ball.coat
                && let Some(figure) = as_seen(&active, chain, ball)
            {
                painter.fuse(figure, left, seconds, pulse);
            }
        }
        if chain.surge.is_some() {
            let front = chain.balls[..chain.rolling()].last().map_or(0.0, |it| it.pos.as_cells());
            let cells = (front - 14.0).max(0.0)..front + 3.0;
            painter.arrows(chain, cells, 2.0 * seconds, FLAME, |pos| chain.is_exposed(pos));
        }
    }
}

impl Painter {
    /// The spark on its wick, and the seconds that it has left.
    fn fuse(&mut self, ball: Ball, left: Steps, seconds: f32, pulse: f32) {
        let urgency = smooth(URGENT as f32 + 0.3, URGENT as f32, left.as_seconds());
        self.glow(
            Layer::Shadows,
            ball.at,
            150.0 + urgency * (70.0 + 24.0 * pulse),
            FLAME.mix(&Color::srgb(1.0, 0.1, 0.05), urgency),
        );
        let spark = ball.at + WICK;
        self.glow(Layer::Guide, spark, 60.0, FLAME);
        self.prop(Layer::Guide, Prop::Flash, spark)
            .with_width(40.0)
            .rotated(seconds * 9.0)
            .tinted(Color::srgb(1.0, 0.95, 0.6));
        let (at, size) = (ball.at + vec2(22.0, -26.0), 1.0 + urgency * (0.25 + 0.08 * pulse));
        let disc = theme::NIGHT.mix(&Color::srgb(0.85, 0.08, 0.05), urgency);
        self.piece(Layer::Guide, Piece::Dot, at).with_width(40.0 * size).tinted(disc);
        self.piece(Layer::Guide, Piece::Ring, at).with_width(35.0 * size).tinted(FLAME);
        let digit = left.0.div_ceil(Steps::PER_SECOND).min(9) as u8;
        self.piece(Layer::Guide, Piece::Digit(digit), at).scaled(1.15 * size);
    }
}

/// No event tells of a fuse's last seconds, so this listens for them.
pub(super) fn tick(
    active: Active<&ShownGame>,
    mut heard: Local<Steps>,
    mut effects: EffectSpawner,
) {
    let simulation = active.simulation();
    let passed = simulation.now() - std::mem::replace(&mut *heard, simulation.now());
    let Some(game) =
        simulation.arcade().filter(|_| !active.has_jumped && simulation.ending().is_none())
    else {
        return;
    };
    for chain in &game.chains {
        for ball in chain.balls.iter().filter(|ball| chain.is_exposed(ball.pos)) {
            let Some(Coat::Fuse(left)) = ball.coat else { continue };
            let seconds = left.0.div_ceil(Steps::PER_SECOND);
            let ago = Steps::seconds(seconds) - left;
            if seconds <= URGENT && ago < passed {
                effects.sound(
                    simulation.now() - ago,
                    Effect::Rule(RuleSound::Tick),
                    field(ball.point),
                );
            }
        }
    }
}

pub(super) fn react(effects: &mut EffectSpawner, _: &Arcade, now: Steps, event: &SimEvent) {
    match *event {
        SimEvent::Cracked(at) => {
            let at = field(at);
            effects.sound(now, Effect::Rule(RuleSound::Crack), at);
            effects.add(now, Shape::Flash { at, width: 130.0, colour: Color::WHITE });
            effects.add(
                now,
                Shape::Scatter { prop: Prop::Shard, at, reach: 90.0, count: 9, colour: COLD },
            );
        }
        SimEvent::FuseBlew(at) => {
            let at = field(at);
            effects.sound(now, Effect::Rule(RuleSound::Surge), at);
            effects.add(now, Shape::Blast { at, reach: 70.0 });
            effects.add(now, Shape::Jolt(7.0));
            effects.words(now, &phrase!("float-surge"), Ink::RED, 40.0, at);
        }
        _ => {}
    }
}
