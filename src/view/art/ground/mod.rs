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
    formats::level::{Level, Theme},
    track::{Path, Place},
    view::canvas::MIDDLE,
};

/// The middle of the plates along the top, which ornaments keep clear of.
const HUD_LINE: f32 = 40.0;

/// What the ground is drawn for: the part of the plane round the field's middle, and its pixels.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Frame {
    pub extent: Vec2,
    pub scale: f32,
}

impl Frame {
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

/// Everything under the balls.
pub(crate) fn ground(level: &Level, frame: Frame) -> Picture {
    let paths = || level.tracks.iter().map(|track| &track.path);
    let track = Ribbon::new(paths().flat_map(parts_on_the_ground));
    let (mason, shooter) = (frame.mason(level.theme), Vec2::from(level.shooter.as_units()));
    let room = |point: Vec2| {
        let to_track =
            paths().flat_map(|path| &path.points).map(|at| point.distance(at.as_units().into()));
        (to_track.fold(f32::MAX, f32::min) - 44.0).min(point.distance(shooter) - works::DAIS - 8.0)
    };
    frame.floor(level.theme, level.seed, room, |surface, point| {
        mason.dais(surface, point, point - shooter);
        if let Some(at) = track.beside(point) {
            mason.track(surface, point, at);
        }
    })
}

/// The parts between the bridges, each reaching a little way under them.
fn parts_on_the_ground(path: &Path) -> Vec<(&Path, Place, Place)> {
    let overlap = Place::CELL.percent(40);
    let mut bridges = path.bridges.clone();
    bridges.sort_by_key(|bridge| bridge.0);
    let (mut parts, mut start) = (Vec::new(), Place::ZERO);
    for bridge in bridges {
        parts.push((path, start, (bridge.0 + overlap).min(path.end())));
        start = start.max(bridge.1 - overlap);
    }
    parts.push((path, start, path.end()));
    parts
}

/// Everything over the balls that are on the ground: gates, tunnels and bridges.
pub(crate) fn covers(level: &Level, frame: Frame) -> Picture {
    let paths = || level.tracks.iter().map(|track| &track.path);
    let gates = Ribbon::new(paths().map(|path| (path, Path::GATE.0, Path::GATE.1)));
    let tunnels = Ribbon::new(
        paths().flat_map(|path| path.tunnels.iter().map(move |part| (path, part.0, part.1))),
    );
    let bridges = Ribbon::new(
        paths().flat_map(|path| path.bridges.iter().map(move |part| (path, part.0, part.1))),
    );
    let mason = frame.mason(level.theme);
    frame.relief(|point| {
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
pub(crate) fn hall(theme: Theme, band: (f32, f32), rail: f32, frame: Frame) -> Picture {
    let mason = frame.mason(theme);
    let room =
        |point: Vec2| (band.0 - point.y).max(point.y - band.1).min((point.y - rail).abs() - 40.0);
    frame.floor(theme, 382, room, |surface, point| {
        surface.darken(0.7 * smooth(50.0, -50.0, (band.0 - point.y).max(point.y - band.1)));
        mason.rail(surface, point, point.y - rail);
    })
}
