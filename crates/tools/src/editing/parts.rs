//! Everything that stands on the field, as lists of points that can be moved, added and deleted.

use bevy_math::DVec2;
use zuma_core::{
    formats::level::{LevelData, TrackData, Xy},
    track::Field,
};

use super::Outline;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Part {
    Track(usize),
    Shooter,
    Rail,
    Pads,
    Gems,
    Mirror(usize),
    Pools,
    /// The boss's, or with 1 its twin's.
    Route(usize),
    Landmarks,
}

/// One point of a part, counted from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Handle {
    pub part: Part,
    pub index: usize,
}

impl Part {
    pub fn handle(self, index: usize) -> Handle {
        Handle { part: self, index }
    }
}

/// Reading and changing a level's parts and their points.
pub trait EditParts {
    /// A size that is a flaw counts as the nearest that makes sense.
    fn size(&self) -> DVec2;

    fn parts(&self) -> impl Iterator<Item = Part> + use<Self>;

    fn points(&self, part: Part) -> Vec<Xy>;

    /// The parts that are nothing but a list of points.
    fn list_mut(&mut self, part: Part) -> Option<&mut Vec<Xy>>;

    fn handles_of(&self, part: Part) -> impl Iterator<Item = (Handle, DVec2)> + use<Self>;

    fn handles(&self) -> impl Iterator<Item = (Handle, DVec2)>;

    fn point(&self, handle: Handle) -> Option<DVec2>;

    /// The line through a part's points, for those that have one.
    fn outline(&self, part: Part) -> Outline;

    /// Adds a point at a point number: 0 is before the first, and 2.5 midway between two and three.
    fn insert(&mut self, part: Part, number: f64, at: DVec2) -> Option<Handle>;

    /// Keeps a track's tunnels and bridges where they are when its points get other numbers.
    fn renumber(&mut self, part: Part, new: impl Fn(f64) -> f64);

    /// Swaps a track's gate and pit.
    fn reverse(&mut self, track: usize);

    /// What is left without enough points goes too, but there is always a shooter.
    fn delete(&mut self, handles: impl DoubleEndedIterator<Item = Handle>);

    /// To the nearest whole units.
    fn set_point(&mut self, handle: Handle, to: DVec2);

    fn remove(&mut self, handle: Handle) -> Part;
}

impl EditParts for LevelData {
    fn size(&self) -> DVec2 {
        let standard = [Field::STANDARD.width, Field::STANDARD.height].map(f64::from);
        DVec2::from(self.field.unwrap_or(standard)).clamp(DVec2::splat(400.0), DVec2::splat(3000.0))
    }

    fn parts(&self) -> impl Iterator<Item = Part> + use<> {
        use Part::*;
        let others = [Shooter, Rail, Pads, Gems, Pools, Route(0), Route(1), Landmarks];
        (0..self.tracks.len()).map(Track).chain((0..self.mirrors.len()).map(Mirror)).chain(others)
    }

    fn points(&self, part: Part) -> Vec<Xy> {
        let listed = match part {
            Part::Shooter => return Vec::from_iter(self.shooter),
            Part::Pools => {
                return self
                    .tide
                    .iter()
                    .flat_map(|it| &it.pools)
                    .map(|&[x, y, _]| [x, y])
                    .collect();
            }
            Part::Landmarks => return self.landmarks.iter().map(|it| it.at).collect(),
            Part::Track(track) => self.tracks.get(track).map(|track| &track.points),
            Part::Rail => Some(&self.rail),
            Part::Pads => Some(&self.pads),
            Part::Gems => Some(&self.gems),
            Part::Mirror(mirror) => self.mirrors.get(mirror),
            Part::Route(body) => {
                self.boss.as_ref().map(|it| if body == 0 { &it.route } else { &it.twin })
            }
        };
        listed.cloned().unwrap_or_default()
    }

    fn list_mut(&mut self, part: Part) -> Option<&mut Vec<Xy>> {
        match part {
            Part::Shooter | Part::Pools | Part::Landmarks => None,
            Part::Track(track) => Some(&mut self.tracks.get_mut(track)?.points),
            Part::Rail => Some(&mut self.rail),
            Part::Pads => Some(&mut self.pads),
            Part::Gems => Some(&mut self.gems),
            Part::Mirror(mirror) => self.mirrors.get_mut(mirror),
            Part::Route(body) => {
                self.boss.as_mut().map(|it| if body == 0 { &mut it.route } else { &mut it.twin })
            }
        }
    }

    fn handles_of(&self, part: Part) -> impl Iterator<Item = (Handle, DVec2)> + use<> {
        self.points(part)
            .into_iter()
            .enumerate()
            .map(move |(index, at)| (part.handle(index), at.into()))
    }

