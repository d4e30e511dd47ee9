//! A baked level in a replay. It is held to what a level file can bake to.

use serde::{Deserialize, Serialize};

use super::require;
use crate::{
    formats::{
        Problem,
        level::v1::{Power, Theme, goal, hints, limits},
    },
    game::{self, Goal, Mount},
    rules::Colour,
    text::is_visible_line,
    track::{self, Length, Point, Stretch, TrackPos},
};

#[derive(Serialize, Deserialize)]
pub(super) struct Level {
    name: String,
    theme: Theme,
    hints: Vec<String>,
    seed: u32,
    shooter: [i32; 2],
    colours: u8,
    repeat: u8,
    tempo: u16,
    powers: Vec<Power>,
    par: u16,
    stars: [u32; 2],
    endless: bool,
    tracks: Vec<Track>,
}

#[derive(Serialize, Deserialize)]
struct Track {
    path: Path,
    balls: u32,
    opening: String,
    rush: u32,
}

#[derive(Serialize, Deserialize)]
struct Path {
    points: Vec<[i32; 2]>,
    tunnels: Vec<[i32; 2]>,
    bridges: Vec<[i32; 2]>,
}

impl Level {
    /// `None` for a level that needs a later version.
    pub fn of(level: &game::Level) -> Option<Self> {
        let game::Level {
            ref name,
            theme,
            ref hints,
            seed,
            mount: Mount::Fixed(shooter),
            goal: goal @ (Goal::Clear | Goal::Survive),
            colours,
            repeat,
            tempo,
            ref powers,
            par,
            stars,
            ref tracks,
        } = *level;
        Some(Self {
            name: name.clone(),
            theme: Theme::of(theme)?,
            hints: hints.iter().map(|hint| hint.text.clone()).collect(),
            seed,
            shooter: shooter.into(),
            colours,
            repeat,
            tempo,
            powers: powers.iter().map(|&power| Power::of(power)).collect::<Option<_>>()?,
            par,
            stars,
            endless: goal == Goal::Survive,
            tracks: tracks.iter().map(Track::from).collect(),
        })
    }
}

impl TryFrom<Level> for game::Level {
    type Error = Problem;

    fn try_from(level: Level) -> Result<Self, Problem> {
        let Level { name, seed, colours, repeat, tempo, par, stars, .. } = level;
        let shooter = Point::from(level.shooter);
        let is_within_limits = limits::TRACKS.contains(&level.tracks.len())
            && limits::COLOURS.contains(&colours)
            && limits::TEMPO.contains(&tempo)
            && shooter.is_on_field(Length(0));
        require(is_within_limits, "its level is")?;
        let is_hint = |hint: &String| is_visible_line(hint, limits::LONGEST_HINT);
        require(level.hints.iter().all(is_hint), "a hint is")?;
        let tracks: Vec<game::Track> =
            level.tracks.into_iter().map(TryInto::try_into).collect::<Result<_, _>>()?;
        let paths: Vec<_> = tracks.iter().map(|track| &track.path).collect();
        if let Some(flaw) = limits::CLEARANCES.flaws(&paths, Some(shooter)).first() {
            return Err(Problem::new(format_args!("the replay is damaged: {}", flaw.cause)));
        }
        Ok(Self {
            name,
            theme: level.theme.into(),
            hints: hints(level.hints),
            seed,
            mount: Mount::Fixed(shooter),
            goal: goal(level.endless),
            colours,
            repeat,
            tempo,
            powers: level.powers.into_iter().map(Into::into).collect(),
            par,
            stars,
            tracks,
        })
    }
}

impl From<&game::Track> for Track {
    fn from(&game::Track { ref path, balls, ref opening, rush }: &game::Track) -> Self {
        let [tunnels, bridges] = [&path.tunnels, &path.bridges]
            .map(|parts| parts.iter().map(|Stretch(from, to)| [from.0, to.0]).collect());
        let points = path.points.iter().map(|&point| point.into()).collect();
        let opening = opening.iter().map(|colour| colour.letter()).collect();
        Self { path: Path { points, tunnels, bridges }, balls, opening, rush }
    }
}

impl TryFrom<Track> for game::Track {
    type Error = Problem;

    fn try_from(Track { path, balls, opening, rush }: Track) -> Result<Self, Problem> {
        let stretch = |[from, to]: [i32; 2]| Stretch(TrackPos(from), TrackPos(to));
        let [tunnels, bridges] =
            [path.tunnels, path.bridges].map(|parts| parts.into_iter().map(stretch).collect());
        let points = path.points.into_iter().map(Point::from).collect();
        let path = track::Path { points, tunnels, bridges };
        require(limits::CELLS.contains(&path.cells()) && path.is_valid(), "a track's shape is")?;
        let room = (path.cells() / limits::CELLS_PER_STRETCH) as usize;
        let stretches = path.tunnels.len().max(path.bridges.len());
        require(stretches <= room, "the number of a track's tunnels or bridges is")?;
        let is_within_limits = limits::BALLS.contains(&balls)
            && opening.len() <= balls as usize
            && rush < path.cells();
        require(is_within_limits, "a track's chain is")?;
        let opening = opening.chars().filter_map(Colour::from_letter).collect();
        Ok(Self { path, balls, opening, rush })
    }
}
