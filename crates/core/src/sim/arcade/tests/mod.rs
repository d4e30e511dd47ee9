//! Tests of the arcade game: single scenes on a straight track, and whole games on the campaign's
//! levels.

mod boss_pressure;
mod boss_reach;
mod bosses;
mod chain;
mod charm_games;
mod charms;
mod endings;
mod games;
mod mechanics;
mod mounts;
mod obstacles;
mod points;
mod powers;
mod shots;
mod test_game;
mod version_2;
mod version_3;
mod versus;
mod weapons;
