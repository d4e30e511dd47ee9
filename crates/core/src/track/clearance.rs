//! Checks a level's layout: that its tracks stay on the field, bend gently, and keep their distance
//! from each other and from the shooter.
//!
//! A track runs from its *gate*, where balls enter, to its *pit*, where they lose the game. The
//! checks walk its *baked* path: the evenly spaced integer points that were made from the level
//! file's curve. A *cell* is one ball's length of track.

use std::{fmt, ops::RangeInclusive};

use super::{Length, Point, TrackPath, TrackPos, track_spot::TrackSpot};

/// The room that a version of the level format demands round its tracks.
pub(crate) struct Clearances {
    /// Where the middle of a track may run, in field units.
    pub x_range: RangeInclusive<i32>,
    pub y_range: RangeInclusive<i32>,
    pub min_bend_radius: Length,
    /// Between two parts of track at the same height.
    pub between_tracks: Length,
    /// Baking may bring two tracks this much nearer than they were drawn, which is forgiven.
    pub between_tracks_tolerance: Length,
    /// Between a gate or a pit and any other part of track.
    pub around_ends: Length,
    /// For this far from their ends, two tracks may overlap, as the two ends of a ring do.
    pub ends_may_overlap: Option<TrackPos>,
    pub around_shooter: Length,
}

/// How a part of a track breaks a clearance. `Display` gives the command line's text.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum LayoutFault {
    OffField { x_range: RangeInclusive<i32>, y_range: RangeInclusive<i32> },
    TightBend { needed: Length, radius: Length },
    NearShooter { needed: Length, distance: Length, shooter_moves: bool },
    CrowdedEnd { needed: Length, distance: Length },
    Overlap { needed: Length, distance: Length, with_itself: bool },
}

/// An unbroken run of a track's points that break the same clearance.
pub(crate) struct LayoutViolation {
    pub track: usize,
    /// Where the run begins.
    pub pos: TrackPos,
    /// The fault at the run's worst point.
    pub fault: LayoutFault,
}

impl Clearances {
    /// Every violation, track by track. `shooter_points` is everywhere that the shooter can stand.
    pub fn violations(
        &self,
        paths: &[&TrackPath],
        shooter_points: &[Point],
    ) -> Vec<LayoutViolation> {
        let mut violations = Vec::new();
        for (track, path) in paths.iter().enumerate() {
            let checks: [&dyn Fn(TrackSpot, Point) -> Option<LayoutFault>; 5] = [
                &|_, point| self.off_field(point),
                &|spot, _| self.tight_bend(path, spot.pos),
                &|_, point| self.near_shooter(point, shooter_points),
                &|spot, point| self.overlap(paths, spot, point),
                &|spot, point| self.crowded_end(paths, spot, point),
            ];
            for check in checks {
                let faults = Vec::from_iter(path.samples().filter_map(|(pos, point)| {
                    Some((pos, check(TrackSpot { track, pos }, point)?))
                }));
                for run in faults.chunk_by(|(a, _), (b, _)| (*b - *a).0 == TrackPath::SPACING) {
                    let worst =
                        run.iter().map(|(_, fault)| fault).min_by_key(|it| it.worst_first());
                    let violation = |fault| LayoutViolation { track, pos: run[0].0, fault };
                    violations.extend(worst.cloned().map(violation));
                }
            }
        }
        violations
    }

    fn off_field(&self, point: Point) -> Option<LayoutFault> {
        let [x, y] = point.as_units().map(|units| units.round() as i32);
        let is_on_field = self.x_range.contains(&x) && self.y_range.contains(&y);
        (!is_on_field).then(|| LayoutFault::OffField {
            x_range: self.x_range.clone(),
            y_range: self.y_range.clone(),
        })
    }

    /// A bend's radius is that of the circle through three points that are half a cell apart.
    fn tight_bend(&self, path: &TrackPath, pos: TrackPos) -> Option<LayoutFault> {
        let half_cell = TrackPos::CELL.percent(50);
        if pos < half_cell || pos + half_cell > path.end() {
            return None;
        }
        let [a, b, c] = [pos - half_cell, pos, pos + half_cell].map(|pos| path.point(pos));
        // Rounding the points to integers may cost a bend a little of its radius.
        let min_radius = self.min_bend_radius.percent(98);
        // The radius is the product of the triangle's sides over twice the cross product.
        let radius_by = |length_of: fn(Point, Point) -> i32| {
            let sides = [(a, b), (b, c), (a, c)].map(|(from, to)| i64::from(length_of(from, to)));
            sides.iter().product::<i64>() / (2 * (b - a).cross(c - b).abs()).max(1)
        };
        let doubles_back = (b - a).dot(c - b) <= 0;
        // Most of a track passes even with sides that are taken too short, which needs no roots.
        let longer_axis = |from: Point, to: Point| (to.x - from.x).abs().max((to.y - from.y).abs());
        if !doubles_back && radius_by(longer_axis) >= i64::from(min_radius.0) {
            return None;
        }
        let radius = if doubles_back { 0 } else { radius_by(|from, to| from.distance(to).0) };
        (radius < i64::from(min_radius.0)).then_some(LayoutFault::TightBend {
            needed: self.min_bend_radius,
            radius: Length(radius as i32),
        })
    }

