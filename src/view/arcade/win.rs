//! The animation of a win: the balls that are left burst, and a spark counts up the bonus for the
//! stretch of track that the chain never reached.
//!
//! All of it follows from the time since the win, so a seek into the animation shows it too.
//! Its progress is 0 as the spark sets off, and 1 as it reaches the pit at the track's end.
//! That stretch is the spare track, and is measured in cells, each one ball long.

use bevy::prelude::*;
use zuma_core::{
    game::Steps,
    rng::Rng,
    rules::Outcome,
    sim::{
        SimEvent,
        arcade::{ArcadeState, Chain},
    },
    track::{TrackPath, TrackPos},
};

use super::{game_time::seconds_since_outcome, track_spark};
use crate::{
    app::{Audience, GameFrame, ShownGame, canvas::to_vec2},
    audio::SoundEffect,
    view::{
        animation::{Ramp, Tween},
        art::atlas::AtlasPiece,
        effects::{EffectProgress, EffectSpawner, FittedText, Visual, points_size},
        painter::{Layer, Painter},
        text_placement::TextPlacer,
        ui_style,
    },
};

/// The time from the win to the first burst and the spark's start.
const DELAY: Steps = Steps(36);
/// The time that the bursts and the spark take.
const DURATION: Steps = Steps(72);
/// The progress at which nothing of the animation is left.
const END: f32 = 2.0;
const FADE_OUT: Ramp = Ramp::down(1.6, END);

/// `None` unless the game is won.
fn progress(game: &ShownGame) -> Option<f32> {
    let seconds = seconds_since_outcome(game, Outcome::Won)?;
    Some((seconds - DELAY.as_seconds()) / DURATION.as_seconds())
}

/// Seconds since the ball at `index` burst, if a win has burst it. The rearmost goes first.
pub(super) fn seconds_since_burst(game: &ShownGame, chain: &Chain, index: usize) -> Option<f32> {
    let since_burst = progress(game)? - index as f32 / chain.balls.len() as f32;
    (since_burst >= 0.0).then(|| since_burst * DURATION.as_seconds())
}

/// The part of a win's bonuses that the HUD's score should not show yet. The bonus for spare track
/// is counted as the spark runs, and the one for spare time just after it.
pub(in crate::view) fn pending_win_points(shown: &ShownGame, game: &ArcadeState) -> u32 {
    const TIME_BONUS_PENDING: Ramp = Ramp::down(1.05, 1.35);
    let progress = progress(shown).unwrap_or_default();
    let for_track = game.score.spare_track as f32 * (1.0 - progress).clamp(0.0, 1.0);
    let for_time = game.score.spare_time as f32 * TIME_BONUS_PENDING.at(progress);
    (for_track + for_time) as u32
}

pub(super) fn draw(frame: &GameFrame, game: &ArcadeState, painter: &mut Painter) {
    let Some(progress) = progress(frame) else { return };
    if game.score.spare_track == 0 || !(0.0..END).contains(&progress) {
        return;
    }
    for chain in &game.chains {
        draw_spare_track(game, chain.path(), progress, painter);
        draw_arrival(frame, pit_position(chain.path()), progress, painter);
    }
    if frame.audience != Audience::Backdrop {
        draw_bonus(frame, game, progress, painter);
    }
}

fn pit_position(path: &TrackPath) -> Vec2 {
    to_vec2(path.point(path.end()))
}

/// The spark, and a sparkle on each spare cell that it has passed.
fn draw_spare_track(game: &ArcadeState, path: &TrackPath, progress: f32, painter: &mut Painter) {
    /// A sparkle is large as the spark passes, and settles over the cells that the spark runs on.
    const SCALE: Tween = Tween { from: 1.45, to: 0.75 };
    const SETTLING: Ramp = Ramp::up(0.0, 5.0);

    let points_per_cell = u32::from(game.config.tuning.spare_cell_points.max(1));
    let first_cell = path.cells().saturating_sub(game.score.spare_track / points_per_cell);
    let head = (first_cell as f32).lerp(path.end().as_cells(), progress);
    let cells = (first_cell..path.cells()).map(|cell| cell as f32);
    for cell in cells.take_while(|&cell| cell < head) {
        let pos = TrackPos::from_cells(cell);
        let layer = if path.is_bridge(pos) { Layer::BridgeBalls } else { Layer::Balls };
        painter
            .piece(layer, AtlasPiece::Sparkle, to_vec2(path.point(pos)))
            .scaled(SCALE.at(SETTLING.at(head - cell)) * FADE_OUT.at(progress))
            .tinted(ui_style::GOLD);
    }
    track_spark::draw(painter, path, first_cell as f32, head);
}

/// A ring and sparks as the spark reaches the pit.
fn draw_arrival(frame: &GameFrame, position: Vec2, progress: f32, painter: &mut Painter) {
    /// How long the ring and the sparks last, in the animation's progress.
    const LENGTH: f32 = 0.5;
    let ring = Visual::Ring { position, width: 420.0, colour: ui_style::GOLD };
    for visual in [ring, Visual::Sparks { position, radius: 190.0 }] {
        let (age, reduced_motion) = ((progress - 1.0) / LENGTH, frame.options.reduced_motion);
        visual.draw(painter, EffectProgress { age, rng: Rng::new(0, 0), reduced_motion });
    }
}

/// The bonus for spare track, which counts up beside the first track's pit.
fn draw_bonus(frame: &GameFrame, game: &ArcadeState, progress: f32, painter: &mut Painter) {
    /// The font size in screen units, and the field units that the number needs at its largest.
    const EM: Tween = Tween { from: 40.0, to: 60.0 };
    const SIZE: Vec2 = vec2(200.0, 130.0);

    let level = &game.config.level;
    let Some(path) = level.paths().next() else { return };
    let counted = progress.min(1.0);
    let points = (game.score.spare_track as f32 * counted) as u32;
    let position = TextPlacer::near(level, pit_position(path)).place(SIZE);
    let em = EM.at(counted) / frame.field_view.zoom;
    let fit = FittedText::new(frame, position, points_size(points, em));
    painter.points(points, fit.position, em * fit.scale, FADE_OUT.at(progress) * fit.alpha);
}

/// Schedules the rising notes that go with the animation.
pub(super) fn react(effects: &mut EffectSpawner, game: &ArcadeState, now: Steps, event: &SimEvent) {
    const NOTES: u8 = 12;
    if *event != SimEvent::Ended(Outcome::Won) {
        return;
    }
    let has_balls = game.chains.iter().any(|chain| !chain.balls.is_empty());
    for rise in 0..NOTES {
        let starts = now + DELAY + Steps(DURATION.0 * u32::from(rise) / u32::from(NOTES));
        let sound =
            if has_balls { SoundEffect::Clear { rise } } else { SoundEffect::CountTick { rise } };
        effects.sound(starts, sound, to_vec2(game.shooter.point));
    }
}
