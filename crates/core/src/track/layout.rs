//! Whether tracks and a shooter fit on the field together.

use std::ops::RangeInclusive;

use super::{Length, Path, Point, TrackPos};

/// The room that a level file's version asks for.
pub struct Clearances {
    /// Where a track's middle may run, in field units.
    pub across: RangeInclusive<i32>,
    pub down: RangeInclusive<i32>,
    pub tightest_bend: Length,
    pub between_tracks: Length,
    /// By how much baking may bring tracks nearer than they were drawn.
    pub slack: Length,
    pub round_ends: Length,
    /// Two ends may be as near as they like for this far, as those of a ring are.
    pub ends_may_meet: Option<TrackPos>,
    pub round_shooter: Length,
}

/// A stretch of track that breaks one clearance, named by where it begins.
#[derive(Debug, PartialEq, Eq)]
pub struct LayoutFlaw {
    pub track: usize,
    pub pos: TrackPos,
    pub cause: String,
}

/// What one baked point breaks, with what was measured there. The least of a stretch is the worst.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Breach {
    OffField,
    Bend(Length),
    Shooter { apart: Length, moves: bool },
    End(Length),
    Overlap { apart: Length, is_with_itself: bool },
}

impl Clearances {
    /// `shooters` are all the points that the shooter can stand on.
    pub fn flaws(&self, paths: &[&Path], shooters: &[Point]) -> Vec<LayoutFlaw> {
        let mut flaws = Vec::new();
        for (track, path) in paths.iter().enumerate() {
            let checks: [&dyn Fn(TrackPos, Point) -> Option<Breach>; 5] = [
                &|_, point| self.off_field(point),
                &|pos, _| self.tight_bend(path, pos),
                &|_, point| {
                    shooters
                        .iter()
                        .filter_map(|&it| nearer(self.round_shooter, point, it))
                        .min()
                        .map(|apart| Breach::Shooter { apart, moves: shooters.len() > 1 })
                },
                &|pos, point| self.overlap(paths, Strand { track, pos }, point),
                &|pos, point| self.crowded_end(paths, Strand { track, pos }, point),
            ];
            for check in checks {
                let found: Vec<_> = path.samples().map(|(pos, at)| (pos, check(pos, at))).collect();
                for stretch in found.split(|(_, breach)| breach.is_none()) {
                    if let Some(worst) = stretch.iter().filter_map(|(_, breach)| *breach).min() {
                        let pos = stretch[0].0;
                        let [x, y] = path.point(pos).as_units();
                        let cause = format!("near [{x:.0}, {y:.0}] {}", self.cause(worst));
                        flaws.push(LayoutFlaw { track, pos, cause });
                    }
                }
            }
        }
        flaws
    }

    fn cause(&self, breach: Breach) -> String {
        let keep = |needed: Length, measured: Length| {
            format!("{} apart, not {}", needed.as_units(), measured.as_units().floor())
        };
        match breach {
            Breach::OffField => format!(
                "the track runs off the field: keep x in {} to {} and y in {} to {}",
                self.across.start(),
                self.across.end(),
                self.down.start(),
                self.down.end()
            ),
            Breach::Bend(radius) => format!(
                "the bend is too tight for the balls: its radius must be at least {}, not {}",
                self.tightest_bend.as_units(),
                radius.as_units().floor()
            ),
            Breach::Shooter { apart, moves } => format!(
                "the track is too close to the shooter{}: keep them {}",
                if moves { "'s rail or pads" } else { "" },
                keep(self.round_shooter, apart)
            ),
            Breach::End(apart) => format!(
                "the track's end is too close to a track: keep them {}",
                keep(self.round_ends, apart)
            ),
            Breach::Overlap { apart, is_with_itself } => format!(
                "the track overlaps {}: keep the two parts {}, \
                 or put one of them on a bridge that spans the whole crossing",
                if is_with_itself { "itself" } else { "the other" },
                keep(self.between_tracks, apart)
            ),
        }
    }

    fn off_field(&self, point: Point) -> Option<Breach> {
        let [x, y] = point.as_units().map(|units| units.round() as i32);
        (!self.across.contains(&x) || !self.down.contains(&y)).then_some(Breach::OffField)
    }

    /// The circle through three points a half cell apart gives the bend's radius.
    fn tight_bend(&self, path: &Path, pos: TrackPos) -> Option<Breach> {
        let half = TrackPos::CELL.percent(50);
        if pos < half || pos + half > path.end() {
            return None;
        }
        let [a, b, c] = [pos - half, pos, pos + half].map(|pos| path.point(pos));
        let sides = [(a, b), (b, c), (a, c)].into_iter().map(|(p, q)| i64::from(p.distance(q).0));
        let doubles_back = (b - a).dot(c - b) <= 0;
        let radius = sides.product::<i64>() / (2 * (b - a).cross(c - b).abs()).max(1);
        let radius = if doubles_back { 0 } else { radius };
        (radius < i64::from(self.tightest_bend.percent(98).0))
            .then_some(Breach::Bend(Length(radius as i32)))
    }

    /// Looks only ahead, so that a crossing is one flaw and not two.
    fn overlap(&self, paths: &[&Path], here: Strand, at: Point) -> Option<Breach> {
        let is_high = |strand: Strand| paths[strand.track].is_bridge(strand.pos);
        let is_end = |Strand { track, pos }| {
            self.ends_may_meet.is_some_and(|reach| pos.min(paths[track].end() - pos) <= reach)
        };
        here.neighbours(paths, at, Length(self.between_tracks.0 - self.slack.0))
            .filter(|&(other, _)| other > here && is_high(other) == is_high(here))
            .filter(|&(other, _)| !(is_end(here) && is_end(other)))
            .map(|(other, apart)| Breach::Overlap {
                apart,
                is_with_itself: other.track == here.track,
            })
            .min()
    }

    fn crowded_end(&self, paths: &[&Path], here: Strand, at: Point) -> Option<Breach> {
        if here.pos != TrackPos::ZERO && here.pos != paths[here.track].end() {
            return None;
        }
        here.neighbours(paths, at, self.round_ends).map(|(_, apart)| Breach::End(apart)).min()
    }
}

/// The distance of two points, if it is less than `room`.
fn nearer(room: Length, a: Point, b: Point) -> Option<Length> {
    a.is_within(room, b).then(|| a.distance(b))
}

/// One track, at one position.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Strand {
    pub track: usize,
    pub pos: TrackPos,
}

impl Strand {
    /// The other parts of track within `room` of its point, `at`, with their distances.
    pub fn neighbours(
        self,
        paths: &[&Path],
        at: Point,
        room: Length,
    ) -> impl Iterator<Item = (Self, Length)> {
        let same_part = TrackPos::CELL.percent(250);
        paths.iter().enumerate().flat_map(move |(track, path)| {
            path.samples_within(room, at)
                .filter(move |&(pos, _)| {
                    track != self.track || (pos - self.pos).0.abs() > same_part.0
                })
                .map(move |(pos, point)| (Self { track, pos }, point.distance(at)))
        })
    }
}
