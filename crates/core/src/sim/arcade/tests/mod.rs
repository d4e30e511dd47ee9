//! The arcade, played: single scenes on a straight track, and whole games on the campaign's.

mod bosses;
mod chain;
mod endings;
mod games;
mod mechanics;
mod mounts;
mod points;
mod powers;
mod shots;
mod test_game;
mod version_2;
mod weapons;
mod world_rules;
