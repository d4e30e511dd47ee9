//! Draws the mirrors, and the effects of a shot that bounces off one.

use bevy::prelude::*;
use zuma_core::{
    game::Steps,
    sim::{SimEvent, arcade::ArcadeState},
};

use super::colours::MIRROR_LIGHT;
use crate::{
    app::{GameFrame, canvas::to_vec2},
    audio::{HazardSound, SoundEffect},
    view::{
        animation::{Envelope, Ramp, STAGGER},
        art::{atlas::AtlasPiece, props::Prop},
        effects::{EffectSpawner, Visual},
        painter::{Layer, Painter},
    },
};

const POST_SCALE: f32 = 1.15;

pub(super) fn draw(frame: &GameFrame, game: &ArcadeState, painter: &mut Painter) {
    for (index, mirror) in game.config.level.mirrors.iter().enumerate() {
        // With the ends in this order, the shadow in the drawing falls away from the light.
        let mut ends = mirror.ends.map(to_vec2);
        ends.sort_by(|a, b| (a.x - a.y).total_cmp(&(b.x - b.y)));
        draw_panes(ends, painter);
        draw_glint(ends, index, frame.animation_seconds(), painter);
        for end in ends {
            painter.prop(Layer::Markers, Prop::MirrorPost, end).scaled(POST_SCALE);
        }
    }
}

/// Repeats the mirror's drawing along its length, stretched as little as possible.
fn draw_panes([from, to]: [Vec2; 2], painter: &mut Painter) {
    const PANE_SIZE: Vec2 = vec2(120.0, 44.0);
    /// The share by which a pane overlaps the next, so that no seam shows.
    const OVERLAP: f32 = 0.01;
    let panes = (from.distance(to) / PANE_SIZE.x).round().max(1.0);
    for pane in (0..panes as u16).map(f32::from) {
        let ends = [pane, pane + 1.0 + OVERLAP].map(|along| from.lerp(to, along / panes));
        painter.line(Layer::Markers, AtlasPiece::Prop(Prop::Mirror), ends, PANE_SIZE.y);
    }
}

/// A glint runs along the mirror now and then, and along each mirror at another time.
fn draw_glint([from, to]: [Vec2; 2], index: usize, seconds: f32, painter: &mut Painter) {
    const GLINTS_PER_SECOND: f32 = 0.4;
    /// The share of the time for which the glint is on the mirror.
    const VISIBLE_SHARE: f32 = 0.5;
    /// The glint's strength, by its place on the mirror from 0 to 1.
    const STRENGTH: Envelope = Envelope { rise: Ramp::up(0.0, 0.15), fall: Ramp::down(0.85, 1.0) };
    const GLOW_WIDTH: f32 = 90.0;
    let along = (seconds * GLINTS_PER_SECOND + index as f32 * STAGGER).fract() / VISIBLE_SHARE;
    let (position, strength) = (from.lerp(to, along), STRENGTH.at(along));
    painter.glow(Layer::Markers, position, GLOW_WIDTH, MIRROR_LIGHT).faded(strength);
    painter.piece(Layer::Markers, AtlasPiece::Sparkle, position).scaled(strength);
}

pub(super) fn react(effects: &mut EffectSpawner, _: &ArcadeState, now: Steps, event: &SimEvent) {
    let SimEvent::Bounced(point) = *event else { return };
    let position = to_vec2(point);
    effects.sound(now, SoundEffect::Hazard(HazardSound::MirrorBounce), position);
    effects.add(now, Visual::Flash { position, width: 150.0, colour: MIRROR_LIGHT });
    effects.add(now, Visual::Ring { position, width: 170.0, colour: MIRROR_LIGHT });
}
