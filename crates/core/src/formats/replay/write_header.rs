//! Writes a replay's header in the wire types of the oldest version that can hold its game.
//!
//! A function here returns `None` for a game that has something its version cannot store, such as a
//! theme of a later release. No game that was set up from a valid level has.
//!
//! The header is the line of JSON that says what is played, and the wire types are the `Stored`
//! structs that mirror it. A turn-based game stores a contest (its board and shots) and readings (a
//! meaning for each ambiguous phrase of the rules). An arcade game stores a level and its tuning
//! (speeds, times and points).

use super::{
    v1::{
        StoredGameV1, StoredHeader, StoredLevel, StoredPath, StoredPoint, StoredTrack, StoredTuning,
    },
    v2::{
        ChainSidesV2, LostAtV2, MoreReadings, StoredBoss, StoredGameV2, StoredLandmark,
        StoredLevelV2, StoredTide,
    },
    v3::{StoredGameV3, StoredHeaderV3},
};
use crate::{
    formats::{
        charms::CharmV1,
        level::{
            v1::{PowerV1, ThemeV1},
            v2::{AttackV2, BossKindV2, LandmarkKindV2, PowerV2, ThemeV2},
        },
    },
    game::{GameHeader, Replay, Setup, SimVersion},
    level::{Boss, Goal, Landmark, Level, Look, Mount, Power, Theme, Tide, Track, Tuning},
    track::{Point, TrackRange},
};

/// The number for the replay's first line, and the JSON of its second.
pub(super) fn version_and_json(replay: &Replay) -> Option<(usize, String)> {
    use serde_json::to_string;
    let (GameHeader { title, mode_key, setup }, player) = (&replay.header, replay.player.clone());
    let (title, campaign) = (title.clone(), mode_key.as_ref().map(ToString::to_string));
    let is_newer = setup.level().is_some_and(|level| player.is_some() || needs_version_3(level));
    let (version, json) = match setup.version() {
        SimVersion::V1 if !is_newer => {
            (1, to_string(&StoredHeader { title, campaign, game: game_v1(setup)? }))
        }
        SimVersion::V2 if !is_newer => {
            (2, to_string(&StoredHeader { title, campaign, game: game_v2(setup)? }))
        }
        _ => (3, to_string(&StoredHeaderV3 { title, campaign, player, game: game_v3(setup)? })),
    };
    Some((version, json.ok()?))
}

/// Whether the level has scenery or names that the replays of its own simulation do not store.
fn needs_version_3(level: &Level) -> bool {
    let fits_version_1 = level.author.is_none()
        && level.landmarks.is_empty()
        && ThemeV1::from_current(level.theme).is_some();
    level.look != Look::default() || (level.version == SimVersion::V1 && !fits_version_1)
}

fn game_v1(setup: &Setup) -> Option<StoredGameV1> {
    Some(match setup {
        Setup::Turns { contest, readings, .. } => {
            StoredGameV1::Turns { contest: contest.clone(), readings: readings.readings() }
        }
        Setup::Arcade { level, .. } if level.version != SimVersion::V1 => return None,
        Setup::Arcade { level, seed, tuning, .. } => StoredGameV1::Arcade {
            level: Box::new(base_level(level, ThemeV1::from_current, PowerV1::from_current)?),
            seed: *seed,
            tuning: tuning.into(),
        },
    })
}

fn game_v2(setup: &Setup) -> Option<StoredGameV2> {
    Some(match setup {
        Setup::Turns { contest, readings, .. } => StoredGameV2::Turns {
            contest: contest.clone(),
            readings: readings.readings(),
            more_readings: Some(MoreReadings {
                chain: ChainSidesV2::from_current(readings.chain)?,
                lost_at: LostAtV2::from_current(readings.lost_at)?,
            }),
        },
        Setup::Arcade { level, seed, tuning, .. } => StoredGameV2::Arcade {
            level: Box::new(level_v2(level)?),
            seed: *seed,
            tuning: tuning.into(),
        },
    })
}

fn game_v3(setup: &Setup) -> Option<StoredGameV3> {
    let Setup::Arcade { level, seed, tuning, version, charms, versus } = setup else { return None };
    Some(StoredGameV3::Arcade {
        simulation: version.number(),
        level: Box::new(level_v2(level)?),
        look: (&level.look).into(),
        charms: charms.iter().map(CharmV1::from_current).collect::<Option<_>>()?,
        versus: versus.as_deref().map(|terms| Box::new(terms.into())),
        seed: *seed,
        tuning: tuning.into(),
    })
}

