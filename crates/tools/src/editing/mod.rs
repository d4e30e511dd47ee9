//! Making a level or a puzzle: all that the editor does, without its window.

mod arrange;
mod design;
mod fit;
mod gesture;
mod history;
mod outline;
mod parts;
mod press;
mod project;
mod recovery;
mod rules;
mod stretches;
#[cfg(test)]
mod tests;
mod tools;

pub use self::{
    arrange::Symmetry,
    design::Design,
    gesture::{Guide, Press},
    outline::Node,
    outline::Outline,
    parts::{EditParts, Handle, Part},
    project::{Project, SaveError, Subject},
    recovery::{Autosave, Rescue},
    rules::{EditGoal, GoalKind},
    stretches::Crossing,
    stretches::{EditStretches, crossings},
    tools::{GRID, Tool, Toolbox},
};
