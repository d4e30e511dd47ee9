//! A win: the balls that are left burst, and the spare track is counted up to the pit.
//!
//! All of it follows from the seconds since the win, so a seek into it shows it too.

use bevy::prelude::*;
use zuma_core::{
    game::Steps,
    rng::Rng,
    rules::Outcome,
    sim::{
        SimEvent,
        arcade::{Arcade, Chain},
    },
    track::{Path, TrackPos},
};

use crate::{
    app::{Active, Audience, ShownGame, ViewOptions, Viewport, canvas::field},
    audio::Effect,
    view::{
        art::{atlas::Piece, picture::smooth},
        effects::{EffectSpawner, Moment},
        painter::{Layer, Painter},
        room::Room,
        theme,
    },
};

/// The run of bursts along a chain, and the count along the track, begin this long after the win.
const PAUSE: Steps = Steps(36);
/// Each takes this long.
const RUN: Steps = Steps(72);
/// The notes that are heard during them.
const NOTES: u8 = 12;

pub(super) fn since_win(active: &ShownGame) -> Option<f32> {
    let won = active.simulation().ending().filter(|ending| ending.outcome == Outcome::Won)?;
    Some(active.seconds_since(won.at))
}

/// 0 as the run begins, and 1 as it ends.
fn run(active: &ShownGame) -> Option<f32> {
    Some((since_win(active)? - PAUSE.as_seconds()) / RUN.as_seconds())
}

/// Seconds since a ball that a win has left over burst. They go from the gate to the front.
pub(super) fn since_burst(active: &ShownGame, chain: &Chain, index: usize) -> Option<f32> {
    Some((run(active)? - index as f32 / chain.balls.len() as f32) * RUN.as_seconds())
}

/// The points for what was spare that the count has yet to reach.
pub(in crate::view) fn uncounted(active: &ShownGame, game: &Arcade) -> u32 {
    let (run, score) = (run(active).unwrap_or_default(), game.score);
    let time = score.spare_time as f32 * smooth(1.35, 1.05, run);
    (score.spare_track as f32 * (1.0 - run).clamp(0.0, 1.0) + time) as u32
}

/// The cell from which a track was spare.
fn first_spare(game: &Arcade, path: &Path) -> f32 {
    let cells = game.score.spare_track / u32::from(game.config.tuning.spare_cell_points.max(1));
    path.cells().saturating_sub(cells) as f32
}

pub(super) fn draw(
    viewport: Active<&Viewport>,
    active: Active<&ShownGame>,
    options: Res<ViewOptions>,
    mut painter: Active<&mut Painter>,
) {
    let Some((game, run)) = active.simulation().arcade().zip(run(&active)) else { return };
    if game.score.spare_track == 0 || !(0.0..2.0).contains(&run) {
        return;
    }
    let left = smooth(2.0, 1.6, run);
    for chain in &game.chains {
        let path = chain.path();
        let (from, end) = (first_spare(&game, path), path.end().as_cells());
        let head = from.lerp(end, run);
        for cell in (from as u32..path.cells()).take_while(|&cell| (cell as f32) < head) {
            let pos = TrackPos::from_cells(cell as f32);
            let layer = if path.is_bridge(pos) { Layer::BridgeBalls } else { Layer::Balls };
            let size = 0.75 + 0.7 * smooth(5.0, 0.0, head - cell as f32);
            painter
                .piece(layer, Piece::Sparkle, field(path.point(pos)))
                .scaled(size * left)
                .tinted(theme::GOLD);
        }
        painter.comet(path, from, head);
        let (pit, age) = (field(path.point(path.end())), (run - 1.0) * 2.0);
        if (0.0..1.0).contains(&age) && !options.reduced_motion {
            painter.wave(pit, 420.0, theme::GOLD, age);
            painter.sparks(pit, 190.0, Moment { age, rng: Rng::new(0, 0), is_calm: false });
        }
    }
    if let Some(path) =
        game.config.level.paths().next().filter(|_| active.audience != Audience::Backdrop)
    {
        let counted = (game.score.spare_track as f32 * run.min(1.0)) as u32;
        let em = (40.0 + 20.0 * run.min(1.0)) / viewport.field_view(&active).zoom;
        painter.points(
            counted,
            Room::near(&game.config.level, field(path.point(path.end()))).place(vec2(200.0, 130.0)),
            em,
            left,
        );
    }
}

pub(super) fn react(effects: &mut EffectSpawner, game: &Arcade, now: Steps, event: &SimEvent) {
    if *event != SimEvent::Ended(Outcome::Won) {
        return;
    }
    let has_balls = game.chains.iter().any(|chain| !chain.balls.is_empty());
    for rise in 0..NOTES {
        let starts = now + PAUSE + Steps(RUN.0 * u32::from(rise) / u32::from(NOTES));
        let sound = if has_balls { Effect::Clear { rise } } else { Effect::Count { rise } };
        effects.sound(starts, sound, field(game.shooter.point));
    }
}
