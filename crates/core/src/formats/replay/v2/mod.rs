//! The replay file, version 2: version 1, with a level of version 2 and the orders that move a shooter.

mod landmark;
mod readings;
mod world_rules;

use serde::{Deserialize, Serialize};

pub(super) use self::readings::MoreReadings;
use self::{landmark::Landmark, world_rules::WorldRules};
use super::v1::{self, StoredLevel, require};
use crate::{
    formats::{
        Problem,
        level::{
            limits::Limits,
            v2::{
                LIMITS, MOST_GEMS, PADS, Power, QUOTA, RAIL_CELLS, SECONDS, Theme,
                landmarks::MOST_LANDMARKS,
            },
        },
    },
    level::{self, Goal, Mount},
    text::is_visible_line,
    track::{Field, Length, Path, Point},
};

#[derive(Serialize, Deserialize)]
pub(super) struct Level {
    /// Its `shooter` is where a rail or pads begin.
    #[serde(flatten)]
    common: v1::Level<Theme, Power>,
    author: Option<String>,
    field: [i32; 2],
    rail: Option<Vec<[i32; 2]>>,
    pads: Option<Vec<[i32; 2]>>,
    quota: Option<u32>,
    seconds: Option<u16>,
    gems: Vec<[i32; 2]>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    landmarks: Vec<Landmark>,
    #[serde(flatten)]
    rules: WorldRules,
}

impl StoredLevel for Level {
    const LIMITS: &Limits = &LIMITS;

    fn of(level: &level::Level) -> Option<Self> {
        let stored = |points: &[Point]| Some(points.iter().map(|&point| point.into()).collect());
        let (rail, pads) = match &level.mount {
            Mount::Fixed(_) => (None, None),
            Mount::Rail(rail) => (stored(&rail.points), None),
            Mount::Pads(pads) => (None, stored(pads)),
        };
        let (quota, seconds) = match level.goal {
            Goal::Clear | Goal::Survive | Goal::Boss => (None, None),
            Goal::Quota(quota) => (Some(quota), None),
            Goal::Timed(seconds) => (None, Some(seconds)),
        };
        let field = [level.field.width, level.field.height];
        Some(Self {
            common: v1::Level::common(level, Theme::of, Power::of)?,
            author: level.author.clone(),
            field,
            rail,
            pads,
            quota,
            seconds,
            gems: stored(&level.gems)?,
            landmarks: level.landmarks.iter().map(Landmark::of).collect::<Option<_>>()?,
            rules: WorldRules::of(level)?,
        })
    }

    fn into_level(self) -> Result<level::Level, Problem> {
        let Self {
            common,
            author,
            field: [width, height],
            rail,
            pads,
            quota,
            seconds,
            gems,
            landmarks,
            rules,
        } = self;
        require(
            LIMITS.widths.contains(&width) && LIMITS.heights.contains(&height),
            "its field is",
        )?;
        let is_name = |author: &String| is_visible_line(author, LIMITS.longest_name);
        require(author.as_ref().is_none_or(is_name), "its author's name is")?;
        let points = |stored: Vec<[i32; 2]>| Vec::from_iter(stored.into_iter().map(Point::from));
        let field = Field { width, height };
        let mount = match (rail.map(points), pads.map(points)) {
            (Some(points), _) => {
                let rail = Path { points, tunnels: Vec::new(), bridges: Vec::new() };
                let is_valid = rail.is_valid(field, Length::units(LIMITS.off_field));
                require(is_valid && RAIL_CELLS.contains(&rail.cells()), "its rail is")?;
                Some(Mount::Rail(rail))
            }
            (None, Some(pads)) => {
                let are_on_field = pads.iter().all(|&pad| field.contains(pad, Length(0)));
                require(are_on_field && PADS.contains(&pads.len()), "its pads are")?;
                Some(Mount::Pads(pads))
            }
            (None, None) => None,
        };
        let gems = points(gems);
        let are_on_field = gems.iter().all(|&gem| field.contains(gem, Length(0)));
        require(are_on_field && gems.len() <= MOST_GEMS, "its gems are")?;
        let given = landmarks.len();
        let landmarks = Vec::from_iter(landmarks.into_iter().filter_map(|it| it.build(field)));
        require(landmarks.len() == given && given <= MOST_LANDMARKS, "its landmarks are")?;
        let is_goal = quota.is_none_or(|it| QUOTA.contains(&it))
            && seconds.is_none_or(|it| SECONDS.contains(&it));
        require(is_goal, "its goal is")?;
        let level = common.build(&LIMITS, field, mount)?;
        let goal = quota.map(Goal::Quota).or(seconds.map(Goal::Timed)).unwrap_or(level.goal);
        rules.add_to(level::Level { author, gems, landmarks, goal, ..level })
    }
}
