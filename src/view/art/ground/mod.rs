//! A board's picture, made from its level's data, so that anyone's track looks as good as ours.

mod floor;
mod ornaments;
mod ribbon;
mod thumbnail;
mod works;

use bevy::prelude::*;

pub(crate) use self::thumbnail::thumbnail;
use self::{ornaments::Ornaments, ribbon::Ribbon, works::Mason};
use super::{
    picture::{Picture, smooth},
    relief::{LAMP, Surface},
};
use crate::{
    app::canvas::{Canvas, MIDDLE, field},
    game::{Level, Mount, Theme},
    track::{Path, Stretch, TrackPos},
};

/// The middle of the plates along the top, which ornaments keep clear of.
const HUD_LINE: f32 = 40.0;

/// What the ground is drawn for: the part of the plane round the field's middle, and its pixels.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct BakeArea {
    pub extent: Vec2,
    pub scale: f32,
}

impl BakeArea {
    /// One texel to a pixel, up to the largest texture that every adapter takes.
    pub fn of(canvas: Canvas) -> Self {
        let excess = (canvas.pixels.max_element() as f32 / 8192.0).max(1.0);
        Self { extent: canvas.extent(), scale: canvas.scale() / excess }
    }

    fn view(self) -> Rect {
        Rect::from_center_size(MIDDLE, self.extent)
    }

    fn relief(self, surface: impl Fn(Vec2) -> Surface + Sync) -> Picture {
        Picture::relief(self.extent, self.scale, LAMP, |offset| surface(offset + MIDDLE))
    }

    /// The floor and its ornaments under whatever `build` adds, darker towards the corners.
    fn floor(
        self,
        theme: Theme,
        salt: u32,
        room: impl Fn(Vec2) -> f32,
        build: impl Fn(&mut Surface, Vec2) + Sync,
    ) -> Picture {
        let salt = salt % 1000 * 200;
        let room = |point: Vec2| room(point).min((point.y - HUD_LINE).abs() - 26.0);
        let ornaments = Ornaments::scatter(theme, self.view(), salt, room);
        self.relief(|point| {
            let mut surface = floor::floor(theme, point, salt);
            ornaments.lay(&mut surface, point, self.scale);
            let out = ((point - MIDDLE) / self.extent * 2.0).length();
            surface.darken(0.68 * smooth(0.45, 1.5, out));
            build(&mut surface, point);
            surface
        })
    }

    fn mason(self, theme: Theme) -> Mason {
        Mason { masonry: floor::masonry(theme), scale: self.scale }
    }
}

/// Everything under the balls, and what the shooter stands on.
pub(crate) fn ground(level: &Level, area: BakeArea) -> Picture {
    let paths = || level.paths();
    let track = Ribbon::new(paths().flat_map(parts_on_the_ground));
    let Mount::Fixed(shooter) = level.mount;
    let (mason, shooter) = (area.mason(level.theme), field(shooter));
    let room = |point: Vec2| {
        let to_track =
            paths().flat_map(|path| &path.points).map(|at| point.distance(at.as_units().into()));
        (to_track.fold(f32::MAX, f32::min) - 44.0).min(point.distance(shooter) - works::DAIS - 8.0)
    };
    area.floor(level.theme, level.seed, room, |surface, point| {
        mason.dais(surface, point, point - shooter);
        if let Some(at) = track.beside(point) {
            mason.track(surface, point, at);
        }
    })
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
    let ribbon = |stretches: fn(&Path) -> &[Stretch]| {
        Ribbon::new(paths().flat_map(|path| {
            Stretch::merged(stretches(path)).into_iter().map(move |part| (path, part.0, part.1))
        }))
    };
    let (tunnels, bridges) = (ribbon(|path| &path.tunnels), ribbon(|path| &path.bridges));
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
        surface
    })
}

/// The hall of the turn-based game: a calm band for the board, and a rail for the shooter.
pub(crate) fn hall(theme: Theme, band: (f32, f32), rail: f32, area: BakeArea) -> Picture {
    let mason = area.mason(theme);
    let room =
        |point: Vec2| (band.0 - point.y).max(point.y - band.1).min((point.y - rail).abs() - 40.0);
    area.floor(theme, 382, room, |surface, point| {
        surface.darken(0.7 * smooth(50.0, -50.0, (band.0 - point.y).max(point.y - band.1)));
        mason.rail(surface, point, point.y - rail);
    })
}
