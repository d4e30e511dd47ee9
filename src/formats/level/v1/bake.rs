//! From version 1's keys to a level, or to all its flaws.

use super::{LevelFile, TrackFile, defaults, goal, hints, limits};
use crate::{
    formats::{
        level::flaw::{Flaw, Flaws, Pair},
        versioned,
    },
    game::{Level, Mount, Track},
    rules::Colour,
    track::{Curve, LayoutFlaw, Path, Point, Sketch, Stretch},
};

/// The flaws are never none.
pub(in crate::formats::level) fn bake(text: &str) -> Result<Level, Vec<Flaw>> {
    let file = versioned::deserialize::<LevelFile>(text)
        .map_err(|(span, cause)| vec![Flaw { cause, span, near: None }])?;
    let mut flaws = Flaws::default();
    file.bake(&mut flaws).filter(|_| flaws.0.is_empty()).ok_or(flaws.0)
}

impl LevelFile {
    /// A number out of range gives way to its default, so that the rest can still be checked.
    fn bake(&self, flaws: &mut Flaws) -> Option<Level> {
        let name = flaws.line(&self.name, limits::LONGEST_NAME);
        let lines = self.hints.iter().map(|hint| flaws.line(hint, limits::LONGEST_HINT)).collect();
        let seed = flaws.within("seed", &self.seed, 0..=u32::MAX);
        let colours = flaws.within("colours", &self.colours, limits::COLOURS);
        let colours = colours.unwrap_or(match self.colours {
            // Any letter of an opening may be meant.
            Some(_) => *limits::COLOURS.end(),
            None => defaults::COLOURS,
        });
        let repeat = flaws.within("repeat", &self.repeat, limits::REPEAT);
        let [slowest, fastest] =
            [limits::TEMPO.start(), limits::TEMPO.end()].map(|&limit| f64::from(limit) / 100.0);
        let tempo = flaws.within("tempo", &self.tempo, slowest..=fastest);
        let par = flaws.within("par", &self.par, limits::PAR);
        let stars = self.stars(flaws);
        let shooter = flaws.point(&self.shooter, limits::FIELD).map(Point::from_units);
        let tracks = self.tracks(flaws, colours, shooter)?;

        let balls: u32 = tracks.iter().map(|track| track.balls).sum();
        let powers = self.powers.as_deref().unwrap_or(&defaults::POWERS);
        Some(Level {
            name,
            theme: self.theme.into(),
            hints: hints(lines),
            seed: seed.unwrap_or(defaults::SEED),
            mount: Mount::Fixed(shooter?),
            goal: goal(self.endless),
            colours,
            repeat: repeat.unwrap_or(defaults::REPEAT),
            tempo: (tempo.unwrap_or(defaults::TEMPO) * 100.0).round() as u16,
            powers: powers.iter().map(|&power| power.into()).collect(),
            par: par.unwrap_or(balls.min(u32::from(*limits::PAR.end())) as u16),
            stars: stars.unwrap_or(defaults::STAR_POINTS_PER_BALL.map(|points| points * balls)),
            tracks,
        })
    }

    fn stars(&self, flaws: &mut Flaws) -> Option<[u32; 2]> {
        let stars = self.stars.as_ref()?;
        let [two, three] = flaws.pair(stars, "[score for two stars, score for three]")?;
        flaws.require(two <= three, stars, "three stars cannot cost less than two")?;
        Some([two, three])
    }

    /// The tracks that can be baked. Their layout is checked even if another cannot.
    fn tracks(&self, flaws: &mut Flaws, colours: u8, shooter: Option<Point>) -> Option<Vec<Track>> {
        let files = self.track.get_ref();
        let cause = "a level has one or two tracks";
        flaws.require(limits::TRACKS.contains(&files.len()), &self.track, cause)?;
        let baked: Vec<_> =
            files.iter().filter_map(|file| Some((file, file.bake(flaws, colours)?))).collect();
        let paths: Vec<&Path> = baked.iter().map(|(_, (track, _))| &track.path).collect();
        for LayoutFlaw { track, pos, cause } in limits::CLEARANCES.flaws(&paths, shooter) {
            let (file, (_, curve)) = &baked[track];
            let point = &file.points.get_ref()[curve.nearest_point(pos)];
            flaws.add(point, Some(paths[track].point(pos)), cause);
        }
        Some(baked.into_iter().map(|(_, (track, _))| track).collect())
    }
}

impl TrackFile {
    fn bake(&self, flaws: &mut Flaws, colours: u8) -> Option<(Track, Curve)> {
        let balls = flaws.within("balls", &self.balls, limits::BALLS).unwrap_or(defaults::BALLS);
        let rush = flaws.within("rush", &self.rush, 0..=u32::MAX);
        let opening = self.opening(flaws, colours, balls);
        let curve = self.curve(flaws)?;
        let cells = curve.cells();
        if let Some((rush, value)) = rush.zip(self.rush.as_ref()) {
            let cause = format!(
                "the opening rush of {rush} cells must be shorter than its track, which has {cells}"
            );
            flaws.require(rush < cells, value, cause);
        }

        let tunnels = self.stretches(flaws, &curve, &self.tunnels);
        let bridges = self.stretches(flaws, &curve, &self.bridges);
        for (pair, tunnel) in &tunnels {
            let apart =
                bridges.iter().all(|(_, bridge)| bridge.1 < tunnel.0 || tunnel.1 < bridge.0);
            flaws.require(apart, pair, "a tunnel cannot be on a bridge");
        }
        let [tunnels, bridges] =
            [tunnels, bridges].map(|found| found.into_iter().map(|(_, part)| part).collect());
        let rush = rush.unwrap_or(cells * defaults::RUSH_PERCENT / 100);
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

    fn curve(&self, flaws: &mut Flaws) -> Option<Curve> {
        let corners = flaws.within("corners", &self.corners, limits::CORNERS);
        let (given, (fewest, most)) = (self.points.get_ref(), limits::POINTS.into_inner());
        let cause = format!("a track has {fewest} to {most} points, and this has {}", given.len());
        flaws.require(limits::POINTS.contains(&given.len()), &self.points, cause)?;
        let points: Vec<_> = given.iter().map(|point| flaws.point(point, limits::FIELD)).collect();
        let mut are_apart = true;
        for (pair, second) in points.array_windows().zip(&given[1..]) {
            if let [Some(a), Some(b)] = pair {
                let apart = (a[0] - b[0]).abs() + (a[1] - b[1]).abs() >= 1.0;
                flaws.require(apart, second, "this point repeats the one before it");
                are_apart &= apart;
            }
        }
        let points: Vec<_> = points.into_iter().collect::<Option<_>>().filter(|_| are_apart)?;

        let curve = Sketch { points: &points, corners }.curve();
        let (cells, (fewest, most)) = (curve.cells(), limits::CELLS.into_inner());
        let cause = format!("the track is {cells} cells long, but must be {fewest} to {most}");
        flaws.require(limits::CELLS.contains(&cells), &self.points, cause).map(|()| curve)
    }

    fn stretches<'a>(
        &self,
        flaws: &mut Flaws,
        curve: &Curve,
        pairs: &'a [Pair<f64>],
    ) -> Vec<(&'a Pair<f64>, Stretch)> {
        let (cells, last) = (curve.cells(), self.points.get_ref().len() as f64);
        let room = (cells / limits::CELLS_PER_STRETCH) as usize;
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