    fn handles(&self) -> impl Iterator<Item = (Handle, DVec2)> {
        self.parts().flat_map(|part| self.handles_of(part))
    }

    fn point(&self, handle: Handle) -> Option<DVec2> {
        self.points(handle.part).get(handle.index).map(|&point| point.into())
    }

    fn set_point(&mut self, Handle { part, index }: Handle, to: DVec2) {
        let slot: Option<&mut [f64]> = match part {
            Part::Shooter => self.shooter.as_mut().map(|it| &mut it[..]),
            Part::Pools => {
                self.tide.as_mut().and_then(|it| it.pools.get_mut(index)).map(|it| &mut it[..2])
            }
            Part::Landmarks => self.landmarks.get_mut(index).map(|it| &mut it.at[..]),
            _ => self.list_mut(part).and_then(|it| it.get_mut(index)).map(|it| &mut it[..]),
        };
        slot.into_iter().for_each(|slot| slot.copy_from_slice(&to.round().to_array()));
    }

    fn outline(&self, part: Part) -> Outline {
        match part {
            Part::Track(track) => self.tracks.get(track).map(Outline::of_track).unwrap_or_default(),
            Part::Rail => Outline::new(&self.rail, None),
            Part::Mirror(_) | Part::Route(_) => Outline::new(&self.points(part), Some(0.0)),
            _ => Outline::default(),
        }
    }

    fn insert(&mut self, part: Part, number: f64, at: DVec2) -> Option<Handle> {
        let list = self.list_mut(part)?;
        let index = (number as usize).min(list.len());
        list.insert(index, at.round().to_array());
        let (before, share) = (index as f64, number.fract().clamp(0.01, 0.99));
        self.renumber(part, |old| match old - before {
            ..=0.0 => old,
            past if past >= 1.0 => old + 1.0,
            past if past <= share => before + past / share,
            past => before + 1.0 + (past - share) / (1.0 - share),
        });
        Some(part.handle(index))
    }

    fn renumber(&mut self, part: Part, new: impl Fn(f64) -> f64) {
        let Part::Track(track) = part else { return };
        let TrackData { tunnels, bridges, points, .. } = &mut self.tracks[track];
        let last = points.len().max(1) as f64;
        for spans in [tunnels, bridges] {
            for span in spans.iter_mut() {
                let [a, b] = span.map(|number| hundredths(new(number).clamp(1.0, last)));
                *span = [a.min(b), a.max(b)];
            }
            spans.retain(|[from, to]| from < to);
        }
    }

    fn reverse(&mut self, track: usize) {
        let Some(points) = self.list_mut(Part::Track(track)) else { return };
        points.reverse();
        let count = points.len() as f64;
        self.renumber(Part::Track(track), |number| count + 1.0 - number);
    }

    fn delete(&mut self, handles: impl DoubleEndedIterator<Item = Handle>) {
        let stand = self.rail.first().or(self.pads.first()).copied();
        let mut touched = Vec::new();
        for handle in handles.rev() {
            touched.extend(self.point(handle).map(|_| self.remove(handle)));
        }
        touched.dedup();
        for part in touched {
            match (part, self.points(part).len()) {
                (Part::Track(track), ..=1) => _ = self.tracks.remove(track),
                (Part::Mirror(mirror), ..=1) => _ = self.mirrors.remove(mirror),
                (Part::Rail | Part::Pads, ..=1) => {
                    self.shooter = self.points(part).first().copied().or(stand);
                    (self.rail, self.pads) = (Vec::new(), Vec::new());
                }
                (Part::Pools, 0) => self.tide = None,
                (Part::Route(_), 0) => self.boss = None,
                _ => {}
            }
        }
    }

    fn remove(&mut self, Handle { part, index }: Handle) -> Part {
        match part {
            Part::Pools => self.tide.iter_mut().for_each(|tide| _ = tide.pools.remove(index)),
            Part::Landmarks => _ = self.landmarks.remove(index),
            _ => self.list_mut(part).into_iter().for_each(|list| _ = list.remove(index)),
        }
        let (gone, is_inner) = (index as f64 + 1.0, index > 0 && index < self.points(part).len());
        self.renumber(part, |old| match old - gone {
            ..=-1.0 => old,
            past if is_inner && past < 1.0 => gone - 1.0 + (past + 1.0) / 2.0,
            _ if index > 0 && !is_inner => old,
            _ => old - 1.0,
        });
        part
    }
}

pub(super) fn hundredths(number: f64) -> f64 {
    (number * 100.0).round() / 100.0
}
