//! Words the flaws of a level. The messages are in `level-errors.ftl`.
//!
//! A flaw is a limit or a rule that a level breaks. Each becomes a short sentence that fits in one
//! of the editor's callouts. The callout points at the flaw's place, so the sentence has no
//! coordinates.

use zuma_core::{
    formats::error::LevelError,
    level::{ClearanceSubject, Flaw, FlawKind, LimitedList, PairForm, PathKind},
    sim::arcade::UnhittableBoss,
    track::{Field, LayoutFault, Length},
};

use crate::locale::phrase::{Phrase, phrase};

/// A number as a level file has it, with no marks between its thousands.
fn plain(number: impl ToString) -> Phrase {
    Phrase::verbatim(number)
}

fn units(length: Length) -> Phrase {
    plain(length.whole_units())
}

fn size(Field { width, height }: Field) -> Phrase {
    phrase!("flaw-size", width = plain(width), height = plain(height))
}

impl From<&UnhittableBoss> for Phrase {
    fn from(reason: &UnhittableBoss) -> Self {
        match reason {
            UnhittableBoss::BehindMirrors => phrase!("boss-behind-mirrors"),
            UnhittableBoss::BesideRail => phrase!("boss-beside-rail"),
            UnhittableBoss::NoBankShot => phrase!("boss-no-bank-shot"),
            UnhittableBoss::DragonBehindDragon => phrase!("boss-dragon-behind-dragon"),
            UnhittableBoss::ArmOutOfReach => phrase!("boss-arm-out-of-reach"),
        }
    }
}

impl From<&LevelError> for Phrase {
    fn from(error: &LevelError) -> Self {
        match error {
            LevelError::Flaw(flaw) => flaw.into(),
            LevelError::MoreFlaws(count) => phrase!("flaw-more", count = *count),
        }
    }
}

impl From<&Flaw> for Phrase {
    fn from(flaw: &Flaw) -> Self {
        let sentence = Self::from(&flaw.kind);
        match flaw.allowed_in_version {
            Some(version) => phrase!("flaw-allowed-later", flaw = sentence, version = version),
            None => sentence,
        }
    }
}

impl From<&FlawKind> for Phrase {
    fn from(kind: &FlawKind) -> Self {
        use FlawKind::*;
        match *kind {
            NotInThisVersion { ref name, .. } => {
                phrase!("flaw-not-in-version", name = Self::quoted(name))
            }
            MissingKey(ref key) => phrase!("flaw-missing-key", key = Self::quoted(key)),
            NotInThisSimulation { key, simulation } => {
                phrase!("flaw-not-in-simulation", key = plain(key), simulation = plain(simulation))
            }
            OutOfRange { key, min, max } => {
                phrase!("flaw-out-of-range", key = plain(key), min = plain(min), max = plain(max))
            }
            TooMany { list, max, count } => match list {
                LimitedList::Gems => phrase!("flaw-too-many-gems", max = max, count = count),
                LimitedList::Pools => phrase!("flaw-too-many-pools", max = max, count = count),
                LimitedList::Mirrors => phrase!("flaw-too-many-mirrors", max = max, count = count),
                LimitedList::Landmarks => {
                    phrase!("flaw-too-many-landmarks", max = max, count = count)
                }
            },
            NotAPair(form) => match form {
                PairForm::Point => phrase!("flaw-not-a-point"),
                PairForm::Size => phrase!("flaw-not-a-size"),
                PairForm::Stars => phrase!("flaw-not-two-scores"),
                PairForm::PointNumbers => phrase!("flaw-not-two-point-numbers"),
            },
            NotOneLine { max } => phrase!("flaw-not-one-line", max = max),
            PointOffField { field } => phrase!(
                "flaw-point-off-field",
                width = plain(field.width),
                height = plain(field.height)
            ),
            PointFarOffField { margin, field } => phrase!(
                "flaw-point-far-off-field",
                margin = plain(margin),
                width = plain(field.width),
                height = plain(field.height)
            ),
            FieldSize { min, max, given } => {
                phrase!("flaw-field-size", min = size(min), max = size(max), given = size(given))
            }
            StarsOutOfOrder => phrase!("flaw-stars-out-of-order"),

            TrackCount { max, count } => phrase!("flaw-track-count", max = max, count = count),
            PointCount { path, min, max, count } => phrase!(
                "flaw-point-count",
                path = path_name(path),
                min = min,
                max = max,
                count = count
            ),
            RepeatedPoint => phrase!("flaw-repeated-point"),
            PathLength { path, min, max, cells } => phrase!(
                "flaw-path-length",
                path = path_name(path),
                min = min,
                max = max,
                cells = cells
            ),
            RushTooLong { rush, cells } => {
                phrase!("flaw-rush-too-long", rush = plain(rush), cells = cells)
            }
            OpeningLetter { colours, last } => {
                phrase!("flaw-opening-letter", colours = plain(colours), last = plain(last))
            }
            OpeningTooLong { count, balls } => {
                phrase!("flaw-opening-too-long", count = count, balls = balls)
            }
            TooManyRanges { cells, max } => {
                phrase!("flaw-too-many-ranges", cells = cells, max = max)
            }
            BadPointNumbers { points } => phrase!("flaw-bad-point-numbers", points = points),
            TunnelOnBridge => phrase!("flaw-tunnel-on-bridge"),
            Layout { ref fault, .. } => fault.into(),
            ImpossibleBakedPath => phrase!("flaw-impossible-path"),
            TooNearTrack { object, needed, distance } => phrase!(
                "flaw-too-near-track",
                object = object_name(object),
                needed = units(needed),
                distance = units(distance)
            ),

            NotOneMount => phrase!("flaw-not-one-mount"),
            RailShape => phrase!("flaw-rail-shape"),
            PadCount { min, max, count } => {
                phrase!("flaw-pad-count", min = min, max = max, count = count)
            }
            PadsTooClose { needed, distance } => {
                phrase!("flaw-pads-too-close", needed = units(needed), distance = units(distance))
            }

            SeveralGoals => phrase!("flaw-several-goals"),
            GoalBesideBoss => phrase!("flaw-goal-beside-boss"),

            TideWithoutPool => phrase!("flaw-tide-without-pool"),
            NotAPool => phrase!("flaw-not-a-pool"),
            PoolRadius { min, max, radius } => phrase!(
                "flaw-pool-radius",
                min = plain(min),
                max = plain(max),
                radius = plain(radius)
            ),

            NotAMirror => phrase!("flaw-not-a-mirror"),
            MirrorTooShort { needed, length } => {
                phrase!("flaw-mirror-too-short", needed = units(needed), length = units(length))
            }

            TwinRoute => phrase!("flaw-twin-route"),
            MothWithoutMirrors => phrase!("flaw-moth-without-mirrors"),
            WebOnFixedShooter => phrase!("flaw-web-on-fixed-shooter"),
            AttackLists { max } => phrase!("flaw-attack-lists", max = max),

            SceneSpelling { max } => phrase!("flaw-scene-spelling", max = max),
            Media { ref name, ref fault } => {
                phrase!("error-in-file", file = Self::quoted(name), cause = Self::from(fault))
            }
        }
    }
}

