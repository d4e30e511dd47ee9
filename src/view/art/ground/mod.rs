//! A board's picture, made from its level's data, so that anyone's track looks as good as ours.

mod daylight;
mod floor;
mod hollow_log;
pub(crate) mod landmarks;
mod layout;
mod ornaments;
mod ribbon;
mod room;
mod thumbnail;
mod works;

use bevy::prelude::*;
use zuma_core::{
    level::{Landmark, Level, Theme},
    track::{Path, Point, Stretch, TrackPos},
};

use self::{
    daylight::daylight,
    ornaments::{Ornament, Overlay},
    ribbon::Ribbon,
    works::Mason,
};
pub(crate) use self::{
    layout::{AnimalArea, Layout},
    thumbnail::thumbnail,
};
use super::{
    picture::{Picture, smooth},
    relief::{LAMP, Surface},
};
use crate::app::{
    FieldView,
    canvas::{Canvas, field, size_of_field},
};

/// The middle of the plates along the top, which ornaments keep clear of.
const HUD_LINE: f32 = 40.0;

/// Which of its world's kinds, where, and at what turn. No board or line of words reaches there.
const HALL_LANDMARKS: [(usize, [f64; 2], i16); 3] =
    [(1, [110.0, 165.0], -8), (3, [1490.0, 165.0], 10), (0, [1010.0, 815.0], -6)];

/// What the ground is drawn for: the part of the plane that the canvas shows, and its pixels.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct BakeArea {
    pub view: FieldView,
    pub extent: Vec2,
    pub scale: f32,
}

impl BakeArea {
    /// One texel to a pixel, up to the largest texture that every adapter takes.
    pub fn of(canvas: Canvas, view: FieldView) -> Self {
        let excess = (canvas.pixels.max_element() as f32 / 8192.0).max(1.0);
        Self {
            view,
            extent: canvas.extent() / view.zoom,
            scale: canvas.scale() * view.zoom / excess,
        }
    }

    fn rect(self) -> Rect {
        Rect::from_center_size(self.view.centre, self.extent)
    }

    fn relief(self, surface: impl Fn(Vec2) -> Surface + Sync) -> Picture {
        Picture::relief(self.extent, self.scale, LAMP, |offset| surface(offset + self.view.centre))
    }

    /// The floor under its wall, its ornaments, whatever `build` adds and the track, in the world's
    /// light and darker towards the corners.
    fn floor(
        self,
        Place { theme, seed, wall, landmarks, track }: Place,
        room: impl Fn(Vec2) -> f32,
        build: impl Fn(&mut Surface, Vec2) + Sync,
    ) -> Picture {
        let (salt, mason) = (salt(seed), self.mason(theme));
        let to_hud =
            |point| ((self.view.to_screen(point).y - HUD_LINE).abs() - 26.0) / self.view.zoom;
        let mut ornaments =
            ornaments::scatter(theme, self.rect(), salt, |point| room(point).min(to_hud(point)));
        ornaments.extend(landmarks.iter().map(Ornament::from));
        let overlay = Overlay::carve(&ornaments, self);
        self.relief(|point| {
            // The floor takes all of the light and the dusk, and what stands on it only half.
            let light = daylight(theme, point, salt).map(f32::sqrt);
            let dusk = smooth(0.45, 1.5, ((point - self.view.centre) / self.extent * 2.0).length());
            let floor = || {
                let mut surface = floor::floor(theme, point, salt);
                surface.colour *= light;
                surface.darken(0.45 * dusk);
                if let Some(wall) = wall {
                    mason.wall(&mut surface, point, wall);
                }
                surface
            };
            let beside = track.and_then(|track| track.beside(point));
            let mut surface = Surface::default();
            // A track hides a good part of the floor, which need not be worked out there.
            if beside.is_none_or(|at| at.distance + 0.5 / self.scale > Path::HALF_WIDTH.as_units())
            {
                surface = overlay.over(point, floor);
                surface.darken(0.35 * dusk);
                build(&mut surface, point);
            }
            if let Some(at) = beside {
                mason.track(&mut surface, point, at);
            }
            surface.colour *= light;
            surface
        })
    }

    fn mason(self, theme: Theme) -> Mason {
        Mason { masonry: floor::masonry(theme), scale: self.scale }
    }
}

/// What makes one floor differ from the next.
struct Place<'a> {
    theme: Theme,
    seed: u32,
    wall: Option<Rect>,
    landmarks: &'a [Landmark],
    track: Option<&'a Ribbon>,
}

/// Noise takes neighbouring salts for its layers, so two floors' are far apart.
fn salt(seed: u32) -> u32 {
    seed % 1009 * 200
}

