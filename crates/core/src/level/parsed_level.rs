//! [`ParsedLevel`]: a level as it was read from a level file or a replay, of any version, and the
//! one validation that turns it into a [`Level`].

use serde::{Deserialize, de::IgnoredAny};

use super::{
    Flaw, Level, LevelPart, Located, Mount, Numbers, ParsedBoss, ParsedLandmark, ParsedPath,
    ParsedTide, ParsedTrack, PointList, Power, Theme,
    boss::{self, BossArena},
    chain_settings, field_size, gems, goal, hint, landmark, look, mirrors, modifiers, mount,
    score_targets, simulation, tide, track,
    validator::{MAX_NAME_CHARACTERS, Validator},
};
use crate::{sim_version::SimVersion, track::Point};

/// The keys of the newest level format, unchecked. `docs/levels.md` explains each. An older version
/// has only some of them, which the `formats` module checks before it reads a file into this.
#[derive(Default, Deserialize)]
#[serde(default)]
pub(crate) struct ParsedLevel {
    /// Only its place is used, for a flaw about a key that is missing.
    pub version: Located<IgnoredAny>,
    pub simulation: Option<Located<i64>>,
    pub name: Located<String>,
    pub author: Option<Located<String>>,
    pub theme: Option<Theme>,
    pub scene: Option<Located<String>>,
    pub background: Option<Located<String>>,
    pub draw_track: Option<bool>,
    pub foreground: Option<Located<String>>,
    pub music: Option<Located<String>>,
    pub hints: Vec<Located<String>>,
    pub seed: Option<Located<i64>>,
    pub field: Option<Numbers<i32>>,
    pub shooter: Option<Numbers>,
    pub rail: Option<ParsedPath>,
    pub pads: Option<PointList>,
    pub colours: Option<Located<i64>>,
    pub repeat: Option<Located<i64>>,
    pub tempo: Option<Located<f64>>,
    pub powers: Option<Vec<Power>>,
    pub par: Option<Located<i64>>,
    pub stars: Option<Numbers<u32>>,
    pub endless: bool,
    pub quota: Option<Located<i64>>,
    pub seconds: Option<Located<i64>>,
    pub gems: Vec<Numbers>,
    pub stone: Option<Located<i64>>,
    pub frost: Option<Located<i64>>,
    pub fuse: Option<Located<i64>>,
    pub tide: Option<ParsedTide>,
    pub mirrors: Vec<PointList>,
    pub boss: Option<Located<ParsedBoss>>,
    pub landmarks: Vec<Located<ParsedLandmark>>,
    #[serde(rename = "track")]
    pub tracks: Located<Vec<ParsedTrack>>,
}

impl ParsedLevel {
    /// As much of the level as can be built, and all its flaws, which are the limits and rules that
    /// it breaks. A level with flaws is only for looking at.
    ///
    /// The limits are those of the simulation that the level names, or else of `default_version`.
    pub fn validate(&self, default_version: SimVersion) -> (Level, Vec<Flaw>) {
        let version = simulation::named_by(self.simulation.as_ref()).unwrap_or(default_version);
        let validator = &mut Validator::new(version);
        // Flaws are reported in the order of these calls.
        let field = field_size::validate(self.field.as_ref(), validator);
        validator.field = field;
        let (shooter, rail, pads) = (self.shooter.as_ref(), self.rail.as_ref(), self.pads.as_ref());
        let mount = mount::validate(shooter, rail, pads, &self.version, validator);
        let shooter_points = mount.as_ref().map_or(&[][..], Mount::points);
        let boss = self.boss.as_ref();
        let goal = goal::validate(self.endless, &self.quota, &self.seconds, boss, validator);
        let gems = gems::validate(&self.gems, validator);
        let modifier_shares = modifiers::validate(&self.stone, &self.frost, &self.fuse, validator);
        let tide = self.tide.as_ref().and_then(|tide| tide::validate(tide, validator));
        let mirrors = mirrors::validate(&self.mirrors, validator);
        let arena =
            BossArena { has_mirrors: !self.mirrors.is_empty(), shooter_moves: shooter.is_none() };
        let boss = boss.and_then(|boss| boss::validate(&boss.value, arena, validator));
        validator.begin(LevelPart::Author);
        let author = self.author.as_ref().map(|author| validator.line(author, MAX_NAME_CHARACTERS));
        let landmarks = landmark::validate(&self.landmarks, validator);
        validator.begin(LevelPart::Name);
        let name = validator.line(&self.name, MAX_NAME_CHARACTERS);
        let hints = hint::validate(&self.hints, validator);
        let chain = chain_settings::validate(
            &self.seed,
            &self.colours,
            &self.repeat,
            &self.tempo,
            validator,
        );
        let par = score_targets::validate_par(&self.par, validator);
        let stars =
            self.stars.as_ref().and_then(|stars| score_targets::validate_stars(stars, validator));
        let tracks = track::validate(&self.tracks, chain.colours, shooter_points, validator);
        let track_points = tracks.iter().flat_map(|track| &track.path.points);
        validator
            .check_kept_clear(&track_points.chain(shooter_points).copied().collect::<Vec<_>>());
        let look = look::validate(&self.look_keys(), validator);

        let balls = tracks.iter().map(|track| track.balls).sum();
        let middle = Point::from_units([field.width, field.height].map(|side| f64::from(side / 2)));
        let level = Level {
            version,
            name,
            author,
            theme: self.theme.unwrap_or(Theme::Jungle),
            look,
            hints,
            seed: chain.seed,
            field,
            mount: mount.unwrap_or(Mount::Fixed(middle)),
            goal,
            gems,
            modifier_shares,
            tide,
            mirrors,
            boss,
            landmarks,
            colours: chain.colours,
            repeat_percent: chain.repeat_percent,
            tempo: chain.tempo,
            powers: self.powers.clone().unwrap_or_else(|| Power::defaults(version)),
            par_seconds: par.unwrap_or_else(|| score_targets::default_par(goal, balls)),
            star_scores: stars
                .unwrap_or_else(|| score_targets::default_stars(version, goal, balls)),
            tracks,
        };
        simulation::validate(&self.simulation, &level, validator);
        (level, validator.take_flaws())
    }

    fn look_keys(&self) -> look::LookKeys<'_> {
        look::LookKeys {
            scene: self.scene.as_ref(),
            background: self.background.as_ref(),
            draw_track: self.draw_track,
            foreground: self.foreground.as_ref(),
            music: self.music.as_ref(),
            boss_name: self.boss.as_ref().and_then(|boss| boss.value.name.as_ref()),
        }
    }
}
