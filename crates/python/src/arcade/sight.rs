//! [`Sight`]: finds what a shot at each of many aims would hit, if everything stood still.
//!
//! The simulation's own ray cast answers that for one aim, and would take a hundred times as long
//! as a step does for all of them. This works on eight rays at once, whose paths between the mirrors
//! are known in advance. It only feeds observations, and a test holds it to where real shots land.

use wide::f32x8;
use zuma_core::track::{Angle, Direction, Length, Mirror, Point};

const LANES: usize = 8;
/// A shot bounces off at most this many mirrors.
const MAX_BANKS: usize = 3;
/// Longer than any field's diagonal.
const FULL_RANGE: Length = Length::units(3000);
/// Rays with a smaller cosine to their mean direction are too far apart for a [`Cone`].
const MIN_CONE_COSINE: f32 = 0.2;

/// The things that stop a shot, each as the circle that the shot's centre must not enter.
#[derive(Default)]
pub struct Circles {
    groups: Vec<CircleGroup>,
    count: usize,
}

/// The unused lanes have a radius of 0.
#[derive(Clone, Default)]
struct CircleGroup {
    x: [f32; LANES],
    y: [f32; LANES],
    radius: [f32; LANES],
}

impl Circles {
    pub fn with_capacity(count: usize) -> Self {
        Self { groups: Vec::with_capacity(count.div_ceil(LANES)), count: 0 }
    }

    pub fn push(&mut self, [x, y]: [f64; 2], radius: f64) {
        let (group, lane) = (self.count / LANES, self.count % LANES);
        if lane == 0 {
            self.groups.push(CircleGroup::default());
        }
        let group = &mut self.groups[group];
        (group.x[lane], group.y[lane], group.radius[lane]) = (x as f32, y as f32, radius as f32);
        self.count += 1;
    }
}

/// Where a shot ends.
#[derive(Clone, Copy)]
pub struct Hit {
    /// The circle's place among those that were pushed.
    pub circle: usize,
    /// The length of the shot's whole flight.
    pub distance: f32,
    /// Whether it came off a mirror.
    pub is_banked: bool,
}

pub struct Sight {
    /// For each eight aims: the straight parts of their flights, from the muzzle and from each bounce.
    bundles: Vec<Vec<Legs>>,
}

/// One straight part of a flight, in field units. The default is no part at all.
#[derive(Clone, Copy, Default)]
struct Leg {
    from: [f32; 2],
    direction: [f32; 2],
    length: f32,
    /// The length of the flight before this part.
    flown: f32,
}

/// Eight [`Leg`]s, with a lane for each.
struct Legs {
    from: [f32x8; 2],
    direction: [f32x8; 2],
    length: f32x8,
    flown: [f32; LANES],
    cone: Cone,
}

/// A region that holds eight legs, so that most circles need no test against each. It starts
/// `half_width` wide on both sides of `apex`, and widens along `axis` by `slope`. With the default's
/// axis of no length, every circle counts as inside.
#[derive(Default)]
struct Cone {
    apex: [f32; 2],
    axis: [f32; 2],
    half_width: f32,
    slope: f32,
}

impl Sight {
    /// `rays` has each aim's muzzle and direction.
    pub fn new(rays: &[(Point, Angle)], mirrors: &[Mirror]) -> Self {
        let bundle = |rays: &[(Point, Angle)]| {
            let flights = rays.iter().map(|&(from, aim)| flight(from, aim.direction(), mirrors));
            let flights = Vec::from_iter(flights);
            let legs_after = |banks: usize| {
                let leg = |lane: usize| flights.get(lane)?.get(banks).copied();
                Legs::new(std::array::from_fn(|lane| leg(lane).unwrap_or_default()))
            };
            (0..flights.iter().map(Vec::len).max().unwrap_or_default()).map(legs_after).collect()
        };
        Self { bundles: rays.chunks(LANES).map(bundle).collect() }
    }

    /// Sets each aim's row to what `row` makes of its hit.
    pub fn cast<T>(&self, circles: &Circles, rows: &mut [T], row: impl Fn(Option<Hit>) -> T) {
        for (bundle, rows) in self.bundles.iter().zip(rows.chunks_mut(LANES)) {
            let mut hits = [None; LANES];
            // The earlier legs come last, so that their hits replace those behind a mirror.
            for (banks, legs) in bundle.iter().enumerate().rev() {
                let (distances, indices) = legs.cast(circles);
                for lane in (0..LANES).filter(|&lane| indices[lane] >= 0.0) {
                    let distance = legs.flown[lane] + distances[lane];
                    let circle = indices[lane] as u32 as usize;
                    hits[lane] = Some(Hit { circle, distance, is_banked: banks > 0 });
                }
            }
            rows.iter_mut().zip(hits).for_each(|(slot, hit)| *slot = row(hit));
        }
    }
}