    fn near_shooter(&self, point: Point, shooter_points: &[Point]) -> Option<LayoutFault> {
        let squared = shooter_points.iter().map(|shooter| shooter.distance_squared(point)).min()?;
        (squared < self.around_shooter.squared()).then(|| LayoutFault::NearShooter {
            needed: self.around_shooter,
            distance: Length::from_squared(squared),
            shooter_moves: shooter_points.len() > 1,
        })
    }

    /// The nearest other part of track that is too close to `here`, whose point is `centre`, and at
    /// the same height. Looks only at later spots, so that a crossing is one violation and not two.
    fn overlap(&self, paths: &[&TrackPath], here: TrackSpot, centre: Point) -> Option<LayoutFault> {
        let is_on_bridge = |spot: TrackSpot| paths[spot.track].is_bridge(spot.pos);
        let is_near_end = |TrackSpot { track, pos }| {
            self.ends_may_overlap.is_some_and(|reach| pos.min(paths[track].end() - pos) <= reach)
        };
        let (here_is_on_bridge, here_is_near_end) = (is_on_bridge(here), is_near_end(here));
        let collides = |other| {
            is_on_bridge(other) == here_is_on_bridge && !(here_is_near_end && is_near_end(other))
        };

        // A tangled track has thousands of neighbours at each point, so only one that is nearer
        // than the nearest so far is looked at closely.
        let reach = Length(self.between_tracks.0 - self.between_tracks_tolerance.0);
        let (mut worst, mut bound) = (None, reach);
        let later = here.end_of_part()..=TrackSpot::LAST;
        here.neighbours_in(later, paths, centre, reach).for_each(|(other, point)| {
            if point.is_within(bound, centre) && collides(other) {
                let (distance, with_itself) = (point.distance(centre), other.track == here.track);
                // Of two overlaps at the same distance, that with another track is reported.
                bound = if with_itself { Length(distance.0 + 1) } else { distance };
                worst = Some((distance, with_itself));
            }
        });
        let (distance, with_itself) = worst?;
        Some(LayoutFault::Overlap { needed: self.between_tracks, distance, with_itself })
    }

    /// If `here` is a gate or a pit, the nearest other part of track that is too close to it.
    fn crowded_end(
        &self,
        paths: &[&TrackPath],
        here: TrackSpot,
        centre: Point,
    ) -> Option<LayoutFault> {
        if here.pos != TrackPos::ZERO && here.pos != paths[here.track].end() {
            return None;
        }
        let everywhere = TrackSpot::FIRST..=TrackSpot::LAST;
        let neighbours = here.neighbours_in(everywhere, paths, centre, self.around_ends);
        let distance = neighbours.map(|(_, point)| point.distance(centre)).min()?;
        Some(LayoutFault::CrowdedEnd { needed: self.around_ends, distance })
    }
}

impl LayoutFault {
    /// A key that sorts faults of one kind from the worst to the mildest.
    fn worst_first(&self) -> (Length, bool) {
        match *self {
            Self::OffField { .. } => (Length(0), false),
            Self::TightBend { radius, .. } => (radius, false),
            Self::NearShooter { distance, .. } | Self::CrowdedEnd { distance, .. } => {
                (distance, false)
            }
            Self::Overlap { distance, with_itself, .. } => (distance, with_itself),
        }
    }
}

impl fmt::Display for LayoutFault {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let apart = |needed: &Length, distance: &Length| {
            format!("{} apart, not {}", needed.whole_units(), distance.whole_units())
        };
        match self {
            Self::OffField { x_range, y_range } => write!(
                f,
                "the track runs off the field: keep x in {} to {} and y in {} to {}",
                x_range.start(),
                x_range.end(),
                y_range.start(),
                y_range.end()
            ),
            Self::TightBend { needed, radius } => write!(
                f,
                "the bend is too tight for the balls: its radius must be at least {}, not {}",
                needed.whole_units(),
                radius.whole_units()
            ),
            Self::NearShooter { needed, distance, shooter_moves } => write!(
                f,
                "the track is too close to the shooter{}: keep them {}",
                if *shooter_moves { "'s rail or pads" } else { "" },
                apart(needed, distance)
            ),
            Self::CrowdedEnd { needed, distance } => write!(
                f,
                "the track's end is too close to a track: keep them {}",
                apart(needed, distance)
            ),
            Self::Overlap { needed, distance, with_itself } => write!(
                f,
                "the track overlaps {}: keep the two parts {}, \
                 or put one of them on a bridge that spans the whole crossing",
                if *with_itself { "itself" } else { "the other" },
                apart(needed, distance)
            ),
        }
    }
}
