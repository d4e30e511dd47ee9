//! For `#[serde(with)]`: a replay stores a contest as the text of a contest file.
//!
//! A contest is a turn-based game's input: a row of cells with balls on it, and a list of shots.

use std::sync::Arc;

use serde::{Deserialize, Deserializer, Serializer, de::Error};

use crate::game::Contest;

pub(super) fn serialize<S: Serializer>(contest: &Arc<Contest>, to: S) -> Result<S::Ok, S::Error> {
    to.collect_str(contest)
}

pub(super) fn deserialize<'de, D: Deserializer<'de>>(from: D) -> Result<Arc<Contest>, D::Error> {
    Contest::parse(String::deserialize(from)?.as_bytes()).map(Arc::new).map_err(Error::custom)
}
