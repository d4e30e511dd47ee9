//! Reads a replay's header from the wire types of any version.
//!
//! A stored level goes through the same validation as a level file, because a level that breaks the
//! limits could cost any amount of time and memory to play.
//!
//! The header is the line of JSON that says what is played, and the wire types are the `Stored`
//! structs that mirror it. A turn-based game stores a contest (its board and shots) and readings (a
//! meaning for each ambiguous phrase of the rules). An arcade game stores a level and its tuning
//! (speeds, times and points).

use std::{ops::Range, sync::Arc};

use serde::de::DeserializeOwned;

use super::{
    contest_limits::check_contest_size,
    v1::{
        StoredGameV1, StoredHeader, StoredLevel, StoredPath, StoredPoint, StoredTrack, StoredTuning,
    },
    v2::{MoreReadings, StoredBoss, StoredGameV2, StoredLandmark, StoredLevelV2, StoredTide},
    v3::{StoredGameV3, StoredHeaderV3},
};
use crate::{
    charm::Charm,
    formats::{
        Problem,
        error::{MatchDamage, ReplayDamage, ReplayError},
    },
    game::{Contest, GameHeader, ModeKey, Replay, Setup, SimVersion},
    level::{
        ChainSettings, FlawKind, Level, LevelPart, Located, Numbers, ParsedBoss, ParsedLandmark,
        ParsedLevel, ParsedPath, ParsedTide, ParsedTrack, PointList, Power, Theme, Tuning,
    },
    rules::Ruleset,
    track::{Length, Point, TrackPath, TrackPos, TrackRange},
};

/// Reads the header that is at the given bytes of a replay's text, into a replay without orders.
type HeaderReader = fn(&str, Range<usize>) -> Result<Replay, Problem>;

/// Version 1 first.
pub(super) const HEADER_READERS: &[HeaderReader] = &[
    |text, span| empty_replay(from_json(text, span)?, setup_v1),
    |text, span| empty_replay(from_json(text, span)?, setup_v2),
    |text, span| {
        let StoredHeaderV3 { title, campaign, player, game } = from_json(text, span)?;
        let mut replay = empty_replay(StoredHeader { title, campaign, game }, setup_v3)?;
        replay.player = player;
        Ok(replay)
    },
];

const MAX_MODE_KEY_BYTES: usize = 64;
/// The JSON parser's message may quote the file, so it is cut to this many characters.
const MAX_MESSAGE_CHARACTERS: usize = 200;

pub(super) fn from_json<Header: DeserializeOwned>(
    text: &str,
    span: Range<usize>,
) -> Result<Header, Problem> {
    serde_json::from_str(&text[span.clone()]).map_err(|error| {
        // The parser ends its message with a place in the header. `Problem` gives that in the file.
        let place = format!(" at line {} column {}", error.line(), error.column());
        let message = error.to_string();
        let message = message.strip_suffix(&place).unwrap_or(&message);
        let damage =
            ReplayDamage::UnreadableHeader(message.chars().take(MAX_MESSAGE_CHARACTERS).collect());
        let at = span.start + error.column().saturating_sub(1);
        Problem::at(text.as_bytes(), at..at + 1, ReplayError::Damaged(damage))
    })
}

fn empty_replay<Game>(
    stored: StoredHeader<Game>,
    into_setup: fn(Game) -> Result<Setup, Problem>,
) -> Result<Replay, Problem> {
    if stored.campaign.as_ref().is_some_and(|key| key.len() > MAX_MODE_KEY_BYTES) {
        return Err(damaged(ReplayDamage::CampaignKeyTooLong));
    }
    Ok(Replay::new(GameHeader {
        title: stored.title,
        mode_key: stored.campaign.as_deref().map(ModeKey::parse),
        setup: into_setup(stored.game)?,
    }))
}

fn damaged(damage: ReplayDamage) -> Problem {
    Problem::new(ReplayError::Damaged(damage))
}

fn setup_v1(game: StoredGameV1) -> Result<Setup, Problem> {
    match game {
        StoredGameV1::Turns { contest, readings } => {
            turns(contest, readings.into(), SimVersion::V1)
        }
        StoredGameV1::Arcade { level, seed, tuning } => {
            arcade(validated(&base_level(*level), SimVersion::V1)?, seed, &tuning)
        }
    }
}

