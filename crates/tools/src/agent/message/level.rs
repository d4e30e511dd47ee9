//! The `level` object of an agent's start message: everything that does not change during a game.
//!
//! An *agent* is an outside program that plays. `par` is the time to beat, `stars` has the scores
//! for the second and third star, and a *cell* is one ball's length of track. The shooter slides on
//! a `rail` or hops between `pads`, if the level has either. `docs/agents.md` has every key.

use serde_json::{Value, json};
use zuma_core::{
    game::Steps,
    level::{Goal, Mount, Track},
    rules::Cell,
    sim::arcade::ArcadeConfig,
    track::{BALL_DIAMETER, Point, TrackPath, TrackPos, TrackRange},
};

pub(super) fn describe(config: &ArcadeConfig) -> Value {
    let level = &config.level;
    let goal = match level.goal {
        Goal::Clear => json!({ "kind": "clear" }),
        Goal::Survive => json!({ "kind": "endless" }),
        Goal::Quota(points) => json!({ "kind": "quota", "points": points }),
        Goal::Timed(seconds) => json!({ "kind": "timed", "seconds": seconds }),
        Goal::Boss => json!({ "kind": "boss" }),
    };
    let pads = match &level.mount {
        Mount::Pads(pads) => Some(Vec::from_iter(pads.iter().map(|pad| pad.as_units()))),
        Mount::Fixed(_) | Mount::Rail(_) => None,
    };
    let mirrors = level.mirrors.iter().map(|mirror| mirror.ends.map(Point::as_units));
    json!({
        "name": level.name,
        "field": [level.field.width, level.field.height],
        "goal": goal,
        "par": level.par_seconds,
        "stars": level.star_scores,
        "steps_per_second": Steps::PER_SECOND,
        "ball_diameter": BALL_DIAMETER.as_units(),
        "shot_speed": config.shot_speed().as_units(),
        "tracks": Vec::from_iter(level.tracks.iter().map(track)),
        "rail": level.mount.rail().map(points),
        "pads": pads,
        "mirrors": Vec::from_iter(mirrors),
    })
}

fn track(Track { path, .. }: &Track) -> Value {
    let cells = |stretches: &[TrackRange]| {
        Vec::from_iter(
            stretches.iter().map(|TrackRange(from, to)| [from.as_cells(), to.as_cells()]),
        )
    };
    json!({
        "cells": path.cells(),
        "points": points(path),
        "tunnels": cells(&path.tunnels),
        "bridges": cells(&path.bridges),
    })
}

/// A path as the position of each of its cells, from cell 0.
fn points(path: &TrackPath) -> Vec<[f32; 2]> {
    (0..=path.cells()).map(|cell| path.point(TrackPos::from_cell(Cell(cell))).as_units()).collect()
}
