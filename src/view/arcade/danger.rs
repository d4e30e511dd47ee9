//! The pits, and how it feels when a chain nears one: a heartbeat, which the track and the edges of
//! the picture pulse with.

use bevy::prelude::*;
use zuma_core::{
    game::{Quality, Steps},
    sim::arcade::Chain,
    track::TrackPos,
};

use super::chains::drained;
use crate::{
    app::{
        Active, Audience, ShownGame, ViewOptions, Viewport,
        canvas::{Canvas, field},
    },
    audio::Effect,
    view::{
        art::{atlas::Piece, picture::smooth},
        effects::EffectSpawner,
        painter::{Layer, Painter},
        pit::Pit,
    },
};

const RED: Color = Color::srgb(1.0, 0.2, 0.04);
/// From one beat to the next. In great danger another falls between them.
const BEAT: Steps = Steps(52);
const GREAT_DANGER: i32 = 55;
/// How many cells of the track pulse.
const LAST_STRETCH: f32 = 14.0;
/// From the middle of the track.
const KERB: f32 = 35.0;

fn beat_length(danger: i32) -> Steps {
    if danger < GREAT_DANGER { BEAT } else { Steps(BEAT.0 / 2) }
}

/// From 1 just after a beat to 0 before the next.
fn throb(active: &ShownGame, options: &ViewOptions, danger: i32) -> f32 {
    let part = (active.seconds_since(Steps::ZERO) / beat_length(danger).as_seconds()).fract();
    if options.reduced_motion { 0.5 } else { smooth(0.0, 0.1, part) * smooth(0.95, 0.1, part) }
}

pub(super) fn beat(
    viewport: Active<&Viewport>,
    active: Active<&ShownGame>,
    mut effects: EffectSpawner,
    mut last: Local<Steps>,
) {
    let (simulation, now) = (active.simulation(), active.simulation().now());
    let before = std::mem::replace(&mut *last, now);
    let Some(game) = simulation.arcade().filter(|_| simulation.ending().is_none()) else { return };
    let length = beat_length(game.danger()).0;
    let latest = Steps(now.0 / length * length);
    if game.danger() > 0 && latest > before && !active.has_jumped {
        effects.sound(latest, Effect::Heartbeat, viewport.field_view(&active).centre);
    }
}

pub(super) fn draw(
    viewport: Active<&Viewport>,
    active: Active<&ShownGame>,
    options: Res<ViewOptions>,
    canvas: Res<Canvas>,
    mut painter: Active<&mut Painter>,
) {
    let Some(game) = active.simulation().arcade() else { return };
    let throb = throb(&active, &options, game.danger());
    let is_playing = active.simulation().ending().is_none();
    // From 0 to 1 as a lost game's chain sets off down the pit.
    let feast = drained(&active).map(|cells| smooth(0.0, 4.0, cells));
    if active.audience != Audience::Backdrop {
        let is_near = is_playing && game.danger() > 0;
        let alarm = smooth(-15.0, 70.0, game.danger() as f32) * f32::from(is_near);
        let alarm = feast.map_or(alarm * (0.78 + 0.22 * throb), |feast| 1.0 + 1.2 * feast);
        darken_edges(&mut painter, viewport.field_view(&active), *canvas, alarm);
    }
    for chain in
        game.chains.iter().filter(|chain| (is_playing || feast.is_some()) && chain.danger() > 0)
    {
        pulse_last_stretch(&mut painter, chain, throb);
    }
    let breath =
        if options.reduced_motion { 0.0 } else { (active.seconds_since(Steps::ZERO) * 1.8).sin() };
    for chain in &game.chains {
        let (path, danger) = (chain.path(), chain.danger() as f32);
        // It stirs some way before the danger begins.
        let left = chain.balls.last().map_or(f32::MAX, |front| (path.end() - front.pos).as_cells());
        let gape = 0.3 * smooth(2.0 * LAST_STRETCH, LAST_STRETCH * 0.7, left)
            + 0.7 * smooth(0.0, 75.0, danger);
        painter.pit(Pit {
            at: field(path.point(path.end())),
            heading: field(path.heading(path.end())).to_angle(),
            gape: gape.max(drained(&active).unwrap_or(0.0)).min(1.0),
            pulse: breath.lerp(2.0 * throb - 1.0, smooth(0.0, 20.0, danger)),
            size: 1.0 + feast.unwrap_or(0.0) * (0.75 + 0.08 * throb),
        });
    }
}

/// The kerbs glow, the more the nearer the pit. The groove stays dark, or red balls would be lost in it.
fn pulse_last_stretch(painter: &mut Painter, chain: &Chain, throb: f32) {
    let (path, strength) = (chain.path(), 0.6 + 0.4 * smooth(0.0, 60.0, chain.danger() as f32));
    let stretch = LAST_STRETCH.min(path.end().as_cells() * 0.4);
    for cells in (1..=(2.0 * stretch) as u8).map(|half| f32::from(half) / 2.0) {
        let pos = path.end() - TrackPos::from_cells(cells);
        let forward = field(path.heading(pos)).normalize_or_zero();
        for side in [-KERB, KERB] {
            painter
                .piece(
                    Layer::GroundObjects,
                    Piece::Glow,
                    field(path.point(pos)) + forward.perp() * side,
                )
                .with_size(vec2(104.0, 40.0 + 22.0 * throb))
                .rotated(forward.to_angle())
                .tinted(RED)
                .faded(
                    strength * (0.55 + 0.45 * throb) * smooth(stretch + 1.0, stretch * 0.6, cells),
                );
        }
    }
}

/// Four strips under the balls: one picture over the whole canvas would slow a software renderer.
fn darken_edges(painter: &mut Painter, view: crate::app::FieldView, canvas: Canvas, alarm: f32) {
    let (half, depth) = (canvas.extent() / view.zoom / 2.0, (60.0 + 110.0 * alarm) / view.zoom);
    for outward in [Vec2::X, Vec2::Y, Vec2::NEG_X, Vec2::NEG_Y] {
        let ends = [-1.0, 1.0].map(|end| view.centre + (outward + outward.perp() * end) * half);
        painter
            .line(Layer::GroundObjects, Piece::Streak, ends, 2.0 * depth)
            .tinted(Color::srgb(0.17, 0.0, 0.01))
            .faded(alarm * 1.15)
            .min_quality(Quality::Medium);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_heart_quickens_but_never_beats_three_times_a_second() {
        assert!(beat_length(100) < beat_length(1));
        assert!(beat_length(100).as_seconds() > 1.0 / 3.0);
    }
}
