//! What is drawn over the level: the grid, the points, the quick picture of a drag, flaws and losses.

use std::time::{Duration, Instant};

use bevy::{
    math::{DVec2, dvec2},
    prelude::*,
};
use zuma_core::{
    formats::level::{Flaw, LevelData},
    track::TrackPos,
};
use zuma_tools::difficulty::Verdict;

use super::{Editor, EditorSystems, stage::Staged};
use crate::{
    app::{
        Active,
        canvas::{Canvas, field},
    },
    editor::{
        model::{
            Design, EditParts, GRID, Guide, Outline, Part, Symmetry, Tool, Toolbox, crossings,
        },
        overlay::{Marker, PinShape},
    },
    locale::{Locale, phrase},
    ui::input::PointerState,
    view::theme,
};

/// If finding the flaws takes longer, a drag goes on without them.
const QUICK: Duration = Duration::from_millis(40);
const TUNNEL: Color = Color::srgb(0.45, 0.7, 1.0);

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, draw.in_set(EditorSystems::Show));
}

/// The flaws of the keys that a gesture has made so far.
#[derive(Default)]
struct LiveFlaws {
    of: Option<LevelData>,
    flaws: Vec<Flaw>,
    is_too_slow: bool,
}

impl LiveFlaws {
    fn follow<'a>(&'a mut self, design: &'a Design, pending: Option<&LevelData>) -> &'a [Flaw] {
        let Some(keys) = pending.filter(|&keys| *keys != design.keys) else {
            *self = default();
            return &design.flaws;
        };
        if self.is_too_slow {
            self.flaws.clear();
        } else if self.of.as_ref() != Some(keys) {
            let began = Instant::now();
            let flaws = design.with(keys).map(|design| design.flaws).unwrap_or_default();
            *self = Self { of: Some(keys.clone()), flaws, is_too_slow: began.elapsed() > QUICK };
        }
        &self.flaws
    }
}

fn draw(
    editor: Res<Editor>,
    (staged, pointer, canvas): (Res<Staged>, Res<PointerState>, Res<Canvas>),
    (mut commands, active): (Commands, Active<Entity>),
    locale: Res<Locale>,
    mut live: Local<LiveFlaws>,
) {
    let (Some(design), Some(shown)) = (editor.design(), &staged.shown) else { return };
    let (tools, camera) = (&editor.tools, &editor.camera);
    let keys = tools.pending().unwrap_or(&design.keys);
    let at = pointer.on_screen(*canvas).filter(|&at| camera.room.contains(at));
    let at = at.map(|at| camera.view.to_field(at).as_dvec2());

    let mut marker = Marker::new(camera.view, camera.room);
    guides(&mut marker, tools, keys);
    editor
        .judge
        .verdict
        .iter()
        .filter(|_| !tools.is_busy())
        .for_each(|verdict| losses(&mut marker, verdict));
    lines(&mut marker, tools, keys, shown, design);
    marker.gems(keys);
    gesture(&mut marker, tools, keys, at);
    points(&mut marker, tools, keys, at, camera.reach());
    // A track that has only its first point is no mistake yet.
    if keys.tracks.iter().any(|track| track.points.len() > 1) {
        marker.flaws(live.follow(design, tools.pending()), &locale);
    }
    commands.entity(*active).insert(marker.overlay);
}

/// The grid, and the axis of symmetry.
fn guides(marker: &mut Marker, tools: &Toolbox, keys: &LevelData) {
    let (size, middle) = (keys.size(), keys.size() / 2.0);
    let across = |x: f64| [dvec2(x, 0.0), dvec2(x, size.y)];
    let along = |y: f64| [dvec2(0.0, y), dvec2(size.x, y)];
    let steps = |half: f64| {
        (-(half / GRID) as i32..=(half / GRID) as i32)
            .map(move |step| half + f64::from(step) * GRID)
    };
    for line in
        steps(middle.x).map(across).chain(steps(middle.y).map(along)).filter(|_| tools.snaps)
    {
        marker.line(&line, 1.0, Color::WHITE.with_alpha(0.22));
    }
    match tools.symmetry {
        Symmetry::Off => {}
        Symmetry::LeftRight => marker.edged_line(&across(middle.x), theme::MINT),
        Symmetry::TopBottom => marker.edged_line(&along(middle.y), theme::MINT),
        Symmetry::HalfTurn => marker.pin(PinShape::Turn, middle, 30.0, theme::MINT),
    }
}

/// The more games were lost on a stretch, the redder it is.
fn losses(marker: &mut Marker, verdict: &Verdict) {
    let losses = Vec::from_iter(verdict.losses());
    for (track, path) in verdict.level.paths().enumerate() {
        for cell in 0..path.cells() as i32 {
            let ends = [cell, cell + 1].map(TrackPos::cells);
            let count = losses
                .iter()
                .filter(|(lost_on, stretch)| *lost_on == track && stretch.contains(ends[1]))
                .count();
            let alpha = if count == 0 { 0.0 } else { 0.15 + 0.35 * (count as f32 / 12.0).min(1.0) };
            marker.band(
                &ends.map(|end| field(path.point(end)).as_dvec2()),
                Color::srgba(1.0, 0.12, 0.05, alpha),
            );
        }
    }
}

