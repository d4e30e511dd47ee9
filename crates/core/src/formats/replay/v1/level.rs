//! A baked level in a replay. It is held to what a level file can bake to.

use serde::{Deserialize, Serialize};

use super::{StoredLevel, require};
use crate::{
    formats::{
        Problem,
        level::{
            limits::Limits,
            v1::{LIMITS, Power, Theme, goal, hints},
        },
    },
    level::{self, CoatShares, Goal, Mount},
    rules::Colour,
    text::is_visible_line,
    track::{self, Field, Length, Point, Stretch, TrackPos},
};

#[derive(Serialize, Deserialize)]
pub(in crate::formats::replay) struct Level<T = Theme, P = Power> {
    name: String,
    theme: T,
    hints: Vec<String>,
    seed: u32,
    shooter: [i32; 2],
    colours: u8,
    repeat: u8,
    tempo: u16,
    powers: Vec<P>,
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

impl StoredLevel for Level {
    const LIMITS: &Limits = &LIMITS;

    fn of(level: &level::Level) -> Option<Self> {
        Self::common(level, Theme::of, Power::of).filter(|_| level.version == LIMITS.version)
    }

    fn into_level(self) -> Result<level::Level, Problem> {
        self.build(&LIMITS, Field::STANDARD, None)
    }
}

impl<T: Into<level::Theme>, P: Into<level::Power>> Level<T, P> {
    /// What every version stores. `None` if it has a theme or a power that came later.
    pub fn common(
        level: &level::Level,
        stored_theme: fn(level::Theme) -> Option<T>,
        stored_power: fn(level::Power) -> Option<P>,
    ) -> Option<Self> {
        let level::Level {
            ref name,
            theme,
            ref hints,
            seed,
            version: _,
            author: _,
            field: _,
            ref mount,
            goal,
            gems: _,
            coats: _,
            tide: _,
            mirrors: _,
            landmarks: _,
            boss: _,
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
            theme: stored_theme(theme)?,
            hints: hints.iter().map(|hint| hint.text.clone()).collect(),
            seed,
            shooter: mount.start().into(),
            colours,
            repeat,
            tempo,
            powers: powers.iter().map(|&power| stored_power(power)).collect::<Option<_>>()?,
            par,
            stars,
            endless: goal == Goal::Survive,
            tracks: tracks.iter().map(Track::from).collect(),
        })
    }

    /// Without a `mount`, the shooter is fixed.
    pub fn build(
        self,
        limits: &Limits,
        field: Field,
        mount: Option<Mount>,
    ) -> Result<level::Level, Problem> {
        let Self { name, seed, colours, repeat, tempo, par, stars, .. } = self;
        let shooter = Point::from(self.shooter);
        let is_within_limits = limits.tracks.contains(&self.tracks.len())
            && limits.colours.contains(&colours)
            && limits.tempo.contains(&tempo)
            && (mount.is_some() || field.contains(shooter, Length(0)));
        require(is_within_limits, "its level is")?;
        let is_hint = |hint: &String| is_visible_line(hint, limits.longest_hint);
        require(self.hints.iter().all(is_hint), "a hint is")?;
        let tracks: Vec<level::Track> = self
            .tracks
            .into_iter()
            .map(|track| track.build(limits, field))
            .collect::<Result<_, _>>()?;
        let mount = mount.unwrap_or(Mount::Fixed(shooter));
        let paths: Vec<_> = tracks.iter().map(|track| &track.path).collect();
        if let Some(flaw) = (limits.clearances)(field).flaws(&paths, mount.points()).first() {
            return Err(Problem::new(format_args!("the replay is damaged: {}", flaw.cause)));
        }
        Ok(level::Level {
            version: limits.version,
            author: None,
            field,
            name,
            theme: self.theme.into(),
            hints: hints(self.hints),
            seed,
            mount,
            goal: goal(self.endless),
            gems: Vec::new(),
            coats: CoatShares::default(),
            tide: None,
            mirrors: Vec::new(),
            landmarks: Vec::new(),
            boss: None,
            colours,
            repeat,
            tempo,
            powers: self.powers.into_iter().map(Into::into).collect(),
            par,
            stars,
            tracks,
        })
    }
}

impl From<&level::Track> for Track {
    fn from(&level::Track { ref path, balls, ref opening, rush }: &level::Track) -> Self {
        let [tunnels, bridges] = [&path.tunnels, &path.bridges]
            .map(|parts| parts.iter().map(|Stretch(from, to)| [from.0, to.0]).collect());
        let points = path.points.iter().map(|&point| point.into()).collect();
        let opening = opening.iter().map(|colour| colour.letter()).collect();
        Self { path: Path { points, tunnels, bridges }, balls, opening, rush }
    }
}

impl Track {
    fn build(self, limits: &Limits, field: Field) -> Result<level::Track, Problem> {
        let Self { path, balls, opening, rush } = self;
        let stretch = |[from, to]: [i32; 2]| Stretch(TrackPos(from), TrackPos(to));
        let [tunnels, bridges] =
            [path.tunnels, path.bridges].map(|parts| parts.into_iter().map(stretch).collect());
        let points = path.points.into_iter().map(Point::from).collect();
        let path = track::Path { points, tunnels, bridges };
        require(
            limits.cells.contains(&path.cells())
                && path.is_valid(field, Length::units(limits.off_field + 1)),
            "a track's shape is",
        )?;
        // Each cell may have a crossing, and so a bridge that the level file did not name.
        let unnamed = if limits.mends_to_radius.is_some() { path.cells() } else { 0 };
        let room = (path.cells() / limits.cells_per_stretch + unnamed) as usize;
        let stretches = path.tunnels.len().max(path.bridges.len());
        require(stretches <= room, "the number of a track's tunnels or bridges is")?;
        let is_within_limits =
            limits.balls.contains(&balls) && opening.len() <= balls as usize && rush < path.cells();
        require(is_within_limits, "a track's chain is")?;
        let opening = opening.chars().filter_map(Colour::from_letter).collect();
        Ok(level::Track { path, balls, opening, rush })
    }
}