/// The flight of a shot that hits nothing but mirrors.
fn flight(mut from: Point, mut direction: Direction, mirrors: &[Mirror]) -> Vec<Leg> {
    let (mut legs, mut flown) = (Vec::new(), 0.0);
    loop {
        let bounces =
            mirrors.iter().filter_map(|it| Some((it.distance_to_bounce(from, direction)?, it)));
        let bounce =
            bounces.min_by_key(|&(distance, _)| distance).filter(|_| legs.len() < MAX_BANKS);
        let length = bounce.map_or(FULL_RANGE, |(distance, _)| distance).as_units();
        let unit = direction.times(FULL_RANGE).as_units().map(|it| it / FULL_RANGE.as_units());
        legs.push(Leg { from: from.as_units(), direction: unit, length, flown });
        let Some((distance, mirror)) = bounce else { return legs };
        (from, direction) = (from + direction.times(distance), mirror.reflect(direction));
        flown += length;
    }
}

impl Legs {
    fn new(legs: [Leg; LANES]) -> Self {
        Self {
            from: [0, 1].map(|axis| f32x8::from_array(legs.map(|leg| leg.from[axis]))),
            direction: [0, 1].map(|axis| f32x8::from_array(legs.map(|leg| leg.direction[axis]))),
            length: f32x8::from_array(legs.map(|leg| leg.length)),
            flown: legs.map(|leg| leg.flown),
            cone: Cone::around(&legs).unwrap_or_default(),
        }
    }

    /// For each leg, the distance to the first circle that it enters, and that circle's index or -1.
    fn cast(&self, circles: &Circles) -> ([f32; LANES], [f32; LANES]) {
        let ([from_x, from_y], [dx, dy], zero) = (self.from, self.direction, f32x8::ZERO);
        let (mut nearest, mut indices) = (self.length, f32x8::splat(-1.0));
        for (first, group) in (0u32..).step_by(LANES).zip(&circles.groups) {
            let mut candidates = self.cone.may_touch(group);
            while candidates != 0 {
                let lane = candidates.trailing_zeros();
                candidates &= candidates - 1;
                let [x, y, radius] =
                    [&group.x, &group.y, &group.radius].map(|it| f32x8::splat(it[lane as usize]));
                let (x, y) = (x - from_x, y - from_y);
                let (along, aside) = (x * dx + y * dy, x * dy - y * dx);
                // By Pythagoras, a leg is inside the circle for `half_chord` either side of `along`.
                let squared = radius * radius - aside * aside;
                let half_chord = squared.fast_max(zero).sqrt();
                let distance = (along - half_chord).fast_max(zero);
                let is_hit = squared.simd_gt(zero)
                    & (along + half_chord).simd_gt(zero)
                    & distance.simd_lt(nearest);
                nearest = is_hit.select(distance, nearest);
                indices = is_hit.select(f32x8::splat((first + lane) as f32), indices);
            }
        }
        (nearest.to_array(), indices.to_array())
    }
}

impl Cone {
    /// `None` if the legs point too far apart.
    fn around(legs: &[Leg]) -> Option<Self> {
        let legs = || legs.iter().filter(|leg| leg.length > 0.0);
        let [x, y] = [0, 1].map(|axis| legs().map(|leg| leg.direction[axis]).sum::<f32>());
        let axis = [x / x.hypot(y), y / x.hypot(y)];
        let along = |[x, y]: [f32; 2]| x * axis[0] + y * axis[1];
        let aside = |[x, y]: [f32; 2]| (x * axis[1] - y * axis[0]).abs();
        let apex = legs().map(|leg| leg.from).min_by(|&a, &b| along(a).total_cmp(&along(b)))?;
        let offset = |leg: &Leg| aside([leg.from[0] - apex[0], leg.from[1] - apex[1]]);
        let slope = |leg: &Leg| aside(leg.direction) / along(leg.direction);
        legs().all(|leg| along(leg.direction) > MIN_CONE_COSINE).then(|| Self {
            apex,
            axis,
            half_width: legs().map(offset).fold(0.0, f32::max),
            slope: legs().map(slope).fold(0.0, f32::max),
        })
    }

    /// A bit for each circle, which is clear only if the circle lies outside the cone.
    fn may_touch(&self, circles: &CircleGroup) -> u32 {
        let [[apex_x, apex_y], [dx, dy]] = [self.apex, self.axis].map(|it| it.map(f32x8::splat));
        let (x, y) = (f32x8::from_array(circles.x) - apex_x, f32x8::from_array(circles.y) - apex_y);
        let radius = f32x8::from_array(circles.radius);
        let (far_edge, aside) = (x * dx + y * dy + radius, (x * dy - y * dx).abs());
        let limit = radius + f32x8::splat(self.half_width) + far_edge * f32x8::splat(self.slope);
        (far_edge.simd_gt(f32x8::ZERO) & aside.simd_lt(limit)).to_bitmask()
    }
}