impl From<&LayoutFault> for Phrase {
    fn from(fault: &LayoutFault) -> Self {
        use LayoutFault::*;
        match *fault {
            OffField { ref x_range, ref y_range } => phrase!(
                "flaw-track-off-field",
                left = plain(x_range.start()),
                right = plain(x_range.end()),
                top = plain(y_range.start()),
                bottom = plain(y_range.end())
            ),
            TightBend { needed, radius } => {
                phrase!("flaw-tight-bend", needed = units(needed), radius = units(radius))
            }
            NearShooter { needed, distance, shooter_moves: false } => {
                phrase!("flaw-near-shooter", needed = units(needed), distance = units(distance))
            }
            NearShooter { needed, distance, shooter_moves: true } => {
                phrase!(
                    "flaw-near-rail-or-pads",
                    needed = units(needed),
                    distance = units(distance)
                )
            }
            CrowdedEnd { needed, distance } => {
                phrase!("flaw-crowded-end", needed = units(needed), distance = units(distance))
            }
            Overlap { needed, distance, with_itself: true } => {
                phrase!("flaw-overlaps-itself", needed = units(needed), distance = units(distance))
            }
            Overlap { needed, distance, with_itself: false } => {
                phrase!("flaw-overlaps-other", needed = units(needed), distance = units(distance))
            }
        }
    }
}

fn path_name(path: PathKind) -> Phrase {
    match path {
        PathKind::Track => phrase!("flaw-path-track"),
        PathKind::Rail => phrase!("flaw-path-rail"),
        PathKind::BossRoute => phrase!("flaw-path-route"),
    }
}

fn object_name(object: ClearanceSubject) -> Phrase {
    match object {
        ClearanceSubject::Gem => phrase!("flaw-object-gem"),
        ClearanceSubject::Mirror => phrase!("flaw-object-mirror"),
        ClearanceSubject::BossStop => phrase!("flaw-object-boss"),
        ClearanceSubject::BossRoute => phrase!("flaw-object-boss-route"),
    }
}

#[cfg(test)]
mod tests {
    use zuma_core::{formats::level::LevelDocument, game::Language};

    use super::*;
    use crate::locale::Locale;

    #[test]
    fn a_flaw_is_worded_with_its_figures_in_each_language() {
        let file = "version = 1\nname = 'A'\nshooter = [800, 300]\n\
            [[track]]\npoints = [[100, 200], [1500, 200]]";
        let (_, flaws) = LevelDocument::parse(file.as_bytes()).unwrap().preview().unwrap();
        let worded = |language| Locale::new(language).text(&Phrase::from(&flaws[0]));
        assert_eq!(
            worded(Language::English),
            "The track is too close to the shooter: keep them 125 apart, not 100; \
             version = 2 allows this"
        );
        assert_eq!(
            worded(Language::Hungarian),
            "Túl közel van az ösvényhez a kilövő: 125 kell, most 100; a version = 2 ezt megengedi"
        );
    }
}