/// The keys that every version stores, with that version's keywords.
fn base_level<ThemeKeyword, PowerKeyword>(
    level: &Level,
    theme_keyword: fn(Theme) -> Option<ThemeKeyword>,
    power_keyword: fn(Power) -> Option<PowerKeyword>,
) -> Option<StoredLevel<ThemeKeyword, PowerKeyword>> {
    Some(StoredLevel {
        name: level.name.clone(),
        theme: theme_keyword(level.theme)?,
        hints: level.hints.iter().map(|hint| hint.text.clone()).collect(),
        seed: level.seed,
        shooter: level.mount.start().into(),
        colours: level.colours,
        repeat: level.repeat_percent,
        tempo: level.tempo,
        powers: level.powers.iter().copied().map(power_keyword).collect::<Option<_>>()?,
        par: level.par_seconds,
        stars: level.star_scores,
        endless: level.is_endless(),
        tracks: level.tracks.iter().map(track).collect(),
    })
}

fn level_v2(level: &Level) -> Option<StoredLevelV2> {
    let (rail, pads) = match &level.mount {
        Mount::Fixed(_) => (None, None),
        Mount::Rail(rail) => (Some(points(&rail.points)), None),
        Mount::Pads(pads) => (None, Some(points(pads))),
    };
    let (quota, seconds) = match level.goal {
        Goal::Clear | Goal::Survive | Goal::Boss => (None, None),
        Goal::Quota(quota) => (Some(quota), None),
        Goal::Timed(seconds) => (None, Some(seconds)),
    };
    Some(StoredLevelV2 {
        base: base_level(level, ThemeV2::from_current, PowerV2::from_current)?,
        author: level.author.clone(),
        field: [level.field.width, level.field.height],
        rail,
        pads,
        quota,
        seconds,
        gems: points(&level.gems),
        landmarks: level.landmarks.iter().map(landmark).collect::<Option<_>>()?,
        stone: level.modifier_shares.stone,
        frost: level.modifier_shares.frost,
        fuse: level.modifier_shares.fuse,
        tide: level.tide.as_ref().map(tide),
        mirrors: level.mirrors.iter().map(|mirror| mirror.ends.map(Into::into)).collect(),
        boss: match &level.boss {
            Some(level_boss) => Some(boss(level_boss)?),
            None => None,
        },
    })
}

fn track(track: &Track) -> StoredTrack {
    let ranges =
        |ranges: &[TrackRange]| ranges.iter().map(|TrackRange(from, to)| [from.0, to.0]).collect();
    StoredTrack {
        path: StoredPath {
            points: points(&track.path.points),
            tunnels: ranges(&track.path.tunnels),
            bridges: ranges(&track.path.bridges),
        },
        balls: track.balls,
        opening: track.opening.iter().map(|colour| colour.letter()).collect(),
        rush: track.rush_cells,
    }
}

fn landmark(landmark: &Landmark) -> Option<StoredLandmark> {
    Some(StoredLandmark {
        kind: LandmarkKindV2::from_current(landmark.kind)?,
        at: landmark.position.into(),
        size: landmark.size_percent,
        turn: landmark.rotation_degrees,
    })
}

fn tide(tide: &Tide) -> StoredTide {
    StoredTide {
        pools: tide
            .pools
            .iter()
            .map(|pool| [pool.centre.x, pool.centre.y, pool.radius.0])
            .collect(),
        seconds: tide.seconds,
    }
}

fn boss(boss: &Boss) -> Option<StoredBoss> {
    let [first, second, third] = boss
        .attacks
        .each_ref()
        .map(|phase| phase.iter().copied().map(AttackV2::from_current).collect::<Option<Vec<_>>>());
    Some(StoredBoss {
        kind: BossKindV2::from_current(boss.kind)?,
        hearts: boss.hearts,
        routes: boss.routes.iter().map(|route| points(route)).collect(),
        rest: boss.rest_seconds,
        attacks: [first?, second?, third?],
    })
}

fn points(points: &[Point]) -> Vec<StoredPoint> {
    points.iter().map(|&point| point.into()).collect()
}

impl From<&Tuning> for StoredTuning {
    fn from(tuning: &Tuning) -> Self {
        Self {
            shot_speed: tuning.shot_speed,
            hit_reach: tuning.hit_distance_percent,
            reload: tuning.reload_steps,
            opening: tuning.opening_steps,
            rush_speed: tuning.rush_speed,
            catch_up: tuning.catch_up_percent,
            danger_cells: tuning.danger_cells,
            danger_tempo: tuning.danger_tempo_percent,
            link_pause: tuning.link_pause_steps,
            fatal_wait: tuning.last_chance_steps,
            power_every: tuning.power_interval_steps,
            power_lasts: tuning.power_mark_steps,
            slow_lasts: tuning.slow_steps,
            reverse_lasts: tuning.reverse_steps,
            reverse_speed: tuning.reverse_speed,
            bomb_reach: tuning.bomb_radius,
            ball_points: tuning.ball_points,
            link_points: tuning.link_points,
            streak_points: tuning.streak_points,
            best_gap_points: tuning.best_gap_points,
            spare_cell_points: tuning.spare_cell_points,
            spare_second_points: tuning.spare_second_points,
        }
    }
}