fn setup_v2(game: StoredGameV2) -> Result<Setup, Problem> {
    match game {
        StoredGameV2::Turns { contest, readings, more_readings } => {
            let mut ruleset = Ruleset::from(readings);
            if let Some(MoreReadings { chain, lost_at }) = more_readings {
                (ruleset.chain, ruleset.lost_at) = (chain.into(), lost_at.into());
            }
            turns(contest, ruleset, SimVersion::V2)
        }
        StoredGameV2::Arcade { level, seed, tuning } => {
            arcade(validated(&level_v2(*level)?, SimVersion::V2)?, seed, &tuning)
        }
    }
}

fn setup_v3(game: StoredGameV3) -> Result<Setup, Problem> {
    let StoredGameV3::Arcade { simulation, level, look, seed, tuning, charms, versus } = game;
    let mut parsed = ParsedLevel { simulation: integer(simulation), ..level_v2(*level)? };
    look.add_keys_to(&mut parsed);
    let mut level = validated(&parsed, SimVersion::V2)?;
    look.add_hashes_to(&mut level.look)
        .ok_or_else(|| damaged(ReplayDamage::LevelOutsideLimits(LevelPart::Look)))?;
    if charms.len() > Charm::MAX_HELD || !(charms.is_empty() || level.version.has_charms()) {
        return Err(damaged(ReplayDamage::Charms));
    }
    if versus.is_some() && !(level.suits_versus() && charms.is_empty()) {
        return Err(damaged(MatchDamage::NotVersus.into()));
    }
    let mut setup = arcade(level, seed, &tuning)?.with_charms(charms.into_iter().map(Charm::from));
    if let Setup::Arcade { versus: terms, .. } = &mut setup {
        *terms = versus.map(|stored| Arc::new((*stored).into()));
    }
    Ok(setup)
}

fn turns(contest: Arc<Contest>, readings: Ruleset, version: SimVersion) -> Result<Setup, Problem> {
    check_contest_size(&contest)?;
    Ok(Setup::Turns { contest, readings, version })
}

/// Of several flaws, the error names the one whose part comes first in [`LevelPart`].
fn validated(level: &ParsedLevel, version: SimVersion) -> Result<Level, Problem> {
    let (level, mut flaws) = level.validate(version);
    // The game's modes derive levels that no file could give: they lengthen the name, as in
    // "Challenge: First Light", and Endless may have fewer colours than the opening uses.
    flaws.retain(|flaw| {
        flaw.part != LevelPart::Name && !matches!(flaw.kind, FlawKind::OpeningLetter { .. })
    });
    if let Some(flaw) = flaws.into_iter().min_by_key(|flaw| flaw.part) {
        return Err(damaged(match flaw.part {
            LevelPart::Layout => ReplayDamage::LevelLayout(flaw.kind),
            part => ReplayDamage::LevelOutsideLimits(part),
        }));
    }
    Ok(level)
}

fn arcade(level: Level, seed: u32, tuning: &StoredTuning) -> Result<Setup, Problem> {
    let tuning = Tuning::from(tuning);
    if !tuning.keeps_shots_apart() {
        return Err(damaged(ReplayDamage::ShotsOverlap));
    }
    let (version, charms) = (level.version, Arc::default());
    Ok(Setup::Arcade { level: Arc::new(level), seed, tuning, version, charms, versus: None })
}

/// The keys that every version stores.
fn base_level(level: StoredLevel<impl Into<Theme>, impl Into<Power>>) -> ParsedLevel {
    ParsedLevel {
        name: Located::nowhere(level.name),
        theme: Some(level.theme.into()),
        hints: level.hints.into_iter().map(Located::nowhere).collect(),
        seed: integer(level.seed),
        shooter: Some(field_units(&level.shooter)),
        colours: integer(level.colours),
        repeat: integer(level.repeat),
        tempo: Some(Located::nowhere(f64::from(level.tempo) / ChainSettings::TEMPO_SCALE)),
        powers: Some(level.powers.into_iter().map(Into::into).collect()),
        par: integer(level.par),
        stars: Some(Located::nowhere(level.stars.into())),
        endless: level.endless,
        tracks: Located::nowhere(level.tracks.into_iter().map(track).collect()),
        ..ParsedLevel::default()
    }
}

