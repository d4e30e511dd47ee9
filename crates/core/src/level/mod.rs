//! An arcade level, and the features that a level can have.
//!
//! Each feature has one file, with its data, its limits and its validation. A level file and a
//! replay are both read into a `ParsedLevel`, whose `validate` calls each feature in turn and gives
//! the [`Level`] that the simulation plays, together with every [`Flaw`].

mod boss;
mod chain_settings;
mod challenge;
mod definition;
mod field_size;
mod flaw;
mod gems;
mod goal;
mod hint;
mod keep_clear;
mod keyword;
mod landmark;
mod located;
mod look;
mod media_fault;
mod media_file;
mod media_kind;
mod mirrors;
mod modifiers;
mod mount;
mod parsed_level;
mod parsed_path;
mod power;
mod score_targets;
mod simulation;
mod theme;
mod tide;
mod track;
mod tuning;
mod validator;

pub(crate) use self::{
    boss::ParsedBoss,
    chain_settings::ChainSettings,
    field_size::{LARGEST_FIELD, SMALLEST_FIELD},
    keyword::keyword_enum,
    landmark::ParsedLandmark,
    located::{Located, Numbers, PointList},
    parsed_level::ParsedLevel,
    parsed_path::ParsedPath,
    score_targets::PAR_SECONDS,
    tide::ParsedTide,
    track::{ParsedTrack, TrackLimits},
};
pub use self::{
    boss::{Attack, Boss, BossKind, BossMovement, PhaseRule},
    challenge::{ChallengeParams, Medal, MedalScores},
    definition::Level,
    flaw::{ClearanceSubject, Figure, Flaw, FlawKind, LevelPart, LimitedList, PairForm, PathKind},
    gems::MAX_GEMS,
    goal::Goal,
    hint::{Hint, HintEnd},
    landmark::{Landmark, LandmarkKind},
    look::Look,
    media_fault::{MediaFault, SvgMeasure},
    media_file::{MediaContents, MediaFile, MediaHash},
    media_kind::MediaKind,
    mirrors::{MAX_MIRRORS, MIN_MIRROR_LENGTH},
    modifiers::ModifierShares,
    mount::{Mount, RailSide, RailStop},
    power::{Power, Weapon},
    theme::Theme,
    tide::{Pool, Tide},
    track::Track,
    tuning::Tuning,
};