fn lines(
    marker: &mut Marker,
    tools: &Toolbox,
    keys: &LevelData,
    shown: &LevelData,
    design: &Design,
) {
    for (index, track) in keys.tracks.iter().enumerate() {
        let outline = Outline::of_track(track);
        let is_drawn = shown
            .tracks
            .iter()
            .any(|it| (&it.points, it.corners) == (&track.points, track.corners));
        // One that is too short or too long has no picture.
        let gate = track.points.first().map(|&gate| DVec2::from(gate));
        let is_baked = design
            .level
            .paths()
            .any(|path| gate.is_some_and(|it| field(path.points[0]).as_dvec2().distance(it) < 1.0));
        if !is_drawn || !is_baked {
            marker.ghost(&outline);
        }
        let covers =
            [(Tool::Tunnel, &track.tunnels, TUNNEL), (Tool::Bridge, &track.bridges, theme::GOLD)];
        for (_, spans, colour) in covers.into_iter().filter(|&(tool, ..)| tool == tools.tool) {
            spans
                .iter()
                .for_each(|&span| marker.band(&outline.between(span), colour.with_alpha(0.55)));
        }
        if tools.selected_part() == Some(Part::Track(index)) {
            marker.numbers(keys, Part::Track(index));
        } else if let Some((first, last)) = outline.nodes.first().zip(outline.nodes.last()) {
            marker.caption(first.at, phrase!("editor-gate"));
            marker.caption(last.at, phrase!("editor-pit"));
        }
    }
    for part in
        keys.parts().filter(|&part| tools.tool.takes(part) || matches!(part, Part::Route(_)))
    {
        let is_selected = tools.selection.iter().any(|handle| handle.part == part);
        marker.edged_line(
            &keys.outline(part).points(),
            if is_selected { theme::GOLD } else { theme::CREAM.with_alpha(0.6) },
        );
    }
    for &[x, y, radius] in
        keys.tide.iter().filter(|_| keys.tide != shown.tide).flat_map(|tide| &tide.pools)
    {
        let rim = (0..=48).map(|step| {
            dvec2(x, y) + DVec2::from_angle(f64::from(step) * std::f64::consts::TAU / 48.0) * radius
        });
        marker.edged_line(&Vec::from_iter(rim), TUNNEL);
    }
}

fn gesture(marker: &mut Marker, tools: &Toolbox, keys: &LevelData, at: Option<DVec2>) {
    match tools.guide() {
        Some(Guide::Marquee([a, b])) => {
            marker.edged_line(&[a, dvec2(a.x, b.y), b, dvec2(b.x, a.y), a], theme::GOLD)
        }
        Some(Guide::Stroke(stroke)) => {
            let image = Vec::from_iter(
                stroke.iter().filter_map(|&point| tools.symmetry.image(keys, point)),
            );
            for stroke in [stroke, &image] {
                marker.band(stroke, theme::NIGHT.with_alpha(0.5));
                marker.line(stroke, 4.0, theme::GOLD);
            }
        }
        None => {
            let end = tools.open_end(keys).and_then(|end| keys.point(end));
            end.zip(at).inspect(|&(end, at)| {
                marker.edged_line(&[end, tools.snapped(keys, at)], theme::MINT)
            });
        }
    }
}

fn points(marker: &mut Marker, tools: &Toolbox, keys: &LevelData, at: Option<DVec2>, reach: f64) {
    let grown = |point: DVec2, size: f32| {
        if at.is_some_and(|at| at.distance(point) <= reach) { size * 1.35 } else { size }
    };
    if !tools.is_busy() {
        for (_, node) in tools.midpoints(keys, reach) {
            marker.pin(PinShape::Plus, node.at, grown(node.at, 17.0), theme::CREAM);
        }
        for crossing in crossings(keys)
            .into_iter()
            .filter(|_| matches!(tools.tool, Tool::Select | Tool::Bridge))
        {
            marker.pin(PinShape::Swap, crossing.at, grown(crossing.at, 32.0), theme::GOLD);
        }
    }
    if let Some((corners @ [a, b, c, d], knob)) = tools.frame(keys, reach) {
        marker.edged_line(&[a, b, c, d, a], theme::MINT);
        corners.into_iter().for_each(|corner| {
            marker.pin(PinShape::Corner, corner, grown(corner, 18.0), theme::MINT)
        });
        marker.pin(PinShape::Turn, knob, grown(knob, 30.0), theme::MINT);
    }
    for (handle, point) in keys.handles().filter(|(handle, _)| tools.tool.takes(handle.part)) {
        let (size, colour) = if tools.selection.contains(&handle) {
            (25.0, theme::GOLD)
        } else {
            (20.0, theme::CREAM)
        };
        let size = if handle.part == Part::Gems { size / 2.0 } else { size };
        marker.pin(PinShape::Point, point, grown(point, size), colour);
    }
}