/// Everything under the balls, and what the shooter stands on.
pub(crate) fn ground(level: &Level, layout: &Layout, area: BakeArea) -> Picture {
    let paths = || level.paths();
    let track = Ribbon::new(paths().flat_map(parts_on_the_ground));
    let rail =
        Ribbon::new(level.mount.rail().map(|rail| (rail, TrackPos::ZERO, rail.end())).into_iter());
    let (mason, pads) = (area.mason(level.theme), level.mount.pads());
    // Version 1's field is the whole screen, and a larger window shows more of the same ground.
    let size = size_of_field(level.field);
    let wall = (area.view != FieldView::WHOLE).then_some(Rect::from_corners(Vec2::ZERO, size));
    let pits = Vec::from_iter(paths().map(|path| field(path.point(path.end()))));
    let Layout { landmarks, room, .. } = layout;
    let place =
        Place { theme: level.theme, seed: level.seed, wall, landmarks, track: Some(&track) };
    area.floor(
        place,
        |point| room.at(point),
        |surface, point| {
            pits.iter().for_each(|&pit| mason.den(surface, point - pit));
            pads.iter().for_each(|&pad| mason.dais(surface, point, point - field(pad)));
            if let Some(at) = rail.beside(point) {
                mason.rail(surface, point, at.along, at.distance.copysign(at.offset.y));
            }
        },
    )
}

/// The parts between the bridges, each reaching a little way under them.
fn parts_on_the_ground(path: &Path) -> Vec<(&Path, TrackPos, TrackPos)> {
    let overlap = TrackPos::CELL.percent(40);

    let (mut parts, mut start) = (Vec::new(), TrackPos::ZERO);
    for bridge in Stretch::merged(&path.bridges) {
        parts.push((path, start, (bridge.0 + overlap).min(path.end())));
        start = start.max(bridge.1 - overlap);
    }
    parts.push((path, start, path.end()));
    parts
}

/// Everything over the balls that are on the ground: gates, tunnels and bridges.
pub(crate) fn covers(level: &Level, area: BakeArea) -> Picture {
    let paths = || level.paths();
    let gates = Ribbon::new(paths().map(|path| (path, Path::GATE.0, Path::GATE.1)));
    // Many stretches over one piece of track would each cost as much as the first.
    let ribbon = |stretches: &dyn Fn(&Path) -> Vec<Stretch>| {
        Ribbon::new(paths().flat_map(|path| {
            Stretch::merged(&stretches(path)).into_iter().map(move |part| (path, part.0, part.1))
        }))
    };
    // Off the field no shot reaches a ball, so there it is under a roof too.
    let tunnels = ribbon(&|path| [path.tunnels.clone(), path.beyond(level.field)].concat());
    let bridges = ribbon(&|path| path.bridges.clone());
    let mason = area.mason(level.theme);
    area.relief(|point| {
        let mut surface = Surface::default();
        for (ribbon, is_gate) in [(&tunnels, false), (&gates, true)] {
            if let Some(at) = ribbon.beside(point) {
                mason.vault(&mut surface, point, at, is_gate);
            }
        }
        if let Some(at) = bridges.beside(point) {
            mason.bridge(&mut surface, point, at);
        }
        if surface.alpha > 0.0 {
            surface.colour *= daylight(level.theme, point, salt(level.seed)).map(f32::sqrt);
        }
        surface
    })
}

/// The hall of the turn-based game: a calm band for the board, and a rail for the shooter.
pub(crate) fn hall(theme: Theme, band: (f32, f32), rail: f32, area: BakeArea) -> Picture {
    let mason = area.mason(theme);
    let room =
        |point: Vec2| (band.0 - point.y).max(point.y - band.1).min((point.y - rail).abs() - 40.0);
    let kinds = landmarks::at_home_in(theme);
    let landmarks = HALL_LANDMARKS.map(|(kind, [x, y], turn)| Landmark {
        kind: kinds[kind],
        at: Point::from_units([x, y]),
        size: 80,
        turn,
    });
    let to_landmarks = |point: Vec2| {
        landmarks.iter().map(|it| point.distance(field(it.at)) - 100.0).fold(f32::MAX, f32::min)
    };
    area.floor(
        Place { theme, seed: 382, wall: None, landmarks: &landmarks, track: None },
        |point| room(point).min(to_landmarks(point)),
        |surface, point| {
            surface.darken(0.7 * smooth(50.0, -50.0, (band.0 - point.y).max(point.y - band.1)));
            mason.rail(surface, point, point.x, point.y - rail);
        },
    )
}