fn level_v2(level: StoredLevelV2) -> Result<ParsedLevel, Problem> {
    let base = base_level(level.base);
    let shooter_moves = level.rail.is_some() || level.pads.is_some();
    let rail = |points| baked_path(StoredPath { points, tunnels: Vec::new(), bridges: Vec::new() });
    Ok(ParsedLevel {
        author: level.author.map(Located::nowhere),
        field: Some(Located::nowhere(level.field.into())),
        shooter: if shooter_moves { None } else { base.shooter },
        rail: level.rail.map(rail),
        pads: level.pads.as_deref().map(point_list),
        quota: level.quota.and_then(integer),
        seconds: level.seconds.and_then(integer),
        gems: point_list(&level.gems).value,
        landmarks: level.landmarks.iter().map(landmark).map(Located::nowhere).collect(),
        stone: integer(level.stone),
        frost: integer(level.frost),
        fuse: integer(level.fuse),
        tide: level.tide.as_ref().map(tide),
        mirrors: level.mirrors.iter().map(|ends| point_list(ends)).collect(),
        boss: level.boss.map(boss).transpose()?.map(Located::nowhere),
        ..base
    })
}

fn track(track: StoredTrack) -> ParsedTrack {
    ParsedTrack {
        path: baked_path(track.path),
        corners: None,
        tunnels: Vec::new(),
        bridges: Vec::new(),
        balls: integer(track.balls),
        opening: Some(Located::nowhere(track.opening)),
        rush: integer(track.rush),
    }
}

/// A replay stores a path baked: as the sampled points of its curve, and not as control points.
fn baked_path(path: StoredPath) -> ParsedPath {
    let range = |[from, to]: [i32; 2]| TrackRange(TrackPos(from), TrackPos(to));
    ParsedPath::Baked(TrackPath {
        points: path.points.into_iter().map(Point::from).collect(),
        tunnels: path.tunnels.into_iter().map(range).collect(),
        bridges: path.bridges.into_iter().map(range).collect(),
    })
}

fn landmark(landmark: &StoredLandmark) -> ParsedLandmark {
    ParsedLandmark {
        kind: landmark.kind.into(),
        at: field_units(&landmark.at),
        size: integer(landmark.size),
        turn: integer(landmark.turn),
    }
}

fn tide(tide: &StoredTide) -> ParsedTide {
    ParsedTide {
        pools: Located::nowhere(tide.pools.iter().map(|pool| field_units(pool)).collect()),
        seconds: integer(tide.seconds),
    }
}

fn boss(boss: StoredBoss) -> Result<ParsedBoss, Problem> {
    let (route, twin) = match boss.routes.as_slice() {
        [route] => (route, None),
        [route, twin] => (route, Some(twin)),
        _ => return Err(damaged(ReplayDamage::LevelOutsideLimits(LevelPart::Boss))),
    };
    let attacks = boss.attacks.map(|phase| phase.into_iter().map(Into::into).collect());
    Ok(ParsedBoss {
        kind: Located::nowhere(boss.kind.into()),
        name: None,
        hearts: integer(boss.hearts),
        route: point_list(route),
        twin: twin.map(|twin| point_list(twin)),
        rest: integer(boss.rest),
        attacks: Some(Located::nowhere(attacks.into())),
    })
}

/// A stored number as the value of an optional key.
fn integer(number: impl Into<i64>) -> Option<Located<i64>> {
    Some(Located::nowhere(number.into()))
}

/// Converts stored sixteenths of a unit to the units of a level file. The division is exact, so
/// validation restores the same numbers.
fn field_units(sixteenths: &[i32]) -> Numbers {
    let to_units = |&stored: &i32| f64::from(stored) / f64::from(Length::PER_UNIT);
    Located::nowhere(sixteenths.iter().map(to_units).collect())
}

fn point_list(points: &[StoredPoint]) -> PointList {
    Located::nowhere(points.iter().map(|point| field_units(point)).collect())
}

impl From<&StoredTuning> for Tuning {
    fn from(stored: &StoredTuning) -> Self {
        Self {
            shot_speed: stored.shot_speed,
            hit_distance_percent: stored.hit_reach,
            reload_steps: stored.reload,
            opening_steps: stored.opening,
            rush_speed: stored.rush_speed,
            catch_up_percent: stored.catch_up,
            danger_cells: stored.danger_cells,
            danger_tempo_percent: stored.danger_tempo,
            link_pause_steps: stored.link_pause,
            last_chance_steps: stored.fatal_wait,
            power_interval_steps: stored.power_every,
            power_mark_steps: stored.power_lasts,
            slow_steps: stored.slow_lasts,
            reverse_steps: stored.reverse_lasts,
            reverse_speed: stored.reverse_speed,
            bomb_radius: stored.bomb_reach,
            ball_points: stored.ball_points,
            link_points: stored.link_points,
            streak_points: stored.streak_points,
            best_gap_points: stored.best_gap_points,
            spare_cell_points: stored.spare_cell_points,
            spare_second_points: stored.spare_second_points,
        }
    }
}
