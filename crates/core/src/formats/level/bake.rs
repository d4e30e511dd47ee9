//! From a level file's keys to a level, or to all its flaws, within one version's limits.

use std::ops::RangeInclusive;

use serde::de::DeserializeOwned;
use toml::Spanned;

use super::{
    flaw::{Flaw, Flaws, Pair},
    limits::Limits,
    v1::{TrackFile, hints},
};
use crate::{
    formats::versioned,
    level::{Boss, CoatShares, Goal, Landmark, Level, Mount, Power, Theme, Tide, Track},
    rules::Colour,
    track::{
        Curve, Field, LayoutFlaw, Length, Mirror, Path, Point, Sketch, Stretch, bridge_crossings,
    },
};

/// Something that must keep its distance from the tracks and from the shooter.
pub(super) struct KeepClear {
    what: &'static str,
    needed: Length,
    /// One point, or the corners of a line.
    points: Spanned<Vec<Point>>,
}

impl KeepClear {
    pub fn new<T>(
        what: &'static str,
        needed: Length,
        value: &Spanned<T>,
        points: Vec<Point>,
    ) -> Self {
        Self { what, needed, points: Spanned::new(value.span(), points) }
    }

    fn check(&self, flaws: &mut Flaws, taken: impl Iterator<Item = Point>) {
        let corners = self.points.get_ref();
        let ends = corners.iter().zip(corners.iter().skip(1).chain(corners.last()));
        let spots = taken.flat_map(|taken| {
            ends.clone()
                .map(move |(&from, &to)| taken.nearest_between(from, to))
                .map(move |spot| (spot.distance(taken), spot))
        });
        if let Some((apart, spot)) = spots.min_by_key(|it| it.0).filter(|it| it.0 < self.needed) {
            let (what, needed, apart) =
                (self.what, self.needed.as_units(), apart.as_units().floor());
            let cause = format!(
                "{what} must be {needed} from every track and from the shooter, not {apart}"
            );
            flaws.add(&self.points, Some(spot), cause);
        }
    }
}

/// The keys that the versions have in common, and what each has made of its own.
pub(super) struct Keys {
    pub name: Spanned<String>,
    pub author: Option<String>,
    pub theme: Theme,
    pub hints: Vec<Spanned<String>>,
    pub seed: Option<Spanned<i64>>,
    pub field: Field,
    /// `None` if it has a flaw.
    pub mount: Option<Mount>,
    pub colours: Option<Spanned<i64>>,
    pub repeat: Option<Spanned<i64>>,
    pub tempo: Option<Spanned<f64>>,
    pub powers: Option<Vec<Power>>,
    pub par: Option<Spanned<i64>>,
    pub stars: Option<Pair<u32>>,
    pub goal: Goal,
    pub gems: Vec<Point>,
    pub coats: CoatShares,
    pub tide: Option<Tide>,
    pub mirrors: Vec<Mirror>,
    pub landmarks: Vec<Landmark>,
    pub boss: Option<Boss>,
    pub keep_clear: Vec<KeepClear>,
    pub track: Spanned<Vec<TrackFile>>,
}

/// As much of the level as can be baked, and all its flaws. An error is a file that cannot be read.
pub(super) type Baked = Result<(Level, Vec<Flaw>), Flaw>;

pub(super) fn level<File: DeserializeOwned>(
    text: &str,
    limits: &Limits,
    keys: fn(File, &mut Flaws) -> Keys,
) -> Baked {
    let file =
        versioned::deserialize(text).map_err(|(span, cause)| Flaw { cause, span, near: None })?;
    let mut flaws = Flaws::default();
    Ok((keys(file, &mut flaws).bake(&mut flaws, limits), flaws.0))
}

