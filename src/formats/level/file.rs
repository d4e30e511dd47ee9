//! The keys of a level file, their limits, and errors that point at them.

use std::{fmt::Display, ops::RangeInclusive};

use serde::Deserialize;
use toml::Spanned;

use super::{BALLS, COLOURS, Level, Power, TEMPO, TRACKS, Theme, Track};
use crate::{
    formats::{Problem, text::is_steering},
    rules::Colour,
    track::{Curve, FIELD, Flaw, Path, Point, Sketch, Stretch, find_flaw},
};

const POINTS: RangeInclusive<usize> = 2..=200;
const LONGEST_NAME: usize = 28;
const LONGEST_HINT: usize = 90;

/// A list, not an array: TOML would drop a third number in silence.
type Pair<T> = Spanned<Vec<T>>;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct LevelFile {
    #[serde(rename = "version")]
    _version: i64,
    name: Spanned<String>,
    #[serde(default)]
    theme: Theme,
    #[serde(default)]
    hints: Vec<Spanned<String>>,
    seed: Option<Spanned<i64>>,
    shooter: Pair<f64>,
    colours: Option<Spanned<i64>>,
    repeat: Option<Spanned<i64>>,
    tempo: Option<Spanned<f64>>,
    powers: Option<Vec<Power>>,
    par: Option<Spanned<i64>>,
    stars: Option<Pair<u32>>,
    #[serde(default)]
    endless: bool,
    track: Spanned<Vec<TrackFile>>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct TrackFile {
    points: Spanned<Vec<Pair<f64>>>,
    corners: Option<Spanned<f64>>,
    #[serde(default)]
    tunnels: Vec<Pair<f64>>,
    #[serde(default)]
    bridges: Vec<Pair<f64>>,
    balls: Option<Spanned<i64>>,
    opening: Option<Spanned<String>>,
    rush: Option<Spanned<i64>>,
}

/// The file's text, which turns a value into an error at its place.
#[derive(Clone, Copy)]
struct Source<'a>(&'a str);

impl Source<'_> {
    fn fault<T>(self, value: &Spanned<T>, cause: impl Display) -> Problem {
        Problem::at(self.0.as_bytes(), value.span(), cause)
    }

    fn require<T>(
        self,
        holds: bool,
        value: &Spanned<T>,
        cause: impl Display,
    ) -> Result<(), Problem> {
        if holds { Ok(()) } else { Err(self.fault(value, cause)) }
    }

    /// An optional number that must lie in a range.
    fn within<Raw: Copy, T: TryFrom<Raw> + PartialOrd + Display>(
        self,
        key: &str,
        value: Option<&Spanned<Raw>>,
        range: RangeInclusive<T>,
    ) -> Result<Option<T>, Problem> {
        let check = |value: &Spanned<Raw>| {
            T::try_from(*value.get_ref()).ok().filter(|number| range.contains(number)).ok_or_else(
                || {
                    self.fault(
                        value,
                        format!("`{key}` must be from {} to {}", range.start(), range.end()),
                    )
                },
            )
        };
        value.map(check).transpose()
    }

    fn pair<T: Copy>(self, value: &Pair<T>, form: &str) -> Result<[T; 2], Problem> {
        let pair = value.get_ref().as_slice().try_into();
        pair.map_err(|_| self.fault(value, format!("expected two numbers: {form}")))
    }

    fn point(self, value: &Pair<f64>) -> Result<[f64; 2], Problem> {
        let ([x, y], [width, height]) = (self.pair(value, "[x, y]")?, FIELD.map(f64::from));
        let on_field = (0.0..=width).contains(&x) && (0.0..=height).contains(&y);
        let cause = format!("this point is off the field, which is {width} wide and {height} high");
        self.require(on_field, value, cause).map(|()| [x, y])
    }

    fn line(self, value: &Spanned<String>, longest: usize) -> Result<String, Problem> {
        let line = value.get_ref().trim();
        let fits = (1..=longest).contains(&line.chars().count()) && !line.contains(is_steering);
        let cause =
            format!("this must be one line of 1 to {longest} characters, none of them invisible");
        self.require(fits, value, cause).map(|()| line.to_owned())
    }
}

