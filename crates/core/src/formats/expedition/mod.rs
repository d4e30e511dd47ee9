//! Expedition's files: its rules, a run, and the player's records. `docs/run-format.md` describes
//! them.

mod records;
mod rules;
mod rules_v1;
mod run;