impl Keys {
    /// A number out of range gives way to its default, so that the rest can still be checked.
    fn bake(self, flaws: &mut Flaws, limits: &Limits) -> Level {
        let name = flaws.line(&self.name, limits.longest_name);
        let lines = self.hints.iter().map(|hint| flaws.line(hint, limits.longest_hint)).collect();
        let seed = flaws.within("seed", &self.seed, 0..=u32::MAX);
        let colours = flaws.within("colours", &self.colours, limits.colours.clone());
        let colours = colours.unwrap_or(match self.colours {
            // Any letter of an opening may be meant.
            Some(_) => *limits.colours.end(),
            None => limits.defaults.colours,
        });
        let repeat = flaws.within("repeat", &self.repeat, limits.repeat.clone());
        let [slowest, fastest] =
            [limits.tempo.start(), limits.tempo.end()].map(|&limit| f64::from(limit) / 100.0);
        let tempo = flaws.within("tempo", &self.tempo, slowest..=fastest);
        let par = flaws.within("par", &self.par, limits.par.clone());
        let stars = self.stars(flaws);

        let tracks = self.tracks(flaws, colours, limits).unwrap_or_default();

        let mount = self.mount.iter().flat_map(Mount::points);
        let taken = tracks.iter().flat_map(|track| &track.path.points).chain(mount).copied();
        self.keep_clear.iter().for_each(|it| it.check(flaws, taken.clone()));

        let balls: u32 = tracks.iter().map(|track| track.balls).sum();
        let (default_par, default_stars) = (limits.defaults.par_and_stars)(self.goal, balls);

        let middle = Point::from_units(
            [self.field.width, self.field.height].map(|side| f64::from(side / 2)),
        );
        Level {
            version: limits.version,
            name,
            author: self.author,
            field: self.field,
            theme: self.theme,
            hints: hints(lines),
            seed: seed.unwrap_or(limits.defaults.seed),
            mount: self.mount.unwrap_or(Mount::Fixed(middle)),
            goal: self.goal,
            gems: self.gems,
            coats: self.coats,
            tide: self.tide,
            mirrors: self.mirrors,
            landmarks: self.landmarks,
            boss: self.boss,
            colours,
            repeat: repeat.unwrap_or(limits.defaults.repeat),
            tempo: (tempo.unwrap_or(limits.defaults.tempo) * 100.0).round() as u16,
            powers: self.powers.unwrap_or_else(|| limits.defaults.powers.into()),
            par: par.unwrap_or(default_par.min(u32::from(*limits.par.end())) as u16),
            stars: stars.unwrap_or(default_stars),
            tracks,
        }
    }

    fn stars(&self, flaws: &mut Flaws) -> Option<[u32; 2]> {
        let stars = self.stars.as_ref()?;
        let [two, three] = flaws.pair(stars, "[score for two stars, score for three]")?;
        flaws.require(two <= three, stars, "three stars cannot cost less than two")?;
        Some([two, three])
    }

    /// The tracks that can be baked. Their layout is checked even if another cannot.
    fn tracks(&self, flaws: &mut Flaws, colours: u8, limits: &Limits) -> Option<Vec<Track>> {
        let (files, most) = (self.track.get_ref(), limits.tracks.end());
        let cause = format!("a level has 1 to {most} tracks, not {}", files.len());
        flaws.require(limits.tracks.contains(&files.len()), &self.track, cause)?;
        let bake = |file| Some((file, TrackFile::bake(file, flaws, colours, self.field, limits)?));
        let mut baked: Vec<_> = files.iter().filter_map(bake).collect();
        if limits.mends_to_radius.is_some() {
            bridge_crossings(&mut Vec::from_iter(
                baked.iter_mut().map(|(_, (it, _))| &mut it.path),
            ));
        }
        let paths: Vec<&Path> = baked.iter().map(|(_, (track, _))| &track.path).collect();
        let shooters = self.mount.as_ref().map_or(&[][..], Mount::points);
        for LayoutFlaw { track, pos, cause } in
            (limits.clearances)(self.field).flaws(&paths, shooters)
        {
            let (file, (_, curve)) = &baked[track];
            let point = &file.points.get_ref()[curve.nearest_point(pos)];
            flaws.add(point, Some(paths[track].point(pos)), cause);
        }
        Some(baked.into_iter().map(|(_, (track, _))| track).collect())
    }
}

impl TrackFile {
    fn bake(
        &self,
        flaws: &mut Flaws,
        colours: u8,
        field: Field,
        limits: &Limits,
    ) -> Option<(Track, Curve)> {
        let balls = flaws
            .within("balls", &self.balls, limits.balls.clone())
            .unwrap_or(limits.defaults.balls);
        let rush = flaws.within("rush", &self.rush, 0..=u32::MAX);
        let opening = self.opening(flaws, colours, balls);
        let corners = flaws.within("corners", &self.corners, limits.corners.clone());
        let area = (field, limits.off_field);
        let curve = curve(flaws, &self.points, corners, "track", area, &limits.cells, limits)?;
        let cells = curve.cells();
        if let Some((rush, value)) = rush.zip(self.rush.as_ref()) {
            let cause = format!(
                "the opening rush of {rush} cells must be shorter than its track, which has {cells}"
            );
            flaws.require_at(rush < cells, value, Point::from_units(curve.at(1.0)), cause);
        }

        let tunnels = self.stretches(flaws, &curve, &self.tunnels, limits);
        let bridges = self.stretches(flaws, &curve, &self.bridges, limits);
        for (pair, tunnel) in &tunnels {
            let apart = bridges.iter().all(|(_, bridge)| !bridge.overlaps(*tunnel));
            let near = Point::from_units(curve.at(pair.get_ref()[0]));
            flaws.require_at(apart, pair, near, "a tunnel cannot be on a bridge");
        }
        let [tunnels, bridges] =
            [tunnels, bridges].map(|found| found.into_iter().map(|(_, part)| part).collect());
        let rush = rush.unwrap_or(cells * limits.defaults.rush_percent / 100);
        Some((Track { path: curve.bake(tunnels, bridges), balls, opening, rush }, curve))
    }