impl LevelFile {
    pub fn bake(self, text: &str) -> Result<Level, Problem> {
        let source = Source(text);
        let colours = source.within("colours", self.colours.as_ref(), COLOURS)?.unwrap_or(4);
        let hundredths = f64::from(*TEMPO.start()) / 100.0..=f64::from(*TEMPO.end()) / 100.0;
        let tempo = source.within("tempo", self.tempo.as_ref(), hundredths)?.unwrap_or(1.6);
        let shooter = Point::from_units(source.point(&self.shooter)?);
        let files = self.track.get_ref();
        source.require(
            TRACKS.contains(&files.len()),
            &self.track,
            "a level has one or two tracks",
        )?;
        let baked = files.iter().map(|file| file.bake(source, colours));
        let (tracks, curves): (Vec<Track>, Vec<Curve>) = baked.collect::<Result<_, _>>()?;

        let paths: Vec<&Path> = tracks.iter().map(|track| &track.path).collect();
        if let Some(Flaw { track, place, cause }) = find_flaw(&paths, shooter) {
            let points = files[track].points.get_ref();
            return Err(source.fault(&points[curves[track].nearest_point(place)], cause));
        }

        let balls: u32 = tracks.iter().map(|track| track.balls).sum();
        let stars = match &self.stars {
            Some(stars) => {
                let [two, three] = source.pair(stars, "[score for two stars, score for three]")?;
                source.require(two <= three, stars, "three stars cannot cost less than two")?;
                [two, three]
            }
            None => [balls * 40, balls * 60],
        };
        let hints = self.hints.iter().map(|hint| source.line(hint, LONGEST_HINT));
        Ok(Level {
            name: source.line(&self.name, LONGEST_NAME)?,
            theme: self.theme,
            hints: hints.collect::<Result<_, _>>()?,
            seed: source.within("seed", self.seed.as_ref(), 0..=u32::MAX)?.unwrap_or(1),
            shooter,
            colours,
            repeat: source.within("repeat", self.repeat.as_ref(), 0..=90)?.unwrap_or(45),
            tempo: (tempo * 100.0).round() as u16,
            powers: self.powers.unwrap_or_else(|| Power::ALL.to_vec()),
            par: source
                .within("par", self.par.as_ref(), 0..=3600)?
                .unwrap_or(balls.min(3600) as u16),
            stars,
            endless: self.endless,
            tracks,
        })
    }
}

impl TrackFile {
    fn bake(&self, source: Source<'_>, colours: u8) -> Result<(Track, Curve), Problem> {
        let curve = self.curve(source)?;
        let (cells, (fewest, most)) = (curve.cells(), Path::CELLS.into_inner());
        let cause = format!("the track is {cells} cells long, but must be {fewest} to {most}");
        source.require(Path::CELLS.contains(&cells), &self.points, cause)?;
        let stretches = |pairs: &[Pair<f64>]| -> Result<Vec<Stretch>, Problem> {
            let cause = format!("a track of {cells} cells has room for {} of these", cells / 4);
            pairs
                .get(cells as usize / 4)
                .map_or(Ok(()), |extra| Err(source.fault(extra, cause)))?;
            pairs.iter().map(|pair| self.stretch(source, &curve, pair)).collect()
        };
        let path = curve.bake(stretches(&self.tunnels)?, stretches(&self.bridges)?);
        for (pair, tunnel) in self.tunnels.iter().zip(&path.tunnels) {
            let apart =
                path.bridges.iter().all(|bridge| bridge.1 < tunnel.0 || tunnel.1 < bridge.0);
            source.require(apart, pair, "a tunnel cannot be on a bridge")?;
        }

        let balls = source.within("balls", self.balls.as_ref(), BALLS)?.unwrap_or(60);
        let rush = source.within("rush", self.rush.as_ref(), 0..=u32::MAX)?;
        if let (Some(rush), Some(value)) = (rush, &self.rush) {
            let cause = format!(
                "the opening rush of {rush} cells must be shorter than its track, which has {cells}"
            );
            source.require(rush < cells, value, cause)?;
        }
        let mut opening = String::new();
        if let Some(letters) = &self.opening {
            opening = letters.get_ref().split_whitespace().collect::<String>().to_ascii_uppercase();
            let in_use = &Colour::ALL[..usize::from(colours)];
            let known = |letter| in_use.iter().any(|colour| colour.letter() == letter);
            let cause =
                format!("with {colours} colours the letters are A to {}", in_use[in_use.len() - 1]);
            source.require(opening.chars().all(known), letters, cause)?;
            let cause = format!(
                "the opening has {} balls, but the whole chain only {balls}",
                opening.len()
            );
            source.require(opening.len() <= balls as usize, letters, cause)?;
        }
        Ok((Track { path, balls, opening, rush: rush.unwrap_or(cells * 3 / 10) }, curve))
    }

    fn curve(&self, source: Source<'_>) -> Result<Curve, Problem> {
        let (given, (fewest, most)) = (self.points.get_ref(), POINTS.into_inner());
        let cause = format!("a track has {fewest} to {most} points");
        source.require(POINTS.contains(&given.len()), &self.points, cause)?;
        let points =
            given.iter().map(|point| source.point(point)).collect::<Result<Vec<_>, _>>()?;
        for (&[a, b], second) in points.array_windows().zip(&given[1..]) {
            let apart = (a[0] - b[0]).abs() + (a[1] - b[1]).abs() >= 1.0;
            source.require(apart, second, "this point repeats the one before it")?;
        }
        let corners = source.within("corners", self.corners.as_ref(), 60.0..=800.0)?;
        Ok(Sketch { points: &points, corners }.curve())
    }

    fn stretch(
        &self,
        source: Source<'_>,
        curve: &Curve,
        pair: &Pair<f64>,
    ) -> Result<Stretch, Problem> {
        let [from, to] = source.pair(pair, "[from point, to point]")?;
        let last = self.points.get_ref().len() as f64;
        let cause = format!("expected two rising point numbers from 1 to {last}");
        source.require(1.0 <= from && from < to && to <= last, pair, cause)?;
        let end = curve.place_of(last);
        Ok(Stretch(curve.place_of(from).min(end), curve.place_of(to).min(end)))
    }
}
