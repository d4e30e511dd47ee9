//! Generates arcade levels from a seed, without playing them.
//!
//! A level is made in these steps, and a step that finds no good result starts the search again:
//!
//! 1. One of a [`Family`]'s `shapes` draws a `sketch` of the tracks, with random proportions.
//! 2. `layout` keeps the sketch only if it looks well made and fills the field.
//! 3. `scenery` checks that the tracks leave the subject of the level's scene in sight.
//! 4. `board` adds the shooter, gems, tunnels and the world's pools or mirrors, by lines of `sight`.
//! 5. `pace` sets the chain's tempo and the goal's figure, so that all boards are about equally hard.
//!
//! Every choice is made in integers, so a seed gives the same level on every system. Any change
//! here gives seeds other levels, which a test of the command's output notices.

mod board;
mod covers;
mod dice;
mod family;
mod gems;
mod geometry;
mod goal_kind;
mod layout;
mod mirrors;
mod pace;
mod recipe;
mod scenery;
mod shapes;
mod shooter;
mod sight;
mod sketch;
#[cfg(test)]
mod tests;

pub use self::{
    family::Family,
    goal_kind::GoalKind,
    recipe::{GeneratedLevel, LevelRecipe},
    scenery::Scene,
};