    fn opening(&self, flaws: &mut Flaws, colours: u8, balls: u32) -> Vec<Colour> {
        let Some(value) = &self.opening else { return Vec::new() };
        let letters = || value.get_ref().chars().filter(|letter| !letter.is_whitespace());
        let last = Colour::ALL[usize::from(colours) - 1];
        let opening: Vec<_> =
            letters().filter_map(Colour::from_letter).filter(|&colour| colour <= last).collect();
        let count = letters().count();
        let cause = format!("with {colours} colours the letters are A to {last}");
        flaws.require(opening.len() == count, value, cause);
        let cause = format!("the opening has {count} balls, but the whole chain only {balls}");
        flaws.require(count <= balls as usize, value, cause);
        opening
    }

    fn stretches<'a>(
        &self,
        flaws: &mut Flaws,
        curve: &Curve,
        pairs: &'a [Pair<f64>],
        limits: &Limits,
    ) -> Vec<(&'a Pair<f64>, Stretch)> {
        let (cells, last) = (curve.cells(), self.points.get_ref().len() as f64);
        let room = (cells / limits.cells_per_stretch) as usize;
        if let Some(extra) = pairs.get(room) {
            flaws.add(
                extra,
                None,
                format!("a track of {cells} cells has room for {room} of these"),
            );
        }
        let stretch = |pair| {
            let [from, to] = flaws.pair(pair, "[from point, to point]")?;
            let cause = format!("expected two rising point numbers from 1 to {last}");
            flaws.require(1.0 <= from && from < to && to <= last, pair, cause)?;
            let [from, to] = [from, to].map(|point| curve.pos_of(point).min(curve.pos_of(last)));
            Some((pair, Stretch(from, to)))
        };
        pairs.iter().take(room).filter_map(stretch).collect()
    }
}

/// The curve of a track or a rail, which is `what`. Its points lie on a field or within a margin of it.
pub(super) fn curve(
    flaws: &mut Flaws,
    value: &Spanned<Vec<Pair<f64>>>,
    corners: Option<f64>,
    what: &str,
    (field, margin): (Field, i32),
    cells: &RangeInclusive<u32>,
    limits: &Limits,
) -> Option<Curve> {
    let (given, (fewest, most)) = (value.get_ref(), limits.points.clone().into_inner());
    let cause = format!("a {what} has {fewest} to {most} points, and this has {}", given.len());
    flaws.require(limits.points.contains(&given.len()), value, cause)?;
    let points: Vec<_> = given.iter().map(|point| flaws.point(point, field, margin)).collect();
    let mut are_apart = true;
    for (pair, second) in points.array_windows().zip(&given[1..]) {
        if let [Some(a), Some(b)] = pair {
            let apart = (a[0] - b[0]).abs() + (a[1] - b[1]).abs() >= 1.0;
            flaws.require_at(
                apart,
                second,
                Point::from_units(*b),
                "this point repeats the one before it",
            );
            are_apart &= apart;
        }
    }
    let points: Vec<_> = points.into_iter().collect::<Option<_>>().filter(|_| are_apart)?;

    let mut curve = Sketch { points: &points, corners }.curve();
    // One that is far too long is refused before any work on it.
    if let Some(radius) = limits.mends_to_radius.filter(|_| curve.cells() <= 2 * cells.end()) {
        curve = curve.no_tighter_than(radius);
    }
    let (length, (fewest, most)) = (curve.cells(), cells.clone().into_inner());
    let cause = format!("the {what} is {length} cells long, but must be {fewest} to {most}");
    let end = Point::from_units(points[points.len() - 1]);
    flaws.require_at(cells.contains(&length), value, end, cause).map(|()| curve)
}
