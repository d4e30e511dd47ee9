//! Mirrors, and the shots that come off them.

use bevy::prelude::*;
use zuma_core::{
    game::Steps,
    sim::{SimEvent, arcade::Arcade},
};

use super::chains::flow;
use crate::{
    app::{Active, ShownGame, ViewOptions, canvas::field},
    audio::{Effect, RuleSound},
    view::{
        art::{atlas::Piece, picture::smooth, props::Prop},
        effects::{EffectSpawner, Shape},
        painter::{Layer, Painter},
    },
};

pub(super) const MOONLIGHT: Color = Color::srgb(0.72, 0.88, 1.0);

/// About the length of one drawing.
const PANE: f32 = 120.0;

pub(super) fn draw(
    active: Active<&ShownGame>,
    options: Res<ViewOptions>,
    mut painter: Active<&mut Painter>,
) {
    let Some(game) = active.simulation().arcade() else { return };
    for (index, mirror) in game.config.level.mirrors.iter().enumerate() {
        // In this order its shadow falls away from the lamp.
        let mut ends = mirror.ends.map(field);
        ends.sort_by(|a, b| (a.x - a.y).total_cmp(&(b.x - b.y)));
        let panes = (ends[0].distance(ends[1]) / PANE).round().max(1.0);
        for pane in (0..panes as u16).map(f32::from) {
            let ends = [pane, pane + 1.01].map(|along| ends[0].lerp(ends[1], along / panes));
            painter.line(Layer::Guide, Piece::Prop(Prop::Mirror), ends, 44.0);
        }
        let along = (flow(&active, &options) * 0.4 + index as f32 * 0.37).fract() * 2.0;
        let (glint, size) =
            (ends[0].lerp(ends[1], along), smooth(0.0, 0.15, along) * smooth(1.0, 0.85, along));
        painter.glow(Layer::Guide, glint, 90.0, MOONLIGHT).faded(size);
        painter.piece(Layer::Guide, Piece::Sparkle, glint).scaled(size);
        for end in ends {
            painter.prop(Layer::Guide, Prop::MirrorPost, end).scaled(1.15);
        }
    }
}

pub(super) fn react(effects: &mut EffectSpawner, _: &Arcade, now: Steps, event: &SimEvent) {
    let SimEvent::Banked(at) = *event else { return };
    let at = field(at);
    effects.sound(now, Effect::Rule(RuleSound::Bank), at);
    effects.add(now, Shape::Flash { at, width: 150.0, colour: MOONLIGHT });
    effects.add(now, Shape::Wave { at, width: 170.0, colour: MOONLIGHT });
}
